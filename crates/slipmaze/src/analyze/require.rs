//! What a level must have, checked against its report.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use super::{
    board::{BoardReport, IdleExtras},
    maze::MazeReport,
    report::Report,
};
use crate::{Difficulty, Error, Level, Point, Result, error::quote, outcome::Outcome, range};

/// A property that a level must have. Each but `Distinct` includes that the level has a solution.
///
/// It prints and parses as `solvable`, `unique`, `no-traps`, `minimal`, `moves=A..B`, `difficulty=A..B`, `distinct` or
/// `ramp`. A range may be a single value, and either of its ends may be left out.
///
/// `Distinct` and `Ramp` compare a level with others, which takes a [`PackCheck`](super::PackCheck). The methods here
/// check a level as a pack of one.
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
    /// Every obstacle matters, and so does every piece, fence and tile with a rule of its own. A maze of cells has
    /// none of these.
    Minimal,
    /// Its shortest solution has that many moves.
    Moves(RangeInclusive<usize>),
    /// Its grade lies in that range.
    Difficulty(RangeInclusive<Level>),
    /// No earlier level of its pack has the same [repeat key](crate::Puzzle::repeat_key).
    Distinct,
    /// Its score lies below the highest before it by at most a tenth of that, or 1 point if that is more. The last of
    /// several levels also scores higher than the first, unless all take one move.
    Ramp,
}

/// Whether a [`Requirement`] holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// It is proved to hold.
    Met,
    /// It is proved not to, for that reason, which is a clause for people.
    Failed(String),
    /// The budget ran out before either was proved.
    Unproved,
}

/// What both kinds of report tell.
struct ReportFigures<'a> {
    outcome: &'a Outcome,
    solutions: Option<(u64, bool)>,
    traps: Option<usize>,
    way_into_trap: Option<String>,
    idle_obstacles: Option<&'a [Point]>,
    idle_extras: Option<&'a IdleExtras>,
    difficulty: Option<Difficulty>,
}

impl Requirement {
    /// Checks a puzzle by its report.
    pub fn check(&self, report: &Report) -> Finding {
        match report {
            Report::Board(report) => self.check_board(report),
            Report::Maze(report) => self.check_maze(report),
        }
    }

    /// Checks a board by its report.
    pub fn check_board(&self, report: &BoardReport) -> Finding {
        self.check_figures(&ReportFigures {
            outcome: &report.outcome,
            solutions: report.shortest_solutions.zip(report.shortest_solutions_exact),
            traps: report.traps,
            way_into_trap: report.way_into_trap_notation(),
            idle_obstacles: report.idle_obstacles.as_deref(),
            idle_extras: report.idle_extras.as_ref(),
            difficulty: report.difficulty,
        })
    }

    /// Checks a maze by its report.
    pub fn check_maze(&self, report: &MazeReport) -> Finding {
        self.check_figures(&ReportFigures {
            outcome: &report.outcome,
            solutions: Some((report.shortest_solutions, report.shortest_solutions_exact)),
            traps: Some(report.traps),
            way_into_trap: None,
            idle_obstacles: Some(&[]),
            idle_extras: None,
            difficulty: report.difficulty,
        })
    }

    fn check_figures(&self, figures: &ReportFigures) -> Finding {
        if *self == Self::Distinct {
            return Finding::Met;
        }
        if let Outcome::Unsolvable(reason) = figures.outcome {
            return Finding::Failed(format!("it has no solution: {reason}"));
        }
        let finding = match self {
            Self::Solvable | Self::Distinct => Finding::Met,
            Self::Unique => figures.check_unique(),
            Self::NoTraps => figures.check_no_traps(),
            Self::Minimal => figures.check_minimal(),
            Self::Moves(range) => figures.check_moves(range),
            Self::Difficulty(range) => figures.check_difficulty(range),
            Self::Ramp => figures.difficulty.map_or(Finding::Unproved, |_| Finding::Met),
        };
        // No requirement is met until a solution is found.
        if finding == Finding::Met && figures.outcome.route().is_none() { Finding::Unproved } else { finding }
    }
}

