//! A grid as cell numbers and steps between them, for code that visits millions of cells.
//!
//! Squares step by arithmetic. Every other shape steps through a [`NeighbourTable`] made from its `Tiling`, so a new
//! shape needs no code here.

use std::hint::select_unpredictable;

use super::{CellId, Grid, PackedSide, Shape, Side, SideSet};
use crate::{Direction, Point, Result, Size, memory};

/// Steps between numbered cells. It takes any side up to 8, so that callers need not branch.
pub(crate) trait Lattice: Copy {
    /// The most sides that a cell has.
    fn side_count(self) -> usize;

    /// Every side that a cell may have.
    #[inline]
    fn sides(self) -> impl Iterator<Item = Side> {
        (0..self.side_count()).map(Side::new)
    }

    /// The cell beyond that side. If there is none, the result depends on the lattice.
    fn step(self, cell: CellId, side: Side) -> CellId;

    /// The side of that cell which faces back.
    fn back(self, cell: CellId, side: Side) -> Side;

    /// Whether the cell beyond that side has a higher number.
    #[inline]
    fn leads_to_higher_number(self, cell: CellId, side: Side) -> bool {
        self.step(cell, side) > cell
    }
}

/// Squares in rows. It does not check for the edge, so callers follow passages or put a border around the cells.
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
    fn side_count(self) -> usize {
        4
    }

    #[inline]
    fn step(self, cell: CellId, side: Side) -> CellId {
        // Even sides lead along a row and odd sides along a column. Sides 0 and 1 lead forwards, and 2 and 3 back.
        let length = select_unpredictable(side.index() & 1 == 0, 1, self.0);
        let offset = select_unpredictable(side.index() & 2 == 0, length, length.wrapping_neg());
        CellId::new(cell.index().wrapping_add(offset))
    }

    #[inline]
    fn back(self, _: CellId, side: Side) -> Side {
        Side::new(side.index() ^ 2)
    }

    #[inline]
    fn leads_to_higher_number(self, _: CellId, side: Side) -> bool {
        side.index() < 2
    }
}

/// An offset that takes any cell past the last.
const OFF_GRID: u32 = 1 << 31;

/// Where the sides of a cell lead, relative to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct NeighbourOffsets {
    offsets: [u32; 8],
    backs: [PackedSide; 8],
}

/// The neighbours of every cell of any grid. A step off the grid gives the number of cells.
///
/// Nearly every cell has the same offsets as one of the two cells before it. Those cells share one pattern of
/// offsets, so the table takes about four bytes a cell.
#[derive(Debug)]
pub(crate) struct NeighbourTable {
    pattern_of: Vec<u32>,
    patterns: Vec<NeighbourOffsets>,
    side_count: usize,
}

impl NeighbourTable {
    /// Only the cells and sides that pass `is_linked` have a neighbour.
    fn new(grid: Grid, is_linked: impl Fn(Point, usize) -> bool) -> Result<Self> {
        let (tiling, size) = (grid.shape.tiling(), grid.size);
        let mut row_starts = memory::reserved(size.height() + 1)?;
        row_starts.extend((0..=size.height()).map(|row| grid.row_start(row)));
        let mut table =
            Self { pattern_of: memory::reserved(grid.cell_count())?, patterns: Vec::new(), side_count: 0 };
        for (index, cell) in grid.cells().enumerate() {
            let mut pattern = NeighbourOffsets { offsets: [OFF_GRID; 8], backs: [PackedSide::default(); 8] };
            let sides = tiling.side_names(size, cell).len();
            for side in (0..sides).filter(|&side| is_linked(cell, side)) {
                let (other, back) = tiling.across(cell, side);
                if other.row < size.height() && other.col < row_starts[other.row + 1] - row_starts[other.row]
                {
                    pattern.offsets[side] = (row_starts[other.row] + other.col).wrapping_sub(index) as u32;
                    pattern.backs[side] = Side::new(back).pack();
                }
            }
            table.side_count = table.side_count.max(sides);
            table.push(pattern)?;
        }
        Ok(table)
    }

