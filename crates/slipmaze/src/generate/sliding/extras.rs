//! The names of the tiles that a sliding puzzle can be asked to have.

use super::options::SlidingOptions;
use crate::Tile;

impl SlidingOptions {
    /// The tiles that [`SlidingOptions::with`] takes, each with the name by which people ask for it.
    ///
    /// ```
    /// use slipmaze::{Tile, generate::SlidingOptions};
    ///
    /// let named = |wanted| SlidingOptions::extra_tiles().find(|(_, name)| name == wanted).map(|(tile, _)| tile);
    /// assert_eq!(["holes", "floor", "ice"].map(named), [Some(Tile::Hole), Some(Tile::Floor), None]);
    /// ```
    pub fn extra_tiles() -> impl Iterator<Item = (Tile, String)> {
        // Every sliding puzzle has ice, and the word "floor" needs no plural.
        let extras = Tile::ALL.iter().copied().filter(|&tile| tile != Tile::Ice && tile.is_plain());
        extras.map(|tile| (tile, if tile == Tile::Floor { tile.to_string() } else { format!("{tile}s") }))
    }
}
