//! The searches for plain boards, several stones and gems. `docs/solver.md` explains the methods and proves the bounds.
//!
//! | Board | Search | Heuristic |
//! |---|---|---|
//! | nothing can break | [`breadth_first`] | |
//! | blocks, up to 64×64 | [`a_star`] | [`plane_bound`] and [`forward_bound`]; [`key_blocks`] too once it runs long |
//! | blocks, larger or with very long routes | [`a_star`] | [`table_bound`]: the bound, worked out once |
//! | several stones | [`stones`] | a game with two of the stones |
//! | gems | [`gems`] | a game with a few of the gems |
//!
//! [`bits`] and [`bit_board`] hold a board as bit planes, and [`hits`] sharpens all three bounds.

mod a_star;
#[cfg(test)]
mod agreement;
mod bit_board;
mod bits;
#[cfg(test)]
mod block_tests;
mod breadth_first;
mod forward_bound;
pub(super) mod gems;
mod greedy;
mod hits;
mod key_blocks;
mod plain_board;
mod plane_bound;
pub(super) mod stones;
mod table_bound;

pub(super) use breadth_first::{on_floor, on_ice};
use fearless_simd::{Level, Simd, u32x16, u64x8};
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
    // Each set of instructions is another copy to compile, and SSE4.2 would gain little on SSE2.
    #[cfg(target_arch = "x86_64")]
    let conclusion = match (level.as_avx512(), level.as_avx2(), level.as_sse2()) {
        (Some(simd), ..) => with_vectors(simd, board, budget),
        // A contest's board fits three of AVX2's vectors, where the usual plane takes four.
        (_, Some(simd), _) if board.size().width() <= 32 && board.size().height() <= 24 => {
            with_planes(board, &mut PlaneBound::<fearless_simd::u32x8<_>, 3>::new(simd, board), budget)
        }
        (_, Some(simd), _) => with_vectors(simd, board, budget),
        (.., simd) => with_vectors(simd.expect("every x86-64 processor has SSE2"), board, budget),
    }?;
    #[cfg(not(target_arch = "x86_64"))]
    let conclusion = fearless_simd::dispatch!(level, simd => with_vectors(simd, board, budget))?;
    conclusion.map_or_else(|| with_table(board, budget), Ok)
}

/// `None` if the board is too large for planes, or its route too long.
fn with_vectors(simd: impl Simd, board: &Board, budget: &mut Budget) -> Result<Option<Conclusion>> {
    match board.size().width().max(board.size().height()) {
        ..=32 => with_planes(board, &mut PlaneBound::<u32x16<_>, 2>::new(simd, board), budget),
        33..=64 => with_planes(board, &mut PlaneBound::<u64x8<_>, 8>::new(simd, board), budget),
        _ => Ok(None),
    }
}

/// `None` if any route is longer than [`LONG_ROUTE`].
#[inline(never)]
fn with_planes(
    board: &Board,
    planes: &mut dyn PerStateBound,
    budget: &mut Budget,
) -> Result<Option<Conclusion>> {
    let limit = limit_of(board);
    if !budget.spend(1) {
        return Ok(Some(Conclusion::AtLeast(1)));
    }
    let bound = planes.bound_at_start(limit.min(LONG_ROUTE));
    if bound <= limit.min(LONG_ROUTE)
        && let Some(route) = planes.greedy_win(board.start(), bound)
    {
        return Ok(Some(Conclusion::WonByRoute(route)));
    }
    Ok(match bound {
        _ if bound == a_star::NEVER || !planes.restrict_to_reachable() => Some(Conclusion::NoWay),
        _ if bound > limit => Some(Conclusion::NoneWithinLimit),
        _ if bound > LONG_ROUTE => None,
        _ => {
            let plain = &mut PlainBoard::new(board)?;
            Some(a_star::search(plain, plain.grid().index(board.start()), planes, bound, limit, budget)?)
        }
    })
}

fn with_table(board: &Board, budget: &mut Budget) -> Result<Conclusion> {
    let plain = &mut PlainBoard::new(board)?;
    let (start, limit) = (plain.grid().index(board.start()), limit_of(board));
    let table = &mut TableBound::new(plain, start, limit, budget)?;
    a_star::search(plain, start, table, 1, limit, budget)
}

/// The limit, as a number that can be added to.
fn limit_of(board: &Board) -> u32 {
    board.rules().limit.unwrap_or(u32::MAX).min(a_star::NEVER - 1)
}
