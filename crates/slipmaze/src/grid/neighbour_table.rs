//! The neighbours of every cell of any grid, in about four bytes a cell.

use super::{CellId, Grid, PackedSide, Side, SideSet, lattice::Lattice};
use crate::{Point, Result, memory};

/// An offset that takes any cell past the last.
const OFF_GRID: u32 = 1 << 31;

/// Where the sides of a cell lead, relative to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Pattern {
    offsets: [u32; 8],
    backs: [PackedSide; 8],
    /// The sides that lead to a cell with a higher number.
    later_sides: SideSet,
    is_on_rim: bool,
}

impl Pattern {
    fn of(grid: Grid, cell: Point, is_linked: impl Fn(Point, usize) -> bool) -> Self {
        let (offsets, backs) = ([OFF_GRID; 8], [PackedSide::default(); 8]);
        let mut pattern = Self { offsets, backs, later_sides: SideSet::EMPTY, is_on_rim: false };
        let (tiling, index) = (grid.shape.tiling(), grid.index(cell));
        for side in 0..tiling.side_names(grid.size, cell).len() {
            let (other, back) = tiling.across(cell, side);
            let Some(other) = grid.index_of(other).filter(|_| is_linked(cell, side)) else {
                pattern.is_on_rim = true;
                continue;
            };
            pattern.offsets[side] = other.wrapping_sub(index) as u32;
            pattern.backs[side] = Side::new(back).pack();
            pattern.later_sides = pattern.later_sides.with_if(Side::new(side), other > index);
        }
        pattern
    }
}

/// A step off the grid gives the number of cells.
///
/// Nearly every cell has the same offsets as one of the two cells before it, and shares that cell's pattern.
#[derive(Debug)]
pub(crate) struct NeighbourTable {
    pattern_of: Vec<u32>,
    patterns: Vec<Pattern>,
    side_count: usize,
}

impl NeighbourTable {
    pub(super) fn whole(grid: Grid) -> Result<Self> {
        if !grid.shape.tiling().repeats() {
            return Self::only(grid, |_, _| true);
        }
        let (mut table, width) = (Self::empty(grid)?, grid.size.width());
        // Away from both rims, a row or a cell is like the one two before it.
        let is_repeat = |place: usize, len: usize| place >= 3 && place + 1 < len;
        for row in 0..grid.size.height() {
            if is_repeat(row, grid.size.height()) {
                table.pattern_of.extend_from_within((row - 2) * width..(row - 1) * width);
                continue;
            }
            for col in 0..width {
                if is_repeat(col, width) {
                    table.pattern_of.push(table.pattern_of[row * width + col - 2]);
                } else {
                    table.push(grid, Point::new(row, col), |_, _| true)?;
                }
            }
        }
        Ok(table)
    }

    /// Only the cells and sides that pass `is_linked` have a neighbour.
    pub(super) fn only(grid: Grid, is_linked: impl Fn(Point, usize) -> bool) -> Result<Self> {
        let mut table = Self::empty(grid)?;
        grid.cells().try_for_each(|cell| table.push(grid, cell, &is_linked))?;
        Ok(table)
    }

    fn empty(grid: Grid) -> Result<Self> {
        Ok(Self { pattern_of: memory::reserved(grid.cell_count())?, patterns: Vec::new(), side_count: 0 })
    }

    fn push(&mut self, grid: Grid, cell: Point, is_linked: impl Fn(Point, usize) -> bool) -> Result<()> {
        let pattern = Pattern::of(grid, cell, is_linked);
        let mut recent = self.pattern_of.iter().rev().take(2).copied();
        if let Some(known) = recent.find(|&known| self.patterns[known as usize] == pattern) {
            self.pattern_of.push(known);
            return Ok(());
        }
        self.side_count = self.side_count.max(grid.sides(cell).len());
        self.pattern_of.push(self.patterns.len() as u32);
        memory::push(&mut self.patterns, pattern)
    }

    #[inline]
    fn pattern(&self, cell: CellId) -> &Pattern {
        &self.patterns[self.pattern_of[cell] as usize]
    }

    #[inline]
    pub(super) fn cell_count(&self) -> usize {
        self.pattern_of.len()
    }

    #[inline]
    pub(super) fn is_on_rim(&self, cell: CellId) -> bool {
        self.pattern(cell).is_on_rim
    }

    #[inline]
    pub(super) fn later_sides(&self, cell: CellId) -> SideSet {
        self.pattern(cell).later_sides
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
