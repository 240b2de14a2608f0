//! The formats of the output, by name and by extension.

use std::path::Path;

use slipmaze::format::Format;
use slipmaze_draw::TiledFormat;

use crate::failure::{Failure, Result};

/// A kind of picture file. A Tiled map is one too: it holds one puzzle, drawn in a style.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureFormat {
    Svg,
    Png,
    Pdf,
    Gif,
    Tmx,
    Tmj,
}

impl PictureFormat {
    pub const ALL: [Self; 6] = [Self::Svg, Self::Png, Self::Pdf, Self::Gif, Self::Tmx, Self::Tmj];

    pub fn name(self) -> &'static str {
        ["svg", "png", "pdf", "gif", "tmx", "tmj"][self as usize]
    }

    pub fn as_tiled(self) -> Option<TiledFormat> {
        match self {
            Self::Tmx => Some(TiledFormat::Tmx),
            Self::Tmj => Some(TiledFormat::Tmj),
            _ => None,
        }
    }
}

/// Any format that a puzzle can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutputFormat {
    /// A drawing for people. How it looks may change between releases.
    Text,
    Data(Format),
    Picture(PictureFormat),
}

impl OutputFormat {
    pub fn all() -> impl Iterator<Item = Self> {
        let data = Format::ALL.iter().copied().map(Self::Data);
        std::iter::once(Self::Text).chain(data).chain(PictureFormat::ALL.map(Self::Picture))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::Data(format) => format.name(),
            Self::Picture(picture) => picture.name(),
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|form| form.name() == name)
    }

    /// The format that a file's extension stands for. Plain text leaves the choice to the command.
    pub fn of_file(path: &Path) -> Result<Option<Self>> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        match extension.as_str() {
            "" | "txt" | "out" => Ok(None),
            "jsonl" | "ndjson" => Ok(Some(Self::Data(Format::Json))),
            "in" => Ok(Some(Self::Data(Format::Contest))),
            "py" => Ok(Some(Self::Data(Format::Python))),
            "h" | "cpp" => Ok(Some(Self::Data(Format::C))),
            "jpg" | "jpeg" => {
                let help = format!("end the name in .png: -o {}", path.with_extension("png").display());
                Err(Failure::usage("JPEG pictures can be read, but not written", help)
                    .in_file(path.display()))
            }
            name => Self::named(name).map(Some).ok_or_else(|| {
                let help = "end the name in .maze, .json, .tmx, .svg, .png, .pdf or .gif, or give --format";
                Failure::usage(format!("no format has the extension .{name}"), help).in_file(path.display())
            }),
        }
    }
}
