//! The Aldous-Broder algorithm: wander at random, and carve each step into a cell that was never visited.

use crate::{
    Budget, Result,
    generate::maze::{
        canvas::{Canvas, FREE},
        dice::Run,
    },
    grid::lattice::Lattice,
    random::Random,
};

pub(super) fn carve<const NOTED: bool>(
    canvas: &mut Canvas<impl Lattice, NOTED>,
    mut random: Random,
    budget: &mut Budget,
) -> Result<()> {
    let lattice = canvas.lattice;
    let mut cell = canvas.plant(&mut random);
    let mut missing = canvas.count - 1;
    while missing > 0 {
        for side in Run::draw(lattice.sides(), &mut random, budget)? {
            let next = lattice.step(cell, side);
            if canvas.cells[next] < FREE {
                cell = next;
            } else if canvas.cells[next] == FREE {
                cell = canvas.advance(cell, side);
                missing -= 1;
            }
        }
    }
    Ok(())
}
