//! Which tiles play a part: those that the stone reaches, and the obstacles that shape the solutions.

use super::{
    field::{Cell, Field},
    graph::{Extent, Graph, WIN},
};
use crate::{Budget, Direction, Result, Tile, memory};

/// The cells for which `is_wanted` holds, in reading order.
pub(super) fn select(field: &Field, is_wanted: impl Fn(Cell) -> bool) -> Result<Vec<Cell>> {
    let mut cells = Vec::new();
    field.cells().filter(|&cell| is_wanted(cell)).try_for_each(|cell| memory::push(&mut cells, cell))?;
    Ok(cells)
}

/// For each cell, whether a slide in `graph` starts on it, crosses it or is ended by it.
///
/// Many slides share a line, so each marks only its two ends, and a running sum fills in the rest.
pub(super) fn met(field: &Field, graph: &Graph) -> Result<Vec<bool>> {
    let mut is_met = memory::filled(false, field.span())?;
    for forward in [Direction::Right, Direction::Down] {
        let step = field.step(0, forward, 1) as usize;
        let mut lines = memory::filled(0_i32, field.span() + step)?;
        for node in graph.expanded() {
            lines[node.hit[forward.opposite() as usize] as usize] += 1;
            lines[node.hit[forward as usize] as usize + step] -= 1;
        }
        for (cell, is_met) in is_met.iter_mut().enumerate() {
            *is_met |= lines[cell] > 0;
            lines[cell + step] += lines[cell];
        }
    }
    Ok(is_met)
}

/// The obstacles that could each become `ground` and leave the same shortest solutions.
///
/// `graph` holds those solutions, which have `moves` moves. The answer is `None` if the budget is too small.
pub(super) fn idle_obstacles(
    field: &mut Field,
    graph: &Graph,
    (moves, ground): (u32, Tile),
    budget: &mut Budget,
) -> Result<Option<Vec<Cell>>> {
    let is_met = met(field, graph)?;
    let obstacles = select(field, |cell| field.tile(cell).is_obstacle())?;
    let trials = obstacles.iter().filter(|&&cell| is_met[cell as usize]).count() as u64;
    if trials.saturating_mul(graph.expanded().len() as u64) > budget.left() {
        return Ok(None);
    }
    let ways = best_ways(graph, moves)?;
    let mut other = Graph::new(field, graph.max_states)?;
    let mut idle = memory::reserved(obstacles.len())?;
    for cell in obstacles {
        if is_met[cell as usize] {
            let tile = field.tile(cell);
            field.set_tile(cell, ground);
            let finished = other.explore(field, graph.nodes()[0].at, Extent::Shortest(moves), budget);
            field.set_tile(cell, tile);
            if !finished? {
                return Ok(None);
            }
            if other.solutions() != graph.solutions()
                || !same_solutions((graph, &ways), (&other, &best_ways(&other, moves)?))
            {
                continue;
            }
        }
        idle.push(cell);
    }
    Ok(Some(idle))
}

/// For each state, a bit for each direction that begins the rest of a shortest solution.
fn best_ways(graph: &Graph, moves: u32) -> Result<Vec<u8>> {
    let nodes = graph.nodes();
    let mut ways = memory::filled(0, nodes.len())?;
    for (number, node) in nodes.iter().enumerate().rev().filter(|(_, node)| node.depth < moves) {
        for (way, &next) in node.next.iter().enumerate() {
            let goes_on = next < WIN && nodes[next as usize].depth > node.depth && ways[next as usize] != 0;
            ways[number] |= u8::from(next == WIN || goes_on) << way;
        }
    }
    Ok(ways)
}

/// Whether two graphs with equally long shortest solutions spell them with the same directions.
///
/// It plays both boards side by side, so it is exact however many solutions there are.
fn same_solutions((one, one_ways): (&Graph, &[u8]), (other, other_ways): (&Graph, &[u8])) -> bool {
    let mut pairs = vec![(0, 0)];
    while !pairs.is_empty() {
        let mut following = Vec::new();
        for (here, there) in pairs {
            if one_ways[here] != other_ways[there] {
                return false;
            }
            let moves = one.nodes()[here].next.into_iter().zip(other.nodes()[there].next).enumerate();
            for (_, (next, twin)) in
                moves.filter(|&(way, (next, _))| one_ways[here] >> way & 1 == 1 && next != WIN)
            {
                following.push((next as usize, twin as usize));
            }
        }
        following.sort_unstable();
        following.dedup();
        pairs = following;
    }
    true
}
