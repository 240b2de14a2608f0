//! A square maze as tiles, with walls as thick as its corridors.

use super::Maze;
use crate::{Board, Direction, Error, Point, Result, Route, Rules, Shape, Size, Tile, memory};

/// The tile that a cell becomes.
pub(crate) fn tile_of(cell: Point) -> Point {
    Point::new(2 * cell.row + 1, 2 * cell.col + 1)
}

impl Maze {
    /// This maze as a board of floor and walls. A maze of w×h cells becomes 2w+1 by 2h+1 tiles, the cell
    /// `r,c` becomes the tile `2r+1,2c+1`, and a door becomes floor in the outer wall.
    ///
    /// # Errors
    /// If its cells are not squares, or the board would be too large.
    pub fn to_board(&self) -> Result<Board> {
        self.require_squares()?;
        let cells = self.grid.size();
        let size = Size::new(2 * cells.width() + 1, 2 * cells.height() + 1)?;
        let mut tiles = memory::filled(Tile::Wall, size.area())?;
        for cell in self.cells() {
            let tile = tile_of(cell);
            tiles[size.index(tile)] = Tile::Floor;
            for way in Direction::ALL.into_iter().filter(|&way| !self.has_wall(cell, way as usize)) {
                tiles[size.index(tile.step(way))] = Tile::Floor;
            }
        }
        let goals = self.goals().iter().copied().map(tile_of).collect();
        let mut board = Board::new(size, tiles, tile_of(self.start()), goals, Rules::default())?;
        board.set_title(self.title().unwrap_or_default());
        board.set_custom_keys(self.custom_keys.clone())?;
        Ok(board)
    }

    /// Refuses a maze that has no form in tiles.
    pub(crate) fn require_squares(&self) -> Result<()> {
        match self.grid.shape() {
            Shape::Square => Ok(()),
            shape => Err(Error::invalid(format!("a {shape} maze cannot be laid out in square tiles"))
                .with_help("use the format maze, json or code, or a picture such as svg")),
        }
    }
}

impl Route {
    /// A route through a square maze, on the tiles of [`Maze::to_board`].
    pub(crate) fn on_tiles(&self) -> Result<Self> {
        let directions = self.directions().unwrap_or_default();
        let mut doubled = memory::reserved(2 * directions.len())?;
        doubled.extend(directions.iter().flat_map(|&direction| [direction; 2]));
        Ok(Self::from_steps(tile_of(self.start()), doubled))
    }
}
