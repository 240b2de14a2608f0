//! Sets of tiles as one machine word a row, in loops that compile to vector code.

use std::{
    array::from_fn,
    ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr},
};

use crate::{Direction, Point};

/// One row: bit `n` is column `n`.
pub(super) trait Word:
    Copy
    + Eq
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    const ZERO: Self;
    const ONE: Self;
    const BITS: usize;

    fn wrapping_add(self, other: Self) -> Self;

    /// The low bits of `bits`.
    fn truncate(bits: u64) -> Self;
}

macro_rules! words {
    ($($word:ty),+) => {$(
        impl Word for $word {
            const ZERO: Self = 0;
            const ONE: Self = 1;
            const BITS: usize = <$word>::BITS as usize;

            #[inline]
            fn wrapping_add(self, other: Self) -> Self {
                self.wrapping_add(other)
            }

            #[inline]
            fn truncate(bits: u64) -> Self {
                bits as Self
            }
        }
    )+};
}

words!(u16, u32, u64);

/// A set of tiles of a board with up to `N` rows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Plane<W, const N: usize>(pub [W; N]);

#[expect(
    clippy::inline_always,
    reason = "a chain of these must fuse into one loop, with the direction a constant"
)]
impl<W: Word, const N: usize> Plane<W, N> {
    pub const EMPTY: Self = Self([W::ZERO; N]);

    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        point.col < W::BITS && self.0.get(point.row).is_some_and(|&row| row >> point.col & W::ONE != W::ZERO)
    }

    #[inline]
    pub fn toggle(&mut self, point: Point) {
        self.0[point.row] = self.0[point.row] ^ W::ONE << point.col;
    }

    #[inline(always)]
    fn zip(self, other: Self, join: impl Fn(W, W) -> W) -> Self {
        Self(from_fn(|row| join(self.0[row], other.0[row])))
    }

    /// Every tile moved one step that way.
    #[inline(always)]
    pub fn moved(self, direction: Direction) -> Self {
        let mut moved = Self::EMPTY;
        match direction {
            Direction::Right => moved.0 = from_fn(|row| self.0[row] << 1),
            Direction::Left => moved.0 = from_fn(|row| self.0[row] >> 1),
            Direction::Down => moved.0[1..].copy_from_slice(&self.0[..N - 1]),
            Direction::Up => moved.0[..N - 1].copy_from_slice(&self.0[1..]),
        }
        moved
    }

    /// The tiles from which one step that way leads into the set.
    #[inline(always)]
    pub fn before(self, direction: Direction) -> Self {
        self.moved(direction.opposite())
    }

    /// The set, and all that it reaches by running that way over tiles of `path`.
    ///
    /// Rightwards that is one addition, whose carry runs along the path (column 0 is on the left here):
    ///
    /// ```text
    ///   set                 .x......
    ///   path                ..xxx.xx
    ///   both = set | path   .xxxx.xx
    ///   sum = both + set    .....xxx
    ///   both & !sum         .xxxx...
    /// ```
    #[inline(always)]
    pub fn run(mut self, direction: Direction, path: Self) -> Self {
        match direction {
            Direction::Right => {
                return self.zip(path, |set, path| set | path & !(set | path).wrapping_add(set));
            }
            Direction::Left => return self.zip(path, run_left),
            Direction::Down => {
                (1..N).for_each(|row| self.0[row] = self.0[row] | self.0[row - 1] & path.0[row])
            }
            Direction::Up => {
                (0..N - 1).rev().for_each(|row| self.0[row] = self.0[row] | self.0[row + 1] & path.0[row]);
            }
        }
        self
    }
}

/// No carry runs towards the low bits, so this doubles its stride instead.
#[inline]
fn run_left<W: Word>(mut set: W, mut path: W) -> W {
    for power in 0..W::BITS.ilog2() {
        set = set | set >> (1 << power) & path;
        path = path & path >> (1 << power);
    }
    set
}

impl<W: Word, const N: usize> BitAnd for Plane<W, N> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, W::bitand)
    }
}

impl<W: Word, const N: usize> BitOr for Plane<W, N> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, W::bitor)
    }
}

impl<W: Word, const N: usize> Not for Plane<W, N> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(from_fn(|row| !self.0[row]))
    }
}
