//! The rule of movement, between places that are known by number.
//!
//! With one stone and no crate, a *place* is the stone's tile. Otherwise it is the number of a placement of all pieces.
//! Either way a state is a place and a set of changed tiles, so no search has to know about pieces.

use super::{
    placements::{GONE, Placements},
    search_board::{Attempt, SearchBoard},
};
use crate::{
    Direction, Landing, Point, Result, Rules, Size, Throw, Tile,
    board::{
        Piece,
        movement::{BoardView, Inventory, MoveEvent, MoveResult, make_move},
    },
    memory,
    solve::{index::TileIndex, slide::Slide},
};

/// Tiles crossed that cost one step of the budget, and the tiles that a change counts as.
const TILES_PER_STEP: u64 = 8;
const TILES_PER_CHANGE: u64 = 3;

/// Pieces that take as long to look through as a tile takes to cross.
const PIECES_PER_TILE: u64 = 8;

/// One of the moves from a place: four for the main stone, and then four for each other stone in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Way(pub u8);

impl Way {
    #[inline]
    pub fn direction(self) -> Direction {
        Direction::ALL[usize::from(self.0 % 4)]
    }

    /// The number of its stone, which is 0 for the main stone.
    #[inline]
    pub fn stone(self) -> usize {
        usize::from(self.0 / 4)
    }
}

/// Makes moves for one search. It is kept from move to move, for its buffers and its numbers.
#[derive(Clone, Debug, Default)]
pub(crate) struct Mover {
    /// The tiles that the last move changes.
    pub changed: Vec<TileIndex>,
    /// The gems that are left after the last move.
    pub gems_left: u32,
    /// For each tile, whether it has changed in the move that is being made. A plain board does not need it.
    is_changing: Vec<bool>,
    placements: Placements,
    /// The number of stones, besides the main one.
    other_stones: usize,
    /// The placement after the last move.
    next: Vec<TileIndex>,
    /// Tiles crossed since [`Mover::take_steps`].
    crossed: u64,
}

impl Mover {
    /// Forgets its places, and gives that of the start: the main stone on `start`, and the other pieces of `board`.
    pub fn restart(&mut self, board: &SearchBoard, start: TileIndex) -> Result<TileIndex> {
        if !board.is_plain() && self.is_changing.len() != board.grid().len() {
            self.is_changing = memory::filled(false, board.grid().len())?;
        }
        self.other_stones = board.stones().len();
        self.placements.clear(1 + board.stones().len() + board.crates().len());
        if !self.has_pieces() {
            return Ok(start);
        }
        self.next.clear();
        self.next.extend([start].iter().chain(board.stones()).chain(board.crates()));
        self.sort_next();
        self.placements.number_of(&self.next)
    }

    #[inline]
    fn has_pieces(&self) -> bool {
        self.placements.width() > 1
    }

    /// How many placements have a number.
    pub fn placement_count(&self) -> usize {
        self.placements.count()
    }

    /// The number of ways from each place.
    #[inline]
    pub fn ways(&self) -> u8 {
        4 * (1 + self.other_stones) as u8
    }

    /// The tiles of the pieces at `place`: the main stone, the other stones, and the crates.
    #[inline]
    pub fn pieces<'a>(&'a self, place: &'a TileIndex) -> &'a [TileIndex] {
        if self.has_pieces() { self.placements.get(*place) } else { std::slice::from_ref(place) }
    }

    /// The tile that a move is thrown from.
    #[inline]
    pub fn origin(&self, place: TileIndex, way: Way) -> TileIndex {
        self.pieces(&place)[way.stone()]
    }

    /// The tile on which the thrown stone ends, in a move between two places.
    pub fn destination(&self, from: TileIndex, way: Way, to: TileIndex) -> TileIndex {
        let [before, after] = [&from, &to].map(|place| &self.pieces(place)[..=self.other_stones]);
        after.iter().copied().find(|tile| !before.contains(tile)).unwrap_or(before[way.stone()])
    }

    /// The steps of the budget not yet charged for long slides and many pieces.
    pub fn take_steps(&mut self) -> u64 {
        let width = self.placements.width() as u64;
        std::mem::take(&mut self.crossed) * (1 + width / PIECES_PER_TILE) / TILES_PER_STEP
    }

    /// A move on any board. The slide leads to a place, and the tiles that it changes are left in [`Mover::changed`].
    #[inline]
    pub fn try_move(&mut self, board: &SearchBoard, place: TileIndex, way: Way) -> Result<Attempt> {
        let grid = board.grid();
        let (mut last_met, mut is_pushing) = (None, false);
        let result = self.observe(board, place, way, |event| match event {
            MoveEvent::Meets(point) if !is_pushing => last_met = Some(point),
            MoveEvent::Pushes => is_pushing = true,
            _ => {}
        });
        let hit = last_met.map_or(self.origin(place, way), |point| grid.index(point));
        let Some(result) =
            result.filter(|result| matches!(result.made.landing, Landing::Rest | Landing::Goal))
        else {
            return Ok(Attempt { hit, slide: None });
        };
        self.gems_left = result.inventory.gems_left;
        let to = if self.has_pieces() {
            self.place_after(board, place, way, &result)?
        } else {
            grid.index(result.made.to)
        };
        let wins = result.made.landing == Landing::Goal && !board.plays_past_wins;
        Ok(Attempt { hit, slide: Some(Slide { to, breaks: result.made.broke.is_some(), wins }) })
    }

