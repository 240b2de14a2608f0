//! What can be proved about a puzzle: its solutions, its traps and its difficulty.

pub(crate) mod board;
mod distances;
mod goal_distances;
pub(crate) mod maze;
mod pack;
mod report;
mod require;

pub use board::{Aim, BoardReport, IdleExtras, Suggestion, Suggestions};
pub use distances::Distances;
pub use goal_distances::GoalDistances;
pub use maze::{MazeReport, edges::hugs_edge};
pub use pack::PackCheck;
pub use report::{Report, difficulty};
pub use require::{Finding, Requirement};
