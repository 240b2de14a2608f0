//! From rows of cells to a rectangle: margins and blank lines are removed, trimmed line ends are restored, and a
//! row of another length is a flaw.

use std::ops::Range;

use super::{
    raw::{BLANK, FILLER, RawCells, RawRow, Symbol},
    spreadsheet,
    symbols::{SymbolGrid, count_symbols, offset_in},
};
use crate::{
    Result, Size,
    error::plural,
    format::ReadOptions,
    import::{
        alphabet,
        block::Block,
        evidence::Evidence,
        text::{ForeignText, no_maze},
    },
    memory,
};

pub(super) struct RectangleBuilder<'a> {
    text: &'a ForeignText<'a>,
    block: &'a Block<'a>,
    options: &'a ReadOptions,
    evidence: Evidence,
    raw: RawCells,
    is_wall: [bool; 256],
    /// Whether blanks are the floor, so that they count at the ends of a row and may have been trimmed there.
    blank_is_floor: bool,
}

impl<'a> RectangleBuilder<'a> {
    pub fn new(
        text: &'a ForeignText<'a>,
        block: &'a Block<'a>,
        mut raw: RawCells,
        options: &'a ReadOptions,
    ) -> Self {
        let counts = count_symbols(raw.rows.iter().flat_map(|row| &raw.symbols[raw.trimmed(row)]));
        let (mut is_wall, mut floors) = ([false; 256], 0);
        for symbol in (0..=Symbol::MAX).filter(|&it| it != BLANK && counts[usize::from(it)] > 0) {
            let letter = raw.spellings.letter(symbol).unwrap_or_default();
            is_wall[usize::from(symbol)] =
                raw.spellings.is_named_wall(symbol, options).unwrap_or_else(|| alphabet::may_be_wall(letter));
            if !is_wall[usize::from(symbol)] && !alphabet::is_end(letter) {
                floors += counts[usize::from(symbol)];
            }
        }
        let count = |symbol| counts[usize::from(symbol)];
        let is_numbers = count(b'1') > 0 && (count(b'0') > 0 || count(BLANK) == 0);
        let marks: usize = (b'2'..=b'5').filter(|&it| !is_wall[usize::from(it)]).map(count).sum();
        let is_mostly_blank =
            (!is_numbers && 4 * count(BLANK) >= floors) || (raw.has_separators && floors == marks);
        let blank_is_floor = is_mostly_blank && !raw.is_exact;
        // Where the floor is written, empty cells only pad the sheet.
        raw.has_separators &= blank_is_floor;
        if !is_wall.contains(&true) {
            // Unusual walls among spaces.
            let commonest = (0..256).filter(|&it| it != usize::from(BLANK)).max_by_key(|&it| counts[it]);
            is_wall[commonest.unwrap_or(0)] = blank_is_floor;
        }
        Self { text, block, options, evidence: block.evidence.clone(), raw, is_wall, blank_is_floor }
    }

    pub fn build(mut self) -> Result<SymbolGrid> {
        let width = match (self.raw.has_separators, self.blank_is_floor) {
            _ if self.raw.is_exact => self.usual_length(),
            (true, _) => {
                let (width, gap) = spreadsheet::cut_margins(self.block, &mut self.raw, &self.is_wall)?;
                let cure = "delete it, or write 0 in every cell of floor";
                self.doubt_gap(gap, "this empty row may be floor, or only a gap in the sheet", cure);
                width
            }
            (_, true) => self.cut_margins(),
            (_, false) => self.trim_rows(),
        };
        if !self.raw.is_exact {
            self.drop_blank_rows(width)?;
        }
        let width = match self.options.width {
            Some(width) => width,
            None => self.even_width(width),
        };
        let size = Size::new(width, self.raw.rows.len())?;
        self.text.check_padding(size)?;
        let mut symbols = memory::reserved(size.area())?;
        for (number, row) in (1..).zip(&self.raw.rows) {
            symbols.extend(self.raw.symbols[row.cells.clone()].iter().take(width));
            symbols.resize(number * width, if self.blank_is_floor { BLANK } else { FILLER });
        }
        let (counts, RawCells { spellings, rows, offsets, .. }) = (count_symbols(symbols.iter()), self.raw);
        let (has_size_line, evidence) = (self.block.numbers.states(size), self.evidence);
        Ok(SymbolGrid { size, symbols, spellings, has_size_line, evidence, counts, rows, offsets })
    }

