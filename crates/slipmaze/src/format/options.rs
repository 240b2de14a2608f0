//! What the reader is told, which takes priority over what a file says.

use std::ops::RangeInclusive;

use super::Encoding;
use crate::{Edge, Error, Finish, Message, Point, Puzzle, Result, RuleSet, Rules, names::named};

/// A kind of input, for when its content would be taken for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum InputFormat {
    /// The puzzle file, `.maze`.
    Maze,
    /// Puzzles as JSON objects.
    Json,
    /// Puzzle codes, one a line.
    Code,
    /// The input of the Curling 2.0 contest problem.
    Contest,
    /// A grid of numbers, plain or as an array in source code.
    Matrix,
    /// A grid of letters, one a tile.
    Blocks,
    /// A line drawing of a square maze.
    Lines,
    /// A Moving AI benchmark map.
    MovingAi,
    /// A picture of a maze: PNG, JPEG, GIF, BMP, WebP, SVG or PDF.
    Picture,
    /// The four walls of each cell: as hex digits or other numbers, as a binary micromouse file, or as flags in JSON.
    Cells,
    /// A map of the Tiled editor, `.tmx` or `.tmj`.
    Tiled,
}

named!(InputFormat, "an input format", {
    Maze => "maze", Json => "json", Code => "code", Contest => "contest", Matrix => "matrix",
    Blocks => "blocks", Lines => "lines", MovingAi => "movingai", Picture => "picture", Cells => "cells",
    Tiled => "tiled",
});

/// Overrides for reading. The default overrides nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// What a file's ground and obstacles mean, and the default rules. An explicit edge, finish or limit wins.
    pub rules: Option<RuleSet>,
    /// Replaces the edge.
    pub edge: Option<Edge>,
    /// Replaces the finish.
    pub finish: Option<Finish>,
    /// Replaces the limit; `Some(None)` lifts it.
    pub limit: Option<Option<u32>>,
    /// Replaces the start.
    pub start: Option<Point>,
    /// Replace the goals, unless there are none.
    pub goals: Vec<Point>,
    /// The characters that are walls in a grid of numbers or letters, or values such as `-1` with commas between them.
    /// All others are then floor. For a picture, `dark` or `light`. For a Tiled map, tile numbers, classes or layers.
    pub wall: Option<String>,
    /// The kind of input, in place of going by its content.
    pub input_format: Option<InputFormat>,
    /// The encoding of text that has no byte-order mark, in place of UTF-8 or a guess.
    pub encoding: Option<Encoding>,
    /// The lines that are the rows of the maze, counted from 1, in a text of another program.
    pub lines: Option<RangeInclusive<usize>>,
    /// The number of cells in a row. It folds a flat list, and evens out a grid in which a few rows differ.
    pub width: Option<usize>,
    /// Take only the puzzle of that number, counted from 0.
    pub index: Option<usize>,
    /// The start in a picture, as x and y in pixels from the top left corner of the upright picture.
    pub start_pixel: Option<[usize; 2]>,
    /// The goal in a picture, in the same way.
    pub goal_pixel: Option<[usize; 2]>,
}

impl ReadOptions {
    /// `rules` as a file gave them, with the explicit overrides applied.
    pub(crate) fn override_rules(&self, rules: Rules) -> Rules {
        Rules {
            edge: self.edge.unwrap_or(rules.edge),
            finish: self.finish.unwrap_or(rules.finish),
            limit: self.limit.unwrap_or(rules.limit),
        }
    }

    /// The ends, from these options or else from the file.
    pub(crate) fn ends(&self, start: Option<Point>, goals: Vec<Point>) -> Result<(Point, Vec<Point>)> {
        let start = self.start.or(start).ok_or_else(|| {
            Error::invalid("there is no start")
                .with_help(Message::template("mark one, or give {start ROW,COL}"))
        })?;
        Ok((start, if self.goals.is_empty() { goals } else { self.goals.clone() }))
    }

    /// Refuses rules that a maze of cells cannot have.
    pub(crate) fn check_for_maze(&self) -> Result<()> {
        let rules = self.override_rules(self.rules.unwrap_or_default().rules());
        if self.rules.unwrap_or_default() == RuleSet::Walk && rules == Rules::default() {
            return Ok(());
        }
        Err(Error::invalid("sliding rules and limits apply to boards of tiles, and this is a maze of cells")
            .with_help(Message::template("first convert it to tiles, with {format blocks}")))
    }

    /// Refuses named walls for `what`, a kind of input whose walls are fixed.
    pub(crate) fn refuse_wall(&self, what: &str) -> Result<()> {
        if self.wall.is_none() {
            return Ok(());
        }
        Err(Error::invalid(
            Message::template("{wall} is for grids of numbers or letters, and this is ") + what,
        )
        .with_help(Message::template("leave {wall} out")))
    }

    /// Applies the overrides to a puzzle whose format spells out every tile and rule.
    pub(crate) fn apply(&self, mut puzzle: Puzzle) -> Result<Puzzle> {
        match &mut puzzle {
            Puzzle::Board(board) => board.set_rules(self.override_rules(board.rules())),
            Puzzle::Maze(_) => self.check_for_maze()?,
        }
        let (start, goals) = self.ends(Some(puzzle.start()), puzzle.goals().to_vec())?;
        puzzle.set_ends(start, goals)?;
        Ok(puzzle)
    }
}
