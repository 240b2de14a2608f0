//! Exit statuses.

use std::process::ExitCode;

use slipmaze::solve::Outcome;

/// How a command ended. With several puzzles, the greatest stands for all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// Done.
    #[default]
    Done,
    /// There is no solution, or what was checked is wrong.
    No,
    /// The budget ran out.
    GaveUp,
    /// Bad usage, bad input or an I/O error.
    Bad,
}

impl From<&Outcome> for Status {
    fn from(outcome: &Outcome) -> Self {
        match outcome {
            Outcome::Solved { .. } => Self::Done,
            Outcome::Unsolvable(_) => Self::No,
            Outcome::Unknown { .. } => Self::GaveUp,
        }
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(match status {
            Status::Done => 0,
            Status::No => 1,
            Status::Bad => 2,
            Status::GaveUp => 3,
        })
    }
}
