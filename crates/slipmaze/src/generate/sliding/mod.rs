//! Sliding puzzles made to order.
//!
//! The [`options`] become a [`target`]: what the puzzle must have, and what it should have if it can. Simulated
//! annealing ([`anneal`]) then [`edit`]s a [`candidate`] one [`item`] at a time, until [`evaluate`] finds that it has all
//! that is required, and goes on to improve its [`style`]. What a seed gives depends on these alone; the exact solver
//! only checks the result.

mod anneal;
mod candidate;
mod contest;
mod edit;
mod evaluate;
mod extras;
mod goal;
mod item;
mod lengths;
mod lesson;
mod options;
mod ramp;
mod refuse;
mod room;
mod size;
mod sketch;
mod style;
mod target;
mod teach;
mod walkthrough;

pub use contest::ContestOptions;
pub use extras::Extra;
pub use options::SlidingOptions;
pub use sketch::Sketch;
pub use teach::TeachingCourse;
