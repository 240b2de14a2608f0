//! Solving, checking and analysing. Each gives the JSON that the command prints.

use serde::Serialize;
use slipmaze::{
    analyze::{Report, Suggestions},
    solve::{self, Answer, Method, Search},
};
use wasm_bindgen::prelude::*;

use crate::{
    error::Result,
    json::to_json,
    module::{IS_PLAY, needs_standard},
    options::{Options, parsed, whole},
    puzzle::Puzzle,
    watcher::Watcher,
};

#[derive(Serialize)]
struct Analysis {
    #[serde(flatten)]
    report: Report,
    #[serde(flatten)]
    suggestions: Option<Suggestions>,
}

#[wasm_bindgen]
impl Puzzle {
    pub fn solve(&self, options: &str, watcher: &Watcher) -> Result<String> {
        let mut options = Options::new(options)?;
        let method = options.take("method", parsed)?.unwrap_or_default();
        let budget = &mut watcher.budget(options)?;
        match method {
            Method::Shortest if IS_PLAY => Err(needs_standard()),
            Method::Shortest => to_json(&solve::solve(&self.0, method, budget)?),
            _ => to_json(&Search::new(&self.0, method)?.report(budget)?),
        }
    }

    pub fn check(&self, answer: &str, options: &str, watcher: &Watcher) -> Result<String> {
        if IS_PLAY {
            return Err(needs_standard());
        }
        let budget = &mut watcher.budget(Options::new(options)?)?;
        let loaded = Answer::read(answer, &self.0)?;
        watcher.warn(loaded.warnings);
        to_json(&loaded.answer.report(&self.0, budget)?)
    }

    pub fn analyze(&self, options: &str, watcher: &Watcher) -> Result<String> {
        if IS_PLAY {
            return Err(needs_standard());
        }
        let mut options = Options::new(options)?;
        let board = match self.0.as_board() {
            Some(board) => options.switch("suggest")?.then_some(board),
            None => None,
        };
        let steps = options.take("budget", whole)?;
        options.finish()?;
        let report = Report::new(&self.0, &mut watcher.budget_of(steps))?;
        let suggest = |board| Suggestions::new(board, &mut watcher.budget_of(steps));
        to_json(&Analysis { report, suggestions: board.map(suggest).transpose()? })
    }
}
