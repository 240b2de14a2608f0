//! What can be proved about a puzzle: its solutions, its traps and its difficulty.

pub(crate) mod board;
pub(crate) mod maze;
mod require;

pub use board::*;
pub use maze::*;
pub use require::{Finding, Requirement};
