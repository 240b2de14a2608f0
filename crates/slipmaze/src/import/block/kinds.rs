//! Telling the rows of a maze from the lines around it. A line is judged by its looks, and then by its neighbours.

use super::comments::{self, is_long_plain_row};
use crate::{
    Result,
    import::{
        alphabet::{self, SEPARATORS, has_words},
        text::{ForeignText, TextLine},
    },
    memory,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Nothing but white space and separators.
    Blank,
    Row,
    /// A row from which words were cut off.
    CutRow,
    /// A few numbers, such as a size or a position.
    Numbers,
    /// Words, code or a ruled line.
    Other,
}

/// A line, and what it is taken for.
#[derive(Clone, Copy)]
pub(super) struct Classified<'a> {
    pub line: TextLine<'a>,
    pub kind: Kind,
    pub is_comment: bool,
}

impl Classified<'_> {
    pub fn is_row(&self) -> bool {
        matches!(self.kind, Kind::Row | Kind::CutRow)
    }
}

/// The most numbers on a line that is not a row.
const MOST_NUMBERS: usize = 8;

pub(super) fn classify<'a>(text: &'a ForeignText) -> Result<Vec<Classified<'a>>> {
    let mut lines = Vec::new();
    let unjudged = |line| Classified { line, kind: Kind::Other, is_comment: false };
    text.lines().try_for_each(|line| memory::push(&mut lines, unjudged(line)))?;
    comments::strip(&mut lines);
    for it in &mut lines {
        it.kind = by_looks(it.line.text);
    }
    for is_comment in [false, true] {
        let mut filled = memory::reserved(lines.len())?;
        filled.extend(lines.iter_mut().filter(|it| it.kind != Kind::Blank && it.is_comment == is_comment));
        find_equal_rows(&mut filled);
        drop_strays(&mut filled);
        for _ in 0..2 {
            extend_rows(&mut filled);
            filled.reverse();
        }
    }
    Ok(lines)
}

/// The numbers of a line that has nothing else, such as `5 7`, `5x7` or `(1, 2)`.
pub(super) fn numbers(line: &str) -> Option<Vec<usize>> {
    let line = line.trim();
    let sides = line.split_once(['x', '×', '*']).filter(|(a, b)| !a.starts_with('0') && !b.starts_with('0'));
    let is_between = |letter: char| SEPARATORS.contains(&letter) || "()[]\"→".contains(letter);
    let words =
        <[&str; 2]>::from(sides.unwrap_or((line, ""))).into_iter().flat_map(|it| it.split(is_between));
    let number = |word: &str| word.parse().ok().filter(|_| word.len() < 10 && !word.starts_with('+'));
    let all: Vec<_> =
        words.filter(|word| !word.is_empty()).take(MOST_NUMBERS + 1).map(number).collect::<Option<_>>()?;
    (1..=MOST_NUMBERS).contains(&all.len()).then_some(all)
}

fn by_looks(line: &str) -> Kind {
    let has_empty_cell =
        || separator(line).is_some_and(|it| line.trim_end_matches(SEPARATORS).split(it).any(str::is_empty));
    let is_code = || {
        line.contains(['{', '}', '(', ')', '[', ']', '`'])
            || ["\"\"\"", "'''", "/*", "*/"].iter().any(|mark| line.contains(mark))
            || (line.contains('=')
                && line.contains(|it: char| it.is_alphanumeric() && !alphabet::is_known(it)))
    };
    match () {
        () if line.trim_matches(SEPARATORS).trim().is_empty() => Kind::Blank,
        () if is_long_plain_row(line) => Kind::Row,
        () if numbers(line).is_some() && !has_empty_cell() => Kind::Numbers,
        () if has_words(line) || is_code() => Kind::Other,
        () => Kind::Row,
    }
}

/// The separator of a line from a spreadsheet, whose cells may be empty.
fn separator(line: &str) -> Option<char> {
    [';', ',', '\t'].into_iter().find(|&it| line.contains(it) && (it != '\t' || !line.contains([' ', '0'])))
}

/// The number of cells of a line of digits, and whether there are separators between them.
pub(super) fn cell_count(line: &str) -> (usize, bool) {
    let count = match separator(line) {
        Some(separator) => line.trim_end_matches(' ').split(separator).count(),
        None => line.split_whitespace().count(),
    };
    if count > 1 { (count, true) } else { (line.trim().chars().count(), false) }
}

