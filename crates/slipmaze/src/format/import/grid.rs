//! Squaring a sheet up: margins and blank lines go, trimmed line ends come back, and a short row is an error.

use std::ops::Range;

use super::{
    Draft, letters, no_maze, numbers,
    sheet::{BLANK, Row, Sheet, Symbol, Words},
    spreadsheet,
    text::Text,
};
use crate::{
    Direction, Error, Point, Result, Size, Tile,
    format::{InputFormat, ReadOptions},
    memory,
};

/// A rectangle of symbols.
pub(super) struct SymbolGrid<'a> {
    pub text: &'a Text<'a>,
    pub size: Size,
    pub symbols: Vec<Symbol>,
    pub words: Words,
    pub has_size_line: bool,
    counts: [usize; 256],
    rows: Vec<Row>,
    offsets: Vec<u32>,
}

/// Makes sense of a sheet.
pub(super) fn read(text: &Text, mut sheet: Sheet, options: &ReadOptions) -> Result<Draft> {
    sheet.drop_indices();
    let grid = Squaring::new(text, sheet, options).run()?;
    let is_numbers = match options.input_format {
        Some(InputFormat::Matrix) => true,
        Some(_) => false,
        None => numbers::claims(&grid),
    };
    if is_numbers { numbers::read(&grid, options) } else { letters::read(&grid, options) }
}

impl SymbolGrid<'_> {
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

    /// Whether the symbols that `wanted` picks all hang together, side by side.
    pub fn is_connected(&self, wanted: impl Fn(Symbol) -> bool) -> Result<bool> {
        let mut unseen = memory::reserved(self.symbols.len())?;
        unseen.extend(self.symbols.iter().map(|&symbol| wanted(symbol)));
        let mut stack: Vec<Point> = self.places(&wanted).take(1).collect();
        while let Some(point) = stack.pop() {
            if self.size.contains(point) && std::mem::take(&mut unseen[self.size.index(point)]) {
                Direction::ALL.iter().try_for_each(|&way| memory::push(&mut stack, point.step(way)))?;
            }
        }
        Ok(!unseen.contains(&true))
    }

    /// The tile of every cell. `help` is the cure for the first symbol that has none.
    pub fn tiles(&self, tile: impl Fn(Symbol) -> Option<Tile>, help: &str) -> Result<Vec<Tile>> {
        let mut table = [None; 256];
        self.present().for_each(|symbol| table[usize::from(symbol)] = tile(symbol));
        let mut tiles = memory::reserved(self.symbols.len())?;
        tiles.extend(self.symbols.iter().map_while(|&symbol| table[usize::from(symbol)]));
        match self.symbols.get(tiles.len()) {
            Some(&symbol) => Err(self.blame(self.size.point(tiles.len()), self.words.unknown(symbol, help))),
            None => Ok(tiles),
        }
    }

    /// Points `error` at the cell `point`.
    pub fn blame(&self, point: Point, error: Error) -> Error {
        self.text.blame(offset_in(&self.rows[point.row], point.col, &self.offsets), error)
    }
}

fn offset_in(row: &Row, col: usize, offsets: &[u32]) -> usize {
    row.cells.clone().nth(col).map_or(row.end, |cell| offsets[cell] as usize)
}

fn tally<'a>(symbols: impl Iterator<Item = &'a Symbol>) -> [usize; 256] {
    let mut counts = [0; 256];
    symbols.for_each(|&symbol| counts[usize::from(symbol)] += 1);
    counts
}

struct Squaring<'a> {
    text: &'a Text<'a>,
    sheet: Sheet,
    is_wall: [bool; 256],
    /// Whether blanks are the floor, so that they count at the ends of a row and may have been trimmed there.
    is_padded: bool,
}

