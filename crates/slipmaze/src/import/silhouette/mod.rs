//! A silhouette from a picture.
//!
//! `ink` tells the drawing from its background, `body` fills it and finds its holes, `join` makes one piece of it,
//! and `trace` follows its edges.

mod bitmap;
mod body;
mod ink;
mod join;
mod trace;

use std::io::Read;

use super::image::{self, Pixels};
use crate::{Error, ErrorKind, Message, Result, Silhouette};
use ink::Drawing;

/// The first bytes of a file, from which its kind is told.
const HEAD_BYTES: u64 = 1 << 16;
const MAX_PICTURE_MIB: u64 = 256;
/// A shape that fills this much of its box is a frame or a card, and what matters is within it.
const FRAME_SHARE: f64 = 0.96;

impl Silhouette {
    /// The shape in a PNG, JPEG, GIF, BMP or WebP picture. The feature `documents` adds SVG, and the first page of a
    /// PDF.
    ///
    /// The shape is all that differs from the background, which is the colour of the picture's edge. Margins and
    /// frames are trimmed, a line drawing is filled, pieces are joined, and specks are dropped. Holes are kept, and
    /// marks within the shape, such as eyes, become holes.
    ///
    /// # Errors
    /// If the file is no such picture or is past 256 MiB, or if no shape but a rectangle stands out from the background.
    pub fn read(mut file: impl Read) -> Result<Self> {
        let mut bytes = Vec::new();
        file.by_ref().take(HEAD_BYTES).read_to_end(&mut bytes)?;
        image::refuse_other_kinds(&bytes)?;
        if !image::is_picture(&bytes) {
            return Err(Error::invalid("this is not a picture").with_help(Message::template(
                "give a PNG, JPEG or SVG file; a text drawing needs {mask FILE}",
            )));
        }
        file.take(MAX_PICTURE_MIB << 20).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > MAX_PICTURE_MIB << 20 {
            let message = format!("this picture is past the limit of {MAX_PICTURE_MIB} MiB");
            return Err(Error::new(ErrorKind::TooLarge, message).with_help("use a smaller picture"));
        }
        Self::of_picture(&Pixels::of_file(bytes)?)
    }

    fn of_picture(pixels: &Pixels) -> Result<Self> {
        let drawing = Drawing::find(&ink::shrunk(pixels)).ok_or_else(no_shape)?;
        let mut body = body::of(&drawing);
        if body.filled().share_of_box() >= FRAME_SHARE {
            body = body::of(&drawing.within_frame().ok_or_else(no_shape)?);
        }
        Self::new(trace::rings(&join::joined(&body))).map_err(|_| no_shape())
    }
}

fn no_shape() -> Error {
    Error::invalid("no shape stands out from the background of this picture")
        .with_help("use a picture of one thing on a plain or transparent background")
}
