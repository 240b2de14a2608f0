//! What a level must have, checked against its report.

use std::{fmt, ops::RangeInclusive};

use super::{BoardReport, MazeReport};
use crate::{Difficulty, Direction, Level, Point, solve::Outcome};

/// A property that a level must have. Each includes that the level has a solution.
///
/// It prints as it is spelled after `slipmaze analyze --require`.
///
/// ```
/// use slipmaze::{Board, Budget, RuleSet, analyze::{BoardReport, Finding, Requirement}};
///
/// let board = Board::from_rows(RuleSet::Ice, "S..\n..G")?;
/// let report = BoardReport::new(&board, &mut Budget::default())?;
/// assert_eq!(Requirement::Moves(2..=5).check_board(&report), Finding::Met);
/// assert_eq!(Requirement::Unique.check_board(&report), Finding::Failed("it has 2 shortest solutions".into()));
/// # Ok::<(), slipmaze::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Requirement {
    /// It has a solution.
    Solvable,
    /// It has exactly one shortest solution.
    Unique,
    /// It has no traps.
    NoTraps,
    /// Every obstacle matters. A maze of cells has no obstacles.
    Minimal,
    /// Its shortest solution has that many moves.
    Moves(RangeInclusive<usize>),
    /// Its grade lies in that range.
    Difficulty(RangeInclusive<Level>),
}

/// Whether a [`Requirement`] holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// It is proved to hold.
    Met,
    /// It is proved not to, for that reason, which is a clause for people.
    Failed(String),
    /// The budget left it open.
    Unproved,
}

/// What both kinds of report tell.
struct Facts<'a> {
    outcome: &'a Outcome,
    solutions: Option<(u64, bool)>,
    traps: Option<usize>,
    way_into_trap: Option<&'a [Direction]>,
    idle_obstacles: Option<&'a [Point]>,
    difficulty: Option<Difficulty>,
}

impl Requirement {
    /// Checks a board by its report.
    pub fn check_board(&self, report: &BoardReport) -> Finding {
        self.check(&Facts {
            outcome: &report.outcome,
            solutions: report.shortest_solutions.zip(report.shortest_solutions_exact),
            traps: report.traps,
            way_into_trap: report.way_into_trap.as_deref(),
            idle_obstacles: report.idle_obstacles.as_deref(),
            difficulty: report.difficulty,
        })
    }

    /// Checks a maze by its report.
    pub fn check_maze(&self, report: &MazeReport) -> Finding {
        self.check(&Facts {
            outcome: &report.outcome,
            solutions: Some((report.shortest_solutions, report.shortest_solutions_exact)),
            traps: Some(report.traps),
            way_into_trap: None,
            idle_obstacles: Some(&[]),
            difficulty: report.difficulty,
        })
    }

    fn check(&self, facts: &Facts) -> Finding {
        match (self.fault(facts), facts.outcome) {
            (_, Outcome::Unsolvable(reason)) => Finding::Failed(format!("it has no solution: {reason}")),
            (Finding::Met, Outcome::Unknown { .. }) => Finding::Unproved,
            (finding, _) => finding,
        }
    }

    /// The finding, but for whether there is a solution.
    fn fault(&self, facts: &Facts) -> Finding {
        let reason = match (self, facts.outcome) {
            (Self::Solvable, _) => Some(None),
            (Self::Unique, _) => facts.solutions.map(|(count, is_exact)| {
                let over = if is_exact { "" } else { "over " };
                (count != 1).then(|| format!("it has {over}{count} shortest solutions"))
            }),
            (Self::NoTraps, _) => return trap_finding(facts),
            (Self::Minimal, _) => facts.idle_obstacles.map(|idle| match idle {
                [] => None,
                [only] => Some(format!("the obstacle at {only} does not matter")),
                [first, ..] => Some(format!("{} obstacles do not matter, the first at {first}", idle.len())),
            }),
            (Self::Moves(range), Outcome::Unknown { lower_bound }) => (lower_bound > range.end())
                .then(|| Some(format!("any solution has a length of at least {lower_bound}"))),
            (Self::Moves(range), outcome) => outcome.moves().map(|moves| {
                (!range.contains(&moves)).then(|| format!("its shortest solution has a length of {moves}"))
            }),
            (Self::Difficulty(range), _) => facts.difficulty.map(|Difficulty { level, score }| {
                (!range.contains(&level)).then(|| format!("it is {level}, with a score of {score:.1}"))
            }),
        };
        reason.map_or(Finding::Unproved, |reason| reason.map_or(Finding::Met, Finding::Failed))
    }
}

fn trap_finding(facts: &Facts) -> Finding {
    let example = facts.way_into_trap.map_or(String::new(), |way| {
        format!("; {} leads into one", way.iter().map(|direction| direction.letter()).collect::<String>())
    });
    match facts.traps {
        Some(0) => Finding::Met,
        Some(1) => Finding::Failed(format!("it has 1 trap{}", example.replace("into one", "into it"))),
        Some(count) => Finding::Failed(format!("it has {count} traps{example}")),
        None if facts.way_into_trap.is_some() => Finding::Failed(format!("it has traps{example}")),
        None => Finding::Unproved,
    }
}

impl fmt::Display for Requirement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Solvable => f.write_str("solvable"),
            Self::Unique => f.write_str("unique"),
            Self::NoTraps => f.write_str("no-traps"),
            Self::Minimal => f.write_str("minimal"),
            Self::Moves(range) if *range.end() == usize::MAX => write!(f, "moves={}..", range.start()),
            Self::Moves(range) => write_range(f, "moves", range),
            Self::Difficulty(range) => write_range(f, "difficulty", range),
        }
    }
}

fn write_range<T: fmt::Display + Eq>(
    f: &mut fmt::Formatter<'_>,
    key: &str,
    range: &RangeInclusive<T>,
) -> fmt::Result {
    write!(f, "{key}={}", range.start())?;
    if range.start() == range.end() { Ok(()) } else { write!(f, "..{}", range.end()) }
}
