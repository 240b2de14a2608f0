//! The generator and the analysis of sliding puzzles, against a plain solver built on `Board::try_move`.

mod analysis;
mod contest;
mod distances;
mod generation;
mod goal_distances;
mod golden;
mod mechanics;
#[path = "../support/mixes.rs"]
mod mixes;
mod packs;
mod pieces;
mod plain;
mod refusals;
mod sketches;
