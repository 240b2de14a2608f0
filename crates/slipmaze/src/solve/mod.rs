//! Finding a route.
//!
//! One general search is right on every board, because it knows only the rule of movement. Tuned searches take over
//! on the boards that they are known to fit, and are tested against it.

mod answer;
mod comparison;
mod conclusion;
pub(crate) mod general;
pub(crate) mod index;
pub(crate) mod maze;
mod method;
mod reason;
mod search;
mod slide;
mod store;
#[cfg(test)]
mod tests;
mod tuned;

pub use answer::{Answer, AnswerReport, Fault, LoadedAnswer, OtherReading, Unmet, Verdict};
pub use comparison::{Comparison, MethodRun};
use conclusion::Conclusion;
pub use method::Method;
pub use search::{Event, Mark, Marks, QueueEntry, Search, SearchReport, Step, UnknownReason};

pub use crate::outcome::{Effort, Outcome, Reason};
use crate::{
    Board, Budget, Puzzle, Result,
    board::{Class, Family},
};

/// Searches `puzzle` for a route. [`Search::report`] also tells how much work a textbook method took.
///
/// # Errors
/// If the method does not suit the puzzle, or memory runs out.
pub fn solve(puzzle: &Puzzle, method: Method, budget: &mut Budget) -> Result<Outcome> {
    match (method, puzzle) {
        (Method::Shortest, Puzzle::Board(board)) => shortest_on_board(board, budget),
        (Method::Shortest, Puzzle::Maze(maze)) => maze::shortest(maze),
        _ => Search::new(puzzle, method)?.finish(budget),
    }
}

/// A shortest route, a proof that there is none, or a lower bound.
pub(crate) fn shortest_on_board(board: &Board, budget: &mut Budget) -> Result<Outcome> {
    let conclusion = match board.class() {
        _ if board.is_won_at_start() => Conclusion::Won(Vec::new()),
        Class::Walk => tuned::on_floor(board, budget)?,
        Class::Ice => tuned::on_ice(board, budget)?,
        Class::Blocks => tuned::with_blocks(board, fearless_simd::Level::new(), budget)?,
        Class::General => {
            let tuned = match board.family() {
                Some(Family::Stones) => tuned::stones::shortest(board, budget)?,
                Some(Family::Gems) => tuned::gems::shortest(board, budget)?,
                None => None,
            };
            tuned.map_or_else(|| general::shortest(board, budget), Ok)?
        }
    };
    conclusion.into_outcome(board)
}

impl Puzzle {
    /// A shortest solution, within the default budget. [`solve`] takes a method and a budget.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn solve(&self) -> Result<Outcome> {
        solve(self, Method::Shortest, &mut Budget::default())
    }
}
