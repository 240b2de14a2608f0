//! Numbers for the ways in which several pieces can stand, so that a search can treat each as one place.

use crate::{
    Result, memory,
    solve::{index::TileIndex, store::hash},
};

/// Where a crate is once it has filled a hole or gone over the edge: on the border, and before all others.
pub(super) const GONE: TileIndex = TileIndex(0);

const FIRST_SLOTS: usize = 256;
const FREE: u32 = u32::MAX;

/// A *placement* lists the main stone, then the other stones in order, then the crates in order.
#[derive(Clone, Debug, Default)]
pub(super) struct Placements {
    /// The number of pieces.
    width: usize,
    count: usize,
    /// The placements, one after another.
    tiles: Vec<TileIndex>,
    /// A hash table of their numbers, never more than half full.
    slots: Vec<u32>,
}

impl Placements {
    /// Forgets them all. From now on each has `width` pieces.
    pub fn clear(&mut self, width: usize) {
        (self.width, self.count) = (width, 0);
        self.tiles.clear();
        self.slots.clear();
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn count(&self) -> usize {
        self.count
    }

    #[inline]
    pub fn get(&self, number: TileIndex) -> &[TileIndex] {
        &self.tiles[number.get() * self.width..][..self.width]
    }

    /// The number of `placement`, which is the next free one if it is new.
    #[inline]
    pub fn number_of(&mut self, placement: &[TileIndex]) -> Result<TileIndex> {
        if self.count * 2 >= self.slots.len() {
            self.grow()?;
        }
        let slot = self.slot_for(placement);
        if self.slots[slot] == FREE {
            self.tiles.try_reserve(self.width)?;
            self.tiles.extend_from_slice(placement);
            self.slots[slot] = self.count as u32;
            self.count += 1;
        }
        Ok(TileIndex(self.slots[slot]))
    }

    /// The slot that holds `placement`, or else the free one where it belongs.
    #[inline]
    fn slot_for(&self, placement: &[TileIndex]) -> usize {
        let hashed = placement.iter().fold(0, |sum: u64, tile| hash(sum.rotate_left(32) ^ u64::from(tile.0)));
        let mask = self.slots.len() - 1;
        let mut slot = (hashed >> 32) as usize & mask;
        while self.slots[slot] != FREE && self.get(TileIndex(self.slots[slot])).iter().ne(placement) {
            slot = (slot + 1) & mask;
        }
        slot
    }

    #[cold]
    fn grow(&mut self) -> Result<()> {
        let length = (self.slots.len() * if self.slots.len() < 1 << 14 { 4 } else { 2 }).max(FIRST_SLOTS);
        memory::refill(&mut self.slots, FREE, length)?;
        for number in 0..self.count as u32 {
            let slot = self.slot_for(self.get(TileIndex(number)));
            self.slots[slot] = number;
        }
        Ok(())
    }
}
