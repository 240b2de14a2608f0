//! Kruskal's maze: give every wall a random weight, and open them from the lightest unless that makes a loop.
//!
//! Going through the walls in that order jumps all over memory. Borůvka's method opens the very same walls in a
//! few straight passes: in each round, every group of joined cells opens the lightest wall that leads out of it.

use std::hint::select_unpredictable;

use super::spare_room::ensure_spare_room;
use crate::{
    Result,
    generate::maze::partial_maze::{PartialMaze, PassageCut},
    grid::{CellId, Side, SideSet, lattice::Lattice},
    maze::ABSENT,
    memory,
    random::Random,
};

/// Walls of this weight or more are heavy. Just over half are not, which on squares is enough to span the grid.
const HEAVY: u64 = 9 << 60;

/// A wall between two groups.
#[derive(Clone, Copy, Default)]
struct WeightedWall {
    /// Where the wall is, below its [`weight`], so that comparing ranks compares weights:
    ///
    /// ```text
    /// | top 29 bits of the weight | 32 bits: the earlier of its two cells | 3 bits: the side of that cell |
    /// ```
    rank: u64,
    groups: [u32; 2],
}

#[inline]
fn rank_of(weight: u64, cell: CellId, side: Side) -> u64 {
    weight >> 35 << 35 | (cell.index() as u64) << 3 | side.index() as u64
}

/// The cell and the side that [`rank_of`] was given.
#[inline]
fn wall_with_rank(rank: u64) -> (CellId, Side) {
    (CellId::new((rank >> 3) as u32 as usize), Side::from_low_bits(rank))
}

/// The weight of the wall on that side of `cell`, the earlier of its two.
///
/// It is a hash. Each of its steps is reversible and keeps the low three bits 0, so no two walls weigh the same and a
/// side fits there.
#[inline]
fn weight(salt: u64, cell: CellId, side: Side) -> u64 {
    let bits = ((cell.index() as u64) << 6 | (side.index() as u64) << 3)
        .wrapping_mul(0x9E37_79B9_7F4A_7C15)
        .wrapping_add(salt << 3);
    (bits ^ bits >> 32 << 3).wrapping_mul(0xBF58_476D_1CE4_E5B9)
}

pub(super) fn carve<const RECORD_ORDER: bool>(
    maze: &mut PartialMaze<impl Lattice, RECORD_ORDER>,
    mut random: Random,
) -> Result<()> {
    let salt = random.word();
    let mut group_of = join_cells(maze, salt)?;
    let count = merge(&mut group_of);
    let mut walls = memory::reserved(2 * count)?;
    // The lighter walls join nearly everything, so few of the heavier ones need a place in the list.
    list_light_walls(maze, &group_of, salt, &mut walls)?;
    let (new_numbers, count) = join_until_no_walls(maze, &mut walls, count)?;
    renumber(&mut group_of, &new_numbers);
    list_last_walls(maze, &group_of, salt, &mut walls)?;
    join_until_no_walls(maze, &mut walls, count)?;
    if RECORD_ORDER {
        record_cuts_by_weight(maze, salt)?;
    }
    Ok(())
}

/// The first round, in which each cell is a group and no list of walls is needed. Gives the cell that each joins.
fn join_cells<const RECORD_ORDER: bool>(
    maze: &mut PartialMaze<impl Lattice, RECORD_ORDER>,
    salt: u64,
) -> Result<Vec<u32>> {
    let lattice = maze.lattice;
    // The border all joins one cell of the border, so that it adds only one group.
    let mut joins = memory::filled(maze.cells.len() as u32 - 1, maze.cells.len())?;
    for (index, joined) in joins.iter_mut().enumerate() {
        let cell = CellId::new(index);
        if maze.cells[cell] == ABSENT {
            continue;
        }
        let mut lightest = u64::MAX;
        for side in lattice.sides() {
            let next = lattice.step(cell, side);
            let rank = if lattice.leads_to_higher_number(cell, side) {
                weight(salt, cell, side)
            } else {
                weight(salt, next, lattice.back(cell, side))
            };
            if maze.cells[next] != ABSENT {
                lightest = lightest.min(rank | side.index() as u64);
            }
        }
        if lightest != u64::MAX {
            let side = Side::from_low_bits(lightest);
            maze.cells[cell] = side.bit();
            *joined = lattice.step(cell, side).index() as u32;
        }
    }
    Ok(joins)
}

