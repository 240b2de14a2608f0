//! Reading any input.

use serde_json::{Value, json};
use slipmaze::format::{Loaded, ReadOptions, Reader};
use wasm_bindgen::prelude::*;

use crate::{
    error::Result,
    module::{IS_PLAY, needs_standard},
    options::{Options, limit, pair, parsed, point, points, range, text, whole},
    phrase::phrase,
    puzzle::code_of,
};

/// Gives a `Reading` of each of the first `most` puzzles of a file.
#[wasm_bindgen]
pub fn read(file: &[u8], options: &str, most: usize) -> Result<String> {
    if IS_PLAY {
        return Err(needs_standard());
    }
    let puzzles = Reader::new(file, read_options(options)?).take(most);
    Ok(puzzles.map(|loaded| reading(&loaded?)).collect::<Result<Value>>()?.to_string())
}

pub(crate) fn reading(loaded: &Loaded) -> Result<Value> {
    Ok(json!({
        "code": code_of(&loaded.puzzle)?,
        "note": loaded.how_read().as_ref().map(phrase),
        "warnings": loaded.warnings.iter().map(phrase).collect::<Value>(),
    }))
}

pub(crate) fn read_options(json: &str) -> Result<ReadOptions> {
    let (mut options, mut read) = (Options::new(json)?, ReadOptions::default());
    read.rules = options.take("rules", parsed)?;
    read.edge = options.take("edge", parsed)?;
    read.finish = options.take("finish", parsed)?;
    read.limit = options.take("limit", limit)?;
    read.start = options.take("start", point)?;
    read.goals = options.take("goal", points)?.unwrap_or_default();
    read.wall = options.take("wall", text_or_number)?;
    read.input_format = options.take("input-format", parsed)?;
    read.encoding = options.take("encoding", parsed)?;
    read.lines = options.take("lines", range)?;
    read.width = options.take("width", whole)?;
    read.index = options.take("index", whole)?;
    read.start_pixel = options.take("start-pixel", pair)?;
    read.goal_pixel = options.take("goal-pixel", pair)?;
    options.finish().map(|()| read)
}

fn text_or_number(value: &Value) -> Result<String> {
    if value.is_number() { Ok(value.to_string()) } else { text(value) }
}