/// Makes rows of neighbouring lines that are equally wide, even if they look like numbers or words.
fn find_equal_rows(lines: &mut [&mut Classified]) {
    let is_plain = |it: &Classified| {
        let text = it.line.text.trim();
        let may_be_between = |letter: char| it.kind != Kind::Other && SEPARATORS.contains(&letter);
        text.len() < 1 << 10
            && text.chars().all(|letter| letter.is_ascii_alphanumeric() || may_be_between(letter))
    };
    let are_equal = |a: &&mut Classified, b: &&mut Classified| {
        // Equal words, one below the other, are code.
        let is_repeated_word = a.kind == Kind::Other && a.line.text.trim() == b.line.text.trim();
        is_plain(a) && is_plain(b) && !is_repeated_word && cell_count(a.line.text) == cell_count(b.line.text)
    };
    for run in lines.chunk_by_mut(are_equal).filter(|run| run.len() > 1) {
        let (cells, has_separators) = cell_count(run[0].line.text);
        // Two short packed lines may be the sides of a large maze, and two words a title.
        let is_numbers = run.iter().all(|it| it.kind == Kind::Numbers) && (has_separators || cells > 4);
        if cells >= 3 && (is_numbers || run.len() >= 3) {
            for line in run.iter_mut().filter(|it| !is_padded_size(it.line.text)) {
                line.kind = Kind::Row;
            }
        }
    }
}

/// Whether `line` is a size in the first cells of a spreadsheet's row.
fn is_padded_size(line: &str) -> bool {
    line.ends_with([',', ';', '\t']) && numbers(line).is_some_and(|it| it.len() <= 2 && !it.contains(&1))
}

/// The share of the symbols of `line` that `is_known` accepts, in quarters.
fn quarters_known(line: &str, is_known: impl Fn(char) -> bool) -> usize {
    let symbols = || line.chars().take(200).filter(|letter| !SEPARATORS.contains(letter));
    4 * symbols().filter(|&letter| is_known(letter)).count() / symbols().count().max(1)
}

/// Whether `letter` occurs early in one of `rows`.
fn occurs_in<'a>(mut rows: impl Iterator<Item = &'a str>, letter: char) -> bool {
    rows.any(|row| row.chars().take(400).any(|it| it == letter))
}

/// Takes out what only looks like a row: a ruled line that does not fit, or a short label at the edge of the rows.
fn drop_strays(lines: &mut [&mut Classified]) {
    let ruled_with = |text: &str| {
        let text = text.trim();
        text.chars().next().filter(|&mark| "-=_*~#".contains(mark) && text.trim_matches(mark).is_empty())
    };
    for at in 0..lines.len() {
        let (text, is_near_row) = (lines[at].line.text, |it: &&&mut Classified| it.kind != Kind::Other);
        let is_inside = at > 0 && lines[at - 1].is_row() && lines.get(at + 1).is_some_and(|it| it.is_row());
        if lines[at].kind != Kind::Row || (is_inside && ruled_with(text).is_none()) {
            continue;
        }
        let above = lines[..at].iter().rev().take(4).take_while(is_near_row);
        let near: Vec<_> = above
            .chain(lines[at + 1..].iter().take(4).take_while(is_near_row))
            .map(|it| it.line.text)
            .collect();
        let length = |row: &str| row.trim_end().chars().count();
        let has_rows = lines[at.saturating_sub(4)..].iter().take(9).filter(|it| it.is_row()).nth(1).is_some();
        let Some(longest) =
            near.iter().map(|row| length(row)).max().filter(|_| has_rows || ruled_with(text).is_some())
        else {
            continue;
        };
        let has = |letter: char| occurs_in(near.iter().copied(), letter);
        let is_as_wide = near.iter().any(|row| {
            length(row).abs_diff(length(text)) <= 1
                || (cell_count(row) == cell_count(text) && cell_count(row).0 > 2)
        });
        let is_stray = match ruled_with(text).filter(|_| length(text) > 2) {
            Some(_) if length(text) > longest + 2 + longest / 2 => true,
            Some('#' | '*') if !has('0') => false,
            Some(mark) if is_as_wide => !has(mark) && !has('|'),
            Some(mark) => {
                let is_underline =
                    mark == '=' || (mark == '-' && at > 0 && lines[at - 1].kind == Kind::Other);
                is_underline || !has(mark)
            }
            // A row of floor may show walls and marks that its neighbours lack.
            None if alphabet::is_open_ground(text) => false,
            None => {
                !is_as_wide && quarters_known(text, |it| has(it) || !it.is_alphanumeric() || it == '0') <= 2
            }
        };
        if is_stray {
            lines[at].kind = Kind::Other;
        }
    }
}

