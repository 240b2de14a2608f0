//! A maze while it is carved: a byte a cell, with a border so that no step needs a test for the edge.
//!
//! An algorithm marks each passage in only one of its two cells. The other halves are added at the end.

use super::region::Region;
use crate::{
    Result, Size,
    grid::{
        CellId, PackedCellId, PackedSide, Side, SideSet,
        lattice::{Lattice, NeighbourTable, Squares},
    },
    maze::ABSENT,
    memory,
    random::Random,
};

/// The bit of a cell that is not yet part of the maze. The six bits below it stand for its sides.
pub(super) const UNVISITED: u8 = 0x40;

/// The bits of the sides of a square.
pub(super) const RIGHT: u8 = 1;
pub(super) const DOWN: u8 = 2;
pub(super) const LEFT: u8 = 4;
pub(super) const UP: u8 = 8;

/// A cell, and the side by which a passage was carved from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PassageCut(PackedCellId, PackedSide);

impl PassageCut {
    #[inline]
    pub(super) fn new(cell: CellId, side: Side) -> Self {
        Self(cell.pack(), side.pack())
    }

    #[inline]
    pub(super) fn unpack(self) -> (CellId, Side) {
        (self.0.unpack(), self.1.unpack())
    }
}

/// A maze without loops as its bytes, and the order of its cuts as far as that was recorded.
pub(super) type CarvedCells = (Vec<u8>, Vec<PassageCut>);

/// Cells being carved. It records the order of the cuts if `RECORD_ORDER`, which otherwise costs nothing.
pub(super) struct PartialMaze<L, const RECORD_ORDER: bool> {
    pub(super) lattice: L,
    /// At first [`UNVISITED`] or [`ABSENT`]. No step from a cell of the maze leaves this vector.
    pub(super) cells: Vec<u8>,
    /// The number of cells that the maze will have.
    pub(super) count: usize,
    pub(super) cuts: Vec<PassageCut>,
    /// The cell in the middle, where that is known without a search.
    pub(super) middle: Option<CellId>,
}

impl<L: Lattice, const RECORD_ORDER: bool> PartialMaze<L, RECORD_ORDER> {
    fn new(lattice: L, len: usize, count: usize) -> Result<Self> {
        let cuts = memory::reserved(if RECORD_ORDER { count } else { 0 })?;
        Ok(Self { lattice, cells: memory::filled(ABSENT, len)?, count, cuts, middle: None })
    }

    /// Makes a random cell the first of the maze, and returns it.
    pub(super) fn visit_random_cell(&mut self, random: &mut Random) -> CellId {
        loop {
            let cell = CellId::new(random.below(self.cells.len()));
            if self.cells[cell] == UNVISITED {
                self.cells[cell] = 0;
                return cell;
            }
        }
    }

    /// The sides of `cell` beyond which lies a byte that passes `test`.
    #[inline]
    pub(super) fn sides_where(&self, cell: CellId, test: impl Fn(u8) -> bool) -> SideSet {
        let mut found = SideSet::EMPTY;
        for side in self.lattice.sides() {
            found = found.with_if(side, test(self.cells[self.lattice.step(cell, side)]));
        }
        found
    }

    /// The sides of `cell` beyond which lies an unvisited cell.
    #[inline]
    pub(super) fn unvisited_sides(&self, cell: CellId) -> SideSet {
        self.sides_where(cell, |byte| byte & UNVISITED != 0)
    }

    /// Carves from `cell` into the unvisited cell beyond that side, and returns that cell.
    #[inline]
    pub(super) fn carve_into(&mut self, cell: CellId, side: Side) -> CellId {
        let next = self.lattice.step(cell, side);
        self.cells[next] = self.lattice.back(cell, side).bit();
        self.record_cut(cell, side);
        next
    }

    /// Opens one side of `cell`, and leaves the rest of it as it is.
    #[inline]
    pub(super) fn open(&mut self, cell: CellId, side: Side) {
        self.cells[cell] |= side.bit();
        self.record_cut(cell, side);
    }

