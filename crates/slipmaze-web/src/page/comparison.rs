//! The textbook searches side by side. The page writes their labels itself, in its own language.

use serde_json::{Value, json};
use slipmaze::{
    format,
    solve::{Comparison, Mark, MethodRun, Outcome, Reason, UnknownReason},
};
use slipmaze_draw::ComparisonScene;
use wasm_bindgen::prelude::*;

use super::solution::page_styles;
use crate::{error::Result, phrase::phrase, watcher::Watcher};

/// Gives the `Comparison` of the puzzle with that code.
#[wasm_bindgen(js_name = compareSearches)]
pub fn compare_searches(code: &str, watcher: &Watcher) -> Result<String> {
    let puzzle = format::read_code(code)?;
    let comparison =
        Comparison::new(&puzzle, &Comparison::usual_methods(&puzzle), || watcher.budget_of(None))?;
    let [light, dark] = page_styles().map(|style| ComparisonScene::new(&puzzle, &comparison, &style));
    let (light, dark) = (light?, dark?);
    let drawings = light.panels_to_svg().zip(dark.panels_to_svg()).map(<[String; 2]>::from);
    let runs = comparison.runs().iter().zip(drawings).map(|(run, drawings)| {
        json!({
            "title": run.method.title(),
            "ending": ending(run),
            "moves": run.report.outcome.moves(),
            "visited": run.report.effort.visited,
            "frontier": run.method.frontier_name().zip(run.report.effort.largest_frontier),
            "drawings": drawings,
        })
    });
    let refused = comparison.refused().iter();
    let refused =
        refused.map(|(method, reason)| json!({ "title": method.title(), "reason": phrase(reason) }));
    let shows = |wanted| comparison.runs().iter().any(|run| run.marks.iter().any(|(_, mark)| mark == wanted));
    Ok(json!({
        "runs": runs.collect::<Value>(),
        "refused": refused.collect::<Value>(),
        "hasQueued": shows(Mark::Queued),
        "hasFilled": shows(Mark::Filled),
        "hasRepeatedPlaces": comparison.has_repeated_places(),
    })
    .to_string())
}

fn ending(MethodRun { report, .. }: &MethodRun) -> &'static str {
    match (&report.outcome, report.unknown_reason) {
        (Outcome::Solved { shortest: true, .. }, _) => "shortest",
        (Outcome::Solved { .. }, _) => "solved",
        (Outcome::Unsolvable(Reason::BeyondLimit(_)), _) => "beyond-limit",
        (Outcome::Unsolvable(_), _) => "no-way",
        (_, Some(UnknownReason::WalkRepeats)) => "walk-repeats",
        (_, Some(UnknownReason::WalkReachedLimit)) => "walk-reached-limit",
        _ => "gave-up",
    }
}
