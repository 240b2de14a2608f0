//! Picture files, for mazes and for masks.

#[cfg(feature = "pictures")]
mod animation;
#[cfg(feature = "pictures")]
mod any_file;
#[cfg(feature = "pictures")]
mod decode;
#[cfg(feature = "documents")]
mod document;
#[cfg(feature = "pictures")]
mod jpeg;
mod located;
mod pixels;
#[cfg(feature = "pictures")]
mod resolution;
mod rings;
mod signature;
#[cfg(feature = "pictures")]
mod svg_text;

#[cfg(all(feature = "pictures", not(feature = "documents")))]
pub(crate) use any_file::no_documents;
#[cfg(feature = "documents")]
pub(crate) use document::{Drawn, Pdf, draw_own_svg, draw_svg};
pub use located::Picture;
#[cfg(not(feature = "pictures"))]
pub(crate) use signature::no_pictures;
pub(crate) use signature::{is_picture, refuse_other_kinds, root_name};
#[cfg(feature = "pictures")]
pub(crate) use {located::Placement, pixels::Pixels, signature::FileKind, svg_text::svg_text};
