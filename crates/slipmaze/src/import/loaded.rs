//! A puzzle, and how it was read.

use std::ops::RangeInclusive;

use super::image::Picture;
use crate::{Error, Message, Puzzle, Result, Spot, format::Encoding};

/// What an input holds: a puzzle, or a picture that could only be traced.
#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "there is one for a whole puzzle")]
pub enum Found {
    /// A puzzle, of which everything can be proved.
    Puzzle(Loaded),
    /// A route through a picture in which no cells were found.
    Traced(Traced),
}

impl Found {
    /// The puzzle.
    ///
    /// # Errors
    /// If it is a traced picture, which has none.
    pub fn into_puzzle(self) -> Result<Loaded> {
        match self {
            Self::Puzzle(loaded) => Ok(loaded),
            Self::Traced(_) => Err(Error::invalid(
                "no square cells were found in this picture, so a route can be traced through it, but it gives no puzzle",
            )
            .with_help("solve it to get the route drawn over the picture")),
        }
    }
}

/// A route that was traced through the corridors of a picture. Nothing about it is proved, and it need not be shortest.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Traced {
    /// The picture, the right way up.
    pub picture: Picture,
    /// The route from the start to the goal, as the corners of a line, in pixels from the top left corner.
    pub line: Vec<Spot>,
    /// One line for people on how the picture was understood, and how its ends were chosen.
    pub note: String,
    /// The doubts that may change the route, and the options that could not take effect. Always show these.
    pub warnings: Vec<Message>,
}

/// A puzzle that was read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Loaded {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// One line for people on how the input was understood, wherever something had to be guessed. It ends with the
    /// [`doubts`](Loaded::doubts).
    pub note: Option<String>,
    /// The picture that it was found in, if the input was one.
    pub picture: Option<Picture>,
    /// The lines that it was found in, counted from 1, if it stands among other text.
    pub lines: Option<RangeInclusive<usize>>,
    /// Other ways to read the input, each with the options that choose it.
    pub doubts: Vec<Message>,
    /// The doubts that may change the answer, and the options that could not take effect. Always show these.
    pub warnings: Vec<Message>,
    /// The encoding of the input so far, if it had to be guessed.
    pub guessed_encoding: Option<Encoding>,
    /// The note without the doubts.
    pub(super) description: Option<String>,
}

impl Loaded {
    pub(super) fn new(puzzle: Puzzle, description: Option<String>) -> Self {
        let (note, doubts, warnings) = (description.clone(), Vec::new(), Vec::new());
        Self {
            puzzle,
            note,
            picture: None,
            lines: None,
            doubts,
            warnings,
            guessed_encoding: None,
            description,
        }
    }

    /// Adds a doubt, which is also a warning if it `is_grave`.
    pub(super) fn add_doubt(&mut self, doubt: Message, is_grave: bool) {
        self.note = self.note.take().map(|note| format!("{note}; {doubt}"));
        self.warnings.extend(is_grave.then(|| doubt.clone()));
        self.doubts.push(doubt);
    }

    /// One line for people on what was guessed: the note, the doubts that are not warnings, and the encoding.
    pub fn how_read(&self) -> Option<Message> {
        let note = self.description.iter().map(Message::from);
        let doubts = self.doubts.iter().filter(|doubt| !self.warnings.contains(doubt)).cloned();
        let parts = note.chain(doubts).chain(self.guessed_encoding.map(Encoding::guess_note));
        parts.reduce(|line, part| line + "; " + part)
    }
}
