//! Any picture file as one picture, as a mask or an icon needs it.

use super::{Picture, Placement, pixels::Pixels, signature::FileKind};
use crate::{Error, Result};

impl Picture {
    /// Decodes a PNG, JPEG, GIF, BMP or WebP file, and looks for no maze in it. The feature `documents` adds SVG, and
    /// the first page of a PDF.
    ///
    /// # Errors
    /// If it is no such file, is damaged, or has too many pixels.
    pub fn from_bytes(file: Vec<u8>) -> Result<Self> {
        super::refuse_other_kinds(&file)?;
        if !super::is_picture(&file) {
            return Err(Error::invalid("this file is not a picture").with_help("use a PNG, a JPEG or an SVG"));
        }
        Ok(Self::new(Pixels::of_file(file)?, Placement::None, 0.0))
    }
}

impl Pixels {
    /// A bitmap, an SVG, or the first page of a PDF.
    #[cfg_attr(
        not(feature = "documents"),
        expect(clippy::needless_pass_by_value, reason = "a PDF keeps its bytes")
    )]
    pub(crate) fn of_file(file: Vec<u8>) -> Result<Self> {
        match FileKind::of(&file) {
            #[cfg(feature = "documents")]
            Some(FileKind::Svg) => Ok(super::draw_svg(&super::svg_text(&file)?)?.pixels),
            #[cfg(feature = "documents")]
            Some(FileKind::Pdf) => {
                super::Pdf::open(file)?.draw(0)?.map(|page| page.pixels).ok_or_else(|| {
                    Error::invalid("the first page of this PDF has no drawing")
                        .with_help("save the shape as PNG")
                })
            }
            #[cfg(not(feature = "documents"))]
            Some(FileKind::Svg | FileKind::Pdf) => Err(no_documents()),
            _ => Self::decode(&file),
        }
    }
}

/// The error for an SVG or a PDF in a build that cannot draw them.
#[cfg(not(feature = "documents"))]
pub(crate) fn no_documents() -> Error {
    Error::invalid("this build cannot read a PDF, or an SVG that slipmaze did not write")
        .with_help("save it as PNG, or use the slipmaze command or a build with the `documents` feature")
}
