//! Sets of tiles as one bit a tile and one vector lane a row.
//!
//! These compile to vector instructions only inside [`vectorized`], and only if all between is inlined.
//! That is why they use plain loops where closures would read better.
#![expect(clippy::inline_always, reason = "code that is not inlined loses the vector instructions")]

use std::{
    hint::select_unpredictable,
    ops::{Add, BitAnd, BitOr, Not, Shl, Shr},
};

use fearless_simd::{ExtractToken, Simd, SimdBase, u32x8, u32x16, u64x8};

use crate::{Direction, Point};

/// A vector of rows. Bit `n` of a row is column `n`.
pub(super) trait Rows:
    Copy
    + ExtractToken
    + Add<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const HEIGHT: usize;
    const WIDTH: usize;

    fn empty(simd: Self::S) -> Self;

    fn row(&self, row: usize) -> u64;

    fn set_row(&mut self, row: usize, bits: u64);

    /// One bit for each row.
    fn column(self, col: usize) -> u64;

    fn is_empty(self) -> bool;

    /// The rows of `self` from number `first` on, and then those of `next`.
    fn window(self, next: Self, first: usize) -> Self;
}

macro_rules! rows {
    ($vector:ident, $word:ty, windows: $($first:literal)+) => {
        impl<S: Simd> Rows for $vector<S> {
            const HEIGHT: usize = Self::LEN;
            const WIDTH: usize = <$word>::BITS as usize;

            #[inline(always)]
            fn empty(simd: S) -> Self {
                Self::splat(simd, 0)
            }

            #[inline(always)]
            fn row(&self, row: usize) -> u64 {
                self[row].into()
            }

            #[inline(always)]
            fn set_row(&mut self, row: usize, bits: u64) {
                self[row] = bits as $word;
            }

            #[inline(always)]
            fn column(self, col: usize) -> u64 {
                let bit: $word = 1 << col;
                fearless_simd::SimdMask::to_bitmask((self & bit).simd_eq(bit))
            }

            #[inline(always)]
            fn is_empty(self) -> bool {
                fearless_simd::SimdMask::all_true(self.simd_eq(0))
            }

            #[inline(always)]
            fn window(self, next: Self, first: usize) -> Self {
                match first {
                    $($first => self.slide::<$first>(next),)+
                    _ => unreachable!("planes move by a power of two"),
                }
            }
        }
    };
}

rows!(u32x8, u32, windows: 1 2 4 6 7);
rows!(u32x16, u32, windows: 1 2 4 8 12 14 15);
rows!(u64x8, u64, windows: 1 2 4 6 7);

/// A set of tiles of a board with up to `K` vectors of rows.
#[derive(Clone, Copy)]
pub(super) struct Plane<V, const K: usize>([V; K]);

/// One plane for each direction.
pub(super) type ByDirection<V, const K: usize> = [Plane<V, K>; 4];

/// What holds in any of the four directions.
#[inline(always)]
pub(super) fn union<T: BitOr<Output = T>>([right, down, left, up]: [T; 4]) -> T {
    right | down | left | up
}

/// The tiles that are set in `rows`, in reading order.
pub(super) fn points_of(rows: impl Iterator<Item = u64>) -> impl Iterator<Item = Point> {
    rows.enumerate().flat_map(|(row, bits)| {
        std::iter::successors(Some(bits), |bits| Some(bits & bits.wrapping_sub(1)))
            .take_while(|&bits| bits != 0)
            .map(move |bits| Point::new(row, bits.trailing_zeros() as usize))
    })
}

impl<V: Rows, const K: usize> Plane<V, K> {
    /// Its size in bytes, as the budget counts it. Rounding makes that the same on every processor.
    pub const BYTES: usize = size_of::<Self>().next_power_of_two();

    #[inline(always)]
    pub fn empty(simd: V::S) -> Self {
        Self([V::empty(simd); K])
    }

    /// Another plane of this kind, with no tiles.
    #[inline(always)]
    pub fn cleared(&self) -> Self {
        Self::empty(self.simd())
    }

    #[inline(always)]
    pub fn simd(&self) -> V::S {
        self.0[0].token()
    }

    #[inline(always)]
    pub fn row(&self, row: usize) -> u64 {
        self.0[row / V::HEIGHT].row(row % V::HEIGHT)
    }

    #[inline(always)]
    pub fn set_row(&mut self, row: usize, bits: u64) {
        self.0[row / V::HEIGHT].set_row(row % V::HEIGHT, bits);
    }

    #[inline(always)]
    pub fn contains(&self, point: Point) -> bool {
        // The edge is too close on most boards for a branch to be foreseen.
        let is_inside = point.col < V::WIDTH && point.row < K * V::HEIGHT;
        is_inside & (self.row(point.row % (K * V::HEIGHT)) >> (point.col % V::WIDTH) & 1 == 1)
    }

