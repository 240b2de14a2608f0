//! What only the web page needs. The package's entry `slipmaze/internal` wraps it.

#[cfg(feature = "full")]
mod book;
mod edit;
#[cfg(feature = "full")]
mod import;
mod levels;
mod names;
mod pack;
mod review;
mod search;
mod stage;
#[cfg(feature = "full")]
mod tiled;
