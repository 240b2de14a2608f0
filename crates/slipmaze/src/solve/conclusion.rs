//! How a search for a shortest route on a board ends.

use super::reason;
use crate::{Board, Direction, Result, Route, Throw, board::Class, outcome::Outcome};

/// The default budget of a search that stores a state at each step. It keeps to a minute and 1 GiB.
pub(super) const STORED_STEPS: u64 = 16_000_000;

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Conclusion {
    /// No win is shorter than this one.
    Won(Vec<Direction>),
    /// The same, for a board that may have several stones.
    WonByThrows(Vec<Throw>),
    /// The same, from a search that knows where each move ends. Only a debug build replays it.
    WonByRoute(Route),
    /// There is no win at all.
    NoWay,
    /// There is no win within the limit.
    NoneWithinLimit,
    /// The budget ran out, and a win takes at least that many moves.
    AtLeast(usize),
}

impl Conclusion {
    /// The same as an [`Outcome`]. A list of directions that slide is replayed through the rule of movement.
    pub fn into_outcome(self, board: &Board) -> Result<Outcome> {
        let solved = |route| Outcome::Solved { route, shortest: true };
        Ok(match self {
            Self::Won(steps) if board.class() == Class::Walk => {
                solved(Route::from_steps(board.start(), steps))
            }
            Self::Won(directions) => solved(Route::replayed(board, directions)?),
            Self::WonByThrows(throws) => solved(Route::replayed_throws(board, &throws)?),
            Self::WonByRoute(route) => {
                debug_assert_eq!(
                    route,
                    Route::replayed(board, route.directions().unwrap_or_default().to_vec())?
                );
                solved(route)
            }
            Self::NoWay => Outcome::Unsolvable(reason::explain(board, false)),
            Self::NoneWithinLimit => Outcome::Unsolvable(reason::explain(board, true)),
            Self::AtLeast(lower_bound) => Outcome::Unknown { lower_bound },
        })
    }
}
