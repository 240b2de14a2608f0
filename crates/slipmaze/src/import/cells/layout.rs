//! How the lines of a grid are cut into cells.

use crate::{
    Result,
    import::{
        alphabet::SEPARATORS,
        cells::RawCells,
        text::{ForeignText, TextLine},
    },
};

/// How a line is cut into cells.
#[derive(Clone, Copy)]
pub(super) enum CellLayout {
    /// At this character; a cell may be empty.
    Separated(char),
    /// At runs of spaces and tabs.
    Words,
    /// One character in `step`, after `indent` spaces.
    Letters { indent: usize, step: usize },
    /// `██` and other pairs, after `indent` spaces.
    Pairs { indent: usize },
    /// A wide character, or two ASCII ones, as a Chinese or Japanese console shows them.
    Wide,
}

/// The lines of a grid, with the questions that decide their layout.
#[derive(Clone, Copy)]
struct GridLines<'a>(&'a [TextLine<'a>]);

impl<'a> GridLines<'a> {
    /// The lines that are not blank, without white space at their ends.
    fn rows(self) -> impl Iterator<Item = &'a str> {
        self.0.iter().map(|line| line.text.trim_end()).filter(|row| !row.is_empty())
    }

    fn contain(self, letter: char) -> bool {
        self.rows().any(|row| row.contains(letter))
    }

    /// The white space that all rows begin with, in bytes.
    fn indent(self) -> usize {
        self.rows().map(|row| row.len() - row.trim_start_matches([' ', '\t']).len()).min().unwrap_or(0)
    }

    /// Whether `separator` stands between two cells somewhere and, unless it is a tab, occurs in most rows.
    fn are_separated_by(self, separator: char) -> bool {
        let is_between_cells = self.rows().any(|row| row.trim_matches(SEPARATORS).contains(separator));
        let is_in_most =
            || 2 * self.rows().filter(|row| row.contains(separator)).count() > self.rows().count();
        is_between_cells && (separator == '\t' || is_in_most())
    }

    /// Whether they have a 0, and none of the characters that are always walls.
    fn are_numbers(self) -> bool {
        self.contain('0') && !self.rows().any(|row| row.contains(['#', '%', '█']))
    }

    /// Whether the cells have spaces between them, though not exactly one each.
    fn are_words(self) -> bool {
        let are_spaced_numbers = || self.are_numbers() && self.contain('1') && self.are_separated_by(' ');
        let are_spaced_values = || {
            self.rows().all(|row| row.split_whitespace().all(is_value))
                && self.are_separated_by(' ')
                && !['0', '1']
                    .into_iter()
                    .any(|digit| self.rows().all(|row| row.trim_matches([digit, ' ']).is_empty()))
        };
        are_spaced_numbers() || are_spaced_values() || self.are_spaced_letters()
    }

    /// Whether every row has the same number of single letters, and the floor is a letter and not a space.
    fn are_spaced_letters(self) -> bool {
        let count_letters = |row: &str| {
            row.split_whitespace().try_fold(0, |count, word| word.parse::<char>().ok().map(|_| count + 1))
        };
        let width = self.rows().next().and_then(count_letters).filter(|&count| count > 1);
        width.is_some()
            && ['.', '_', '-'].into_iter().any(|floor| self.contain(floor))
            && self.rows().all(|row| count_letters(row) == width)
    }
}

impl CellLayout {
    /// The layout that fits `lines`.
    pub fn of(lines: &[TextLine]) -> Self {
        let lines = GridLines(lines);
        match [';', '\t', ','].into_iter().find(|&separator| lines.are_separated_by(separator)) {
            // Programs line numbers up with any number of tabs.
            Some('\t') if lines.are_numbers() && !lines.contain(',') => return Self::Words,
            Some(separator) => return Self::Separated(separator),
            None => {}
        }
        let indent = lines.indent();
        let unindented = || lines.rows().map(|row| &row[indent..]);
        if unindented().all(has_space_after_each_letter) {
            Self::Letters { indent, step: 2 }
        } else if lines.are_words() {
            Self::Words
        } else if lines.contain('█') && unindented().all(is_doubled) {
            Self::Pairs { indent }
        } else if is_wide(lines.rows()) {
            Self::Wide
        } else {
            // Spaces before a row may be floor, but tabs are not.
            Self::Letters { indent: if lines.contain('\t') { indent } else { 0 }, step: 1 }
        }
    }

    /// Adds the cells of `line` to `raw`.
    pub fn split(self, text: &ForeignText, line: &str, raw: &mut RawCells) -> Result<()> {
        let after = |indent: usize| line.get(indent..).unwrap_or(&line[line.len()..]);
        match self {
            Self::Separated(separator) => {
                let line = if separator == ';' { line } else { line.trim_end_matches(';') };
                line.split(separator).try_for_each(|cell| raw.push(text, cell))
            }
            Self::Words => line.split_ascii_whitespace().try_for_each(|cell| raw.push(text, cell)),
            Self::Letters { indent, step } => {
                raw.push_letters(text, after(indent).trim_end_matches(['\t', ',', ';']), step)
            }
            Self::Pairs { indent } => {
                pairs(after(indent), |_| true).try_for_each(|cell| raw.push(text, cell))
            }
            Self::Wide => pairs(line, |letter| letter.is_ascii()).try_for_each(|cell| raw.push(text, cell)),
        }
    }
}

fn has_space_after_each_letter(row: &str) -> bool {
    row.chars().skip(1).step_by(2).all(|letter| letter == ' ')
}

/// Whether `word` is a number or a truth value.
fn is_value(word: &str) -> bool {
    word.parse::<f64>().is_ok() || word.eq_ignore_ascii_case("true") || word.eq_ignore_ascii_case("false")
}

/// Whether the row is made of `██` and of pairs that show one other character, twice or beside a space.
fn is_doubled(row: &str) -> bool {
    let mut letters = row.chars();
    std::iter::from_fn(|| Some((letters.next()?, letters.next().unwrap_or(' '))))
        .all(|(a, b)| a == b || (a == ' ' && b != '█') || (b == ' ' && a != '█'))
}

/// Whether the rows are as long as the first only if a character outside ASCII counts as two.
fn is_wide<'a>(mut rows: impl Iterator<Item = &'a str>) -> bool {
    let columns = |row: &str| row.chars().map(|letter| 2 - usize::from(letter.is_ascii())).sum::<usize>();
    let Some(first) = rows.next().filter(|first| !first.is_ascii()) else { return false };
    let (width, mut is_ragged) = (columns(first), false);
    rows.all(|row| {
        is_ragged |= row.chars().count() > first.chars().count();
        columns(row) <= width
    }) && is_ragged
}

/// The cells of `line`, where two characters in a row that `is_half` accepts are one cell.
fn pairs(mut line: &str, is_half: impl Fn(char) -> bool) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let mut letters = line.chars();
        let first = letters.next()?;
        let second = letters.next().filter(|&second| is_half(first) && is_half(second));
        let (cell, rest) = line.split_at(first.len_utf8() + second.map_or(0, char::len_utf8));
        line = rest;
        Some(if second == Some(first) { &cell[..first.len_utf8()] } else { cell })
    })
}
