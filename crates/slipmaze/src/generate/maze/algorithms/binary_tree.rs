//! The binary tree: every cell opens upwards or to the left.

use crate::{
    Size,
    generate::maze::canvas::{Canvas, LEFT, UP},
    grid::lattice::Squares,
    random::Random,
};

pub(super) fn carve<const NOTED: bool>(canvas: &mut Canvas<Squares, NOTED>, size: Size, mut random: Random) {
    canvas.row(size, 0)[1..].fill(LEFT);
    for row in 1..size.height() {
        let cells = canvas.row(size, row);
        // One bit of each byte of a word is a coin. It adds `LEFT` to `LEFT`, which makes `UP`.
        let lefts = u64::from_le_bytes([LEFT; 8]);
        let mut eight = || (lefts + (random.word() & lefts)).to_le_bytes();
        let (eights, rest) = cells.as_chunks_mut();
        eights.fill_with(&mut eight);
        rest.copy_from_slice(&eight()[..rest.len()]);
        cells[0] = UP;
    }
}
