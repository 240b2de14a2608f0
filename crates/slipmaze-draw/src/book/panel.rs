//! The plain shapes that decorate a page or a cover.

use super::frame::PageFrame;
use crate::{
    Colour,
    figure::Figure,
    path::{Path, Xy, xy},
};

/// A box with round corners, which fills its frame. With a large radius it is a disc.
#[derive(Clone, Copy, Debug)]
pub(super) struct Panel {
    fill: Option<Colour>,
    /// The colour and the width of the line around it.
    edge: Option<(Colour, f32)>,
    radius: f32,
}

impl Panel {
    pub fn filled(colour: Colour, radius: f32) -> Self {
        Self { fill: Some(colour), edge: None, radius }
    }

    pub fn border(colour: Colour, width: f32, radius: f32) -> Self {
        Self { fill: None, edge: Some((colour, width)), radius }
    }

    pub fn with_edge(self, colour: Colour, width: f32) -> Self {
        Self { edge: Some((colour, width)), ..self }
    }

    pub fn figure(self, frame: PageFrame) -> Figure {
        let (half, mut path) = (frame.half(), Path::default());
        if self.radius > 0.0 {
            path.rounded(frame.middle(), half, f64::from(self.radius).min(half.x).min(half.y));
        } else {
            path.rectangle(frame.middle() - half, frame.middle() + half);
        }
        let figure = Figure { path, fill: self.fill, stroke: None };
        match self.edge {
            Some((colour, width)) => figure.with_stroke(colour, width.into()),
            None => figure,
        }
    }
}

/// Rays like the sun's, from the middle of `frame` to its sides.
pub(super) fn rays(frame: PageFrame, colour: Colour) -> Figure {
    const RAYS: u32 = 18;
    let mut path = Path::default();
    let end =
        |edge: u32| frame.middle() + Xy::heading(f64::from(edge) / f64::from(2 * RAYS)) * frame.half().x;
    for ray in 0..RAYS {
        path.polygon([frame.middle(), end(2 * ray), end(2 * ray + 1)]);
    }
    path.filled(colour)
}

/// Ground that fills `frame` below a skyline of that many low hills.
pub(super) fn hills(frame: PageFrame, colour: Colour, count: u32) -> Figure {
    let (corner, size) = (frame.middle() - frame.half(), frame.half() * 2.0);
    let (width, rise) = (size.x / f64::from(count), 0.3 * size.y);
    let mut path = Path::default();
    path.move_to(corner + size).line_to(corner + xy(0.0, size.y)).line_to(corner + xy(0.0, rise));
    for hill in 0..count {
        let foot = corner + xy(f64::from(hill) * width, rise);
        let summit = foot + xy(width / 2.0, -rise);
        let (handle, next_foot) = (xy(width / 5.0, 0.0), foot + xy(width, 0.0));
        path.curve_to(foot + handle, summit - handle, summit).curve_to(
            summit + handle,
            next_foot - handle,
            next_foot,
        );
    }
    path.close();
    path.filled(colour)
}
