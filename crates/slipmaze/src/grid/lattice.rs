//! A grid as cell numbers and steps between them, for code that visits millions of cells.
//!
//! Squares step by arithmetic. Every other shape steps through a [`NeighbourTable`] made from its `Tiling`, so a new
//! shape needs no code here.

use std::hint::select_unpredictable;

pub(crate) use super::neighbour_table::NeighbourTable;
use super::{CellId, Grid, Shape, Side, SideSet};
use crate::{Direction, Point, Result, Size};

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
            Self::Table(NeighbourTable::whole(grid)?)
        })
    }

    /// A lattice with only the steps that pass `is_linked`, which must answer the same for both cells of a side.
    pub(crate) fn only(grid: Grid, is_linked: impl Fn(Point, usize) -> bool) -> Result<Self> {
        NeighbourTable::only(grid, is_linked).map(Self::Table)
    }

    /// The cell beyond that side, if the grid has one.
    #[expect(clippy::inline_always, reason = "it is called for every side of every cell")]
    #[inline(always)]
    pub(crate) fn beyond(&self, cell: CellId, side: Side) -> Option<CellId> {
        let next = self.step(cell, side);
        let exists = match self {
            Self::Squares(size) => size.contains(size.point(cell.index()).step(Direction::ALL[side.index()])),
            Self::Table(table) => next.index() < table.cell_count(),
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

    /// Whether any side of `cell` has no cell beyond it.
    #[inline]
    pub(crate) fn is_on_rim(&self, cell: CellId) -> bool {
        match self {
            Self::Squares(_) => self.sides().any(|side| self.beyond(cell, side).is_none()),
            Self::Table(table) => table.is_on_rim(cell),
        }
    }

    /// Calls `visit` once for each side that two cells share: with the earlier cell, its side, and the later cell.
    /// They come in the order of the earlier cells, and then of their sides.
    #[inline]
    pub(crate) fn for_each_inner_side<E>(
        &self,
        mut visit: impl FnMut(CellId, Side, CellId) -> Result<(), E>,
    ) -> Result<(), E> {
        match self {
            Self::Squares(size) => {
                let (width, area) = (size.width(), size.area());
                for row_start in (0..area).step_by(width) {
                    for index in row_start..row_start + width {
                        let cell = CellId::new(index);
                        if index + 1 < row_start + width {
                            visit(cell, Direction::Right.into(), CellId::new(index + 1))?;
                        }
                        if index + width < area {
                            visit(cell, Direction::Down.into(), CellId::new(index + width))?;
                        }
                    }
                }
            }
            Self::Table(table) => {
                for cell in CellId::all(table.cell_count()) {
                    for side in table.later_sides(cell).iter() {
                        visit(cell, side, table.step(cell, side))?;
                    }
                }
            }
        }
        Ok(())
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
            Links::Table(table) => table.side_count(),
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
            for (width, height) in
                (1..9).flat_map(|width| (1..9).map(move |height| (width, height))).chain([(13, 13)])
            {
                let Ok(grid) = Grid::new(shape, Size::new(width, height).unwrap()) else { continue };
                let links = Links::new(grid).unwrap();
                let (mut inner_sides, mut visited) = (Vec::new(), Vec::new());
                for (id, cell) in grid.numbered_cells() {
                    let beyond = grid.sides(cell).map(|side| (side, grid.neighbour(cell, side)));
                    assert_eq!(links.is_on_rim(id), beyond.clone().any(|(_, next)| next.is_none()));
                    let later =
                        beyond.filter_map(|(side, next)| Some((id, Side::new(side), grid.cell_id(next?))));
                    inner_sides.extend(later.filter(|&(_, _, next)| next > id));
                    assert!(grid.sides(cell).len() <= links.side_count());
                    for side in links.sides() {
                        let ours = links
                            .beyond(id, side)
                            .map(|next| (grid.point_of(next), links.back(id, side).index()));
                        assert_eq!(ours, grid.across(cell, side.index()), "{shape} {cell} {side:?}");
                    }
                }
                links
                    .for_each_inner_side(|cell, side, next| {
                        crate::memory::push(&mut visited, (cell, side, next))
                    })
                    .unwrap();
                assert_eq!(visited, inner_sides);
            }
        }
    }
}
