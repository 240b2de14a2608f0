//! The editor's changes. Each leaves a valid puzzle, or fails and changes nothing.

use slipmaze::{Board, Maze, Point, Size, Tile};
use wasm_bindgen::prelude::*;

use crate::{
    error::{Fault, Result},
    puzzle::Puzzle,
};

#[wasm_bindgen]
impl Puzzle {
    pub fn paint(&mut self, row: usize, col: usize, tile: &str) -> Result<()> {
        Ok(self.board()?.set_tile(Point::new(row, col), tile.parse()?)?)
    }

    #[wasm_bindgen(js_name = moveStart)]
    pub fn move_start(&mut self, row: usize, col: usize) -> Result<()> {
        self.set_ends_on_ground(Point::new(row, col), self.0.goals().to_vec())
    }

    /// Makes that the only goal.
    #[wasm_bindgen(js_name = moveGoal)]
    pub fn move_goal(&mut self, row: usize, col: usize) -> Result<()> {
        self.set_ends_on_ground(self.0.start(), vec![Point::new(row, col)])
    }

    /// Adds a goal, or takes one away that is not the last.
    #[wasm_bindgen(js_name = toggleGoal)]
    pub fn toggle_goal(&mut self, row: usize, col: usize) -> Result<()> {
        let point = Point::new(row, col);
        let mut goals: Vec<_> = self.0.goals().iter().copied().filter(|&goal| goal != point).collect();
        if goals.is_empty() || !self.0.is_goal(point) {
            goals.push(point);
        }
        self.set_ends_on_ground(self.0.start(), goals)
    }

    /// Opens a passage between two cells of a maze, if they touch.
    pub fn carve(&mut self, row: usize, col: usize, other_row: usize, other_col: usize) -> Result<()> {
        self.change_wall([Point::new(row, col), Point::new(other_row, other_col)], |_| false)
    }

    /// Builds or removes the wall between two cells of a maze, if they touch.
    #[wasm_bindgen(js_name = toggleWall)]
    pub fn toggle_wall(&mut self, row: usize, col: usize, other_row: usize, other_col: usize) -> Result<()> {
        self.change_wall([Point::new(row, col), Point::new(other_row, other_col)], |has_wall| !has_wall)
    }

    pub fn resize(&mut self, width: usize, height: usize) -> Result<()> {
        Ok(self.board()?.resize(Size::new(width, height)?)?)
    }

    #[wasm_bindgen(js_name = setRules)]
    pub fn set_rules(&mut self, edge: &str, finish: &str, limit: Option<u32>) -> Result<()> {
        let board = self.board()?;
        let mut rules = board.rules();
        (rules.edge, rules.finish, rules.limit) = (edge.parse()?, finish.parse()?, limit);
        board.set_rules(rules);
        Ok(())
    }

    #[wasm_bindgen(js_name = setTitle)]
    pub fn set_title(&mut self, title: &str) {
        self.0.set_title(title);
    }

    /// Turns a square maze into a board.
    #[wasm_bindgen(js_name = turnIntoTiles)]
    pub fn turn_into_tiles(&mut self) -> Result<()> {
        self.0 = self.maze()?.to_board()?.into();
        Ok(())
    }

    pub(crate) fn board(&mut self) -> Result<&mut Board> {
        match &mut self.0 {
            slipmaze::Puzzle::Board(board) => Ok(board),
            slipmaze::Puzzle::Maze(_) => {
                Err(Fault::invalid("a maze of cells has no tiles", "change its walls"))
            }
        }
    }

    fn maze(&mut self) -> Result<&mut Maze> {
        match &mut self.0 {
            slipmaze::Puzzle::Maze(maze) => Ok(maze),
            slipmaze::Puzzle::Board(_) => {
                Err(Fault::invalid("a board of tiles has no thin walls", "paint its tiles"))
            }
        }
    }

    /// Does nothing if an end would stand on an obstacle or in a hole, so that an end can be dragged across them.
    fn set_ends_on_ground(&mut self, start: Point, goals: Vec<Point>) -> Result<()> {
        let is_free =
            |&end| self.0.as_board().is_none_or(|board| board.tile(end).is_some_and(Tile::is_ground));
        if goals.iter().chain([&start]).all(is_free) {
            self.0.set_ends(start, goals)?;
        }
        Ok(())
    }

    /// `change` says whether there is to be a wall, given whether there is one now.
    fn change_wall(&mut self, [cell, other]: [Point; 2], change: fn(bool) -> bool) -> Result<()> {
        let maze = self.maze()?;
        match maze.grid().side_towards(cell, other) {
            Some(side) if maze.contains(cell) && maze.contains(other) => {
                Ok(maze.set_wall(cell, side, change(maze.has_wall(cell, side)))?)
            }
            _ => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use slipmaze::{Budget, Shape, generate::MazeOptions};

    use super::*;

    #[test]
    fn toggling_a_wall_changes_that_wall_alone() {
        for &shape in Shape::ALL {
            let mut options = MazeOptions::default();
            (options.shape, options.mask) = (shape, Some("###\n#.#\n###".parse().unwrap()));
            options.size = Some(Size::new(9, 9).unwrap());
            let mut before = options.generate(1, &mut Budget::default()).unwrap();
            before.set_title("Kept");
            let from = before.start();
            let to = before.as_maze().unwrap().ways_from(from).next().unwrap();

            let mut puzzle = Puzzle(before.clone());
            puzzle.toggle_wall(from.row, from.col, to.row, to.col).unwrap();
            assert!(puzzle.maze().unwrap().ways_from(from).all(|way| way != to), "{shape}");
            puzzle.carve(to.row, to.col, from.row, from.col).unwrap();
            assert_eq!(puzzle.0, before, "{shape}");
        }
    }

    #[test]
    fn a_goal_that_is_cut_off_moves_onto_cleared_ground() {
        let mut puzzle = Puzzle("title: Kept\nrules: ice\n\nS.#.\n#..G".parse().unwrap());
        puzzle.resize(3, 1).unwrap();
        assert_eq!(puzzle.0, "title: Kept\nrules: ice\n\nS.G".parse().unwrap());
    }

    #[test]
    fn custom_keys_last_through_edits() {
        let on_ice = |rows: &str| format!("version: 2\nrules: ice\nx-author: Ada\n\n{rows}").parse().unwrap();
        let mut puzzle = Puzzle(on_ice("S..G"));
        puzzle.paint(0, 1, "hole").unwrap();
        puzzle.resize(3, 1).unwrap();
        assert_eq!(Puzzle::new(&puzzle.code().unwrap()).unwrap().0, on_ice("SOG"));
    }

    #[test]
    fn the_last_goal_stays_and_no_end_lands_on_an_obstacle() {
        let mut puzzle = Puzzle("rules: ice\n\nS.#G".parse().unwrap());
        let before = puzzle.0.clone();
        puzzle.toggle_goal(0, 3).unwrap();
        puzzle.move_start(0, 2).unwrap();
        assert_eq!(puzzle.0, before);
        puzzle.toggle_goal(0, 1).unwrap();
        puzzle.toggle_goal(0, 3).unwrap();
        assert_eq!(puzzle.0.goals(), [Point::new(0, 1)]);
    }
}
