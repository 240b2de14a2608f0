//! Moving walls in a maze without loops, so that it stays connected and without loops.

use std::ops::RangeInclusive;

use super::dice;
use crate::{
    Result,
    grid::{
        flood::Flood,
        lattice::{Lattice, Links, sides_in},
    },
    maze::ABSENT,
    memory,
    random::Random,
};

/// Closes a passage of `cell`, and opens a random wall between the two parts that this leaves.
pub(super) fn move_wall(links: &Links, cells: &mut [u8], cell: usize, random: &mut Random) -> Result<()> {
    links.toggle(cells, cell, dice::one_of(cells[cell], random.word()));
    let mut flood = Flood::new(links, cells.len())?;
    flood.spread(cell, |cell| cells[cell]);
    let is_cut_off = |cell: usize| cells[cell] != ABSENT && flood.distance(cell).is_none();
    let mut walls = Vec::new();
    for cell in flood.reached() {
        sides_in(links.sides_towards(cell, is_cut_off))
            .try_for_each(|side| memory::push(&mut walls, (cell, side)))?;
    }
    let (cell, side) = random.pick(&walls);
    links.toggle(cells, cell, side);
    Ok(())
}

/// Brings the moves of `route`, which is given as its cells, nearer to `wanted` by many detours or short cuts.
///
/// Every other cell hangs from one cell of the route. Opening a wall between cells that hang from two places, and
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
    route: &[usize],
    wanted: &RangeInclusive<usize>,
    random: &mut Random,
) -> Result<()> {
    let onwards = |at: usize| links.sides_towards(route[at], |next| Some(&next) == route.get(at + 1));
    let mut hangs_from = memory::filled(u32::MAX, cells.len())?;
    route.iter().zip(0..).for_each(|(&cell, at)| hangs_from[cell] = at);
    let mut flood = Flood::new(links, cells.len())?;
    for (at, &root) in route.iter().enumerate() {
        let branches = cells[root] & links.sides_towards(root, |next| hangs_from[next] == u32::MAX);
        // A branch leads back to its root, which is reached already, and to no other cell of the route.
        let hanging = flood.spread(root, |cell| if cell == root { branches } else { cells[cell] });
        for &cell in hanging {
            hangs_from[cell as usize] = at as u32;
        }
    }

    let mut walls = Vec::new();
    for cell in flood.reached() {
        let later =
            links.sides_towards(cell, |next| cells[next] != ABSENT && hangs_from[next] > hangs_from[cell]);
        sides_in(later & !cells[cell])
            .try_for_each(|side| memory::push(&mut walls, (cell as u32, side as u8)))?;
    }
    random.shuffle(&mut walls);

    let mut is_spoken_for = memory::filled(false, route.len())?;
    let mut moves = route.len() - 1;
    for (cell, side) in walls.into_iter().map(|(cell, side)| (cell as usize, usize::from(side))) {
        let pair = [cell, links.step(cell, side)];
        let [from, to] = pair.map(|cell| hangs_from[cell] as usize);
        let detour: u32 = pair.into_iter().filter_map(|cell| flood.distance(cell)).sum();
        let changed = (moves + detour as usize + 1).saturating_sub(to - from);
        if miss(changed, wanted) < miss(moves, wanted) && !is_spoken_for[from..=to].contains(&true) {
            is_spoken_for[from..=to].fill(true);
            let cut = from + random.below(to - from);
            links.toggle(cells, route[cut], onwards(cut).trailing_zeros() as usize);
            links.toggle(cells, cell, side);
            moves = changed;
        }
    }
    Ok(())
}

/// How far `moves` lies outside `wanted`.
pub(super) fn miss(moves: usize, wanted: &RangeInclusive<usize>) -> usize {
    moves.abs_diff(moves.clamp(*wanted.start(), *wanted.end()))
}