impl ReportFigures<'_> {
    fn check_unique(&self) -> Finding {
        match self.solutions {
            None => Finding::Unproved,
            Some((1, _)) => Finding::Met,
            Some((count, is_exact)) => {
                let over = if is_exact { "" } else { "over " };
                Finding::Failed(format!("it has {over}{count} shortest solutions"))
            }
        }
    }

    fn check_no_traps(&self) -> Finding {
        let example = |trap: &str| {
            self.way_into_trap.as_ref().map_or(String::new(), |way| format!("; {way} leads into {trap}"))
        };
        match self.traps {
            Some(0) => Finding::Met,
            Some(1) => Finding::Failed(format!("it has 1 trap{}", example("it"))),
            Some(count) => Finding::Failed(format!("it has {count} traps{}", example("one"))),
            None if self.way_into_trap.is_some() => {
                Finding::Failed(format!("it has traps{}", example("one")))
            }
            None => Finding::Unproved,
        }
    }

    fn check_minimal(&self) -> Finding {
        if let Some(extras) = self.idle_extras.filter(|extras| extras.count() > 0) {
            let lists = [("tile", &extras.tiles), ("stone", &extras.stones), ("crate", &extras.crates)];
            let first =
                lists.into_iter().find_map(|(name, list)| Some(format!("the {name} at {}", list.first()?)));
            let first = first.unwrap_or_else(|| format!("the fence at {}", extras.fences[0]));
            return Finding::Failed(match extras.count() + self.idle_obstacles.map_or(0, <[_]>::len) {
                1 => format!("{first} does not matter"),
                count => format!("{count} things do not matter, such as {first}"),
            });
        }
        match self.idle_obstacles {
            None => Finding::Unproved,
            Some([]) => Finding::Met,
            Some([only]) => Finding::Failed(format!("the obstacle at {only} does not matter")),
            Some(idle @ [first, ..]) => {
                Finding::Failed(format!("{} obstacles do not matter, the first at {first}", idle.len()))
            }
        }
    }

    fn check_moves(&self, range: &RangeInclusive<usize>) -> Finding {
        match (self.outcome.moves(), self.outcome) {
            (Some(moves), _) if range.contains(&moves) => Finding::Met,
            (Some(moves), _) => Finding::Failed(format!("its shortest solution has a length of {moves}")),
            (None, Outcome::Unknown { lower_bound }) if lower_bound > range.end() => {
                Finding::Failed(format!("any solution has a length of at least {lower_bound}"))
            }
            (None, _) => Finding::Unproved,
        }
    }

    fn check_difficulty(&self, range: &RangeInclusive<Level>) -> Finding {
        match self.difficulty {
            None => Finding::Unproved,
            Some(Difficulty { level, .. }) if range.contains(&level) => Finding::Met,
            Some(Difficulty { level, score }) => {
                Finding::Failed(format!("it is {level}, with a score of {score:.1}"))
            }
        }
    }
}

impl FromStr for Requirement {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.trim();
        match text.split_once('=').unwrap_or((text, "")) {
            ("solvable", "") => Ok(Self::Solvable),
            ("unique", "") => Ok(Self::Unique),
            ("no-traps", "") => Ok(Self::NoTraps),
            ("minimal", "") => Ok(Self::Minimal),
            ("distinct", "") => Ok(Self::Distinct),
            ("ramp", "") => Ok(Self::Ramp),
            ("moves", moves) => range::parse_range(moves).map(Self::Moves),
            ("difficulty", levels) => {
                range::parse_within(levels, Level::Easy..=Level::Expert, str::parse).map(Self::Difficulty)
            }
            _ => Err(Error::invalid(format!("{} is not a requirement", quote(text))).with_help(
                "use solvable, unique, no-traps, minimal, moves=A..B, difficulty=A..B, distinct or ramp",
            )),
        }
    }
}

impl fmt::Display for Requirement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Solvable => f.write_str("solvable"),
            Self::Unique => f.write_str("unique"),
            Self::NoTraps => f.write_str("no-traps"),
            Self::Minimal => f.write_str("minimal"),
            Self::Distinct => f.write_str("distinct"),
            Self::Ramp => f.write_str("ramp"),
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
