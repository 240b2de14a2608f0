//! Files that people bring, and files that they take away.

use serde::{Deserialize, Serialize};
use serde_json::json;
use slipmaze::{
    Puzzle, RuleSet,
    format::{Format, ReadOptions, Reader, Record},
    generate::{Seed, Sketch},
    solve::{self, Method, Outcome},
};
use slipmaze_draw::{Scene, Style};
use wasm_bindgen::prelude::*;

use crate::{
    Fault, Result, cell, from_json, optional,
    order::Draft,
    puzzle::{code_of, parse},
    to_json,
    watcher::Watcher,
};

/// The most puzzles that are taken from one file.
const MOST_PUZZLES: usize = 500;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct Overrides {
    rules: String,
    input_format: String,
    wall: String,
    start: String,
    goal: String,
}

impl Overrides {
    fn options(self) -> Result<ReadOptions> {
        let mut options = ReadOptions::default();
        options.rules = optional(&self.rules)?;
        options.input_format = optional(&self.input_format)?;
        options.wall = Some(self.wall).filter(|wall| !wall.is_empty());
        options.start = optional(&self.start)?;
        options.goals.extend(optional::<slipmaze::Point>(&self.goal)?);
        Ok(options)
    }
}

#[derive(Serialize)]
struct Imported {
    #[serde(flatten)]
    draft: Draft,
    title: Option<String>,
    note: Option<String>,
}

impl Imported {
    fn new(puzzle: &Puzzle, note: Option<String>) -> Result<Self> {
        let draft = Draft { code: code_of(puzzle)?, open: Vec::new() };
        Ok(Self { draft, title: puzzle.title().map(str::to_owned), note })
    }
}

/// The file as a sketch, if it is one: a puzzle file with `?` among its tiles, and not as its wall.
fn sketch_in(file: &[u8], options: &ReadOptions) -> Option<Sketch> {
    let text = str::from_utf8(file).ok().filter(|text| text.contains('?') && options.wall.is_none())?;
    // On the command line the subcommand names the rules. Here only the file can.
    let named = text.lines().find_map(|line| line.trim().strip_prefix("rules:")?.trim().parse().ok());
    Sketch::parse(options.rules.or(named).unwrap_or(RuleSet::Ice), text).ok()
}

/// Takes a file and `Overrides`, and gives `Import`.
#[wasm_bindgen]
pub fn read(file: &[u8], overrides: &str) -> Result<String> {
    let options = from_json::<Overrides>(overrides)?.options()?;
    if let Some(sketch) = sketch_in(file, &options) {
        let mut imported = Imported::new(&sketch.board().clone().into(), Some("a sketch to fill in".into()))?;
        imported.draft.open.extend(sketch.open_tiles().map(cell));
        return to_json(&json!({ "puzzles": [imported], "more": false }));
    }
    let mut reader = Reader::new(file, options);
    let mut puzzles = Vec::new();
    for loaded in reader.by_ref().take(MOST_PUZZLES) {
        let loaded = loaded?;
        puzzles.push(Imported::new(&loaded.puzzle, loaded.note)?);
    }

    to_json(&json!({ "puzzles": puzzles, "more": reader.next().is_some() }))
}

#[derive(Deserialize)]
struct FileRequest {
    code: String,
    format: String,
    theme: String,
    solved: bool,
    seed: Option<u64>,
}

/// Takes `FileRequest`, and gives the bytes that the command line would write.
#[wasm_bindgen]
pub fn write(request: &str, watcher: &Watcher) -> Result<Vec<u8>> {
    let request: FileRequest = from_json(request)?;
    let puzzle = parse(&request.code)?;
    let outcome = request.solved.then(|| solution(&puzzle, watcher)).transpose()?;
    let mut record = Record::from(&puzzle);
    record.outcome = outcome.as_ref();
    record.seed = request.seed.map(|seed| Seed::new(seed, 0)).transpose()?;
    let scene = || Scene::new(&puzzle, record.route(), &Style::new(request.theme.parse()?));
    let mut bytes = Vec::new();
    match request.format.as_str() {
        "svg" => scene()?.write_svg(&mut bytes)?,
        #[cfg(feature = "full")]
        "png" => scene()?.write_png(&mut bytes)?,
        text => text.parse::<Format>()?.write(&mut bytes, record)?,
    }
    Ok(bytes)
}

/// A file that was asked for with its solution must not quietly lack it.
fn solution(puzzle: &Puzzle, watcher: &Watcher) -> Result<Outcome> {
    let why = match solve::solve(puzzle, Method::Shortest, &mut watcher.budget())? {
        solved @ Outcome::Solved { .. } => return Ok(solved),
        Outcome::Unsolvable(reason) => format!("there is no solution: {reason}"),
        Outcome::Unknown { .. } => "the search gave up before it found a solution".to_owned(),
    };
    Err(Fault(format!("{why}; download it without one")))
}
