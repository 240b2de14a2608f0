//! Positions, sizes and the four directions.

use std::{fmt, str::FromStr};

use crate::{Error, Result};

/// The most cells, or tiles, that one puzzle may have.
pub const MAX_CELLS: usize = 1 << 30;

/// A position, counted from 0 at the top left. In a circle, `row` is the ring and `col` the place in it.
///
/// It prints and parses as `row,col`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    /// Rows above this one.
    pub row: usize,
    /// Columns to the left of this one.
    pub col: usize,
}

impl Point {
    /// The point at `row`, `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// One step on. Above or left of zero it wraps to a huge number, which no puzzle contains.
    #[inline]
    pub(crate) const fn step(self, direction: Direction) -> Self {
        let (down, right) = direction.delta();
        Self::new(self.row.wrapping_add_signed(down), self.col.wrapping_add_signed(right))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.col)
    }
}

impl FromStr for Point {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        text.split_once(',')
            .and_then(|(row, col)| Some(Self::new(row.trim().parse().ok()?, col.trim().parse().ok()?)))
            .ok_or_else(|| {
                Error::invalid(format!("{} is not a position", crate::error::quote(text)))
                    .with_help("write ROW,COL, counted from 0 at the top left, such as 0,1")
            })
    }
}

/// A width and a height: both at least 1, and at most [`MAX_CELLS`] multiplied.
///
/// It prints as `WIDTHxHEIGHT`, and parses from that or from `N` for a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: usize,
    height: usize,
}

impl Size {
    /// Checks a size.
    ///
    /// # Errors
    /// If a side is 0, or the area is above [`MAX_CELLS`].
    pub fn new(width: usize, height: usize) -> Result<Self> {
        match width.checked_mul(height) {
            Some(0) => Err(Error::invalid(format!("a puzzle of {width}x{height} has no cells"))
                .with_help("make the width and the height at least 1")),
            Some(area) if area <= MAX_CELLS => Ok(Self { width, height }),
            _ => Err(Error::too_large(format!("{width}x{height}"))),
        }
    }

    /// The number of columns.
    pub const fn width(self) -> usize {
        self.width
    }

    /// The number of rows.
    pub const fn height(self) -> usize {
        self.height
    }

    /// Width times height.
    pub const fn area(self) -> usize {
        self.width * self.height
    }

    /// With the width and the height swapped.
    pub(crate) const fn transposed(self) -> Self {
        Self { width: self.height, height: self.width }
    }

    /// Whether `point` lies inside.
    #[inline]
    pub const fn contains(self, point: Point) -> bool {
        point.row < self.height && point.col < self.width
    }

    /// The tile on the far side, for a point that is one step beyond the edge.
    #[inline]
    pub(crate) const fn wrap(self, point: Point) -> Point {
        Point::new(
            point.row.wrapping_add(self.height) % self.height,
            point.col.wrapping_add(self.width) % self.width,
        )
    }

    /// The place of `point` in reading order.
    #[inline]
    pub(crate) const fn index(self, point: Point) -> usize {
        point.row * self.width + point.col
    }

    /// The inverse of [`Size::index`].
    #[inline]
    pub(crate) const fn point(self, index: usize) -> Point {
        Point::new(index / self.width, index % self.width)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let side = |digits: &str| {
            digits.trim().parse::<usize>().map_err(|fault| match fault.kind() {
                std::num::IntErrorKind::PosOverflow => Error::too_large(crate::error::quote(text)),
                _ => Error::invalid(format!("{} is not a size", crate::error::quote(text)))
                    .with_help("write WIDTHxHEIGHT, such as 20x15, or one number for a square"),
            })
        };
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        Self::new(side(width)?, side(height)?)
    }
}

/// A way to move on a board or in a square maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
pub enum Direction {
    /// Towards higher columns.
    Right,
    /// Towards higher rows.
    Down,
    /// Towards column 0.
    Left,
    /// Towards row 0.
    Up,
}

impl Direction {
    /// All four, in the order in which backtracking tries them.
    pub const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    /// All 24 orders of the four, beginning with [`Direction::ALL`].
    pub(crate) fn orders() -> impl Iterator<Item = [Self; 4]> {
        let lists = (0..256).map(|digits: usize| [6, 4, 2, 0].map(|shift| Self::ALL[digits >> shift & 3]));
        lists.filter(|list| Self::ALL.iter().all(|direction| list.contains(direction)))
    }

    /// The way back.
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 2]
    }

    /// `R`, `D`, `L` or `U`.
    pub const fn letter(self) -> char {
        ['R', 'D', 'L', 'U'][self as usize]
    }

    /// `→`, `↓`, `←` or `↑`.
    pub const fn arrow(self) -> char {
        ['→', '↓', '←', '↑'][self as usize]
    }

    /// The direction with that [letter](Self::letter), in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letter() == letter.to_ascii_uppercase())
    }

    /// The direction in which `to` lies from `from`, if they differ and share a row or a column.
    pub fn between(from: Point, to: Point) -> Option<Self> {
        use std::cmp::Ordering::{Equal, Greater, Less};
        match (to.row.cmp(&from.row), to.col.cmp(&from.col)) {
            (Equal, Greater) => Some(Self::Right),
            (Greater, Equal) => Some(Self::Down),
            (Equal, Less) => Some(Self::Left),
            (Less, Equal) => Some(Self::Up),
            _ => None,
        }
    }

    /// The change of row and of column in one step.
    #[inline]
    pub const fn delta(self) -> (isize, isize) {
        [(0, 1), (1, 0), (0, -1), (-1, 0)][self as usize]
    }
}

impl fmt::Display for Direction {
    /// Writes `right`, `down`, `left` or `up`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["right", "down", "left", "up"][*self as usize])
    }
}
