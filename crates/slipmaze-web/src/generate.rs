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
    error::Result,
    fields,
    json::{Cell, from_json, optional, to_json},
    puzzle::{Puzzle, code_of},
    watcher::Watcher,
};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct GeneratorSettings {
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

impl GeneratorSettings {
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
        options.mask = mask.map(read_mask).transpose()?;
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
        let extras = SlidingOptions::extra_tiles().filter(|(_, name)| self.with.contains(name));
        options.with = extras.map(|(tile, _)| tile).collect();
        Ok(options)
    }

    fn moves(&self) -> Option<RangeInclusive<usize>> {
        self.moves.map(|(fewest, most)| fewest..=most.unwrap_or(usize::MAX))
    }

    fn first_seed(&self) -> Result<Seed> {
        Ok(Seed::new(self.seed, 0)?)
    }
}

#[cfg(feature = "full")]
fn read_mask(file: &[u8]) -> Result<Mask> {
    Ok(Mask::read(file)?)
}

/// Reading a file needs the tables of the text encodings, which are too large for the page's first load.
#[cfg(not(feature = "full"))]
fn read_mask(_: &[u8]) -> Result<Mask> {
    Err(crate::error::PageError("only the full engine can read a mask".into()))
}

/// A level in the editor, and the tiles that it leaves to the generator.
#[derive(Deserialize, Serialize)]
pub(crate) struct EditorLevel {
    pub code: String,
    pub open: Vec<Cell>,
}

/// Takes `GeneratorSettings` and the file of a mask, and gives `Generated`.
#[wasm_bindgen]
#[expect(clippy::needless_pass_by_value, reason = "wasm-bindgen cannot lend an optional slice")]
pub fn generate(settings: &str, mask: Option<Vec<u8>>, watcher: &Watcher) -> Result<String> {
    let (settings, budget): (GeneratorSettings, _) = (from_json(settings)?, &mut watcher.budget());
    let (notes, puzzle) = if settings.is_for_maze() {
        let options = settings.maze(mask.as_deref())?;
        let notes: Vec<_> = options.warnings()?.iter().map(fields::note).collect();
        (notes, options.generate(settings.first_seed()?, budget)?)
    } else {
        (Vec::new(), settings.sliding()?.generate(settings.first_seed()?, budget)?)
    };
    to_json(&json!({ "code": code_of(&puzzle)?, "notes": notes }))
}

/// Takes `GeneratorSettings` and `EditorLevel`, and gives the code of the level with its open tiles chosen.
#[wasm_bindgen]
pub fn fill(settings: &str, level: &str, free_ends: bool, watcher: &Watcher) -> Result<String> {
    let (settings, level): (GeneratorSettings, EditorLevel) = (from_json(settings)?, from_json(level)?);
    let board = Puzzle::new(&level.code)?.board()?.clone();
    let mut options = settings.sliding()?;
    // The limit is shown in the editor, so it must not rise by itself.
    options.limit = Some(board.rules().limit);
    let mut sketch = Sketch::new(board);
    for [row, col] in level.open {
        sketch.open(Point::new(row, col))?;
    }
    if free_ends {
        sketch.free_start();
        sketch.free_goal();
    }
    options.sketch = Some(sketch);
    code_of(&options.generate(settings.first_seed()?, &mut watcher.budget())?)
}
