//! Which tiles play a part: those that the pieces reach, and those that they run into.

use crate::{
    Direction, Result,
    board::movement::MoveEvent,
    memory,
    solve::{
        general::{Part, SearchBoard, StateGraph, Way},
        index::TileIndex,
    },
};

/// The tiles for which `is_wanted` holds, in reading order.
pub(super) fn select(board: &SearchBoard, is_wanted: impl Fn(TileIndex) -> bool) -> Result<Vec<TileIndex>> {
    let mut tiles = Vec::new();
    board
        .grid()
        .indices()
        .filter(|&tile| is_wanted(tile))
        .try_for_each(|tile| memory::push(&mut tiles, tile))?;
    Ok(tiles)
}

/// What the moves of a graph touch.
pub(super) struct Contacts {
    /// For each tile, whether a move starts on it, crosses it or is ended by it, even one that is illegal.
    pub is_met: Vec<bool>,
    /// For each tile, whether a piece is ever on it. On a plain board it is empty, as that is all ground that is met.
    is_entered: Vec<bool>,
    /// For each tile, a bit for each side on which a fence stops a move. On a plain board it is empty.
    met_fences: Vec<u8>,
}

impl Contacts {
    pub fn of(board: &mut SearchBoard, graph: &mut StateGraph) -> Result<Self> {
        if board.is_plain() {
            return Ok(Self {
                is_met: met_in_lines(board, graph)?,
                is_entered: Vec::new(),
                met_fences: Vec::new(),
            });
        }
        let grid = board.grid();
        let (mut is_met, mut is_entered) =
            (memory::filled(false, grid.len())?, memory::filled(false, grid.len())?);
        let (mut met_fences, mut left) = (memory::filled(0, grid.len())?, Vec::new());
        for &piece in board.stones().iter().chain(board.crates()) {
            is_entered[piece] = true;
        }
        for number in 0..graph.expanded().len() {
            let node = graph.nodes()[number];
            graph.load_state(board, &node);
            (is_met[node.at], is_entered[node.at]) = (true, true);
            for way in (0..graph.ways() as u8).map(Way) {
                left.clear();
                let result = graph.observe_move(board, &node, way, |event| match event {
                    MoveEvent::Meets(point) => is_met[grid.index(point)] = true,
                    MoveEvent::MeetsFence(point, side) => met_fences[grid.index(point)] |= 1 << side as u8,
                    MoveEvent::Leaves(point, _) => left.push(point),
                    _ => {}
                });
                if let Some(result) = result {
                    let ends = [result.made.to].into_iter().chain(result.pushed.map(|pushed| pushed.to));
                    ends.chain(left.iter().copied()).for_each(|point| is_entered[grid.index(point)] = true);
                }
            }
        }
        graph.reset_board(board);
        Ok(Self { is_met, is_entered, met_fences })
    }

    /// Whether a piece is ever on a tile that is passable.
    pub fn is_entered(&self, tile: TileIndex) -> bool {
        *self.is_entered.get(tile.get()).unwrap_or(&self.is_met[tile])
    }

    /// Whether taking `part` away might change any move.
    pub fn has_met(&self, board: &SearchBoard, part: Part) -> bool {
        match part {
            Part::Tile(tile) => {
                self.is_met[tile] || board.twin_of(tile).is_some_and(|twin| self.is_met[twin])
            }
            Part::Piece(_) => true,
            Part::Fence(tile, side) => {
                let behind = self.met_fences[board.grid().beside(tile, side)] >> side.opposite() as u8;
                (self.met_fences[tile] >> side as u8 | behind) & 1 == 1
            }
        }
    }
}

/// [`Contacts::is_met`] where every move is a straight line. Many moves share a line, so each marks only its two ends, and a
/// running sum fills in the rest.
fn met_in_lines(board: &SearchBoard, graph: &StateGraph) -> Result<Vec<bool>> {
    let grid = board.grid();
    let mut is_met = memory::filled(false, grid.len())?;
    for forward in [Direction::Right, Direction::Down] {
        let step = grid.offset(forward) as usize;
        let mut lines = memory::filled(0_i32, grid.len() + step)?;
        for node in graph.expanded() {
            lines[node.hit[forward.opposite() as usize]] += 1;
            lines[node.hit[forward as usize].get() + step] -= 1;
        }
        for (tile, is_met) in is_met.iter_mut().enumerate() {
            *is_met |= lines[tile] > 0;
            lines[tile + step] += lines[tile];
        }
    }
    Ok(is_met)
}