    #[inline]
    fn place_after(
        &mut self,
        board: &SearchBoard,
        place: TileIndex,
        way: Way,
        result: &MoveResult,
    ) -> Result<TileIndex> {
        let grid = board.grid();
        self.next.clear();
        self.next.extend_from_slice(self.placements.get(place));
        self.next[way.stone()] = grid.index(result.made.to);
        if let Some(pushed) = result.pushed {
            let crates = &mut self.next[1 + self.other_stones..];
            for tile in crates.iter_mut().filter(|tile| **tile == grid.index(pushed.from)) {
                *tile = if pushed.landing == Landing::Rest { grid.index(pushed.to) } else { GONE };
            }
        }
        self.sort_next();
        self.crossed += self.next.len() as u64 / PIECES_PER_TILE;
        self.placements.number_of(&self.next)
    }

    /// The other stones are alike, and so are the crates.
    #[inline]
    fn sort_next(&mut self) {
        let (stones, crates) = self.next[1..].split_at_mut(self.other_stones);
        stones.sort_unstable();
        crates.sort_unstable();
    }

    /// The rule of movement on the board as it stands.
    #[inline]
    pub fn observe(
        &mut self,
        board: &SearchBoard,
        place: TileIndex,
        way: Way,
        mut observe: impl FnMut(MoveEvent),
    ) -> Option<MoveResult> {
        let grid = board.grid();
        let pieces =
            if self.has_pieces() { self.placements.get(place) } else { std::slice::from_ref(&place) };
        let throw = Throw { from: grid.point(pieces[way.stone()]), direction: way.direction() };
        let main_stone = if way.stone() == 0 { throw.from } else { grid.point(pieces[0]) };
        let (is_changing, other_stones) = (&mut self.is_changing[..], self.other_stones);
        self.changed.clear();
        let mut view = BoardInSearch { board, pieces, other_stones, main_stone, is_changing };
        let result = make_move(&mut view, throw, |event| {
            match event {
                MoveEvent::Leaves(..) => self.crossed += 1,
                MoveEvent::Changes(point) => self.changed.push(grid.index(point)),
                _ => {}
            }
            observe(event);
        });
        if !board.is_plain() {
            for &tile in &self.changed {
                self.is_changing[tile] = false;
            }
        }
        self.crossed += TILES_PER_CHANGE * (self.changed.len() as u64).saturating_sub(1);
        result
    }
}

struct BoardInSearch<'a> {
    board: &'a SearchBoard,
    pieces: &'a [TileIndex],
    other_stones: usize,
    main_stone: Point,
    is_changing: &'a mut [bool],
}

impl BoardView for BoardInSearch<'_> {
    #[inline]
    fn rules(&self) -> Rules {
        self.board.rules()
    }

    #[inline]
    fn size(&self) -> Size {
        self.board.grid().size()
    }

    #[inline]
    fn ground(&self) -> Tile {
        self.board.ground()
    }

    #[inline]
    fn tile_at(&self, point: Point) -> Tile {
        let index = self.board.grid().index(point);
        self.board.tile_now(index, self.is_changing.get(index.get()) == Some(&true))
    }

    #[inline]
    fn note_change(&mut self, point: Point) {
        self.is_changing[self.board.grid().index(point)] = true;
    }

    #[inline]
    fn has_fence(&self, point: Point, side: Direction) -> bool {
        self.board.has_fence(self.board.grid().index(point), side)
    }

    fn twin_of(&self, portal: Point) -> Point {
        let grid = self.board.grid();
        self.board.twin_of(grid.index(portal)).map_or(portal, |twin| grid.point(twin))
    }

    #[inline]
    fn piece_at(&self, point: Point) -> Option<Piece> {
        let index = self.board.grid().index(point);
        Some(match self.pieces.iter().position(|&piece| piece == index)? {
            0 => Piece::MainStone,
            number if number <= self.other_stones => Piece::OtherStone,
            _ => Piece::Crate,
        })
    }

    #[inline]
    fn main_stone(&self) -> Point {
        self.main_stone
    }

    #[inline]
    fn inventory(&self) -> Inventory {
        self.board.inventory()
    }

    #[inline]
    fn has_goal_at(&self, point: Point) -> bool {
        self.board.is_goal(self.board.grid().index(point))
    }

    fn is_won_by_gems(&self) -> bool {
        self.board.is_won_by_gems()
    }
}
