//! What a reader implements if it gives puzzles one at a time, while the input is still arriving.

use std::{
    collections::VecDeque,
    io,
    panic::{RefUnwindSafe, UnwindSafe},
};

use super::loaded::Loaded;
use crate::{
    Result,
    format::{
        ReadOptions,
        text::{TextSection, TextSource},
    },
};

/// A reader of a format whose files can be of any length.
///
/// It has these supertraits so that a `Reader`, which holds one, has them too.
pub(crate) trait PuzzleStream: Send + Sync + UnwindSafe + RefUnwindSafe {
    /// Takes the next piece of `source`, adds its puzzles to `context`, and tells whether the stream goes on.
    fn read_next(&mut self, source: &mut TextSource, context: &mut StreamContext) -> Result<bool>;
}

/// Gives the content of a file that the input names.
pub(crate) trait ReadLinkedFile:
    Fn(&str) -> io::Result<Vec<u8>> + Send + Sync + UnwindSafe + RefUnwindSafe
{
}

impl<F: Fn(&str) -> io::Result<Vec<u8>> + Send + Sync + UnwindSafe + RefUnwindSafe> ReadLinkedFile for F {}

/// What a [`PuzzleStream`] is given besides its source.
pub(crate) struct StreamContext<'a> {
    pub options: &'a ReadOptions,
    /// Passes text that turns out not to be of the stream's format to the importers.
    pub import: &'a dyn Fn(TextSection) -> Result<Vec<Result<Loaded>>>,
    #[cfg_attr(not(feature = "tiled"), expect(dead_code, reason = "only Tiled maps name other files"))]
    pub linked_files: Option<&'a dyn ReadLinkedFile>,
    /// Where the puzzles go. An error there is that of one puzzle, and leaves the others readable.
    pub puzzles: &'a mut VecDeque<Result<Loaded>>,
}
