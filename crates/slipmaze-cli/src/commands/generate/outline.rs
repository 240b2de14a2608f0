//! The flags that give a maze a smooth outline.

use std::path::{Path, PathBuf};

use clap::Args;
use slipmaze::Silhouette;
use slipmaze_draw::outlines::{self, Outlines};

use crate::{
    failure::{Failure, InFile, Result},
    input,
};

/// The value of `--outline` that asks for the names.
const LIST: &str = "list";

/// The shape of a maze's outer wall.
#[derive(Clone, Debug, Default, Args)]
pub struct OutlineFlags {
    /// Make the outer wall an animal or a thing, such as cat, or the shape in a picture; repeat it for several
    ///
    /// The mazes take the outlines in turn. `all` is every built-in one, and `list` prints their names. A word with
    /// a dot or a folder in it is a PNG, JPEG, GIF, BMP, WebP, SVG or PDF file.
    #[arg(long = "outline", id = "outline", value_name = "NAME|FILE", conflicts_with = "mask")]
    pub outlines: Vec<PathBuf>,
    /// Make one maze through the joined letters of a name or a few words
    #[arg(long, value_name = "WORD", conflicts_with_all = ["mask", "outline"])]
    pub text: Option<String>,
}

impl OutlineFlags {
    /// The pictures that these flags name.
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.outlines.iter().filter(|word| is_file(word))
    }

    /// The names of the built-in outlines, one a line, if the flags ask for them.
    pub fn list(&self) -> Option<String> {
        let is_wanted = self.outlines.iter().any(|word| word.as_os_str().eq_ignore_ascii_case(LIST));
        let mut names: Vec<_> = outlines::names().collect();
        names.sort_unstable();
        is_wanted.then(|| names.join("\n") + "\n")
    }

    /// The outlines of `--outline`, with the pictures read.
    pub fn outlines(&self) -> Result<Outlines> {
        let mut outlines = Outlines::default();
        for word in &self.outlines {
            if is_file(word) {
                outlines.push(Silhouette::read(input::open(word)?).in_file(input::name_of(word))?);
            } else if let Err(error) = outlines.add(&word.to_string_lossy()) {
                return Err(if word.is_file() { file_needs_folder(word) } else { error.into() });
            }
        }
        Ok(outlines)
    }
}

fn is_file(word: &Path) -> bool {
    Outlines::is_file(&word.to_string_lossy())
}

fn file_needs_folder(word: &Path) -> Failure {
    let name = input::name_of(word);
    Failure::usage(
        format!("`{name}` is not a built-in outline"),
        format!("for the file, use --outline ./{name}"),
    )
}
