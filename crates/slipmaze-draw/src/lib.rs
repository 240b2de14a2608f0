//! Pictures of [`slipmaze`] puzzles.
//!
//! A [`Scene`] is a puzzle, perhaps with a route, in a [`Style`]. It writes itself as SVG, and with the
//! feature `raster` as PNG. That feature also brings `Animation`, which writes GIF.
//!
//! ```
//! use slipmaze::Puzzle;
//! use slipmaze_draw::{Scene, Style, Theme};
//!
//! let puzzle: Puzzle = "rules: curling\n\nS..#G".parse()?;
//! let outcome = puzzle.solve()?;
//! let svg = Scene::new(&puzzle, outcome.route(), &Style::new(Theme::Dark))?.to_svg();
//! assert!(svg.contains(r#"<g id="solution">"#));
//! # Ok::<(), slipmaze::Error>(())
//! ```

#[cfg(feature = "pdf")]
pub mod book;
mod colour;
#[cfg(feature = "comparisons")]
mod comparison;
mod figure;
mod layer;
mod layout;
mod length;
mod outline;
#[cfg(feature = "outlines")]
pub mod outlines;
mod own_code;
mod paint;
mod path;
#[cfg(feature = "pdf")]
mod pdf;
#[cfg(feature = "raster")]
mod raster;
mod scene;
mod sheet;
mod sign_colours;
mod style;
mod svg;
#[cfg(feature = "tiled")]
mod tiled;
mod timeline;
mod track;
mod xy;

pub use colour::Colour;
#[cfg(feature = "comparisons")]
pub use comparison::ComparisonScene;
pub use length::Length;
#[cfg(feature = "raster")]
pub use raster::{Animation, write_overlay, write_traced};
pub use scene::Scene;
use slipmaze::{__named as named, Message};
pub use slipmaze::{Error, ErrorKind, Result};
pub use style::{Style, Theme};
#[cfg(feature = "tiled")]
pub use tiled::{TiledFormat, Tileset};

/// The error for a request that is wrong, with its cure.
fn invalid(message: impl Into<Message>, help: impl Into<Message>) -> Error {
    Error::new(ErrorKind::Invalid, message).with_help(help)
}

/// `len` copies of `value`, taken so that too little memory is an error and not an abort.
#[cfg(feature = "raster")]
fn filled<T: Clone>(value: T, len: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(len)?;
    items.resize(len, value);
    Ok(items)
}

/// The example of the README, as a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
