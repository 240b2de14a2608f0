//! Moving walls in a maze without loops, so that it stays connected and without loops.

use std::ops::RangeInclusive;

use super::{choices, partial_maze::PassageCut};
use crate::{
    Result,
    grid::{
        CellId, SideSet,
        flood::Flood,
        lattice::{Lattice, Links},
    },
    maze::ABSENT,
    memory,
    random::Random,
};

/// Closes a passage of `cell`, and opens a random wall between the two parts that this leaves.
pub(super) fn move_wall(links: &Links, cells: &mut [u8], cell: CellId, random: &mut Random) -> Result<()> {
    links.toggle(cells, cell, choices::random_side(SideSet::from_bits(cells[cell]), random.word()));
    let mut flood = Flood::new(links, cells.len())?;
    flood.spread_through(cell, cells);
    let is_cut_off = |cell: CellId| cells[cell] != ABSENT && flood.distance(cell).is_none();
    let mut walls = Vec::new();
    for cell in flood.reached() {
        links
            .sides_towards(cell, is_cut_off)
            .iter()
            .try_for_each(|side| memory::push(&mut walls, (cell, side)))?;
    }
    let (cell, side) = random.pick(&walls);
    links.toggle(cells, cell, side);
    Ok(())
}

/// Brings the moves of `route`, which is given as its cells, nearer to `wanted` by many detours or short cuts.
///
/// Every other cell is on a branch whose root is a cell of the route. Opening a wall between branches of two roots, and
/// closing the route between those, changes its length by an amount that is known beforehand:
///
/// ```text
///   a ─ b          a ═ b
///   │   │    →     ║   ║
/// ══i═══j══      ══i   j══
/// ```
pub(super) fn reroute(
    links: &Links,
    cells: &mut [u8],
    route: &[CellId],
    wanted: &RangeInclusive<usize>,
    random: &mut Random,
) -> Result<()> {
    let side_to_next = |at: usize| links.sides_towards(route[at], |next| Some(&next) == route.get(at + 1));
    // For each cell, the position of its root along the route.
    let mut root_of = memory::filled(u32::MAX, cells.len())?;
    route.iter().zip(0..).for_each(|(&cell, at)| root_of[cell] = at);
    let mut flood = Flood::new(links, cells.len())?;
    for (at, &root) in route.iter().enumerate() {
        let branches =
            SideSet::from_bits(cells[root]) & links.sides_towards(root, |next| root_of[next] == u32::MAX);
        // A branch leads back to its root, which is reached already, and to no other cell of the route.
        let branch_cells =
            flood.spread(root, |cell| if cell == root { branches } else { SideSet::from_bits(cells[cell]) });
        for &cell in branch_cells {
            root_of[cell.unpack()] = at as u32;
        }
    }

    let mut walls = Vec::new();
    for cell in flood.reached() {
        let later = links.sides_towards(cell, |next| cells[next] != ABSENT && root_of[next] > root_of[cell]);
        later
            .without(SideSet::from_bits(cells[cell]))
            .iter()
            .try_for_each(|side| memory::push(&mut walls, PassageCut::new(cell, side)))?;
    }
    random.shuffle(&mut walls);

    let mut is_rerouted = memory::filled(false, route.len())?;
    let mut moves = route.len() - 1;
    for (cell, side) in walls.into_iter().map(PassageCut::unpack) {
        let pair = [cell, links.step(cell, side)];
        let [from, to] = pair.map(|cell| root_of[cell] as usize);
        let detour: u32 = pair.into_iter().filter_map(|cell| flood.distance(cell)).sum();
        let changed = (moves + detour as usize + 1).saturating_sub(to - from);
        if distance_to_range(changed, wanted) < distance_to_range(moves, wanted)
            && !is_rerouted[from..=to].contains(&true)
        {
            is_rerouted[from..=to].fill(true);
            let cut = from + random.below(to - from);
            links.toggle(cells, route[cut], side_to_next(cut).first());
            links.toggle(cells, cell, side);
            moves = changed;
        }
    }
    Ok(())
}

/// Cuts a direct way from one random cell of `route` to a later one. Winding corridors leave [`reroute`] few short cuts.
///
/// Each cell has one passage that leads back to the start. A cell on the new way gets the passage to the cell before it
/// in place of that one, so the maze stays connected and without loops.
pub(super) fn straighten(
    links: &Links,
    cells: &mut [u8],
    route: &[CellId],
    random: &mut Random,
) -> Result<()> {
    let first = random.below(route.len());
    let last = first + random.below(route.len() - first);
    let mut from_start = Flood::new(links, cells.len())?;
    from_start.spread_through(route[0], cells);
    // The new way must not cross the route that leads to it.
    let is_free = |cell: CellId| {
        from_start.distance(cell).is_some_and(|moves| route[..first].get(moves as usize) != Some(&cell))
    };
    let mut from_last = Flood::new(links, cells.len())?;
    from_last.fill(route[last], is_free);
    let nearer = |flood: &Flood, cell: CellId| {
        links.sides_towards(cell, |next| flood.distance(next).map(|moves| moves + 1) == flood.distance(cell))
    };

    // All changes are worked out first, as they rest on the passages as they were.
    let (mut changes, mut cell) = (Vec::new(), route[first]);
    while cell != route[last] {
        let onward = choices::random_side(nearer(&from_last, cell), random.word());
        let next = links.step(cell, onward);
        let way_back = (nearer(&from_start, next) & SideSet::from_bits(cells[next])).first();
        memory::push(&mut changes, [(next, way_back), (cell, onward)])?;
        cell = next;
    }
    for (cell, side) in changes.into_iter().flatten() {
        links.toggle(cells, cell, side);
    }
    Ok(())
}

/// How far `moves` lies outside `wanted`.
pub(super) fn distance_to_range(moves: usize, wanted: &RangeInclusive<usize>) -> usize {
    moves.abs_diff(moves.clamp(*wanted.start(), *wanted.end()))
}
