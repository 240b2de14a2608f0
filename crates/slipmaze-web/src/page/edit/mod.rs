//! The editor's changes. Each leaves a valid level, or fails.

mod board;
mod maze;

use std::collections::BTreeSet;

use serde_json::{Value, json};
use slipmaze::{
    Point, Puzzle,
    format::{self, Format},
    generate::Sketch,
};
use wasm_bindgen::prelude::*;

use crate::{
    error::Result,
    json::cell,
    options::{Options, points, text},
    puzzle::code_of,
};

/// A level in the editor: a puzzle, and what of it is left for the generator to choose.
#[wasm_bindgen]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    puzzle: Puzzle,
    open: BTreeSet<Point>,
    /// Where an end is free, the puzzle's is a placeholder, which the page does not show.
    has_free_start: bool,
    has_free_goal: bool,
}

impl From<Puzzle> for Draft {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, open: BTreeSet::new(), has_free_start: false, has_free_goal: false }
    }
}

impl From<&Sketch> for Draft {
    fn from(sketch: &Sketch) -> Self {
        Self {
            puzzle: sketch.board().clone().into(),
            open: sketch.open_tiles().collect(),
            has_free_start: sketch.has_free_start(),
            has_free_goal: sketch.has_free_goal(),
        }
    }
}

#[wasm_bindgen]
impl Draft {
    /// Takes an `EditorLevel`.
    #[wasm_bindgen(constructor)]
    pub fn new(level: &str) -> Result<Self> {
        let mut level = Options::new(level)?;
        Ok(Self {
            puzzle: format::read_code(&level.take("code", text)?.unwrap_or_default())?,
            open: level.take("open", points)?.unwrap_or_default().into_iter().collect(),
            has_free_start: level.switch("free-start")?,
            has_free_goal: level.switch("free-goal")?,
        })
    }

    /// Gives an `EditorLevel`.
    pub fn level(&self) -> Result<String> {
        Ok(self.to_json()?.to_string())
    }

    #[wasm_bindgen(js_name = moveStart)]
    pub fn move_start(&mut self, row: usize, col: usize) -> Result<()> {
        let start = Point::new(row, col);
        if self.can_hold_end(start) && !self.has_piece_at(start) {
            self.set_ends(start, self.puzzle.goals().to_vec())?;
            self.has_free_start = false;
            self.open.remove(&start);
        }
        Ok(())
    }

    /// Makes that the only goal.
    #[wasm_bindgen(js_name = moveGoal)]
    pub fn move_goal(&mut self, row: usize, col: usize) -> Result<()> {
        self.add_goal(Point::new(row, col), Vec::new())
    }

    /// Adds a goal, or takes one away. The last one stays, unless gems can take its place.
    #[wasm_bindgen(js_name = toggleGoal)]
    pub fn toggle_goal(&mut self, row: usize, col: usize) -> Result<()> {
        let point = Point::new(row, col);
        let goals = if self.has_free_goal { &[] } else { self.puzzle.goals() };
        let others: Vec<_> = goals.iter().copied().filter(|&goal| goal != point).collect();
        if others.len() == goals.len() {
            self.add_goal(point, others)
        } else if others.is_empty() && !self.has_gems() {
            Ok(())
        } else {
            self.set_ends(self.puzzle.start(), others)
        }
    }

    /// Builds or removes what stands on a side of a cell: a maze's wall, or a board's fence.
    #[wasm_bindgen(js_name = toggleSide)]
    pub fn toggle_side(&mut self, row: usize, col: usize, side: usize) -> Result<()> {
        let cell = Point::new(row, col);
        match &mut self.puzzle {
            Puzzle::Maze(maze) => Ok(maze.set_wall(cell, side, !maze.has_wall(cell, side))?),
            Puzzle::Board(board) => board::toggle_fence(board, cell, side),
        }
    }