impl<'a> Squaring<'a> {
    fn new(text: &'a Text<'a>, mut sheet: Sheet, options: &ReadOptions) -> Self {
        let counts = tally(sheet.rows.iter().flat_map(|row| &sheet.symbols[sheet.trimmed(row)]));
        let (mut is_wall, mut floors) = ([false; 256], 0);
        for symbol in (0..=Symbol::MAX).filter(|&it| it != BLANK && counts[usize::from(it)] > 0) {
            let letter = sheet.words.letter(symbol).unwrap_or_default();
            is_wall[usize::from(symbol)] = letters::is_named_wall(&sheet.words, symbol, options)
                .unwrap_or_else(|| letters::may_be_wall(letter));
            if !is_wall[usize::from(symbol)] && !letters::is_end(letter) {
                floors += counts[usize::from(symbol)];
            }
        }
        let count = |symbol| counts[usize::from(symbol)];
        let is_numbers = count(b'1') > 0 && (count(b'0') > 0 || count(BLANK) == 0);
        let marks: usize = (b'2'..=b'5').filter(|&it| !is_wall[usize::from(it)]).map(count).sum();
        let is_padded = (!is_numbers && 4 * count(BLANK) >= floors) || (sheet.has_cells && floors == marks);
        // Where the floor is written, empty cells only pad the sheet.
        sheet.has_cells &= is_padded;
        Self { text, sheet, is_wall, is_padded }
    }

