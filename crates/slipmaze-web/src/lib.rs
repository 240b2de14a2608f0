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
mod export;
mod game;
#[cfg(feature = "full")]
mod import;
mod order;
mod puzzle;
mod review;
mod watcher;

use serde::{Serialize, de::DeserializeOwned};
use serde_json::json;
use slipmaze::{
    ErrorKind, Level, Point, RuleSet,
    format::{self, InputFormat},
    generate::{Algorithm, Placement},
};
use slipmaze_draw::Theme;
use wasm_bindgen::prelude::*;

/// An error, which JavaScript catches as an `Error` with its message.
#[derive(Debug)]
pub struct Fault(String);

type Result<T> = std::result::Result<T, Fault>;

impl From<slipmaze::Error> for Fault {
    fn from(error: slipmaze::Error) -> Self {
        Self(match error.kind() {
            // The library's cure is a larger `--budget`, which the page does not have.
            ErrorKind::GaveUp => format!("{}; ask for less, or try another size or seed", error.message()),
            _ => error.to_string(),
        })
    }
}

impl From<serde_json::Error> for Fault {
    fn from(error: serde_json::Error) -> Self {
        Self(format!("the page and its engine misunderstand each other: {error}"))
    }
}

impl From<Fault> for JsValue {
    fn from(Fault(message): Fault) -> Self {
        JsError::new(&message).into()
    }
}

fn from_json<T: DeserializeOwned>(text: &str) -> Result<T> {
    Ok(serde_json::from_str(text)?)
}

fn to_json(value: &impl Serialize) -> Result<String> {
    Ok(serde_json::to_string(value)?)
}

/// A [`Point`] as JSON has it.
type Cell = [usize; 2];

fn cell(point: Point) -> Cell {
    [point.row, point.col]
}

/// The value of a field that may be left empty.
fn optional<T: std::str::FromStr<Err = slipmaze::Error>>(text: &str) -> Result<Option<T>> {
    Ok(Some(text.trim()).filter(|text| !text.is_empty()).map(str::parse).transpose()?)
}

/// The values that the options can take.
#[wasm_bindgen]
pub fn names() -> String {
    fn all<T: ToString>(values: &[T]) -> Vec<String> {
        values.iter().map(T::to_string).collect()
    }
    json!({
        "algorithms": all(Algorithm::ALL),
        "ends": all(Placement::ALL),
        "inputs": all(InputFormat::ALL),
        "levels": all(Level::ALL),
        "rules": all(RuleSet::ALL),
        "themes": all(Theme::ALL),
    })
    .to_string()
}

/// Whether `text` is meant as a puzzle code.
#[wasm_bindgen(js_name = isCode)]
pub fn is_code(text: &str) -> bool {
    format::is_code(text)
}
