//! Kruskal's maze: give every wall a random weight, and open them from the lightest unless that makes a loop.
//!
//! Going through the walls in that order jumps all over memory. Borůvka's method opens the very same walls in a
//! few straight passes: in each round, every group of joined cells opens the lightest wall that leads out of it.

use std::hint::select_unpredictable;

use crate::{
    Result, generate::maze::canvas::Canvas, grid::lattice::Lattice, maze::ABSENT, memory, random::Random,
};

/// Walls of this weight or more are heavy. Just over half are not, which on squares is enough to span the grid.
const HEAVY: u64 = 9 << 60;

/// A wall between two groups.
#[derive(Clone, Copy, Default)]
struct Wall {
    /// From the top: 29 bits of its [`weight`], the earlier of its two cells, and in three bits the side of that.
    rank: u64,
    groups: [u32; 2],
}

/// The weight of the wall on that side of `cell`, the earlier of its two.
///
/// Each step can be undone and keeps the low three bits 0, so no two walls weigh the same and a side fits there.
#[inline]
fn weight(salt: u64, cell: usize, side: usize) -> u64 {
    let bits =
        ((cell as u64) << 6 | (side as u64) << 3).wrapping_mul(0x9E37_79B9_7F4A_7C15).wrapping_add(salt << 3);
    (bits ^ bits >> 32 << 3).wrapping_mul(0xBF58_476D_1CE4_E5B9)
}

pub(super) fn carve<const NOTED: bool>(
    canvas: &mut Canvas<impl Lattice, NOTED>,
    mut random: Random,
) -> Result<()> {
    let salt = random.word();
    let mut group_of = join_cells(canvas, salt)?;
    let mut count = merge(&mut group_of);
    let mut walls = memory::reserved(2 * count)?;
    // The lighter walls join nearly everything, so few of the heavier ones need a place in the list.
    for heavy in [false, true] {
        list_walls(canvas, &group_of, salt, heavy, &mut walls)?;
        let renamed;
        (renamed, count) = join_across(canvas, &mut walls, count)?;
        if !heavy {
            rename(&mut group_of, &renamed);
        }
    }
    if NOTED {
        note_by_weight(canvas, salt)?;
    }
    Ok(())
}

/// The first round, in which each cell is a group and no list of walls is needed. Gives the cell that each joins.
fn join_cells<const NOTED: bool>(canvas: &mut Canvas<impl Lattice, NOTED>, salt: u64) -> Result<Vec<u32>> {
    let lattice = canvas.lattice;
    // The border all joins one cell of the border, so that it adds only one group.
    let mut joins = memory::filled(canvas.cells.len() as u32 - 1, canvas.cells.len())?;
    for (cell, joined) in joins.iter_mut().enumerate() {
        if canvas.cells[cell] == ABSENT {
            continue;
        }
        let mut lightest = u64::MAX;
        for side in 0..lattice.sides() {
            let next = lattice.step(cell, side);
            let rank = if lattice.leads_on(cell, side) {
                weight(salt, cell, side)
            } else {
                weight(salt, next, lattice.back(cell, side))
            };
            if canvas.cells[next] != ABSENT {
                lightest = lightest.min(rank | side as u64);
            }
        }
        if lightest != u64::MAX {
            canvas.cells[cell] = 1 << (lightest & 7);
            *joined = lattice.step(cell, lightest as usize & 7) as u32;
        }
    }
    Ok(joins)
}

/// Lists the heavy walls, or the others, that lie between two groups.
fn list_walls<const NOTED: bool>(
    canvas: &Canvas<impl Lattice, NOTED>,
    group_of: &[u32],
    salt: u64,
    heavy: bool,
    walls: &mut Vec<Wall>,
) -> Result<()> {
    let (lattice, cells) = (canvas.lattice, &canvas.cells[..group_of.len()]);
    let mut len = 0;
    for cell in (0..cells.len()).filter(|&cell| cells[cell] != ABSENT) {
        super::keep_room(walls, len)?;
        for side in 0..lattice.sides() {
            let next = lattice.step(cell, side);
            if lattice.leads_on(cell, side) && cells[next] != ABSENT {
                let (weight, groups) = (weight(salt, cell, side), [group_of[cell], group_of[next]]);
                walls[len] = Wall { rank: weight >> 35 << 35 | (cell as u64) << 3 | side as u64, groups };
                len += usize::from(groups[0] != groups[1]) & usize::from((weight >= HEAVY) == heavy);
            }
        }
    }
    walls.truncate(len);
    Ok(())
}

/// Runs rounds until none of the walls is left. Gives what each of the `count` groups became, and how many are left.
fn join_across<const NOTED: bool>(
    canvas: &mut Canvas<impl Lattice, NOTED>,
    walls: &mut Vec<Wall>,
    mut count: usize,
) -> Result<(Vec<u32>, usize)> {
    let mut rounds = Vec::new();
    while !walls.is_empty() {
        let mut joins = unchanged(count)?;
        join_groups(canvas, walls, &mut joins)?;
        count = merge(&mut joins);
        let mut kept = 0;
        for index in 0..walls.len() {
            let wall =
                Wall { groups: walls[index].groups.map(|group| joins[group as usize]), ..walls[index] };
            walls[kept] = wall;
            kept += usize::from(wall.groups[0] != wall.groups[1]);
        }
        walls.truncate(kept);
        rounds.push(joins);
    }
    let renamed = rounds.into_iter().rfold(unchanged(count)?, |later, mut joins| {
        rename(&mut joins, &later);
        joins
    });
    Ok((renamed, count))
}