/// Lists the light walls between two groups. They are a fifth of all walls, so it takes no branch on that.
fn list_light_walls<const RECORD_ORDER: bool>(
    maze: &PartialMaze<impl Lattice, RECORD_ORDER>,
    group_of: &[u32],
    salt: u64,
    walls: &mut Vec<WeightedWall>,
) -> Result<()> {
    let (lattice, cells) = (maze.lattice, &maze.cells[..group_of.len()]);
    let mut len = 0;
    for cell in CellId::all(cells.len()).filter(|&cell| cells[cell] != ABSENT) {
        ensure_spare_room(walls, len)?;
        for side in lattice.sides() {
            let next = lattice.step(cell, side);
            if lattice.leads_to_higher_number(cell, side) && cells[next] != ABSENT {
                let (weight, groups) = (weight(salt, cell, side), [group_of[cell], group_of[next]]);
                walls[len] = WeightedWall { rank: rank_of(weight, cell, side), groups };
                len += usize::from(groups[0] != groups[1]) & usize::from(weight < HEAVY);
            }
        }
    }
    walls.truncate(len);
    Ok(())
}

/// Lists the few walls that still part two groups.
fn list_last_walls<const RECORD_ORDER: bool>(
    maze: &PartialMaze<impl Lattice, RECORD_ORDER>,
    group_of: &[u32],
    salt: u64,
    walls: &mut Vec<WeightedWall>,
) -> Result<()> {
    let (lattice, cells) = (maze.lattice, &maze.cells[..group_of.len()]);
    for cell in CellId::all(cells.len()).filter(|&cell| cells[cell] != ABSENT) {
        for side in lattice.sides().filter(|&side| lattice.leads_to_higher_number(cell, side)) {
            let next = lattice.step(cell, side);
            let groups = [group_of[cell], group_of[next]];
            if groups[0] != groups[1] && cells[next] != ABSENT {
                memory::push(
                    walls,
                    WeightedWall { rank: rank_of(weight(salt, cell, side), cell, side), groups },
                )?;
            }
        }
    }
    Ok(())
}

/// Runs rounds until none of the walls is left. Gives what each of the `count` groups became, and how many are left.
fn join_until_no_walls<const RECORD_ORDER: bool>(
    maze: &mut PartialMaze<impl Lattice, RECORD_ORDER>,
    walls: &mut Vec<WeightedWall>,
    mut count: usize,
) -> Result<(Vec<u32>, usize)> {
    let mut rounds = Vec::new();
    while !walls.is_empty() {
        let mut joins = identity_map(count)?;
        join_groups(maze, walls, &mut joins)?;
        count = merge(&mut joins);
        let mut kept = 0;
        for index in 0..walls.len() {
            let wall = WeightedWall {
                groups: walls[index].groups.map(|group| joins[group as usize]),
                ..walls[index]
            };
            walls[kept] = wall;
            kept += usize::from(wall.groups[0] != wall.groups[1]);
        }
        walls.truncate(kept);
        rounds.push(joins);
    }
    let new_numbers = rounds.into_iter().rfold(identity_map(count)?, |later, mut joins| {
        renumber(&mut joins, &later);
        joins
    });
    Ok((new_numbers, count))
}

fn identity_map(count: usize) -> Result<Vec<u32>> {
    let mut groups = memory::reserved(count)?;
    groups.extend(0..count as u32);
    Ok(groups)
}

fn renumber(groups: &mut [u32], new_numbers: &[u32]) {
    for group in groups {
        *group = new_numbers[*group as usize];
    }
}

