//! Puzzle codes and the game, on seeded random puzzles of every kind.

mod codes;
mod course;
mod game;
mod puzzles;