fn unchanged(count: usize) -> Result<Vec<u32>> {
    let mut groups = memory::reserved(count)?;
    groups.extend(0..count as u32);
    Ok(groups)
}

fn rename(groups: &mut [u32], names: &[u32]) {
    for group in groups {
        *group = names[*group as usize];
    }
}

/// Opens the lightest wall of each group, and puts the group that it joins into `joins`.
fn join_groups<const NOTED: bool>(
    canvas: &mut Canvas<impl Lattice, NOTED>,
    walls: &[Wall],
    joins: &mut [u32],
) -> Result<()> {
    let mut lightest = memory::filled(u64::MAX, joins.len())?;
    for &Wall { rank, groups: [a, b] } in walls {
        for (group, other) in [(a as usize, b), (b as usize, a)] {
            joins[group] = select_unpredictable(rank < lightest[group], other, joins[group]);
            lightest[group] = lightest[group].min(rank);
        }
    }
    for rank in lightest.into_iter().filter(|&rank| rank != u64::MAX) {
        canvas.cells[(rank >> 3) as u32 as usize] |= 1 << (rank & 7);
    }
    Ok(())
}

/// Turns the group that each group joins into the number of its merged group, and gives how many there are.
fn merge(joins: &mut [u32]) -> usize {
    // Entries from `len` on are numbers of merged groups, offset by `len`.
    let len = joins.len() as u32;
    let mut count = 0;
    // Each merged group has one pair that chose each other, and the earlier of the two takes the number.
    for group in 0..len {
        let joined = joins[group as usize];
        let is_first = joins[joined as usize] == group;
        joins[group as usize] = select_unpredictable(is_first, len + count, joined);
        count += u32::from(is_first);
    }
    for group in 0..joins.len() {
        // Earlier groups have their numbers, so chains are short and the loop below seldom runs.
        let follow = |at: u32| select_unpredictable(at < len, joins[at.min(len - 1) as usize], at);
        let mut at = follow(follow(follow(joins[group])));
        while let Some(&next) = joins.get(at as usize) {
            at = next;
        }
        joins[group] = at;
    }
    for joined in joins {
        *joined -= len;
    }
    count as usize
}

/// Notes the open walls in the order in which Kruskal's algorithm opens them.
fn note_by_weight<const NOTED: bool>(canvas: &mut Canvas<impl Lattice, NOTED>, salt: u64) -> Result<()> {
    let lattice = canvas.lattice;
    for cell in 0..canvas.cells.len() {
        for side in if canvas.cells[cell] == ABSENT { 0..0 } else { 0..lattice.sides() } {
            let next = lattice.step(cell, side);
            let halves = canvas.cells[cell] >> side | canvas.cells[next] >> lattice.back(cell, side);
            if cell < next && halves & 1 == 1 {
                memory::push(&mut canvas.cuts, (cell as u32, side as u8))?;
            }
        }
    }
    canvas.cuts.sort_unstable_by_key(|&(cell, side)| weight(salt, cell as usize, side.into()));
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Grid, Shape, Size,
        generate::maze::{canvas::Cut, region::Region},
        grid::lattice::Links,
    };

    fn textbook(canvas: &Canvas<impl Lattice, true>, salt: u64) -> Vec<Cut> {
        let (lattice, cells) = (canvas.lattice, &canvas.cells);
        let mut walls: Vec<_> = (0..cells.len())
            .filter(|&cell| cells[cell] != ABSENT)
            .flat_map(|cell| (0..lattice.sides()).map(move |side| (cell, side, lattice.step(cell, side))))
            .filter(|&(cell, _, next)| cell < next && cells[next] != ABSENT)
            .collect();
        walls.sort_by_key(|&(cell, side, _)| weight(salt, cell, side));
        let mut sets: Vec<_> = (0..cells.len()).collect();
        walls.retain(|&(cell, _, next)| {
            let (ours, theirs) = (sets[cell], sets[next]);
            sets.iter_mut().filter(|set| **set == theirs).for_each(|set| *set = ours);
            ours != theirs
        });
        walls.into_iter().map(|(cell, side, _)| (cell as u32, side as u8)).collect()
    }

    fn agree(mut canvas: Canvas<impl Lattice, true>, random: Random) {
        let expected = textbook(&canvas, random.clone().word());
        carve(&mut canvas, random).unwrap();
        assert_eq!(canvas.cuts, expected);
    }

    #[test]
    fn it_opens_the_walls_that_the_textbook_algorithm_does() {
        for (&shape, side) in Shape::ALL.iter().flat_map(|shape| (1..20).map(move |side| (shape, side))) {
            let grid = Grid::new(shape, Size::new(side, side).unwrap()).unwrap();
            let (region, random) = (Region::new(grid, None).unwrap(), Random::new(1, side as u64));
            match region.links() {
                Links::Squares(size) => agree(Canvas::of_squares(*size, &region).unwrap(), random),
                Links::Table(table) => {
                    agree(Canvas::of_table(table, region.count(), &region).unwrap(), random);
                }
            }
        }
    }
}
