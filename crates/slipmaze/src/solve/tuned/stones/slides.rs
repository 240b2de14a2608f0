//! Where a stone stops, worked out from a table and the places of the other stones, with no walk over the tiles.

use super::lanes::Lanes;
use crate::{Board, Direction, Edge, Finish, Point, Result, Size, Tile, memory};

/// A tile, by its number in reading order.
pub(super) type Cell = u16;

/// The slides from one cell of an otherwise empty board.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Rays {
    /// The tiles that the stone enters before it stops or is lost.
    pub length: Lanes,
    /// The longest slide that does not lose: `length`, or one less if only another stone can prevent the loss.
    pub safe_length: Lanes,
}

/// The slides of a board.
pub(super) struct Slides {
    pub size: Size,
    /// What one tile in each direction adds to a cell, with wrapping.
    steps: [u16; 4],
    /// For each direction, a numbering of the cells in which a slide that way counts up by one.
    ranks: Vec<Rank>,
    /// What a tile in the direction `way ^ 1`, at a right angle, adds to the numbering of `way`, with wrapping.
    pub side_steps: [u16; 4],
    /// For each cell, the rays of a stone that is not the main one.
    pub other: Vec<Rays>,
    /// The same for the main stone, for which a goal that catches ends the slide.
    pub main: Vec<Rays>,
    pub is_goal: Vec<bool>,
}

impl Slides {
    pub fn new(board: &Board) -> Result<Self> {
        let size = board.size();
        let (width, height) = (size.width() as u16, size.height() as u16);
        let mut ranks = memory::reserved(size.area())?;
        for row in 0..height {
            ranks.extend((0..width).map(|col| {
                let (by_rows, by_columns) = (row * width + col, col * height + row);
                Rank(Lanes::new([by_rows, by_columns, Lanes::MAX - by_rows, Lanes::MAX - by_columns]))
            }));
        }
        let mut is_goal = memory::filled(false, size.area())?;
        for &goal in board.goals() {
            is_goal[size.index(goal)] = true;
        }
        let other = all_rays(board, |_| false)?;
        let main = match board.rules().finish {
            Finish::Catch => all_rays(board, |index| is_goal[index])?,
            Finish::Stop => other.clone(),
        };
        let steps = [1, width, 1u16.wrapping_neg(), width.wrapping_neg()];
        let side_steps = [width, height, width, height];
        Ok(Self { size, steps, ranks, side_steps, other, main, is_goal })
    }

    pub fn cell(&self, point: Point) -> Cell {
        self.size.index(point) as Cell
    }

    pub fn point(&self, cell: Cell) -> Point {
        self.size.point(cell.into())
    }

    /// The cell that lies `tiles` away in the direction with the number `way`.
    #[inline]
    pub fn ahead(&self, from: Cell, way: usize, tiles: u16) -> Cell {
        from.wrapping_add(self.steps[way].wrapping_mul(tiles))
    }

    /// The number of the direction from one cell to another in its row or column.
    #[inline]
    pub fn way(&self, from: Cell, to: Cell) -> usize {
        usize::from(from.abs_diff(to) >= self.steps[Direction::Down as usize]) + 2 * usize::from(to < from)
    }

    #[inline]
    pub fn rank(&self, cell: Cell) -> Rank {
        self.ranks[usize::from(cell)]
    }
}

/// The place of a cell in each of the four numberings.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rank(Lanes);

impl Rank {
    /// For each direction, the tiles between this cell and `other`, if that lies that way. Otherwise the number is
    /// at least the tiles from here to the edge.
    #[inline]
    pub fn gaps_to(self, other: Self) -> Lanes {
        other.0 - self.0 - Lanes::ONE
    }
}

/// The rays of every cell. A slide ends on floor, and on any tile that `catches`.
fn all_rays(board: &Board, catches: impl Fn(usize) -> bool) -> Result<Vec<Rays>> {
    let size = board.size();
    // For each cell and direction: the tiles entered, and whether the stone is then lost.
    let mut ends = memory::filled([(0u16, false); 4], size.area())?;
    for direction in Direction::ALL {
        let way = direction as usize;
        // A ray goes on as that of the next tile, so that one must be known first.
        let is_forward = matches!(direction, Direction::Right | Direction::Down);
        let in_order = |count: usize| (0..count).map(move |at| if is_forward { count - 1 - at } else { at });
        for row in in_order(size.height()) {
            for col in in_order(size.width()) {
                let (point, index) = (Point::new(row, col), row * size.width() + col);
                let next = point.step(direction);
                ends[index][way] = match board.tile(next) {
                    _ if board.has_fence(point, direction) => (0, false),
                    None => (0, board.rules().edge == Edge::Fall),
                    Some(Tile::Hole) => (0, true),
                    Some(Tile::Ice) if !catches(size.index(next)) => {
                        let (length, is_lost) = ends[size.index(next)][way];
                        (length + 1, is_lost)
                    }
                    Some(Tile::Ice | Tile::Floor) => (1, false),
                    Some(_) => (0, false),
                };
            }
        }
    }
    let mut rays = memory::reserved(size.area())?;
    rays.extend(ends.iter().map(|ends| Rays {
        length: Lanes::new(ends.map(|(length, _)| length)),
        safe_length: Lanes::new(ends.map(|(length, is_lost)| length.saturating_sub(is_lost.into()))),
    }));
    Ok(rays)
}
