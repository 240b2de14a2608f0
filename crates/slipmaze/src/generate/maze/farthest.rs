//! The two cells of a maze that are the most moves apart.

use crate::{
    Budget, Result,
    grid::{flood::Flood, lattice::Links},
    memory,
};

/// The search of a maze with loops settles for the best pair so far after looking at this many cells.
const MAX_WORK: usize = 1 << 26;

/// The two cells, given any cell `first` of a connected maze.
///
/// Without loops, the cell farthest from any cell is one of the pair. With loops it need not be, but each flood
/// bounds the reach of every other cell, so few need a flood of their own (Takes and Kosters).
pub(super) fn pair(
    links: &Links,
    cells: &[u8],
    first: usize,
    has_loops: bool,
    budget: &mut Budget,
) -> Result<[usize; 2]> {
    let mut flood = Flood::new(links, cells.len())?;
    let mut from = flood.farthest(first, cells);
    if !has_loops {
        return Ok([from, flood.farthest(from, cells)]);
    }
    // The least and the most moves that the cell farthest from each cell can be away.
    let mut bounds = memory::filled((0, u32::MAX), cells.len())?;
    let (mut best, mut longest) = ([from; 2], 0);
    for round in 0..(MAX_WORK / cells.len()).max(4) {
        budget.spend(2 * cells.len() as u64);
        let to = flood.farthest(from, cells);
        let reach = flood.distance(to).unwrap_or_default();
        if reach > longest {
            (best, longest) = ([from, to], reach);
        }
        for cell in flood.reached() {
            let (distance, (least, most)) = (flood.distance(cell).unwrap_or_default(), bounds[cell]);
            bounds[cell] = (least.max(distance).max(reach - distance), most.min(reach + distance));
        }
        // A remote cell may beat the record; a central one rules out many others.
        let open = flood.reached().filter(|&cell| bounds[cell].1 > longest);
        let Some(remote) = open.max_by_key(|&cell| bounds[cell].1) else { break };
        let unsettled = flood.reached().filter(|&cell| bounds[cell].0 < bounds[cell].1);
        from = if round % 2 == 0 {
            unsettled.min_by_key(|&cell| bounds[cell].0).unwrap_or(remote)
        } else {
            remote
        };
    }
    Ok(best)
}
