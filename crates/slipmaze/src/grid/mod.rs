//! The grids that a maze is laid out on: which cells there are, which touch, and where they lie.
//!
//! A shape is one file that implements [`Tiling`], registered in [`Shape`].

mod cell;
mod circle;
pub(crate) mod flood;
mod hex;
pub(crate) mod lattice;
mod neighbour_table;
mod side;
mod square;
mod tiling;
mod triangle;

pub(crate) use cell::{CellId, PackedCellId};
pub(crate) use side::{PackedSide, Side, SideSet};
pub use tiling::{Outline, Spot};

use crate::{Error, MAX_CELLS, Message, Point, Result, Size, names::named};
use tiling::Tiling;

/// The shape of a maze's cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shape {
    /// Squares. Sides: `right`, `down`, `left`, `up`.
    #[default]
    Square,
    /// Hexagons with a corner at the top; odd rows lie half a cell to the right.
    /// Sides: `right`, `down-right`, `down-left`, `left`, `up-left`, `up-right`.
    Hex,
    /// Triangles, which point up where row + column is even. Sides: `right`, `base`, `left`.
    Triangle,
    /// Rings around one cell, each counted clockwise from the top. They hold 1, 6, 12 and 24 cells, and then
    /// twice as many at rings 6, 12, 24 and so on.
    /// Sides: `clockwise`, `in`, `anticlockwise`, `out`, and `out-2` where the next ring has twice the cells.
    /// The centre has `out`, `out-2` … `out-6`.
    Circle,
}

named!(Shape, "a shape", { Square => "square", Hex => "hex", Triangle => "triangle", Circle => "circle" });

impl Shape {
    fn tiling(self) -> &'static dyn Tiling {
        match self {
            Self::Square => &square::Square,
            Self::Hex => &hex::Hex,
            Self::Triangle => &triangle::Triangle,
            Self::Circle => &circle::Circle,
        }
    }
}

/// A shape at a size.
///
/// A cell's sides are numbered from 0, in the order that [`Shape`] lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    shape: Shape,
    size: Size,
}

impl Grid {
    /// A grid. A circle of N rings, the centre among them, has the size N×N.
    ///
    /// # Errors
    /// If a circle's width and height differ, or it would have more than [`MAX_CELLS`] cells.
    pub fn new(shape: Shape, size: Size) -> Result<Self> {
        if shape == Shape::Circle && size.width() != size.height() {
            return Err(Error::invalid(format!("a circle cannot be {size}"))
                .with_help(Message::template("give one number, its rings, such as {size 10}")));
        }
        if shape.tiling().row_start(size, size.height()) > MAX_CELLS as u64 {
            return Err(Error::too_large(format!("{} rings", size.height())).with_help("use fewer rings"));
        }
        Ok(Self { shape, size })
    }

    /// A grid of squares.
    pub const fn square(size: Size) -> Self {
        Self { shape: Shape::Square, size }
    }

    /// The shape of its cells.
    pub fn shape(self) -> Shape {
        self.shape
    }

    /// Its size.
    pub fn size(self) -> Size {
        self.size
    }

    /// The number of cells.
    pub fn cell_count(self) -> usize {
        self.row_start(self.size.height())
    }

    /// The number of cells in a row or ring; 0 beyond the last.
    #[inline]
    pub fn row_len(self, row: usize) -> usize {
        if row < self.size.height() { self.row_start(row + 1) - self.row_start(row) } else { 0 }
    }

    /// Whether `cell` is one of its cells.
    #[inline]
    pub fn contains(self, cell: Point) -> bool {
        cell.col < self.row_len(cell.row)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Point> {
        (0..self.size.height())
            .flat_map(move |row| (0..self.row_len(row)).map(move |col| Point::new(row, col)))
    }

    /// The place of `cell` among [`Grid::cells`], if it is one.
    #[inline]
    pub fn index_of(self, cell: Point) -> Option<usize> {
        self.contains(cell).then(|| self.index(cell))
    }

    /// The names of the sides of `cell`; none if it is not in the grid.
    pub fn side_names(self, cell: Point) -> &'static [&'static str] {
        if self.contains(cell) { self.shape.tiling().side_names(self.size, cell) } else { &[] }
    }

    /// The numbers of the sides of `cell`.
    pub fn sides(self, cell: Point) -> std::ops::Range<usize> {
        0..self.side_names(cell).len()
    }

    /// The cell beyond that side, if there is one.
    pub fn neighbour(self, cell: Point, side: usize) -> Option<Point> {
        self.across(cell, side).map(|(neighbour, _)| neighbour)
    }

    /// The side of `cell` that it shares with `other`, if they touch.
    pub fn side_towards(self, cell: Point, other: Point) -> Option<usize> {
        self.sides(cell).find(|&side| self.neighbour(cell, side) == Some(other))
    }

