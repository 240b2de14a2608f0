//! Wilson's algorithm: from each free cell, wander until the maze is met, and carve that walk without its loops.

use crate::{
    Budget, Result,
    generate::maze::{
        canvas::{Canvas, FREE},
        dice::Run,
    },
    grid::lattice::Lattice,
    maze::ABSENT,
    random::Random,
};

pub(super) fn carve<const NOTED: bool>(
    canvas: &mut Canvas<impl Lattice, NOTED>,
    mut random: Random,
    budget: &mut Budget,
) -> Result<()> {
    let lattice = canvas.lattice;
    // Any first cell gives the same mazes, and the walks meet one in the middle soonest.
    match canvas.middle.filter(|&middle| canvas.cells[middle] == FREE) {
        Some(middle) => canvas.cells[middle] = 0,
        None => _ = canvas.plant(&mut random),
    }
    let mut run = Run::draw(lattice.sides(), &mut random, budget)?;
    for first in 0..canvas.cells.len() {
        if canvas.cells[first] & FREE == 0 {
            continue;
        }
        let mut cell = first;
        while let Some(reached) = wander(lattice, &mut canvas.cells, cell, &mut run) {
            cell = reached;
            run = Run::draw(lattice.sides(), &mut random, budget)?;
        }
        cell = first;
        while canvas.cells[cell] & FREE != 0 {
            let side = usize::from(canvas.cells[cell] & 7);
            canvas.cells[cell] = 1 << side;
            canvas.note(cell, side);
            cell = lattice.step(cell, side);
        }
    }
    Ok(())
}

/// Walks on from `cell`, and gives the cell where the run ends, unless the maze is met before.
///
/// Each cell keeps only the number of the side by which it was last left, and that erases the loops.
#[inline]
fn wander(lattice: impl Lattice, cells: &mut [u8], mut cell: usize, run: &mut Run) -> Option<usize> {
    for side in run {
        cells[cell] = FREE | side as u8;
        let next = lattice.step(cell, side);
        if cells[next] & FREE != 0 {
            cell = next;
            continue;
        }
        if cells[next] != ABSENT {
            return None;
        }
    }
    Some(cell)
}
