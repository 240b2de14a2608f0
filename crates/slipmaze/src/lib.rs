//! Generate, solve and analyse mazes and sliding puzzles: exactly, reproducibly and fast.
//!
//! ```
//! use slipmaze::{Puzzle, format::Format, generate};
//!
//! let maze = generate::maze(20, 10, 7)?; // width, height, seed
//! let route = maze.solve()?.into_route().expect("a generated maze has a way through");
//! println!("{}{} moves", Format::Blocks.render(&maze)?, route.moves());
//!
//! let rink: Puzzle = "rules: curling\n\nS..#G".parse()?;
//! assert_eq!(rink.solve()?.moves(), Some(2));
//! # Ok::<(), slipmaze::Error>(())
//! ```
//!
//! A [`Puzzle`] is a [`Board`] of tiles, on which a stone walks or slides by [`Board::try_move`], or a [`Maze`] of
//! cells on a [`Grid`].
//!
//! | Module | Job |
//! |---|---|
//! | [`generate`] | Mazes of every shape, and sliding puzzles to order |
//! | [`solve`] | Shortest routes, stepped searches, and checking an answer |
//! | [`analyze`] | Counts of solutions, traps, distances and difficulty |
//! | [`format`](mod@format) | Reading and writing |
//! | [`diagnose`] | Finding the mistake in a program for the Curling 2.0 contest problem |
//! | [`game`] | Moves, undo and hints for a front end |
//!
//! Work that can grow faster than the puzzle takes a [`Budget`]. The crate uses no clock, threads or global state, and
//! a seed gives the same puzzle on every platform. The crate `slipmaze-draw` makes pictures and books.
//!
//! # Features
//!
//! - `encodings` guesses GBK and other legacy encodings. Without it, they must be named.
//! - `pictures` reads mazes, masks and silhouettes from PNG, JPEG, GIF, BMP and WebP.
//! - `documents` is `pictures`, and also reads SVG and PDF.
//! - `tiled` reads maps of the Tiled editor.

pub mod analyze;
mod board;
mod budget;
mod canonical;
mod custom_keys;
pub mod diagnose;
mod difficulty;
mod ends;
mod error;
pub mod format;
pub mod game;
pub mod generate;
mod grid;
mod id;
mod import;
mod maze;
mod memory;
mod message;
mod names;
mod outcome;
mod point;
mod puzzle;
mod random;
mod range;
mod reader;
mod route;
mod seed;
mod silhouette;
pub mod solve;

pub use board::{
    Board, Edge, Fence, Finish, Jump, Landing, Mechanic, Move, Push, RuleSet, Rules, State, Throw, Tile,
    Trace,
};
pub use budget::{Budget, Progress};
pub use canonical::{CanonicalId, RepeatKey};
pub use difficulty::{Difficulty, Level};
pub use error::{Error, ErrorKind, Place, Result};
pub use grid::{Grid, Outline, Shape, Spot};
pub use maze::{Door, Maze, MazeBuilder};
pub use message::Message;
#[doc(hidden)]
pub use names::unknown_name as __unknown_name;
pub use point::{Direction, MAX_CELLS, Point, Size};
pub use puzzle::Puzzle;
pub use range::parse_range;
pub use route::{Points, Route};
#[doc(hidden)]
pub use silhouette::FloorPlan as __FloorPlan;
pub use silhouette::Silhouette;

/// The example of the README, as a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
