//! Several edits at once, each handed to the library's own method for it.

use pyo3::prelude::*;
use slipmaze::{Board, Fence, Maze, Message, Point, Puzzle, Result, Tile};

use crate::errors::invalid;

/// What to change. Places and tiles are text, which the library reads.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Edits {
    tiles: Vec<(String, String)>,
    /// A place, the name of one of its sides, and whether a wall or a fence is to stand there.
    walls: Vec<(String, String, bool)>,
    start: Option<String>,
    goals: Option<Vec<String>>,
    stones: Option<Vec<String>>,
    crates: Option<Vec<String>>,
    title: Option<String>,
}

/// Names the keyword in an error.
fn of<T>(keyword: &'static str, result: Result<T>) -> Result<T> {
    result.map_err(|error| {
        let message = Message::from(format!("`{keyword}`: ")) + error.message_parts().clone();
        let named = slipmaze::Error::new(error.kind(), message);
        match error.help_parts() {
            Some(help) => named.with_help(help.clone()),
            None => named,
        }
    })
}

fn points_or(given: Option<&[String]>, present: &[Point]) -> Result<Vec<Point>> {
    given.map_or_else(|| Ok(present.to_vec()), |texts| texts.iter().map(|text| text.parse()).collect())
}

/// A tile by its name, such as `wall`, or by its letter.
fn tile(text: &str) -> Result<Tile> {
    text.parse().ok().and_then(Tile::from_letter).map_or_else(|| text.parse(), Ok)
}

impl Edits {
    pub fn apply(&self, puzzle: &mut Puzzle) -> Result<()> {
        if let Some(title) = &self.title {
            puzzle.set_title(title);
        }
        let start = of("start", self.start.as_deref().map_or(Ok(puzzle.start()), str::parse))?;
        let goals = of("goal", points_or(self.goals.as_deref(), puzzle.goals()))?;
        match puzzle {
            Puzzle::Board(board) => self.apply_to_board(board, start, goals),
            Puzzle::Maze(_) if !self.tiles.is_empty() || self.stones.is_some() || self.crates.is_some() => {
                Err(invalid("a maze of cells has no `tiles`, `stones` or `crates`", "edit its `walls`"))
            }
            Puzzle::Maze(maze) => {
                of("walls", self.set_walls(maze))?;
                maze.set_ends(start, goals)
            }
        }
    }

    fn set_walls(&self, maze: &mut Maze) -> Result<()> {
        for (cell, side, has_wall) in &self.walls {
            let cell = cell.parse()?;
            if !maze.contains(cell) {
                return Err(invalid(format!("{cell} is not a cell of the maze"), "count from 0,0"));
            }
            let names = maze.grid().side_names(cell);
            let number = names.iter().position(|name| name == side).ok_or_else(|| {
                invalid(
                    format!("the cell {cell} has no side {side:?}"),
                    format!("use one of {}", names.join(", ")),
                )
            })?;
            maze.set_wall(cell, number, *has_wall)?;
        }
        Ok(())
    }

    /// The ground under the ends and the pieces is laid first and the other tiles last, so that one edit can move a
    /// start into a wall's place and wall up its old one.
    fn apply_to_board(&self, board: &mut Board, start: Point, goals: Vec<Point>) -> Result<()> {
        let stones = of("stones", points_or(self.stones.as_deref(), board.stones()))?;
        let crates = of("crates", points_or(self.crates.as_deref(), board.crates()))?;
        let tiles = self.tiles.iter().map(|(point, name)| Ok((point.parse()?, tile(name)?)));
        let is_stood_on = |(point, tile): &(Point, Tile)| {
            tile.is_ground() && [&[start][..], &goals, &stones, &crates].iter().any(|all| all.contains(point))
        };
        let (under, others): (Vec<_>, Vec<_>) =
            of("tiles", tiles.collect::<Result<Vec<_>>>())?.into_iter().partition(is_stood_on);
        board.set_pieces(Vec::new(), Vec::new())?;
        of("tiles", board.set_tiles(&under))?;
        board.set_ends(start, goals)?;
        of("tiles", board.set_tiles(&others))?;
        board.set_pieces(stones, crates)?;
        of("walls", self.set_fences(board))
    }

    fn set_fences(&self, board: &mut Board) -> Result<()> {
        for (cell, side, has_wall) in &self.walls {
            let fence: Fence = format!("{cell} {side}").parse()?;
            // The board spells each fence in one of its two ways.
            let mut fences = board.fences().to_vec();
            board.set_fences(vec![fence])?;
            fences.retain(|fence| !board.fences().contains(fence));
            fences.extend(has_wall.then_some(fence));
            board.set_fences(fences)?;
        }
        Ok(())
    }
}
