//! The mazes of [`backtracker`](super::backtracker), carved faster on a whole rectangle of squares.
//!
//! The general backtracker waits for memory twice at each step: to see which neighbours are unvisited, and then to choose
//! one. Here every cell keeps the set of its unvisited neighbours, and all four neighbours are loaded while one is chosen.
//!
//! While this runs, the byte of a cell holds two sets of sides:
//!
//! ```text
//! | 4 bits: the side by which it was entered | 4 bits: the sides with an unvisited cell beyond |
//! ```

use crate::{
    Result, Size,
    generate::maze::{
        choices::{self, DIE_FACES},
        partial_maze::{DOWN, LEFT, PartialMaze, RIGHT, UP},
    },
    grid::{
        CellId, PackedCellId, Side, SideSet,
        lattice::{Lattice, Squares},
    },
    random::Random,
};

const ALL_SIDES: u8 = RIGHT | DOWN | LEFT | UP;

/// The list of forks is given room for this many steps at a time.
const STEPS_AT_ONCE: usize = 256;

/// What a step through one side needs.
#[derive(Clone, Copy)]
#[repr(align(8))]
struct Step {
    /// What it adds to the number of the cell.
    offset: i32,
    /// Where the byte of the next cell lies in the result of [`tell_neighbours`].
    shift: u8,
    /// The upper half of the next cell's byte.
    entered_by: u8,
}

/// It records no cuts.
#[inline(never)]
pub(super) fn carve<const RECORD_ORDER: bool>(
    maze: &mut PartialMaze<Squares, RECORD_ORDER>,
    size: Size,
    mut random: Random,
) -> Result<()> {
    let mut cell = maze.visit_random_cell(&mut random);
    let (lattice, cells) = (maze.lattice, &mut maze.cells[..]);
    fill_unvisited_sides(cells, size);
    let steps = steps_by_roll_and_sides(lattice);
    // The die is rolled a step early, so that no step waits for it.
    let mut roll_die = || &steps[choices::roll(random.word())];
    let mut rolled_steps = roll_die();

    let (mut forks, mut depth) = (Vec::<PackedCellId>::new(), 0);
    let mut unvisited = unvisited_sides(cells[cell]);
    for done in (1..maze.count).step_by(STEPS_AT_ONCE) {
        forks.try_reserve((depth + STEPS_AT_ONCE).saturating_sub(forks.len()))?;
        forks.resize(depth + STEPS_AT_ONCE, PackedCellId::default());
        for _ in 0..STEPS_AT_ONCE.min(maze.count - done) {
            if unvisited.is_empty() {
                tell_neighbours(cells, lattice, cell);
                while unvisited.is_empty() {
                    depth -= 1;
                    cell = forks[depth].unpack();
                    unvisited = unvisited_sides(cells[cell]);
                }
            }
            let neighbours = tell_neighbours(cells, lattice, cell);
            forks[depth] = cell.pack();
            depth += usize::from(unvisited.has_several());

            let step = &rolled_steps[usize::from(unvisited.bits())];
            cell = CellId::new(cell.index().wrapping_add_signed(step.offset as isize));
            unvisited = unvisited_sides(neighbours.wrapping_shr(step.shift.into()) as u8);
            cells[cell] = step.entered_by | unvisited.bits();
            rolled_steps = roll_die();
        }
    }
    for byte in cells {
        *byte >>= 4;
    }
    Ok(())
}

#[inline]
fn unvisited_sides(byte: u8) -> SideSet {
    SideSet::from_bits(byte & ALL_SIDES)
}

/// Tells the neighbours of `cell` that it is visited. Gives their four bytes in the order of the sides, lowest first.
#[inline]
fn tell_neighbours(cells: &mut [u8], lattice: Squares, cell: CellId) -> u32 {
    let mut bytes = 0;
    for side in lattice.sides() {
        let byte = &mut cells[lattice.step(cell, side)];
        *byte &= !lattice.back(cell, side).bit();
        bytes |= u32::from(*byte) << (8 * side.index());
    }
    bytes
}

/// Gives each cell all the sides that do not face the border.
fn fill_unvisited_sides(cells: &mut [u8], size: Size) {
    let stride = size.width() + 1;
    cells.fill(ALL_SIDES);
    cells[stride..][..stride].iter_mut().for_each(|byte| *byte &= !UP);
    cells[size.height() * stride..][..stride].iter_mut().for_each(|byte| *byte &= !DOWN);
    for row in cells.chunks_exact_mut(stride) {
        row[0] &= !LEFT;
        row[size.width() - 1] &= !RIGHT;
    }
}

/// The step to take for each roll of the die, and each set of sides to choose from.
fn steps_by_roll_and_sides(lattice: Squares) -> [[Step; 16]; DIE_FACES] {
    let origin = CellId::new(0);
    let by_side = [0, 1, 2, 3].map(Side::new).map(|side| Step {
        offset: lattice.step(origin, side).index() as i32,
        shift: 8 * side.index() as u8,
        entered_by: lattice.back(origin, side).bit() << 4,
    });
    let mut steps = [[by_side[0]; 16]; DIE_FACES];
    for (roll, steps) in steps.iter_mut().enumerate() {
        for (sides, step) in (0..).map(SideSet::from_bits).zip(steps).skip(1) {
            *step = by_side[choices::side_for_roll(sides, roll).index() & 3];
        }
    }
    steps
}

#[cfg(test)]
mod tests {
    use super::{super::backtracker, *};
    use crate::{Grid, Shape, generate::maze::region::Region};

    #[test]
    fn it_carves_the_mazes_of_the_backtracker() {
        let small = (1..=18).flat_map(|width| (1..=18).map(move |height| (width, height)));
        for (seed, (width, height)) in (0..).zip(small.chain([(257, 1), (1, 258), (2, 900), (150, 90)])) {
            let size = Size::new(width, height).unwrap();
            let region = Region::new(Grid::new(Shape::Square, size).unwrap(), None).unwrap();
            let uncarved = || PartialMaze::<_, false>::of_squares(size, &region).unwrap();
            let (mut fast, mut plain) = (uncarved(), uncarved());
            carve(&mut fast, size, Random::new(seed, 0)).unwrap();
            backtracker::carve(&mut plain, Random::new(seed, 0)).unwrap();
            assert_eq!(fast.finish(size).unwrap(), plain.finish(size).unwrap(), "{size}");
        }
    }
}
