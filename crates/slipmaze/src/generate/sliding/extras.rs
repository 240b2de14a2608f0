//! The kinds of tile and piece that a sliding puzzle can be asked to have, and their names.

use std::{fmt, str::FromStr};

use super::options::SlidingOptions;
use crate::{Board, Error, Mechanic, Result, Tile, names::unknown_name};

/// One kind of thing that a level can have besides its ice and its usual obstacle.
///
/// It prints and parses as people ask for it: `holes`, `floor`, `portals`. The singular parses too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Extra {
    /// Floor, walls, blocks or holes.
    Tile(Tile),
    /// A mechanic.
    Mechanic(Mechanic),
}

impl Extra {
    /// Every kind.
    pub fn all() -> impl Iterator<Item = Self> {
        // Every sliding puzzle has ice.
        let tiles = Tile::ALL.iter().copied().filter(|&tile| tile != Tile::Ice && tile.is_plain());
        tiles.map(Self::Tile).chain(Mechanic::ALL.iter().copied().map(Self::Mechanic))
    }

    /// Whether `board` has any of it.
    pub fn is_on(self, board: &Board) -> bool {
        match self {
            Self::Tile(tile) => board.has_tile(tile),
            Self::Mechanic(mechanic) => board.has_mechanic(mechanic),
        }
    }
}

impl fmt::Display for Extra {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tile(Tile::Floor) => f.pad(Tile::Floor.name()),
            Self::Tile(tile) => f.pad(&format!("{tile}s")),
            Self::Mechanic(mechanic) => f.pad(mechanic.name()),
        }
    }
}

impl FromStr for Extra {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let singular = |name: &str| name.strip_suffix(['s', 'S']).unwrap_or(name).to_ascii_lowercase();
        Self::all().find(|extra| singular(&extra.to_string()) == singular(text)).ok_or_else(|| {
            let names: Vec<_> = Self::all().map(|extra| extra.to_string()).collect();
            unknown_name(
                text,
                "a kind of tile or piece",
                &names.iter().map(String::as_str).collect::<Vec<_>>(),
            )
        })
    }
}

impl SlidingOptions {
    /// The plain tiles that [`SlidingOptions::with`] takes, each with the name by which people ask for it.
    ///
    /// ```
    /// use slipmaze::{Tile, generate::SlidingOptions};
    ///
    /// let named = |wanted| SlidingOptions::extra_tiles().find(|(_, name)| name == wanted).map(|(tile, _)| tile);
    /// assert_eq!(["holes", "floor", "ice"].map(named), [Some(Tile::Hole), Some(Tile::Floor), None]);
    /// ```
    pub fn extra_tiles() -> impl Iterator<Item = (Tile, String)> {
        Extra::all().filter_map(|extra| {
            if let Extra::Tile(tile) = extra { Some((tile, extra.to_string())) } else { None }
        })
    }

    /// Adds a kind to [`SlidingOptions::with`] or to [`SlidingOptions::mechanics`].
    pub fn add(&mut self, extra: Extra) {
        match extra {
            Extra::Tile(tile) => self.with.push(tile),
            Extra::Mechanic(mechanic) => self.mechanics.push(mechanic),
        }
    }
}
