//! The rows and columns of a board, cut down to the tiles at which something happens.

use super::{
    KeySet, bit_of,
    reachable::{Ending, Reachable},
};
use crate::{
    Direction, Point,
    solve::{index::TileIndex, tuned::bits::points_of},
};

/// Something that holds for some sets of broken key blocks. It is a number, so that the table can look it up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Condition(pub u8);

impl Condition {
    /// More than the key blocks of any table that fits.
    const KEYS: u8 = 31;
    pub const COUNT: usize = 2 * (Self::KEYS as usize + 1);

    const ALWAYS: Self = Self(2 * Self::KEYS);
    const NEVER: Self = Self(2 * Self::KEYS + 1);

    /// That the block with this bit stands. Any other than a key block always might.
    fn standing(bit: KeySet) -> Self {
        if bit == 0 { Self::ALWAYS } else { Self(2 * bit.trailing_zeros() as u8) }
    }

    /// That the block with this bit is broken. Any other than a key block always might be.
    fn broken(bit: KeySet) -> Self {
        if bit == 0 { Self::ALWAYS } else { Self(Self::standing(bit).0 + 1) }
    }

    pub const fn holds(self, broken: KeySet) -> bool {
        // `ALWAYS` and `NEVER` ask about a block that is never broken.
        broken >> (self.0 / 2) & 1 == self.0 as usize % 2
    }

    /// The bit of the key block that it asks about, or 0.
    pub fn key(self) -> KeySet {
        if self.0 / 2 == Self::KEYS { 0 } else { 1 << (self.0 / 2) }
    }
}

/// A place, as a stone that goes one way meets it.
#[derive(Clone, Copy)]
pub(super) struct Waypoint {
    pub place: u16,
    /// When a stone that slides from the next waypoint of the list gets here.
    pub arrives: Condition,
    /// When it can then stop here. That breaks the key block which this asks about.
    pub stops: Condition,
    /// When it can slide on, towards the waypoint before this one.
    pub slides_on: Condition,
}

pub(super) struct Lines {
    /// The *places*, in reading order: the tiles that the stone might rest on, the key blocks and the goals.
    pub places: Vec<TileIndex>,
    /// Each row and column in both directions, from where a slide would end back to where it would begin.
    ///
    /// Nothing marks the end of a line. Every slide begins at a place, so no stone arrives at the first place of a line.
    pub waypoints: Vec<Waypoint>,
}

impl Lines {
    pub fn new(reachable: &Reachable, keys: &[TileIndex]) -> Self {
        let grid = reachable.board.grid();
        let mut tiles = reachable.rests_and_goals;
        for Point { row, col } in keys.iter().map(|&key| grid.point(key)) {
            tiles[row] |= 1 << col;
        }
        let by_rows: Vec<_> = (0..).zip(points_of(tiles.into_iter())).collect();
        let mut by_columns = by_rows.clone();
        by_columns.sort_by_key(|(_, point)| point.col);

        let waypoint = |way| {
            move |&(place, point): &(u16, Point)| {
                let (stops, slides_on) = match reachable.ending(point, way) {
                    Ending::Certain => (Condition::ALWAYS, Condition::NEVER),
                    Ending::Hit(block) => (Condition::standing(bit_of(keys, block)), Condition::ALWAYS),
                    Ending::Never => (Condition::NEVER, Condition::ALWAYS),
                };
                let arrives = if reachable.might_enter(point, way) {
                    Condition::broken(bit_of(keys, grid.index(point)))
                } else {
                    Condition::NEVER
                };
                Waypoint { place, arrives, stops, slides_on }
            }
        };
        // Routes mostly turn at each move, so rows and columns take turns too.
        let mut waypoints = Vec::with_capacity(4 * by_rows.len());
        waypoints.extend(by_rows.iter().rev().map(waypoint(Direction::Right)));
        waypoints.extend(by_columns.iter().rev().map(waypoint(Direction::Down)));
        waypoints.extend(by_rows.iter().map(waypoint(Direction::Left)));
        waypoints.extend(by_columns.iter().map(waypoint(Direction::Up)));
        Self { places: by_rows.iter().map(|&(_, point)| grid.index(point)).collect(), waypoints }
    }
}
