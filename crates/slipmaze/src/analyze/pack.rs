//! Requirements that compare a level with the others of its pack.

use std::collections::HashMap;

use super::{
    report::Report,
    require::{Finding, Requirement},
};
use crate::{Puzzle, RepeatKey, Result};

/// In a ramp, a score may lie below the highest so far by this share of it, or by [`ALLOWED_DROP`] if that is more.
/// Neighbours in a generated ramp share a band of scores, in which they come in any order.
const ALLOWED_SHARE: f64 = 0.1;
const ALLOWED_DROP: f64 = 1.0;

/// Keeps rounding from failing a drop of exactly what is allowed.
const ROUNDING: f64 = 1e-9;

/// Checks the levels of a pack, one after another, against any [`Requirement`]s.
///
/// ```
/// use slipmaze::{Budget, Puzzle, analyze::{Finding, PackCheck, Report, Requirement}};
///
/// let pack: [Puzzle; 2] = ["rules: ice\n\nS.G".parse()?, "rules: ice\n\nG.S".parse()?];
/// let mut check = PackCheck::new(vec![Requirement::Distinct]);
/// let mut findings = Vec::new();
/// for (index, level) in pack.iter().enumerate() {
///     let report = Report::new(level, &mut Budget::default())?;
///     findings.extend(check.check(&format!("level {index}"), level, &report, index + 1 == pack.len())?);
/// }
/// assert!(matches!(findings[..], [Finding::Met, Finding::Failed(_)]));
/// # Ok::<(), slipmaze::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct PackCheck {
    requirements: Vec<Requirement>,
    /// The name of the first level with each key.
    names: HashMap<RepeatKey, String>,
    levels: u64,
    has_only_one_move_levels: bool,
    first: Option<RatedLevel>,
    hardest: Option<RatedLevel>,
}

#[derive(Clone, Debug)]
struct RatedLevel {
    name: String,
    score: f64,
}

impl PackCheck {
    /// A check that has seen no level yet.
    pub fn new(requirements: Vec<Requirement>) -> Self {
        Self {
            requirements,
            names: HashMap::new(),
            levels: 0,
            has_only_one_move_levels: true,
            first: None,
            hardest: None,
        }
    }

    /// Checks the next level, and gives a finding for each requirement. The findings of later levels call it `name`.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn check(
        &mut self,
        name: &str,
        level: &Puzzle,
        report: &Report,
        is_last: bool,
    ) -> Result<Vec<Finding>> {
        let needs_id = self.requirements.contains(&Requirement::Distinct);
        let repeat = if needs_id { self.find_repeat(name, level)? } else { None };
        let ramp_fault = self.find_ramp_fault(name, report, is_last);
        let finding = |requirement: &Requirement| match (requirement, &repeat, &ramp_fault) {
            (Requirement::Distinct, Some(fault), _) | (Requirement::Ramp, _, Some(fault)) => {
                Finding::Failed(fault.clone())
            }
            _ => requirement.check(report),
        };
        Ok(self.requirements.iter().map(finding).collect())
    }

    fn find_repeat(&mut self, name: &str, level: &Puzzle) -> Result<Option<String>> {
        let key = level.repeat_key();
        if let Some(first) = self.names.get(&key) {
            return Ok(Some(format!("it is a copy, perhaps turned or mirrored, of {first}")));
        }
        self.names.try_reserve(1)?;
        self.names.insert(key, name.to_owned());
        Ok(None)
    }

    /// A level without a score has no fault here: it does not meet the requirement by itself.
    fn find_ramp_fault(&mut self, name: &str, report: &Report, is_last: bool) -> Option<String> {
        self.levels += 1;
        self.has_only_one_move_levels &= report.outcome().moves().is_none_or(|moves| moves == 1);
        let score = report.difficulty()?.score;
        let rated = || Some(RatedLevel { name: name.to_owned(), score });
        if self.hardest.as_ref().is_none_or(|hardest| score > hardest.score) {
            self.hardest = rated();
        }
        if self.levels == 1 {
            self.first = rated();
            return None;
        }
        let RatedLevel { name: hardest, score: highest } = self.hardest.as_ref()?;
        if highest - score > (highest * ALLOWED_SHARE).max(ALLOWED_DROP) + ROUNDING {
            return Some(format!("its score falls to {score:.2}, from {highest:.2} at {hardest}"));
        }
        let RatedLevel { name: first, score: lowest } = self.first.as_ref()?;
        (is_last && score <= *lowest && !self.has_only_one_move_levels).then(|| {
            format!("the pack does not rise: it ends with a score of {score:.2}, and begins with {lowest:.2} at {first}")
        })
    }
}
