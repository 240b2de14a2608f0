//! Puzzles and results as JSON, one object a line.

mod extras;
mod limit;
mod maze_lists;
mod outline;
mod pairs;
mod read;
mod stream;
mod values;
mod write;

pub(crate) use extras::has_unread_custom_keys;
pub(crate) use stream::{ObjectStream, starts_objects};
pub use write::write_outcome;
pub(crate) use write::{SolveObject, string, write, write_array_item};
