//! `--require`: its spelling, and its findings.

use std::fmt;

use serde::Serialize;
use slipmaze::{
    Level,
    analyze::{Finding, Requirement},
};

use super::Report;
use crate::{console, flags, input::Input, status::Status};

/// Parses one item of the list.
pub fn parse(text: &str) -> Result<Requirement, String> {
    let level = |name: &str, open| if name.is_empty() { Ok(open) } else { name.parse() };
    match text.trim().split_once('=').unwrap_or((text.trim(), "")) {
        ("solvable", "") => Ok(Requirement::Solvable),
        ("unique", "") => Ok(Requirement::Unique),
        ("no-traps", "") => Ok(Requirement::NoTraps),
        ("minimal", "") => Ok(Requirement::Minimal),
        ("moves", range) => flags::range(range).map(Requirement::Moves),
        ("difficulty", range) if !range.is_empty() => {
            let (low, high) = range.split_once("..").unwrap_or((range, range));
            match (level(low, Level::Easy), level(high, Level::Expert)) {
                (Ok(low), Ok(high)) if low <= high => Ok(Requirement::Difficulty(low..=high)),
                (Ok(low), Ok(high)) => Err(format!("the range is empty; write {high}..{low}")),
                (Err(error), _) | (_, Err(error)) => Err(error.to_string()),
            }
        }
        _ => Err("use solvable, unique, no-traps, minimal, moves=A..B or difficulty=A..B".to_owned()),
    }
}

/// One requirement, checked.
#[derive(Debug, Serialize)]
pub struct Check {
    requirement: String,
    /// `None` if the budget left it open.
    met: Option<bool>,
    reason: Option<String>,
}

impl Check {
    pub(super) fn new(requirement: &Requirement, report: &Report) -> Self {
        let finding = match report {
            Report::Board(report) => requirement.check_board(report),
            Report::Maze(report) => requirement.check_maze(report),
        };
        let (met, reason) = match finding {
            Finding::Met => (Some(true), None),
            Finding::Failed(reason) => (Some(false), Some(reason)),
            Finding::Unproved => (None, None),
        };
        Self { requirement: requirement.to_string(), met, reason }
    }
}

/// The status of one puzzle, if anything is required of it. One failure settles it, whatever else is open.
pub fn status(checks: &[Check]) -> Option<Status> {
    let has = |met| checks.iter().any(|check| check.met == met);
    [(Some(false), Status::No), (None, Status::GaveUp), (Some(true), Status::Done)]
        .into_iter()
        .find_map(|(met, status)| has(met).then_some(status))
}

/// A line for each reason why the puzzle does not pass.
pub fn complaints(input: &Input, checks: &[Check]) -> Vec<String> {
    let title = input.puzzle().title().map_or(String::new(), |title| format!(" ({})", console::clean(title)));
    let unmet: Vec<_> = checks.iter().filter(|check| check.met != Some(true)).collect();
    let line = |same: &[&Check]| {
        let names = same.iter().map(|check| check.requirement.as_str()).collect::<Vec<_>>().join(", ");
        match &same[0].reason {
            Some(reason) => format!("{input}{title}: fails {names}: {reason}"),
            None => format!("{input}{title}: could not prove {names}; a larger --budget may settle it"),
        }
    };
    unmet.chunk_by(|one, next| one.reason == next.reason).map(line).collect()
}

/// How many puzzles ended each way.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    passed: usize,
    failed: usize,
    unproved: usize,
}

impl Tally {
    pub fn add(&mut self, status: Status) {
        match status {
            Status::Done => self.passed += 1,
            Status::GaveUp => self.unproved += 1,
            Status::No | Status::Bad => self.failed += 1,
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { passed, failed, unproved } = *self;
        write!(
            f,
            "{}: {passed} passed, {failed} failed",
            console::count(passed + failed + unproved, "puzzle")
        )?;
        if unproved > 0 { write!(f, ", {unproved} not proved") } else { Ok(()) }
    }
}