    fn run(mut self) -> Result<SymbolGrid<'a>> {
        let width = match (self.sheet.has_cells, self.is_padded) {
            (true, _) => spreadsheet::cut_margins(self.text, &mut self.sheet, &self.is_wall)?,
            (_, true) => self.cut_margins(),
            (_, false) => self.trim_rows(),
        };
        self.drop_blank_rows(width)?;
        let size = Size::new(width, self.sheet.rows.len())?;
        self.check_rows(width)?;
        self.text.check_padding(size)?;
        self.check_size_line(size)?;
        let mut symbols = memory::reserved(size.area())?;
        for (number, row) in (1..).zip(&self.sheet.rows) {
            symbols.extend(self.sheet.symbols[row.cells.clone()].iter().take(width));
            symbols.resize(number * width, BLANK);
        }
        let (counts, Sheet { words, rows, offsets, stated, .. }) = (tally(symbols.iter()), self.sheet);
        let has_size_line = stated.is_some();
        Ok(SymbolGrid { text: self.text, size, symbols, words, has_size_line, counts, rows, offsets })
    }

    fn is_blank(&self, row: &Row) -> bool {
        self.sheet.trimmed(row).is_empty() && !(self.sheet.has_cells && row.cells.len() > 1)
    }

    fn filled(&self) -> impl DoubleEndedIterator<Item = &Row> {
        self.sheet.rows.iter().filter(|row| !self.is_blank(row))
    }

    fn walls(&self, cells: impl Iterator<Item = usize>) -> usize {
        cells.filter(|&cell| self.is_wall[usize::from(self.sheet.symbols[cell])]).count()
    }

    /// Whether a row is an outer wall: whole, but for doors.
    fn is_outer_row(&self, row: &Row, width: usize) -> bool {
        let walls = self.walls(row.cells.clone());
        walls + 2 >= width && 3 * walls >= 2 * width
    }

    fn is_walled_column(&self, col: usize) -> bool {
        2 * self.walls(self.filled().filter_map(|row| row.cells.clone().nth(col))) >= self.filled().count()
    }

    /// Takes the blanks off both ends of each row, and gives the width that the first rows agree on.
    fn trim_rows(&mut self) -> usize {
        for at in 0..self.sheet.rows.len() {
            self.sheet.rows[at].cells = self.sheet.trimmed(&self.sheet.rows[at]);
        }
        match self.filled().take(3).map(|row| row.cells.len()).collect::<Vec<_>>()[..] {
            [_, second, third] if second == third => second,
            [first, ..] => first,
            [] => 0,
        }
    }

    /// Takes off the blank columns that lie outside a wall, and gives the width that is left.
    fn cut_margins(&mut self) -> usize {
        let columns = |row: &Row| {
            let Range { start, end } = self.sheet.trimmed(row);
            (start - row.cells.start, end - row.cells.start)
        };
        let left = self.filled().map(|row| columns(row).0).min().unwrap_or(0);
        let right = self.filled().map(|row| columns(row).1).max().unwrap_or(0);
        let left = if left > 1 || self.is_walled_column(left) { left } else { 0 };
        let is_spelled_out = right > 0 && self.filled().all(|row| row.cells.len() == right + 1);
        let right = right + usize::from(is_spelled_out && !self.is_walled_column(right - 1));
        for row in &mut self.sheet.rows {
            row.cells.start = row.cells.end.min(row.cells.start + left);
        }
        right - left
    }

    /// Drops the blank rows that are not rows of floor.
    fn drop_blank_rows(&mut self, width: usize) -> Result<()> {
        let rows = &self.sheet.rows;
        let first = rows.iter().position(|row| !self.is_blank(row)).ok_or_else(no_maze)?;
        let last = rows.iter().rposition(|row| !self.is_blank(row)).unwrap_or(first);
        let is_floor = |at: usize, beside: usize| {
            let is_spelled_out = rows[at].cells.len() >= width;
            self.is_padded && is_spelled_out && 2 * self.walls(rows[beside].cells.clone()) < width
        };
        let top = (0..first).rev().take_while(|&at| is_floor(at, first)).last().unwrap_or(first);
        let bottom = (last + 1..rows.len()).take_while(|&at| is_floor(at, last)).last().unwrap_or(last);

        let inner = &rows[first..=last];
        let height = self.filled().count();
        let is_double_spaced =
            height > 2 && inner.windows(2).all(|pair| self.is_blank(&pair[0]) || self.is_blank(&pair[1]));
        let is_counted =
            self.sheet.stated.is_some_and(|(it, _)| it == [width, height] || it == [height, width]);
        let may_be_floor = self.is_padded
            && !self.sheet.has_cells
            && !(self.is_walled_column(0) && self.is_outer_row(&inner[0], width));
        let gaps = inner.windows(2).filter(|pair| !self.is_blank(&pair[0]) && self.is_blank(&pair[1]));
        if !(is_double_spaced || is_counted || may_be_floor) {
            // Inside an outer wall that has not closed yet, a blank line cannot be the end of the maze.
            let is_inside =
                |above: &Row| self.is_outer_row(&inner[0], width) && !self.is_outer_row(above, width);
            let is_after_top = |above: &Row| above.cells == inner[0].cells && self.is_outer_row(above, width);
            if let Some(pair) = gaps.clone().find(|pair| !is_inside(&pair[0]) && !is_after_top(&pair[0])) {
                let error = Error::invalid("this blank line may lie inside one maze or between two");
                return Err(self.text.blame(pair[1].end, error.with_help("delete it, or write --- on it")));
            }
        }
        let keeps_gaps = may_be_floor && !is_double_spaced && !is_counted;
        let mut kept = memory::reserved(bottom + 1 - top)?;
        let is_kept = |&at: &usize| keeps_gaps || !(first..last).contains(&at) || !self.is_blank(&rows[at]);
        kept.extend((top..=bottom).filter(is_kept).map(|at| rows[at].clone()));
        self.sheet.rows = kept;
        Ok(())
    }

    fn check_rows(&self, width: usize) -> Result<()> {
        let rows = &self.sheet.rows;
        let length = |row: &Row| self.sheet.trimmed(row).end - row.cells.start;
        let (top, bottom) = (&rows[0], &rows[rows.len() - 1]);
        let (odd, expected) = if self.is_padded {
            // Padding would open the whole right side of a walled maze because one row sticks out.
            let usual = if rows.len() > 2 && length(&rows[1]) == length(bottom) { bottom } else { top };
            let usual = length(usual);
            let is_walled =
                usual > 0 && 4 * rows.iter().filter(|it| length(it) == usual).count() >= 3 * rows.len();
            let is_walled = is_walled && self.is_walled_column(usual - 1);
            let is_long = |row: &&Row| length(row) > usual && self.walls(row.cells.clone().skip(usual)) > 0;
            (rows.iter().find(is_long).filter(|_| is_walled), usual)
        } else {
            (rows.iter().find(|row| row.cells.len() != width), width)
        };
        let Some(row) = odd else { return Ok(()) };
        let found = length(row);
        let error = Error::invalid(format!("this row has {found} cells, but the others have {expected}"))
            .with_help("make every row the same length; a line of --- separates two mazes");
        Err(self.text.blame(offset_in(row, found.min(expected), &self.sheet.offsets), error))
    }

    /// A size line may give the sides in either order, and may count cells where the rows show walls too.
    fn check_size_line(&self, size: Size) -> Result<()> {
        let Some(([a, b], offset)) = self.sheet.stated else { return Ok(()) };
        let tiles = |cells: usize| cells.saturating_mul(2).saturating_add(1);
        if [[a, b], [b, a], [tiles(a), tiles(b)], [tiles(b), tiles(a)]]
            .contains(&[size.width(), size.height()])
        {
            return Ok(());
        }
        let error = Error::invalid(format!("this size line says {a} by {b}, but the rows make {size}"));
        Err(self.text.blame(offset, error.with_help("add what is missing, or correct the size line")))
    }
}
