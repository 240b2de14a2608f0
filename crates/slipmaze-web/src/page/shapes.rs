//! Pictures of the outlines and icons to choose from, and a maze in the letters of the visitor's own font.

use serde_json::{Value, json};
use slipmaze::{Silhouette, Spot};
use slipmaze_draw::{book::IconPair, outlines};
use wasm_bindgen::prelude::*;

use crate::{
    error::Result,
    generate::{Files, generate_from},
    watcher::Watcher,
};

/// Gives a `Sample` for every built-in outline.
#[wasm_bindgen(js_name = outlineSamples)]
pub fn outline_samples() -> Result<String> {
    let sample = |name| Ok(json!({ "name": name, "picture": picture_of(&outlines::built_in(name)?) }));
    Ok(outlines::names().map(sample).collect::<Result<Value>>()?.to_string())
}

/// Gives a `Sample` for every built-in pair of icons.
#[wasm_bindgen(js_name = iconSamples)]
pub fn icon_samples() -> Result<String> {
    let samples = IconPair::__previews()
        .map(|pair| pair.map(|(names, picture)| json!({ "name": names.join(","), "picture": picture })));
    Ok(samples.collect::<slipmaze::Result<Value>>()?.to_string())
}

/// As `generate` for a maze with the option `text`, whose letters come from the file `font`.
#[wasm_bindgen(js_name = mazeInFont)]
pub fn maze_in_font(options: &str, font: &[u8], watcher: &Watcher) -> Result<String> {
    generate_from("maze", options, Files { mask: None, outline: None, font: Some(font) }, watcher)
}

/// An SVG, in a blue that shows on a light page and on a dark one.
fn picture_of(silhouette: &Silhouette) -> String {
    let ring = |corners: &Vec<Spot>| {
        let corners: Vec<_> = corners.iter().map(|Spot { x, y }| format!("{x:.3} {y:.3}")).collect();
        format!("M{}Z", corners.join(" "))
    };
    let path: String = silhouette.rings().iter().map(ring).collect();
    let Spot { x: width, y: height } = silhouette.extent();
    let shape = format!(r##"<path fill="#4f86ea" fill-rule="evenodd" d="{path}"/>"##);
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{shape}</svg>"#)
}