    /// Records a cut. Those never recorded are shown last, in reading order.
    #[inline]
    pub(super) fn record_cut(&mut self, cell: CellId, side: Side) {
        if RECORD_ORDER {
            self.cuts.push(PassageCut::new(cell, side));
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
impl<const RECORD_ORDER: bool> PartialMaze<Squares, RECORD_ORDER> {
    pub(super) fn of_squares(size: Size, region: &Region) -> Result<Self> {
        let stride = size.width() + 1;
        let mut maze = Self::new(Squares::new(stride), stride * (size.height() + 2), region.count())?;
        maze.middle = Some(CellId::new((size.height() / 2 + 1) * stride + size.width() / 2));
        for row in 0..size.height() {
            fill_uncarved(region, row * size.width(), maze.row(size, row));
        }
        Ok(maze)
    }

    /// The cells of one row.
    #[inline]
    pub(super) fn row(&mut self, size: Size, row: usize) -> &mut [u8] {
        &mut self.cells[(row + 1) * (size.width() + 1)..][..size.width()]
    }

    /// Completes the passages and removes the border, in place.
    pub(super) fn finish(mut self, size: Size) -> Result<CarvedCells> {
        let (width, stride) = (size.width(), size.width() + 1);
        // Short rows are taken several at a time, border and all, so that the loop is long enough for vector code.
        let rows_at_once = (512 / stride).clamp(1, size.height());
        let mut lines = memory::filled(0, rows_at_once * stride)?;
        for first_row in (0..size.height()).step_by(rows_at_once) {
            let lines = &mut lines[..rows_at_once.min(size.height() - first_row) * stride];
            let from = |first: usize| &self.cells[first..][..lines.len()];
            let first = (first_row + 1) * stride;
            let [own, right, below, left, above] =
                [first, first + 1, first + stride, first - 1, first - stride].map(from);
            for (at, byte) in lines.iter_mut().enumerate() {
                // A shift by two turns a side of a square into the opposite side.
                *byte = own[at] & !UNVISITED
                    | (right[at] & LEFT | below[at] & UP) >> 2
                    | (left[at] & RIGHT | above[at] & DOWN) << 2;
            }
            for (row, line) in (first_row..).zip(lines.chunks_exact(stride)) {
                self.cells[row * width..][..width].copy_from_slice(&line[..width]);
            }
        }
        self.cells.truncate(size.area());
        for PassageCut(cell, _) in &mut self.cuts {
            let with_border = cell.unpack().index() as u32;
            let border_before = with_border / stride as u32 + width as u32;
            *cell = CellId::new((with_border - border_before) as usize).pack();
        }
        Ok((self.cells, self.cuts))
    }
}

/// The border is one byte after the last cell, where every step off the grid leads.
impl<'a, const RECORD_ORDER: bool> PartialMaze<&'a NeighbourTable, RECORD_ORDER> {
    pub(super) fn of_table(table: &'a NeighbourTable, len: usize, region: &Region) -> Result<Self> {
        let mut maze = Self::new(table, len + 1, region.count())?;
        fill_uncarved(region, 0, &mut maze.cells[..len]);
        Ok(maze)
    }

    /// Completes the passages and drops the border.
    pub(super) fn finish(mut self) -> CarvedCells {
        self.cells.pop();
        for cell in CellId::all(self.cells.len()) {
            self.cells[cell] &= !UNVISITED;
            for side in SideSet::from_bits(self.cells[cell] & !ABSENT).iter() {
                self.cells[self.lattice.step(cell, side)] |= self.lattice.back(cell, side).bit();
            }
        }
        (self.cells, self.cuts)
    }
}

/// Fills `bytes` with the cells of `region` from number `first` on, as they are before carving.
fn fill_uncarved(region: &Region, first: usize, bytes: &mut [u8]) {
    bytes.fill(UNVISITED);
    for (byte, is_inside) in bytes.iter_mut().zip(region.mask_from(first)) {
        *byte = if is_inside { UNVISITED } else { ABSENT };
    }
}
