//! Levels for Play and for the editor.

use slipmaze::{
    Board, Shape,
    game::{Course, Kind},
};
use wasm_bindgen::prelude::*;

use super::edit::Draft;
use crate::{
    error::Result,
    generate::{sliding_options, take_seed},
    json::to_json,
    module::{IS_PLAY, needs_standard},
    options::Options,
    puzzle::code_of,
    watcher::Watcher,
};

/// A board under the named rules, from rows as in a puzzle file. It needs none of the readers.
#[wasm_bindgen(js_name = fromRows)]
pub fn from_rows(rules: &str, rows: &str, title: &str) -> Result<String> {
    let mut board = Board::from_rows(rules.parse()?, rows)?;
    board.set_title(title);
    code_of(&board.into())
}

/// `kind` is `lessons`, a kind of board, or the shape of a maze.
fn course_of(kind: &str, difficulty: &str, wins: u32) -> Result<Course> {
    let (shape, teaches) = (kind.parse::<Shape>().ok(), kind == "lessons");
    let kind = match shape {
        Some(_) => Kind::Maze,
        None if teaches => Kind::Ice,
        None => kind.parse()?,
    };
    let mut course = Course::new(kind, difficulty.parse()?);
    (course.shape, course.wins, course.teaches) = (shape.unwrap_or_default(), wins, teaches);
    Ok(course)
}

/// A course's next level.
#[wasm_bindgen]
pub fn level(kind: &str, difficulty: &str, wins: u32, seed: u32, watcher: &Watcher) -> Result<String> {
    if IS_PLAY {
        return Err(needs_standard());
    }
    code_of(&course_of(kind, difficulty, wins)?.level(seed, &mut watcher.budget_of(None))?)
}

/// The grade that a course's wins have led to.
#[wasm_bindgen]
pub fn grade(kind: &str, difficulty: &str, wins: u32) -> Result<String> {
    Ok(course_of(kind, difficulty, wins)?.grade().to_string())
}

/// For each lesson, the kind of tile or piece that it brings in, or `null`. As JSON.
#[wasm_bindgen]
pub fn lessons() -> Result<String> {
    let first = course_of("lessons", "easy", 0)?;
    let introduced = |wins| {
        let mut course = first.clone();
        course.wins = wins;
        course.introduces().map(|kind| kind.to_string())
    };
    to_json(&(0..first.lessons().unwrap_or(0)).map(introduced).collect::<Vec<_>>())
}

/// The board of an `EditorLevel`, with its open tiles and free ends chosen. With `free-ends`, both ends are free.
#[wasm_bindgen]
pub fn fill(level: &str, options: &str, watcher: &Watcher) -> Result<String> {
    if IS_PLAY {
        return Err(needs_standard());
    }
    let (mut sketch, mut options) = (Draft::new(level)?.sketch()?, Options::new(options)?);
    let (mut sliding, _) = sliding_options(sketch.board().rule_set(), &mut options, None)?;
    // The limit is shown in the editor, so it must not rise by itself.
    sliding.limit = Some(sketch.board().rules().limit);
    if options.switch("free-ends")? {
        sketch.free_start();
        sketch.free_goal();
    }
    sliding.sketch = Some(sketch);
    code_of(&sliding.generate(take_seed(&mut options)?, &mut watcher.budget(options)?)?)
}