    #[wasm_bindgen(js_name = setTitle)]
    pub fn set_title(&mut self, title: &str) {
        self.puzzle.set_title(title);
    }
}

impl Draft {
    pub(super) fn to_json(&self) -> Result<Value> {
        let open: Value = self.open.iter().copied().map(cell).collect();
        let mut level = json!({ "code": code_of(&self.puzzle)?, "open": open });
        for (key, is_free) in [("freeStart", self.has_free_start), ("freeGoal", self.has_free_goal)] {
            if is_free {
                level[key] = true.into();
            }
        }
        Ok(level)
    }

    pub(super) fn sketch(mut self) -> Result<Sketch> {
        let mut sketch = Sketch::new(self.board()?.clone());
        self.open.iter().try_for_each(|&point| sketch.open(point))?;
        if self.has_free_start {
            sketch.free_start();
        }
        if self.has_free_goal {
            sketch.free_goal();
        }
        Ok(sketch)
    }

    /// As a puzzle file, with `?` on the open tiles.
    pub(super) fn into_text(self) -> Result<String> {
        if self.open.is_empty() && !self.has_free_start && !self.has_free_goal {
            return Ok(Format::Maze.render(&self.puzzle)?);
        }
        Ok(self.sketch()?.to_text()?)
    }

    /// An end that is dragged across an obstacle or a hole stays where it last could stand.
    fn can_hold_end(&self, point: Point) -> bool {
        self.puzzle.as_board().is_none_or(|board| board.tile(point).is_some_and(slipmaze::Tile::is_ground))
    }

    fn add_goal(&mut self, goal: Point, mut others: Vec<Point>) -> Result<()> {
        if self.can_hold_end(goal) {
            others.push(goal);
            self.set_ends(self.puzzle.start(), others)?;
            self.has_free_goal = false;
            self.open.remove(&goal);
        }
        Ok(())
    }

    fn set_ends(&mut self, start: Point, goals: Vec<Point>) -> Result<()> {
        match &mut self.puzzle {
            Puzzle::Maze(maze) => maze::set_ends(maze, start, goals),
            Puzzle::Board(board) => Ok(board.set_ends(start, goals)?),
        }
    }
}

#[cfg(test)]
fn on_ice(rows: &str) -> Draft {
    format!("version: 2\nrules: ice\n{rows}").parse::<Puzzle>().unwrap().into()
}

#[cfg(test)]
mod tests {
    use slipmaze::RuleSet;

    use super::*;

    #[test]
    fn the_last_goal_stays_and_no_end_lands_on_an_obstacle() {
        let mut draft = on_ice("\nSB.#G");
        draft.toggle_goal(0, 4).unwrap();
        draft.move_start(0, 3).unwrap();
        draft.move_start(0, 1).unwrap();
        assert_eq!(draft, on_ice("\nSB.#G"));
        draft.toggle_goal(0, 2).unwrap();
        draft.toggle_goal(0, 4).unwrap();
        assert_eq!(draft, on_ice("\nSBG#."));

        let mut draft = on_ice("\nS$G");
        draft.toggle_goal(0, 2).unwrap();
        assert_eq!(draft, on_ice("\nS$."));
    }

    #[test]
    fn an_end_that_a_sketch_lacks_stays_free_until_it_is_painted() {
        let sketch = Sketch::parse(RuleSet::Ice, "???\n??.").unwrap();
        let mut draft = Draft::new(&Draft::from(&sketch).level().unwrap()).unwrap();
        draft.paint(0, 0, "wall").unwrap();
        assert_eq!(draft.clone().into_text().unwrap(), "rules: ice\n\n#??\n??.\n");
        draft.toggle_goal(1, 1).unwrap();
        assert_eq!(draft.clone().into_text().unwrap(), "rules: ice\n\n#??\n?G.\n");
        draft.move_start(1, 2).unwrap();
        assert_eq!(draft.into_text().unwrap(), "rules: ice\n\n#??\n?GS\n");
    }
}