    /// Makes a flaw of the empty row at `gap`, unless an option has picked it.
    fn doubt_gap(&mut self, gap: Option<usize>, cause: &str, cure: &'static str) {
        if let Some(gap) = gap.filter(|_| self.options.lines.is_none()) {
            let rows = &self.raw.rows;
            self.evidence.fault(gap, cause, cure);
            let filled = self.block.span.clone();
            let span = if self.raw.has_separators { filled } else { rows[0].end..rows[rows.len() - 1].end };
            self.evidence.choose("lines", self.text.line_range(&span));
        }
    }

    fn is_blank(&self, row: &RawRow) -> bool {
        !self.raw.is_exact
            && self.raw.trimmed(row).is_empty()
            && !(self.raw.has_separators && row.cells.len() > 1)
    }

    fn filled(&self) -> impl DoubleEndedIterator<Item = &RawRow> {
        self.raw.rows.iter().filter(|row| !self.is_blank(row))
    }

    fn walls(&self, cells: impl Iterator<Item = usize>) -> usize {
        cells.filter(|&cell| self.is_wall[usize::from(self.raw.symbols[cell])]).count()
    }

    /// Whether a row is an outer wall: whole, but for doors.
    fn is_outer_row(&self, row: &RawRow, width: usize) -> bool {
        let walls = self.walls(row.cells.clone());
        walls + 2 >= width && 3 * walls >= 2 * width
    }

    fn is_walled_column(&self, col: usize) -> bool {
        2 * self.walls(self.filled().filter_map(|row| row.cells.clone().nth(col))) >= self.filled().count()
    }

    /// Takes the blanks off both ends of each row, and gives the usual width.
    fn trim_rows(&mut self) -> usize {
        for at in 0..self.raw.rows.len() {
            self.raw.rows[at].cells = self.raw.trimmed(&self.raw.rows[at]);
        }
        self.usual_length()
    }

    /// The length that most of the first rows have.
    fn usual_length(&self) -> usize {
        let lengths: Vec<_> = self.filled().take(9).map(|row| row.cells.len()).collect();
        let count = |length: &usize| lengths.iter().filter(|&other| other == length).count();
        lengths.iter().rev().copied().max_by_key(count).unwrap_or(0)
    }

    /// Takes off the blank columns that lie outside a wall, and gives the width that is left.
    fn cut_margins(&mut self) -> usize {
        let columns = |row: &RawRow| {
            let Range { start, end } = self.raw.trimmed(row);
            (start - row.cells.start, end - row.cells.start)
        };
        let left = self.filled().map(|row| columns(row).0).min().unwrap_or(0);
        let right = self.filled().map(|row| columns(row).1).max().unwrap_or(0);
        let left = if left > 1 || self.is_walled_column(left) { left } else { 0 };
        let is_written_out = right > 0 && self.filled().all(|row| row.cells.len() == right + 1);
        let right = right + usize::from(is_written_out && !self.is_walled_column(right - 1));
        for row in &mut self.raw.rows {
            row.cells.start = row.cells.end.min(row.cells.start + left);
        }
        right - left
    }

    /// Drops the blank rows that are not rows of floor.
    fn drop_blank_rows(&mut self, width: usize) -> Result<()> {
        let rows = &self.raw.rows;
        let first = rows.iter().position(|row| !self.is_blank(row)).ok_or_else(no_maze)?;
        let last = rows.iter().rposition(|row| !self.is_blank(row)).unwrap_or(first);
        let is_floor = |at: usize, beside: usize| {
            let is_written_out = rows[at].cells.len() >= width;
            self.blank_is_floor
                && is_written_out
                && (2 * self.walls(rows[beside].cells.clone()) < width
                    || !self.is_walled_column(0)
                    || self.options.lines.is_some())
        };
        let top = (0..first).rev().take_while(|&at| is_floor(at, first)).last().unwrap_or(first);
        let bottom = (last + 1..rows.len()).take_while(|&at| is_floor(at, last)).last().unwrap_or(last);

        let keeps_gaps = self.are_gaps_floor(&rows[first..=last], width);
        let doubtful_gap = keeps_gaps.err();
        let keeps_gaps = keeps_gaps == Ok(true);
        let mut kept = memory::reserved(bottom + 1 - top)?;
        let is_kept = |&at: &usize| keeps_gaps || !(first..last).contains(&at) || !self.is_blank(&rows[at]);
        kept.extend((top..=bottom).filter(is_kept).map(|at| rows[at].clone()));
        self.raw.rows = kept;
        self.doubt_gap(
            doubtful_gap,
            "this blank line may lie inside one maze or between two",
            "delete it, or write --- on it",
        );
        Ok(())
    }

