//! The formats that puzzles are written in.

use std::io::Write;

use super::{Record, code, json, losses, native, source_code, tiles};
use crate::{Message, Puzzle, Result, RuleSet, names::named};

/// A text format for puzzles.
///
/// ```
/// use slipmaze::{Puzzle, format::Format};
///
/// let puzzle: Puzzle = "S.#\n..G".parse()?;
/// assert_eq!(Format::Matrix.render(&puzzle)?, "0 0 1\n0 0 0\n");
/// # Ok::<(), slipmaze::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// The puzzle file, `.maze`. It holds any puzzle.
    #[default]
    Maze,
    /// One JSON object a line. It holds any puzzle.
    Json,
    /// One puzzle code a line: a short word that is safe in a link. It holds any puzzle.
    Code,
    /// Tiles as `#`, `.`, `S` and `G`, with the route as `+`.
    Blocks,
    /// Tiles as 0 and 1, with the route as 2 right, 3 down, 4 left and 5 up.
    Matrix,
    /// The input of the Curling 2.0 contest problem.
    Contest,
    /// Java source: the start, the goal and an array of 0 and 1. Give each puzzle of a file its own
    /// [`Record::number`].
    Java,
    /// The same in C, which is also C++.
    C,
    /// The same in Python.
    Python,
    /// One JSON document: an array of the objects of [`Format::Json`], each with its ids and its
    /// [`Record::difficulty`]. It needs its [`Format::opening`].
    JsonArray,
}

named!(Format, "a format", {
    Maze => "maze", Json => "json", Code => "code", Blocks => "blocks", Matrix => "matrix", Contest => "contest",
    Java => "java", C => "c", Python => "python", JsonArray => "json-array",
});

impl Format {
    /// Writes one puzzle. A file has [`Format::opening`] first, [`Format::separator`] between its puzzles and
    /// [`Format::terminator`] last.
    ///
    /// # Errors
    /// If the format cannot hold the puzzle, in which case nothing is written, or if `out` fails.
    ///
    /// # Panics
    /// It may, if the record's outcome is that of another puzzle.
    pub fn write<'a>(self, mut out: impl Write, record: impl Into<Record<'a>>) -> Result<()> {
        let write: fn(&mut dyn Write, &Record) -> Result<()> = match self {
            Self::Maze => native::write,
            Self::Json => json::write,
            Self::JsonArray => json::write_array_item,
            Self::Code => code::write,
            Self::Blocks => tiles::write_blocks,
            Self::Matrix => tiles::write_matrix,
            Self::Contest => tiles::write_contest,
            Self::Java => |out, record| source_code::JAVA.write(out, record),
            Self::C => |out, record| source_code::C.write(out, record),
            Self::Python => |out, record| source_code::PYTHON.write(out, record),
        };
        write(&mut out, &record.into())
    }

    /// One puzzle as a whole file.
    ///
    /// # Errors
    /// If the format cannot hold the puzzle.
    pub fn render<'a>(self, record: impl Into<Record<'a>>) -> Result<String> {
        let mut bytes = self.opening().as_bytes().to_vec();
        self.write(&mut bytes, record)?;
        Ok(String::from_utf8_lossy(&bytes).into_owned() + self.terminator())
    }

    /// The text before the first puzzle of a file.
    pub fn opening(self) -> &'static str {
        if self == Self::JsonArray { "[\n" } else { "" }
    }

    /// The text between two puzzles of one file.
    pub fn separator(self) -> &'static str {
        match self {
            Self::Maze | Self::Blocks | Self::Matrix => "---\n",
            Self::Json | Self::Code | Self::Contest => "",
            Self::JsonArray => ",\n",
            Self::Java | Self::C | Self::Python => "\n",
        }
    }

    /// The text after the last puzzle of a file.
    pub fn terminator(self) -> &'static str {
        match self {
            Self::Contest => "0 0\n",
            Self::JsonArray => "\n]\n",
            _ => "",
        }
    }

    /// Warnings, for people, about what of `puzzle` this format would lose. They name the options that restore it.
    pub fn warnings(self, puzzle: &Puzzle) -> Vec<Message> {
        let name = self.name();
        let losses = match self {
            Self::Maze | Self::Json | Self::JsonArray | Self::Code => return Vec::new(),
            Self::Blocks => {
                [losses::rules(puzzle, name, RuleSet::Walk), losses::goal_under_start(puzzle, name)]
            }
            Self::Matrix => [losses::rules(puzzle, name, RuleSet::Walk), losses::unmarked_ends(puzzle, name)],
            Self::Contest => {
                [losses::rules(puzzle, name, RuleSet::Curling), losses::goal_under_start(puzzle, name)]
            }
            Self::Java => {
                [losses::rules(puzzle, name, RuleSet::Walk), source_code::too_large_for_java(puzzle)]
            }
            Self::C | Self::Python => [losses::rules(puzzle, name, RuleSet::Walk), None],
        };
        losses
            .into_iter()
            .chain([losses::outline(puzzle, name), losses::custom_keys(puzzle, name)])
            .flatten()
            .collect()
    }

    /// [`Format::warnings`] as plain text.
    pub fn losses(self, puzzle: &Puzzle) -> Vec<String> {
        self.warnings(puzzle).iter().map(Message::to_string).collect()
    }
}
