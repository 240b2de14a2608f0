//! A board laid out for quick slides and quick edits.
//!
//! The tiles get a rim, so that no slide checks a bound, and every tile that ends a slide is a set bit in two
//! bit strings: one in reading order, one column by column. A slide is then a scan for the next set bit.
//!
//! ```text
//! X X X X X     1 1 1 1 1
//! X . . # .     1 0 0 1 0     the rim on the left of a row is also
//! X . _ . .     1 0 1 0 0     the rim on the right of the row above
//! X X X X X     1 1 1 1 1
//! ```

use crate::{Board, Direction, Edge, Finish, Point, Result, Size, Tile, memory};

/// The index of a tile in a [`Field`].
pub(crate) type Cell = u32;

/// How a legal move ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Win,
    Loss,
    Rest { at: Cell, breaks: bool },
}

#[derive(Clone, Debug)]
pub(crate) struct Field {
    size: Size,
    stride: u32,
    catches: bool,
    tiles: Vec<Tile>,
    is_goal: Vec<bool>,
    goals: Vec<Cell>,
    /// For each cell, its place in `stops_by_column`.
    transposed: Vec<u32>,
    stops_by_row: Bits,
    stops_by_column: Bits,
}

impl Field {
    pub fn new(board: &Board) -> Result<Self> {
        let (size, rules) = (board.size(), board.rules());
        let (stride, rows) = (size.width() + 1, size.height() + 2);
        let cells = stride * rows;
        let mut transposed = memory::reserved(cells)?;
        transposed.extend((0..rows).flat_map(|row| (0..stride).map(move |col| (col * rows + row) as u32)));
        let mut field = Self {
            size,
            stride: stride as u32,
            catches: rules.finish == Finish::Catch,
            tiles: memory::filled(if rules.edge == Edge::Fall { Tile::Hole } else { Tile::Wall }, cells)?,
            is_goal: memory::filled(false, cells)?,
            goals: memory::reserved(board.goals().len())?,
            transposed,
            stops_by_row: Bits::full(cells)?,
            stops_by_column: Bits::full(cells)?,
        };
        for (row, tiles) in board.rows().enumerate() {
            for (cell, &tile) in (field.cell(Point::new(row, 0))..).zip(tiles) {
                field.set_tile(cell, tile);
            }
        }
        for &goal in board.goals() {
            field.add_goal(field.cell(goal));
        }
        Ok(field)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// One more than the highest cell.
    pub fn span(&self) -> usize {
        self.tiles.len()
    }

    pub fn cell(&self, point: Point) -> Cell {
        (point.row as u32 + 1) * self.stride + point.col as u32 + 1
    }

    /// Where `cell` lies. The rim lies outside [`Field::size`].
    #[inline]
    pub fn point(&self, cell: Cell) -> Point {
        let (row, col) = ((cell / self.stride) as usize, (cell % self.stride) as usize);
        Point::new(row.wrapping_sub(1), col.wrapping_sub(1))
    }

    /// Every cell but the rim, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let (stride, height) = (self.stride, self.size.height() as u32);
        (1..=height).flat_map(move |row| row * stride + 1..(row + 1) * stride)
    }

    /// The cell `count` steps that way.
    #[inline]
    pub fn step(&self, cell: Cell, direction: Direction, count: u32) -> Cell {
        match direction {
            Direction::Right => cell + count,
            Direction::Down => cell + count * self.stride,
            Direction::Left => cell - count,
            Direction::Up => cell - count * self.stride,
        }
    }

    /// The number of steps that way between two cells in one line.
    #[inline]
    pub fn steps(&self, from: Cell, direction: Direction, to: Cell) -> u32 {
        match direction {
            Direction::Right | Direction::Left => from.abs_diff(to),
            Direction::Down | Direction::Up => {
                self.transposed[from as usize].abs_diff(self.transposed[to as usize])
            }
        }
    }

    /// The rows plus the columns between two cells.
    #[inline]
    pub fn distance(&self, one: Cell, other: Cell) -> u32 {
        (one / self.stride).abs_diff(other / self.stride) + (one % self.stride).abs_diff(other % self.stride)
    }

    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles[cell as usize]
    }

    #[inline]
    pub fn is_goal(&self, cell: Cell) -> bool {
        self.is_goal[cell as usize]
    }

    pub fn goals(&self) -> &[Cell] {
        &self.goals
    }

    /// Whether a goal is won in mid-slide.
    pub fn catches(&self) -> bool {
        self.catches
    }

    #[inline]
    pub fn set_tile(&mut self, cell: Cell, tile: Tile) {
        self.tiles[cell as usize] = tile;
        let stops = tile != Tile::Ice || (self.catches && self.is_goal(cell));
        self.stops_by_row.set(cell, stops);
        self.stops_by_column.set(self.transposed[cell as usize], stops);
    }

    pub fn add_goal(&mut self, cell: Cell) {
        self.goals.push(cell);
        self.is_goal[cell as usize] = true;
        self.set_tile(cell, self.tile(cell));
    }

    pub fn clear_goals(&mut self) {
        while let Some(cell) = self.goals.pop() {
            self.is_goal[cell as usize] = false;
            self.set_tile(cell, self.tile(cell));
        }
    }

    /// The cell that ends a slide that way, and how the move ends unless it is illegal.
    #[inline]
    pub fn slide(&self, from: Cell, direction: Direction) -> (Cell, Option<End>) {
        let length = match direction {
            Direction::Right => self.stops_by_row.gap_after(from),
            Direction::Left => self.stops_by_row.gap_before(from),
            Direction::Down => self.stops_by_column.gap_after(self.transposed[from as usize]),
            Direction::Up => self.stops_by_column.gap_before(self.transposed[from as usize]),
        };
        let hit = self.step(from, direction, length);
        let tile = self.tile(hit);
        let at = self.step(from, direction, length - u32::from(tile.is_obstacle()));
        let end = match tile {
            Tile::Hole => Some(End::Loss),
            _ if at == from => None,
            _ if self.is_goal(at) => Some(End::Win),
            _ => Some(End::Rest { at, breaks: tile == Tile::Block }),
        };
        (hit, end)
    }
}

/// A string of bits whose first and last are set.
#[derive(Clone, Debug)]
struct Bits(Vec<u64>);

impl Bits {
    fn full(len: usize) -> Result<Self> {
        memory::filled(u64::MAX, len / 64 + 1).map(Self)
    }

    #[inline]
    fn set(&mut self, place: u32, value: bool) {
        let word = &mut self.0[place as usize / 64];
        *word = *word & !(1 << (place % 64)) | u64::from(value) << (place % 64);
    }

    /// How far on the next set bit lies.
    #[inline]
    fn gap_after(&self, place: u32) -> u32 {
        let mut next = place + 1;
        loop {
            let word = self.0[next as usize / 64] >> (next % 64);
            if word != 0 {
                return next + word.trailing_zeros() - place;
            }
            next = (next | 63) + 1;
        }
    }

    /// How far back the previous set bit lies.
    #[inline]
    fn gap_before(&self, place: u32) -> u32 {
        let mut next = place - 1;
        loop {
            let word = self.0[next as usize / 64] << (63 - next % 64);
            if word != 0 {
                return place - next + word.leading_zeros();
            }
            next = (next & !63) - 1;
        }
    }
}
