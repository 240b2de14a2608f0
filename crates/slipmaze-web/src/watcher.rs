//! Progress and warnings, on their way to JavaScript.

use std::ops::ControlFlow;

use slipmaze::{Budget, Message};
use wasm_bindgen::prelude::*;

use crate::{
    error::Result,
    options::{Options, whole},
    phrase::phrase,
};

#[wasm_bindgen(typescript_custom_section)]
const WATCHER: &str =
    "export interface Watcher { report(share: number): boolean; warn(phrase: string): void; }";

#[wasm_bindgen]
extern "C" {
    /// Takes reports on one piece of work. Its methods never throw.
    #[wasm_bindgen(typescript_type = "Watcher")]
    pub type Watcher;

    /// `share` runs from 0 to 1. It answers whether the work is to go on.
    #[wasm_bindgen(method)]
    fn report(this: &Watcher, share: f64) -> bool;

    #[wasm_bindgen(method, js_name = warn)]
    fn warn_with_json(this: &Watcher, phrase: &str);
}

impl Watcher {
    pub(crate) fn progress(&self, share: f64) -> ControlFlow<()> {
        if self.report(share.min(1.0)) { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }

    pub(crate) fn warn(&self, warnings: impl IntoIterator<Item = impl Into<Message>>) {
        for warning in warnings {
            self.warn_with_json(&phrase(&warning.into()).to_string());
        }
    }

    /// That many steps, or the command's default, so that the results are the same.
    pub(crate) fn budget_of(&self, steps: Option<u64>) -> Budget<'_> {
        let budget = steps.map_or_else(Budget::default, Budget::steps);
        budget.watched_by(|progress| self.progress(progress.spent as f64 / progress.limit as f64))
    }

    /// Takes the option `budget`, which must be the last that is left.
    pub(crate) fn budget(&self, mut options: Options) -> Result<Budget<'_>> {
        let steps = options.take("budget", whole)?;
        options.finish()?;
        Ok(self.budget_of(steps))
    }
}
