//! The start and the goals, which boards and mazes share.

use crate::{Error, Message, Point, Result};

/// A start, and goals that are sorted and distinct.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Ends {
    start: Point,
    goals: Vec<Point>,
}

impl Ends {
    /// `check` completes the sentence "the start at 1,2 …" for a place where no end may stand.
    pub(crate) fn new(
        start: Point,
        goals: Vec<Point>,
        check: impl Fn(Point) -> Result<(), String>,
    ) -> Result<Self> {
        if goals.is_empty() {
            return Err(Error::invalid("there is no goal")
                .with_help(Message::template("mark one, or give {goal ROW,COL}")));
        }
        Self::with_any_goals(start, goals, check)
    }

    /// As [`Ends::new`], for a puzzle that needs no goal.
    pub(crate) fn with_any_goals(
        start: Point,
        mut goals: Vec<Point>,
        check: impl Fn(Point) -> Result<(), String>,
    ) -> Result<Self> {
        goals.sort_unstable();
        goals.dedup();
        for (role, end) in std::iter::once(("start", start)).chain(goals.iter().map(|&goal| ("goal", goal))) {
            check(end).map_err(|fault| misplaced(role, end, &fault))?;
        }
        Ok(Self { start, goals })
    }

    pub(crate) fn start(&self) -> Point {
        self.start
    }

    pub(crate) fn goals(&self) -> &[Point] {
        &self.goals
    }

    #[inline]
    pub(crate) fn is_goal(&self, point: Point) -> bool {
        match self.goals[..] {
            [only] => only == point,
            _ => self.goals.binary_search(&point).is_ok(),
        }
    }
}

/// The error for a start or a goal in a place where none may stand.
pub(crate) fn misplaced(role: &str, end: Point, fault: &str) -> Error {
    Error::invalid(format!("the {role} at {end} {fault}"))
        .with_help("choose a free place; positions are ROW,COL, counted from 0 at the top left")
}
