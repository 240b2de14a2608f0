//! The search for several stones on tiles that never change, as in Ricochet Robots and Lunar Lockout.
//!
//! [`search`] is A* over a [`position`] of all stones, with the lower bound of [`bound`]. It takes its [`moves`] from
//! the tables of [`slides`]. `docs/solver.md` proves the bound.

mod bound;
mod lanes;
mod moves;
mod position;
mod queue;
mod search;
mod seen;
mod slides;
#[cfg(test)]
mod tests;

use bound::Bound;
use slides::Slides;

use crate::{
    Board, Budget, Result,
    solve::conclusion::{Conclusion, STORED_STEPS},
};

/// The most stones, the main one included. Each number has a search compiled for it.
const MOST_STONES: usize = 8;

/// The most tiles. A difference of two cells, negative or not, must fit a [lane](lanes).
const LARGEST_AREA: usize = 1 << 14;

/// The bound has an entry for every two tiles. Up to this area it costs less than most searches.
const CHEAP_BOUND_AREA: usize = 512;

/// Above this area, the search goes without the bound.
const LARGEST_BOUND_AREA: usize = 4096;

/// Searches a board of [`Family::Stones`](crate::board::Family) that is not won at its start. `None` if it has too
/// many stones or tiles.
pub(in crate::solve) fn shortest(board: &Board, budget: &mut Budget) -> Result<Option<Conclusion>> {
    let (stones, area) = (board.stones().len() + 1, board.size().area());
    if stones > MOST_STONES || area > LARGEST_AREA.min(1 << position::bits_per_stone(stones)) {
        return Ok(None);
    }
    budget.default_to(STORED_STEPS);
    let slides = Slides::new(board)?;
    let mut fewest = 1;
    if area > CHEAP_BOUND_AREA {
        // A short search may make the bound needless.
        let steps = if area > LARGEST_BOUND_AREA { u64::MAX } else { (area * area / 256) as u64 };
        let bound = Bound::one_move(area)?;
        match budget.share(steps, |budget| search(board, &slides, &bound, budget))? {
            Conclusion::AtLeast(moves) if area <= LARGEST_BOUND_AREA => fewest = moves,
            conclusion => return Ok(Some(conclusion)),
        }
    }
    let bound = Bound::new(board, &slides, budget)?;
    Ok(Some(match bound.map(|bound| search(board, &slides, &bound, budget)).transpose()? {
        None => Conclusion::AtLeast(fewest),
        Some(Conclusion::AtLeast(moves)) => Conclusion::AtLeast(moves.max(fewest)),
        Some(conclusion) => conclusion,
    }))
}

fn search(board: &Board, slides: &Slides, bound: &Bound, budget: &mut Budget) -> Result<Conclusion> {
    let searches: [_; MOST_STONES - 1] = [
        search::shortest::<2>,
        search::shortest::<3>,
        search::shortest::<4>,
        search::shortest::<5>,
        search::shortest::<6>,
        search::shortest::<7>,
        search::shortest::<8>,
    ];
    searches[board.stones().len() - 1](board, slides, bound, budget)
}
