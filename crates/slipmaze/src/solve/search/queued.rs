//! The loop that breadth-first search and A* share. They differ only in their [`Queue`].
//!
//! ```text
//! put the start into the queue
//! while the queue is not empty:
//!     take a state from it                     Event::Visit
//!     if it is a goal, stop                    Event::Found
//!     for each move to a state that is new:
//!         put that state into the queue        Event::Queue
//! ```

use super::{
    algorithm::{Algorithm, Steps, steps_to_remember, unsolvable},
    event::{Event, QueueEntry},
    state_tree::StateTree,
};
use crate::{
    Point, Puzzle, Result, Route,
    outcome::{Effort, Outcome},
    solve::{index::StateId, store::Insertion},
};

/// The cost of keeping a state, in proportion to its memory.
const STEPS_A_STATE: u64 = 2;

/// A state that waits in a queue.
#[derive(Clone, Copy, Debug)]
pub(super) struct Waiting {
    pub state: StateId,
    pub moves: u32,
    /// A lower bound on the moves that are left, if the queue goes by one.
    pub estimate: Option<u32>,
}

/// The order in which states are visited. It must give a state only once the fewest moves to it are known.
pub(super) trait Queue {
    /// Adds a state that lies at `at`. One that is waiting already is moved to its new place in the order.
    fn push(&mut self, puzzle: &Puzzle, state: StateId, at: Point, moves: u32) -> Result<Waiting>;

    fn pop(&mut self) -> Option<Waiting>;

    /// The states that are waiting, from the front.
    fn states(&self) -> impl ExactSizeIterator<Item = StateId>;

    /// The steps of the budget that one push costs, besides keeping the state.
    fn push_cost(&self, _puzzle: &Puzzle) -> u64 {
        0
    }
}

/// What a search is about to do with the state that it stands in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    /// Try its moves, from that way on.
    Expand(u8),
    /// Leave it for the next in the queue.
    Leave,
    /// Report that it is a goal.
    Win,
    Over,
}

#[derive(Debug)]
pub(super) struct QueuedSearch<Q> {
    pub tree: StateTree,
    queue: Q,
    /// For each place, whether the search must keep out of it. It may be empty.
    pub is_closed: Vec<bool>,
    phase: Phase,
    /// No win has fewer moves.
    lower_bound: usize,
    has_met_limit: bool,
    best: Option<Route>,
    visited: u64,
    waiting: usize,
    largest_queue: usize,
    uncharged_steps: u64,
}

impl<Q: Queue> QueuedSearch<Q> {
    /// A search with the start in `queue`, which must be empty.
    pub fn new(puzzle: &Puzzle, mut queue: Q) -> Result<Self> {
        queue.push(puzzle, StateId::START, puzzle.start(), 0)?;
        Ok(Self {
            tree: StateTree::new(puzzle)?,
            queue,
            is_closed: Vec::new(),
            phase: Phase::Leave,
            lower_bound: 1,
            has_met_limit: false,
            best: None,
            visited: 0,
            waiting: 1,
            largest_queue: 1,
            uncharged_steps: 0,
        })
    }

    fn entry(&self, puzzle: &Puzzle, Waiting { state, moves, estimate }: Waiting) -> QueueEntry {
        let estimate = estimate.map(|estimate| estimate as usize);
        QueueEntry { at: self.tree.point(puzzle, state), moves: moves as usize, estimate }
    }

    /// Queues the first state that a way from `first_way` on leads to, and that is new or nearer than before.
    fn expand(&mut self, puzzle: &Puzzle, first_way: u8) -> Result<Option<Event>> {
        for way in first_way..self.tree.moves.ways() {
            let Some(arrival) = self.tree.try_move(puzzle, way)? else { continue };
            if self.is_closed.get(arrival.at.get()) == Some(&true) {
                continue;
            }
            let Some(insertion) = self.tree.add(way, arrival)? else { continue };
            let (Insertion::New(state) | Insertion::Known(state)) = insertion;
            let (at, moves) = (self.tree.point(puzzle, state), self.tree.nodes[state].link.moves);
            let waiting = self.queue.push(puzzle, state, at, moves)?;
            self.waiting += usize::from(insertion == Insertion::New(state));
            self.largest_queue = self.largest_queue.max(self.waiting);
            self.uncharged_steps += STEPS_A_STATE + self.queue.push_cost(puzzle);
            self.phase = Phase::Expand(way + 1);
            return Ok(Some(Event::Queue(self.entry(puzzle, waiting))));
        }
        Ok(None)
    }

    fn visit_next(&mut self, puzzle: &Puzzle) -> Option<Event> {
        self.phase = Phase::Over;
        let next = self.queue.pop()?;
        self.tree.stand_in(next.state);
        (self.visited, self.waiting) = (self.visited + 1, self.waiting - 1);
        self.lower_bound = self.lower_bound.max(next.moves as usize + next.estimate.unwrap_or(0) as usize);
        self.phase = if self.tree.current().wins {
            Phase::Win
        } else if puzzle.limit().is_some_and(|limit| next.moves >= limit) {
            self.has_met_limit = true;
            Phase::Leave
        } else {
            Phase::Expand(0)
        };
        Some(Event::Visit(self.entry(puzzle, next)))
    }
}

impl<Q: Queue> Algorithm for QueuedSearch<Q> {
    fn next_event(&mut self, puzzle: &Puzzle) -> Result<Option<Event>> {
        Ok(match self.phase {
            Phase::Expand(way) => self.expand(puzzle, way)?.or_else(|| self.visit_next(puzzle)),
            Phase::Leave => self.visit_next(puzzle),
            Phase::Win => {
                let route = self.best.insert(self.tree.route(puzzle)?);
                self.phase = Phase::Over;
                Some(Event::Found { moves: route.moves() })
            }
            Phase::Over => None,
        })
    }

    fn default_steps(&self, puzzle: &Puzzle) -> u64 {
        steps_to_remember(puzzle, self.tree.moves.can_change)
    }

    fn take_steps(&mut self) -> u64 {
        self.tree.take_steps() + std::mem::take(&mut self.uncharged_steps)
    }

    fn is_ending(&self) -> bool {
        matches!(self.phase, Phase::Win | Phase::Over)
    }

    fn steps<'a>(&'a self, puzzle: &'a Puzzle) -> Box<dyn Steps + 'a> {
        Box::new(self.tree.steps(puzzle).into_iter())
    }

    fn queue<'a>(&'a self, puzzle: &'a Puzzle) -> Box<dyn ExactSizeIterator<Item = Point> + 'a> {
        Box::new(self.queue.states().map(|state| self.tree.point(puzzle, state)))
    }

    fn best(&self) -> Option<&Route> {
        self.best.as_ref()
    }

    fn effort(&self) -> Effort {
        Effort { visited: self.visited, largest_frontier: Some(self.largest_queue) }
    }

    fn take_outcome(&mut self, puzzle: &Puzzle) -> Outcome {
        match self.best.take() {
            Some(route) => Outcome::Solved { route, shortest: true },
            None if self.phase == Phase::Over => unsolvable(puzzle, self.has_met_limit),
            None => Outcome::Unknown { lower_bound: self.lower_bound },
        }
    }
}
