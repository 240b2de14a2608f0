//! Files that people take away.

use serde::Deserialize;
use slipmaze::{
    Puzzle,
    format::{Format, Record},
    generate::Seed,
    solve::{self, Method, Outcome},
};
use slipmaze_draw::{Scene, Style};
use wasm_bindgen::prelude::*;

use crate::{
    error::{PageError, Result},
    json::from_json,
    puzzle::parse,
    watcher::Watcher,
};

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
        text => bytes = text.parse::<Format>()?.render(record)?.into_bytes(),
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
    Err(PageError(format!("{why}; download it without one")))
}
