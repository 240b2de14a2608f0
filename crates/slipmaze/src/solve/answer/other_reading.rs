//! A path that is right but for how it is written: backwards, with the column first, or counted from 1.

use std::fmt;

use super::{
    replay::{Answer, AnswerMoves},
    throws::GivenThrow,
    verdict::Verdict,
};
use crate::{Point, Puzzle};

/// How many more legal moves a reading that does not win must make, to be worth telling.
const LEAST_GAIN: usize = 3;

/// Another way to read an answer that does not win, in which it wins or gets much further.
///
/// It prints as a clause for people, such as `reversed and counted from 1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OtherReading {
    /// The last move or place is taken first.
    pub reversed: bool,
    /// Each place is taken as its column and then its row.
    pub swapped: bool,
    /// Rows and columns are taken to be counted from 1.
    pub from_one: bool,
    /// What the answer then does. Its places are `row,col` from 0, as everywhere.
    pub verdict: Verdict,
}

impl fmt::Display for OtherReading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let changes = [
            (self.reversed, "reversed"),
            (self.swapped, "with x and y swapped"),
            (self.from_one, "counted from 1"),
        ];
        let names: Vec<_> =
            changes.into_iter().filter_map(|(is_made, name)| is_made.then_some(name)).collect();
        f.write_str(&names.join(" and "))
    }
}

impl Verdict {
    /// Whether it wins, and else how many legal moves it makes.
    fn progress(self) -> (bool, usize) {
        match self {
            Self::Wins { .. } => (true, 0),
            Self::Fails { number, .. } => (false, number - 1),
            Self::Unfinished { moves, .. } => (false, moves),
        }
    }
}

impl Answer {
    pub(super) fn wins(&self, puzzle: &Puzzle) -> bool {
        matches!(self.check(puzzle), Ok(Verdict::Wins { .. }))
    }

    /// Whether it wins as it is written, or in another reading.
    pub(super) fn wins_somehow(&self, puzzle: &Puzzle) -> bool {
        self.wins(puzzle) || self.other_reading(puzzle).is_some_and(|other| other.verdict.progress().0)
    }

    /// The best other reading; of several, the one with the fewest changes.
    pub(super) fn other_reading(&self, puzzle: &Puzzle) -> Option<OtherReading> {
        let (false, moves) = self.check(puzzle).ok()?.progress() else { return None };
        // `max_by_key` takes the last of equals.
        let readings = [0b111, 0b110, 0b101, 0b011, 0b100, 0b010, 0b001].into_iter().filter_map(|changes| {
            let [reversed, swapped, from_one] = [0b001, 0b010, 0b100].map(|bit| changes & bit != 0);
            let verdict = self.changed(reversed, swapped, from_one)?.check(puzzle).ok()?;
            Some(OtherReading { reversed, swapped, from_one, verdict })
        });
        // Moves taken backwards often make a few legal steps by chance. Places do not.
        let is_lost_at_once = moves <= 1 && matches!(self.0, AnswerMoves::Points(_));
        readings.max_by_key(|other| other.verdict.progress()).filter(|other| {
            let (wins, other_moves) = other.verdict.progress();
            wins || (is_lost_at_once && other_moves >= moves + LEAST_GAIN)
        })
    }

    fn changed(&self, reversed: bool, swapped: bool, from_one: bool) -> Option<Self> {
        let change = |point: &Point| {
            let [row, col] = [point.row, point.col].map(|number| number.checked_sub(from_one.into()));
            Some(if swapped { Point::new(col?, row?) } else { Point::new(row?, col?) })
        };
        match &self.0 {
            AnswerMoves::Directions(directions) if !swapped && !from_one => {
                Some(Self(AnswerMoves::Directions(directions.iter().rev().copied().collect())))
            }
            AnswerMoves::Throws(throws) if !reversed => {
                let changed = throws.iter().map(|throw| match &throw.from {
                    Some(from) => Some(GivenThrow { from: Some(change(from)?), ..*throw }),
                    None => Some(*throw),
                });
                Some(Self(AnswerMoves::Throws(changed.collect::<Option<_>>()?)))
            }
            AnswerMoves::Directions(_) | AnswerMoves::Marks(_) | AnswerMoves::Throws(_) => None,
            AnswerMoves::Points(points) => {
                let mut points = points.iter().map(change).collect::<Option<Vec<_>>>()?;
                if reversed {
                    points.reverse();
                }
                Some(Self(AnswerMoves::Points(points)))
            }
        }
    }
}
