//! What the stone might ever do on a board.

use crate::{
    Direction, Point,
    solve::{index::TileIndex, slide::PlainTile, tuned::plain_board::PlainBoard},
};

/// A set of tiles. Bit `n` of a row is column `n`.
pub type TileBits = [u64; 64];

/// A board, and sets of its tiles that every real route keeps within.
pub struct Reachable {
    /// The board before the first move.
    pub board: PlainBoard,
    pub start: TileIndex,
    pub rests_and_goals: TileBits,
    /// By direction: the tiles that it might enter, and those from which it might hit a block.
    pub entered: [TileBits; 4],
    pub hits_from: [TileBits; 4],
}

/// How a slide might end on a tile.
#[derive(Clone, Copy)]
pub(super) enum Ending {
    /// Always: on floor, on a goal that catches, or against a wall.
    Certain,
    /// Against that block, if it stands.
    Hit(TileIndex),
    Never,
}

#[inline]
fn contains(bits: &TileBits, point: Point) -> bool {
    point.col < 64 && bits.get(point.row).is_some_and(|row| row >> point.col & 1 == 1)
}

impl Reachable {
    #[inline]
    pub(super) fn might_enter(&self, point: Point, way: Direction) -> bool {
        contains(&self.entered[way as usize], point)
    }

    /// How a slide that way might end on `point`, once it has entered it.
    #[inline]
    pub(super) fn ending(&self, point: Point, way: Direction) -> Ending {
        let (board, tile) = (&self.board, self.board.grid().index(point));
        let ahead = board.grid().beside(tile, way);
        match (board.tile(tile), board.tile(ahead)) {
            (PlainTile::Floor | PlainTile::Goal, _) | (_, PlainTile::Wall) => Ending::Certain,
            (_, PlainTile::Block) if contains(&self.hits_from[way as usize], point) => Ending::Hit(ahead),
            _ => Ending::Never,
        }
    }
}
