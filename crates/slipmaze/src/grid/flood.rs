//! Distances from a cell, by breadth-first search.

use super::{
    CellId, PackedCellId, SideSet,
    lattice::{Lattice, Links},
};
use crate::{Result, Size, memory};

const UNREACHED: u32 = u32::MAX;

/// The cells reached so far, and how far each lies from where its spread began.
pub(crate) struct Flood<'a> {
    links: &'a Links,
    distances: Vec<u32>,
    order: Vec<PackedCellId>,
}

impl<'a> Flood<'a> {
    /// A flood that has reached none of that many cells.
    pub(crate) fn new(links: &'a Links, cells: usize) -> Result<Self> {
        Ok(Self { links, distances: memory::filled(UNREACHED, cells)?, order: memory::reserved(cells)? })
    }

    /// Spreads from `from` through the sides that `ways` gives for each cell. Returns the cells that are newly
    /// reached, nearest first.
    pub(crate) fn spread(&mut self, from: CellId, ways: impl Fn(CellId) -> SideSet) -> &[PackedCellId] {
        let first = self.order.len();
        self.reach(from, 0);
        let mut head = first;
        while let Some(&cell) = self.order.get(head) {
            let cell = cell.unpack();
            for side in ways(cell).iter() {
                self.reach(self.links.step(cell, side), self.distances[cell] + 1);
            }
            head += 1;
        }
        &self.order[first..]
    }

    #[inline]
    fn reach(&mut self, cell: CellId, distance: u32) {
        if self.distances[cell] == UNREACHED {
            self.distances[cell] = distance;
            self.order.push(cell.pack());
        }
    }

    /// [`Flood::spread`] through the passages of a maze, given as its bytes.
    #[inline]
    pub(crate) fn spread_through(&mut self, from: CellId, cells: &[u8]) -> &[PackedCellId] {
        self.spread(from, |cell| SideSet::from_bits(cells[cell]))
    }

    /// [`Flood::spread`] over the cells that are `is_open`, whatever the walls. It reaches none unless `from` is one.
    pub(crate) fn fill(&mut self, from: CellId, is_open: impl Fn(CellId) -> bool) -> &[PackedCellId] {
        let links = self.links;
        if is_open(from) { self.spread(from, |cell| links.sides_towards(cell, &is_open)) } else { &[] }
    }

    /// Forgets what was reached, spreads through the passages of a maze, and gives a cell that is farthest away.
    pub(crate) fn farthest(&mut self, from: CellId, cells: &[u8]) -> CellId {
        self.distances.fill(UNREACHED);
        self.order.clear();
        self.spread_through(from, cells).last().map_or(from, |last| last.unpack())
    }

    /// Every cell reached, in the order of reaching.
    pub(crate) fn reached(&self) -> impl ExactSizeIterator<Item = CellId> + '_ {
        self.order.iter().map(|cell| cell.unpack())
    }

    /// The distance of a cell, if it was reached.
    #[inline]
    pub(crate) fn distance(&self, cell: CellId) -> Option<u32> {
        Some(self.distances[cell]).filter(|&distance| distance != UNREACHED)
    }
}

/// Whether the squares that are `is_open` are all connected through their sides.
pub(crate) fn is_connected(size: Size, is_open: impl Fn(CellId) -> bool) -> Result<bool> {
    let mut open = CellId::all(size.area()).filter(|&cell| is_open(cell));
    let Some(first) = open.next() else { return Ok(true) };
    let links = Links::Squares(size);
    Ok(Flood::new(&links, size.area())?.fill(first, &is_open).len() == 1 + open.count())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Grid, Shape};

    #[test]
    fn a_grid_is_connected_just_if_its_sample_is() {
        let is_whole = |grid: Grid| {
            let (links, count) = (Links::new(grid).unwrap(), grid.cell_count());
            Flood::new(&links, count).unwrap().fill(CellId::new(0), |_| true).len() == count
        };
        let sizes = (1..10).flat_map(|width| (1..10).map(move |height| Size::new(width, height).unwrap()));
        for grid in
            sizes.flat_map(|size| Shape::ALL.iter().filter_map(move |&shape| Grid::new(shape, size).ok()))
        {
            assert_eq!(is_whole(grid.sample().unwrap()), is_whole(grid), "{grid:?}");
        }
    }
}
