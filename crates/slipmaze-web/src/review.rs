//! What can be proved about a level, and what would improve it.

use serde::Serialize;
use slipmaze::{
    Budget,
    analyze::{BoardReport, MazeReport, Suggestions},
    solve::Outcome,
};
use wasm_bindgen::prelude::*;

use crate::{
    Result,
    puzzle::{Puzzle, parse, scene},
    to_json,
    watcher::Watcher,
};

/// Enough for all of the report on a 20×20 board without blocks, and short enough to run between two frames.
const GLANCE_STEPS: u64 = 150_000;

#[derive(Serialize)]
struct Review<'a, R> {
    report: &'a R,
    reason: Option<String>,
    picture: Option<String>,
}

fn present(
    puzzle: &slipmaze::Puzzle,
    report: &impl Serialize,
    outcome: &Outcome,
    dark: bool,
) -> Result<String> {
    let reason = if let Outcome::Unsolvable(reason) = outcome { Some(reason.to_string()) } else { None };
    let scene = outcome.route().map(|route| scene(puzzle, Some(route), dark)).transpose()?;
    to_json(&Review { report, reason, picture: scene.map(|scene| scene.to_svg()) })
}

fn review_within(puzzle: &slipmaze::Puzzle, dark: bool, budget: &mut Budget) -> Result<String> {
    match puzzle {
        slipmaze::Puzzle::Board(board) => {
            let report = BoardReport::new(board, budget)?;
            present(puzzle, &report, &report.outcome, dark)
        }
        slipmaze::Puzzle::Maze(maze) => {
            let report = MazeReport::new(maze)?;
            present(puzzle, &report, &report.outcome, dark)
        }
    }
}

#[wasm_bindgen]
impl Puzzle {
    /// Gives `Review`, with what a few milliseconds can prove.
    pub fn glance(&self, dark: bool) -> Result<String> {
        review_within(&self.0, dark, &mut Budget::steps(GLANCE_STEPS))
    }
}

/// Gives `Review`.
#[wasm_bindgen]
pub fn review(code: &str, dark: bool, watcher: &Watcher) -> Result<String> {
    review_within(&parse(code)?, dark, &mut watcher.budget())
}

/// Gives `Suggestions`.
#[wasm_bindgen]
pub fn suggest(code: &str, watcher: &Watcher) -> Result<String> {
    to_json(&Suggestions::new(Puzzle::new(code)?.board()?, &mut watcher.budget())?)
}
