//! The wall follower: keep the right hand on the wall.
//!
//! In each place it takes the first open side anticlockwise from the one that it came in by. On squares, that is the
//! familiar order: turn right, go straight on, turn left, go back.
//!
//! ```text
//!         ↓ in
//!      ┌─ 4 ─┐
//!      1     3
//!      └─ 2 ─┘
//! ```
//!
//! Each move decides both the next move and the one before. So a walk that meets no goal comes back to the first move
//! that it made along the wall, and that is where it stops.

use super::{
    algorithm::{Algorithm, Steps, route_by, steps_to_remember},
    event::{Event, Step},
    moves::Moves,
    report::UnknownReason,
};
use crate::{
    Grid, Point, Puzzle, Result, Route, Shape, Spot, memory,
    outcome::{Effort, Outcome},
    solve::index::TileIndex,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    /// No wall stood beside the start, so it walks straight on until one is in its way.
    SeekWall,
    /// It has its back to that side.
    Follow(u8),
    GaveUp(UnknownReason),
    Won,
}

#[derive(Debug)]
pub(super) struct WallFollower {
    moves: Moves,
    at: TileIndex,
    phase: Phase,
    /// Each move so far: the place that it leaves, and the way.
    walk: Vec<(TileIndex, u8)>,
    first_along_wall: Option<(TileIndex, u8)>,
    /// Only for counting them. The walk does not depend on where it has been.
    is_visited: Vec<bool>,
    visited: u64,
    on_goal: bool,
    best: Option<Route>,
}

impl WallFollower {
    pub fn new(puzzle: &Puzzle) -> Result<Self> {
        let mut moves = Moves::new(puzzle)?;
        let at = moves.place(puzzle, puzzle.start());
        let mut is_visited = memory::filled(false, moves.places)?;
        is_visited[at] = true;
        Ok(Self {
            phase: first_wall(puzzle, &mut moves).map_or(Phase::SeekWall, Phase::Follow),
            moves,
            at,
            walk: Vec::new(),
            first_along_wall: None,
            is_visited,
            visited: 1,
            on_goal: puzzle.is_goal(puzzle.start()),
            best: None,
        })
    }

    /// The way of the next move, unless the walk would begin to repeat itself or has no move at all.
    fn choose_way(&mut self, puzzle: &Puzzle) -> Option<u8> {
        let (grid, cell) = (puzzle.grid(), self.moves.point(puzzle, self.at));
        let mut is_open = |way| self.moves.try_step(puzzle, self.at, way).is_some();
        // The last side of each shape leads straight to the rim: up on squares, and outwards on a circle.
        let last_side = grid.sides(cell).len() as u8 - 1;
        let behind = match self.phase {
            Phase::Follow(behind) => behind,
            _ if is_open(last_side) => return Some(last_side),
            _ => last_side,
        };
        let around = std::iter::successors(Some(behind), |&side| Some(anticlockwise(grid, cell, side)));
        let way = around.skip(1).take(grid.sides(cell).len()).find(|&way| is_open(way))?;
        if self.first_along_wall == Some((self.at, way)) {
            return None;
        }
        self.first_along_wall.get_or_insert((self.at, way));
        Some(way)
    }

    fn advance(&mut self, puzzle: &Puzzle, way: u8) -> Result<Step> {
        let arrival = self.moves.try_step(puzzle, self.at, way).expect("the way was found to be open");
        let step = self.moves.step(puzzle, self.at, way, arrival.at, None);
        memory::push(&mut self.walk, (self.at, way))?;
        if self.first_along_wall.is_some()
            && let Some((_, behind)) = puzzle.grid().across(step.from, way.into())
        {
            self.phase = Phase::Follow(behind as u8);
        }
        (self.at, self.on_goal) = (arrival.at, arrival.wins);
        self.visited += u64::from(!std::mem::replace(&mut self.is_visited[arrival.at], true));
        Ok(step)
    }
}

/// The side of the start that the walk has at its back: a door, or else the rim of the puzzle, or else any wall. Of
/// several, it is the last. `None` if every side is open.
fn first_wall(puzzle: &Puzzle, moves: &mut Moves) -> Option<u8> {
    let (grid, start) = (puzzle.grid(), puzzle.start());
    let at = moves.place(puzzle, start);
    let rank = |&side: &usize| match puzzle {
        Puzzle::Maze(maze) => (!maze.has_wall(start, side), maze.is_outer(start, side)),
        Puzzle::Board(_) => (false, grid.neighbour(start, side).is_none()),
    };
    let closed = grid.sides(start).filter(|&side| moves.try_step(puzzle, at, side as u8).is_none());
    closed.max_by_key(rank).map(|side| side as u8)
}

/// The side of `cell` that comes before `side`, going clockwise.
fn anticlockwise(grid: Grid, cell: Point, side: u8) -> u8 {
    if grid.shape() == Shape::Square {
        return (side + 3) % 4;
    }
    // Not every shape numbers its sides in turn, but each outline runs clockwise from the end of the one before.
    let corner = grid.outline(cell, side.into()).map(|outline| outline.from).unwrap_or_default();
    let gap = |other: usize| {
        let Spot { x, y } = grid.outline(cell, other).map(|outline| outline.to).unwrap_or_default();
        (x - corner.x).abs() + (y - corner.y).abs()
    };
    grid.sides(cell).min_by(|&one, &other| gap(one).total_cmp(&gap(other))).unwrap_or(0) as u8
}

impl Algorithm for WallFollower {
    fn next_event(&mut self, puzzle: &Puzzle) -> Result<Option<Event>> {
        if matches!(self.phase, Phase::GaveUp(_) | Phase::Won) {
            return Ok(None);
        }
        if self.on_goal {
            self.best = Some(route_by(puzzle, self.walk.iter().map(|&(_, way)| way))?);
            self.phase = Phase::Won;
            return Ok(Some(Event::Found { moves: self.walk.len() }));
        }
        let reason = match self.choose_way(puzzle) {
            None => UnknownReason::WalkRepeats,
            Some(_) if puzzle.limit().is_some_and(|limit| self.walk.len() >= limit as usize) => {
                UnknownReason::WalkReachedLimit
            }
            Some(way) => return Ok(Some(Event::Advance(self.advance(puzzle, way)?))),
        };
        self.phase = Phase::GaveUp(reason);
        Ok(None)
    }

    fn default_steps(&self, puzzle: &Puzzle) -> u64 {
        steps_to_remember(puzzle, false)
    }

    fn take_steps(&mut self) -> u64 {
        1
    }

    fn is_ending(&self) -> bool {
        self.on_goal
    }

    fn steps<'a>(&'a self, puzzle: &'a Puzzle) -> Box<dyn Steps + 'a> {
        Box::new(self.walk.iter().enumerate().map(|(index, &(from, way))| {
            let to = self.walk.get(index + 1).map_or(self.at, |&(to, _)| to);
            self.moves.step(puzzle, from, way, to, None)
        }))
    }

    fn best(&self) -> Option<&Route> {
        self.best.as_ref()
    }

    fn effort(&self) -> Effort {
        Effort { visited: self.visited, largest_frontier: None }
    }

    fn take_outcome(&mut self, _: &Puzzle) -> Outcome {
        let solved = |route| Outcome::Solved { route, shortest: false };
        self.best.take().map_or(Outcome::Unknown { lower_bound: 1 }, solved)
    }

    fn unknown_reason(&self) -> UnknownReason {
        if let Phase::GaveUp(reason) = self.phase { reason } else { UnknownReason::Budget }
    }
}
