//! A route as one smooth line.

use slipmaze::{Grid, Point, Points, Route, Shape};

use super::context::PaintContext;
use crate::{
    figure::{Figure, LineCap},
    layout::{Part, PictureLayout},
    path::{Path, Xy},
};

/// The moves in a [`RoutePiece`].
const MOVES_A_PIECE: usize = 256;

/// A stretch of a route, so that a band of a huge picture can skip the stretches that it does not show.
#[derive(Clone, Debug)]
struct RoutePiece<'a> {
    before: Option<Point>,
    cells: Points<'a>,
    row: usize,
    top: f64,
    bottom: f64,
}

#[derive(Clone, Debug)]
pub(crate) struct RouteLine<'a> {
    pieces: Vec<RoutePiece<'a>>,
    pen: RoutePen,
}

impl<'a> RouteLine<'a> {
    pub fn new(context: &PaintContext, route: &'a Route) -> Self {
        let layout = &context.layout;
        let (mut pieces, mut cells, mut before) = (Vec::new(), route.points(), None);
        while let Some(first) = cells.clone().next() {
            let heights = cells.clone().take(MOVES_A_PIECE + 1).map(|cell| layout.centre(cell).y);
            let (top, bottom) = heights.fold((f64::MAX, 0.0), |(top, bottom), y| (y.min(top), y.max(bottom)));
            pieces.push(RoutePiece { before, cells: cells.clone(), row: first.row, top, bottom });
            before = cells.nth(MOVES_A_PIECE - 1);
        }
        Self { pieces, pen: RoutePen::new(context) }
    }

    pub fn paint(&self, context: &PaintContext, part: &Part) -> Figure {
        let mut path = Path::default();
        for piece in self.pieces.iter().filter(|piece| part.shows(piece.row, piece.top, piece.bottom)) {
            self.pen.add_cells(&mut path, piece.before, piece.cells.clone(), MOVES_A_PIECE);
        }
        self.pen.stroke(path, context.style.route)
    }
}

/// The middle of a cell's side.
pub(crate) struct SideMiddle {
    pub at: Xy,
    /// The step of length 1 that leaves the cell there.
    pub out: Xy,
}

impl SideMiddle {
    pub fn new(grid: Grid, cell: Point, side: usize) -> Option<Self> {
        let outline = grid.outline(cell, side)?;
        let (from, to) = (Xy::from(outline.from), Xy::from(outline.to));
        let middle = (from + to) * 0.5;
        let on_arc = |around: Xy| around + (middle - around).unit() * (from - around).length();
        Some(Self {
            at: outline.around.map(Xy::from).map_or(middle, on_arc),
            out: (from - to).unit().turned(),
        })
    }
}

/// How a line through cells is drawn in one picture.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RoutePen {
    layout: PictureLayout,
    /// Whether the line curves from side to side of each cell, or goes straight from centre to centre.
    is_curved: bool,
    /// Whether the line is a broad pale band. With no colour, a thin dark one would look like a wall.
    is_band: bool,
}

impl RoutePen {
    pub fn new(context: &PaintContext) -> Self {
        let layout = context.layout;
        Self {
            layout,
            is_curved: !context.is_rink && (layout.has_detail() || layout.grid.shape() != Shape::Square),
            is_band: context.style.is_grey && !context.is_rink,
        }
    }

    /// A straight line along each of `legs`.
    #[cfg(feature = "raster")]
    pub fn paint_legs(context: &PaintContext, legs: &[crate::track::Leg]) -> Figure {
        let (layout, mut path) = (context.layout, Path::default());
        for leg in legs {
            path.resume_at(layout.centre(leg.from)).line_to(layout.centre(leg.to));
        }
        Self { is_curved: false, ..Self::new(context) }.stroke(path, context.style.route)
    }

    pub fn stroke(&self, path: Path, colour: crate::Colour) -> Figure {
        let layout = &self.layout;
        if self.is_band {
            return path.stroked(colour.mix(crate::Colour::WHITE, 0.4), layout.room());
        }
        if self.is_curved {
            return path.stroked(colour, (0.44 * layout.room()).max(1.0 / layout.scale));
        }
        path.stroked(colour, layout.whole(if layout.has_detail() { 0.2 } else { 0.34 }))
            .with_cap(LineCap::Square)
    }

    /// Adds the line through the first `count` of `cells`, coming from `before`.
    pub fn add_cells(
        &self,
        path: &mut Path,
        mut before: Option<Point>,
        cells: impl Iterator<Item = Point>,
        count: usize,
    ) {
        let mut cells = cells.peekable();
        for _ in 0..count {
            let Some(cell) = cells.next() else { break };
            match cells.peek().copied() {
                after if self.is_curved => self.cross_cell(path, before, cell, after),
                Some(after) => {
                    _ = path.resume_at(self.layout.centre(cell)).line_to(self.layout.centre(after));
                }
                None => {}
            }
            before = Some(cell);
        }
    }

    /// Crosses one cell. The line meets each side at a right angle, so it has no sharp bend in any shape.
    fn cross_cell(&self, path: &mut Path, before: Option<Point>, cell: Point, after: Option<Point>) {
        let (grid, centre) = (self.layout.grid, self.layout.centre(cell));
        let side_middle =
            |other: Option<Point>| SideMiddle::new(grid, cell, grid.side_towards(cell, other?)?);
        let (entry, exit) = match (side_middle(before), side_middle(after)) {
            (Some(entry), Some(exit)) => (entry, exit),
            (Some(entry), None) => {
                path.resume_at(entry.at).line_to(centre);
                return;
            }
            (None, Some(exit)) => {
                path.resume_at(centre).line_to(exit.at);
                return;
            }
            (None, None) => return,
        };
        path.resume_at(entry.at);
        let (chord, along_ring) =
            (exit.at - entry.at, |other: Option<Point>| other.is_some_and(|at| at.row == cell.row));
        if grid.shape() == Shape::Circle && along_ring(before) && along_ring(after) {
            path.arc_to(Xy::from(grid.extent()) * 0.5, exit.at);
        } else if chord.cross(entry.out).abs() + chord.cross(exit.out).abs() < 1e-6 {
            path.line_to(exit.at);
        } else {
            // Handles of this length make an arc of a circle wherever one fits.
            let half_turn_cos = f64::midpoint(1.0, -entry.out.dot(exit.out)).max(0.0).sqrt();
            let handle = chord.length() / (1.5 * (1.0 + half_turn_cos));
            path.curve_to(entry.at - entry.out * handle, exit.at - exit.out * handle, exit.at);
        }
    }
}
