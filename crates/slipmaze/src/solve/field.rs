//! A board laid out for searching: one byte a tile, a border instead of bounds checks, and undo.

use crate::{Board, Direction, Edge, Finish, Point, Result, Tile, memory};

/// Tiles from one milestone to the next.
const MILE: usize = 32;

/// A tile, with the rules for goals and edges folded in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cell {
    Ice,
    /// A goal on ice under `finish: stop`: it wins only if something stops the stone there.
    IcyGoal,
    /// Ice that remembers where slides across it end.
    Milestone,
    Floor,
    /// A goal that wins as soon as it is entered.
    Goal,
    Hole,
    Wall,
    Block,
}

/// A move that is legal and does not lose.
#[derive(Clone, Copy, Debug)]
pub(super) struct Slide {
    pub to: usize,
    /// Whether it breaks the block beyond `to`.
    pub breaks: bool,
    pub wins: bool,
}

/// The tiles as they stand, addressed by one number, a *place*.
#[derive(Clone, Debug)]
pub(super) struct Field {
    cells: Vec<Cell>,
    stride: usize,
    /// For each milestone and direction, the first place that ends a slide, or 0 if not yet known.
    run_ends: Vec<[u32; 4]>,
    has_blocks: bool,
    key: u64,
    /// Tiles crossed since [`Field::take_effort`].
    crossed: u64,
}

impl Field {
    pub fn new(board: &Board) -> Result<Self> {
        let (size, rules) = (board.size(), board.rules());
        // Rows share the border between them. An odd stride puts a milestone in every `MILE` rows of a column.
        let stride = (size.width() + 1) | 1;
        let border = if rules.edge == Edge::Wall { Cell::Wall } else { Cell::Hole };
        let mut cells = memory::filled(border, stride * (size.height() + 2))?;
        let has_blocks = has_breakable_blocks(board);
        for (row, tiles) in cells[stride..].chunks_exact_mut(stride).zip(board.rows()) {
            for (cell, tile) in row.iter_mut().zip(tiles) {
                *cell = match tile {
                    Tile::Floor => Cell::Floor,
                    Tile::Ice => Cell::Ice,
                    Tile::Block if has_blocks => Cell::Block,
                    Tile::Wall | Tile::Block => Cell::Wall,
                    Tile::Hole => Cell::Hole,
                };
            }
        }
        let mut field = Self { cells, stride, run_ends: Vec::new(), has_blocks, key: 0, crossed: 0 };
        for &goal in board.goals() {
            let place = field.place(goal);
            let slips = field.cells[place] == Cell::Ice && rules.finish == Finish::Stop;
            field.cells[place] = if slips { Cell::IcyGoal } else { Cell::Goal };
        }
        if !has_blocks && size.width().max(size.height()) > 2 * MILE {
            field.set_milestones()?;
        }
        Ok(field)
    }

    /// Where nothing breaks, a slide always ends in the same place. Remembering that at every `MILE`th tile
    /// bounds the cost of a slide, which keeps a search of open ice linear in the area.
    fn set_milestones(&mut self) -> Result<()> {
        self.run_ends = memory::filled([0; 4], self.cells.len().div_ceil(MILE))?;
        for cell in self.cells.iter_mut().step_by(MILE).filter(|cell| **cell == Cell::Ice) {
            *cell = Cell::Milestone;
        }
        Ok(())
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Whether any block could ever break. If not, the place of the stone is the whole state.
    pub fn has_blocks(&self) -> bool {
        self.has_blocks
    }

    /// A hash of the set of broken blocks.
    pub fn key(&self) -> u64 {
        self.key
    }

    /// The steps owed for long slides since the last call.
    pub fn take_effort(&mut self) -> u64 {
        std::mem::take(&mut self.crossed) / 32
    }

    pub fn place(&self, point: Point) -> usize {
        (point.row + 1) * self.stride + point.col
    }

    pub fn point(&self, place: usize) -> Point {
        Point::new(place / self.stride - 1, place % self.stride)
    }

    /// The place one tile on from `place`, which must be on the board.
    #[inline]
    pub fn beside(&self, place: usize, direction: Direction) -> usize {
        place.wrapping_add_signed(self.offset(direction))
    }

    #[inline]
    fn offset(&self, direction: Direction) -> isize {
        let (down, right) = direction.delta();
        down * self.stride as isize + right
    }

    /// The move from `from`, unless it is illegal or loses.
    #[inline]
    pub fn slide(&mut self, from: usize, direction: Direction) -> Option<Slide> {
        let offset = self.offset(direction);
        let mut end = self.pass_ice(from, offset);
        if self.cells[end] == Cell::Milestone {
            end = self.run_end(end, direction);
        }
        match self.cells[end] {
            Cell::Floor => Some(Slide { to: end, breaks: false, wins: false }),
            Cell::Goal => Some(Slide { to: end, breaks: false, wins: true }),
            obstacle @ (Cell::Wall | Cell::Block) => {
                let to = end.wrapping_add_signed(-offset);
                let wins = self.cells[to] == Cell::IcyGoal;
                (to != from).then_some(Slide { to, breaks: obstacle == Cell::Block, wins })
            }
            _ => None,
        }
    }

    /// The first place after `from` that is a milestone or ends a slide.
    #[inline]
    fn pass_ice(&mut self, from: usize, offset: isize) -> usize {
        let (mut at, mut crossed) = (from.wrapping_add_signed(offset), 0);
        while matches!(self.cells[at], Cell::Ice | Cell::IcyGoal) {
            at = at.wrapping_add_signed(offset);
            crossed += 1;
        }
        self.crossed += crossed;
        at
    }

    /// The place that ends a slide across `milestone`. Every milestone on the way learns it.
    fn run_end(&mut self, milestone: usize, direction: Direction) -> usize {
        let (offset, way) = (self.offset(direction), direction as usize);
        let mut last = milestone;
        while self.cells[last] == Cell::Milestone && self.run_ends[last / MILE][way] == 0 {
            last = self.pass_ice(last, offset);
        }
        let end =
            if self.cells[last] == Cell::Milestone { self.run_ends[last / MILE][way] as usize } else { last };
        let mut at = milestone;
        while at != last {
            self.run_ends[at / MILE][way] = end as u32;
            at = self.pass_ice(at, offset);
        }
        end
    }

    /// Breaks the block at `place`, or puts it back if it is broken.
    #[inline]
    pub fn toggle(&mut self, place: usize) {
        self.cells[place] = if self.cells[place] == Cell::Block { Cell::Ice } else { Cell::Block };
        self.key ^= scramble(place as u64);
    }
}

/// Spreads a small number over all 64 bits.
#[inline]
pub(super) fn scramble(number: u64) -> u64 {
    let mixed = number.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (mixed ^ mixed >> 32).wrapping_mul(0xD6E8_FEB8_6659_FD93)
}

/// Whether the board has `tile`. Unlike `contains`, it compiles to vector code.
pub(super) fn has_tile(board: &Board, tile: Tile) -> bool {
    board
        .tiles()
        .chunks(128)
        .any(|tiles| tiles.iter().fold(0, |found, &other| found | u8::from(other == tile)) != 0)
}

/// A block breaks only when the stone slides into it, which takes ice.
pub(super) fn has_breakable_blocks(board: &Board) -> bool {
    has_tile(board, Tile::Block) && has_tile(board, Tile::Ice)
}
