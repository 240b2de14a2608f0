//! The painters. Each gives what one part of the picture shows of one layer, as figures measured in cells.

pub(crate) mod area;
pub(crate) mod arrows;
mod board_edge;
pub(crate) mod context;
mod digits;
mod fences;
mod heat;
pub(crate) mod letters;
pub(crate) mod line;
mod marks;
pub(crate) mod outlined;
pub(crate) mod pieces;
#[cfg(any(feature = "comparisons", feature = "raster"))]
pub(crate) mod search;
mod signs;
pub(crate) mod tile_pictures;
mod tiles;
#[cfg(any(feature = "comparisons", feature = "raster"))]
pub(crate) mod wall_walk;
mod walls;
pub(crate) mod ways;

pub(crate) use context::PaintContext;
pub(crate) use heat::Heat;
use slipmaze::{Puzzle, Route};

use crate::{
    figure::Figure,
    layer::Layer,
    layout::Part,
    timeline::Timeline,
    track::{Track, board_to_trace},
};
use arrows::MoveArrows;
use line::RouteLine;
use ways::WayArrows;

/// A route, made ready to be painted part by part.
#[derive(Clone, Debug)]
pub(crate) enum Solution<'a> {
    /// One line through its stops.
    Line(RouteLine<'a>),
    Arrows(MoveArrows),
    Ways(WayArrows),
}

impl<'a> Solution<'a> {
    /// Also changes the tiles of `context` that the picture of `route` shows as changed.
    pub fn new(context: &mut PaintContext, route: &'a Route) -> Self {
        if let Some(board) = context::board_with_timeline(context.puzzle) {
            let timeline = Timeline::new(board, route.traces_on(board));
            context.changed.extend(&timeline.changed_in_picture);
            context.rim_crossings = timeline.rim_crossings(f64::MAX);
            return Self::Ways(WayArrows::new(context, board, &timeline.ways));
        }
        // A maze's route may be huge, and is drawn without a track.
        let track = board_to_trace(context.puzzle).map(|_| Track::of_route(context.puzzle, route));
        context.changed.extend(track.iter().flat_map(|track| track.changed_by(track.moves())));
        match track {
            Some(track) if MoveArrows::suit(context, &track) => {
                Self::Arrows(MoveArrows::new(&context.layout, &track))
            }
            _ => Self::Line(RouteLine::new(context, route)),
        }
    }

    fn paint(&self, context: &PaintContext, layer: Layer, part: &Part) -> Vec<Figure> {
        match (self, layer) {
            (Self::Line(line), Layer::Solution) => vec![line.paint(context, part)],
            (Self::Arrows(arrows), Layer::Solution) => arrows.paint(context, part, usize::MAX),
            (Self::Ways(arrows), Layer::Solution) => arrows.lines(context, part, f64::MAX),
            (Self::Ways(arrows), _) => arrows.numbers(context, part, f64::MAX),
            _ => Vec::new(),
        }
    }
}

pub(crate) fn layer(
    context: &PaintContext,
    heat: Option<&Heat>,
    solution: Option<&Solution>,
    layer: Layer,
    part: &Part,
) -> Vec<Figure> {
    match (layer, context.puzzle) {
        (Layer::Ground, Puzzle::Board(board)) => tiles::ground(context, board, part),
        (Layer::Heat, _) => heat.map_or_else(Vec::new, |heat| heat.paint(context, part)),
        (Layer::Tiles, Puzzle::Board(board)) => tiles::marks(context, board, part),
        (Layer::Walls, Puzzle::Board(board)) => {
            board_edge::paint(context, board, part, tiles::solid_area(board, part))
        }
        (Layer::Walls, Puzzle::Maze(maze)) => match &context.outlined_walls {
            Some(walls) => walls.paint(context, part),
            None => vec![walls::paint(context, maze, part)],
        },
        (Layer::Solution | Layer::Numbers, _) => {
            solution.map_or_else(Vec::new, |solution| solution.paint(context, layer, part))
        }
        (Layer::Signs, Puzzle::Board(board)) => signs::paint(context, board, part, true),
        (Layer::Crates, _) => pieces::crates(context, part),
        (Layer::Stones, _) => pieces::stones(context, part),
        (Layer::Goals, _) => marks::goals(context, part),
        (Layer::Start, _) => marks::start(context, part),
        (Layer::Tags, Puzzle::Board(board)) if context::board_with_timeline(context.puzzle).is_some() => {
            pieces::tags(context, board, part)
        }
        (Layer::Ground | Layer::Tiles | Layer::Signs | Layer::Tags, _) => Vec::new(),
    }
}
