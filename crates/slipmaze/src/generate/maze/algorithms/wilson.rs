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
    canvas.plant(&mut random);
    let mut run = Run::draw(lattice.sides(), &mut random, budget)?;
    for first in 0..canvas.cells.len() {
        // Each cell keeps only the side by which it was last left, and that erases the loops.
        let mut cell = first;
        while canvas.cells[cell] & FREE != 0 {
            let Some(side) = run.next() else {
                run = Run::draw(lattice.sides(), &mut random, budget)?;
                continue;
            };
            let next = lattice.step(cell, side);
            if canvas.cells[next] != ABSENT {
                canvas.cells[cell] = FREE | 1 << side;
                cell = next;
            }
        }
        cell = first;
        while canvas.cells[cell] & FREE != 0 {
            let side = canvas.cells[cell].trailing_zeros() as usize;
            canvas.cells[cell] ^= FREE;
            canvas.note(cell, side);
            cell = lattice.step(cell, side);
        }
    }
    Ok(())
}
