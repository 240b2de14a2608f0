//! The walls of a square maze, as a drawing or a picture shows them.

use crate::{
    Direction, Door, Grid, Maze, Point, Result, Size,
    maze::{ABSENT, tile_of},
    memory,
};

/// The four cells in the centre of a square maze whose `side` is even.
pub(super) fn centre_cells(side: usize) -> [Point; 4] {
    [(1, 1), (1, 0), (0, 1), (0, 0)].map(|(up, left)| Point::new(side / 2 - up, side / 2 - left))
}

/// Which walls stand, and which cells are left out.
///
/// Both are kept on the tiles of [`Maze::to_board`]: a cell has an odd row and column, a post even ones.
#[derive(Clone, Debug)]
pub(super) struct WallMap {
    size: Size,
    solid: Vec<bool>,
}

impl WallMap {
    /// A maze of that many cells, with no walls.
    pub fn new(size: Size) -> Result<Self> {
        let tiles = (2 * size.width() + 1).saturating_mul(2 * size.height() + 1);
        Ok(Self { size, solid: memory::filled(false, tiles)? })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Puts a wall on that tile, or leaves out the cell on it.
    pub fn fill(&mut self, tile: Point) {
        self.solid[tile.row * (2 * self.size.width() + 1) + tile.col] = true;
    }

    /// Whether that tile was filled; none beyond the edge was.
    pub fn is_solid(&self, tile: Point) -> bool {
        let width = 2 * self.size.width() + 1;
        tile.col < width && tile.row <= 2 * self.size.height() && self.solid[tile.row * width + tile.col]
    }

    pub fn contains(&self, cell: Point) -> bool {
        self.size.contains(cell) && !self.is_solid(tile_of(cell))
    }

    /// The cells that are not left out, in reading order.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Point> + '_ {
        let row = |row| (0..self.size.width()).map(move |col| Point::new(row, col));
        (0..self.size.height()).flat_map(row).filter(|&cell| self.contains(cell))
    }

    /// The sides of `cell` that have no wall.
    pub fn openings(&self, cell: Point) -> impl Iterator<Item = Direction> + '_ {
        Direction::ALL.into_iter().filter(move |&way| !self.is_solid(tile_of(cell).step(way)))
    }

    /// The gaps in the outer wall, in reading order.
    pub fn doors(&self) -> impl Iterator<Item = Door> + '_ {
        self.cells().flat_map(move |cell| {
            let outward = self.openings(cell).filter(move |&way| !self.contains(cell.step(way)));
            outward.map(move |way| Door { cell, side: way as usize })
        })
    }

    /// The four cells in the centre, if they are one room with walls around it, as the goal of a micromouse is.
    pub fn centre_room(&self) -> Option<[Point; 4]> {
        let side = self.size.width();
        if side < 4 || side % 2 == 1 || side != self.size.height() {
            return None;
        }
        let room = centre_cells(side);
        let ways = room.iter().flat_map(|&cell| self.openings(cell).map(move |way| cell.step(way)));
        let (inner, outer): (Vec<_>, Vec<_>) = ways.partition(|next| room.contains(next));
        (inner.len() == 8 && outer.len() <= 4 && room.iter().all(|&cell| self.contains(cell))).then_some(room)
    }

    pub fn to_maze(&self, start: Point, goals: Vec<Point>) -> Result<Maze> {
        let mut bytes = memory::filled(ABSENT, self.size.area())?;
        let mut doors = Vec::new();
        for cell in self.cells() {
            let mut byte = 0;
            for way in self.openings(cell) {
                if self.contains(cell.step(way)) {
                    byte |= 1 << way as u8;
                } else {
                    memory::push(&mut doors, Door { cell, side: way as usize })?;
                }
            }
            bytes[self.size.index(cell)] = byte;
        }
        Maze::from_bytes(Grid::square(self.size), bytes, doors, start, goals)
    }
}
