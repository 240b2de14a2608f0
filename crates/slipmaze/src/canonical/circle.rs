//! The twelve symmetries of a circle. Its first ring has six cells, so it turns by sixths.

use super::Symmetry;
use crate::{Grid, Point, Size};

/// First it may be mirrored from left to right, and then it is turned clockwise.
#[derive(Clone, Copy)]
pub(super) struct CircleSymmetry {
    grid: Grid,
    mirrors: bool,
    sixths: usize,
}

impl CircleSymmetry {
    pub fn all(grid: Grid) -> impl Iterator<Item = Self> + Clone {
        (0..12).map(move |number| Self { grid, mirrors: number >= 6, sixths: number % 6 })
    }

    /// Where number `place` of `len` things around the centre goes.
    fn around(self, place: usize, len: usize) -> usize {
        (if self.mirrors { len - 1 - place } else { place } + self.sixths * (len / 6)) % len
    }
}

impl Symmetry for CircleSymmetry {
    fn size(self) -> Size {
        self.grid.size()
    }

    fn place(self, cell: Point) -> usize {
        self.grid.row_start(cell.row) + self.around(cell.col, self.grid.row_len(cell.row))
    }

    /// Beyond the centre, the sides are 0 clockwise, 1 in, 2 anticlockwise, 3 out and perhaps 4 out-2.
    fn side(self, cell: Point, side: usize) -> usize {
        match side {
            _ if cell.row == 0 => self.around(side, 6),
            _ if !self.mirrors => side,
            0..=2 => 2 - side,
            _ => 3 + (self.grid.sides(cell).end - 1 - side),
        }
    }
}
