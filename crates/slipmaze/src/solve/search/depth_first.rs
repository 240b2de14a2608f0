//! Depth-first search: backtracking, which ends at its first route, and the contest's search, which goes on.

use super::{
    algorithm::{Algorithm, QUICK_STEPS, Steps, route_by, steps_to_remember, unsolvable},
    event::{Event, Step},
    moves::Arrival,
    space::SearchSpace,
};
use crate::{
    Budget, Direction, Puzzle, Result, Route, memory,
    outcome::{Effort, Outcome},
    solve::{index::TileIndex, method::Method},
};

/// The cost of going deeper than ever in the exhaustive search, which keeps its stack within the memory promised.
const DEEPER_STEPS: u64 = 16;

/// A place on the current route.
#[derive(Clone, Copy, Debug)]
struct StackEntry {
    at: TileIndex,
    /// The side on which the move to here broke a block.
    broke: Option<Direction>,
    /// The number of ways tried from here. The last of them leads to the next entry.
    tried: u8,
}

/// An [`Event`], with indices in place of points.
#[derive(Clone, Copy)]
enum StackChange {
    Advanced,
    Retreated(StackEntry),
    Found,
}

#[derive(Debug)]
pub(super) struct DepthFirst {
    method: Method,
    space: SearchSpace,
    /// The current route; never empty.
    stack: Vec<StackEntry>,
    /// The most moves that a route may have: the limit, and then one less than the best so far.
    most_moves: usize,
    /// Whether the limit has kept the search from trying a move.
    has_met_limit: bool,
    on_goal: bool,
    is_over: bool,
    best: Option<Route>,
    visited: u64,
    largest_stack: usize,
    uncharged_steps: u64,
}

impl DepthFirst {
    pub fn new(puzzle: &Puzzle, method: Method) -> Result<Self> {
        let (space, start) = SearchSpace::new(puzzle, method)?;
        Ok(Self {
            method,
            space,
            stack: vec![StackEntry { at: start, broke: None, tried: 0 }],
            most_moves: puzzle.limit().map_or(usize::MAX, |limit| limit as usize),
            has_met_limit: false,
            on_goal: puzzle.is_won_at_start(),
            is_over: false,
            best: None,
            visited: 1,
            largest_stack: 1,
            uncharged_steps: 0,
        })
    }

    fn is_exhaustive(&self) -> bool {
        self.method == Method::Exhaustive
    }

    #[inline]
    fn change(&mut self, puzzle: &Puzzle) -> Result<Option<StackChange>> {
        self.uncharged_steps = 0;
        if self.is_over {
            return Ok(None);
        }
        let moves = self.stack.len() - 1;
        if self.on_goal {
            self.best = Some(route_by(puzzle, self.stack[..moves].iter().map(|entry| entry.tried - 1))?);
            (self.on_goal, self.is_over) = (false, !self.is_exhaustive() || moves == 0);
            self.most_moves = moves.saturating_sub(1);
            self.uncharged_steps = self.stack.len() as u64;
            return Ok(Some(StackChange::Found));
        }
        if moves >= self.most_moves {
            self.has_met_limit = true;
        } else if self.advance(puzzle)? {
            self.count_advance();
            return Ok(Some(StackChange::Advanced));
        }
        let [.., _, last] = self.stack[..] else {
            self.is_over = true;
            return Ok(None);
        };
        self.space.leave(moves as u32);
        self.stack.pop();
        Ok(Some(StackChange::Retreated(last)))
    }

    /// Takes the next untried way that leads somewhere new, if there is one.
    #[inline]
    fn advance(&mut self, puzzle: &Puzzle) -> Result<bool> {
        let moves = self.stack.len();
        let entry = &mut self.stack[moves - 1];
        for way in entry.tried..self.space.moves.ways() {
            if let Some(Arrival { at, broke, wins }) = self.space.moves.try_move(puzzle, entry.at, way)?
                && self.space.enter(at, moves as u32, puzzle.limit().is_some())?
            {
                entry.tried = way + 1;
                self.on_goal = wins;
                memory::push(&mut self.stack, StackEntry { at, broke, tried: 0 })?;
                return Ok(true);
            }
        }
        Ok(false)
    }

    #[inline]
    fn count_advance(&mut self) {
        self.visited += 1;
        self.uncharged_steps = 1;
        if self.stack.len() > self.largest_stack {
            self.largest_stack = self.stack.len();
            self.uncharged_steps += if self.is_exhaustive() { DEEPER_STEPS } else { 0 };
        }
    }

    fn step(&self, puzzle: &Puzzle, from: StackEntry, to: StackEntry) -> Step {
        self.space.moves.step(puzzle, from.at, from.tried - 1, to.at, to.broke)
    }

    fn event(&self, puzzle: &Puzzle, change: StackChange) -> Event {
        let (stack, moves) = (&self.stack, self.stack.len() - 1);
        match change {
            StackChange::Advanced => Event::Advance(self.step(puzzle, stack[moves - 1], stack[moves])),
            StackChange::Retreated(left) => Event::Retreat(self.step(puzzle, stack[moves], left)),
            StackChange::Found => Event::Found { moves },
        }
    }
}

impl Algorithm for DepthFirst {
    fn next_event(&mut self, puzzle: &Puzzle) -> Result<Option<Event>> {
        Ok(self.change(puzzle)?.map(|change| self.event(puzzle, change)))
    }

    fn default_steps(&self, puzzle: &Puzzle) -> u64 {
        if self.is_exhaustive() { QUICK_STEPS } else { steps_to_remember(puzzle, self.space.stores_states()) }
    }

    #[inline]
    fn take_steps(&mut self) -> u64 {
        self.space.take_steps() + std::mem::take(&mut self.uncharged_steps)
    }

    fn is_ending(&self) -> bool {
        self.is_over || self.on_goal
    }

    fn steps<'a>(&'a self, puzzle: &'a Puzzle) -> Box<dyn Steps + 'a> {
        Box::new(self.stack.windows(2).map(|pair| self.step(puzzle, pair[0], pair[1])))
    }

    fn best(&self) -> Option<&Route> {
        self.best.as_ref()
    }

    fn effort(&self) -> Effort {
        Effort { visited: self.visited, largest_frontier: Some(self.largest_stack) }
    }

    fn take_outcome(&mut self, puzzle: &Puzzle) -> Outcome {
        match self.best.take() {
            Some(route) => Outcome::Solved { route, shortest: self.is_over && self.is_exhaustive() },
            None if self.is_over => unsolvable(puzzle, self.has_met_limit),
            None => Outcome::Unknown { lower_bound: 1 },
        }
    }

    /// The contest's search makes hundreds of millions of moves, so this builds no event that nobody looks at.
    fn run(
        &mut self,
        puzzle: &Puzzle,
        budget: &mut Budget,
        mut observe: Option<&mut dyn FnMut(Event)>,
    ) -> Result<()> {
        while let Some(change) = self.change(puzzle)? {
            if let Some(observe) = &mut observe {
                observe(self.event(puzzle, change));
            }
            if !self.is_over && !budget.spend(self.take_steps()) && !self.on_goal {
                break;
            }
        }
        Ok(())
    }
}
