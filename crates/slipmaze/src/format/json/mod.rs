//! Puzzles and results as JSON, one object a line.

mod read;
mod write;

pub(crate) use read::parse;
pub use write::write_outcome;
pub(crate) use write::{string, write};
