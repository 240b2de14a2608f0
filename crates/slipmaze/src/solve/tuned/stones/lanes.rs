//! Four small numbers in one word, one for each direction, so that one instruction works on all four.
//!
//! ```text
//! up               left             down             right
//! 0nnnnnnnnnnnnnnn 0nnnnnnnnnnnnnnn 0nnnnnnnnnnnnnnn 0nnnnnnnnnnnnnnn
//! ^ a spare bit, which stops a borrow and gives the result of a comparison
//! ```

use std::ops::Sub;

const ONES: u64 = 0x0001_0001_0001_0001;
const SPARE: u64 = ONES << 15;

/// A number below 2^15 for each direction, in the order of [`Direction::ALL`](crate::Direction::ALL).
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Lanes(u64);

impl Lanes {
    pub const MAX: u16 = (1 << 15) - 1;
    pub const ONE: Self = Self(ONES);

    #[inline]
    pub fn new(values: [u16; 4]) -> Self {
        Self(values.iter().rev().fold(0, |word, &value| word << 16 | u64::from(value)))
    }

    #[inline]
    pub fn get(self, way: usize) -> u16 {
        (self.0 >> (16 * way)) as u16
    }

    /// The spare bit of each lane in which `self` is at least `other`.
    #[inline]
    fn compare(self, other: Self) -> u64 {
        ((self.0 | SPARE) - other.0) & SPARE
    }

    #[inline]
    pub fn min(self, other: Self) -> Self {
        let flags = self.compare(other);
        Self(self.0 ^ (self.0 ^ other.0) & (flags - (flags >> 15)))
    }

    /// A bit for each direction in which `self` is at least `other`.
    #[inline]
    pub fn at_least(self, other: Self) -> u32 {
        // The product moves the four spare bits to the top, side by side.
        (self.compare(other).wrapping_mul(1 | 1 << 15 | 1 << 30 | 1 << 45) >> 60) as u32
    }
}

/// It wraps around at 2^15.
impl Sub for Lanes {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(((self.0 | SPARE) - other.0) & !SPARE)
    }
}
