//! Comparing an answer with a shortest solution.

use serde::{Serialize, Serializer};
use serde_json::json;

use super::{OtherReading, replay::Answer, verdict::Verdict};
use crate::{
    Budget, Puzzle, Result,
    outcome::Outcome,
    solve::{Method, solve},
};

/// What an [`Answer`] does, and whether a shorter one exists.
///
/// It serialises as an object whose `status` is `wins`, `fails` or `unfinished`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AnswerReport {
    /// What the answer does.
    pub verdict: Verdict,
    /// The length of a shortest solution. `None` if the answer does not win, or the budget ran out.
    pub fewest: Option<usize>,
    /// For an answer that does not win: how it may have been meant.
    pub other_reading: Option<OtherReading>,
}

impl Answer {
    /// Replays this answer on `puzzle`. If it wins, this also searches for a shorter one.
    ///
    /// ```
    /// use slipmaze::{Budget, solve::Answer};
    ///
    /// let report = "RLRR".parse::<Answer>()?.report(&"S.G".parse()?, &mut Budget::default())?;
    /// assert_eq!((report.wins(), report.is_shortest(), report.fewest), (true, Some(false), Some(2)));
    /// # Ok::<(), slipmaze::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Answer::check`], or if memory runs out.
    pub fn report(&self, puzzle: &Puzzle, budget: &mut Budget) -> Result<AnswerReport> {
        let verdict = self.check(puzzle)?;
        let fewest = match verdict {
            Verdict::Wins { moves } => solve(puzzle, Method::Shortest, budget)?.fewest_given_win(moves),
            Verdict::Fails { .. } | Verdict::Unfinished { .. } => None,
        };
        Ok(AnswerReport { verdict, fewest, other_reading: self.other_reading(puzzle) })
    }
}

impl Outcome {
    /// The length of a shortest solution, if this outcome proves it, given that someone has won in `moves` moves.
    ///
    /// A search that gave up still proves that a win is shortest if the win is as short as its lower bound.
    pub fn fewest_given_win(&self, moves: usize) -> Option<usize> {
        match self {
            Self::Solved { route, shortest } => shortest.then(|| route.moves()),
            Self::Unknown { lower_bound } => (moves <= *lower_bound).then_some(moves),
            Self::Unsolvable(_) => None,
        }
    }
}

impl AnswerReport {
    /// Whether the answer wins.
    pub fn wins(&self) -> bool {
        matches!(self.verdict, Verdict::Wins { .. })
    }

    /// Whether no solution is shorter. `None` if the answer does not win, or the budget ran out.
    pub fn is_shortest(&self) -> Option<bool> {
        let Verdict::Wins { moves } = self.verdict else { return None };
        self.fewest.map(|fewest| fewest == moves)
    }
}

fn to_json(verdict: Verdict) -> serde_json::Value {
    match verdict {
        Verdict::Wins { moves } => json!({"status": "wins", "moves": moves}),
        Verdict::Fails { number, at, fault } => {
            json!({"status": "fails", "move": number, "at": [at.row, at.col], "reason": fault.to_string()})
        }
        Verdict::Unfinished { moves, at, unmet } => {
            let mut object = json!({"status": "unfinished", "moves": moves, "at": [at.row, at.col]});
            if let Some(unmet) = unmet {
                object["reason"] = json!(unmet.to_string());
            }
            object
        }
    }
}

impl Serialize for AnswerReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = to_json(self.verdict);
        if self.wins() {
            object["shortest"] = json!(self.is_shortest());
            object["fewest"] = json!(self.fewest);
        }
        if let Some(OtherReading { reversed, swapped, from_one, verdict }) = self.other_reading {
            object["other_reading"] = to_json(verdict);
            for (key, value) in [("reversed", reversed), ("swapped", swapped), ("from_one", from_one)] {
                object["other_reading"][key] = json!(value);
            }
        }
        object.serialize(serializer)
    }
}
