//! A grid as cell numbers and steps between them, for code that visits millions of cells.
//!
//! Squares step by arithmetic. Every other shape steps through a [`Table`] made from its `Tiling`, so a new shape
//! needs no code here.

use std::hint::select_unpredictable;

use super::{Grid, Shape};
use crate::{Direction, Result, Size, memory};

/// Steps between numbered cells. It takes any side up to 8, so that callers need not branch.
pub(crate) trait Lattice: Copy {
    /// The most sides that a cell has.
    fn sides(self) -> usize;

    /// The cell beyond that side. What comes of a side with no cell beyond it depends on the lattice.
    fn step(self, cell: usize, side: usize) -> usize;

    /// The side of that cell which faces back.
    fn back(self, cell: usize, side: usize) -> usize;

    /// Whether the cell beyond that side has a higher number.
    #[inline]
    fn leads_on(self, cell: usize, side: usize) -> bool {
        self.step(cell, side) > cell
    }
}

/// The numbers of the bits that are set in `mask`, from the lowest.
#[inline]
pub(crate) fn sides_in(mut mask: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let side = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        side
    })
}

/// Squares in rows. It knows no edges: callers follow passages, or put a border around the cells.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Squares(usize);

impl Squares {
    /// Rows that begin `stride` cells apart.
    #[inline]
    pub(crate) fn new(stride: usize) -> Self {
        Self(stride)
    }
}

impl Lattice for Squares {
    #[inline]
    fn sides(self) -> usize {
        4
    }

    #[inline]
    fn step(self, cell: usize, side: usize) -> usize {
        let length = select_unpredictable(side & 1 == 0, 1, self.0);
        cell.wrapping_add(select_unpredictable(side & 2 == 0, length, length.wrapping_neg()))
    }

    #[inline]
    fn back(self, _: usize, side: usize) -> usize {
        side ^ 2
    }

    #[inline]
    fn leads_on(self, _: usize, side: usize) -> bool {
        side < 2
    }
}

/// An offset that takes any cell past the last.
const NOWHERE: u32 = 1 << 31;

/// Where the sides of a cell lead, relative to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Pattern {
    offsets: [u32; 8],
    backs: [u8; 8],
}

/// The neighbours of every cell of any grid. A step off the grid gives the number of cells.
///
/// Nearly every cell has the pattern of one of the two before it, so this takes four bytes a cell.
#[derive(Debug)]
pub(crate) struct Table {
    pattern_of: Vec<u32>,
    patterns: Vec<Pattern>,
    sides: usize,
}

impl Table {
    fn new(grid: Grid) -> Result<Self> {
        let (tiling, size) = (grid.shape.tiling(), grid.size);
        let mut row_starts = memory::reserved(size.height() + 1)?;
        row_starts.extend((0..=size.height()).map(|row| grid.row_start(row)));
        let mut table =
            Self { pattern_of: memory::reserved(grid.cell_count())?, patterns: Vec::new(), sides: 0 };
        for (index, cell) in grid.cells().enumerate() {
            let mut pattern = Pattern { offsets: [NOWHERE; 8], backs: [0; 8] };
            let sides = tiling.side_names(size, cell).len();
            for side in 0..sides {
                let (other, back) = tiling.across(cell, side);
                if other.row < size.height() && other.col < row_starts[other.row + 1] - row_starts[other.row]
                {
                    pattern.offsets[side] = (row_starts[other.row] + other.col).wrapping_sub(index) as u32;
                    pattern.backs[side] = back as u8;
                }
            }
            table.sides = table.sides.max(sides);
            table.push(pattern)?;
        }
        Ok(table)
    }

    fn push(&mut self, pattern: Pattern) -> Result<()> {
        let mut recent = self.pattern_of.iter().rev().take(2).copied();
        if let Some(known) = recent.find(|&known| self.patterns[known as usize] == pattern) {
            self.pattern_of.push(known);
            return Ok(());
        }
        self.pattern_of.push(self.patterns.len() as u32);
        memory::push(&mut self.patterns, pattern)
    }

    #[inline]
    fn pattern(&self, cell: usize) -> &Pattern {
        &self.patterns[self.pattern_of[cell] as usize]
    }
}

impl Lattice for &Table {
    #[inline]
    fn sides(self) -> usize {
        self.sides
    }

    #[inline]
    fn step(self, cell: usize, side: usize) -> usize {
        ((cell as u32).wrapping_add(self.pattern(cell).offsets[side & 7]) as usize).min(self.pattern_of.len())
    }

    #[inline]
    fn back(self, cell: usize, side: usize) -> usize {
        self.pattern(cell).backs[side & 7].into()
    }
}

/// The lattice of a grid, with cells numbered in reading order. The hottest loops match on it once, outside.
#[derive(Debug)]
pub(crate) enum Links {
    Squares(Size),
    Table(Table),
}

impl Links {
    pub(crate) fn new(grid: Grid) -> Result<Self> {
        Ok(if grid.shape == Shape::Square {
            Self::Squares(grid.size)
        } else {
            Self::Table(Table::new(grid)?)
        })
    }

    /// The cell beyond that side, if the grid has one.
    #[inline]
    pub(crate) fn beyond(&self, cell: usize, side: usize) -> Option<usize> {
        let next = self.step(cell, side);
        let exists = match self {
            Self::Squares(size) => size.contains(size.point(cell).step(Direction::ALL[side])),
            Self::Table(table) => next < table.pattern_of.len(),
        };
        exists.then_some(next)
    }

    /// A bit for each side of `cell` beyond which lies a cell that passes `test`.
    #[inline]
    pub(crate) fn sides_towards(&self, cell: usize, test: impl Fn(usize) -> bool) -> u8 {
        (0..self.sides())
            .fold(0, |mask, side| mask | u8::from(self.beyond(cell, side).is_some_and(&test)) << side)
    }

    /// Opens the wall on that side of `cell`, or closes the passage there, in the bytes of a maze.
    #[inline]
    pub(crate) fn toggle(&self, cells: &mut [u8], cell: usize, side: usize) {
        cells[cell] ^= 1 << side;
        cells[self.step(cell, side)] ^= 1 << self.back(cell, side);
    }
}

impl Lattice for &Links {
    #[inline]
    fn sides(self) -> usize {
        match self {
            Links::Squares(_) => 4,
            Links::Table(table) => table.sides,
        }
    }

    #[inline]
    fn step(self, cell: usize, side: usize) -> usize {
        match self {
            Links::Squares(size) => Squares::new(size.width()).step(cell, side),
            Links::Table(table) => table.step(cell, side),
        }
    }

    #[inline]
    fn back(self, cell: usize, side: usize) -> usize {
        match self {
            Links::Squares(size) => Squares::new(size.width()).back(cell, side),
            Links::Table(table) => table.back(cell, side),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn links_agree_with_the_grid() {
        for &shape in Shape::ALL {
            for (width, height) in [(1, 1), (2, 2), (13, 13), (1, 7), (7, 1), (2, 5), (5, 4)] {
                let Ok(grid) = Grid::new(shape, Size::new(width, height).unwrap()) else { continue };
                let links = Links::new(grid).unwrap();
                for (index, cell) in grid.cells().enumerate() {
                    assert!(grid.sides(cell).len() <= links.sides());
                    for side in 0..links.sides() {
                        let ours =
                            links.beyond(index, side).map(|next| (grid.point(next), links.back(index, side)));
                        assert_eq!(ours, grid.across(cell, side), "{shape} {cell} {side}");
                    }
                }
            }
        }
    }
}
