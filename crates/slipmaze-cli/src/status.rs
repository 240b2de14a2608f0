//! Exit statuses.

use slipmaze::solve::Outcome;

/// How a command ended. With several puzzles, the greatest of their statuses is used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum ExitStatus {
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

impl From<&Outcome> for ExitStatus {
    fn from(outcome: &Outcome) -> Self {
        match outcome {
            Outcome::Solved { .. } => Self::Done,
            Outcome::Unsolvable(_) => Self::No,
            Outcome::Unknown { .. } => Self::GaveUp,
        }
    }
}

impl ExitStatus {
    /// The number that the program exits with.
    pub fn code(self) -> u8 {
        match self {
            Self::Done => 0,
            Self::No => 1,
            Self::Bad => 2,
            Self::GaveUp => 3,
        }
    }
}
