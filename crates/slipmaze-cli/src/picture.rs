//! Puzzles as pictures.

use std::io::Write;

use clap::Args;
use slipmaze::{Error, ErrorKind};

use crate::output::Item;

/// A kind of picture file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picture {
    Svg,
    Png,
    Pdf,
    Gif,
}

impl Picture {
    pub const ALL: [Self; 4] = [Self::Svg, Self::Png, Self::Pdf, Self::Gif];

    pub fn name(self) -> &'static str {
        ["svg", "png", "pdf", "gif"][self as usize]
    }
}

/// How pictures look.
#[derive(Clone, Debug, Default, Args)]
#[command(next_help_heading = "Pictures")]
pub struct PictureFlags {}

impl PictureFlags {
    /// Draws one puzzle.
    pub fn write(&self, _out: &mut dyn Write, picture: Picture, _item: &Item) -> slipmaze::Result<()> {
        Err(Error::new(ErrorKind::Invalid, format!("{} is not available", picture.name())))
    }
}
