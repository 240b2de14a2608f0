//! The search for one stone that must take gems.
//!
//! The [`graph`] lists every slide that the stone might make. On it, a [`table`] holds the fewest moves to a win if
//! only a few of the gems count. That is the lower bound of the A* in [`search`], whose moves the [`mover`] makes.
//! Each time that the search has cost as much as doubling the table would, [`choice`] names one more gem to count, and
//! the search begins again. `docs/solver.md` proves the bound.

mod choice;
mod graph;
mod mover;
mod search;
mod table;
#[cfg(test)]
mod tests;
mod view;

use graph::Graph;
use mover::Mover;
use table::{NEVER, Table};
use view::Changeables;

use crate::{
    Board, Budget, Result,
    solve::conclusion::{Conclusion, STORED_STEPS},
};

/// The table grows only while the budget has this many times its cost left, so that the last search gets most of it.
const STEPS_LEFT_PER_TABLE_STEP: u64 = 3;

/// Searches a board of [`Family::Gems`](crate::board::Family). `None` if it is too large, has too many tiles that can
/// change or too many places to rest on, or if the budget ends before that is known.
pub(in crate::solve) fn shortest(board: &Board, budget: &mut Budget) -> Result<Option<Conclusion>> {
    let Some(changeables) = Changeables::new(board)? else { return Ok(None) };
    budget.default_to(STORED_STEPS);
    let Some(graph) = Graph::new(board, &changeables, budget)? else { return Ok(None) };
    let Some(mut table) = Table::new(&graph, budget)? else { return Ok(Some(Conclusion::AtLeast(1))) };
    let mover = Mover::new(board, &changeables, &graph);
    let mut fewest = 1;
    loop {
        match table.moves(Graph::START, table.counted_among(graph.gems())) {
            NEVER => return Ok(Some(Conclusion::NoWay)),
            moves => fewest = fewest.max(moves as usize),
        }
        if !board.rules().allows(fewest) {
            return Ok(Some(Conclusion::NoneWithinLimit));
        }
        let route = choice::best_route(&graph, &table);
        let directions: Vec<_> = route.iter().map(|&slide| graph.slides()[slide].direction).collect();
        if mover.is_won_by(&directions) {
            return Ok(Some(Conclusion::Won(directions)));
        }

        let growth =
            table.steps_to_grow().filter(|&steps| steps <= budget.left() / STEPS_LEFT_PER_TABLE_STEP);
        let gem = growth.and_then(|_| choice::next_gem(&graph, &table, &route, budget));
        let steps = gem.and(growth).unwrap_or(u64::MAX);
        match budget.share(steps, |budget| search::shortest(&mover, &table, board.rules(), budget))? {
            Conclusion::AtLeast(moves) => fewest = fewest.max(moves),
            conclusion => return Ok(Some(conclusion)),
        }
        if !gem.map_or(Ok(false), |gem| table.add(&graph, gem, budget))? {
            return Ok(Some(Conclusion::AtLeast(fewest)));
        }
    }
}
