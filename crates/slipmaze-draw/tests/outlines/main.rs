//! Built-in outlines and words, as the mazes that are made in them.
#![cfg(feature = "outlines")]

mod built_in;
#[cfg(feature = "pdf")]
mod lettering;
