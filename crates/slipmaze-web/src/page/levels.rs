//! Levels for Play and for the editor. Each function gives a code.

use slipmaze::{
    Board, Shape,
    game::{Course, Kind},
    generate::Sketch,
};
use wasm_bindgen::prelude::*;

use crate::{
    error::Result,
    generate::{sliding_options, take_seed},
    module::{IS_PLAY, needs_standard},
    options::{Options, points},
    puzzle::{Puzzle, code_of},
    watcher::Watcher,
};

/// A board under the named rules, from rows as in a puzzle file. It needs none of the readers.
#[wasm_bindgen(js_name = fromRows)]
pub fn from_rows(rules: &str, rows: &str, title: &str) -> Result<String> {
    let mut board = Board::from_rows(rules.parse()?, rows)?;
    board.set_title(title);
    code_of(&board.into())
}

/// A course's next level. `kind` is a kind of board, or the shape of a maze.
#[wasm_bindgen]
pub fn level(kind: &str, difficulty: &str, wins: u32, seed: u32, watcher: &Watcher) -> Result<String> {
    if IS_PLAY {
        return Err(needs_standard());
    }
    let shape: Option<Shape> = kind.parse().ok();
    let mut course =
        Course::new(if shape.is_some() { Kind::Maze } else { kind.parse()? }, difficulty.parse()?);
    (course.shape, course.wins) = (shape.unwrap_or_default(), wins);
    code_of(&course.level(seed, &mut watcher.budget_of(None))?)
}

/// The board with the tiles of the option `open` chosen by the generator of `kind`, and with `free-ends` its ends too.
#[wasm_bindgen]
pub fn fill(code: &str, kind: &str, options: &str, watcher: &Watcher) -> Result<String> {
    if IS_PLAY {
        return Err(needs_standard());
    }
    let (board, mut options) = (Puzzle::new(code)?.board()?.clone(), Options::new(options)?);
    let (mut sliding, _) = sliding_options(kind.parse()?, &mut options, None)?;
    // The limit is shown in the editor, so it must not rise by itself.
    sliding.limit = Some(board.rules().limit);
    let mut sketch = Sketch::new(board);
    for tile in options.take("open", points)?.unwrap_or_default() {
        sketch.open(tile)?;
    }
    if options.switch("free-ends")? {
        sketch.free_start();
        sketch.free_goal();
    }
    sliding.sketch = Some(sketch);
    code_of(&sliding.generate(take_seed(&mut options)?, &mut watcher.budget(options)?)?)
}
