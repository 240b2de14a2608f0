//! The lists `cells` and `passages` of a maze, as they are written.

use serde::{Serialize, Serializer};

use super::pairs::PairWriter;
use crate::{
    Maze, Result,
    grid::{CellId, lattice::Links},
    maze::ABSENT,
    memory,
};

pub(super) struct CellList<'a>(pub &'a Maze);

impl Serialize for CellList<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (grid, mut pairs) = (self.0.grid(), PairWriter::new(serializer)?);
        for row in 0..grid.size().height() {
            for (col, &cell) in
                self.0.bytes()[grid.row_start(row)..grid.row_start(row + 1)].iter().enumerate()
            {
                pairs.push_if(cell != ABSENT, [row as u32, col as u32])?;
            }
        }
        pairs.finish()
    }
}

pub(super) struct PassageList<'a> {
    cells: &'a [u8],
    links: Links,
    /// For each cell of the grid, its index in [`CellList`]. Empty if no cell is left out, as the two then agree.
    numbers: Vec<u32>,
}

impl<'a> PassageList<'a> {
    pub fn new(maze: &'a Maze) -> Result<Self> {
        let cells = maze.bytes();
        let to_number = if cells.contains(&ABSENT) { cells } else { &[] };
        let mut numbers = memory::reserved(to_number.len())?;
        numbers.extend(
            to_number
                .iter()
                .scan(0, |count, &cell| Some(std::mem::replace(count, *count + u32::from(cell != ABSENT)))),
        );
        Ok(Self { cells, links: Links::new(maze.grid())?, numbers })
    }
}

impl Serialize for PassageList<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let number = |cell: CellId| self.numbers.get(cell.index()).copied().unwrap_or(cell.index() as u32);
        let mut pairs = PairWriter::new(serializer)?;
        self.links.for_each_inner_side(
            #[inline(always)]
            |cell, side, next| {
                pairs.push_if(self.cells[cell] & side.bit() != 0, [number(cell), number(next)])
            },
        )?;
        pairs.finish()
    }
}
