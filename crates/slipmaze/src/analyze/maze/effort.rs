//! The difficulty model for mazes: a simulated solver who heads for the goal and must back out of wrong turns.
//!
//! The solver remembers where it has been. Of the untried ways at a fork, it takes the one that ends nearest the
//! goal as the crow flies; but one time in four it takes any of them. With no untried way, it steps back.

use std::ops::Range;

use crate::{
    Difficulty, Grid, Level, Maze, Result, Route,
    grid::lattice::{Lattice, Links, sides_in},
    memory,
    random::scramble,
};

/// The stamp of a goal. Other cells carry the number of the last walk that entered them.
const GOAL: u8 = u8::MAX;

/// The scores that earn a grade.
pub(crate) fn scores_of(level: Level) -> Range<f64> {
    match level {
        Level::Easy => 0.0..1.5,
        Level::Medium => 1.5..3.0,
        Level::Hard => 3.0..5.0,
        Level::Expert => 5.0..f64::INFINITY,
    }
}

/// Rates mazes on one grid.
pub(crate) struct Rater<'a> {
    links: &'a Links,
    centres: Vec<[f32; 2]>,
    area: usize,
}

impl<'a> Rater<'a> {
    /// A rater for mazes that cover `area` cells of `grid`.
    pub(crate) fn new(grid: Grid, links: &'a Links, area: usize) -> Result<Self> {
        let mut centres = memory::reserved(grid.cell_count())?;
        centres
            .extend(grid.cells().filter_map(|cell| grid.centre(cell)).map(|at| [at.x as f32, at.y as f32]));
        Ok(Self { links, centres, area })
    }

    /// The difficulty of a maze with that shortest route, and the steps that the simulation took.
    pub(crate) fn rate(&self, maze: &Maze, route: &Route) -> Result<(Difficulty, u64)> {
        let grid = maze.grid();
        let mut stamps = memory::filled(0, self.centres.len())?;
        for &goal in maze.goals() {
            stamps[grid.index(goal)] = GOAL;
        }
        let aim = self.centres[grid.index(route.points().last().unwrap_or(route.start()))];
        let walks = ((1 << 22) / self.area).clamp(4, 32) as u8;
        let mut steps = 0;
        for walk in 1..=walks {
            steps += self.walk(maze, aim, walk, &mut stamps)?;
        }
        // A cell off the route is walked twice, in and out.
        let in_vain = (steps as f64 / f64::from(walks) - route.moves() as f64) / 2.0;
        let score = libm::round(100.0 * in_vain / libm::sqrt(self.area as f64)) / 100.0;
        let level = Level::ALL.iter().copied().find(|&level| scores_of(level).contains(&score));
        Ok((Difficulty { level: level.unwrap_or(Level::Easy), score }, steps))
    }

    /// The steps, forwards and back, that walk number `walk` takes to reach a goal.
    fn walk(&self, maze: &Maze, aim: [f32; 2], walk: u8, stamps: &mut [u8]) -> Result<u64> {
        let cells = maze.bytes();
        let (mut cell, mut steps) = (maze.grid().index(maze.start()), 0);
        let mut trail = Vec::new();
        while stamps[cell] != GOAL {
            stamps[cell] = walk;
            let untried = sides_in(cells[cell])
                .fold(0, |mask, side| mask | u8::from(stamps[self.links.step(cell, side)] != walk) << side);
            cell = if untried == 0 {
                trail.pop().expect("the maze has a route, which the walk finds before it runs out") as usize
            } else {
                memory::push(&mut trail, cell as u32)?;
                self.links.step(cell, self.choose(cell, untried, aim, walk))
            };
            steps += 1;
        }
        Ok(steps)
    }

    fn choose(&self, cell: usize, untried: u8, aim: [f32; 2], walk: u8) -> usize {
        if untried.is_power_of_two() {
            return untried.trailing_zeros() as usize;
        }
        // Chance depends on the place alone, so moving one wall changes no decision elsewhere.
        let luck = scramble((cell as u64) << 16 | u64::from(walk) << 8 | u64::from(untried));
        let heeds_goal = luck >> 62 != 0;
        let rank = |&side: &usize| {
            let [x, y] = self.centres[self.links.step(cell, side)];
            let [across, down] = [f64::from(x - aim[0]), f64::from(y - aim[1])];
            // Rounding lets chance, and not the last bit of a float, settle a tie.
            let distance = (16.0 * (across * across + down * down) + 0.5) as u64;
            (if heeds_goal { distance } else { 0 }, luck >> (10 * side) & 0x3FF)
        };
        sides_in(untried).min_by_key(rank).unwrap_or_default()
    }
}
