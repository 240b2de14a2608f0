//! The painters. Each gives what one part of the picture shows of one layer, as figures measured in cells.

pub(crate) mod area;
mod digits;
mod heat;
pub(crate) mod line;
mod marks;
pub(crate) mod throws;
mod tiles;
mod walls;

pub(crate) use heat::Heat;
use slipmaze::{Puzzle, Route};

use crate::{
    Scene,
    figure::Figure,
    layout::{Layout, Part},
    scene::Layer,
};

/// A route, made ready to be painted part by part.
#[derive(Clone, Debug)]
pub(crate) enum Solution<'a> {
    Line(line::Line<'a>),
    Throws(throws::Throws),
}

impl<'a> Solution<'a> {
    pub fn new(layout: &Layout, route: &'a Route, slides: bool) -> Self {
        if throws::Throws::suit(layout, slides, route.moves()) {
            Self::Throws(throws::Throws::new(layout, &route.points().collect::<Vec<_>>()))
        } else {
            Self::Line(line::Line::new(layout, route, slides))
        }
    }
}

pub(crate) fn layer(scene: &Scene, layer: Layer, part: &Part) -> Vec<Figure> {
    match (layer, scene.puzzle) {
        (Layer::Ground | Layer::Tiles, Puzzle::Maze(_)) => Vec::new(),
        (Layer::Ground, Puzzle::Board(board)) => tiles::ground(scene, board, part),
        (Layer::Heat, _) => scene.heat.as_ref().map_or_else(Vec::new, |heat| heat.paint(scene, part)),
        (Layer::Tiles, Puzzle::Board(board)) => tiles::features(scene, board, part),
        (Layer::Walls, Puzzle::Board(board)) => tiles::walls(scene, board, part),
        (Layer::Walls, Puzzle::Maze(maze)) => vec![walls::paint(scene, maze, part)],
        (Layer::Solution, _) => match &scene.solution {
            Some(Solution::Line(line)) => vec![line.paint(scene, part)],
            Some(Solution::Throws(throws)) => throws.paint(scene, part, usize::MAX),
            None => Vec::new(),
        },
        (Layer::Goals, _) => marks::goals(scene, part),
        (Layer::Start, _) => marks::start(scene, part),
    }
}
