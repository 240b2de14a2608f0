//! Whole cells in one colour.

use slipmaze::{Point, Shape};

use super::context::PaintContext;
use crate::{
    Colour,
    figure::Figure,
    layout::PictureLayout,
    path::{Path, Xy},
};

/// Adds the area of `count` cells of a row.
pub(crate) fn cover(path: &mut Path, layout: &PictureLayout, first: Point, count: usize) {
    let grid = layout.grid;
    if let Some(plan) = &layout.plan {
        for corners in (first.col..first.col + count).flat_map(|col| plan.floor(Point::new(first.row, col))) {
            path.polygon(corners.into_iter().map(Xy::from));
        }
        return;
    }
    if grid.shape() == Shape::Square {
        let corner = Xy { x: first.col as f64, y: first.row as f64 };
        path.rectangle(corner, corner + Xy { x: count as f64, y: 1.0 });
        return;
    }
    for cell in (first.col..first.col + count).map(|col| Point::new(first.row, col)) {
        // Sides are not always numbered in the order in which they follow each other.
        let side = |nth| grid.outline(cell, nth);
        let Some(mut at) = side(0).map(|side| Xy::from(side.from)) else { continue };
        let sides: [_; 6] = std::array::from_fn(side);
        path.move_to(at);
        for _ in grid.sides(cell) {
            if let Some(next) = sides.iter().flatten().find(|side| at.is_near(side.from.into())) {
                at = next.to.into();
                path.side_to(next.around.map(Xy::from), at);
            }
        }
        path.close();
    }
}

/// Cells in one colour. A thin edge hides the seams that smoothing leaves between neighbours.
pub(crate) fn patch(context: &PaintContext, path: Path, colour: Colour) -> Figure {
    let seamless = context.layout.grid.shape() == Shape::Square
        && context.layout.plan.is_none()
        && (context.puzzle.as_board().is_some() || !context.layout.has_detail());
    if seamless {
        path.filled(colour)
    } else {
        path.filled(colour).with_stroke(colour, 1.0 / context.layout.scale)
    }
}
