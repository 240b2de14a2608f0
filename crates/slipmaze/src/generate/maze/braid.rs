//! Opening dead ends, which makes loops.

use super::dice;
use crate::{
    Result,
    grid::lattice::{Lattice, Links},
    maze::ABSENT,
    memory,
    random::scramble,
};

/// Opens walls until that share of the dead ends that have a wall to open are dead ends no more.
///
/// Chance depends on the salt and the cell alone, so a maze with one wall moved is braided nearly the same.
pub(super) fn braid(links: &Links, cells: &mut [u8], share: f64, salt: u64) -> Result<()> {
    if share == 0.0 {
        return Ok(());
    }
    let is_dead_end = |byte: u8| byte != ABSENT && byte.is_power_of_two();
    let walls = |cells: &[u8], cell| links.sides_towards(cell, |next| cells[next] != ABSENT) & !cells[cell];
    let luck = |cell: usize| scramble(salt ^ cell as u64);

    let mut dead_ends = Vec::new();
    for cell in (0..cells.len()).filter(|&cell| is_dead_end(cells[cell]) && walls(cells, cell) != 0) {
        memory::push(&mut dead_ends, luck(cell) << 32 | cell as u64)?;
    }
    dead_ends.sort_unstable();

    let mut wanted = libm::round(share * dead_ends.len() as f64) as usize;
    for cell in dead_ends.into_iter().map(|entry| entry as u32 as usize) {
        if wanted == 0 || !is_dead_end(cells[cell]) {
            continue;
        }
        let side = dice::one_of(walls(cells, cell), luck(cell));
        // A wall between two dead ends opens both.
        wanted = wanted.saturating_sub(1 + usize::from(is_dead_end(cells[links.step(cell, side)])));
        links.toggle(cells, cell, side);
    }
    Ok(())
}
