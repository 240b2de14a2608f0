//! WebAssembly bindings for the slipmaze web page.
//!
//! They translate, and decide nothing: every rule is in the libraries. A puzzle crosses the boundary as its
//! code, and anything structured as JSON, whose shapes `web/src/engine/types.ts` lists. Only the page calls
//! them, so nothing here is promised to others.
//!
//! The classes are quick and serve the page's own thread. A function that takes a `Watcher` can be slow, and
//! runs in a worker.

#[cfg(feature = "full")]
mod book;
mod edit;
mod error;
mod export;
mod fields;
mod game;
mod generate;
#[cfg(feature = "full")]
mod import;
mod json;
mod limits;
mod puzzle;
mod review;
mod watcher;

use serde_json::{Value, json};
use slipmaze::{
    Level, RuleSet, Tile,
    format::{self, InputFormat},
    generate::{Algorithm, Placement, SlidingOptions},
};
use slipmaze_draw::Theme;
use wasm_bindgen::prelude::*;

/// The values that the options can take.
#[wasm_bindgen]
pub fn names() -> String {
    fn all<T: ToString>(values: &[T]) -> Vec<String> {
        values.iter().map(T::to_string).collect()
    }
    json!({
        "algorithms": all(Algorithm::ALL),
        "ends": all(Placement::ALL),
        "extras": SlidingOptions::extra_tiles().map(|(_, name)| name).collect::<Vec<_>>(),
        "inputs": all(InputFormat::ALL),
        "levels": all(Level::ALL),
        "rules": all(RuleSet::ALL),
        "themes": all(Theme::ALL),
    })
    .to_string()
}

/// Gives a `TileKind` for every tile that the page has.
#[wasm_bindgen(js_name = tileKinds)]
pub fn tile_kinds() -> String {
    let kind =
        |tile: Tile| json!({ "name": tile.name(), "letter": tile.letter(), "isGround": tile.is_ground() });
    limits::tiles().map(kind).collect::<Value>().to_string()
}

/// Whether `text` is meant as a puzzle code.
#[wasm_bindgen(js_name = isCode)]
pub fn is_code(text: &str) -> bool {
    format::is_code(text)
}

/// The examples of the manual's Rust page, as tests. A published crate could not read a file outside itself.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/rust.md")]
struct RustPage;