/// Makes a row of each line that follows a row and is like it.
fn extend_rows(lines: &mut [&mut Classified]) {
    for at in 1..lines.len() {
        if !lines[at - 1].is_row() || lines[at].is_row() {
            continue;
        }
        let rows = lines[..at].iter().rev().take(3).take_while(|it| it.is_row());
        let rows: Vec<_> = rows.map(|it| it.line.text).collect();
        let (line, next) =
            (lines[at].line, lines.get(at + 1).filter(|it| it.is_row()).map(|it| it.line.text));
        if lines[at].kind == Kind::Numbers {
            lines[at].kind = if is_row_of_digits(line.text, &rows, next) { Kind::Row } else { Kind::Numbers };
        } else if let Some(part) = row_beside_words(line.text, &rows) {
            (lines[at].line, lines[at].kind) = (line.cut_to(part), Kind::CutRow);
        } else if has_words(line.text) && resembles(line.text, &rows) {
            lines[at].kind = Kind::Row;
        }
    }
}

/// Whether a line of a few numbers is one more row beside `rows`, even a damaged one. `next` lies on its other side.
fn is_row_of_digits(line: &str, rows: &[&str], next: Option<&str>) -> bool {
    let (cells, row_cells) = (cell_count(line), cell_count(rows[0]));
    let has_same_digits = quarters_known(line, |it| occurs_in(rows.iter().copied(), it)) == 4;
    let is_spaced_like_drawing =
        rows.iter().any(|row| row.contains("  ") || row.contains("11") || row.contains("00"));
    let is_long = 2 * line.trim_end().len() > rows[0].trim_end().len();
    match () {
        () if is_padded_size(line) => false,
        () if cells == row_cells && rows[0].contains(|it: char| it.is_ascii_digit()) => {
            cells.0 > 2 || has_same_digits
        }
        () if !has_same_digits => false,
        // Between two rows, only a number above 1 can be the size of another maze.
        () if next.is_some() && cells.1 && line.split(SEPARATORS).all(|it| it.len() < 2 && it < "2") => true,
        () if cells.1 == row_cells.1 && cells.0 > 2 => true,
        // Walls that are drawn with one digit, and floor with spaces.
        () => {
            is_spaced_like_drawing
                && is_long
                && line.trim().trim_matches([' ', line.trim().as_bytes()[0].into()]).is_empty()
        }
    }
}

/// The beginning or the end of `line`, if that is a row like `rows` and the rest is words.
fn row_beside_words<'a>(line: &'a str, rows: &[&str]) -> Option<&'a str> {
    let (line, row) = (line.trim_end(), rows[0].trim_end());
    let (head, after) = line.split_at(line.char_indices().nth(row.chars().count())?.0);
    let (before, tail) = line.split_at(line.char_indices().nth_back(row.chars().count().checked_sub(1)?)?.0);
    let fits = |part: &str| {
        let is_symbol = |it: char| occurs_in(rows.iter().copied(), it) || alphabet::is_end(it);
        let has_same_cells =
            !row.contains(|it: char| it.is_ascii_digit()) || cell_count(part) == cell_count(row);
        part.len() > 2 && has_same_cells && !has_words(part) && quarters_known(part, is_symbol) == 4
    };
    let is_head = after.starts_with([' ', '\t']) && fits(head);
    let is_tail = before.trim_end().ends_with(':') && fits(tail);
    is_head.then_some(head).or(is_tail.then_some(tail))
}

/// Whether `line` is as wide as `rows` and mostly made of their symbols, and so is a row with a word in it.
fn resembles(line: &str, rows: &[&str]) -> bool {
    let is_symbol = |it: char| occurs_in(rows.iter().copied(), it);
    let (cells, has_separators) = cell_count(rows[0]);
    if has_separators && rows[0].contains([',', ';']) {
        let values = line.split([',', ';']).filter(|cell| cell.trim().parse().is_ok_and(is_symbol));
        return cell_count(line).0 == cells && 2 * values.count() >= cells;
    }
    let (length, row_length) = (line.trim_end().chars().count(), rows[0].trim_end().chars().count());
    4 * length.abs_diff(row_length) <= row_length && quarters_known(line, is_symbol) >= 2
}
