//! The walls of a maze with a smooth outline: the walls within it, its shaded holes, and the outline itself.

use slipmaze::{__FloorPlan as FloorPlan, Maze, Outline, Spot};

use super::{context::PaintContext, walls::chains};
use crate::{
    figure::Figure,
    layout::Part,
    path::{Path, Xy},
};

/// How much bolder the outline is than the other walls.
const BOLDNESS: f64 = 1.6;
/// The most that this adds to its width, in cells, so that thick walls do not close the cells beside it.
const MOST_ADDED: f64 = 0.08;
/// The share of the walls' colour in the shading of a hole.
const SHADE: f64 = 0.3;

/// The lines of one maze, which are worked out once for all parts of its picture.
#[derive(Debug)]
pub(crate) struct OutlinedWalls {
    inner: Vec<Outline>,
    outer: Path,
    holes: Path,
}

impl OutlinedWalls {
    pub fn new(plan: &FloorPlan, maze: &Maze) -> Self {
        Self {
            inner: plan.inner_walls(maze),
            outer: path_of(plan.outer_wall(maze)),
            holes: path_of(plan.holes()),
        }
    }

    pub fn paint(&self, context: &PaintContext, part: &Part) -> Vec<Figure> {
        let (style, line) = (&context.style, context.layout.line);
        // All of it counts as belonging to the first row, so that a picture in parts has each line once.
        if !part.shows(0, f64::MIN, f64::MAX) {
            return Vec::new();
        }
        let shows = |wall: &&Outline| part.shows(0, wall.from.y.min(wall.to.y), wall.from.y.max(wall.to.y));
        let inner: Vec<_> = self.inner.iter().filter(shows).copied().collect();
        vec![
            self.holes.clone().filled(style.background.mix(style.wall, SHADE)),
            chains(&inner).stroked(style.wall, line),
            self.outer.clone().stroked(style.wall, (BOLDNESS * line).min(line + MOST_ADDED)),
        ]
    }
}

/// Lines as one path. A line that ends where it begins is closed.
fn path_of(lines: Vec<Vec<Spot>>) -> Path {
    let mut path = Path::default();
    for line in lines {
        match &line[..] {
            [first, .., last] if first == last => _ = path.polygon(line[1..].iter().copied().map(Xy::from)),
            [first, rest @ ..] => {
                path.move_to((*first).into());
                for &place in rest {
                    path.line_to(place.into());
                }
            }
            [] => {}
        }
    }
    path
}
