//! The start and the goals of a puzzle file.

use std::io::Write;

use super::line::NumberedLine;
use crate::{Error, Point, Result, format::ReadOptions};

/// A place on the puzzle, and where the file names it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mark<'a> {
    pub point: Point,
    pub line: NumberedLine<'a>,
    pub column: usize,
}

impl Mark<'_> {
    /// Points `error` at it.
    pub fn locate(self, error: Error) -> Error {
        self.line.locate(self.column, error)
    }
}

/// The ends that a file names, by keys or by `S` and `G`.
#[derive(Clone, Debug, Default)]
pub(super) struct EndMarks<'a> {
    start: Option<Mark<'a>>,
    goals: Vec<Mark<'a>>,
}

impl<'a> EndMarks<'a> {
    pub fn add_start(&mut self, mark: Mark<'a>) -> Result<()> {
        match self.start.replace(mark) {
            Some(first) if first.point != mark.point => {
                let message =
                    format!("a second start; the first is at {} (line {})", first.point, first.line.number);
                Err(mark.locate(Error::invalid(message).with_help("keep only one")))
            }
            _ => Ok(()),
        }
    }

    pub fn add_goal(&mut self, mark: Mark<'a>) -> Result<()> {
        crate::memory::push(&mut self.goals, mark)
    }

    /// The ends, from `options` or else from these marks. If `check` refuses a mark, the error points at it.
    pub fn ends(
        &self,
        options: &ReadOptions,
        check: impl Fn(Point) -> Result<(), String>,
    ) -> Result<(Point, Vec<Point>)> {
        let start = self.start.iter().filter(|_| options.start.is_none()).map(|mark| ("start", mark));
        let goals = self.goals.iter().filter(|_| options.goals.is_empty()).map(|mark| ("goal", mark));
        for (role, mark) in start.chain(goals) {
            check(mark.point)
                .map_err(|fault| mark.locate(crate::ends::misplaced(role, mark.point, &fault)))?;
        }
        options.ends(self.start.map(|mark| mark.point), self.goals.iter().map(|mark| mark.point).collect())
    }
}

/// Writes the keys for the ends that `S` and `G` cannot show, and the blank line that ends the keys.
pub(super) fn write_ends(
    out: &mut dyn Write,
    start: Option<Point>,
    goals: impl Iterator<Item = Point>,
) -> Result<()> {
    if let Some(start) = start {
        writeln!(out, "start: {start}")?;
    }
    for goal in goals {
        writeln!(out, "goal: {goal}")?;
    }
    Ok(writeln!(out)?)
}
