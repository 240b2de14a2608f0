//! From the ink of a drawing to a solid shape with its holes.

use super::{
    bitmap::{Bitmap, Bounds},
    ink::{DRAWING_SIDE, Drawing, difference, median},
};

/// The lines of a line drawing are thinner than this share of its shorter side.
const THICKEST_LINE: f64 = 0.12;
/// The lines of a line drawing enclose at least this much, as a share of their own area.
const LEAST_ENCLOSED: f64 = 0.6;
/// A stroke that is shorter than this share of the drawing's longer side is dust, which would make a bump on a line.
const SHORTEST_STROKE: f64 = 0.015;
/// Gaps in a line are closed by growing it by one of these shares of the drawing's longer side.
const GAP_RADII: [f64; 3] = [0.004, 0.015, 0.04];
/// The smallest radius is taken whose shape has this share of the area that the largest gives.
const NEARLY_ALL: f64 = 0.85;
/// A shape that is thinner than this share of its shorter side, such as a stick figure, is made that thick.
const THINNEST_SHAPE: f64 = 0.06;
/// A piece with less than this share of the area of the largest is a speck.
const SPECK_AREA: f64 = 0.015;
const MOST_PIECES: usize = 40;
/// In any channel, out of 255: how far a mark is from the main colour of the shape.
const MARK_CONTRAST: u8 = 100;
/// In pixels: a mark that comes this near to the edge is part of the edge.
const EDGE_WIDTH: f64 = 8.0;
/// A mark that covers more than this share of the shape is part of it, such as a belly.
const LARGEST_MARK: f64 = 0.2;
/// A hole or a mark that covers less than this share of the shape is a speck.
const SMALLEST_HOLE: f64 = 0.001;
/// More marks than this are a pattern or the grain of a photo, and none of them is used.
const MOST_MARKS: usize = 24;
const MOST_HOLES: usize = 100;

/// The shape of `drawing`, with its holes. It may be in several pieces.
pub(super) fn of(drawing: &Drawing) -> Bitmap {
    let ink = &drawing.ink;
    let solid = filled_line_drawing(ink).unwrap_or_else(|| with_small_holes_filled(ink));
    let solid = without_specks(&solid);
    let missing_width = THINNEST_SHAPE * solid.bounds().shorter_side() - solid.thickness();
    if missing_width > 0.0 {
        return with_small_holes_filled(&solid.grown(missing_width / 2.0));
    }
    solid.without(&marks(drawing, &solid))
}

/// What the lines enclose, if `ink` is a line drawing.
fn filled_line_drawing(ink: &Bitmap) -> Option<Bitmap> {
    if ink.thickness() > THICKEST_LINE * ink.bounds().shorter_side() {
        return None;
    }
    let mut strokes = ink.pieces();
    strokes
        .retain(|stroke| Bounds::of(stroke.iter().copied()).longer_side() >= SHORTEST_STROKE * DRAWING_SIDE);
    let strokes = ink.only(strokes.iter().flatten());
    let closed = |share: f64| {
        let lines = strokes.grown(share * DRAWING_SIDE);
        let filled = lines.filled();
        let encloses_enough = filled.area() - lines.area() >= LEAST_ENCLOSED * ink.area();
        encloses_enough.then(|| filled.shrunk(share * DRAWING_SIDE))
    };
    let shapes: Vec<_> = GAP_RADII.into_iter().filter_map(closed).collect();
    let most = shapes.last()?.area();
    shapes.into_iter().find(|shape| shape.area() >= NEARLY_ALL * most)
}

fn with_small_holes_filled(ink: &Bitmap) -> Bitmap {
    let filled = ink.filled();
    let smallest = SMALLEST_HOLE * filled.area();
    let holes = filled.without(ink).pieces();
    let kept = holes.iter().take(MOST_HOLES).filter(|hole| hole.len() as f64 >= smallest);
    // What lies within a hole, such as the pupil of an eye, could not be part of the maze.
    filled.without(&ink.only(kept.flatten()).filled())
}

fn without_specks(shape: &Bitmap) -> Bitmap {
    let pieces = shape.pieces();
    let smallest = pieces.first().map_or(0.0, |largest| SPECK_AREA * largest.len() as f64);
    shape.only(pieces.iter().take(MOST_PIECES).filter(|piece| piece.len() as f64 >= smallest).flatten())
}

/// The eyes and other marks that stand out from the main colour of `solid`, and do not reach its edge.
fn marks(drawing: &Drawing, solid: &Bitmap) -> Bitmap {
    let main = median(solid.pixels().map(|pixel| drawing.colour(pixel)));
    let different = solid.select(|at| solid.has(at) && difference(drawing.colour(at), main) > MARK_CONTRAST);
    let interior = solid.filled().shrunk(EDGE_WIDTH);
    let pieces = different.pieces();
    let inner = pieces.iter().filter(|piece| piece.iter().all(|&pixel| interior.has(pixel)));
    let areas = SMALLEST_HOLE * solid.area()..LARGEST_MARK * solid.area();
    let mut marks = solid.only(inner.flatten()).filled().pieces();
    marks.retain(|mark| areas.contains(&(mark.len() as f64)));
    solid.only(marks.iter().filter(|_| marks.len() <= MOST_MARKS).flatten())
}
