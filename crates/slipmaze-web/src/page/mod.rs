//! What only the web page needs. The package's entry `slipmaze/internal` wraps it.

#[cfg(feature = "full")]
mod book;
#[cfg(feature = "full")]
mod comparison;
mod edit;
#[cfg(feature = "full")]
mod import;
mod levels;
mod names;
mod pack;
#[cfg(feature = "full")]
mod preview;
mod review;
mod search;
#[cfg(feature = "full")]
mod shapes;
#[cfg(feature = "full")]
mod solution;
mod stage;
#[cfg(feature = "full")]
mod tiled;
