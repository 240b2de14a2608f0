//! What each shape of cell must define, and the geometry that it answers with.

use crate::{Point, Size};

/// A place in the plane, with `y` growing downwards. Neighbouring cells lie about 1 apart.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spot {
    /// Distance from the left.
    pub x: f64,
    /// Distance from the top.
    pub y: f64,
}

/// The line along one side of a cell. Sides run clockwise around their cell.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Outline {
    /// Where it begins.
    pub from: Spot,
    /// Where it ends.
    pub to: Spot,
    /// For an arc, the centre of its circle. An arc is always less than half a circle.
    pub around: Option<Spot>,
}

impl Outline {
    /// Side number `side` of a polygon with these corners.
    pub(super) fn of_polygon(corners: &[(f64, f64)], side: usize) -> Self {
        let corner = |at: usize| {
            let (x, y) = corners[at % corners.len()];
            Spot { x, y }
        };
        Self { from: corner(side), to: corner(side + 1), around: None }
    }
}

/// All that is special to one shape. Callers pass only cells of the grid, and sides that those have.
pub(super) trait Tiling: Sync {
    /// The number of cells in the rows before `row`, for `row` up to the height.
    #[inline]
    fn row_start(&self, size: Size, row: usize) -> u64 {
        row as u64 * size.width() as u64
    }

    /// Whether its rows are equally long, and each cell is like those two rows and two columns away. Saying so
    /// only saves time.
    fn repeats(&self) -> bool {
        false
    }

    /// The inverse of `row_start(row) + col`.
    fn point(&self, size: Size, index: usize) -> Point {
        size.point(index)
    }

    /// The names of a cell's sides: at most six, in the order in which backtracking tries them.
    fn side_names(&self, size: Size, cell: Point) -> &'static [&'static str];

    /// The cell beyond a side, and its side that faces back. The cell may lie outside the grid.
    fn across(&self, cell: Point, side: usize) -> (Point, usize);

    /// A lower bound on the moves between two cells, which one move changes by at most 1. It is the heuristic of A*.
    fn distance_bound(&self, from: Point, to: Point) -> usize;

    /// The bottom right corner of the box around the grid.
    fn extent(&self, size: Size) -> Spot;

    fn centre(&self, size: Size, cell: Point) -> Spot;

    fn outline(&self, size: Size, cell: Point, side: usize) -> Outline;
}
