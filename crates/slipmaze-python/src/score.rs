//! The verdict on one answer of a batch.

use pyo3::prelude::*;
use slipmaze::{
    Puzzle, Result,
    solve::{Answer, Verdict},
};

use crate::{errors::with_keywords, maze_dataset};

#[derive(Clone, Default, IntoPyObject)]
pub struct Score {
    /// `wins`, `fails`, `unfinished` or `unreadable`.
    status: &'static str,
    /// The moves of an answer that wins.
    moves: Option<usize>,
    shortest: bool,
    /// Why it does not win.
    reason: Option<String>,
}

impl Score {
    /// Replays `text`. If it wins in some number of moves, `is_shortest` is asked about that number.
    ///
    /// The text must be only moves. A reader that searched for them would try several readings, and flatter a model.
    pub fn of(text: &str, puzzle: &Puzzle, is_shortest: impl FnOnce(usize) -> Result<bool>) -> Result<Self> {
        let verdict = maze_dataset::path_in(text).parse::<Answer>().and_then(|answer| answer.check(puzzle));
        let (status, reason) = match verdict {
            Ok(Verdict::Wins { moves, .. }) => {
                return Ok(Self {
                    status: "wins",
                    moves: Some(moves),
                    shortest: is_shortest(moves)?,
                    reason: None,
                });
            }
            Ok(Verdict::Fails { number, at, fault, .. }) => {
                ("fails", format!("move {number}, from {at}: {fault}"))
            }
            Ok(Verdict::Unfinished { unmet: Some(unmet), .. }) => ("unfinished", unmet.to_string()),
            Ok(Verdict::Unfinished { at, .. }) => ("unfinished", format!("it ends at {at}")),
            Err(error) => ("unreadable", with_keywords(error.message_parts())),
        };
        Ok(Self { status, reason: Some(reason), ..Self::default() })
    }
}
