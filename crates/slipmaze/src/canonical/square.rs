//! The eight symmetries of a grid of squares.

use super::Symmetry;
use crate::{Direction, Point, Size, Tile, board::Effect};

/// First the rows and the columns may each be reversed, and then they may change roles.
#[derive(Clone, Copy)]
pub(super) struct SquareSymmetry {
    original: Size,
    reverses_rows: bool,
    reverses_cols: bool,
    transposes: bool,
}

impl SquareSymmetry {
    pub fn all(original: Size) -> impl Iterator<Item = Self> + Clone {
        (0..8).map(move |bits| Self {
            original,
            reverses_rows: bits & 1 != 0,
            reverses_cols: bits & 2 != 0,
            transposes: bits & 4 != 0,
        })
    }

    /// What each tile becomes, by its number. A portal's digit is only a label, so all become the first.
    pub fn tiles(self) -> [Tile; Tile::ALL.len()] {
        let turn = |way: Direction| Direction::ALL[self.side(Point::default(), way as usize)];
        std::array::from_fn(|number| match Tile::ALL[number].effect() {
            Effect::Teleport => Tile::Portal1,
            Effect::Turn(ways) => {
                let mut turned = ways;
                for way in Direction::ALL {
                    turned[turn(way) as usize] = turn(ways[way as usize]);
                }
                let found = Tile::ALL.iter().find(|tile| tile.effect() == Effect::Turn(turned));
                *found.expect("each tile that turns a stone exists in every position")
            }
            _ => Tile::ALL[number],
        })
    }
}

impl Symmetry for SquareSymmetry {
    fn size(self) -> Size {
        if self.transposes { self.original.transposed() } else { self.original }
    }

    #[inline]
    fn place(self, Point { row, col }: Point) -> usize {
        let (width, height) = (self.original.width(), self.original.height());
        let row = if self.reverses_rows { height - 1 - row } else { row };
        let col = if self.reverses_cols { width - 1 - col } else { col };
        if self.transposes { col * height + row } else { row * width + col }
    }

    /// The sides are 0 right, 1 down, 2 left and 3 up.
    #[inline]
    fn side(self, _: Point, side: usize) -> usize {
        let is_reversed = if side % 2 == 1 { self.reverses_rows } else { self.reverses_cols };
        side ^ (2 * usize::from(is_reversed)) ^ usize::from(self.transposes)
    }

    /// This has no branch that depends on the maze, which would be mispredicted half of the time.
    #[inline]
    fn sides(self, cell: Point, sides: u8) -> u8 {
        let bit = |side: usize| (sides >> side & 1) << self.side(cell, side);
        bit(0) | bit(1) | bit(2) | bit(3)
    }
}
