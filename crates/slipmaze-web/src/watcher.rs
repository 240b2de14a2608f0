//! Progress, on its way to the page.

use std::ops::ControlFlow;

use slipmaze::Budget;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const WATCHER: &str = "export interface Watcher { report(share: number): void; }";

#[wasm_bindgen]
extern "C" {
    /// Takes reports of progress. The page cancels by ending the worker, so it never answers.
    #[wasm_bindgen(typescript_type = "Watcher")]
    pub type Watcher;

    /// `share` runs from 0 to 1.
    #[wasm_bindgen(method)]
    pub fn report(this: &Watcher, share: f64);
}

impl Watcher {
    /// `budget`, reporting how much of it is spent.
    pub(crate) fn watch<'a>(&'a self, budget: Budget<'a>) -> Budget<'a> {
        budget.watched_by(|progress| {
            self.report(progress.spent as f64 / progress.limit as f64);
            ControlFlow::Continue(())
        })
    }

    /// The budget that the command line has by default, so that the results are the same.
    pub(crate) fn budget(&self) -> Budget<'_> {
        self.watch(Budget::default())
    }
}
