//! A route as one smooth line.

use slipmaze::{__FloorPlan as FloorPlan, Door, Maze, Point, Points, Route, Shape};

use super::context::PaintContext;
use crate::{
    figure::{Figure, LineCap},
    layout::{Part, PictureLayout},
    path::{Path, Xy, place_on_curve},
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
    /// Its first cell and its last.
    ends: [Option<Point>; 2],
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
        let last = pieces.last().and_then(|piece| piece.cells.clone().last());
        Self { ends: [Some(route.start()), last], pieces, pen: RoutePen::new(context) }
    }

    pub fn paint(&self, context: &PaintContext, part: &Part) -> Figure {
        let mut path = Path::default();
        for piece in self.pieces.iter().filter(|piece| part.shows(piece.row, piece.top, piece.bottom)) {
            self.pen.add_cells(&mut path, piece.before, piece.cells.clone(), MOVES_A_PIECE);
        }
        // With no disc and no star to end in, the line goes on through the doors.
        let doors = context.puzzle.as_maze().filter(|_| !context.has_end_marks).map_or(&[][..], Maze::doors);
        for &door in doors.iter().filter(|door| self.ends.contains(&Some(door.cell))) {
            if let Some(gap) = SideMiddle::of_door(&context.layout, door) {
                path.line(context.layout.centre(door.cell), gap.at);
            }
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
    /// Where an outline cuts the side, it is the middle of what is left.
    pub fn new(layout: &PictureLayout, cell: Point, side: usize) -> Option<Self> {
        let outline = layout.grid.outline(cell, side)?;
        let gate = layout.plan.as_ref().and_then(|plan| plan.gate(cell, side));
        let (from, to) = (Xy::from(outline.from), Xy::from(outline.to));
        let middle = (from + to) * 0.5;
        let on_arc = |around: Xy| around + (middle - around).unit() * (from - around).length();
        Some(Self {
            at: gate.map_or_else(|| outline.around.map(Xy::from).map_or(middle, on_arc), Xy::from),
            out: (from - to).unit().turned(),
        })
    }

    /// The middle of the gap that a door leaves in the outer wall.
    pub fn of_door(layout: &PictureLayout, door: Door) -> Option<Self> {
        match &layout.plan {
            Some(plan) => plan.doorway(door).map(|it| Self { at: it.middle.into(), out: it.out.into() }),
            None => Self::new(layout, door.cell, door.side),
        }
    }
}

/// How a line through cells is drawn in one picture.
#[derive(Clone, Debug)]
pub(crate) struct RoutePen {
    layout: PictureLayout,
    /// Whether the line curves from side to side of each cell, or goes straight from centre to centre.
    is_curved: bool,
    /// Whether the line is a broad pale band. With no colour, a thin dark one would look like a wall.
    is_band: bool,
}

impl RoutePen {
    pub fn new(context: &PaintContext) -> Self {
        let layout = context.layout.clone();
        let is_plain = !layout.has_detail() && layout.grid.shape() == Shape::Square && layout.plan.is_none();
        Self {
            layout,
            is_curved: !context.is_rink && !is_plain,
            is_band: context.style.is_grey && !context.is_rink,
        }
    }

    /// A straight line along each of `legs`.
    #[cfg(feature = "raster")]
    pub fn paint_legs(context: &PaintContext, legs: &[crate::track::Leg]) -> Figure {
        let (layout, mut path) = (context.layout.clone(), Path::default());
        for leg in legs {
            path.resume_at(layout.centre(leg.from)).line_to(layout.centre(leg.to));
        }
        Self { is_curved: false, ..Self::new(context) }.stroke(path, context.style.route)
    }

    pub fn stroke(&self, path: Path, colour: crate::Colour) -> Figure {
        let layout = &self.layout;
        if self.is_band {
            // An outline leaves less space in the cells that it cuts.
            let width = layout.room() * if layout.plan.is_some() { 0.75 } else { 1.0 };
            return path.stroked(colour.mix(crate::Colour::WHITE, 0.4), width);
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
            |other: Option<Point>| SideMiddle::new(&self.layout, cell, grid.side_towards(cell, other?)?);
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
            return;
        }
        // Handles of this length make an arc of a circle wherever one fits.
        let half_turn_cos = f64::midpoint(1.0, -entry.out.dot(exit.out)).max(0.0).sqrt();
        let handle = chord.length() / (1.5 * (1.0 + half_turn_cos));
        let curve = [entry.at, entry.at - entry.out * handle, exit.at - exit.out * handle, exit.at];
        if self.layout.plan.as_ref().is_some_and(|plan| is_near_outline(plan, curve)) {
            // The way through the middle of the room is known to be free.
            path.line_to(centre).line_to(exit.at);
        } else if chord.cross(entry.out).abs() + chord.cross(exit.out).abs() < 1e-6 {
            path.line_to(exit.at);
        } else {
            path.curve_to(curve[1], curve[2], exit.at);
        }
    }
}

/// Whether a route along that cubic curve would touch the outline.
fn is_near_outline(plan: &FloorPlan, curve: [Xy; 4]) -> bool {
    /// Half the width of a route and half that of the outline, in cells.
    const CLEARANCE: f64 = 0.22;
    const STEPS: u32 = 8;
    (1..STEPS)
        .map(|step| place_on_curve(curve, f64::from(step) / f64::from(STEPS)))
        .any(|place| plan.clearance(place.into(), CLEARANCE) < CLEARANCE)
}
