//! Boards where nothing can break. The place of the stone is the whole state, so the work is linear in the area.

use super::Verdict;
use crate::{
    Board, Budget, Direction, Point, Result, Tile, memory,
    solve::{STORED_STEPS, field::Field},
};

/// What a breadth-first search needs to know of a board.
trait Flood {
    /// Writes the new places one move from `from` to the front of `next`, and gives their number; or else the
    /// goal that it reaches. It may scribble on the rest of `next`.
    fn spread(&mut self, from: usize, next: &mut [u32; 4]) -> Result<usize, Goal>;

    /// The place from which `place` was first reached, and the move.
    fn origin(&self, place: usize) -> (usize, Direction);
}

/// The place of a goal that was reached.
struct Goal(usize);

fn search(board: &Board, mut flood: impl Flood, start: usize, budget: &mut Budget) -> Result<Verdict> {
    budget.default_to(STORED_STEPS.max(2 * board.size().area() as u64));
    let (mut front, mut next) = (vec![start as u32; 64], vec![0; 64]);
    let (mut count, mut moves) = (1, 0);
    // It goes on past the limit, to tell a limit that is too low from a goal that is out of reach.
    while count > 0 {
        moves += 1;
        let is_allowed = board.rules().allows(moves);
        if !budget.spend(count as u64) {
            return Ok(if is_allowed { Verdict::AtLeast(moves) } else { Verdict::Cut });
        }
        if next.len() < 4 * count {
            next = memory::filled(0, 6 * count)?;
        }
        let mut found = 0;
        for &from in &front[..count] {
            let room = next[found..].first_chunk_mut().expect("there is room for four moves from each place");
            match flood.spread(from as usize, room) {
                Ok(new) => found += new,
                Err(_) if !is_allowed => return Ok(Verdict::Cut),
                Err(Goal(goal)) => return Ok(Verdict::Won(trace(&flood, goal, moves)?)),
            }
        }
        (front, next, count) = (next, front, found);
    }
    Ok(Verdict::NoWay)
}

fn trace(flood: &impl Flood, mut place: usize, moves: usize) -> Result<Vec<Direction>> {
    let mut directions = memory::filled(Direction::Right, moves)?;
    for direction in directions.iter_mut().rev() {
        (place, *direction) = flood.origin(place);
    }
    Ok(directions)
}

/// Searches a board with no ice.
pub(super) fn walk(board: &Board, budget: &mut Budget) -> Result<Verdict> {
    let stride = board.size().width() + 1;
    let place = |point: Point| (point.row + 1) * stride + point.col;
    let mut cells = memory::filled(Walk::CLOSED, stride * (board.size().height() + 2))?;
    for (row, tiles) in cells[stride..].chunks_exact_mut(stride).zip(board.rows()) {
        for (cell, &tile) in row.iter_mut().zip(tiles) {
            *cell = if tile == Tile::Floor { Walk::FREE } else { Walk::CLOSED };
        }
    }
    for &goal in board.goals() {
        cells[place(goal)] = Walk::GOAL;
    }
    cells[place(board.start())] = Walk::CLOSED;
    let offsets = [1, stride as isize, -1, -(stride as isize)];
    search(board, Walk { cells, offsets }, place(board.start()), budget)
}

/// One byte a tile, with a closed border. A tile that was reached holds the direction of the step onto it.
struct Walk {
    cells: Vec<u8>,
    offsets: [isize; 4],
}

impl Walk {
    const CLOSED: u8 = 0;
    const FREE: u8 = 4;
    const GOAL: u8 = 8;
}

impl Flood for Walk {
    /// It has no branch on whether a tile is free, which in a maze no processor could predict.
    #[inline]
    fn spread(&mut self, from: usize, next: &mut [u32; 4]) -> Result<usize, Goal> {
        let (cells, mut count) = (self.cells.as_mut_slice(), 0);
        for (way, offset) in (0..).zip(self.offsets) {
            let to = from.wrapping_add_signed(offset);
            let cell = cells[to];
            if cell == Self::GOAL {
                cells[to] = way;
                return Err(Goal(to));
            }
            let is_free = cell / Self::FREE;
            cells[to] = cell - is_free * (Self::FREE - way);
            next[count % 4] = to as u32;
            count += usize::from(is_free);
        }
        Ok(count)
    }

    fn origin(&self, place: usize) -> (usize, Direction) {
        let way = usize::from(self.cells[place]);
        (place.wrapping_add_signed(-self.offsets[way]), Direction::ALL[way])
    }
}

/// Searches a board with ice and no blocks.
pub(super) fn slide(board: &Board, field: &mut Field, budget: &mut Budget) -> Result<Verdict> {
    let start = field.place(board.start());
    let mut marks = memory::filled(0, field.cells().len())?;
    marks[start] = Glide::REACHED;
    search(board, Glide { field, marks }, start, budget)
}

/// One byte a tile holds the whole search tree:
///
/// ```text
///   7 6 5 4   3   2         1 0
///   U L D R   -   REACHED   the direction of the move that reached it
///   └──┬──┘
///   the moves from here that reached a new place
/// ```
///
/// All slides along one run of ice end in one place, so only one of them is marked: looking back along the run
/// finds it.
struct Glide<'a> {
    field: &'a mut Field,
    marks: Vec<u8>,
}

impl Glide<'_> {
    const REACHED: u8 = 4;
    const LEFT_BY: u8 = 16;
}

impl Flood for Glide<'_> {
    #[inline]
    fn spread(&mut self, from: usize, next: &mut [u32; 4]) -> Result<usize, Goal> {
        let mut count = 0;
        for direction in Direction::ALL {
            if let Some(slide) = self.field.slide(from, direction)
                && self.marks[slide.to] == 0
            {
                self.marks[slide.to] = Self::REACHED | direction as u8;
                self.marks[from] |= Self::LEFT_BY << direction as u8;
                if slide.wins {
                    return Err(Goal(slide.to));
                }
                next[count] = slide.to as u32;
                count += 1;
            }
        }
        Ok(count)
    }

    fn origin(&self, place: usize) -> (usize, Direction) {
        let direction = Direction::ALL[usize::from(self.marks[place] % 4)];
        let mut from = self.field.beside(place, direction.opposite());
        while self.marks[from] & Self::LEFT_BY << direction as u8 == 0 {
            from = self.field.beside(from, direction.opposite());
        }
        (from, direction)
    }
}
