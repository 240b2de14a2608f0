//! Playing a puzzle: moves, undo and redo, hints, and a series of levels that get harder.
//!
//! A front end turns keys or gestures into calls on a [`Game`], and draws what that says.

mod corridor;
mod course;
mod hint;
mod history;
mod illegal;
mod lessons;
mod mazes;
mod state;

pub use course::{Course, Kind};
pub use hint::Hint;
pub use illegal::IllegalMove;
pub use state::{Game, Loss, Status, Turn};