    /// The bottom right corner of the box around the grid. The top left corner is 0, 0.
    pub fn extent(self) -> Spot {
        self.shape.tiling().extent(self.size)
    }

    /// The middle of `cell`, if it is in the grid.
    pub fn centre(self, cell: Point) -> Option<Spot> {
        self.contains(cell).then(|| self.shape.tiling().centre(self.size, cell))
    }

    /// Where that side of `cell` lies, if it has one.
    pub fn outline(self, cell: Point, side: usize) -> Option<Outline> {
        self.sides(cell).contains(&side).then(|| self.shape.tiling().outline(self.size, cell, side))
    }

    /// A number of moves that no way between two cells can beat, even with no walls.
    pub(crate) fn distance_bound(self, from: Point, to: Point) -> usize {
        self.shape.tiling().distance_bound(from, to)
    }

    /// The cell beyond that side, and its side that faces back.
    pub(crate) fn across(self, cell: Point, side: usize) -> Option<(Point, usize)> {
        let found = self.sides(cell).contains(&side).then(|| self.shape.tiling().across(cell, side));
        found.filter(|&(neighbour, _)| self.contains(neighbour))
    }

    #[inline]
    pub(crate) fn row_start(self, row: usize) -> usize {
        match self.shape {
            // Named, so that the call is inlined: every look at a cell comes through here.
            Shape::Square => square::Square.row_start(self.size, row) as usize,
            Shape::Circle => circle::Circle.row_start(self.size, row) as usize,
            shape => shape.tiling().row_start(self.size, row) as usize,
        }
    }

    /// [`Grid::index_of`] for a cell known to be in the grid.
    #[inline]
    pub(crate) fn index(self, cell: Point) -> usize {
        self.row_start(cell.row) + cell.col
    }

    /// The inverse of [`Grid::index`].
    pub(crate) fn point(self, index: usize) -> Point {
        self.shape.tiling().point(self.size, index)
    }

    /// A grid that is connected just if this one is. Of a shape that repeats, a corner shows as much as the whole.
    pub(crate) fn sample(self) -> Result<Self> {
        let most = if self.shape.tiling().repeats() { 4 } else { usize::MAX };
        Self::new(self.shape, Size::new(self.size.width().min(most), self.size.height().min(most))?)
    }

    /// The number of a cell that is known to be in the grid.
    #[inline]
    pub(crate) fn cell_id(self, cell: Point) -> CellId {
        CellId::new(self.index(cell))
    }

    /// The inverse of [`Grid::cell_id`].
    #[inline]
    pub(crate) fn point_of(self, cell: CellId) -> Point {
        self.point(cell.index())
    }

    /// Every cell with its number, in reading order.
    pub(crate) fn numbered_cells(self) -> impl Iterator<Item = (CellId, Point)> {
        self.cells().enumerate().map(|(index, cell)| (CellId::new(index), cell))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn near(a: Spot, b: Spot) -> bool {
        (a.x - b.x).abs() < 1e-9 && (a.y - b.y).abs() < 1e-9
    }

    #[test]
    fn neighbours_agree_on_the_side_that_they_share() {
        for (&shape, side) in Shape::ALL.iter().flat_map(|shape| [1, 2, 3, 6, 14].map(|side| (shape, side))) {
            let grid = Grid::new(shape, Size::new(side, side).unwrap()).unwrap();
            assert_eq!(grid.cells().count(), grid.cell_count());
            for (index, cell) in grid.cells().enumerate() {
                assert_eq!((grid.index(cell), grid.point(index)), (index, cell));
                for side in grid.sides(cell) {
                    let ours = grid.outline(cell, side).unwrap();
                    let extent = grid.extent();
                    assert!((-1e-9..extent.x + 1e-9).contains(&ours.from.x), "{shape} {cell}");
                    assert!((-1e-9..extent.y + 1e-9).contains(&ours.from.y), "{shape} {cell}");
                    assert!(
                        grid.sides(cell).any(|next| near(grid.outline(cell, next).unwrap().from, ours.to))
                    );
                    let Some((other, back)) = grid.across(cell, side) else { continue };
                    assert_eq!(grid.across(other, back), Some((cell, side)), "{shape} {cell} {side}");
                    let theirs = grid.outline(other, back).unwrap();
                    assert!(
                        near(ours.from, theirs.to) && near(ours.to, theirs.from),
                        "{shape} {cell} {side}"
                    );
                }
            }
        }
    }

    #[test]
    fn rings_hold_the_documented_numbers_of_cells() {
        let grid = Grid::new(Shape::Circle, Size::new(13, 13).unwrap()).unwrap();
        let lengths: Vec<_> = (0..14).map(|ring| grid.row_len(ring)).collect();
        assert_eq!(lengths, [1, 6, 12, 24, 24, 24, 48, 48, 48, 48, 48, 48, 96, 0]);
    }
}
