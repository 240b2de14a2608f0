//! Reading and writing puzzles.

// The modules here are slipmaze's own formats, which are exact in both directions. They guess nothing about a puzzle
// and use nothing of `import`, whose public types are only re-exported from here.

pub(crate) mod code;
pub(crate) mod contest;
pub(crate) mod json;
mod losses;
mod maze_blocks;
pub(crate) mod native;
mod options;
pub(crate) mod picture_code;
mod record;
mod rows;
mod source_code;
pub(crate) mod text;
mod tiles;
pub(crate) mod unmarked_ends;
mod version;
mod write;

pub use code::{is_code, read_code, write_code};
pub use contest::ContestReader;
pub use json::write_outcome;
pub use options::{InputFormat, ReadOptions};
#[doc(hidden)]
pub use picture_code::{PictureCode as __PictureCode, PictureLayout as __PictureLayout};
pub use record::Record;
pub use text::{DecodedText, Encoding, read_text};
pub use write::Format;

pub use crate::{
    import::{Found, Loaded, Picture, Traced},
    reader::Reader,
};
