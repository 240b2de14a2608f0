//! Maps of the Tiled editor, as XML (`.tmx`) or as JSON (`.tmj`). Every build recognises them, and one with the
//! feature `tiled` reads them.

#[cfg(feature = "tiled")]
mod map;
mod recognise;

pub(super) use recognise::recognises;

use super::stream::{PuzzleStream, StreamContext};
use crate::{Result, format::text::TextSource};

pub(super) fn open() -> Box<dyn PuzzleStream> {
    Box::new(WholeInput)
}

/// One map, which takes the rest of the input.
struct WholeInput;

impl PuzzleStream for WholeInput {
    #[cfg(feature = "tiled")]
    fn read_next(&mut self, source: &mut TextSource, context: &mut StreamContext) -> Result<bool> {
        if source.peek(|text| !text.is_empty())?.is_empty() {
            return Ok(false);
        }
        context.puzzles.push_back(Ok(map::read(source, context.options, context.linked_files)?));
        Ok(false)
    }

    #[cfg(not(feature = "tiled"))]
    fn read_next(&mut self, _: &mut TextSource, _: &mut StreamContext) -> Result<bool> {
        Err(crate::Error::invalid("this build cannot read Tiled maps")
            .with_help("build slipmaze with the `tiled` feature"))
    }
}
