//! What a [`Search`](super::Search) needs from each algorithm.

use super::{
    event::{Event, Step},
    report::UnknownReason,
};
use crate::{
    Budget, Direction, Point, Puzzle, Result, Route, Shape, memory,
    outcome::{Effort, Outcome, Reason},
    solve::{conclusion::STORED_STEPS, reason},
};

/// The default budget of a search that stores no states. Its steps are quick.
pub(super) const QUICK_STEPS: u64 = 400_000_000;

/// Some moves in a row.
pub(super) trait Steps: ExactSizeIterator<Item = Step> + DoubleEndedIterator + Send + Sync {}

impl<T: ExactSizeIterator<Item = Step> + DoubleEndedIterator + Send + Sync> Steps for T {}

/// A search in progress. Every call gives it the puzzle that it was made for.
pub(super) trait Algorithm {
    /// Does the next thing. Once the search is over it gives `None`, however often it is called.
    fn next_event(&mut self, puzzle: &Puzzle) -> Result<Option<Event>>;

    /// The budget that it gets unless the caller has chosen one.
    fn default_steps(&self, puzzle: &Puzzle) -> u64;

    /// The steps of the budget that its events have cost since the last call.
    fn take_steps(&mut self) -> u64;

    /// Whether its result is settled, or will be by the next event. No budget stops it then.
    fn is_ending(&self) -> bool;

    /// The moves from the start to where it stands.
    fn steps<'a>(&'a self, puzzle: &'a Puzzle) -> Box<dyn Steps + 'a>;

    /// The places of the states in its queue, from the front.
    fn queue<'a>(&'a self, _puzzle: &'a Puzzle) -> Box<dyn ExactSizeIterator<Item = Point> + 'a> {
        Box::new(std::iter::empty())
    }

    fn best(&self) -> Option<&Route>;

    fn effort(&self) -> Effort;

    /// What it has found, whether or not it is over. This takes its route.
    fn take_outcome(&mut self, puzzle: &Puzzle) -> Outcome;

    /// What it means if the outcome is [`Outcome::Unknown`].
    fn unknown_reason(&self) -> UnknownReason {
        UnknownReason::Budget
    }

    /// Goes on until it is over or the budget ends. `observe`, if there is one, gets each event.
    fn run(
        &mut self,
        puzzle: &Puzzle,
        budget: &mut Budget,
        mut observe: Option<&mut dyn FnMut(Event)>,
    ) -> Result<()> {
        while let Some(event) = self.next_event(puzzle)? {
            if let Some(observe) = &mut observe {
                observe(event);
            }
            if !budget.spend(self.take_steps()) && !self.is_ending() {
                break;
            }
        }
        Ok(())
    }
}

/// The default budget of a search that remembers where it has been. Where no tile changes, it always gets to finish.
pub(super) fn steps_to_remember(puzzle: &Puzzle, can_change: bool) -> u64 {
    if can_change { STORED_STEPS } else { QUICK_STEPS.max(8 * puzzle.size().area() as u64) }
}

/// The outcome of a search that has tried everything. `has_met_limit` says that the limit kept it from some move.
pub(super) fn unsolvable(puzzle: &Puzzle, has_met_limit: bool) -> Outcome {
    Outcome::Unsolvable(
        puzzle.as_board().map_or(Reason::NoWay, |board| reason::explain(board, has_met_limit)),
    )
}

/// The route that leaves each place by the next of `ways`. On a board it is replayed through the rule of movement.
pub(super) fn route_by(puzzle: &Puzzle, ways: impl ExactSizeIterator<Item = u8>) -> Result<Route> {
    let (grid, start) = (puzzle.grid(), puzzle.start());
    if grid.shape() != Shape::Square {
        let mut stops = memory::reserved(ways.len())?;
        stops.extend(ways.scan(start, |at, way| {
            *at = grid.neighbour(*at, way.into())?;
            Some(*at)
        }));
        return Ok(Route::from_cells(start, stops));
    }
    if let Some(board) = puzzle.as_board().filter(|board| !board.stones().is_empty()) {
        let throws = ways.scan(board.initial_state_for_traces(), |state, way| {
            let throw = state.throws().nth(way.into())?;
            state.apply_trace(&board.trace_throw(state, throw)?);
            Some(throw)
        });
        return Route::replayed_throws(board, &throws.collect::<Vec<_>>());
    }
    let mut directions = memory::reserved(ways.len())?;
    directions.extend(ways.map(|way| Direction::ALL[usize::from(way)]));
    match puzzle {
        Puzzle::Board(board) => Route::replayed(board, directions),
        Puzzle::Maze(_) => Ok(Route::from_steps(start, directions)),
    }
}
