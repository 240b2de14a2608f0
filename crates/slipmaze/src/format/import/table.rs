//! A grid with one row a line: packed, spaced, or as a spreadsheet saves it.

use super::{
    Draft, Importer, captions, grid, is_caption,
    sheet::Sheet,
    text::{Line, SEPARATORS, Text},
};
use crate::{
    Result, Size,
    format::{InputFormat, ReadOptions},
    memory,
};

pub(super) const IMPORTER: Importer =
    Importer { formats: &[InputFormat::Matrix, InputFormat::Blocks], claims: |_, _| true, read };

/// How a line is cut into cells.
#[derive(Clone, Copy)]
enum Cut {
    /// At this character; a cell may be empty.
    At(char),
    /// At runs of spaces and tabs.
    Words,
    /// One character in `step`, after `indent` spaces.
    Letters { indent: usize, step: usize },
    /// `██` and other pairs, after `indent` spaces.
    Pairs { indent: usize },
    /// A wide character, or two ASCII ones, as a Chinese or Japanese console shows them.
    Wide,
}

fn read(text: &Text, options: &ReadOptions) -> Result<Draft> {
    let mut lines = Vec::new();
    text.body().try_for_each(|line| memory::push(&mut lines, line))?;
    // The title may follow the size line.
    let mut late_titles = Vec::new();
    let first = lines.iter().position(|line| !line.is_blank()).unwrap_or(0);
    if lines.get(first).is_some_and(|line| few_numbers(line.text).is_some_and(|sides| sides.len() == 2)) {
        let titles = lines[first + 1..].iter().take_while(|line| line.is_blank() || is_caption(line.text));
        late_titles.extend(lines.drain(first + 1..=first + titles.count()));
    }
    let mut sheet = Sheet::default();
    let lines = match size_line(&lines) {
        Some((sides, offset, rest)) => {
            Size::new(sides[0].max(1), sides[1].max(1)).map_err(|error| text.blame(offset, error))?;
            sheet.stated = Some((sides, offset));
            // The end of a judge's input.
            let last = rest.iter().rposition(|line| !line.is_blank()).unwrap_or(0);
            let is_end = rest[last].text.split_whitespace().eq(["0", "0"]) && !sides.contains(&2);
            if is_end { &rest[..last] } else { rest }
        }
        None => &lines,
    };
    captions::check_rows(text, text.captions().chain(late_titles), lines.iter().copied())?;
    let cut = Cut::of(lines);
    sheet.has_cells = matches!(cut, Cut::At(_));
    for &line in lines {
        cut.split(text, line.text, &mut sheet)?;
        sheet.end_row(line.offset + line.text.len())?;
    }
    grid::read(text, sheet, options)
}

/// The numbers of a line that holds nothing else, if they are at most two.
fn few_numbers(line: &str) -> Option<Vec<usize>> {
    let is_between = |letter: char| SEPARATORS.contains(&letter) || "x×*\"".contains(letter);
    let words = line.split(is_between).filter(|word| !word.is_empty()).take(3);
    let number = |word: &str| word.parse().ok().filter(|_| word.starts_with(|it| ('1'..='9').contains(&it)));
    words.map(number).collect::<Option<Vec<_>>>().filter(|numbers| (1..=2).contains(&numbers.len()))
}

/// The sides that the first line or two state, where that is, and the lines after.
fn size_line<'a, 'b>(lines: &'a [Line<'b>]) -> Option<([usize; 2], usize, &'a [Line<'b>])> {
    let filled =
        || lines.iter().enumerate().filter(|(_, line)| !line.text.trim_matches(SEPARATORS).is_empty());
    let ((at, first), (next, second)) = filled().next().zip(filled().nth(1))?;
    let height = filled().count() - 1;
    let length = |line: &Line| line.text.chars().filter(|letter| !SEPARATORS.contains(letter)).count();
    let is_size = |sides: [usize; 2], at: usize| Some((sides, first.offset, &lines[at + 1..]));
    match few_numbers(first.text)?[..] {
        // Walls among empty cells.
        [1] | [1, 1] => None,
        _ if first.text.trim_end_matches(SEPARATORS).split([',', ';']).any(str::is_empty) => None,
        // Walls of 1 with a door between them.
        [_, _]
            if has_gaps([first.text, second.text].into_iter())
                && first.text.len() >= second.text.trim_end().len() =>
        {
            None
        }
        [a, b] if length(second) != 2 || a.max(b) > 5 => is_size([a, b], at),
        // Above rows of two, the line may be one more row.
        [a, b] => {
            let marks = || {
                lines[at + 1..].iter().flat_map(|line| line.text.bytes()).filter(|it| b"2345".contains(it))
            };
            let is_route = marks().count() > 0 && !marks().eq(*b"23") && !marks().eq(*b"32");
            is_size([a, b], at).filter(|_| ([a, b] == [2, height] || [a, b] == [height, 2]) && !is_route)
        }
        [_] if length(first) == length(second) && length(first) > 4 => None,
        [a] => match few_numbers(second.text).as_deref() {
            Some(&[b])
                if filled().nth(2).is_some_and(|(_, row)| length(row) > 1)
                    && (a == height - 1 || b == height - 1)
                    && a.min(b) > 1 =>
            {
                is_size([a, b], next)
            }
            _ if length(first) < length(second) && length(first) <= 5 => is_size([a, a], at),
            _ => None,
        },
        _ => None,
    }
}

