//! The forks on a route that cannot be dismissed at a glance.

use crate::{
    Maze, Result, Route,
    grid::{
        CellId, SideSet,
        lattice::{Lattice, Links},
    },
    memory,
};

/// A wrong way that gets no more than this many cells from the route is seen to end without being followed.
const GLANCE: usize = 2;

/// The wrong ways that leave a route and go on beyond a glance. Each counts as one fork.
#[derive(Clone, Copy, Debug)]
pub(super) struct Forks {
    pub count: usize,
    /// Those that lead at least as near to the far end as the route does. People try a maze from both ends, so this
    /// is counted from the one that has fewer.
    pub misleading: usize,
}

/// A cell on a wrong way.
#[derive(Clone, Copy)]
struct WrongCell {
    cell: CellId,
    /// The first cell of the wrong way.
    entrance: CellId,
    /// After how many moves of the route the wrong way leaves it.
    fork: usize,
}

impl Forks {
    /// Counts them, in a maze where it takes `moves_per_cell` moves to cross one cell.
    pub(super) fn on(maze: &Maze, links: &Links, route: &Route, moves_per_cell: usize) -> Result<Self> {
        let grid = maze.grid();
        let mut cells = memory::reserved(route.moves() + 1)?;
        cells.extend(route.points().map(|cell| grid.cell_id(cell)));
        let (last, depth) = (route.moves(), (GLANCE + 1) * moves_per_cell);

        let centre = |cell| grid.centre(grid.point_of(cell)).unwrap_or_default();
        // Rounding keeps the last bit of a float from settling a tie.
        let distance = |from: CellId, to: CellId| {
            let (from, to) = (centre(from), centre(to));
            libm::round(1000.0 * libm::hypot(from.x - to.x, from.y - to.y))
        };
        let misleads = |tips: &[WrongCell], right_way: usize, end: usize| {
            let to_beat = distance(cells[right_way], cells[end]);
            usize::from(tips.iter().any(|tip| distance(tip.cell, cells[end]) <= to_beat))
        };

        let (mut count, mut forwards, mut backwards) = (0, 0, 0);
        for tips in wrong_cells_at(depth, maze, links, &cells)?.chunk_by(|a, b| a.entrance == b.entrance) {
            let fork = tips[0].fork;
            count += 1;
            forwards += misleads(tips, (fork + depth).min(last), last);
            backwards += misleads(tips, fork.saturating_sub(depth), 0);
        }
        Ok(Self { count, misleading: forwards.min(backwards) })
    }
}

/// The cells that lie `depth` moves from the route. Those of one wrong way stand together.
fn wrong_cells_at(depth: usize, maze: &Maze, links: &Links, route: &[CellId]) -> Result<Vec<WrongCell>> {
    let bytes = maze.bytes();
    let mut is_seen = memory::filled(false, bytes.len())?;
    let mut layer = memory::reserved(route.len())?;
    for (fork, &cell) in route.iter().enumerate() {
        is_seen[cell] = true;
        layer.push(WrongCell { cell, entrance: cell, fork });
    }
    for moves in 0..depth {
        let mut next_layer = Vec::new();
        for from in layer {
            for cell in SideSet::from_bits(bytes[from.cell]).iter().map(|side| links.step(from.cell, side)) {
                if !std::mem::replace(&mut is_seen[cell], true) {
                    let entrance = if moves == 0 { cell } else { from.entrance };
                    memory::push(&mut next_layer, WrongCell { cell, entrance, fork: from.fork })?;
                }
            }
        }
        layer = next_layer;
    }
    Ok(layer)
}
