//! WebAssembly bindings, which the npm package in `web/package` wraps.
//!
//! They translate, and decide nothing: every rule is in the libraries. A puzzle crosses the boundary as its code, and
//! anything structured as JSON, whose shapes the package's types list. Only the package calls them, so nothing here is
//! promised to others.

mod error;
mod game;
mod generate;
mod json;
mod module;
mod moves;
mod options;
mod outline;
mod page;
mod phrase;
mod picture;
mod puzzle;
mod read;
mod solve;
mod watcher;
mod write;

/// The examples of the manual's Rust page, as tests. A published crate could not read a file outside itself.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/rust.md")]
struct RustPage;
