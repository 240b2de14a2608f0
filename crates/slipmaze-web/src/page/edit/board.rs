//! Changing a board's tiles, pieces and rules.

use slipmaze::{Board, Direction, Fence, Grid, Point, Puzzle, Size, Tile};
use wasm_bindgen::prelude::*;

use super::Draft;
use crate::error::{Fault, Result};

#[wasm_bindgen]
impl Draft {
    /// Replaces whatever is there, but for a start or a goal.
    pub fn paint(&mut self, row: usize, col: usize, tile: &str) -> Result<()> {
        self.replace_tiles(&[Point::new(row, col)], tile.parse()?)
    }

    /// Adds a pair of portals, with the first digit that is not in use.
    #[wasm_bindgen(js_name = addPortals)]
    pub fn add_portals(&mut self, row: usize, col: usize, twin_row: usize, twin_col: usize) -> Result<()> {
        let board = self.board()?;
        let portal = Tile::PORTALS.iter().find(|&&portal| !board.has_tile(portal));
        let too_many = || Fault::invalid("a board has at most nine pairs of portals", "take one away first");
        self.replace_tiles(
            &[Point::new(row, col), Point::new(twin_row, twin_col)],
            *portal.ok_or_else(too_many)?,
        )
    }

    /// Puts a `stone` or a `crate` there, or with no `piece` takes away what is there. The start holds none.
    #[wasm_bindgen(js_name = setPiece)]
    #[expect(clippy::needless_pass_by_value, reason = "wasm-bindgen cannot lend an optional string")]
    pub fn set_piece(&mut self, row: usize, col: usize, piece: Option<String>) -> Result<()> {
        let point = Point::new(row, col);
        if piece.is_some() {
            self.move_placeholders_off(&[point])?;
            if self.puzzle.start() == point {
                return Ok(());
            }
            if !self.can_hold_end(point) {
                let ground = self.board()?.ground();
                self.replace_tiles(&[point], ground)?;
            }
            self.open.remove(&point);
        }
        put_piece(self.board()?, point, piece.as_deref())
    }

    /// Leaves a tile to the generator, or takes it back. An open tile is bare ground, and no end or piece is on it.
    #[wasm_bindgen(js_name = setOpen)]
    pub fn set_open(&mut self, row: usize, col: usize, is_open: bool) -> Result<()> {
        let point = Point::new(row, col);
        if !is_open {
            self.open.remove(&point);
        } else if !self.has_fixed_end_at(point) {
            let ground = self.board()?.ground();
            self.replace_tiles(&[point], ground)?;
            put_piece(self.board()?, point, None)?;
            self.open.insert(point);
        }
        Ok(())
    }

    /// Leaves every tile of bare ground to the generator.
    #[wasm_bindgen(js_name = openBareTiles)]
    pub fn open_bare_tiles(&mut self) -> Result<()> {
        let board = self.board()?.clone();
        let bare = places(&board).filter(|&point| board.tile(point) == Some(board.ground()));
        let free: Vec<_> = bare.filter(|&at| !self.has_fixed_end_at(at) && !self.has_piece_at(at)).collect();
        self.open.extend(free);
        Ok(())
    }

    pub fn resize(&mut self, width: usize, height: usize) -> Result<()> {
        let size = Size::new(width, height)?;
        self.open.retain(|&point| size.contains(point));
        Ok(self.board()?.resize(size)?)
    }

    #[wasm_bindgen(js_name = setRules)]
    pub fn set_rules(&mut self, edge: &str, finish: &str, limit: Option<u32>) -> Result<()> {
        let board = self.board()?;
        let mut rules = board.rules();
        (rules.edge, rules.finish, rules.limit) = (edge.parse()?, finish.parse()?, limit);
        board.set_rules(rules);
        Ok(())
    }
}

impl Draft {
    pub(super) fn board(&mut self) -> Result<&mut Board> {
        match &mut self.puzzle {
            Puzzle::Board(board) => Ok(board),
            Puzzle::Maze(_) => Err(Fault::invalid("a maze of cells has no tiles", "change its walls")),
        }
    }

    pub(super) fn has_gems(&self) -> bool {
        self.puzzle.as_board().is_some_and(|board| board.has_tile(Tile::Gem))
    }

    pub(super) fn has_piece_at(&self, point: Point) -> bool {
        let has_piece = |board: &Board| board.stones().contains(&point) || board.crates().contains(&point);
        self.puzzle.as_board().is_some_and(has_piece)
    }

    fn has_fixed_end_at(&self, point: Point) -> bool {
        !self.has_free_start && self.puzzle.start() == point
            || !self.has_free_goal && self.puzzle.is_goal(point)
    }

