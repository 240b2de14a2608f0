//! A plain board in play, for replaying routes quickly.

use std::borrow::Cow;

use super::{
    Piece,
    movement::{BoardView, Inventory, make_move},
};
use crate::{Board, Direction, Move, Point, Result, Rules, Size, Throw, Tile, memory};

/// It follows the same rule of movement as a [`State`](crate::State), but breaks blocks in a copy of the tiles, and
/// compiles without the checks for fences and other pieces.
pub(crate) struct PlainPlay<'a> {
    board: &'a Board,
    tiles: Cow<'a, [Tile]>,
    at: Point,
}

impl<'a> PlainPlay<'a> {
    /// Before the first move on a board that [is plain](Board::is_plain).
    pub fn new(board: &'a Board) -> Result<Self> {
        debug_assert!(board.is_plain());
        let mut tiles = Cow::Borrowed(board.tiles());
        if board.has_tile(Tile::Block) {
            let mut copy = memory::reserved(tiles.len())?;
            copy.extend_from_slice(&tiles);
            tiles = Cow::Owned(copy);
        }
        Ok(Self { board, tiles, at: board.start() })
    }

    /// Makes the move that way, unless it is illegal.
    pub fn make(&mut self, direction: Direction) -> Option<Move> {
        let throw = Throw { from: self.at, direction };
        let made = make_move(self, throw, |_| {})?.made;
        self.at = made.to;
        if let Some(block) = made.broke {
            self.tiles.to_mut()[self.board.size.index(block)] = Tile::Ice;
        }
        Some(made)
    }
}

impl BoardView for PlainPlay<'_> {
    #[inline]
    fn rules(&self) -> Rules {
        self.board.rules
    }

    #[inline]
    fn size(&self) -> Size {
        self.board.size
    }

    #[inline]
    fn ground(&self) -> Tile {
        Tile::Ice
    }

    #[inline]
    fn tile_at(&self, point: Point) -> Tile {
        self.tiles[self.board.size.index(point)]
    }

    fn note_change(&mut self, _: Point) {
        unreachable!("no plain tile changes before the end of a move");
    }

    #[inline]
    fn has_fence(&self, _: Point, _: Direction) -> bool {
        false
    }

    fn twin_of(&self, _: Point) -> Point {
        unreachable!("a plain board has no portals");
    }

    #[inline]
    fn piece_at(&self, _: Point) -> Option<Piece> {
        None
    }

    #[inline]
    fn main_stone(&self) -> Point {
        self.at
    }

    #[inline]
    fn inventory(&self) -> Inventory {
        Inventory::default()
    }

    #[inline]
    fn has_goal_at(&self, point: Point) -> bool {
        self.board.is_goal(point)
    }

    #[inline]
    fn is_won_by_gems(&self) -> bool {
        false
    }
}
