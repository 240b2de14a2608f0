//! What the page needs to show a puzzle and to move a cursor on it.

use serde_json::{Value, json};
use slipmaze::{Board, Outline, Point, Spot, Tile};
use slipmaze_draw::Scene;
use wasm_bindgen::prelude::*;

use crate::{
    error::Result,
    json::{cell, cells},
    picture::style_of,
    puzzle::Puzzle,
};

#[wasm_bindgen]
impl Puzzle {
    /// Gives `Surface`.
    pub fn surface(&self) -> String {
        let board = self.0.as_board();
        json!({
            "tiles": board.into_iter().flat_map(Board::tile_kinds).map(Tile::name).collect::<Value>(),
            "slides": board.is_some_and(Board::has_slippery_tiles),
            "ground": board.map(|board| board.rule_set().ground().name()),
            "stones": cells(board.map(Board::stones).unwrap_or_default()),
            "crates": cells(board.map(Board::crates).unwrap_or_default()),
        })
        .to_string()
    }

    /// As SVG with no pieces. `changed` holds the row and the column of each changed tile.
    pub fn backdrop(&self, options: &str, changed: &[usize]) -> Result<String> {
        let changed = changed.chunks_exact(2).map(|pair| Point::new(pair[0], pair[1]));
        Ok(Scene::new(&self.0, None, &style_of(options)?)?.without_pieces().with_broken(changed).to_svg())
    }

    /// Gives each `Side` of a cell, in the order of their numbers.
    pub fn sides(&self, row: usize, col: usize) -> String {
        let (grid, point) = (self.grid(), Point::new(row, col));
        let is_present = |other: &Point| self.0.as_maze().is_none_or(|maze| maze.contains(*other));
        let side = |side| {
            let (centre, outline) = (grid.centre(point)?, grid.outline(point, side)?);
            let line = [outline.from, middle_of(outline), outline.to];
            Some(json!({
                "line": line.map(|spot| json!({ "x": spot.x - centre.x, "y": spot.y - centre.y })),
                "beyond": grid.neighbour(point, side).filter(is_present).map(cell),
            }))
        };
        grid.sides(point).filter_map(side).collect::<Value>().to_string()
    }
}

fn middle_of(Outline { from, to, around, .. }: Outline) -> Spot {
    let chord = Spot { x: from.x.midpoint(to.x), y: from.y.midpoint(to.y) };
    let Some(centre) = around else { return chord };
    let distance = |spot: Spot| (spot.x - centre.x).hypot(spot.y - centre.y);
    let stretch = distance(from) / distance(chord);
    Spot { x: centre.x + (chord.x - centre.x) * stretch, y: centre.y + (chord.y - centre.y) * stretch }
}
