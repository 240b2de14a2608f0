//! Figures about a board.
//!
//! All of them are read off one [`graph::Graph`] of resting states, which the generator of sliding puzzles
//! uses too: what it promises and what the analysis reports cannot drift apart.

mod damage;
pub(crate) mod effort;
pub(crate) mod field;
pub(crate) mod graph;
mod report;
mod tiles;
pub(crate) mod traps;

pub use report::BoardReport;