    /// Puts `tile` on all of `points`, or on none if an end is in its way. A portal takes its twin with it.
    fn replace_tiles(&mut self, points: &[Point], tile: Tile) -> Result<()> {
        if !tile.is_ground() {
            if points.iter().any(|&point| self.has_fixed_end_at(point)) {
                return Ok(());
            }
            self.move_placeholders_off(points)?;
            points.iter().try_for_each(|&point| put_piece(self.board()?, point, None))?;
        }
        let board = self.board()?;
        let twins = points.iter().filter_map(|&point| Some((board.twin_of(point)?, board.ground())));
        let changes: Vec<_> = twins.chain(points.iter().map(|&point| (point, tile))).collect();
        board.set_tiles(&changes)?;
        self.open.retain(|point| !points.contains(point));
        Ok(())
    }

    /// A free end is not shown, so it must not be in the way of a brush.
    fn move_placeholders_off(&mut self, points: &[Point]) -> Result<()> {
        let moves_start = self.has_free_start && points.contains(&self.puzzle.start());
        let moves_goal = self.has_free_goal && points.iter().any(|&point| self.puzzle.is_goal(point));
        let Some(board) = self.puzzle.as_board().filter(|_| moves_start || moves_goal) else { return Ok(()) };
        let is_vacant =
            |at: &Point| !points.contains(at) && self.can_hold_end(*at) && !self.has_piece_at(*at);
        let Some(vacant) = places(board).find(is_vacant) else { return Ok(()) };
        let start = if moves_start { vacant } else { board.start() };
        self.set_ends(start, if moves_goal { vec![vacant] } else { board.goals().to_vec() })
    }
}

fn places(board: &Board) -> impl Iterator<Item = Point> {
    let size = board.size();
    (0..size.height()).flat_map(move |row| (0..size.width()).map(move |col| Point::new(row, col)))
}

fn put_piece(board: &mut Board, point: Point, piece: Option<&str>) -> Result<()> {
    let changed = |places: &[Point], kind| {
        let others = places.iter().copied().filter(|&place| place != point);
        others.chain((piece == Some(kind)).then_some(point)).collect()
    };
    Ok(board.set_pieces(changed(board.stones(), "stone"), changed(board.crates(), "crate"))?)
}

pub(super) fn toggle_fence(board: &mut Board, cell: Point, side: usize) -> Result<()> {
    let beyond = Grid::square(board.size()).neighbour(cell, side);
    let Some(&side) = Direction::ALL.get(side) else { return Ok(()) };
    let fence = Fence { cell, side };
    let from_behind = beyond.map(|cell| Fence { cell, side: side.opposite() });
    let others = board.fences().iter().copied().filter(|&other| other != fence && Some(other) != from_behind);
    let fences = others.chain((!board.has_fence(cell, side)).then_some(fence)).collect();
    Ok(board.set_fences(fences)?)
}

#[cfg(test)]
mod tests {
    use super::{super::on_ice, *};

    #[test]
    fn a_goal_that_is_cut_off_moves_onto_cleared_ground_and_keys_stay() {
        let mut draft = on_ice("title: Kept\nx-author: Ada\n\nS.#.\n#..G");
        draft.paint(0, 1, "hole").unwrap();
        draft.resize(3, 1).unwrap();
        let kept = Draft::new(&draft.level().unwrap()).unwrap();
        assert_eq!(kept, on_ice("title: Kept\nx-author: Ada\n\nSOG"));
    }

    #[test]
    fn a_brush_replaces_what_is_there_and_portals_stay_in_pairs() {
        let mut draft = on_ice("\nS1.1B#@G");
        draft.add_portals(0, 2, 0, 7).unwrap();
        assert_eq!(draft, on_ice("\nS1.1B#@G"));
        draft.add_portals(0, 1, 0, 4).unwrap();
        assert_eq!(draft, on_ice("\nS2..2#@G"));
        for col in [0, 4, 5, 6] {
            draft.set_piece(0, col, Some("crate".into())).unwrap();
        }
        assert_eq!(draft, on_ice("\nS...BBBG"));
    }

    #[test]
    fn a_fence_goes_from_either_side() {
        let mut draft = on_ice("\nS.G");
        draft.toggle_side(0, 0, Direction::Right as usize).unwrap();
        draft.toggle_side(0, 0, Direction::Up as usize).unwrap();
        assert_eq!(draft, on_ice("fence: 0,0 right\nfence: 0,0 up\n\nS.G"));
        draft.toggle_side(0, 1, Direction::Left as usize).unwrap();
        assert_eq!(draft, on_ice("fence: 0,0 up\n\nS.G"));
    }
}
