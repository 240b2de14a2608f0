//! Changing a maze's walls and doors.

use slipmaze::{Maze, Point, Puzzle};
use wasm_bindgen::prelude::*;

use super::Draft;
use crate::error::{Fault, Result};

#[wasm_bindgen]
impl Draft {
    /// Opens a passage between two cells, if they touch.
    pub fn carve(&mut self, row: usize, col: usize, other_row: usize, other_col: usize) -> Result<()> {
        let (maze, cell, other) = (self.maze()?, Point::new(row, col), Point::new(other_row, other_col));
        match maze.grid().side_towards(cell, other) {
            Some(side) if maze.contains(cell) && maze.contains(other) => {
                Ok(maze.set_wall(cell, side, false)?)
            }
            _ => Ok(()),
        }
    }

    /// Turns a square maze into a board.
    #[wasm_bindgen(js_name = turnIntoTiles)]
    pub fn turn_into_tiles(&mut self) -> Result<()> {
        self.puzzle = self.maze()?.to_board()?.into();
        Ok(())
    }

    fn maze(&mut self) -> Result<&mut Maze> {
        match &mut self.puzzle {
            Puzzle::Maze(maze) => Ok(maze),
            Puzzle::Board(_) => Err(Fault::invalid("a board of tiles has no thin walls", "paint its tiles")),
        }
    }
}

/// Moves the ends, and their doors with them: a cell that is no longer an end is walled up, and a new end on the rim
/// gets a door.
pub(super) fn set_ends(maze: &mut Maze, start: Point, goals: Vec<Point>) -> Result<()> {
    let ends = |maze: &Maze| [&[maze.start()], maze.goals()].concat();
    let old = ends(maze);
    maze.set_ends(start, goals)?;
    let new = ends(maze);
    for door in maze.doors().to_vec() {
        if old.contains(&door.cell) && !new.contains(&door.cell) {
            maze.set_wall(door.cell, door.side, true)?;
        }
    }
    for &end in new.iter().filter(|end| !old.contains(end)) {
        let has_door = maze.doors().iter().any(|door| door.cell == end);
        if let Some(side) = outermost_side(maze, end).filter(|_| !has_door) {
            maze.set_wall(end, side, false)?;
        }
    }
    Ok(())
}

/// Of the sides of `cell` that have no cell beyond them, the one farthest from the middle of the grid.
fn outermost_side(maze: &Maze, cell: Point) -> Option<usize> {
    let (grid, extent) = (maze.grid(), maze.grid().extent());
    let is_outer = |&side: &usize| grid.neighbour(cell, side).is_none_or(|beyond| !maze.contains(beyond));
    let distance = |&side: &usize| {
        let line = grid.outline(cell, side);
        line.map_or(0.0, |line| {
            (line.from.x + line.to.x - extent.x).hypot(line.from.y + line.to.y - extent.y)
        })
    };
    grid.sides(cell).filter(is_outer).max_by(|one, other| distance(one).total_cmp(&distance(other)))
}

#[cfg(test)]
mod tests {
    use slipmaze::{Budget, Shape, Size, generate::MazeOptions};

    use super::*;

    fn mazes() -> impl Iterator<Item = Maze> {
        Shape::ALL.iter().map(|&shape| {
            let mut options = MazeOptions::default();
            (options.shape, options.mask) = (shape, Some("###\n#.#\n###".parse().unwrap()));
            options.size = Some(Size::new(9, 9).unwrap());
            options.generate(1, &mut Budget::default()).unwrap().as_maze().unwrap().clone()
        })
    }

    #[test]
    fn toggling_a_wall_changes_that_wall_alone() {
        for maze in mazes() {
            let from = maze.start();
            let to = maze.ways_from(from).next().unwrap();
            let mut draft = Draft::from(Puzzle::from(maze.clone()));
            draft.toggle_side(from.row, from.col, maze.grid().side_towards(from, to).unwrap()).unwrap();
            assert!(draft.maze().unwrap().ways_from(from).all(|way| way != to));
            draft.carve(to.row, to.col, from.row, from.col).unwrap();
            assert_eq!(draft.puzzle, maze.into());
        }
    }

    #[test]
    fn wherever_the_start_is_dragged_only_the_ends_have_doors() {
        for mut maze in mazes() {
            for cell in maze.cells().collect::<Vec<_>>() {
                let goals = maze.goals().to_vec();
                set_ends(&mut maze, cell, goals).unwrap();
                assert!(maze.doors().iter().all(|door| door.cell == cell || maze.is_goal(door.cell)));
                let has_door = maze.doors().iter().any(|door| door.cell == cell);
                assert!(maze.is_goal(cell) || has_door == outermost_side(&maze, cell).is_some());
            }
        }
    }
}
