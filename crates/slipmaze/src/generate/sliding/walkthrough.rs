//! What a shortest solution does on a board that is not plain, where a move need not be a straight line.

use super::style::Gaps;
use crate::{
    Direction, Mechanic, Tile,
    board::movement::MoveEvent,
    solve::{
        general::{SearchBoard, StateGraph, Way},
        index::TileIndex,
    },
};

/// One move of the solution.
#[derive(Clone, Copy, Debug)]
pub(super) struct Slide {
    pub from: TileIndex,
    pub way: Way,
    /// The tiles that it crosses, those of a pushed crate included.
    pub length: u32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Walkthrough {
    /// From the first move.
    pub slides: Vec<Slide>,
    pub gaps: Gaps,
    /// Each place at which a mechanic acts on the solution, once.
    uses: Vec<(Mechanic, TileIndex)>,
}

impl Walkthrough {
    /// Plays the solution that `graph` holds.
    pub fn of(board: &mut SearchBoard, graph: &mut StateGraph) -> Self {
        let moves: Vec<_> = graph.solution_back().map(|(node, way)| (*node, way)).collect();
        let (mut played, grid) = (Self::default(), board.grid());
        for &(node, way) in moves.iter().rev() {
            graph.load_state(board, &node);
            let mut slide = Slide { from: graph.origin(&node, way), way, length: 0 };
            let (mut heading, mut is_through_gap) = (way.direction(), false);
            let result = graph.observe_move(board, &node, way, |event| match event {
                MoveEvent::Leaves(point, direction) => {
                    let index = grid.index(point);
                    is_through_gap |= slide.length > 0 && board.tile(index) == Tile::Block;
                    played.note_tile(board.tile(index), index, direction != heading);
                    (slide.length, heading) = (slide.length + 1, direction);
                }
                MoveEvent::Meets(point) => played.note_closed_gate(board, grid.index(point)),
                MoveEvent::MeetsFence(point, side) if slide.length > 0 => {
                    let (index, is_own) =
                        (grid.index(point), matches!(side, Direction::Right | Direction::Down));
                    played.note(Mechanic::Fences, if is_own { index } else { grid.beside(index, side) });
                }
                MoveEvent::Changes(point) => {
                    played.note_tile(board.tile(grid.index(point)), grid.index(point), false);
                }
                _ => {}
            });
            if let Some(pushed) = result.and_then(|result| result.pushed) {
                played.note(Mechanic::Crates, grid.index(pushed.from));
            }
            if way.stone() > 0 {
                played.note(Mechanic::Stones, slide.from);
            }
            let is_repeat = played.slides.last().is_some_and(|last| last.way == way);
            played.gaps.straight_on += u32::from(is_through_gap && is_repeat);
            played.gaps.crossed += u32::from(is_through_gap && !is_repeat);
            played.slides.push(slide);
        }
        graph.reset_board(board);
        played
    }

    /// At how many places the mechanic acts: it turns, carries or stops a stone, or is taken, opened, pushed or thrown.
    pub fn uses(&self, mechanic: Mechanic) -> usize {
        self.uses.iter().filter(|used| used.0 == mechanic).count()
    }

    fn note(&mut self, mechanic: Mechanic, index: TileIndex) {
        if !self.uses.contains(&(mechanic, index)) {
            self.uses.push((mechanic, index));
        }
    }

    /// Notes a tile that a piece passes, unless that shows nothing of its rule.
    fn note_tile(&mut self, tile: Tile, index: TileIndex, has_turned: bool) {
        match tile.mechanic() {
            Some(Mechanic::Arrows) if !has_turned => {}
            Some(Mechanic::Keys) if tile == Tile::Key => {}
            Some(Mechanic::Gates) | None => {}
            Some(mechanic) => self.note(mechanic, index),
        }
    }

    /// A gate shows its rule only when the solution comes back to it.
    fn note_closed_gate(&mut self, board: &SearchBoard, index: TileIndex) {
        if board.tile(index) == Tile::Gate && board.tile_now(index, false) != Tile::Gate {
            self.note(Mechanic::Gates, index);
        }
    }
}
