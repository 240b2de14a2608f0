//! The things that a board can have beyond the five plain tiles, in the groups by which people name them.

use super::Effect;
use crate::{Board, Tile, names::named};

/// A kind of tile or piece with a rule of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Mechanic {
    /// Arrows, which send a stone the way that they point.
    Arrows,
    /// Mirrors, which turn it.
    Mirrors,
    /// Pairs of portals.
    Portals,
    /// Gems, which must all be taken.
    Gems,
    /// Keys and doors.
    Keys,
    /// Gates, which close behind a stone.
    Gates,
    /// Crates, which a stone pushes.
    Crates,
    /// Stones besides the one that must reach the goal.
    Stones,
    /// Thin walls between tiles.
    Fences,
}

named!(Mechanic, "a mechanic", {
    Arrows => "arrows", Mirrors => "mirrors", Portals => "portals", Gems => "gems", Keys => "keys", Gates => "gates",
    Crates => "crates", Stones => "stones", Fences => "fences",
});

impl Tile {
    /// The mechanic that it belongs to. The five plain tiles have none.
    pub fn mechanic(self) -> Option<Mechanic> {
        Some(match self.effect() {
            Effect::Stop | Effect::Slide | Effect::Lose | Effect::Obstruct { .. } => return None,
            Effect::Turn(ways) if ways[0] == ways[1] => Mechanic::Arrows,
            Effect::Turn(_) => Mechanic::Mirrors,
            Effect::Teleport => Mechanic::Portals,
            Effect::GiveGem => Mechanic::Gems,
            Effect::GiveKey | Effect::TakeKey => Mechanic::Keys,
            Effect::CloseBehind => Mechanic::Gates,
        })
    }
}

impl Board {
    /// Whether it has a tile, a piece or a fence of that mechanic.
    pub fn has_mechanic(&self, mechanic: Mechanic) -> bool {
        match mechanic {
            Mechanic::Crates => !self.crates().is_empty(),
            Mechanic::Stones => !self.stones().is_empty(),
            Mechanic::Fences => !self.fences().is_empty(),
            _ => self.tile_kinds().any(|tile| tile.mechanic() == Some(mechanic)),
        }
    }
}
