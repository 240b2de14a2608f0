//! A report and its picture, from one search.

use serde::Serialize;
use slipmaze::{analyze::Report, solve::Outcome};
use slipmaze_draw::Scene;
use wasm_bindgen::prelude::*;

use crate::{
    error::Result,
    json::to_json,
    module::{IS_PLAY, needs_standard},
    options::Options,
    picture::take_style,
    puzzle::Puzzle,
    watcher::Watcher,
};

#[derive(Serialize)]
struct Review {
    report: Report,
    reason: Option<String>,
    picture: Option<String>,
}

#[wasm_bindgen]
impl Puzzle {
    /// Takes the options of a picture and a budget, and gives `Review`.
    pub fn review(&self, options: &str, watcher: &Watcher) -> Result<String> {
        if IS_PLAY {
            return Err(needs_standard());
        }
        let mut options = Options::new(options)?;
        let style = take_style(&mut options)?;
        let report = Report::new(&self.0, &mut watcher.budget(options)?)?;
        let outcome = report.outcome();
        let reason = if let Outcome::Unsolvable(reason) = outcome { Some(reason.to_string()) } else { None };
        let scene = outcome.route().map(|route| Scene::new(&self.0, Some(route), &style)).transpose()?;
        let picture = scene.map(|scene| scene.to_svg());
        to_json(&Review { report, reason, picture })
    }
}
