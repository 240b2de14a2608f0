//! The lower bound of [`planes`](super::planes), tile by tile: for any size, but worked out only once.

use super::best_first::{Guide, NEVER, Question};
use crate::{
    Budget, Direction, Result, memory,
    solve::{
        field::{Cell, Field},
        states::{ROOT, States},
    },
};

/// The entry of a tile that the table did not reach.
const UNSET: u16 = u16::MAX;

/// Tiles that cost one step. Their ten bytes each then weigh about as much as a stored state.
const TILES_A_STEP: usize = 4;

pub(super) struct Table {
    /// For each place and direction, the throws still needed on entering it that way. Empty if it was too costly.
    throws: Vec<[u16; 4]>,
    /// What an unset entry stands for.
    beyond: u32,
    /// For each state, a bound on any win that enters a tile where it has broken a block.
    shortcuts: Vec<u32>,
}

impl Table {
    /// The table for wins within `limit`; or none, which leaves a blind search, if it would take most of the budget.
    pub fn new(field: &Field, start: usize, limit: u32, budget: &mut Budget) -> Result<Self> {
        let mut table = Self { throws: Vec::new(), beyond: 0, shortcuts: vec![NEVER] };
        let steps = (field.cells().len() / TILES_A_STEP) as u64;
        if steps <= budget.left() / 4 * 3 && budget.spend(steps) {
            let marks = explore(field, start)?;
            let throws = memory::filled([UNSET; 4], field.cells().len())?;
            let mut filler = Filler { field, marks, throws, pending: Default::default() };
            table.beyond = filler.fill(limit.min(u32::from(UNSET)) as u16)?;
            table.throws = filler.throws;
        }
        Ok(table)
    }

    /// A bound on a win whose first throw enters `place` that way, and which crosses no block broken before it.
    fn entering(&self, place: usize, direction: Direction) -> u32 {
        let throws = self.throws.get(place).map_or(UNSET, |throws| throws[direction as usize]);
        (if throws == UNSET { self.beyond } else { throws.into() } + 1).min(NEVER)
    }
}

impl Guide for Table {
    fn bounds(&mut self, field: &Field, states: &States, question: &Question) -> Result<([u32; 4], u64)> {
        let (id, node) = (question.id, states.node(question.id));
        let mut shortcut = self.shortcuts[node.parent as usize];
        if id != ROOT && node.last_break == id {
            let block = states.block(field, id);
            shortcut =
                Direction::ALL.into_iter().map(|way| self.entering(block, way)).fold(shortcut, u32::min);
        }
        // A state with no move is never asked about, and leaves a gap.
        while self.shortcuts.len() <= id as usize {
            memory::push(&mut self.shortcuts, shortcut)?;
        }
        Ok((Direction::ALL.map(|way| self.entering(field.beside(question.at, way), way).min(shortcut)), 0))
    }
}

/// Marks of a tile. Bits 0 to 3 say that the stone might enter it in that direction.
const RESTS: u8 = 1 << 4;
const HIT: u8 = 1 << 5;
const SETTLED: u8 = 1 << 6;

fn is_slippery(cell: Cell) -> bool {
    matches!(cell, Cell::Ice | Cell::IcyGoal | Cell::Block)
}

fn is_obstacle(cell: Cell) -> bool {
    matches!(cell, Cell::Wall | Cell::Block)
}

/// Marks where the stone might ever go, if every block that it might hit could be both passed and stopped against.
fn explore(field: &Field, start: usize) -> Result<Vec<u8>> {
    let cells = field.cells();
    let mut marks = memory::filled(0, cells.len())?;
    // Places that the stone might leave in any direction, or that have become passable.
    let mut changed = vec![start as u32];
    marks[start] = RESTS;
    while let Some(place) = changed.pop() {
        let place = place as usize;
        for way in Direction::ALL {
            for mut from in [place, field.beside(place, way.opposite())] {
                let bit = 1 << way as u8;
                while marks[from] & RESTS != 0 || marks[from] & bit != 0 && is_slippery(cells[from]) {
                    let at = field.beside(from, way);
                    let is_closed =
                        matches!(cells[at], Cell::Wall | Cell::Hole | Cell::Block) && marks[at] & HIT == 0;
                    if is_closed || marks[at] & bit != 0 {
                        break;
                    }
                    marks[at] |= bit;
                    let (next, slips) = (field.beside(at, way), is_slippery(cells[at]));
                    let stops = cells[at] == Cell::Floor || slips && is_obstacle(cells[next]);
                    for (tile, mark, applies) in
                        [(at, RESTS, stops), (next, HIT, slips && cells[next] == Cell::Block)]
                    {
                        if applies && marks[tile] & mark == 0 {
                            marks[tile] |= mark;
                            memory::push(&mut changed, tile as u32)?;
                        }
                    }
                    from = at;
                }
            }
        }
    }
    Ok(marks)
}

/// A breadth-first search of the easier game, backwards from the goals.
struct Filler<'a> {
    field: &'a Field,
    marks: Vec<u8>,
    throws: Vec<[u16; 4]>,
    /// Entries due at this level and the next three, in a ring.
    pending: [Vec<(u32, Direction)>; 4],
}

impl Filler<'_> {
    /// Sets the entries below `most`, and gives the least that the others can be.
    fn fill(&mut self, most: u16) -> Result<u32> {
        for (place, &cell) in self.field.cells().iter().enumerate() {
            if matches!(cell, Cell::Goal | Cell::IcyGoal) {
                self.rest(place, 0)?;
            }
        }
        for level in 0.. {
            if self.pending.iter().all(Vec::is_empty) {
                break;
            }
            if level == u32::from(most) {
                return Ok(level);
            }
            while let Some((place, way)) = self.pending[level as usize % 4].pop() {
                self.enter(place as usize, way, level)?;
            }
        }
        Ok(NEVER)
    }

    fn queue(&mut self, place: usize, way: Direction, level: u32) -> Result<()> {
        if self.marks[place] >> way as u8 & 1 == 0 {
            return Ok(());
        }
        memory::push(&mut self.pending[level as usize % 4], (place as u32, way))
    }

    /// The stone at rest at `place` wins in `level` throws.
    fn rest(&mut self, place: usize, level: u32) -> Result<()> {
        if self.marks[place] & SETTLED == 0 {
            self.marks[place] |= SETTLED;
            let cells = self.field.cells();
            for way in Direction::ALL {
                if !is_slippery(cells[place]) || is_obstacle(cells[self.field.beside(place, way)]) {
                    self.queue(place, way, level)?;
                }
            }
        }
        Ok(())
    }

    /// The stone that enters `place` that way wins in `level` more throws; so does all the ice behind it.
    fn enter(&mut self, mut place: usize, way: Direction, level: u32) -> Result<()> {
        let (field, cells) = (self.field, self.field.cells());
        while self.throws[place][way as usize] == UNSET && self.marks[place] >> way as u8 & 1 == 1 {
            self.throws[place][way as usize] = level as u16;
            if cells[place] == Cell::Block {
                for hit in Direction::ALL.into_iter().filter(|&hit| hit != way.opposite()) {
                    let before = field.beside(place, hit.opposite());
                    if is_slippery(cells[before]) {
                        self.queue(before, hit, level + if hit == way { 1 } else { 3 })?;
                    }
                }
                break;
            }
            place = field.beside(place, way.opposite());
            if self.marks[place] & RESTS != 0 {
                self.rest(place, level + 1)?;
            }
            if !is_slippery(cells[place]) {
                break;
            }
        }
        Ok(())
    }
}
