//! A maze's grid with more cells all round it, so that it covers the whole outline. Its cells are called tiles.

use kurbo::{Line, Point as Xy, Vec2};

use super::xy;
use crate::{Grid, Point, Result, Size};

/// The rows above and below the maze's grid. An even number keeps the pattern of hexagons and triangles.
const EXTRA_ROWS: usize = 2;
/// The columns to its left and its right.
const EXTRA_COLS: usize = 4;

/// One side of a tile.
#[derive(Clone, Copy, Debug)]
pub(super) struct TileSide {
    pub number: usize,
    /// It runs clockwise round the tile.
    pub line: Line,
    /// The tile beyond, and the number of its side that faces back.
    pub beyond: Option<(usize, usize)>,
}

impl TileSide {
    /// The step of length 1 that leaves the tile here.
    pub fn outwards(&self) -> Vec2 {
        (self.line.p0 - self.line.p1).turn_90().normalize()
    }

    /// How far `place` is on the tile's side of the line.
    pub fn depth_of(&self, place: Xy) -> f64 {
        (self.line.p0 - place).dot(self.outwards())
    }
}

/// Tiles are numbered in reading order.
#[derive(Debug)]
pub(super) struct Tiles {
    /// The maze's own grid.
    pub grid: Grid,
    padded: Grid,
    /// From a place on the maze's grid to the same place on the padded one.
    shift: Vec2,
}

impl Tiles {
    pub fn new(grid: Grid) -> Result<Self> {
        let size = Size::new(grid.size().width() + 2 * EXTRA_COLS, grid.size().height() + 2 * EXTRA_ROWS)?;
        let padded = Grid::new(grid.shape(), size)?;
        let centre = |row, col| xy(padded.centre(Point::new(row, col)).unwrap_or_default());
        Ok(Self { grid, padded, shift: centre(EXTRA_ROWS, EXTRA_COLS) - centre(0, 0) })
    }

    pub fn count(&self) -> usize {
        self.padded.cell_count()
    }

    /// The tile of a cell of the maze's grid.
    pub fn of_cell(&self, cell: Point) -> usize {
        self.padded.index(Point::new(cell.row + EXTRA_ROWS, cell.col + EXTRA_COLS))
    }

    /// The cell of the maze's grid, if the tile is one.
    pub fn cell(&self, tile: usize) -> Option<Point> {
        let Point { row, col } = self.padded.point(tile);
        let cell = Point::new(row.checked_sub(EXTRA_ROWS)?, col.checked_sub(EXTRA_COLS)?);
        self.grid.contains(cell).then_some(cell)
    }

    pub fn centre(&self, tile: usize) -> Xy {
        xy(self.padded.centre(self.padded.point(tile)).unwrap_or_default()) - self.shift
    }

    /// The sides of a tile, in clockwise order.
    pub fn sides(&self, tile: usize) -> Vec<TileSide> {
        let (grid, cell) = (self.padded, self.padded.point(tile));
        let side = |number| {
            let outline = grid.outline(cell, number)?;
            let line = Line::new(xy(outline.from) - self.shift, xy(outline.to) - self.shift);
            let beyond = grid.across(cell, number).map(|(other, back)| (grid.index(other), back));
            Some(TileSide { number, line, beyond })
        };
        let mut sides: Vec<_> = grid.sides(cell).filter_map(side).collect();
        // The sides of a triangle that points down are numbered the other way round.
        if sides[0].line.p1.distance(sides[1].line.p0) > sides[0].line.p0.distance(sides[1].line.p1) {
            sides.reverse();
        }
        sides
    }
}
