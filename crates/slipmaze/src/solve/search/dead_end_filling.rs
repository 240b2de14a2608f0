//! Dead-end filling: go through the places in reading order, and fill each dead end back to its fork.
//!
//! In a maze with one goal and no loops, what is left is the route. Loops and the ways to other goals are left too, so
//! a breadth-first search of the rest picks the route. No shortest route enters a dead end, so that search is right
//! for the whole maze.

use super::{
    algorithm::{Algorithm, Steps},
    breadth_first::{BreadthFirst, FirstInFirstOut},
    event::Event,
};
use crate::{
    Point, Puzzle, Result, Route, Tile, memory,
    outcome::{Effort, Outcome},
};

#[derive(Debug)]
pub(super) struct DeadEndFilling {
    /// Its closed places are the filled ones.
    rest: BreadthFirst,
    /// How many cells of the grid the scan has passed.
    scanned: usize,
    /// The place that the last filled one opened on, which may now be a dead end.
    corridor: Option<Point>,
    filled: u64,
    uncharged_steps: u64,
}

impl DeadEndFilling {
    pub fn new(puzzle: &Puzzle) -> Result<Self> {
        let mut rest = BreadthFirst::new(puzzle, FirstInFirstOut::default())?;
        rest.is_closed = memory::filled(false, rest.tree.moves.places)?;
        Ok(Self { rest, scanned: 0, corridor: None, filled: 0, uncharged_steps: 0 })
    }

    /// Fills `point` if it is a dead end: a free place with at most one way on, and neither the start nor a goal.
    fn try_fill(&mut self, puzzle: &Puzzle, point: Point) -> bool {
        let is_free = match puzzle {
            Puzzle::Board(board) => board.tile(point).is_some_and(Tile::is_ground),
            Puzzle::Maze(maze) => maze.contains(point),
        };
        let (moves, is_filled) = (&mut self.rest.tree.moves, &mut self.rest.is_closed);
        let place = moves.place(puzzle, point);
        if !is_free || is_filled[place] || point == puzzle.start() || puzzle.is_goal(point) {
            return false;
        }
        let arrivals = (0..moves.ways()).filter_map(|way| moves.try_step(puzzle, place, way));
        let mut ways_on = arrivals.filter(|arrival| !is_filled[arrival.at]);
        let (first, None) = (ways_on.next(), ways_on.next()) else { return false };
        is_filled[place] = true;
        self.corridor = first.map(|arrival| moves.point(puzzle, arrival.at));
        true
    }

    /// The next place to look at: further along the corridor that is being filled, or else the next of the scan.
    fn next_candidate(&mut self, puzzle: &Puzzle) -> Option<Point> {
        let grid = puzzle.grid();
        self.corridor.take().or_else(|| {
            let cell = (self.scanned < grid.cell_count()).then(|| grid.point(self.scanned))?;
            self.scanned += 1;
            Some(cell)
        })
    }
}

impl Algorithm for DeadEndFilling {
    fn next_event(&mut self, puzzle: &Puzzle) -> Result<Option<Event>> {
        while let Some(point) = self.next_candidate(puzzle) {
            if self.try_fill(puzzle, point) {
                self.filled += 1;
                self.uncharged_steps += 1;
                return Ok(Some(Event::Fill(point)));
            }
        }
        self.rest.next_event(puzzle)
    }

    fn default_steps(&self, puzzle: &Puzzle) -> u64 {
        self.rest.default_steps(puzzle)
    }

    fn take_steps(&mut self) -> u64 {
        self.rest.take_steps() + std::mem::take(&mut self.uncharged_steps)
    }

    fn is_ending(&self) -> bool {
        self.rest.is_ending()
    }

    fn steps<'a>(&'a self, puzzle: &'a Puzzle) -> Box<dyn Steps + 'a> {
        self.rest.steps(puzzle)
    }

    fn queue<'a>(&'a self, puzzle: &'a Puzzle) -> Box<dyn ExactSizeIterator<Item = Point> + 'a> {
        self.rest.queue(puzzle)
    }

    fn best(&self) -> Option<&Route> {
        self.rest.best()
    }

    fn effort(&self) -> Effort {
        let rest = self.rest.effort();
        Effort { visited: self.filled + rest.visited, ..rest }
    }

    fn take_outcome(&mut self, puzzle: &Puzzle) -> Outcome {
        let outcome = self.rest.take_outcome(puzzle);
        match outcome {
            Outcome::Unknown { .. } if puzzle.is_goal(puzzle.start()) => Outcome::Unknown { lower_bound: 0 },
            _ => outcome,
        }
    }
}
