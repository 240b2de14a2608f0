//! Limits that keep a small file from taking much time or memory.

use crate::{Error, ErrorKind, Result};

/// The most text in a map, and again in all its linked files together.
const MOST_BYTES: usize = 1 << 26;

/// The most tiles of one layer, and of the board.
const MOST_TILES: u64 = 1 << 22;

/// The most tiles of all layers and objects together.
const MOST_TILES_IN_ALL: u64 = 1 << 25;

/// The most XML elements or JSON objects in one file.
pub(super) const MOST_ELEMENTS: usize = 1 << 21;

/// The most attributes of one element, or keys of one object.
pub(super) const MOST_ATTRIBUTES: usize = 1 << 10;

pub(super) fn too_large(limit: &str) -> Error {
    Error::new(ErrorKind::TooLarge, format!("this Tiled map is past the limit of {limit}"))
        .with_help("cut it into smaller maps, or give the level as a .maze file")
}

pub(super) fn check_text(bytes: usize) -> Result<()> {
    if bytes > MOST_BYTES { Err(too_large(&format!("{} MiB of text", MOST_BYTES >> 20))) } else { Ok(()) }
}

/// The number of tiles in a rectangle, unless there are too many.
pub(super) fn area(width: u64, height: u64) -> Result<usize> {
    match width.saturating_mul(height) {
        area if area <= MOST_TILES => Ok(area as usize),
        _ => Err(too_large(&format!("{MOST_TILES} tiles, with {width}x{height}"))),
    }
}

/// Counts the tiles of the layers and the objects, before they are unpacked or painted.
#[derive(Default)]
pub(super) struct Allowance {
    taken: u64,
}

impl Allowance {
    /// Counts a rectangle, and gives its area.
    pub fn take(&mut self, width: u64, height: u64) -> Result<usize> {
        let area = area(width, height)?;
        self.taken += area as u64;
        if self.taken > MOST_TILES_IN_ALL {
            return Err(too_large(&format!("{MOST_TILES_IN_ALL} tiles in all its layers")));
        }
        Ok(area)
    }
}
