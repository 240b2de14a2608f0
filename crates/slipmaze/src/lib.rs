//! Generate, solve and analyse mazes and sliding puzzles.

pub mod analyze;
mod board;
mod budget;
mod difficulty;
mod ends;
mod error;
pub mod format;
pub mod game;
pub mod generate;
mod grid;
mod id;
mod maze;
mod memory;
mod names;
mod point;
mod puzzle;
mod random;
mod route;
pub mod solve;

pub use board::{Board, Edge, Finish, Landing, Move, RuleSet, Rules, State, Tile};
pub use budget::{Budget, Progress};
pub use difficulty::{Difficulty, Level};
pub use error::{Error, ErrorKind, Place, Result};
pub use grid::{Grid, Outline, Shape, Spot};
pub use maze::{Door, Maze, MazeBuilder};
pub use point::{Direction, MAX_CELLS, Point, Size};
pub use puzzle::Puzzle;
pub use route::{Points, Route};
