//! Boards as maps of the Tiled editor.

mod brush;
mod json;
mod map;
mod tileset;
mod xml;

use std::io::Write;

pub(crate) use brush::Brush;
use map::Map;
use slipmaze::{Message, Puzzle};
pub use tileset::Tileset;

use crate::Result;

/// A syntax of the maps of the [Tiled](https://www.mapeditor.org) editor.
///
/// A map describes every tile, piece and fence to paint with, and names the picture of a [`Tileset`] for them. Its
/// properties are the rules, the title and the custom keys. The feature `tiled` of `slipmaze` reads it back, and needs
/// no picture.
///
/// ```
/// use slipmaze::Puzzle;
/// use slipmaze_draw::{Style, TiledFormat, Tileset};
///
/// let puzzle: Puzzle = "rules: curling\n\nS..#G".parse()?;
/// let (mut map, tileset) = (Vec::new(), Tileset::new(&Style::default())?);
/// TiledFormat::Tmx.write(&mut map, &puzzle, &tileset)?;
/// assert!(String::from_utf8_lossy(&map).contains(&tileset.file_name()));
/// # Ok::<(), slipmaze::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TiledFormat {
    /// XML.
    Tmx,
    /// JSON.
    Tmj,
}

impl TiledFormat {
    /// Writes `puzzle` as a map. Save the picture of `tileset` beside it. A square maze becomes a board of tiles.
    ///
    /// # Errors
    /// If `out` fails. Nothing is written if the puzzle is a maze of another shape or has more than 2^22 tiles, or if a
    /// text has a control character that XML cannot hold.
    pub fn write(self, mut out: impl Write, puzzle: &Puzzle, tileset: &Tileset) -> Result<()> {
        let map = Map::new(puzzle, tileset)?;
        let text = match self {
            Self::Tmx => xml::document(&map)?,
            Self::Tmj => json::document(&map),
        };
        Ok(out.write_all(text.as_bytes())?)
    }

    /// Warnings, for people, about what of `puzzle` a map would lose.
    pub fn warnings(self, puzzle: &Puzzle) -> Vec<Message> {
        let warning =
            "a Tiled map holds a maze as tiles, as the blocks format does, and reads back as a board";
        puzzle.as_maze().map(|_| warning.into()).into_iter().collect()
    }
}
