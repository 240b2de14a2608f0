//! Distances from a cell, by breadth-first search.

use super::lattice::{Lattice, Links, sides_in};
use crate::{Result, memory};

const UNREACHED: u32 = u32::MAX;

/// The cells reached so far, and how far each lies from where its spread began.
pub(crate) struct Flood<'a> {
    links: &'a Links,
    distances: Vec<u32>,
    order: Vec<u32>,
}

impl<'a> Flood<'a> {
    /// A flood that has reached none of that many cells.
    pub(crate) fn new(links: &'a Links, cells: usize) -> Result<Self> {
        Ok(Self { links, distances: memory::filled(UNREACHED, cells)?, order: memory::reserved(cells)? })
    }

    /// Spreads from `from` through the sides that `ways` gives for each cell, as bits. Returns the cells that are
    /// newly reached, nearest first.
    pub(crate) fn spread(&mut self, from: usize, ways: impl Fn(usize) -> u8) -> &[u32] {
        let first = self.order.len();
        self.reach(from, 0);
        let mut head = first;
        while let Some(&cell) = self.order.get(head) {
            let cell = cell as usize;
            for side in sides_in(ways(cell)) {
                self.reach(self.links.step(cell, side), self.distances[cell] + 1);
            }
            head += 1;
        }
        &self.order[first..]
    }

    #[inline]
    fn reach(&mut self, cell: usize, distance: u32) {
        if self.distances[cell] == UNREACHED {
            self.distances[cell] = distance;
            self.order.push(cell as u32);
        }
    }

    /// Starts afresh, spreads through the passages of a maze's bytes, and gives a cell that is farthest away.
    pub(crate) fn farthest(&mut self, from: usize, cells: &[u8]) -> usize {
        self.distances.fill(UNREACHED);
        self.order.clear();
        self.spread(from, |cell| cells[cell]).last().map_or(from, |&last| last as usize)
    }

    /// Every cell reached, in the order of reaching.
    pub(crate) fn reached(&self) -> impl ExactSizeIterator<Item = usize> + '_ {
        self.order.iter().map(|&cell| cell as usize)
    }

    /// The distance of a cell, if it was reached.
    #[inline]
    pub(crate) fn distance(&self, cell: usize) -> Option<u32> {
        Some(self.distances[cell]).filter(|&distance| distance != UNREACHED)
    }
}
