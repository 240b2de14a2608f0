//! The cells of all stones in one word.

use std::array;

use super::slides::Cell;

/// The main stone in the lowest bits, and then the others in rising order, since they are alike.
///
/// No position is 0, as two stones never share a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Position<const STONES: usize>(pub u64);

/// The bits that each of that many stones gets.
pub(super) const fn bits_per_stone(stones: usize) -> usize {
    if stones < 4 { 16 } else { 64 / stones }
}

impl<const STONES: usize> Position<STONES> {
    const BITS: usize = bits_per_stone(STONES);
    const MASK: u64 = (1 << Self::BITS) - 1;

    /// `cells` begins with the main stone.
    pub fn new(mut cells: [Cell; STONES]) -> Self {
        cells[1..].sort_unstable();
        Self(cells.iter().rev().fold(0, |word, &cell| word << Self::BITS | u64::from(cell)))
    }

    #[inline]
    pub fn cells(self) -> [Cell; STONES] {
        array::from_fn(|stone| (self.0 >> (stone * Self::BITS) & Self::MASK) as Cell)
    }

    #[inline]
    pub fn with_main_at(self, cell: Cell) -> Self {
        Self(self.0 & !Self::MASK | u64::from(cell))
    }

    /// Moves the other stone with the number `stone` to `cell`, and keeps the order.
    #[inline]
    pub fn with_other_at(self, stone: usize, cell: Cell) -> Self {
        let below = |stone: usize| (1 << (stone * Self::BITS)) - 1;
        let rest = Self(self.0 & below(stone) | self.0 >> Self::BITS & !below(stone));
        let place = 1 + rest.cells()[1..STONES - 1].iter().filter(|&&other| other < cell).count();
        let (low, high) = (rest.0 & below(place), rest.0 & !below(place));
        Self(low | u64::from(cell) << (place * Self::BITS) | high << Self::BITS)
    }
}
