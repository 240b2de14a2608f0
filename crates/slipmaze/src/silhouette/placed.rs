//! A silhouette at its place on a grid, which is what a maze stores.

use kurbo::{Point as Xy, Vec2};

use super::{SPAN, Silhouette};
use crate::{Error, ErrorKind, Grid, Message, Result, Shape};

/// A position is measured in this many parts of a cell.
pub(crate) const PARTS_OF_A_CELL: f64 = 100.0;
/// The most cells across or down in a maze with an outline.
const MAX_SIDE: usize = 500;
/// The most that all rings together may measure, in cells.
const MAX_LENGTH: f64 = 50_000.0;
/// The largest [`Position::span`], which is more than any grid needs.
const MAX_SPAN: i32 = 100_000;
/// How far an outline may reach beyond the box around its grid, in cells.
const MAX_OVERHANG: f64 = 1.0;
/// Every corner is moved by this odd amount, too small to see, so that none lies exactly on a line of the grid.
const NUDGE: Vec2 = Vec2::new(0.000_123_456_789, 0.000_071_828_183);

/// Where a silhouette lies on a grid, in [hundredths of a cell](PARTS_OF_A_CELL).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    pub left: i32,
    pub top: i32,
    /// The length of its longer side.
    pub span: i32,
}

impl Position {
    /// The place on the grid of a corner of the silhouette.
    pub fn locate(self, [x, y]: super::Corner) -> Xy {
        let scale = f64::from(self.span) / f64::from(SPAN);
        let in_parts =
            Vec2::new(f64::from(self.left), f64::from(self.top)) + Vec2::new(x.into(), y.into()) * scale;
        (in_parts / PARTS_OF_A_CELL + NUDGE).to_point()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PlacedSilhouette {
    pub silhouette: Silhouette,
    pub position: Position,
}

impl PlacedSilhouette {
    /// Its rings, measured in cells.
    pub fn rings(&self) -> impl Iterator<Item = Vec<Xy>> + '_ {
        let locate = |&corner| self.position.locate(corner);
        self.silhouette.corners().iter().map(move |ring| ring.iter().map(locate).collect())
    }

    /// The top left and the bottom right corner of the box around it.
    pub fn bounds(&self) -> [Xy; 2] {
        [[0, 0], self.silhouette.far_corner].map(|corner| self.position.locate(corner))
    }

    /// Refuses a grid that it does not lie on, or on which it would take long to work with.
    pub fn check(&self, grid: Grid) -> Result<()> {
        check_grid(grid)?;
        let ([near, far], extent) = (self.bounds(), grid.extent());
        let overhang = (-near.x).max(-near.y).max(far.x - extent.x).max(far.y - extent.y);
        if !(1..=MAX_SPAN).contains(&self.position.span) || overhang > MAX_OVERHANG {
            return Err(Error::invalid(format!("the outline does not lie on the {} grid", grid.size())));
        }
        let length_of = |ring: Vec<Xy>| {
            ring.iter().zip(ring.iter().cycle().skip(1)).map(|(from, &to)| from.distance(to)).sum::<f64>()
        };
        if self.rings().map(length_of).sum::<f64>() > MAX_LENGTH {
            return Err(super::too_detailed(MAX_LENGTH as usize, "cells in length"));
        }
        Ok(())
    }
}

/// Refuses a grid that cannot have an outline.
pub(crate) fn check_grid(grid: Grid) -> Result<()> {
    if grid.shape() == Shape::Circle {
        return Err(Error::invalid("a maze of rings is round, and cannot have another outline")
            .with_help(Message::template("use {shape square}, hex or triangle")));
    }
    if grid.size().width().max(grid.size().height()) > MAX_SIDE {
        let fault = format!("a maze with an outline has at most {MAX_SIDE} cells across and down");
        return Err(
            Error::new(ErrorKind::TooLarge, fault).with_help(Message::template("use a smaller {size}"))
        );
    }
    Ok(())
}
