//! Files that people bring to the editor.

use serde_json::{Value, json};
use slipmaze::{
    Message, RuleSet,
    format::{self, DecodedText, ReadOptions, Reader},
    generate::Sketch,
};
use wasm_bindgen::prelude::*;

use crate::{
    error::Result,
    json::cell,
    phrase::phrase,
    puzzle::code_of,
    read::{read_options, reading},
};

/// What to do with a picture that gives a traced route and no puzzle.
const TRACED_HELP: &str = "this page needs a puzzle, but the command `slipmaze solve FILE -o solved.png` draws the route over the picture";

/// The file as a sketch, if it is one: a puzzle file with `?` among its tiles, and not as its wall.
/// It comes with the line on how it was read.
fn sketch_in(file: &[u8], options: &ReadOptions) -> Option<(Sketch, Message)> {
    if options.wall.is_some() || !file.contains(&b'?') {
        return None;
    }
    let DecodedText { text, guessed_encoding, .. } = format::read_text(file, options.encoding).ok()?;
    // On the command line the subcommand names the rules. Here only the file can.
    let named = text.lines().find_map(|line| line.trim().strip_prefix("rules:")?.trim().parse().ok());
    let sketch = Sketch::parse(options.rules.or(named).unwrap_or(RuleSet::Ice), &text).ok()?;
    let note = Message::from("a sketch to fill in");
    Some((sketch, guessed_encoding.into_iter().fold(note, |note, guess| note + "; " + guess.guess_note())))
}

/// As [`crate::read::read`], and it also takes a sketch, whose `Reading` lists its `open` tiles.
#[wasm_bindgen(js_name = readLevels)]
pub fn read_levels(file: &[u8], options: &str, most: usize) -> Result<String> {
    let options = read_options(options)?;
    if let Some((sketch, note)) = sketch_in(file, &options) {
        let code = code_of(&sketch.board().clone().into())?;
        let open: Value = sketch.open_tiles().map(cell).collect();
        return Ok(json!([{ "code": code, "open": open, "note": phrase(&note), "warnings": [] }]).to_string());
    }
    let found = Reader::new(file, options).with_traced().take(most);
    let readings = found.map(|found| reading(&found?.into_puzzle().map_err(|it| it.with_help(TRACED_HELP))?));
    Ok(readings.collect::<Result<Value>>()?.to_string())
}
