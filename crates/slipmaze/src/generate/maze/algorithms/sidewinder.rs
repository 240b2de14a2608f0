//! The sidewinder: cut each row but the first into runs, and open one cell of each run upwards.

use crate::{
    Size,
    generate::maze::{
        canvas::{Canvas, RIGHT, UP},
        dice,
    },
    grid::lattice::Squares,
    random::Random,
};

pub(super) fn carve<const NOTED: bool>(canvas: &mut Canvas<Squares, NOTED>, size: Size, mut random: Random) {
    let last = size.width() - 1;
    canvas.row(size, 0)[..last].fill(RIGHT);
    for row in 1..size.height() {
        let cells = canvas.row(size, row);
        cells.fill(RIGHT);
        let mut first = 0;
        let mut end_run = |col: usize, random: &mut Random| {
            cells[col] = 0;
            cells[first + random.below(col + 1 - first)] |= UP;
            first = col + 1;
        };
        dice::toss(&mut random, last, &mut end_run);
        end_run(last, &mut random);
    }
}
