//! Puzzle codes, editing and the game, on seeded random puzzles of every kind.

mod codes;
mod course;
mod dungeons;
mod editing;
mod game;
#[path = "../support/mixes.rs"]
mod mixes;
mod puzzles;
mod reports;
