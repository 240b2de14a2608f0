//! Requests to the generators. Each field means what the flag of its name means on the command line.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_json::json;
use slipmaze::{
    Point,
    generate::{Mask, MazeOptions, Seed, Sketch, SlidingOptions},
};
use wasm_bindgen::prelude::*;

use crate::{
    Cell, Result, from_json, optional,
    puzzle::{Puzzle, code_of},
    to_json,
    watcher::Watcher,
};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Order {
    kind: String,
    shape: String,
    size: String,
    difficulty: String,
    moves: Option<(usize, Option<usize>)>,
    algorithm: String,
    ends: String,
    braid: f64,
    unique: bool,
    no_traps: bool,
    minimal: bool,
    with: Vec<String>,
    pub seed: u64,
}

impl Order {
    pub fn is_for_maze(&self) -> bool {
        self.kind == "maze"
    }

    pub fn maze(&self, mask: Option<&[u8]>) -> Result<MazeOptions> {
        let mut options = MazeOptions::default();
        options.shape = optional(&self.shape)?.unwrap_or_default();
        options.size = optional(&self.size)?;
        options.difficulty = optional(&self.difficulty)?;
        options.moves = self.moves();
        options.algorithm = optional(&self.algorithm)?.unwrap_or_default();
        options.ends = optional(&self.ends)?.unwrap_or_default();
        options.braid = self.braid;
        options.mask = mask.map(Mask::read).transpose()?;
        Ok(options)
    }

    pub fn sliding(&self) -> Result<SlidingOptions> {
        let mut options = SlidingOptions::new(self.kind.parse()?);
        options.size = optional(&self.size)?;
        options.difficulty = optional(&self.difficulty)?;
        options.moves = self.moves();
        options.unique = self.unique;
        options.no_traps = self.no_traps;
        options.minimal = self.minimal;
        for plural in &self.with {
            options.with.push(plural.trim_end_matches('s').parse()?);
        }
        Ok(options)
    }

    fn moves(&self) -> Option<RangeInclusive<usize>> {
        self.moves.map(|(fewest, most)| fewest..=most.unwrap_or(usize::MAX))
    }

    fn first(&self) -> Result<Seed> {
        Ok(Seed::new(self.seed, 0)?)
    }
}

/// A level in the editor, and the tiles that it leaves to the generator.
#[derive(Deserialize, Serialize)]
pub(crate) struct Draft {
    pub code: String,
    pub open: Vec<Cell>,
}

/// Takes `Order` and the file of a mask, and gives `Made`.
#[wasm_bindgen]
#[expect(clippy::needless_pass_by_value, reason = "wasm-bindgen cannot lend an optional slice")]
pub fn generate(order: &str, mask: Option<Vec<u8>>, watcher: &Watcher) -> Result<String> {
    let (order, budget): (Order, _) = (from_json(order)?, &mut watcher.budget());
    let (notes, puzzle) = if order.is_for_maze() {
        let options = order.maze(mask.as_deref())?;
        (options.check()?, options.generate(order.first()?, budget)?)
    } else {
        (Vec::new(), order.sliding()?.generate(order.first()?, budget)?)
    };
    to_json(&json!({ "code": code_of(&puzzle)?, "notes": notes }))
}

/// Takes `Order` and `Draft`, and gives the code of the draft with its open tiles chosen.
#[wasm_bindgen]
pub fn fill(order: &str, draft: &str, free_ends: bool, watcher: &Watcher) -> Result<String> {
    let (order, draft): (Order, Draft) = (from_json(order)?, from_json(draft)?);
    let board = Puzzle::new(&draft.code)?.board()?.clone();
    let mut options = order.sliding()?;
    // The limit is on show in the editor, so it must not rise by itself.
    options.limit = Some(board.rules().limit);
    let mut sketch = Sketch::new(board);
    for [row, col] in draft.open {
        sketch.open(Point::new(row, col))?;
    }
    if free_ends {
        sketch.free_start();
        sketch.free_goal();
    }
    options.sketch = Some(sketch);
    code_of(&options.generate(order.first()?, &mut watcher.budget())?)
}
