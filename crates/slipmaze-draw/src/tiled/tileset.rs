//! The picture that the tiles of a map are cut from.

use slipmaze::Message;

use crate::{Result, Style, invalid, raster};

const USUAL_TILE_SIZE: u32 = 32;
const LARGEST_TILE_SIZE: u32 = 256;

/// The picture of every tile, piece and fence, which [Tiled maps](crate::TiledFormat) share.
///
/// It is a file of its own, because Tiled's JSON cannot hold a picture and game engines expect a file.
#[derive(Clone, Debug)]
pub struct Tileset {
    /// In pixels.
    pub(super) tile_size: u32,
    /// The width and the height of the picture.
    pub(super) image_size: [u32; 2],
    png: Vec<u8>,
}

impl Tileset {
    /// Tiles in the colours of `style`. They are 32 pixels wide unless it has a cell size.
    ///
    /// # Errors
    /// If the style has a heat map, a size on paper, or cells of more than 256 pixels.
    pub fn new(style: &Style) -> Result<Self> {
        let tile_size = tile_size(style)?;
        let (png, image_size) = raster::tileset::png(style, tile_size)?;
        Ok(Self { tile_size, image_size, png })
    }

    /// The name by which a map looks for the picture in its own folder.
    ///
    /// It has a hash of the picture in it, so that maps in several styles can share a folder.
    pub fn file_name(&self) -> String {
        let fnv_1a = |hash: u32, &byte: &u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        format!("slipmaze-tiles-{:08x}.png", self.png.iter().fold(0x811c_9dc5, fnv_1a))
    }

    /// The content of that file.
    pub fn png(&self) -> &[u8] {
        &self.png
    }
}

fn tile_size(style: &Style) -> Result<u32> {
    style.check()?;
    if style.heat_map || style.dpi.is_some() || style.printed_cell_size.is_some() {
        return Err(invalid(
            "a Tiled map has no heat map and no size on paper",
            Message::template("leave out {heat-map} and {dpi}, and give {cell-size} in pixels"),
        ));
    }
    match style.cell_size.unwrap_or(USUAL_TILE_SIZE) {
        size if size <= LARGEST_TILE_SIZE => Ok(size),
        _ => Err(invalid(
            format!("the tiles of a Tiled map have at most {LARGEST_TILE_SIZE} pixels a side"),
            Message::template("use a smaller {cell-size}"),
        )),
    }
}
