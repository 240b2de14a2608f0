//! The symmetries of grids of hexagons and of triangles.
//!
//! Both tilings turn by sixths and mirror, but few of those twelve copies fill a grid again: which ones do depends
//! on whether the width and the height are odd. So each is tried on the corners of the grid.
//!
//! The centres of the cells are points of one lattice. `along` runs to the right for hexagons and down for triangles.
//!
//! ```text
//!      4   5           directions as (along, across):
//!    3   ·   0         0 is (2, 0), 1 is (1, 1), 2 is (-1, 1), and so on
//!      2   1
//! ```

use super::Symmetry;
use crate::{Grid, Point, Shape, Size};

/// A grid of more cells can only be flipped or turned upside down. The largest that can do more is the hexagon that
/// 3×2 triangles form.
const MOST_CELLS_TO_SLANT: usize = 6;

/// `[along, across]`.
type Centre = [i64; 2];

/// First `across` may be reversed, then it is turned, and then it is shifted into the grid of the copy.
#[derive(Clone, Copy)]
pub(super) struct SixfoldSymmetry {
    copy: Grid,
    mirrors: bool,
    sixths: usize,
    shift: Centre,
}

impl SixfoldSymmetry {
    pub fn all(grid: Grid) -> Vec<Self> {
        let can_slant = grid.cell_count() <= MOST_CELLS_TO_SLANT;
        let transposed = Grid::new(grid.shape(), grid.size().transposed()).ok();
        let copies = std::iter::once(grid).chain(transposed.filter(|&other| can_slant && other != grid));
        let mut found = Vec::new();
        for copy in copies {
            for sixths in (0..6).filter(|sixths| can_slant || sixths % 3 == 0) {
                let unshifted = [false, true].map(|mirrors| Self { copy, mirrors, sixths, shift: [0, 0] });
                found.extend(unshifted.into_iter().filter_map(|symmetry| symmetry.fitted(grid)));
            }
        }
        found
    }

    /// Shifts the turned `grid` onto the copy's, if it fits there.
    fn fitted(mut self, grid: Grid) -> Option<Self> {
        let from = lowest(corners(grid).map(|cell| self.moved(cell)));
        let to = lowest(corners(self.copy).map(|cell| self.centre(cell)));
        self.shift = [to[0] - from[0], to[1] - from[1]];
        let fits = |cell| {
            let image = self.image(cell);
            self.copy.size().contains(image) && self.centre(image) == self.moved(cell)
        };
        corners(grid).all(fits).then_some(self)
    }

    fn is_hex(self) -> bool {
        self.copy.shape() == Shape::Hex
    }

    fn centre(self, cell: Point) -> Centre {
        let (row, col) = (cell.row as i64, cell.col as i64);
        if self.is_hex() { [2 * col + row % 2, row] } else { [3 * row + 1 + i64::from(points_up(cell)), col] }
    }

    /// Where the centre of `cell` goes.
    fn moved(self, cell: Point) -> Centre {
        let [along, across] = self.centre(cell);
        let across = if self.mirrors { -across } else { across };
        // Twice the cosine, and twice the sine divided by √3.
        let (cos, sin) = [(2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1)][self.sixths];
        let twice = [cos * along - 3 * sin * across, sin * along + cos * across];
        [twice[0] / 2 + self.shift[0], twice[1] / 2 + self.shift[1]]
    }

    /// The cell of the copy that `cell` becomes, once the symmetry is fitted.
    fn image(self, cell: Point) -> Point {
        let [along, across] = self.moved(cell).map(|coordinate| coordinate as usize);
        if self.is_hex() { Point::new(across, along / 2) } else { Point::new(along / 3, across) }
    }
}

impl Symmetry for SixfoldSymmetry {
    fn size(self) -> Size {
        self.copy.size()
    }

    fn place(self, cell: Point) -> usize {
        self.copy.size().index(self.image(cell))
    }

    fn side(self, cell: Point, side: usize) -> usize {
        let turn =
            |direction: usize| (if self.mirrors { 6 - direction } else { direction } + self.sixths) % 6;
        if self.is_hex() {
            return turn(side);
        }
        // A triangle's sides are 0 right, 1 base and 2 left.
        let directions = if points_up(cell) { [2, 0, 4] } else { [1, 3, 5] };
        [1, 0, 0, 1, 2, 2][turn(directions[side])]
    }
}

fn points_up(triangle: Point) -> bool {
    (triangle.row + triangle.col).is_multiple_of(2)
}

/// The two by two cells at each corner, some perhaps more than once. The rim is jagged, so one cell would not do.
fn corners(grid: Grid) -> impl Iterator<Item = Point> {
    let ends = |len: usize| [0, 1.min(len - 1), len.saturating_sub(2), len - 1];
    let (rows, cols) = (ends(grid.size().height()), ends(grid.size().width()));
    rows.into_iter().flat_map(move |row| cols.map(|col| Point::new(row, col)))
}

fn lowest(centres: impl Iterator<Item = Centre>) -> Centre {
    centres.fold([i64::MAX; 2], |low, centre| [low[0].min(centre[0]), low[1].min(centre[1])])
}
