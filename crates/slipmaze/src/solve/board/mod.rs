//! The shortest route on a board. `docs/solver.md` explains the method and proves the bound.
//!
//! | Board | Search | Guided by |
//! |---|---|---|
//! | nothing can break | [`breadth_first`] | |
//! | blocks, up to 64×64 | [`best_first`] | [`planes`]: the bound, renewed for every state |
//! | blocks, larger or with very long routes | [`best_first`] | [`table`]: the bound, worked out once |
//!
//! [`bits`] and [`rink`] hold a board as bit planes, and [`refute`] cuts short a search that cannot succeed.

mod best_first;
mod bits;
mod breadth_first;
mod planes;
mod refute;
mod rink;
mod table;

use fearless_simd::{Level, u32x16, u64x8};
use planes::{Planes, Renewing};
use table::Table;

use super::{
    Outcome, STORED_STEPS,
    field::{Field, has_tile},
    reason,
};
use crate::{Board, Budget, Direction, Result, Route, Tile};

/// How a search ended.
enum Verdict {
    Won(Vec<Direction>),
    /// There is no win at all.
    NoWay,
    /// There is no win within the limit.
    Cut,
    /// The budget ran out, and a win takes at least that many moves.
    AtLeast(usize),
}

/// A shortest route, a proof that there is none, or a lower bound.
pub(crate) fn shortest(board: &Board, budget: &mut Budget) -> Result<Outcome> {
    let slips = has_tile(board, Tile::Ice);
    let verdict = if board.is_goal(board.start()) {
        Verdict::Won(Vec::new())
    } else if slips {
        slide(board, budget)?
    } else {
        breadth_first::walk(board, budget)?
    };
    let solved = |route| Outcome::Solved { route, shortest: true };
    Ok(match verdict {
        Verdict::Won(directions) if slips => solved(Route::replayed(board, directions)?),
        Verdict::Won(directions) => solved(Route::from_steps(board.start(), directions)),
        Verdict::NoWay => Outcome::Unsolvable(reason::explain(board, false)),
        Verdict::Cut => Outcome::Unsolvable(reason::explain(board, true)),
        Verdict::AtLeast(lower_bound) => Outcome::Unknown { lower_bound },
    })
}

fn slide(board: &Board, budget: &mut Budget) -> Result<Verdict> {
    let field = &mut Field::new(board)?;
    if !field.has_blocks() {
        return breadth_first::slide(board, field, budget);
    }
    budget.default_to(STORED_STEPS);
    let side = board.size().width().max(board.size().height());
    let verdict = fearless_simd::dispatch!(Level::new(), simd => match side {
        ..=32 => with_planes(board, field, &mut Planes::<u32x16<_>, 2>::new(simd, board), budget),
        33..=64 => with_planes(board, field, &mut Planes::<u64x8<_>, 8>::new(simd, board), budget),
        _ => Ok(None),
    })?;
    verdict.map_or_else(|| with_table(board, field, budget), Ok)
}

/// `None` if the route is so long that renewing the bound would cost more than it saves.
#[inline(never)]
fn with_planes(
    board: &Board,
    field: &mut Field,
    planes: &mut dyn Renewing,
    budget: &mut Budget,
) -> Result<Option<Verdict>> {
    const LONG_ROUTE: u32 = 64;
    let (start, limit) = (field.place(board.start()), limit_of(board));
    if !budget.spend(1) {
        return Ok(Some(Verdict::AtLeast(1)));
    }
    let bound = planes.first_bound(limit.min(LONG_ROUTE));
    if bound <= limit.min(LONG_ROUTE)
        && let Some(directions) = planes.follow(field, start, bound)
    {
        return Ok(Some(Verdict::Won(directions)));
    }
    Ok(match bound {
        _ if bound == best_first::NEVER || !planes.narrow() => Some(Verdict::NoWay),
        _ if bound > limit => Some(Verdict::Cut),
        _ if bound > LONG_ROUTE => None,
        _ => Some(best_first::search(field, start, planes, bound, limit, budget)?),
    })
}

fn with_table(board: &Board, field: &mut Field, budget: &mut Budget) -> Result<Verdict> {
    let (start, limit) = (field.place(board.start()), limit_of(board));
    let table = &mut Table::new(field, start, limit, budget)?;
    best_first::search(field, start, table, 1, limit, budget)
}

/// The limit, as a number that can be added to.
fn limit_of(board: &Board) -> u32 {
    board.rules().limit.unwrap_or(u32::MAX).min(best_first::NEVER - 1)
}