    fn push(&mut self, pattern: NeighbourOffsets) -> Result<()> {
        let mut recent = self.pattern_of.iter().rev().take(2).copied();
        if let Some(known) = recent.find(|&known| self.patterns[known as usize] == pattern) {
            self.pattern_of.push(known);
            return Ok(());
        }
        self.pattern_of.push(self.patterns.len() as u32);
        memory::push(&mut self.patterns, pattern)
    }

    #[inline]
    fn pattern(&self, cell: CellId) -> &NeighbourOffsets {
        &self.patterns[self.pattern_of[cell] as usize]
    }
}

impl Lattice for &NeighbourTable {
    #[inline]
    fn side_count(self) -> usize {
        self.side_count
    }

    #[inline]
    fn step(self, cell: CellId, side: Side) -> CellId {
        let offset = self.pattern(cell).offsets[side.index() & 7];
        let next = (cell.index() as u32).wrapping_add(offset) as usize;
        CellId::new(next.min(self.pattern_of.len()))
    }

    #[inline]
    fn back(self, cell: CellId, side: Side) -> Side {
        self.pattern(cell).backs[side.index() & 7].unpack()
    }
}

/// The lattice of a grid, with cells numbered in reading order. The hottest loops match on it before they start.
#[derive(Debug)]
pub(crate) enum Links {
    Squares(Size),
    Table(NeighbourTable),
}

impl Links {
    pub(crate) fn new(grid: Grid) -> Result<Self> {
        Ok(if grid.shape == Shape::Square {
            Self::Squares(grid.size)
        } else {
            Self::Table(NeighbourTable::new(grid, |_, _| true)?)
        })
    }

    /// A lattice with only the steps that pass `is_linked`, which must answer the same for both cells of a side.
    pub(crate) fn only(grid: Grid, is_linked: impl Fn(Point, usize) -> bool) -> Result<Self> {
        NeighbourTable::new(grid, is_linked).map(Self::Table)
    }

    /// The cell beyond that side, if the grid has one.
    #[expect(clippy::inline_always, reason = "it is called for every side of every cell")]
    #[inline(always)]
    pub(crate) fn beyond(&self, cell: CellId, side: Side) -> Option<CellId> {
        let next = self.step(cell, side);
        let exists = match self {
            Self::Squares(size) => size.contains(size.point(cell.index()).step(Direction::ALL[side.index()])),
            Self::Table(table) => next.index() < table.pattern_of.len(),
        };
        exists.then_some(next)
    }

    /// The sides of `cell` beyond which lies a cell that passes `test`.
    #[inline]
    pub(crate) fn sides_towards(&self, cell: CellId, test: impl Fn(CellId) -> bool) -> SideSet {
        self.sides().fold(SideSet::EMPTY, |found, side| {
            found.with_if(side, self.beyond(cell, side).is_some_and(&test))
        })
    }

    /// Opens the wall on that side of `cell`, or closes the passage there, in the bytes of a maze.
    #[inline]
    pub(crate) fn toggle(&self, cells: &mut [u8], cell: CellId, side: Side) {
        cells[cell] ^= side.bit();
        cells[self.step(cell, side)] ^= self.back(cell, side).bit();
    }
}

impl Lattice for &Links {
    #[inline]
    fn side_count(self) -> usize {
        match self {
            Links::Squares(_) => 4,
            Links::Table(table) => table.side_count,
        }
    }

    #[inline]
    fn step(self, cell: CellId, side: Side) -> CellId {
        match self {
            Links::Squares(size) => Squares::new(size.width()).step(cell, side),
            Links::Table(table) => table.step(cell, side),
        }
    }

    #[inline]
    fn back(self, cell: CellId, side: Side) -> Side {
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
                for (id, cell) in grid.numbered_cells() {
                    assert!(grid.sides(cell).len() <= links.side_count());
                    for side in links.sides() {
                        let ours = links
                            .beyond(id, side)
                            .map(|next| (grid.point_of(next), links.back(id, side).index()));
                        assert_eq!(ours, grid.across(cell, side.index()), "{shape} {cell} {side:?}");
                    }
                }
            }
        }
    }
}
