//! The shortest route through a maze.

use std::collections::VecDeque;

use super::{Outcome, Reason};
use crate::{Direction, Maze, Point, Result, Route, Shape, memory};

/// A shortest route, in time linear in the cells.
pub(crate) fn shortest(maze: &Maze) -> Result<Outcome> {
    let grid = maze.grid();
    let mut came_from: Vec<Option<Point>> = memory::filled(None, grid.cell_count())?;
    let mut queue = VecDeque::from([maze.start()]);
    while let Some(mut cell) = queue.pop_front() {
        if maze.is_goal(cell) {
            let mut stops = Vec::new();
            while cell != maze.start() {
                stops.push(cell);
                cell = came_from[grid.index(cell)].unwrap_or(maze.start());
            }
            stops.reverse();
            let mut route = Route::from_cells(cell, stops);
            if grid.shape() == Shape::Square {
                let steps = route.points().zip(route.points().skip(1));
                route =
                    Route::from_steps(cell, steps.filter_map(|(a, b)| Direction::between(a, b)).collect());
            }
            return Ok(Outcome::Solved { route, shortest: true });
        }
        for next in maze.ways_from(cell) {
            if came_from[grid.index(next)].is_none() {
                came_from[grid.index(next)] = Some(cell);
                queue.push_back(next);
            }
        }
    }
    Ok(Outcome::Unsolvable(Reason::NoWay))
}
