//! What `--require` finds.

use std::fmt;

use serde::Serialize;
use slipmaze::analyze::{Finding, Requirement};

use crate::{console, failure::Result, input::Input, status::ExitStatus};

/// One requirement, checked.
#[derive(Debug, Serialize)]
pub struct RequirementCheck {
    requirement: String,
    /// `None` if the budget ran out.
    met: Option<bool>,
    reason: Option<String>,
}

impl RequirementCheck {
    pub fn new(requirement: &Requirement, finding: Finding) -> Self {
        let (met, reason) = match finding {
            Finding::Met => (Some(true), None),
            Finding::Failed(reason) => (Some(false), Some(reason)),
            Finding::Unproved => (None, None),
        };
        Self { requirement: requirement.to_string(), met, reason }
    }
}

/// Each input, and whether it is the last. Only `ramp` needs to know, and finding out waits for the next input.
pub fn mark_last<'a>(
    inputs: impl Iterator<Item = Result<Input>> + Send + 'a,
    requirements: &[Requirement],
) -> impl Iterator<Item = (Result<Input>, bool)> + Send + 'a {
    let (mut inputs, looks_ahead) = (inputs.peekable(), requirements.contains(&Requirement::Ramp));
    std::iter::from_fn(move || Some((inputs.next()?, looks_ahead && inputs.peek().is_none())))
}

/// The status of one puzzle, if anything is required of it. One failure decides it, even if others are not proved.
pub fn status(checks: &[RequirementCheck]) -> Option<ExitStatus> {
    let has = |met| checks.iter().any(|check| check.met == met);
    [(Some(false), ExitStatus::No), (None, ExitStatus::GaveUp), (Some(true), ExitStatus::Done)]
        .into_iter()
        .find_map(|(met, status)| has(met).then_some(status))
}

/// A line for each reason why the puzzle does not pass.
pub fn failure_lines(input: &Input, checks: &[RequirementCheck]) -> Vec<String> {
    let title = input.puzzle().title().map_or(String::new(), |title| format!(" ({})", console::clean(title)));
    let unmet: Vec<_> = checks.iter().filter(|check| check.met != Some(true)).collect();
    let line = |same: &[&RequirementCheck]| {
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
    pub fn add(&mut self, status: ExitStatus) {
        match status {
            ExitStatus::Done => self.passed += 1,
            ExitStatus::GaveUp => self.unproved += 1,
            ExitStatus::No | ExitStatus::Bad => self.failed += 1,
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
