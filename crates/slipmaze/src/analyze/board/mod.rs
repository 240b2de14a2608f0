//! Figures about a board.
//!
//! All of them are read off one [`graph::Graph`] of resting states, which the generator of sliding puzzles
//! uses too: what it promises and what the analysis reports cannot drift apart.

mod damage;
pub(crate) mod effort;
pub(crate) mod field;
pub(crate) mod graph;
mod json;
mod report;
mod suggest;
mod tiles;
pub(crate) mod traps;

pub use report::BoardReport;
pub use suggest::{Aim, Suggestion, Suggestions};
