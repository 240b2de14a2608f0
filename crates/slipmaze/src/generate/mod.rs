//! Making puzzles.
//!
//! Puzzle number `index` depends only on the options, the seed and `index`: not on the platform, the thread
//! count or the clock.

mod maze;
mod repeats;
mod sliding;

pub(crate) use maze::missing_dead_ends;
pub use maze::{Algorithm, Carving, Mask, MazeOptions, OutlineFit, Pick, Placement, maze};
pub use repeats::{IndexRole, Offer, RepeatFilter};
pub use sliding::{ContestOptions, Extra, Sketch, SlidingOptions, TeachingCourse};

pub use crate::seed::Seed;
