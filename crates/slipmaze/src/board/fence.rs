//! Thin walls between tiles.

use std::{fmt, str::FromStr};

use crate::{Board, Direction, Edge, Error, Point, Result, Size, error::quote, memory};

/// A thin wall on one side of a tile. It blocks both ways, and may stand on the rim.
///
/// It prints and parses as `row,col side`, such as `2,3 right`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fence {
    /// The tile.
    pub cell: Point,
    /// Its side.
    pub side: Direction,
}

impl Fence {
    /// The fence that stops a piece leaving `cell` by `side`: the one there or, across an edge that wraps, the one on
    /// the far rim.
    #[inline]
    pub(super) fn in_the_way(
        size: Size,
        edge: Edge,
        cell: Point,
        side: Direction,
        has_fence: impl Fn(Point, Direction) -> bool,
    ) -> Option<Self> {
        if has_fence(cell, side) {
            return Some(Self { cell, side });
        }
        let next = cell.step(side);
        let wraps = edge == Edge::Wrap && !size.contains(next);
        let far = wraps.then(|| Self { cell: size.wrap(next), side: side.opposite() })?;
        has_fence(far.cell, far.side).then_some(far)
    }

    /// The same fence as the tile on its other side names it, unless it stands on the rim.
    pub(crate) fn seen_from_behind(self, size: Size) -> Option<Self> {
        let cell = self.cell.step(self.side);
        size.contains(cell).then_some(Self { cell, side: self.side.opposite() })
    }

    /// The name that a board keeps: that of the tile above it or to its left, if there is one.
    pub(crate) fn normalised(self, size: Size) -> Self {
        self.seen_from_behind(size).map_or(self, |other| other.min(self))
    }
}

impl fmt::Display for Fence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.cell, self.side)
    }
}

impl FromStr for Fence {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (cell, side) = text.trim().rsplit_once(char::is_whitespace).unwrap_or((text, ""));
        let side = Direction::ALL.into_iter().find(|way| way.to_string().eq_ignore_ascii_case(side));
        cell.parse().ok().zip(side).map(|(cell, side)| Self { cell, side }).ok_or_else(|| {
            Error::invalid(format!("{} is not a fence", quote(text)))
                .with_help("write ROW,COL and one of right, down, left and up, such as 2,3 right")
        })
    }
}

impl Board {
    /// Its fences, in reading order. One between two tiles is named by the upper or the left of them.
    pub fn fences(&self) -> &[Fence] {
        &self.extras().fences
    }

    /// Whether a fence stands on that side of that tile.
    #[inline]
    pub fn has_fence(&self, cell: Point, side: Direction) -> bool {
        let sides = &self.extras().fenced_sides;
        !sides.is_empty() && self.size.contains(cell) && sides[self.size.index(cell)] >> side as u8 & 1 == 1
    }

    /// Whether a fence stops a piece that leaves by that side. Where the edge wraps, one on the far rim does too.
    pub fn is_stopped_by_fence(&self, cell: Point, side: Direction) -> bool {
        let has_fence = |cell, side| self.has_fence(cell, side);
        self.size.contains(cell)
            && Fence::in_the_way(self.size, self.rules.edge, cell, side, has_fence).is_some()
    }

    /// Replaces the fences. One that is named twice counts once.
    ///
    /// # Errors
    /// If one is off the board; the board is then unchanged.
    pub fn set_fences(&mut self, mut fences: Vec<Fence>) -> Result<()> {
        let size = self.size;
        let mut sides = memory::filled(0_u8, if fences.is_empty() { 0 } else { size.area() })?;
        for fence in &mut fences {
            super::check_inside(size, fence.cell)
                .map_err(|fault| crate::ends::misplaced("fence", fence.cell, &fault))?;
            *fence = fence.normalised(size);
            for Fence { cell, side } in std::iter::once(*fence).chain(fence.seen_from_behind(size)) {
                sides[size.index(cell)] |= 1 << side as u8;
            }
        }
        fences.sort_unstable();
        fences.dedup();
        self.edit_extras(|extras| (extras.fences, extras.fenced_sides) = (fences, sides));
        Ok(())
    }
}
