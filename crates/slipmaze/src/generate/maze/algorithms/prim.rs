//! Prim's algorithm on frontier cells: join a random cell that touches the maze to a random neighbour in it.

use super::keep_room;
use crate::{
    Result,
    generate::maze::{
        canvas::{Canvas, FREE},
        dice,
    },
    grid::lattice::Lattice,
    random::Random,
};

pub(super) fn carve<const NOTED: bool>(
    canvas: &mut Canvas<impl Lattice, NOTED>,
    mut random: Random,
) -> Result<()> {
    let lattice = canvas.lattice;
    let (mut frontier, mut len) = (Vec::new(), 0);
    let mut cell = canvas.plant(&mut random);
    for _ in 1..canvas.count {
        keep_room(&mut frontier, len)?;
        for side in 0..lattice.sides() {
            let next = lattice.step(cell, side);
            let is_new = canvas.cells[next] == FREE;
            // A cell of the frontier is `FREE + 1`, so that it is listed only once.
            canvas.cells[next] += u8::from(is_new);
            frontier[len] = next as u32;
            len += usize::from(is_new);
        }
        let word = random.word();
        let chosen = dice::scaled(word as u32, len);
        len -= 1;
        cell = frontier[chosen] as usize;
        frontier[chosen] = frontier[len];

        let side = dice::one_of(canvas.sides_where(cell, |byte| byte < FREE), word);
        canvas.cells[cell] = 1 << side;
        if NOTED {
            canvas.note(lattice.step(cell, side), lattice.back(cell, side));
        }
    }
    Ok(())
}
