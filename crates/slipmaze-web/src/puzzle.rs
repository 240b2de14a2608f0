//! A puzzle, and what can be told of it without work.

use serde_json::{Value, json};
use slipmaze::{Board, Grid, Mechanic, Point, Tile, format};
use wasm_bindgen::prelude::*;

use crate::{
    error::Result,
    json::{cell, cells},
    module::{IS_PLAY, needs_standard},
};

pub(crate) fn code_of(puzzle: &slipmaze::Puzzle) -> Result<String> {
    Ok(format::write_code(puzzle)?)
}

/// A board or a maze. Its other methods are in the files named for them.
#[wasm_bindgen]
pub struct Puzzle(pub(crate) slipmaze::Puzzle);

#[wasm_bindgen]
impl Puzzle {
    #[wasm_bindgen(constructor)]
    pub fn new(code: &str) -> Result<Self> {
        Ok(Self(format::read_code(code)?))
    }

    pub fn code(&self) -> Result<String> {
        code_of(&self.0)
    }

    pub fn id(&self) -> String {
        self.0.id()
    }

    #[wasm_bindgen(js_name = canonicalId)]
    pub fn canonical_id(&self) -> Result<String> {
        if IS_PLAY {
            return Err(needs_standard());
        }
        Ok(self.0.canonical_id().to_string())
    }

    /// Gives `Facts`.
    pub fn facts(&self) -> String {
        let (puzzle, board) = (&self.0, self.0.as_board());
        let rules = board.map(Board::rules).map(
            |rules| json!({ "edge": rules.edge.name(), "finish": rules.finish.name(), "limit": rules.limit }),
        );
        let mechanics = Mechanic::ALL.iter().filter(|&&it| board.is_some_and(|board| board.has_mechanic(it)));
        json!({
            "kind": board.map_or("maze", |board| board.rule_set().name()),
            "shape": self.grid().shape().name(),
            "width": puzzle.size().width(),
            "height": puzzle.size().height(),
            "title": puzzle.title(),
            "start": cell(puzzle.start()),
            "goals": cells(puzzle.goals()),
            "rules": rules,
            "mechanics": mechanics.map(|mechanic| mechanic.name()).collect::<Value>(),
        })
        .to_string()
    }

    /// The name of a board's tile.
    pub fn tile(&self, row: usize, col: usize) -> Option<String> {
        self.0.as_board()?.tile(Point::new(row, col)).map(tile_name)
    }

    pub(crate) fn grid(&self) -> Grid {
        self.0.as_maze().map_or_else(|| Grid::square(self.0.size()), slipmaze::Maze::grid)
    }
}

pub(crate) fn tile_name(tile: Tile) -> String {
    tile.name().to_owned()
}
