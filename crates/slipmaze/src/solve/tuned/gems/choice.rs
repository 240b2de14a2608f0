//! Which gem the table should count next: the one that its best route is furthest from taking.

use super::{
    graph::Graph,
    table::{NEVER, SLIDES_PER_STEP, Table},
    view::{TileSet, each_tile},
};
use crate::Budget;

/// A shortest win if only the counted gems count, as numbers of slides. There must be one.
pub(super) fn best_route(graph: &Graph, table: &Table) -> Vec<usize> {
    let (mut route, mut at, mut left) = (Vec::new(), Some(Graph::START), graph.gems());
    for moves in (1..=table.moves(Graph::START, table.counted_among(left))).rev() {
        let counted = table.counted_among(left);
        let slides = at.into_iter().flat_map(|at| graph.slides_from(at));
        let (number, slide) = slides
            .filter(|&(number, _)| table.moves_by(number, counted) == moves)
            .max_by_key(|(_, slide)| (slide.takes & left).count_ones())
            .expect("the table is exact for the counted gems");
        route.push(number);
        (at, left) = (slide.to, left & !slide.takes);
    }
    route
}

/// The gem that takes the longest detour from `route`, among those that it misses if there are any. `None` if all
/// gems count already, or the budget ends.
pub(super) fn next_gem(
    graph: &Graph,
    table: &Table,
    route: &[usize],
    budget: &mut Budget,
) -> Option<TileSet> {
    if !budget.spend((route.len() * graph.slides().len() / SLIDES_PER_STEP) as u64) {
        return None;
    }
    let (mut left, mut missed, mut stops) = (graph.gems(), 0, Vec::new());
    for slide in route.iter().map(|&number| &graph.slides()[number]) {
        stops.push((slide.from, table.counted_among(left)));
        missed = left & !slide.wins_with.unwrap_or(0);
        left &= !slide.takes;
    }
    let with_detour = |gem: TileSet| {
        let takers = graph.slides().iter().enumerate().filter(|(_, slide)| slide.takes & gem != 0);
        let lengths = takers.flat_map(|(number, slide)| {
            stops.iter().zip(0..).map(move |(&(at, counted), made)| {
                table
                    .distance(at, slide.from)
                    .saturating_add(made)
                    .saturating_add(table.moves_by(number, counted))
            })
        });
        lengths.min().unwrap_or(NEVER)
    };
    let candidates = if missed == 0 { graph.gems() & !table.gems() } else { missed };
    each_tile(candidates).max_by_key(|&gem| with_detour(gem))
}
