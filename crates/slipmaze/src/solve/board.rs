//! The shortest route on a board.

use std::collections::{HashSet, VecDeque};

use super::{Outcome, Reason};
use crate::{Board, Budget, Direction, Landing, Result, Route};

/// A shortest route, a proof that there is none, or a lower bound.
pub(crate) fn shortest(board: &Board, budget: &mut Budget) -> Result<Outcome> {
    budget.default_to(1_000_000);
    let solved =
        |directions| Ok(Outcome::Solved { route: Route::replayed(board, directions)?, shortest: true });
    if board.is_goal(board.start()) {
        return solved(Vec::new());
    }
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([(board.initial_state(), Vec::new())]);
    while let Some((state, directions)) = queue.pop_front() {
        if let Some(limit) = board.rules().limit.filter(|&limit| directions.len() >= limit as usize) {
            return Ok(Outcome::Unsolvable(Reason::BeyondLimit(limit)));
        }
        if !budget.spend(1) {
            return Ok(Outcome::Unknown { lower_bound: directions.len() + 1 });
        }
        for made in Direction::ALL.into_iter().filter_map(|direction| board.try_move(&state, direction)) {
            let longer = [directions.as_slice(), &[made.direction]].concat();
            let mut next = state.clone();
            next.apply(&made);
            match made.landing {
                Landing::Goal => return solved(longer),
                Landing::Rest if seen.insert(next.clone()) => queue.push_back((next, longer)),
                _ => {}
            }
        }
    }
    Ok(Outcome::Unsolvable(Reason::NoWay))
}
