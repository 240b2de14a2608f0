//! Places and steps in the plane.

use std::{
    f64::consts::TAU,
    ops::{Add, Mul, Sub},
};

use slipmaze::{Direction, Point, Spot};

/// A place or a step in the plane, with `y` growing downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Xy {
    pub x: f64,
    pub y: f64,
}

pub(crate) const fn xy(x: f64, y: f64) -> Xy {
    Xy { x, y }
}

impl Xy {
    /// The middle of a tile of a board, measured in tiles.
    pub fn of_tile(tile: Point) -> Self {
        xy(tile.col as f64 + 0.5, tile.row as f64 + 0.5)
    }

    /// The step of length 1 that points that share of a full turn clockwise from the top.
    pub fn heading(turn: f64) -> Self {
        let (sin, cos) = libm::sincos(turn * TAU);
        xy(sin, -cos)
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// Positive if `other` points clockwise of this.
    pub fn cross(self, other: Self) -> f64 {
        self.x * other.y - self.y * other.x
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub fn unit(self) -> Self {
        self * (1.0 / self.length())
    }

    /// A quarter turn clockwise.
    pub fn turned(self) -> Self {
        xy(-self.y, self.x)
    }

    /// The top left corner of the box around both.
    #[cfg(any(feature = "raster", feature = "pdf"))]
    pub fn min(self, other: Self) -> Self {
        xy(self.x.min(other.x), self.y.min(other.y))
    }

    /// The bottom right corner of the box around both.
    #[cfg(any(feature = "raster", feature = "pdf"))]
    pub fn max(self, other: Self) -> Self {
        xy(self.x.max(other.x), self.y.max(other.y))
    }

    pub fn is_near(self, other: Self) -> bool {
        (self.x - other.x).abs() + (self.y - other.y).abs() < 1e-6
    }
}

impl From<Spot> for Xy {
    fn from(Spot { x, y }: Spot) -> Self {
        Self { x, y }
    }
}

impl From<Xy> for Spot {
    fn from(Xy { x, y }: Xy) -> Self {
        Self { x, y }
    }
}

impl From<Direction> for Xy {
    fn from(direction: Direction) -> Self {
        let (down, across) = direction.delta();
        xy(across as f64, down as f64)
    }
}

impl Add for Xy {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        xy(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Xy {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        xy(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Xy {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        xy(self.x * factor, self.y * factor)
    }
}
