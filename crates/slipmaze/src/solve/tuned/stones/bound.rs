//! A lower bound on the moves left, from an easier game with the main stone and one other.
//!
//! In that game both move as rooks do, and may stop anywhere, until the main stone stops against the other. From then
//! on it is alone, and stops only where the board stops it. `docs/solver.md` has the proof.

use std::collections::VecDeque;

use super::slides::{Cell, Slides};
use crate::{Board, Budget, Result, Tile, memory};

/// No number of moves is enough.
pub(super) const NEVER: u8 = u8::MAX;

/// Larger distances are stored as this one, which only weakens the bound.
const FARTHEST: u8 = NEVER - 1;

/// The entries of a table that can be worked on in the time of a step of the search.
const ENTRIES_PER_STEP: usize = 2048;

pub(super) struct Bound {
    /// A row for each cell of the main stone, with an entry for each cell of another stone.
    table: Vec<u8>,
    /// From one row to the next. It is 0 if one row serves for all.
    stride: usize,
}

/// Cells in a row or a column between which a stone can slide either way: ice, with floor only at the ends.
#[derive(Clone, Copy, Debug)]
struct Line {
    first: usize,
    step: usize,
    len: usize,
}

impl Line {
    fn cells(self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.len).map(move |at| self.first + at * self.step)
    }
}

impl Bound {
    /// The bound that costs nothing: a state that has not won needs a move.
    pub fn one_move(area: usize) -> Result<Self> {
        Ok(Self { table: memory::filled(1, area)?, stride: 0 })
    }

    /// `None` if the budget ends first.
    pub fn new(board: &Board, slides: &Slides, budget: &mut Budget) -> Result<Option<Self>> {
        let area = slides.size.area();
        if !budget.spend((8 * area * area / ENTRIES_PER_STEP) as u64) {
            return Ok(None);
        }
        let (lines, alone) = (lines(board, slides)?, moves_alone(slides)?);

        let mut rook_moves = memory::filled(NEVER, area * area)?;
        rook_moves.iter_mut().step_by(area + 1).for_each(|to_itself| *to_itself = 0);
        if !allow_rook_moves(&mut rook_moves, area, &lines, budget)? {
            return Ok(None);
        }

        let mut table = memory::filled(NEVER, area * area)?;
        let mut best = memory::filled(NEVER, area)?;
        // Walks a line against the slide. `best` holds the cheapest stop against the other that lies ahead.
        let mut allow_stops = |cells: &mut dyn Iterator<Item = usize>| {
            let (mut blocker, mut has_stop) = (None, false);
            for cell in cells {
                if has_stop {
                    lower(&mut table[cell * area..][..area], &best);
                }
                if let Some(blocker) = blocker.replace(cell).filter(|_| alone[cell] != NEVER) {
                    if !std::mem::replace(&mut has_stop, true) {
                        best.fill(NEVER);
                    }
                    for (best, &fetch) in best.iter_mut().zip(&rook_moves[blocker * area..][..area]) {
                        *best = (*best).min(add(fetch, alone[cell] + 1));
                    }
                }
            }
        };
        for line in &lines {
            allow_stops(&mut line.cells());
            allow_stops(&mut line.cells().rev());
        }
        if !allow_rook_moves(&mut table, area, &lines, budget)? {
            return Ok(None);
        }

        for (row, &alone) in table.chunks_exact_mut(area).zip(&alone) {
            for entry in row {
                *entry = (*entry).min(alone);
            }
        }
        Ok(Some(Self { table, stride: area }))
    }

    /// The bound of a position: the least over its other stones.
    #[inline]
    pub fn least(&self, main: Cell, others: &[Cell]) -> u8 {
        let row = usize::from(main) * self.stride;
        others.iter().fold(NEVER, |least, &other| least.min(self.table[row + usize::from(other)]))
    }
}

/// `distance + moves`, where only [`NEVER`] gives `NEVER`.
#[inline]
fn add(distance: u8, moves: u8) -> u8 {
    distance.saturating_add(moves).min(FARTHEST).max(distance)
}

/// Lowers each entry of `row` to that of `other`. Says whether any changed.
#[inline]
fn lower(row: &mut [u8], other: &[u8]) -> bool {
    let mut change = 0;
    for (entry, &other) in row.iter_mut().zip(other) {
        change |= entry.saturating_sub(other);
        *entry = (*entry).min(other);
    }
    change != 0
}

fn lines(board: &Board, slides: &Slides) -> Result<Vec<Line>> {
    let mut lines = Vec::new();
    for (way, step) in [1, slides.size.width()].into_iter().enumerate() {
        for (first, (rays, tile)) in slides.other.iter().zip(board.tiles()).enumerate() {
            let begins_here = tile.is_ground() && (*tile == Tile::Floor || rays.length.get(way ^ 2) == 0);
            if begins_here && rays.length.get(way) > 0 {
                memory::push(&mut lines, Line { first, step, len: usize::from(rays.length.get(way)) + 1 })?;
            }
        }
    }
    Ok(lines)
}

/// For each cell, the fewest moves in which the main stone wins from there with no other stone on the board.
fn moves_alone(slides: &Slides) -> Result<Vec<u8>> {
    let mut moves = memory::filled(NEVER, slides.size.area())?;
    let mut queue: VecDeque<_> = (0..moves.len()).filter(|&cell| slides.is_goal[cell]).collect();
    for &goal in &queue {
        moves[goal] = 0;
    }
    while let Some(stop) = queue.pop_front() {
        for way in 0..4 {
            for tiles in 1..=slides.other[stop].length.get(way ^ 2) {
                let from = usize::from(slides.ahead(stop as Cell, way ^ 2, tiles));
                let rays = slides.main[from];
                if rays.length.get(way) == tiles && rays.safe_length.get(way) == tiles && moves[from] == NEVER
                {
                    moves[from] = add(moves[stop], 1);
                    queue.push_back(from);
                }
            }
        }
    }
    Ok(moves)
}

/// Lowers the rows of `table` until none is more than one above a row that is a rook's move away. Says whether the
/// budget lasted.
fn allow_rook_moves(table: &mut [u8], area: usize, lines: &[Line], budget: &mut Budget) -> Result<bool> {
    let mut least = memory::filled(NEVER, area)?;
    // A line needs another look only if one of its rows has changed since the last.
    let (mut changed_at, mut seen_at) = (memory::filled(1u32, area)?, memory::filled(0, lines.len())?);
    let mut now = 1;
    loop {
        let began = now;
        for (line, seen_at) in lines.iter().zip(&mut seen_at) {
            if line.cells().all(|cell| changed_at[cell] <= *seen_at) {
                continue;
            }
            least.fill(NEVER);
            for cell in line.cells().filter(|&cell| changed_at[cell] > *seen_at) {
                lower(&mut least, &table[cell * area..][..area]);
            }
            for entry in &mut least {
                *entry = add(*entry, 1);
            }
            now += 1;
            *seen_at = now;
            for cell in line.cells() {
                if lower(&mut table[cell * area..][..area], &least) {
                    changed_at[cell] = now;
                }
            }
            if !budget.spend((line.len * area / ENTRIES_PER_STEP) as u64) {
                return Ok(false);
            }
        }
        if now == began {
            return Ok(true);
        }
    }
}
