//! The recursive backtracker, without the recursion.

use super::keep_room;
use crate::{
    Result,
    generate::maze::{canvas::Canvas, dice},
    grid::lattice::Lattice,
    random::Random,
};

pub(super) fn carve<const NOTED: bool>(
    canvas: &mut Canvas<impl Lattice, NOTED>,
    mut random: Random,
) -> Result<()> {
    // Only cells that were left with a way to spare are worth stepping back to.
    let (mut forks, mut depth) = (Vec::new(), 0);
    let mut cell = canvas.plant(&mut random);
    for _ in 1..canvas.count {
        let mut free = canvas.free_sides(cell);
        while free == 0 {
            depth -= 1;
            cell = forks[depth] as usize;
            free = canvas.free_sides(cell);
        }
        keep_room(&mut forks, depth)?;
        forks[depth] = cell as u32;
        depth += usize::from(free & (free - 1) != 0);
        cell = canvas.advance(cell, dice::one_of(free, random.word()));
    }
    Ok(())
}
