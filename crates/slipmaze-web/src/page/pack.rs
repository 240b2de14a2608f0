//! The editor's pack: its levels side by side, and all of them as one file.

use std::{cell::RefCell, collections::HashMap};

use serde_json::{Value, json};
use slipmaze::{
    Budget,
    analyze::{Finding, PackCheck, Report, Requirement},
    format::{self, Format},
    solve::Outcome,
};
use wasm_bindgen::prelude::*;

use super::edit::Draft;
use crate::{
    error::Result,
    module::{IS_PLAY, needs_standard},
};

/// The budget of each level: about a second.
const STEPS: u64 = 20_000_000;

thread_local! {
    /// The reports on the last pack, by code. After an edit, all but one are still good.
    static REPORTS: RefCell<HashMap<String, Report>> = RefCell::default();
}

/// Takes the codes of the levels, and gives a `Standing` for each.
#[wasm_bindgen]
pub fn survey(codes: Vec<String>) -> Result<String> {
    if IS_PLAY {
        return Err(needs_standard());
    }
    let (mut known, mut reports) = (REPORTS.take(), HashMap::new());
    let (mut ramp, mut firsts) = (PackCheck::new(vec![Requirement::Ramp]), HashMap::new());
    let mut standings = Vec::new();
    for (index, code) in codes.into_iter().enumerate() {
        let puzzle = format::read_code(&code)?;
        let report = known.remove(&code).or_else(|| reports.remove(&code));
        let report = report.map_or_else(|| Report::new(&puzzle, &mut Budget::steps(STEPS)), Ok)?;
        let (difficulty, first) = (report.difficulty(), *firsts.entry(puzzle.repeat_key()).or_insert(index));
        let findings = ramp.check("", &puzzle, &report, false)?;
        standings.push(json!({
            "isUnsolvable": matches!(report.outcome(), Outcome::Unsolvable(_)),
            "score": difficulty.map(|it| it.score),
            "level": difficulty.map(|it| it.level.name()),
            "repeats": (first != index).then_some(first),
            "falls": difficulty.is_some() && matches!(findings[..], [Finding::Failed(_)]),
        }));
        reports.insert(code, report);
    }
    REPORTS.set(reports);
    Ok(Value::Array(standings).to_string())
}

/// Takes each `EditorLevel`, and gives one puzzle file.
#[wasm_bindgen(js_name = packText)]
#[expect(clippy::needless_pass_by_value, reason = "wasm-bindgen cannot lend a list of strings")]
pub fn pack_text(levels: Vec<String>) -> Result<String> {
    if IS_PLAY {
        return Err(needs_standard());
    }
    let texts: Result<Vec<_>> = levels.iter().map(|level| Draft::new(level)?.into_text()).collect();
    Ok(texts?.join(Format::Maze.separator()))
}
