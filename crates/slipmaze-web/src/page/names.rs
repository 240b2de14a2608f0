//! The names that the engine knows.

use serde_json::{Value, json};
use slipmaze::{
    Level, RuleSet, Tile,
    format::{self, InputFormat},
    generate::{Algorithm, Extra, Placement, SlidingOptions},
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
        "with": all(&Extra::all().collect::<Vec<_>>()),
    })
    .to_string()
}

/// Gives a `TileKind` for every tile.
#[wasm_bindgen(js_name = tileKinds)]
pub fn tile_kinds() -> String {
    let kind = |&tile: &Tile| {
        json!({
            "name": tile.name(),
            "letter": tile.letter(),
            "isGround": tile.is_ground(),
            "mechanic": tile.mechanic().map(slipmaze::Mechanic::name),
        })
    };
    Tile::ALL.iter().map(kind).collect::<Value>().to_string()
}

/// Whether `text` is meant as a puzzle code.
#[wasm_bindgen(js_name = isCode)]
pub fn is_code(text: &str) -> bool {
    format::is_code(text)
}
