//! Triangles that point up where row + column is even, and down elsewhere.
//!
//! ```text
//!    /\‾‾‾‾/\
//!   /00\01/02\      sides: 0 right, 1 base, 2 left
//!   \10/11\12/
//!    \/____\/
//! ```

use super::tiling::{Outline, Spot, Tiling};
use crate::{Direction, Point, Size};

/// Half a side. With this, the corridors are about as wide as those of the other shapes.
const HALF: f64 = 0.75;
/// The height of a row: `HALF` × √3.
const HEIGHT: f64 = 1.299_038_105_676_658;

pub(super) struct Triangle;

fn points_up(cell: Point) -> bool {
    (cell.row + cell.col).is_multiple_of(2)
}

impl Tiling for Triangle {
    fn repeats(&self) -> bool {
        true
    }

    fn side_names(&self, _: Size, _: Point) -> &'static [&'static str] {
        &["right", "base", "left"]
    }

    fn across(&self, cell: Point, side: usize) -> (Point, usize) {
        let base = if points_up(cell) { Direction::Down } else { Direction::Up };
        (cell.step([Direction::Right, base, Direction::Left][side]), 2 - side)
    }

    fn distance_bound(&self, from: Point, to: Point) -> usize {
        from.row.abs_diff(to.row) + from.col.abs_diff(to.col)
    }

    fn extent(&self, size: Size) -> Spot {
        Spot { x: HALF * (size.width() + 1) as f64, y: HEIGHT * size.height() as f64 }
    }

    fn centre(&self, _: Size, cell: Point) -> Spot {
        let depth = if points_up(cell) { 2.0 / 3.0 } else { 1.0 / 3.0 };
        Spot { x: HALF * (cell.col + 1) as f64, y: HEIGHT * (cell.row as f64 + depth) }
    }

    fn outline(&self, _: Size, cell: Point, side: usize) -> Outline {
        let [left, middle, right] = [0, 1, 2].map(|halves| HALF * (cell.col + halves) as f64);
        let [top, bottom] = [0, 1].map(|rows| HEIGHT * (cell.row + rows) as f64);
        if points_up(cell) {
            Outline::of_polygon(&[(middle, top), (right, bottom), (left, bottom)], side)
        } else {
            Outline::of_polygon(&[(middle, bottom), (left, top), (right, top)], 2 - side)
        }
    }
}
