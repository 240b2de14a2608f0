//! A pack for the Tiled editor.

use std::io::{self, Cursor, Write};

use slipmaze::{Error, Message, format};
use slipmaze_draw::{Style, TiledFormat, Tileset};
use wasm_bindgen::prelude::*;
use zip::{ZipWriter, result::ZipError, write::SimpleFileOptions};

use crate::{error::Result, watcher::Watcher};

fn zip_error(error: ZipError) -> Error {
    io::Error::from(error).into()
}

/// A ZIP file with a map for each code, and the picture of their tiles.
#[wasm_bindgen(js_name = tiledPack)]
#[expect(clippy::needless_pass_by_value, reason = "wasm-bindgen cannot lend a list of strings")]
pub fn tiled_pack(codes: Vec<String>, watcher: &Watcher) -> Result<Vec<u8>> {
    let (tileset, digits) = (Tileset::new(&Style::default())?, codes.len().to_string().len());
    let (mut zip, mut warnings) = (ZipWriter::new(Cursor::new(Vec::new())), Vec::new());
    for (number, code) in (1..).zip(&codes) {
        let puzzle = format::read_code(code)?;
        zip.start_file(format!("level-{number:0digits$}.tmx"), SimpleFileOptions::default())
            .map_err(zip_error)?;
        TiledFormat::Tmx.write(&mut zip, &puzzle, &tileset).map_err(|error| {
            let message = Message::from(format!("level {number}: ")) + error.message_parts().clone();
            Error::new(error.kind(), message)
                .with_help("take it out of the pack, or save the pack as one file")
        })?;
        warnings.extend(TiledFormat::Tmx.warnings(&puzzle));
    }
    zip.start_file(tileset.file_name(), SimpleFileOptions::default()).map_err(zip_error)?;
    zip.write_all(tileset.png()).map_err(Error::from)?;
    warnings.dedup();
    watcher.warn(warnings);
    Ok(zip.finish().map_err(zip_error)?.into_inner())
}
