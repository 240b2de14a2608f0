//! The difficulty of a maze: what a person with a pencil meets on its route. The model is not calibrated on people.
//!
//! The effort is the route's length, its turns and its forks. The score is that effort for each cell of the maze's
//! width, so it also tells how much of the maze the route visits. A route that is nearly straight, or that has few
//! forks, cannot score high whatever its effort. Open floor has no corridors to turn or fork, and is rated apart.

use std::ops::Range;

use super::{count_routes, forks::Forks};
use crate::{
    Difficulty, Grid, Level, Maze, Point, Result, Route, Shape, Spot,
    grid::{flood::Flood, lattice::Links},
};

/// The effort of a move that even a maze with no walls would need. Any further move costs 1.
const DIRECT_MOVE_EFFORT: f64 = 0.5;

/// The effort of turning by a right angle.
const TURN_EFFORT: f64 = 0.5;

/// The effort of a fork, and what is added if its wrong way looks at least as good as the right one.
const FORK_EFFORT: f64 = 1.0;
const MISLEADING_FORK_EFFORT: f64 = 1.0;

/// The score of an effort that equals the maze's width.
const SCORE_PER_WIDTH: f64 = 0.75;

/// No maze counts as wider than this many cells, so that a huge one is never easy.
const MOST_WIDTH: f64 = 40.0;

/// The highest score of a route with no fork, and what each fork adds to that.
const MOST_WITHOUT_FORKS: f64 = 1.4;
const MOST_PER_FORK: f64 = 1.0;

/// On open floor, what is added for a move that takes the route out of its way, as no corridor leads the pencil there.
const OPEN_DETOUR_EFFORT: f64 = 4.0;

/// No open floor counts as narrower than this many tiles, so that one step around an obstacle is not hard.
const LEAST_OPEN_WIDTH: f64 = 10.0;

/// The scores that belong to a level.
pub(crate) fn scores_of(level: Level) -> Range<f64> {
    match level {
        Level::Easy => 0.0..1.5,
        Level::Medium => 1.5..3.0,
        Level::Hard => 3.0..5.0,
        Level::Expert => 5.0..f64::INFINITY,
    }
}

/// What the cells of a [`Maze`] stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    /// Cells with thin walls between them.
    Cells,
    /// The floor of a board with narrow corridors. Two tiles are as long as one cell.
    Corridors,
    /// The floor of a board with open areas, such as the classroom maze.
    OpenFloor,
}

/// The difficulty of a maze that covers `area` cells or tiles, and has that shortest route.
pub(crate) fn rate(
    maze: &Maze,
    links: &Links,
    route: &Route,
    layout: Layout,
    area: usize,
) -> Result<Difficulty> {
    let Some(goal) = route.points().last().filter(|&goal| goal != route.start()) else {
        return Ok(graded(0.0));
    };
    let distance = moves_without_walls(maze.grid(), links, route.start(), goal)? as f64;
    // A long strip counts as wider than it is, as even its easiest route is long.
    let width = libm::sqrt(area as f64).max(distance / 2.0);
    let rated = RatedRoute { maze, links, route, distance, width };
    Ok(graded(match layout {
        Layout::Cells => rated.score_in_corridors(1)?,
        Layout::Corridors => rated.score_in_corridors(2)?,
        Layout::OpenFloor => rated.score_on_open_floor()?,
    }))
}

struct RatedRoute<'a> {
    maze: &'a Maze,
    links: &'a Links,
    route: &'a Route,
    /// The moves between its ends if there were no walls.
    distance: f64,
    /// The width of the maze, in moves.
    width: f64,
}

impl RatedRoute<'_> {
    fn score_in_corridors(&self, moves_per_cell: usize) -> Result<f64> {
        let &Self { maze, links, route, distance, width } = self;
        let (moves, cell_length) = (route.moves() as f64, moves_per_cell as f64);
        let forks = Forks::on(maze, links, route, moves_per_cell)?;

        let of_length = (DIRECT_MOVE_EFFORT * distance + (moves - distance)) / cell_length;
        let of_turns = TURN_EFFORT * turns(maze.grid(), route);
        let of_forks = FORK_EFFORT * forks.count as f64 + MISLEADING_FORK_EFFORT * forks.misleading as f64;
        let score =
            SCORE_PER_WIDTH * (of_length + of_turns + of_forks) / (width / cell_length).min(MOST_WIDTH);

        let most_for_forks = MOST_WITHOUT_FORKS + MOST_PER_FORK * forks.count as f64;
        Ok(score.min(most_for_forks).min(most_for_winding(moves / distance)))
    }

    fn score_on_open_floor(&self) -> Result<f64> {
        let &Self { maze, links, route, distance, width } = self;
        let mut flood = Flood::new(links, maze.bytes().len())?;
        flood.spread_through(maze.grid().cell_id(maze.start()), maze.bytes());
        // Each time that the shortest routes double, there is one more move that cannot go wrong.
        let free_moves = libm::log2(count_routes(maze, links, &flood, route.moves())? as f64);
        let moves = route.moves() as f64;
        let effort = (moves - free_moves).max(0.0) + OPEN_DETOUR_EFFORT * (moves - distance);
        Ok(SCORE_PER_WIDTH * effort / width.max(LEAST_OPEN_WIDTH))
    }
}

/// The highest score of a route that is `winding` times the distance between its ends. It reaches hard at twice the
/// distance, and doubles with each further time.
fn most_for_winding(winding: f64) -> f64 {
    scores_of(Level::Hard).start * libm::exp2(winding - 2.0)
}

/// Cuts a score to two decimals, downwards so that it gains no grade, and grades it.
fn graded(score: f64) -> Difficulty {
    const ROUNDING_ERROR: f64 = 1e-9;
    let score = libm::floor(100.0 * score + ROUNDING_ERROR) / 100.0;
    let level = Level::ALL.iter().copied().find(|&level| scores_of(level).contains(&score));
    Difficulty { level: level.unwrap_or(Level::Expert), score }
}

/// The fewest moves between two cells of the bare grid.
fn moves_without_walls(grid: Grid, links: &Links, from: Point, to: Point) -> Result<usize> {
    if grid.shape() == Shape::Square {
        return Ok(grid.distance_bound(from, to));
    }
    let mut flood = Flood::new(links, grid.cell_count())?;
    flood.spread(grid.cell_id(from), |cell| links.sides_towards(cell, |_| true));
    Ok(flood.distance(grid.cell_id(to)).expect("a route joins the two cells") as usize)
}

/// How much a route turns. Each turn counts 1 less its cosine: 1 for a right angle, and ½ for 60°.
fn turns(grid: Grid, route: &Route) -> f64 {
    let mut at = grid.centre(route.start()).unwrap_or_default();
    let (mut heading, mut total): (Option<Spot>, f64) = (None, 0.0);
    for next in route.points().skip(1).filter_map(|cell| grid.centre(cell)) {
        let length = libm::hypot(next.x - at.x, next.y - at.y);
        let onward = Spot { x: (next.x - at.x) / length, y: (next.y - at.y) / length };
        total += heading.map_or(0.0, |before| 1.0 - before.x * onward.x - before.y * onward.y);
        (at, heading) = (next, Some(onward));
    }
    total
}
