//! Hunt and kill: walk until stuck, then scan on in reading order for a cell of the maze with a free neighbour.

use crate::{
    Result,
    generate::maze::{canvas::Canvas, dice},
    grid::lattice::Lattice,
    memory,
    random::Random,
};

pub(super) fn carve<const NOTED: bool>(
    canvas: &mut Canvas<impl Lattice, NOTED>,
    mut random: Random,
) -> Result<()> {
    // A bit for each cell that was left with a way to spare, so that the hunt passes 64 others at a time.
    let mut forks = memory::filled(0u64, canvas.cells.len().div_ceil(64))?;
    let mut cell = canvas.plant(&mut random);
    for _ in 1..canvas.count {
        let mut free = canvas.free_sides(cell);
        while free == 0 {
            cell = take_next(&mut forks, cell);
            free = canvas.free_sides(cell);
        }
        forks[cell / 64] |= u64::from(free & (free - 1) != 0) << (cell % 64);
        cell = canvas.advance(cell, dice::one_of(free, random.word()));
    }
    Ok(())
}

/// Clears and returns the first set bit from `from` on, going round at the end. There must be one.
#[inline]
fn take_next(bits: &mut [u64], from: usize) -> usize {
    let mut word = from / 64;
    let mut ahead = bits[word] & u64::MAX << (from % 64);
    while ahead == 0 {
        word = if word + 1 == bits.len() { 0 } else { word + 1 };
        ahead = bits[word];
    }
    bits[word] ^= ahead & ahead.wrapping_neg();
    64 * word + ahead.trailing_zeros() as usize
}
