//! What the page needs to show a puzzle and to move a cursor on it.

use serde_json::{Value, json};
use slipmaze::{Board, Point, Tile};
use slipmaze_draw::Scene;
use wasm_bindgen::prelude::*;

use crate::{error::Result, json::cell, picture::style_of, puzzle::Puzzle};

#[wasm_bindgen]
impl Puzzle {
    /// Gives `Surface`.
    pub fn surface(&self) -> String {
        let board = self.0.as_board();
        json!({
            "tiles": board.into_iter().flat_map(Board::tile_kinds).map(Tile::name).collect::<Value>(),
            "slides": board.is_some_and(Board::has_slippery_tiles),
            "ground": board.map(|board| board.rule_set().ground().name()),
        })
        .to_string()
    }

    /// As SVG with no pieces. `changed` holds the row and the column of each changed tile.
    pub fn backdrop(&self, options: &str, changed: &[usize]) -> Result<String> {
        let changed = changed.chunks_exact(2).map(|pair| Point::new(pair[0], pair[1]));
        Ok(Scene::new(&self.0, None, &style_of(options)?)?.without_pieces().with_broken(changed).to_svg())
    }

    /// The cells that touch one, with or without a wall between, as JSON.
    pub fn neighbours(&self, row: usize, col: usize) -> String {
        let (grid, point) = (self.grid(), Point::new(row, col));
        let others = grid.sides(point).filter_map(|side| grid.neighbour(point, side));
        let present = others.filter(|&other| self.0.as_maze().is_none_or(|maze| maze.contains(other)));
        present.map(cell).collect::<Value>().to_string()
    }
}
