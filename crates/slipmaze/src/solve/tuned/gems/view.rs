//! A board with one stone as the rule of movement sees it, with the tiles that can change as the bits of one number.

use std::iter;

use crate::{
    Board, Direction, Point, Result, Rules, Size, Tile,
    board::{
        Piece,
        movement::{BoardView, Inventory},
    },
    memory,
};

/// A set of tiles that can change, with one bit for each.
pub(super) type TileSet = u128;

/// The most tiles. It bounds the length of a slide, and the tables with an entry for each tile.
const LARGEST_AREA: usize = 1 << 16;

/// Each tile of `set`, as a set of its own.
pub(super) fn each_tile(mut set: TileSet) -> impl Iterator<Item = TileSet> {
    iter::from_fn(move || {
        let lowest = set & set.wrapping_neg();
        set ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// The tiles of a board that a stone can change.
#[derive(Default)]
pub(super) struct Changeables {
    /// For each tile, the number of its bit, if it has one.
    bits: Vec<Option<u8>>,
    pub gems: TileSet,
    pub keys: TileSet,
    pub doors: TileSet,
    /// Blocks, doors and gates, which stop the stone at some times and let it pass at others.
    pub barriers: TileSet,
}

impl Changeables {
    /// `None` if the board is too large, or has more of them than a set holds.
    pub fn new(board: &Board) -> Result<Option<Self>> {
        let changing = board.tile_kinds().filter(|tile| tile.is_changed_by_stones());
        let count: usize = changing.map(|tile| board.count(tile)).sum();
        if board.size().area() > LARGEST_AREA || count > TileSet::BITS as usize {
            return Ok(None);
        }
        let mut all = Self { bits: memory::filled(None, board.size().area())?, ..Self::default() };
        let changing = board.tiles().iter().enumerate().filter(|(_, tile)| tile.is_changed_by_stones());
        for ((index, &tile), bit) in changing.zip(0..) {
            all.bits[index] = Some(bit);
            match tile {
                Tile::Gem => all.gems |= 1 << bit,
                Tile::Key => all.keys |= 1 << bit,
                _ => all.barriers |= 1 << bit,
            }
            all.doors |= TileSet::from(tile == Tile::Door) << bit;
        }
        Ok(Some(all))
    }

    /// The set of the tile at `point`, which is empty if that cannot change or lies beyond the edge.
    #[inline]
    pub fn at(&self, size: Size, point: Point) -> TileSet {
        let bit = if size.contains(point) { self.bits[size.index(point)] } else { None };
        bit.map_or(0, |bit| 1 << bit)
    }
}

pub(super) struct View<'a> {
    pub board: &'a Board,
    pub changeables: &'a Changeables,
    pub stone: Point,
    pub unchanged: TileSet,
    /// Whether gates are taken for ground. Every other tile lets the stone pass once it has changed.
    pub ignores_gates: bool,
    pub inventory: Inventory,
}

impl BoardView for View<'_> {
    #[inline]
    fn rules(&self) -> Rules {
        self.board.rules()
    }

    #[inline]
    fn size(&self) -> Size {
        self.board.size()
    }

    #[inline]
    fn ground(&self) -> Tile {
        self.board.ground()
    }

    #[inline]
    fn tile_at(&self, point: Point) -> Tile {
        match self.board.tiles()[self.size().index(point)] {
            Tile::Gate if self.ignores_gates => self.ground(),
            tile if self.changeables.at(self.size(), point) & !self.unchanged == 0 => tile,
            tile => tile.changes_into(self.ground()).unwrap_or(tile),
        }
    }

    #[inline]
    fn note_change(&mut self, point: Point) {
        self.unchanged &= !self.changeables.at(self.size(), point);
    }

    #[inline]
    fn has_fence(&self, point: Point, side: Direction) -> bool {
        self.board.has_fence(point, side)
    }

    fn twin_of(&self, portal: Point) -> Point {
        self.board.twin_of(portal).unwrap_or(portal)
    }

    #[inline]
    fn piece_at(&self, point: Point) -> Option<Piece> {
        (point == self.stone).then_some(Piece::MainStone)
    }

    #[inline]
    fn main_stone(&self) -> Point {
        self.stone
    }

    #[inline]
    fn inventory(&self) -> Inventory {
        self.inventory
    }

    #[inline]
    fn has_goal_at(&self, point: Point) -> bool {
        self.board.is_goal(point)
    }

    fn is_won_by_gems(&self) -> bool {
        self.board.goals().is_empty()
    }
}
