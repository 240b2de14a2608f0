//! Pictures as their viewers see them: decoded, and compared with the puzzle.
#![cfg(feature = "raster")]

mod animations;
mod boards;
#[cfg(feature = "comparisons")]
mod comparisons;
mod mazes;
mod mixes;
mod outlines;
mod reading_back;
mod support;
mod svg;
mod ways;
