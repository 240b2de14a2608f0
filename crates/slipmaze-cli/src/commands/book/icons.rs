//! The flag for pictures at the ends of a book's mazes.

use std::path::{Path, PathBuf};

use clap::Args;
use slipmaze::format::Picture;
use slipmaze_draw::book::{Icon, IconPair};

use crate::{
    failure::{InFile, Result},
    input,
};

/// The longest picture file that is read.
const MOST_PICTURE_BYTES: u64 = 1 << 28;

/// The value of `--icons` that stands for the built-in pairs.
const BUILT_IN: &str = "all";

#[derive(Debug, Args)]
pub struct IconFlag {
    /// Put pictures at the ends of each maze, and a line such as "Help the mouse find the cheese!" above it
    ///
    /// Alone, or with `all`, it takes forty built-in pairs in turn. For your own, give two picture files, emoji or
    /// names of built-in icons, and perhaps a line: --icons 'rex.png,bone,Help Rex find his bone!'. Repeat it for
    /// several pairs.
    #[arg(long, value_name = "START,GOAL[,LINE]", num_args = 0..=1, default_missing_value = BUILT_IN)]
    #[arg(value_parser = choice)]
    icons: Vec<IconChoice>,
}

#[derive(Clone, Debug)]
enum IconChoice {
    BuiltIn,
    Own { ends: [PathBuf; 2], line: Option<String> },
}

fn choice(text: &str) -> Result<IconChoice, String> {
    let mut parts = text.splitn(3, ',').map(str::trim);
    match (parts.next(), parts.next()) {
        (Some(BUILT_IN), None) => Ok(IconChoice::BuiltIn),
        (Some(start), Some(goal)) => {
            Ok(IconChoice::Own { ends: [start.into(), goal.into()], line: parts.next().map(str::to_owned) })
        }
        _ => Err(
            "give two pictures, such as mouse,cheese or cat.png,fish.png; name puzzle files before --icons"
                .into(),
        ),
    }
}

impl IconFlag {
    /// The picture files that it names.
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        let ends = self.icons.iter().flat_map(|choice| match choice {
            IconChoice::BuiltIn => &[][..],
            IconChoice::Own { ends, .. } => ends,
        });
        ends.filter(|end| is_file(end))
    }

    pub fn pairs(&self) -> Result<Vec<IconPair>> {
        let mut pairs = Vec::new();
        for choice in &self.icons {
            match choice {
                IconChoice::BuiltIn => pairs.extend(IconPair::built_in()),
                IconChoice::Own { ends: [start, goal], line } => {
                    pairs.push(IconPair::new(icon(start)?, icon(goal)?, line.clone()));
                }
            }
        }
        Ok(pairs)
    }
}

/// No icon's name has an extension or a folder.
fn is_file(word: &Path) -> bool {
    word.extension().is_some() || word.components().count() > 1
}

fn icon(word: &Path) -> Result<Icon> {
    if !is_file(word) {
        return Ok(word.to_string_lossy().parse()?);
    }
    let picture = Picture::from_bytes(input::read_whole(word, MOST_PICTURE_BYTES)?);
    picture.and_then(|picture| Icon::from_picture(&picture)).in_file(input::name_of(word))
}