    /// How many of its tiles follow `from` that way without a gap. It takes no branch on the direction.
    #[inline(always)]
    pub fn run_length(&self, from: Point, direction: Direction) -> usize {
        let mut column = 0;
        for (index, rows) in self.0.iter().enumerate() {
            column |= rows.column(from.col) << (index * V::HEIGHT);
        }
        let is_along_row = matches!(direction, Direction::Right | Direction::Left);
        let (line, place) =
            select_unpredictable(is_along_row, (self.row(from.row), from.col), (column, from.row));
        let (after, before) =
            ((line >> place >> 1).trailing_ones(), (line << (63 - place) << 1).leading_ones());
        select_unpredictable(matches!(direction, Direction::Right | Direction::Down), after, before) as usize
    }

    #[inline(always)]
    pub fn toggle(&mut self, point: Point) {
        self.set_row(point.row, self.row(point.row) ^ 1 << point.col);
    }

    #[inline(always)]
    pub fn insert(&mut self, point: Point) {
        self.set_row(point.row, self.row(point.row) | 1 << point.col);
    }

    /// Its rows, and empty ones after them.
    pub fn rows(&self) -> [u64; 64] {
        std::array::from_fn(|row| if row < K * V::HEIGHT { self.row(row) } else { 0 })
    }

    /// Its tiles, in reading order.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        points_of((0..K * V::HEIGHT).map(|row| self.row(row)))
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        let mut all = self.0[0];
        for rows in self.0 {
            all = all | rows;
        }
        all.is_empty()
    }

    /// Every tile moved `by` steps that way: a power of two, and less than a vector's height if up or down.
    #[inline(always)]
    fn moved_by(self, direction: Direction, by: usize) -> Self {
        let (mut moved, none) = (self, V::empty(self.simd()));
        for (index, rows) in moved.0.iter_mut().enumerate() {
            *rows = match direction {
                Direction::Right => *rows << by as u32,
                Direction::Left => *rows >> by as u32,
                Direction::Down => {
                    if index > 0 { self.0[index - 1] } else { none }.window(*rows, V::HEIGHT - by)
                }
                Direction::Up => rows.window(if index + 1 < K { self.0[index + 1] } else { none }, by),
            };
        }
        moved
    }

    /// Every tile moved one step that way.
    #[inline(always)]
    pub fn moved(self, direction: Direction) -> Self {
        self.moved_by(direction, 1)
    }

    /// The tiles from which one step that way leads into the set.
    #[inline(always)]
    pub fn before(self, direction: Direction) -> Self {
        self.moved(direction.opposite())
    }

    /// The set, and all that it reaches by running that way over tiles of `path`.
    ///
    /// Rightwards that is one addition, whose carry runs along the path. The other ways double their stride:
    ///
    /// ```text
    ///   set                 .x......      set               ......x.
    ///   path                ..xxx.xx      path              x.xxxx..
    ///   both = set | path   .xxxx.xx      after stride 1    .....xx.
    ///   sum = both + set    .....xxx      after stride 2    ...xxxx.
    ///   both & !sum         .xxxx...      after stride 4    ..xxxxx.
    /// ```
    #[inline(always)]
    pub fn run(mut self, direction: Direction, mut path: Self) -> Self {
        if direction == Direction::Right {
            for (set, path) in self.0.iter_mut().zip(path.0) {
                *set = *set | path & !((*set | path) + *set);
            }
            return self;
        }
        let span = if direction == Direction::Left { V::WIDTH } else { V::HEIGHT };
        macro_rules! double {
            ($($stride:literal)+) => {$(
                if $stride < span {
                    self = self | self.moved_by(direction, $stride) & path;
                    path = path & path.moved_by(direction, $stride);
                }
            )+};
        }
        double!(1 2 4 8 16 32);
        // The stride is now a whole vector.
        for step in 1..K {
            let (from, to) = match direction {
                Direction::Down => (step - 1, step),
                Direction::Up => (K - step, K - step - 1),
                _ => break,
            };
            self.0[to] = self.0[to] | self.0[from] & path.0[to];
        }
        self
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident),+) => {$(
        impl<V: Rows, const K: usize> $operator for Plane<V, K> {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for index in 0..K {
                    self.0[index] = self.0[index].$method(other.0[index]);
                }
                self
            }
        }
    )+};
}

operators!(BitAnd bitand, BitOr bitor);

impl<V: Rows, const K: usize> Not for Plane<V, K> {
    type Output = Self;

    #[inline(always)]
    fn not(mut self) -> Self {
        for rows in &mut self.0 {
            *rows = !*rows;
        }
        self
    }
}

/// Runs `$body` with the vector instructions of the token `$simd`.
macro_rules! vectorized {
    ($simd:expr, $body:expr) => {
        fearless_simd::Simd::vectorize(
            $simd,
            #[inline(always)]
            || $body,
        )
    };
}

/// An array of `$body` for each direction, which is a constant in it.
macro_rules! each_way {
    ($way:ident => $body:expr) => {
        each_way!($way => $body, Right Down Left Up)
    };
    ($way:ident => $body:expr, $($direction:ident)+) => {
        [$({
            let $way = $crate::Direction::$direction;
            $body
        }),+]
    };
}

pub(super) use {each_way, vectorized};