    /// Whether the blank lines among `rows` are rows of floor. The error is the place of one that might separate two
    /// mazes.
    fn are_gaps_floor(&self, rows: &[RawRow], width: usize) -> Result<bool, usize> {
        let height = self.filled().count();
        let is_double_spaced =
            height > 2 && rows.windows(2).all(|pair| pair.iter().any(|row| self.is_blank(row)));
        let matches_size_line = Size::new(width, height).is_ok_and(|size| self.block.numbers.states(size));
        if is_double_spaced || matches_size_line {
            return Ok(false);
        }
        let has_top_wall = self.is_outer_row(&rows[0], width);
        if self.blank_is_floor
            && !self.raw.has_separators
            && !(has_top_wall && self.is_walled_column(0) && self.is_walled_column(width.saturating_sub(1)))
        {
            return Ok(true);
        }
        // Below a top wall, the maze cannot end before another whole wall has closed it.
        let may_end_maze =
            |row: &RawRow| !has_top_wall || (row.cells != rows[0].cells && self.is_outer_row(row, width));
        let mut gaps = rows.windows(2).filter(|pair| !self.is_blank(&pair[0]) && self.is_blank(&pair[1]));
        let Some(gap) = gaps.find(|pair| may_end_maze(&pair[0])) else { return Ok(false) };
        Err(gap[1].end)
    }

    /// The width that most rows have. A row that is shorter or longer is a flaw.
    fn even_width(&mut self, width: usize) -> usize {
        let rows = &self.raw.rows;
        let length = |row: &RawRow| {
            if self.blank_is_floor { self.raw.trimmed(row).end - row.cells.start } else { row.cells.len() }
        };
        let (top, bottom) = (&rows[0], &rows[rows.len() - 1]);
        let (odd, expected) = if self.blank_is_floor {
            // Padding would open the whole right side of a walled maze because one row sticks out.
            let usual = if rows.len() > 2 && length(&rows[1]) == length(bottom) { bottom } else { top };
            let usual = length(usual);
            let is_walled =
                usual > 0 && 4 * rows.iter().filter(|it| length(it) == usual).count() >= 3 * rows.len();
            let is_walled = is_walled && self.is_walled_column(usual - 1);
            let is_long =
                |row: &&RawRow| length(row) > usual && self.walls(row.cells.clone().skip(usual)) > 0;
            (rows.iter().find(is_long).filter(|_| is_walled), usual)
        } else {
            (rows.iter().find(|row| row.cells.len() != width), width)
        };
        let Some(row) = odd else { return width };
        let found = length(row);
        let cause = format!("this row has {found} cell{}, but the others have {expected}", plural(found));
        self.evidence.fault(
            offset_in(row, found.min(expected), &self.raw.offsets),
            cause,
            "make every row the same length",
        );
        // A line at the top or the bottom that is far from fitting is more likely no row at all.
        let is_stray = |row: &RawRow| length(row).abs_diff(expected) > 1 + expected / 8;
        let first = rows.iter().position(|row| !is_stray(row)).unwrap_or(0);
        let last = rows.iter().rposition(|row| !is_stray(row)).unwrap_or(first);
        if rows[first..=last].iter().any(|row| length(row) != expected) || self.block.lines().is_empty() {
            self.evidence.choose("width", expected);
        } else {
            self.evidence.choose("lines", self.text.line_range(&(rows[first].end..rows[last].end)));
            self.raw.rows = rows[first..=last].to_vec();
        }
        expected
    }
}
