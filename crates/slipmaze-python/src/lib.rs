//! `_slipmaze.native`: the part of the Python package that is written in Rust. The package is in `python/`.
//!
//! Whatever has flags runs as the command does, so this crate knows none of them. It adds what the command line lacks:
//! puzzles as objects, arrays, scoring, edits and play.
#![cfg(feature = "bindings")]
#![expect(clippy::needless_pass_by_value, reason = "PyO3 hands arguments over by value")]

mod batch;
mod command;
mod edit;
mod errors;
mod game;
mod maze_dataset;
mod planes;
mod puzzle;
mod score;
mod work;

#[pyo3::pymodule]
mod native {
    use pyo3::prelude::*;
    use slipmaze::{Tile, generate::Seed};

    #[pymodule_export]
    use crate::{
        batch::Batch,
        command::{Results, flags, main, run},
        errors::{Error, GaveUpError},
        game::Game,
        puzzle::Puzzle,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// The name and the letter of each tile, in the order of their numbers.
    #[pyfunction]
    fn tiles() -> Vec<(&'static str, char)> {
        Tile::ALL.iter().map(|tile| (tile.name(), tile.letter())).collect()
    }

    /// The part of maze-dataset's tokens that holds the path, or all of any other text.
    #[pyfunction]
    fn path_in_tokens(text: &str) -> &str {
        crate::maze_dataset::path_in(text)
    }

    #[pyfunction]
    fn seed_from_text(text: &str) -> u64 {
        Seed::from_text(text).value()
    }
}
