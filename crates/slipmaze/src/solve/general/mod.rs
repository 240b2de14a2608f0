//! The general search, which is right on any board because it knows only the rule of movement.
//!
//! Its [`StateGraph`] solves the boards that no tuned search fits. Counts, traps, distances and the generator of
//! sliding puzzles read it on every board.

mod graph;
mod mover;
mod part;
mod placements;
mod search_board;
mod stop_bits;

pub(crate) use graph::{Extent, Link, Node, Solutions, StateGraph};
pub(crate) use mover::{Mover, Way};
pub(crate) use part::Part;
pub(crate) use search_board::SearchBoard;

use super::conclusion::{Conclusion, STORED_STEPS};
use crate::{Board, Budget, MAX_CELLS, Result};

/// See [`max_states`].
const STEPS_PER_KEPT_STATE: u64 = 4;

/// About what a state with one stone takes, with its share of the tables.
const STATE_BYTES: u64 = 120;

/// Searches a board that is not won at its start.
pub(super) fn shortest(board: &Board, budget: &mut Budget) -> Result<Conclusion> {
    budget.default_to(STORED_STEPS.max(2 * board.size().area() as u64));
    let mut searched = SearchBoard::new(board)?;
    let mut graph = StateGraph::new(&searched, max_states(board, budget, STEPS_PER_KEPT_STATE))?;
    let start = searched.grid().index(board.start());
    graph.explore(&mut searched, start, Extent::within_limit(board), budget)?;
    Ok(graph.conclusion(board, &searched))
}

/// How many states of `board` a search may keep.
///
/// Where tiles change or several pieces move, states can far outnumber tiles. Keeping one for every `steps_per_state`
/// of the budget then bounds the memory. A state with more pieces is larger, and so fewer are kept.
pub(crate) fn max_states(board: &Board, budget: &Budget, steps_per_state: u64) -> usize {
    let piece_bytes =
        if board.has_pieces() { 40 + 24 * board.stones().len() + 6 * board.crates().len() } else { 0 };
    let steps_per_state = (steps_per_state * (STATE_BYTES + piece_bytes as u64)).div_ceil(STATE_BYTES);
    let kept = if board.can_change() { budget.left() / steps_per_state } else { u64::MAX };
    kept.min(MAX_CELLS as u64) as usize
}

impl Extent {
    /// Far enough to know every shortest solution within the limit of `board`.
    pub fn within_limit(board: &Board) -> Self {
        Self::Shortest(board.rules().limit.unwrap_or(u32::MAX))
    }
}

impl StateGraph {
    /// What it proves about `board`, which it has explored no further than [`Extent::within_limit`].
    pub fn conclusion(&self, board: &Board, searched: &SearchBoard) -> Conclusion {
        match self.next_to_expand().map(|node| node.depth as usize + 1) {
            _ if self.solutions().is_some() => {
                Conclusion::WonByThrows(self.forwards(searched, self.solution_back()))
            }
            None => Conclusion::NoWay,
            Some(moves) if board.rules().allows(moves) => Conclusion::AtLeast(moves),
            Some(_) => Conclusion::NoneWithinLimit,
        }
    }
}
