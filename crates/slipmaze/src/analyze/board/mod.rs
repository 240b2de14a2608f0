//! Figures about a board.
//!
//! All of them are read off the [`StateGraph`](crate::solve::general::StateGraph) of the general search, which the
//! generator of sliding puzzles uses too. So what it promises and what the analysis reports cannot differ.

mod backwards;
pub(crate) mod difficulty;
mod idle;
mod json;
mod outline;
mod players;
mod report;
mod suggest;
#[cfg(test)]
mod tests;
mod tiles;
pub(crate) mod traps;

pub(super) use report::Figures;
pub use report::{BoardReport, IdleExtras};
pub use suggest::{Aim, Suggestion, Suggestions};
