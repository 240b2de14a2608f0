//! The walk of the wall follower, as a line that keeps to the right. The way into a dead end and the way out then lie
//! side by side, where a line through the middles of the cells would hide one under the other.

use slipmaze::{Point, Shape};

use super::{context::PaintContext, line::SideMiddle};
use crate::{figure::Figure, path::Path};

/// The line through `places`, each of which must touch the next.
pub(crate) fn paint(context: &PaintContext, places: &[Point]) -> Figure {
    let (layout, mut path) = (&context.layout, Path::default());
    // The sides of a hexagon are short, so its passages are narrower than its cells.
    // So are those that an outline cuts.
    let is_narrow = layout.grid.shape() == Shape::Hex || layout.plan.is_some();
    let room = layout.room() * if is_narrow { 0.62 } else { 1.0 };
    let aside = 0.48 * room;
    let crossings = places.windows(2).filter_map(|pair| {
        let side = SideMiddle::new(layout, pair[0], layout.grid.side_towards(pair[0], pair[1])?)?;
        Some((side.at + side.out.turned() * aside, side.out, pair[0]))
    });
    let mut before = None;
    for (exit, out, cell) in crossings {
        match before.replace((exit, out)) {
            None => path.move_to(layout.centre(places[0]) + out.turned() * aside).line_to(exit),
            Some((entry, ahead)) if ahead.is_near(out) && (exit - entry).cross(out).abs() < 1e-6 => {
                path.line_to(exit)
            }
            Some((entry, ahead)) => {
                // A turn in a dead end reaches well into the cell. Any other is about an arc of a circle.
                let is_about_turn = ahead.dot(out) < -0.99;
                let handle =
                    if is_about_turn { 2.0 * layout.room_in(cell) } else { 0.4 * (exit - entry).length() };
                path.curve_to(entry + ahead * handle, exit - out * handle, exit)
            }
        };
    }
    if let Some(((_, ahead), &last)) = before.zip(places.last()) {
        path.line_to(layout.centre(last) + ahead.turned() * aside);
    }
    path.stroked(context.style.route, (0.27 * room).max(1.0 / layout.scale))
}
