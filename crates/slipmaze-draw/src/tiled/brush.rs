//! The tiles of the tileset.

use slipmaze::{Direction, Tile};

/// Something that a designer can paint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Brush {
    Start,
    Goal,
    Stone,
    Crate,
    /// A bit for each of [`Direction::ALL`]. Every mix of sides has a brush, so that one layer holds all fences.
    Fences(u8),
    Tile(Tile),
}

impl Brush {
    /// The width of the tileset's picture, in tiles.
    pub const COLUMNS: usize = 11;

    /// In the order of the tileset. The tiles come last, so that a new one moves no other.
    pub fn all() -> impl Iterator<Item = Self> {
        let pieces = [Self::Start, Self::Goal, Self::Stone, Self::Crate].into_iter();
        pieces.chain((1..16).map(Self::Fences)).chain(Tile::ALL.iter().copied().map(Self::Tile))
    }

    /// Its number in a layer: its place among [all](Brush::all), counted from 1.
    pub fn number(self) -> u8 {
        match self {
            Self::Start => 1,
            Self::Goal => 2,
            Self::Stone => 3,
            Self::Crate => 4,
            Self::Fences(sides) => 4 + sides,
            Self::Tile(tile) => 20 + tile as u8,
        }
    }

    /// The sides on which it has a fence.
    pub fn fenced_sides(self) -> impl Iterator<Item = Direction> {
        Direction::ALL
            .into_iter()
            .filter(move |&side| matches!(self, Self::Fences(it) if it >> side as u8 & 1 == 1))
    }

    /// The class by which a reader knows it.
    pub fn class(self) -> String {
        match self {
            Self::Start => "start".to_owned(),
            Self::Goal => "goal".to_owned(),
            Self::Stone => "stone".to_owned(),
            Self::Crate => "crate".to_owned(),
            Self::Fences(_) => {
                self.fenced_sides().fold("fence".to_owned(), |class, side| format!("{class}-{side}"))
            }
            Self::Tile(tile) => tile.name().to_owned(),
        }
    }
}
