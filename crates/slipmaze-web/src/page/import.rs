//! Files that people bring to the editor.

use serde_json::{Value, json};
use slipmaze::{
    Message, RuleSet,
    format::{self, DecodedText, Encoding, Format, Loaded, ReadOptions, Reader},
    generate::Sketch,
};
use wasm_bindgen::prelude::*;

use super::edit::Draft;
use crate::{
    error::{Fault, Result},
    phrase::phrase,
    read::read_options,
};

/// What to do with a picture that gives a traced route and no puzzle.
const TRACED_HELP: &str = "the view Solve draws the route over it";

/// An `Imported` level.
fn imported(level: &Draft, notes: impl Iterator<Item = Message>) -> Result<Value> {
    Ok(json!({ "level": level.to_json()?, "notes": notes.map(|note| phrase(&note)).collect::<Value>() }))
}

fn imported_puzzle(loaded: Loaded) -> Result<Value> {
    let notes = loaded.how_read().into_iter().chain(loaded.warnings);
    imported(&loaded.puzzle.into(), notes)
}

/// The text as a sketch, if it is one: a puzzle file with `?` among its tiles.
fn sketch_in(text: &str, options: &ReadOptions) -> Option<Sketch> {
    // On the command line the subcommand names the rules. Here only the file can.
    let named = text.lines().find_map(|line| line.trim().strip_prefix("rules:")?.trim().parse().ok());
    Sketch::parse(options.rules.or(named).unwrap_or(RuleSet::Ice), text).ok()
}

/// The levels of a file that has a sketch among them, and does not use `?` as its wall. The `Reader` takes no sketch.
fn with_sketches(file: &[u8], options: &ReadOptions, most: usize) -> Option<Result<Value>> {
    if options.wall.is_some() || !file.contains(&b'?') {
        return None;
    }
    let DecodedText { text, guessed_encoding, .. } = format::read_text(file, options.encoding).ok()?;
    let lines: Vec<_> = text.lines().collect();
    let parts = lines.split(|line| line.trim() == Format::Maze.separator().trim());
    let mut lines_above = 0;
    let mut levels = Vec::new();
    for part in parts.take(most) {
        let text = part.join("\n");
        if !text.trim().is_empty() {
            levels.push((sketch_in(&text, options), lines_above, text));
        }
        lines_above += part.len() + 1;
    }
    let read = |(sketch, lines_above, text): &(Option<Sketch>, usize, String)| {
        let Some(sketch) = sketch else { return finished_level(text, *lines_above, options) };
        let guess = guessed_encoding.map(Encoding::guess_note);
        imported(&sketch.into(), std::iter::once("a sketch to fill in".into()).chain(guess))
    };
    levels.iter().any(|(sketch, ..)| sketch.is_some()).then(|| levels.iter().map(read).collect())
}

/// One level of a file with sketches. Empty lines stand in for those above it, so that an error names the right line.
fn finished_level(text: &str, lines_above: usize, options: &ReadOptions) -> Result<Value> {
    let (text, mut options) = ("\n".repeat(lines_above) + text, options.clone());
    options.encoding = Some("utf-8".parse()?);
    let loaded = Reader::new(text.as_bytes(), options).next();
    imported_puzzle(loaded.ok_or_else(|| Fault::invalid("a level is empty", "take it out"))??)
}

/// Gives the first `most` levels of a file, each `Imported`.
#[wasm_bindgen(js_name = readLevels)]
pub fn read_levels(file: &[u8], options: &str, most: usize) -> Result<String> {
    let options = read_options(options)?;
    let levels = with_sketches(file, &options, most).unwrap_or_else(|| {
        let found = Reader::new(file, options).with_traced().take(most);
        found
            .map(|found| imported_puzzle(found?.into_puzzle().map_err(|it| it.with_help(TRACED_HELP))?))
            .collect()
    });
    Ok(levels?.to_string())
}
