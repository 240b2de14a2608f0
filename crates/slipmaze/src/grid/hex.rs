//! Hexagons that are 1 wide, with a corner at the top. Odd rows lie half a cell to the right.
//!
//! ```text
//!  / \ / \        4 / \ 5
//! |0,0|0,1|      3 |   | 0
//!  \ / \ / \      2 \ / 1
//!   |1,0|1,1|
//!    \ / \ /
//! ```

use super::tiling::{Outline, Spot, Tiling};
use crate::{Point, Size};

/// The length of a side, which is also the distance from the centre to a corner: 1/√3.
const SIDE: f64 = 0.577_350_269_189_625_8;

pub(super) struct Hex;

impl Tiling for Hex {
    fn repeats(&self) -> bool {
        true
    }

    fn side_names(&self, _: Size, _: Point) -> &'static [&'static str] {
        &["right", "down-right", "down-left", "left", "up-left", "up-right"]
    }

    fn across(&self, cell: Point, side: usize) -> (Point, usize) {
        let odd = (cell.row % 2) as isize;
        let (down, right) = [(0, 1), (1, odd), (1, odd - 1), (0, -1), (-1, odd - 1), (-1, odd)][side];
        (Point::new(cell.row.wrapping_add_signed(down), cell.col.wrapping_add_signed(right)), (side + 3) % 6)
    }

    fn distance_bound(&self, from: Point, to: Point) -> usize {
        // In half cells, a move within a row goes two across, and any other move goes one.
        let half_cells = |cell: Point| 2 * cell.col + cell.row % 2;
        let (rows, across) = (from.row.abs_diff(to.row), half_cells(from).abs_diff(half_cells(to)));
        rows + across.saturating_sub(rows) / 2
    }

    fn extent(&self, size: Size) -> Spot {
        let offset = if size.height() > 1 { 0.5 } else { 0.0 };
        Spot { x: size.width() as f64 + offset, y: SIDE * (1.5 * size.height() as f64 + 0.5) }
    }

    fn centre(&self, _: Size, cell: Point) -> Spot {
        Spot {
            x: cell.col as f64 + 0.5 + 0.5 * (cell.row % 2) as f64,
            y: SIDE * (1.5 * cell.row as f64 + 1.0),
        }
    }

    fn outline(&self, size: Size, cell: Point, side: usize) -> Outline {
        let Spot { x, y } = self.centre(size, cell);
        let corners = [(0.5, -0.5), (0.5, 0.5), (0.0, 1.0), (-0.5, 0.5), (-0.5, -0.5), (0.0, -1.0)];
        Outline::of_polygon(&corners.map(|(right, down)| (x + right, y + down * SIDE)), side)
    }
}
