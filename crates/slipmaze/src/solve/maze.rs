//! The shortest route through a maze.
//!
//! It is a plain breadth-first search, so loops, open rooms and several goals need no special care. It is fast
//! because the queue holds passages, not cells: a cell is looked at once, as it leaves the queue, and a corridor or
//! a fork costs no branch. Beside the maze it takes one byte a cell.

use crate::{
    Direction, Maze, Result, Route,
    grid::{
        CellId, PackedSide, Side, SideSet,
        lattice::{Lattice, Links, Squares},
    },
    memory,
    outcome::{Outcome, Reason},
};

/// The side by which the start is entered, which no cell has.
const OUTSIDE: Side = Side::new(7);

/// What the search knows of a cell: one of the constants, or the side by which the cell was entered.
#[derive(Clone, Copy, PartialEq, Eq)]
struct CellVisit(u8);

impl CellVisit {
    const UNSEEN: Self = Self(0xFF);
    /// A goal that has not been entered.
    const GOAL: Self = Self(0xFE);

    #[inline]
    fn entered_by(side: Side) -> Self {
        Self(side.index() as u8)
    }

    #[inline]
    fn side(self) -> Side {
        Side::new(self.0.into())
    }
}

/// A cell and, in the three lowest bits, the side by which it would be entered.
#[derive(Clone, Copy)]
struct QueuedPassage(u64);

impl QueuedPassage {
    #[inline]
    fn new(cell: CellId, entered_by: Side) -> Self {
        Self((cell.index() as u64) << 3 | entered_by.index() as u64)
    }

    /// The passage through the first of `ways`, or one of no use if there are none.
    #[inline]
    fn through_first(lattice: impl Lattice, cell: CellId, ways: SideSet) -> Self {
        Self::new(lattice.step(cell, ways.first()), lattice.back(cell, ways.first()))
    }

    #[inline]
    fn unpack(self) -> (CellId, Side) {
        (CellId::new((self.0 >> 3) as usize), Side::from_low_bits(self.0))
    }
}

/// A shortest route, in time linear in the cells.
pub(crate) fn shortest(maze: &Maze) -> Result<Outcome> {
    shortest_on(&Links::new(maze.grid())?, maze)
}

/// [`shortest`], for a caller that has the links of the maze's grid.
pub(crate) fn shortest_on(links: &Links, maze: &Maze) -> Result<Outcome> {
    let route = match links {
        Links::Squares(size) => search_squares(Squares::new(size.width()), maze)?.map(|sides| {
            let directions = sides.into_iter().map(|side| Direction::ALL[side.unpack().index() & 3]);
            Ok(Route::from_steps(maze.start(), directions.collect()))
        }),
        Links::Table(table) => {
            let first_passage = |cell, ways| QueuedPassage::through_first(table, cell, ways);
            search(table, maze, first_passage)?.map(|sides| through_cells(table, maze, &sides))
        }
    };
    Ok(route
        .transpose()?
        .map_or(Outcome::Unsolvable(Reason::NoWay), |route| Outcome::Solved { route, shortest: true }))
}

fn through_cells(lattice: impl Lattice, maze: &Maze, sides: &[PackedSide]) -> Result<Route> {
    let mut stops = memory::reserved(sides.len())?;
    let mut cell = maze.grid().cell_id(maze.start());
    for &side in sides {
        cell = lattice.step(cell, side.unpack());
        stops.push(maze.grid().point_of(cell));
    }
    Ok(Route::from_cells(maze.start(), stops))
}

/// On squares, a step adds the same to the number of every cell. So one table, made for cell 0, gives all passages.
fn search_squares(lattice: Squares, maze: &Maze) -> Result<Option<Vec<PackedSide>>> {
    let from_origin: [u64; 16] = std::array::from_fn(|ways| {
        QueuedPassage::through_first(lattice, CellId::new(0), SideSet::from_bits(ways as u8)).0
    });
    search(lattice, maze, |cell, ways| {
        let here = QueuedPassage::new(cell, Side::new(0));
        QueuedPassage(here.0.wrapping_add(from_origin[usize::from(ways.bits() & 15)]))
    })
}

/// The side by which each move of a shortest route leaves its cell. `first_passage` is [`QueuedPassage::through_first`].
fn search(
    lattice: impl Lattice,
    maze: &Maze,
    first_passage: impl Fn(CellId, SideSet) -> QueuedPassage,
) -> Result<Option<Vec<PackedSide>>> {
    let (grid, cells) = (maze.grid(), maze.bytes());
    let mut entered = memory::filled(CellVisit::UNSEEN, cells.len())?;
    for &goal in maze.goals() {
        entered[grid.cell_id(goal)] = CellVisit::GOAL;
    }
    let mut queue = vec![QueuedPassage::new(grid.cell_id(maze.start()), OUTSIDE); 512];
    let (mut head, mut tail) = (0, 1);
    while head < tail {
        let (cell, back) = queue[head].unpack();
        head += 1;
        if entered[cell] != CellVisit::UNSEEN {
            if entered[cell] == CellVisit::GOAL {
                entered[cell] = CellVisit::entered_by(back);
                return retrace(lattice, &entered, cell).map(Some);
            }
            continue;
        }
        entered[cell] = CellVisit::entered_by(back);
        if tail + 8 > queue.len() {
            make_room(&mut queue, head..tail)?;
            (head, tail) = (0, tail - head);
        }
        let mut ways = SideSet::from_bits(cells[cell]).without(back.into());
        loop {
            // With no way left this writes an unused entry past the tail, which is cheaper than a branch.
            for entry in &mut queue[tail..tail + 2] {
                *entry = first_passage(cell, ways);
                tail += usize::from(!ways.is_empty());
                ways = ways.without_first();
            }
            if ways.is_empty() {
                break;
            }
        }
    }
    Ok(None)
}

/// Moves the waiting entries to the front, and grows the queue until they fill at most a quarter of it.
#[cold]
fn make_room(queue: &mut Vec<QueuedPassage>, waiting: std::ops::Range<usize>) -> Result<()> {
    let wanted = queue.len().max(4 * waiting.len());
    queue.copy_within(waiting, 0);
    queue.try_reserve(wanted - queue.len())?;
    queue.resize(wanted, QueuedPassage(0));
    Ok(())
}

/// Follows the entered sides back from the goal, and gives the sides of the route from the start.
fn retrace(lattice: impl Lattice, entered: &[CellVisit], goal: CellId) -> Result<Vec<PackedSide>> {
    let mut sides = memory::reserved(entered.len().min(256))?;
    let mut cell = goal;
    while entered[cell] != CellVisit::entered_by(OUTSIDE) {
        let side = entered[cell].side();
        memory::push(&mut sides, lattice.back(cell, side).pack())?;
        cell = lattice.step(cell, side);
    }
    sides.reverse();
    Ok(sides)
}
