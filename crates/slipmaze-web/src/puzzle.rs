//! A puzzle, and its picture.

use serde_json::json;
use slipmaze::{
    Board, Grid, Point, Route, Spot, Tile,
    format::{self, Format},
};
use slipmaze_draw::{Scene, Style, Theme};
use wasm_bindgen::prelude::*;

use crate::{
    error::{PageError, Result},
    json::{cell, to_json},
    limits,
};

pub(crate) fn parse(code: &str) -> Result<slipmaze::Puzzle> {
    // A line and a column mean nothing to someone who followed a link.
    let puzzle = format::read_code(code).map_err(|error| PageError::without_place(&error))?;
    limits::check(&puzzle)?;
    Ok(puzzle)
}

pub(crate) fn code_of(puzzle: &slipmaze::Puzzle) -> Result<String> {
    limits::check(puzzle)?;
    Ok(Format::Code.render(puzzle)?.trim_end().to_owned())
}

/// The picture that the page shows. Its measures do not depend on the route or the colours.
pub(crate) fn scene<'a>(
    puzzle: &'a slipmaze::Puzzle,
    route: Option<&'a Route>,
    dark: bool,
) -> Result<Scene<'a>> {
    let mut style = Style::new(if dark { Theme::Dark } else { Theme::Light });
    style.transparent = true;
    Ok(Scene::new(puzzle, route, &style)?)
}

/// A board or a maze. The methods that change it are in `edit`.
#[wasm_bindgen]
pub struct Puzzle(pub(crate) slipmaze::Puzzle);

#[wasm_bindgen]
impl Puzzle {
    #[wasm_bindgen(constructor)]
    pub fn new(code: &str) -> Result<Self> {
        parse(code).map(Self)
    }

    /// A board under the named rules, from rows as in a puzzle file.
    #[wasm_bindgen(js_name = fromRows)]
    pub fn from_rows(rules: &str, rows: &str, title: Option<String>) -> Result<Self> {
        let mut board = Board::from_rows(rules.parse()?, rows)?;
        board.set_title(&title.unwrap_or_default());
        Ok(Self(board.into()))
    }

    pub fn code(&self) -> Result<String> {
        code_of(&self.0)
    }

    /// Gives `PuzzleFacts`.
    pub fn facts(&self) -> Result<String> {
        let (puzzle, board, scene) = (&self.0, self.0.as_board(), self.scene()?);
        let rule_set = board.map(Board::rule_set);
        let rules = board.map(Board::rules).map(
            |rules| json!({ "edge": rules.edge.name(), "finish": rules.finish.name(), "limit": rules.limit }),
        );
        let tiles = board.into_iter().flat_map(Board::tile_kinds);
        to_json(&json!({
            "kind": rule_set.map_or("maze", |rule_set| rule_set.name()),
            "shape": self.grid().shape().name(),
            "size": [puzzle.size().width(), puzzle.size().height()],
            "title": puzzle.title(),
            "start": cell(puzzle.start()),
            "goals": puzzle.goals().iter().copied().map(cell).collect::<Vec<_>>(),
            "rules": rules,
            "tiles": tiles.map(Tile::name).collect::<Vec<_>>(),
            "slides": board.is_some_and(Board::has_slippery_tiles),
            "ground": rule_set.map(|rule_set| rule_set.ground().name()),
            "frame": { "width": scene.width(), "height": scene.height(), "cell": scene.cell_size() },
        }))
    }

    /// As SVG.
    pub fn picture(&self, dark: bool) -> Result<String> {
        Ok(scene(&self.0, None, dark)?.to_svg())
    }

    /// As SVG for a game, with no stone. `changed` holds the row and the column of each changed tile.
    #[wasm_bindgen(js_name = gamePicture)]
    pub fn game_picture(&self, dark: bool, changed: &[usize]) -> Result<String> {
        let changed = changed.chunks_exact(2).map(|pair| Point::new(pair[0], pair[1]));
        Ok(scene(&self.0, None, dark)?.without_stone().with_broken(changed).to_svg())
    }

    /// The x and y of the middle of a cell in the picture; empty if there is no such cell.
    pub fn centre(&self, row: usize, col: usize) -> Result<Vec<f64>> {
        Ok(self.scene()?.centre(Point::new(row, col)).into_iter().flat_map(|Spot { x, y }| [x, y]).collect())
    }

    /// The row and the column under a pixel of the picture; empty if there is no cell.
    #[wasm_bindgen(js_name = cellAt)]
    pub fn cell_at(&self, x: f64, y: f64) -> Result<Vec<usize>> {
        Ok(self.scene()?.cell_at(Spot { x, y }).into_iter().flat_map(cell).collect())
    }

    /// The cells that touch one, with or without a wall between, as JSON.
    pub fn neighbours(&self, row: usize, col: usize) -> Result<String> {
        let (grid, point) = (self.grid(), Point::new(row, col));
        let others = grid.sides(point).filter_map(|side| grid.neighbour(point, side));
        let present = others.filter(|&other| self.0.as_maze().is_none_or(|maze| maze.contains(other)));
        to_json(&present.map(cell).collect::<Vec<_>>())
    }

    /// The name of a board's tile.
    pub fn tile(&self, row: usize, col: usize) -> Option<String> {
        Some(self.0.as_board()?.tile(Point::new(row, col))?.to_string())
    }

    fn grid(&self) -> Grid {
        self.0.as_maze().map_or_else(|| Grid::square(self.0.size()), slipmaze::Maze::grid)
    }

    fn scene(&self) -> Result<Scene<'_>> {
        scene(&self.0, None, false)
    }
}
