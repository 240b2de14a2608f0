//! What can be proved about a puzzle: its solutions, its traps and its difficulty.

pub(crate) mod board;
pub(crate) mod maze;

pub use board::*;
pub use maze::*;
