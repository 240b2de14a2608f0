//! Taking parts off a board for a while, to see whether they matter.

use super::SearchBoard;
use crate::{Direction, Tile, solve::index::TileIndex};

/// One thing that a designer could take away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    /// A tile. A portal goes with its twin.
    Tile(TileIndex),
    /// The stone or the crate that begins there.
    Piece(TileIndex),
    /// The fence on that side of that tile.
    Fence(TileIndex, Direction),
}

impl SearchBoard {
    /// Does `work` on the board without `parts`, whose tiles are then `replacement`, and puts them back.
    pub fn without<T>(&mut self, parts: &[Part], replacement: Tile, work: impl FnOnce(&mut Self) -> T) -> T {
        let (mut tiles, pieces) = (Vec::new(), (self.stones.clone(), self.crates.clone()));
        for &part in parts {
            match part {
                Part::Tile(index) => {
                    for index in std::iter::once(index).chain(self.twin_of(index)) {
                        tiles.push((index, self.tile(index)));
                        self.set_tile(index, replacement);
                    }
                }
                Part::Piece(index) => self.set_piece(index, None),
                Part::Fence(index, side) => self.set_fence(index, side, false),
            }
        }
        let result = work(self);
        for (index, tile) in tiles.into_iter().rev() {
            self.set_tile(index, tile);
        }
        (self.stones, self.crates) = pieces;
        for &part in parts {
            if let Part::Fence(index, side) = part {
                self.set_fence(index, side, true);
            }
        }
        result
    }
}