/// Opens the lightest wall of each group, and puts the group that it joins into `joins`.
fn join_groups<const RECORD_ORDER: bool>(
    maze: &mut PartialMaze<impl Lattice, RECORD_ORDER>,
    walls: &[WeightedWall],
    joins: &mut [u32],
) -> Result<()> {
    let mut lightest = memory::filled(u64::MAX, joins.len())?;
    for &WeightedWall { rank, groups: [a, b] } in walls {
        for (group, other) in [(a as usize, b), (b as usize, a)] {
            joins[group] = select_unpredictable(rank < lightest[group], other, joins[group]);
            lightest[group] = lightest[group].min(rank);
        }
    }
    for rank in lightest.into_iter().filter(|&rank| rank != u64::MAX) {
        let (cell, side) = wall_with_rank(rank);
        maze.cells[cell] |= side.bit();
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
        // Earlier groups have their numbers, so chains are short. Two steps that take no branch end most of them.
        let follow = |from: usize| select_unpredictable(joins[from] < len, joins[from] as usize, from);
        let mut at = joins[follow(follow(group))];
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

/// Records the open walls in the order in which Kruskal's algorithm opens them.
fn record_cuts_by_weight<const RECORD_ORDER: bool>(
    maze: &mut PartialMaze<impl Lattice, RECORD_ORDER>,
    salt: u64,
) -> Result<()> {
    let lattice = maze.lattice;
    for cell in CellId::all(maze.cells.len()) {
        if maze.cells[cell] == ABSENT {
            continue;
        }
        for side in lattice.sides() {
            let next = lattice.step(cell, side);
            let is_open = SideSet::from_bits(maze.cells[cell]).contains(side)
                || SideSet::from_bits(maze.cells[next]).contains(lattice.back(cell, side));
            if cell < next && is_open {
                memory::push(&mut maze.cuts, PassageCut::new(cell, side))?;
            }
        }
    }
    maze.cuts.sort_unstable_by_key(|cut| {
        let (cell, side) = cut.unpack();
        weight(salt, cell, side)
    });
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Grid, Shape, Size, generate::maze::region::Region, grid::lattice::Links};

    fn textbook(maze: &PartialMaze<impl Lattice, true>, salt: u64) -> Vec<PassageCut> {
        let (lattice, cells) = (maze.lattice, &maze.cells);
        let mut walls: Vec<_> = CellId::all(cells.len())
            .filter(|&cell| cells[cell] != ABSENT)
            .flat_map(|cell| lattice.sides().map(move |side| (cell, side, lattice.step(cell, side))))
            .filter(|&(cell, _, next)| cell < next && cells[next] != ABSENT)
            .collect();
        walls.sort_by_key(|&(cell, side, _)| weight(salt, cell, side));
        let mut sets: Vec<_> = (0..cells.len()).collect();
        walls.retain(|&(cell, _, next)| {
            let (ours, theirs) = (sets[cell], sets[next]);
            sets.iter_mut().filter(|set| **set == theirs).for_each(|set| *set = ours);
            ours != theirs
        });
        walls.into_iter().map(|(cell, side, _)| PassageCut::new(cell, side)).collect()
    }

    fn agree(mut maze: PartialMaze<impl Lattice, true>, random: Random) {
        let expected = textbook(&maze, random.clone().word());
        carve(&mut maze, random).unwrap();
        assert_eq!(maze.cuts, expected);
    }

    #[test]
    fn it_opens_the_walls_that_the_textbook_algorithm_does() {
        for (&shape, side) in Shape::ALL.iter().flat_map(|shape| (1..20).map(move |side| (shape, side))) {
            let grid = Grid::new(shape, Size::new(side, side).unwrap()).unwrap();
            let (region, random) = (Region::new(grid, None).unwrap(), Random::new(1, side as u64));
            match region.links() {
                Links::Squares(size) => agree(PartialMaze::of_squares(*size, &region).unwrap(), random),
                Links::Table(table) => {
                    agree(PartialMaze::of_table(table, region.count(), &region).unwrap(), random);
                }
            }
        }
    }
}
