//! A grid of symbols whose meaning is not yet known.

use super::raw::{RawRow, Spellings, Symbol};
use crate::{Point, Result, Size, grid::flood, import::evidence::Evidence};

/// A rectangle of symbols.
pub(crate) struct SymbolGrid {
    pub size: Size,
    pub symbols: Vec<Symbol>,
    pub spellings: Spellings,
    pub has_size_line: bool,
    /// What is doubtful about the rectangle itself.
    pub evidence: Evidence,
    /// How often each symbol occurs.
    pub counts: [usize; 256],
    /// Where the rows and their cells stand in the text, for errors.
    pub rows: Vec<RawRow>,
    pub offsets: Vec<u32>,
}

impl SymbolGrid {
    pub fn count(&self, symbol: Symbol) -> usize {
        self.counts[usize::from(symbol)]
    }

    /// The symbols that occur.
    pub fn present(&self) -> impl Iterator<Item = Symbol> + '_ {
        (0..=Symbol::MAX).filter(|&symbol| self.count(symbol) > 0)
    }

    /// The places of the symbols that `wanted` picks, in reading order.
    pub fn places<'a>(&'a self, wanted: impl Fn(Symbol) -> bool + 'a) -> impl Iterator<Item = Point> + 'a {
        let picked = self.symbols.iter().enumerate().filter(move |&(_, &symbol)| wanted(symbol));
        picked.map(|(index, _)| self.size.point(index))
    }

    pub fn at(&self, point: Point) -> Option<Symbol> {
        self.size.contains(point).then(|| self.symbols[self.size.index(point)])
    }

    /// Whether the symbols that `wanted` picks are all connected through their sides.
    pub fn is_connected(&self, wanted: impl Fn(Symbol) -> bool) -> Result<bool> {
        flood::is_connected(self.size, |cell| wanted(self.symbols[cell]))
    }

    /// Where the cell `point` stands in the text.
    pub fn offset(&self, point: Point) -> usize {
        offset_in(&self.rows[point.row], point.col, &self.offsets)
    }
}

/// Where the cell number `col` of `row` stands in the text, or else where the row ends.
pub(super) fn offset_in(row: &RawRow, col: usize, offsets: &[u32]) -> usize {
    row.cells.clone().nth(col).map_or(row.end, |cell| offsets[cell] as usize)
}

pub(super) fn count_symbols<'a>(symbols: impl Iterator<Item = &'a Symbol>) -> [usize; 256] {
    let mut counts = [0; 256];
    symbols.for_each(|&symbol| counts[usize::from(symbol)] += 1);
    counts
}
