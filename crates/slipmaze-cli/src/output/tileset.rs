//! The picture that goes beside a Tiled map.

use std::path::Path;

use slipmaze_draw::Tileset;

use super::{OutputFormat, Renderer};
use crate::{
    console,
    failure::Result,
    file::{InputFiles, Sink},
};

impl Renderer<'_> {
    /// Finishes `sink`. If it holds a Tiled map, this also saves the picture of its tiles, unless a file has that name:
    /// a designer may have painted over it.
    pub(super) fn finish_file(&self, sink: Sink, inputs: &InputFiles) -> Result<()> {
        if !matches!(self.form, OutputFormat::Picture(picture) if picture.as_tiled().is_some()) {
            return sink.finish();
        }
        let map = sink.file().map(Path::to_owned);
        sink.finish()?;
        let tileset = Tileset::new(&self.flags.picture.style()?)?;
        let name = tileset.file_name();
        let Some(path) = map.map(|map| map.with_file_name(&name)) else {
            console::warn(format_args!(
                "Tiled needs the picture {name} beside this map to show it; write the map with -o FILE to get both"
            ));
            return Ok(());
        };
        if path.symlink_metadata().is_err() {
            let mut picture = Sink::open(Some(&path), inputs)?;
            picture.put_bytes(tileset.png())?;
            picture.finish()?;
            console::note(format_args!(
                "wrote {}, the picture of the tiles; keep it beside the maps",
                path.display()
            ));
        }
        Ok(())
    }
}
