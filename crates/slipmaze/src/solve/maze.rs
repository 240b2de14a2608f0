//! The shortest route through a maze.
//!
//! It is a plain breadth-first search, so loops, open rooms and several goals need no special care. It is fast
//! because the queue holds passages, not cells: a cell is looked at once, as it leaves the queue, and a corridor or
//! a fork costs no branch. Beside the maze it takes one byte a cell.

use super::{Outcome, Reason};
use crate::{
    Direction, Maze, Result, Route,
    grid::lattice::{Lattice, Links, Squares},
    memory,
};

/// What is known of a cell: one of these, or the number of the side by which it was entered.
const UNSEEN: u8 = 0xFF;
const GOAL: u8 = 0xFE;
/// The side by which the start is entered, which no cell has.
const OUTSIDE: u8 = 7;

/// A shortest route, in time linear in the cells.
pub(crate) fn shortest(maze: &Maze) -> Result<Outcome> {
    shortest_on(&Links::new(maze.grid())?, maze)
}

/// [`shortest`], for a caller that has the links of the maze's grid.
pub(crate) fn shortest_on(links: &Links, maze: &Maze) -> Result<Outcome> {
    let route = match links {
        Links::Squares(size) => search(Squares::new(size.width()), maze)?.map(|sides| {
            let directions = sides.into_iter().map(|side| Direction::ALL[usize::from(side & 3)]);
            Ok(Route::from_steps(maze.start(), directions.collect()))
        }),
        Links::Table(table) => search(table, maze)?.map(|sides| through_cells(table, maze, &sides)),
    };
    Ok(route
        .transpose()?
        .map_or(Outcome::Unsolvable(Reason::NoWay), |route| Outcome::Solved { route, shortest: true }))
}

fn through_cells(lattice: impl Lattice, maze: &Maze, sides: &[u8]) -> Result<Route> {
    let mut stops = memory::reserved(sides.len())?;
    let mut cell = maze.grid().index(maze.start());
    for &side in sides {
        cell = lattice.step(cell, side.into());
        stops.push(maze.grid().point(cell));
    }
    Ok(Route::from_cells(maze.start(), stops))
}

/// The side by which each move of a shortest route leaves its cell.
fn search(lattice: impl Lattice, maze: &Maze) -> Result<Option<Vec<u8>>> {
    let (grid, cells) = (maze.grid(), maze.bytes());
    let mut entered = memory::filled(UNSEEN, cells.len())?;
    for &goal in maze.goals() {
        entered[grid.index(goal)] = GOAL;
    }
    // Each entry is a cell and, in the low three bits, the side by which it would be entered.
    let mut queue = vec![(grid.index(maze.start()) as u64) << 3 | u64::from(OUTSIDE); 512];
    let (mut head, mut tail) = (0, 1);
    while head < tail {
        let (cell, back) = ((queue[head] >> 3) as usize, queue[head] as u8 & 7);
        head += 1;
        if entered[cell] != UNSEEN {
            if entered[cell] == GOAL {
                entered[cell] = back;
                return retrace(lattice, &entered, cell).map(Some);
            }
            continue;
        }
        entered[cell] = back;
        if tail + 8 > queue.len() {
            make_room(&mut queue, head..tail)?;
            (head, tail) = (0, tail - head);
        }
        let mut ways = cells[cell] & !(1 << back);
        loop {
            // With no way left this writes nonsense past the tail, which is cheaper than a branch.
            for _ in 0..2 {
                let side = ways.trailing_zeros() as usize;
                queue[tail] = (lattice.step(cell, side) as u64) << 3 | lattice.back(cell, side) as u64;
                tail += usize::from(ways != 0);
                ways &= ways.wrapping_sub(1);
            }
            if ways == 0 {
                break;
            }
        }
    }
    Ok(None)
}

/// Moves the waiting entries to the front, and sees that they fill at most a quarter of the queue.
#[cold]
fn make_room(queue: &mut Vec<u64>, waiting: std::ops::Range<usize>) -> Result<()> {
    let wanted = queue.len().max(4 * waiting.len());
    queue.copy_within(waiting, 0);
    queue.try_reserve(wanted - queue.len())?;
    queue.resize(wanted, 0);
    Ok(())
}

fn retrace(lattice: impl Lattice, entered: &[u8], goal: usize) -> Result<Vec<u8>> {
    let mut sides = memory::reserved(entered.len().min(256))?;
    let mut cell = goal;
    while entered[cell] != OUTSIDE {
        let side = entered[cell].into();
        memory::push(&mut sides, lattice.back(cell, side) as u8)?;
        cell = lattice.step(cell, side);
    }
    sides.reverse();
    Ok(sides)
}
