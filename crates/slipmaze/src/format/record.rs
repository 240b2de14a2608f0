//! What the writers are given.

use crate::{
    Difficulty, Puzzle, Route,
    outcome::{Effort, Outcome},
    seed::Seed,
};

/// A puzzle to write, with what else is known about it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Record<'a> {
    /// The puzzle.
    pub puzzle: &'a Puzzle,
    /// The result of solving this puzzle, for formats that can show one.
    pub outcome: Option<&'a Outcome>,
    /// The work that the outcome took, if the method counts it.
    pub effort: Option<Effort>,
    /// How hard it is, for [`Format::JsonArray`](super::Format::JsonArray).
    pub difficulty: Option<Difficulty>,
    /// The seed that it was generated from.
    pub seed: Option<Seed>,
    /// Tells it from the other puzzles of its file. Source code needs that, to give each array a name of its own.
    pub number: u64,
}

impl<'a> Record<'a> {
    /// The route of the outcome, if there is one.
    pub fn route(&self) -> Option<&'a Route> {
        self.outcome?.route()
    }
}

impl<'a> From<&'a Puzzle> for Record<'a> {
    fn from(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, outcome: None, effort: None, difficulty: None, seed: None, number: 0 }
    }
}
