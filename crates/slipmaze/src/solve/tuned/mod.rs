//! The searches for plain boards, several stones and gems. `docs/solver.md` explains the methods and proves the bounds.
//!
//! | Board | Search | Heuristic |
//! |---|---|---|
//! | nothing can break | [`breadth_first`] | |
//! | blocks, up to 64×64 | [`a_star`] | [`plane_bound`]: the bound, worked out for every state |
//! | blocks, larger or with very long routes | [`a_star`] | [`table_bound`]: the bound, worked out once |
//! | several stones | [`stones`] | a game with two of the stones |
//! | gems | [`gems`] | a game with a few of the gems |
//!
//! [`bits`] and [`bit_board`] hold a board as bit planes, and [`refute`] cuts short a search that cannot succeed.

mod a_star;
#[cfg(test)]
mod agreement;
mod bit_board;
mod bits;
mod breadth_first;
pub(super) mod gems;
mod plain_board;
mod plane_bound;
mod refute;
pub(super) mod stones;
mod table_bound;

pub(super) use breadth_first::{on_floor, on_ice};
use fearless_simd::{Level, u32x16, u64x8};
pub(super) use plain_board::PlainBoard;
use plane_bound::{PerStateBound, PlaneBound};
use table_bound::TableBound;

use super::conclusion::{Conclusion, STORED_STEPS};
use crate::{Board, Budget, Result};

/// Beyond this many moves, working the bound out for every state costs more than it saves.
const LONG_ROUTE: u32 = 64;

/// Searches a board with ice and blocks, with the vector instructions of `level`.
pub(super) fn with_blocks(board: &Board, level: Level, budget: &mut Budget) -> Result<Conclusion> {
    budget.default_to(STORED_STEPS);
    let plain = &mut PlainBoard::new(board)?;
    let side = board.size().width().max(board.size().height());
    let conclusion = fearless_simd::dispatch!(level, simd => match side {
        ..=32 => with_planes(board, plain, &mut PlaneBound::<u32x16<_>, 2>::new(simd, board), budget),
        33..=64 => with_planes(board, plain, &mut PlaneBound::<u64x8<_>, 8>::new(simd, board), budget),
        _ => Ok(None),
    })?;
    conclusion.map_or_else(|| with_table(board, plain, budget), Ok)
}

/// `None` if any route is longer than [`LONG_ROUTE`].
#[inline(never)]
fn with_planes(
    board: &Board,
    plain: &mut PlainBoard,
    planes: &mut dyn PerStateBound,
    budget: &mut Budget,
) -> Result<Option<Conclusion>> {
    let (start, limit) = (plain.grid().index(board.start()), limit_of(board));
    if !budget.spend(1) {
        return Ok(Some(Conclusion::AtLeast(1)));
    }
    let bound = planes.bound_at_start(limit.min(LONG_ROUTE));
    if bound <= limit.min(LONG_ROUTE)
        && let Some(directions) = planes.try_greedy_win(plain, start, bound)
    {
        return Ok(Some(Conclusion::Won(directions)));
    }
    Ok(match bound {
        _ if bound == a_star::NEVER || !planes.restrict_to_reachable() => Some(Conclusion::NoWay),
        _ if bound > limit => Some(Conclusion::NoneWithinLimit),
        _ if bound > LONG_ROUTE => None,
        _ => Some(a_star::search(plain, start, planes, bound, limit, budget)?),
    })
}

fn with_table(board: &Board, plain: &mut PlainBoard, budget: &mut Budget) -> Result<Conclusion> {
    let (start, limit) = (plain.grid().index(board.start()), limit_of(board));
    let table = &mut TableBound::new(plain, start, limit, budget)?;
    a_star::search(plain, start, table, 1, limit, budget)
}

/// The limit, as a number that can be added to.
fn limit_of(board: &Board) -> u32 {
    board.rules().limit.unwrap_or(u32::MAX).min(a_star::NEVER - 1)
}
