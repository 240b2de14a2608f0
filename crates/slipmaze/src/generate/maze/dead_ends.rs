//! What a hard classroom maze asks of a student's program.
//!
//! The difficulty model rates a person with a pencil, and the textbook walk is another solver. It may get through a
//! maze of any score without one step back, and then a program that never pops its stack gets through too.

use crate::{
    Level, Puzzle, Result,
    solve::{Event, Method, Search},
};

/// How many separate dead ends the textbook walk must back out of.
const FEWEST_DEAD_ENDS: usize = 4;

/// How many more dead ends backtracking would have to meet in `puzzle` for it to be a classroom maze of that level.
///
/// A dead end is counted where an advance is followed by a retreat, however many steps back follow.
pub(crate) fn missing_dead_ends(puzzle: &Puzzle, level: Level) -> Result<usize> {
    if level < Level::Hard {
        return Ok(0);
    }
    let mut has_just_advanced = false;
    let is_dead_end = |event: &Event| {
        let had_advanced = std::mem::replace(&mut has_just_advanced, matches!(event, Event::Advance(_)));
        had_advanced && matches!(event, Event::Retreat(_))
    };
    let met = Search::new(puzzle, Method::Backtrack)?.filter(is_dead_end).take(FEWEST_DEAD_ENDS).count();
    Ok(FEWEST_DEAD_ENDS - met)
}
