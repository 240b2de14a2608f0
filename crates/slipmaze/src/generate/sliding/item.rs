//! What the search can put on an open tile.

use super::target::Target;
use crate::{Direction, Mechanic, Tile, board::Piece, random::Random};

/// What one open tile holds. A piece or a fence stands on ice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Item {
    Tile(Tile),
    Piece(Piece),
    /// A fence on the right or below, so that no two tiles can claim the same one.
    Fence(Direction),
}

impl Item {
    pub const NOTHING: Self = Self::Tile(Tile::Ice);

    pub fn is_obstacle(self) -> bool {
        matches!(self, Self::Tile(tile) if tile.is_obstacle())
    }

    pub fn mechanic(self) -> Option<Mechanic> {
        match self {
            Self::Tile(tile) => tile.mechanic(),
            Self::Piece(Piece::Crate) => Some(Mechanic::Crates),
            Self::Piece(_) => Some(Mechanic::Stones),
            Self::Fence(_) => Some(Mechanic::Fences),
        }
    }

    /// Two for a portal, and else one.
    pub fn tiles_needed(self) -> usize {
        1 + usize::from(self.mechanic() == Some(Mechanic::Portals))
    }

    /// A number for hashing, which no other item has.
    pub fn number(self) -> u64 {
        match self {
            Self::Tile(tile) if tile.is_plain() => tile as u64,
            Self::Tile(tile) => 100 + tile as u64,
            Self::Piece(piece) => 400 + piece as u64,
            Self::Fence(side) => 500 + side as u64,
        }
    }

    /// An item to place: mostly the rule set's obstacle.
    pub fn any(target: &Target, random: &mut Random) -> Self {
        let kinds = target.with.len() + target.mechanics.len();
        if kinds == 0 || random.chance(0.6) {
            return Self::Tile(target.obstacle);
        }
        let kind = random.below(kinds);
        match target.with.get(kind) {
            Some(&tile) => Self::Tile(tile),
            None => Self::of(target.mechanics[kind - target.with.len()], random),
        }
    }

    /// Any item of that mechanic. Every portal is the first, until it is placed and gets a free digit.
    pub fn of(mechanic: Mechanic, random: &mut Random) -> Self {
        use Tile::{DownArrow, FallingMirror, LeftArrow, RightArrow, RisingMirror, UpArrow};
        match mechanic {
            Mechanic::Arrows => Self::Tile(random.pick(&[RightArrow, DownArrow, LeftArrow, UpArrow])),
            Mechanic::Mirrors => Self::Tile(random.pick(&[RisingMirror, FallingMirror])),
            Mechanic::Portals => Self::Tile(Tile::Portal1),
            Mechanic::Gems => Self::Tile(Tile::Gem),
            Mechanic::Keys => Self::Tile(random.pick(&[Tile::Key, Tile::Door])),
            Mechanic::Gates => Self::Tile(Tile::Gate),
            Mechanic::Crates => Self::Piece(Piece::Crate),
            Mechanic::Stones => Self::Piece(Piece::OtherStone),
            Mechanic::Fences => Self::Fence(random.pick(&[Direction::Right, Direction::Down])),
        }
    }

    /// What a fresh candidate gets of that mechanic.
    pub fn first_of(mechanic: Mechanic, random: &mut Random) -> Vec<Self> {
        match mechanic {
            Mechanic::Keys => vec![Self::Tile(Tile::Key), Self::Tile(Tile::Door)],
            Mechanic::Portals | Mechanic::Crates | Mechanic::Stones => vec![Self::of(mechanic, random)],
            _ => vec![Self::of(mechanic, random), Self::of(mechanic, random)],
        }
    }
}

/// The most items of a mechanic that the search adds. More would multiply the states, or confuse the eye.
pub(super) fn most_items(mechanic: Mechanic) -> usize {
    match mechanic {
        Mechanic::Stones => 2,
        Mechanic::Crates => 3,
        Mechanic::Portals | Mechanic::Keys | Mechanic::Gems | Mechanic::Gates => 6,
        Mechanic::Arrows | Mechanic::Mirrors | Mechanic::Fences => usize::MAX,
    }
}

/// Whether a board with that mechanic can have more states than tiles.
pub(super) fn multiplies_states(mechanic: Mechanic) -> bool {
    !matches!(mechanic, Mechanic::Arrows | Mechanic::Mirrors | Mechanic::Portals | Mechanic::Fences)
}