impl Cut {
    fn of(lines: &[Line]) -> Self {
        let rows = || lines.iter().map(|line| line.text.trim_end()).filter(|row| !row.is_empty());
        let has = |letter: char| rows().any(|row| row.contains(letter));
        let parts = |separator: char| {
            let is_inside = |row: &&str| row.trim_matches(SEPARATORS).contains(separator);
            let inside = rows().filter(is_inside).count();
            inside > 0
                && (separator == '\t'
                    || 2 * rows().filter(|it| it.contains(separator)).count() > rows().count())
        };
        let is_numbers = has('0') && rows().all(|row| !row.contains(|it: char| "#%█".contains(it)));
        let indent =
            rows().map(|row| row.len() - row.trim_start_matches([' ', '\t']).len()).min().unwrap_or(0);
        let cells = || rows().map(|row| &row[indent..]);
        let is_spaced = |row: &str| row.chars().skip(1).step_by(2).all(|letter| letter == ' ');
        let words =
            |row: &str| row.split_whitespace().try_fold(0, |n, it| it.parse::<char>().ok().map(|_| n + 1));
        let first = rows().next().and_then(words).filter(|&count| count > 1);
        let has_floor = has('.') || has('_') || has('-');
        match [';', '\t', ','].into_iter().find(|&separator| parts(separator)) {
            Some('\t') if is_numbers && !has(',') => Self::Words,
            Some(separator) => Self::At(separator),
            None if cells().all(is_spaced) => Self::Letters { indent, step: 2 },
            None if is_numbers && has('1') && (parts(' ') || has('T')) => Self::Words,
            None if rows().all(|row| row.split_whitespace().all(is_value))
                && parts(' ')
                && !has_gaps(rows()) =>
            {
                Self::Words
            }
            None if has_floor && first.is_some() && rows().all(|row| words(row) == first) => Self::Words,
            None if has('█') && cells().all(is_doubled) => Self::Pairs { indent },
            None if is_wide(rows()) => Self::Wide,
            None => Self::Letters { indent: if has('\t') { indent } else { 0 }, step: 1 },
        }
    }

    fn split(self, text: &Text, line: &str, sheet: &mut Sheet) -> Result<()> {
        let after = |indent: usize| line.get(indent..).unwrap_or(&line[line.len()..]);
        match self {
            Self::At(separator) => {
                let line = if separator == ';' { line } else { line.trim_end_matches(';') };
                line.split(separator).try_for_each(|cell| sheet.push(text, cell))
            }
            Self::Words => line.split_ascii_whitespace().try_for_each(|cell| sheet.push(text, cell)),
            Self::Letters { indent, step } => {
                sheet.push_letters(text, after(indent).trim_end_matches(['\t', ',', ';']), step)
            }
            Self::Pairs { indent } => {
                pairs(after(indent), |_| true).try_for_each(|cell| sheet.push(text, cell))
            }
            Self::Wide => pairs(line, |letter| letter.is_ascii()).try_for_each(|cell| sheet.push(text, cell)),
        }
    }
}

/// Whether `word` is a number or a truth value.
fn is_value(word: &str) -> bool {
    word.parse::<f64>().is_ok() || word.eq_ignore_ascii_case("true") || word.eq_ignore_ascii_case("false")
}

/// Whether the rows draw walls with `1` and floor with spaces, as in `1  11 1`.
fn has_gaps<'a>(mut rows: impl Iterator<Item = &'a str>) -> bool {
    rows.all(|row| row.bytes().all(|byte| byte == b'1' || byte == b' '))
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

/// The cells of `line`, where each character that `is_half` makes one with the next.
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
