//! What the algorithms carve into: a byte a cell, with a border so that no step needs a test for the edge.
//!
//! An algorithm marks each passage in only one of its two cells. The other halves are added at the end.

use super::region::Region;
use crate::{
    Result, Size,
    grid::lattice::{Lattice, Squares, Table, sides_in},
    maze::ABSENT,
    memory,
    random::Random,
};

/// The bit of a cell that is not yet part of the maze. The six bits below it stand for its sides.
pub(super) const FREE: u8 = 0x40;

/// The bits of the sides of a square.
pub(super) const RIGHT: u8 = 1;
pub(super) const DOWN: u8 = 2;
pub(super) const LEFT: u8 = 4;
pub(super) const UP: u8 = 8;

/// A cell, and the side by which a passage was carved from it.
pub(super) type Cut = (u32, u8);

/// A maze without loops as its bytes, and the order of its cuts as far as that was noted.
pub(super) type Carved = (Vec<u8>, Vec<Cut>);

/// Cells being carved. It notes the order of the cuts if `NOTED`, which otherwise costs nothing.
pub(super) struct Canvas<L, const NOTED: bool> {
    pub(super) lattice: L,
    /// At first [`FREE`] or [`ABSENT`]. Every step from a free cell stays among these.
    pub(super) cells: Vec<u8>,
    /// The number of cells that the maze will have.
    pub(super) count: usize,
    pub(super) cuts: Vec<Cut>,
    /// The cell in the middle, where that is known without a search.
    pub(super) middle: Option<usize>,
}

impl<L: Lattice, const NOTED: bool> Canvas<L, NOTED> {
    fn new(lattice: L, len: usize, count: usize) -> Result<Self> {
        let cuts = memory::reserved(if NOTED { count } else { 0 })?;
        Ok(Self { lattice, cells: memory::filled(ABSENT, len)?, count, cuts, middle: None })
    }

    /// Makes a random cell the first of the maze, and returns it.
    pub(super) fn plant(&mut self, random: &mut Random) -> usize {
        loop {
            let cell = random.below(self.cells.len());
            if self.cells[cell] == FREE {
                self.cells[cell] = 0;
                return cell;
            }
        }
    }

    /// A bit for each side of `cell` beyond which lies a byte that passes `test`.
    #[inline]
    pub(super) fn sides_where(&self, cell: usize, test: impl Fn(u8) -> bool) -> u8 {
        let mut mask = 0;
        for side in 0..self.lattice.sides() {
            mask |= u8::from(test(self.cells[self.lattice.step(cell, side)])) << side;
        }
        mask
    }

    /// A bit for each side of `cell` beyond which lies a free cell.
    #[inline]
    pub(super) fn free_sides(&self, cell: usize) -> u8 {
        self.sides_where(cell, |byte| byte & FREE != 0)
    }

    /// Carves from `cell` into the free cell beyond that side, and returns that cell.
    #[inline]
    pub(super) fn advance(&mut self, cell: usize, side: usize) -> usize {
        let next = self.lattice.step(cell, side);
        self.cells[next] = 1 << self.lattice.back(cell, side);
        self.note(cell, side);
        next
    }

    /// Opens one side of `cell`, and leaves the rest of it as it is.
    #[inline]
    pub(super) fn open(&mut self, cell: usize, side: usize) {
        self.cells[cell] |= 1 << side;
        self.note(cell, side);
    }

    /// Notes a cut. Those never noted are shown last, in reading order.
    #[inline]
    pub(super) fn note(&mut self, cell: usize, side: usize) {
        if NOTED {
            self.cuts.push((cell as u32, side as u8));
        }
    }
}

/// Rows lie between two rows of border, and one byte of border serves both the end of a row and the start of the next:
///
/// ```text
/// # # # #
/// . . . #
/// . . . #
/// # # # #
/// ```
impl<const NOTED: bool> Canvas<Squares, NOTED> {
    pub(super) fn of_squares(size: Size, region: &Region) -> Result<Self> {
        let stride = size.width() + 1;
        let mut canvas = Self::new(Squares::new(stride), stride * (size.height() + 2), region.count())?;
        canvas.middle = Some((size.height() / 2 + 1) * stride + size.width() / 2);
        for row in 0..size.height() {
            region.blank(row * size.width(), canvas.row(size, row));
        }
        Ok(canvas)
    }

    /// The cells of one row.
    #[inline]
    pub(super) fn row(&mut self, size: Size, row: usize) -> &mut [u8] {
        &mut self.cells[(row + 1) * (size.width() + 1)..][..size.width()]
    }

    /// Completes the passages and squeezes the border out, in place.
    pub(super) fn finish(mut self, size: Size) -> Result<Carved> {
        let (width, stride) = (size.width(), size.width() + 1);
        let mut line = memory::filled(0, width)?;
        for row in 0..size.height() {
            let from = |first: usize| &self.cells[first..][..width];
            let first = (row + 1) * stride;
            let [own, right, below, left, above] =
                [first, first + 1, first + stride, first - 1, first - stride].map(from);
            for (col, byte) in line[..width].iter_mut().enumerate() {
                *byte = own[col] & !FREE
                    | (right[col] & LEFT | below[col] & UP) >> 2
                    | (left[col] & RIGHT | above[col] & DOWN) << 2;
            }
            self.cells[row * width..][..width].copy_from_slice(&line);
        }
        self.cells.truncate(size.area());
        for (cell, _) in &mut self.cuts {
            *cell -= *cell / stride as u32 + width as u32;
        }
        Ok((self.cells, self.cuts))
    }
}

/// The border is one byte after the last cell, where every step off the grid leads.
impl<'a, const NOTED: bool> Canvas<&'a Table, NOTED> {
    pub(super) fn of_table(table: &'a Table, len: usize, region: &Region) -> Result<Self> {
        let mut canvas = Self::new(table, len + 1, region.count())?;
        region.blank(0, &mut canvas.cells[..len]);
        Ok(canvas)
    }

    /// Completes the passages and drops the border.
    pub(super) fn finish(mut self) -> Carved {
        self.cells.pop();
        for cell in 0..self.cells.len() {
            self.cells[cell] &= !FREE;
            for side in sides_in(self.cells[cell] & !ABSENT) {
                self.cells[self.lattice.step(cell, side)] |= 1 << self.lattice.back(cell, side);
            }
        }
        (self.cells, self.cuts)
    }
}
