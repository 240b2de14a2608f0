//! What to generate for a book, and what suits each age.

use std::{collections::BTreeSet, ops::RangeInclusive};

use slipmaze::{
    RepeatKey, Size,
    generate::{MazeOptions, SlidingOptions},
};

use super::paper::MM;
use crate::{named, outlines::Outlines};

/// A generator that a book uses. What its options leave open, the book chooses, from easy to hard.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[expect(clippy::large_enum_variant, reason = "a book has a few")]
pub enum Source {
    /// Mazes. With no size, they take the proportions of their place on the page.
    Maze(MazeOptions),
    /// Ice or curling puzzles. In a book they are always [`unique`](SlidingOptions::unique).
    Sliding(SlidingOptions),
}

/// Which puzzles to generate. The default is square mazes for everyone. How many is the book's
/// [`length`](super::BookOptions::length).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contents {
    /// They take turns, so each gets an equal share.
    pub sources: Vec<Source>,
    /// The sizes of the first puzzle and of the last, in place of the sources' own.
    pub sizes: Option<RangeInclusive<Size>>,
    /// Whom the book is for. It chooses only what is left open.
    pub age: Option<Age>,
    /// The same seed, contents and options give the same book. At most [`Seed::MAX`](slipmaze::generate::Seed::MAX).
    pub seed: u64,
    /// Whether a turned or mirrored copy counts as a repeat too. An exact copy always does.
    pub distinct: bool,
    /// Puzzles that count as repeats from the start.
    pub excluded: BTreeSet<RepeatKey>,
    /// Shapes for the outer walls, which the mazes take in turn.
    pub outlines: Outlines,
    /// A word whose letters every maze runs through, in place of the outlines.
    pub text: Option<String>,
    /// The children of a class, such as [`class_list`](super::class_list) gives. Each gets one worksheet with a maze
    /// through the letters of their name, in this order. So their number is the book's length.
    pub names: Vec<String>,
}

impl Default for Contents {
    fn default() -> Self {
        Self {
            sources: vec![Source::Maze(MazeOptions::default())],
            sizes: None,
            age: None,
            seed: 0,
            distinct: false,
            excluded: BTreeSet::new(),
            outlines: Outlines::default(),
            text: None,
            names: Vec::new(),
        }
    }
}

/// A preset of sizes and lengths. It is a rule of thumb, not tested on children.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Age {
    /// Small mazes with corridors for a crayon, and slides of 2 to 4 moves.
    FourToSix,
    /// Mazes 8 to 14 cells across, and slides of 3 to 6 moves.
    SixToEight,
    /// Mazes 12 to 24 cells across, and slides of 5 to 10 moves.
    EightToTwelve,
    /// Mazes as fine as a pencil can follow, and slides of 8 to 16 moves.
    Adult,
    /// From the smallest mazes to those 14 cells across, and slides of 2 to 6 moves.
    FourToEight,
}

named!(Age, "an age", { FourToSix => "4-6", SixToEight => "6-8", EightToTwelve => "8-12", Adult => "adult", FourToEight => "4-8" });

/// The first value of a ramp and its last.
pub(super) type Ramp = (f32, f32);

/// The mazes for one age.
pub(super) struct MazePreset {
    /// How many cells they are across.
    pub across: Ramp,
    /// The narrowest cell, in points. On a small page a maze gets fewer cells, so as to keep to it.
    pub narrowest: f32,
    /// The scores to aim for.
    pub scores: Ramp,
}

impl Age {
    /// The youngest and the oldest child, or `None` for adults.
    pub(super) fn years(self) -> Option<(u8, u8)> {
        match self {
            Self::FourToSix => Some((4, 6)),
            Self::FourToEight => Some((4, 8)),
            Self::SixToEight => Some((6, 8)),
            Self::EightToTwelve => Some((8, 12)),
            Self::Adult => None,
        }
    }

    pub(super) fn mazes(age: Option<Self>) -> MazePreset {
        let (across, millimetres, scores) = match age {
            Some(Self::FourToSix) => ((5.0, 9.0), 10.0, (0.8, 2.2)),
            Some(Self::FourToEight) => ((5.0, 14.0), 7.0, (0.4, 3.8)),
            Some(Self::SixToEight) => ((8.0, 14.0), 7.0, (1.1, 4.0)),
            Some(Self::EightToTwelve) => ((12.0, 24.0), 5.0, (1.4, 5.6)),
            Some(Self::Adult) => ((20.0, 40.0), 4.2, (2.2, 9.0)),
            None => ((8.0, 30.0), 4.4, (1.0, 6.5)),
        };
        MazePreset { across, narrowest: millimetres * MM, scores }
    }

    /// The side of a board, and the moves of its solution.
    pub(super) fn boards(self) -> (Ramp, Ramp) {
        match self {
            Self::FourToSix => ((5.0, 6.0), (2.0, 4.0)),
            Self::FourToEight => ((5.0, 7.0), (2.0, 6.0)),
            Self::SixToEight => ((6.0, 7.0), (3.0, 6.0)),
            Self::EightToTwelve => ((7.0, 9.0), (5.0, 10.0)),
            Self::Adult => ((9.0, 12.0), (8.0, 16.0)),
        }
    }
}
