//! A grid as an array in Java, C, Python, JSON and the like, alone or within a program.
//!
//! No language is parsed. A *row* is a pair of brackets with none inside, a *run* is rows side by side, and the
//! run with the most values is the maze, unless it is one of the tables that help a program to search it.

use std::ops::Range;

use super::{
    Draft, Importer, grid, is_caption, no_maze,
    sheet::{Row, Sheet},
    text::Text,
};
use crate::{
    Error, Result,
    format::{InputFormat, ReadOptions},
    memory,
};

pub(super) const IMPORTER: Importer =
    Importer { formats: &[InputFormat::Matrix, InputFormat::Blocks], claims, read };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Token {
    Open,
    Close,
    Comma,
    Semicolon,
    Value,
    /// A word of the language.
    Name,
}

/// The tokens of `text` and their spellings, without comments.
fn tokens(mut text: &str) -> impl Iterator<Item = (Token, &str)> {
    std::iter::from_fn(move || {
        loop {
            text = text.trim_ascii_start();
            let until = |end: &str| text[1..].find(end).map_or(text.len(), |at| 1 + at + end.len());
            let (token, length) = match *text.as_bytes() {
                [] => return None,
                [b'[' | b'{' | b'(', ..] => (Some(Token::Open), 1),
                [b']' | b'}' | b')', ..] => (Some(Token::Close), 1),
                [b',', ..] => (Some(Token::Comma), 1),
                [b';', ..] => (Some(Token::Semicolon), 1),
                [b'/', b'*', ..] => (None, until("*/")),
                [b'/', b'/', ..] => (None, until("\n")),
                [b'#', ..] if is_comment(&text[1..]) => (None, until("\n")),
                [mark @ (b'"' | b'\''), ..] => {
                    match text.bytes().skip(1).position(|it| it == mark || it == b'\n') {
                        Some(at) if text.as_bytes()[at + 1] == mark => (Some(Token::Value), at + 2),
                        _ => (Some(Token::Name), 1),
                    }
                }
                _ => {
                    let is_end = |byte: u8| byte.is_ascii_whitespace() || b"[]{}(),;/\"".contains(&byte);
                    let length = text.bytes().skip(1).position(is_end).map_or(text.len(), |at| at + 1);
                    (Some(if is_value(&text[..length]) { Token::Value } else { Token::Name }), length)
                }
            };
            let spelling;
            (spelling, text) = text.split_at(length);
            if let Some(token) = token {
                return Some((token, spelling));
            }
        }
    })
}

/// Whether a `#` before `rest` begins a comment, and is not a wall.
fn is_comment(rest: &str) -> bool {
    let mut word = rest.trim_start_matches(' ').chars();
    let is_row = || rest.chars().find(|letter| "#]\n".contains(*letter)).is_some_and(|end| end != '\n');
    word.next().is_some_and(char::is_alphanumeric)
        && (word.next().is_some_and(char::is_alphanumeric) || !is_row())
}

fn is_value(word: &str) -> bool {
    word.starts_with(|first: char| first.is_ascii_digit() || first == '-')
        || word.parse::<char>().is_ok_and(|letter| letter != '=' && letter != ':')
        || ["true", "false"].iter().any(|truth| truth.eq_ignore_ascii_case(word))
}

/// Rows side by side, with only commas and words such as `new int[]` between them.
#[derive(Clone, Debug, Default)]
struct Run {
    span: Range<usize>,
    rows: usize,
    /// Values, counting each character of a string.
    weight: usize,
    /// Brackets around it.
    depth: usize,
    values: Values,
}

/// What tells a maze from a table of directions or of places visited.
#[derive(Clone, Copy, Debug, Default)]
struct Values {
    /// The first one's characters, as a set.
    first: Option<u128>,
    is_varied: bool,
    has_strings: bool,
    names: usize,
    positives: usize,
    negatives: usize,
}

impl Values {
    fn add(&mut self, spelling: &str) {
        let row = string_row(spelling);
        let letters = row.unwrap_or(spelling).bytes().fold(0u128, |set, byte| set | 1 << (byte % 128));
        self.is_varied |= *self.first.get_or_insert(letters) != letters;
        self.is_varied |= row.is_some() && letters.count_ones() > 1;
        self.has_strings |= row.is_some();
        self.positives += usize::from(matches!(spelling, "1" | "2"));
        self.negatives += usize::from(matches!(spelling, "-1" | "-2"));
    }

    fn join(self, other: Self) -> Self {
        Self {
            first: self.first.or(other.first),
            is_varied: self.is_varied
                || other.is_varied
                || self.first.is_some_and(|it| Some(it) != other.first),
            has_strings: self.has_strings || other.has_strings,
            names: self.names + other.names,
            positives: self.positives + other.positives,
            negatives: self.negatives + other.negatives,
        }
    }
}

/// How much a run looks like a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Look {
    Nothing,
    /// Steps that cancel out.
    Directions,
    /// All one value, pairs that may be points, or a scrap of code.
    Doubtful,
    Maze,
}

impl Run {
    fn look(&self) -> Look {
        let Values { is_varied, names, positives, negatives, .. } = self.values;
        let is_wide = if self.rows > 1 { self.weight > 2 * self.rows } else { self.weight >= 9 };
        match self.weight {
            0 => Look::Nothing,
            ..=32 if negatives > 0 && negatives == positives && !self.values.has_strings => Look::Directions,
            _ if is_varied && is_wide && (names == 0 || self.is_table()) => Look::Maze,
            _ => Look::Doubtful,
        }
    }

    /// Whether it is several rows of several values, within brackets of its own.
    fn is_table(&self) -> bool {
        self.rows > 1 && self.weight >= 2 * self.rows && self.depth > 0
    }

    fn rank(&self) -> (Look, usize) {
        (self.look(), self.weight)
    }

    /// The text before it in its statement.
    fn declaration<'a>(&self, text: &'a Text) -> &'a str {
        let before = text.as_str()[..self.span.start].trim_end_matches([' ', '\t', '\n', '[', '{', '(']);
        before.rsplit(['\n', ';']).next().unwrap_or_default()
    }

    fn is_called_maze(&self, text: &Text) -> bool {
        let declaration = self.declaration(text).to_lowercase();
        ["maze", "map", "grid", "board"].iter().any(|name| declaration.contains(name))
    }

    /// Whether `rival`, which ranks lower, could as well be the maze.
    fn is_rivalled_by(&self, rival: &Self, text: &Text) -> bool {
        let is_alike = self.weight * rival.rows == rival.weight * self.rows && self.weight > 2 * self.rows;
        let is_large = is_alike || rival.weight > (self.weight / 4).max(16);
        match (self.look(), rival.look()) {
            (_, Look::Nothing | Look::Directions) => false,
            (Look::Maze, Look::Doubtful) => {
                rival.is_table() && rival.is_called_maze(text) && !self.is_called_maze(text)
            }
            _ => is_large || (self.is_table() && rival.is_table()),
        }
    }
}

/// The run that is most like a maze, and the next.
fn likeliest(text: &Text) -> [Run; 2] {
    let (mut best, mut run) = (<[Run; 2]>::default(), Run::default());
    let mut end_run = |run: &mut Run| {
        let run = std::mem::take(run);
        if run.rank() > best[1].rank() {
            best[1] = run;
            best.sort_by_key(|run| std::cmp::Reverse(run.rank()));
        }
    };
    // The innermost bracket, if none has opened or closed since, and the values and names after it.
    let (mut open, mut depth) = (None::<(usize, usize, Values)>, 0usize);
    for (token, spelling) in tokens(text.as_str()) {
        match (token, &mut open) {
            (Token::Open, _) => {
                depth += 1;
                if open.replace((text.offset(spelling), 0, Values::default())).is_some() {
                    end_run(&mut run);
                }
            }
            (Token::Close, _) => {
                depth = depth.saturating_sub(1);
                match open.take() {
                    Some((_, 0, Values { names: 0, .. })) => {}
                    Some((start, weight, values)) if weight >= values.names => {
                        let start = if run.rows == 0 { start } else { run.span.start };
                        let span = start..text.offset(spelling) + 1;
                        let values = run.values.join(values);
                        run = Run { span, rows: run.rows + 1, weight: run.weight + weight, depth, values };
                    }
                    _ => end_run(&mut run),
                }
            }
            (Token::Value, Some((_, weight, values))) => {
                *weight += string_row(spelling).map_or(1, str::len);
                values.add(spelling);
            }
            (Token::Name, Some((_, _, values))) => values.names += 1,
            (Token::Comma, _) | (Token::Semicolon, Some(_)) => {}
            (Token::Name, None) if spelling.starts_with(char::is_alphabetic) && !spelling.ends_with('=') => {}
            _ => end_run(&mut run),
        }
    }
    end_run(&mut run);
    best
}

/// The inside of a string that spells a whole row.
fn string_row(value: &str) -> Option<&str> {
    let inside = value.strip_prefix(['"', '\''])?.strip_suffix(['"', '\''])?;
    (inside.chars().nth(1).is_some() && !is_caption(inside)).then_some(inside)
}

/// Whether there is an array of rows too long to be points.
pub(super) fn has_wide_rows(text: &Text) -> bool {
    let [run, _] = likeliest(text);
    run.weight > (2 * run.rows).max(8)
}

fn claims(text: &Text, _: &ReadOptions) -> bool {
    let all = text.as_str().trim();
    if !['[', '{', '('].iter().any(|&bracket| all.contains(bracket)) {
        return false;
    }
    let [run, _] = likeliest(text);
    // A plain grid may have brackets in its title, or a list of points below it.
    let is_plain_row =
        |row: &str| row.trim().len() > 2 && !row.contains(['[', ']', '{', '}', '(', ')', '=', '*', ':']);
    let outside = text.body().filter(|line| !run.span.contains(&line.offset) && !line.is_blank());
    let mut plain = outside.map(|line| is_plain_row(line.text) && !is_caption(line.text));
    let has_plain_grid = plain.clone().skip(1).zip(&mut plain).any(|(a, b)| a && b);
    (all.starts_with(['[', '{']) || run.weight >= 4) && !has_plain_grid
}

fn read(text: &Text, options: &ReadOptions) -> Result<Draft> {
    let [run, rival] = likeliest(text);
    check_whole(text, &run, &rival)?;
    let mut sheet = Sheet::default();
    let (mut is_inside, mut last) = (false, Token::Open);
    for (token, spelling) in tokens(&text.as_str()[run.span.clone()]) {
        let offset = text.offset(spelling);
        match (token, string_row(spelling)) {
            (Token::Open, _) => is_inside = true,
            _ if !is_inside => {}
            (Token::Value, Some(row)) if sheet.pending().is_empty() => {
                sheet.push_letters(text, row, 1)?;
                sheet.end_row(offset + spelling.len() - 1)?;
            }
            (Token::Value | Token::Name, _) => sheet.push(text, spelling)?,
            (Token::Comma, _) if matches!(last, Token::Comma | Token::Open) => {
                sheet.push(text, &spelling[..0])?;
            }
            (Token::Comma, _) => {}
            (Token::Close | Token::Semicolon, _) => {
                is_inside = token == Token::Semicolon;
                if !sheet.pending().is_empty() {
                    sheet.end_row(offset)?;
                }
            }
        }
        last = token;
    }
    if sheet.rows.len() == 1 && (run.depth == 0 || !neighbours(text, &run).0) {
        fold(text, &run, &mut sheet)?;
    }
    grid::read(text, sheet, options)
}

/// Whether a bracket opens right before the run, and whether one closes right after it.
fn neighbours(text: &Text, run: &Run) -> (bool, bool) {
    let all = text.as_str();
    let is_name = |token: &(Token, &str)| token.0 == Token::Name && !token.1.ends_with(['=', ':']);
    let before = tokens(&all[..run.span.start]).filter(|token| !is_name(token)).last();
    let after = tokens(&all[run.span.end..]).find(|&(token, _)| token != Token::Comma);
    (before.is_some_and(|(_, it)| it == "[" || it == "{"), after.is_some_and(|(it, _)| it == Token::Close))
}

/// Refuses a run that may be only a piece of the maze, or one maze of several.
fn check_whole(text: &Text, run: &Run, rival: &Run) -> Result<()> {
    let refuse =
        |offset, message: &str, help: &str| Err(text.blame(offset, Error::invalid(message).with_help(help)));
    let after = &text.as_str()[run.span.end..];
    let is_cut = after.trim_start_matches([',', ' ', '\t', '\n']).starts_with(['[', '{', '(']);
    let (opens, closes) = neighbours(text, run);
    let is_nested = run.rows > 1 && run.depth > 0 || opens;
    if run.rows == 0 {
        let help = "copy all of it, up to its closing bracket";
        return if after.contains(['0', '1']) {
            refuse(0, "this array is cut short", help)
        } else {
            Err(no_maze())
        };
    }
    if is_cut || (is_nested && !closes) {
        return refuse(
            run.span.end,
            "this array breaks off here",
            "give every row its brackets, and close the array",
        );
    }
    if run.is_rivalled_by(rival, text) {
        let help = "keep only the maze, or put a line of --- between two";
        return refuse(run.span.start.max(rival.span.start), "a second array begins here", help);
    }
    let before = text.as_str()[..run.span.start].trim_end_matches([',', ' ', '\t', '\n']);
    let last_line = before.rsplit('\n').next().unwrap_or_default();
    if is_nested && before.ends_with([']', '}']) && last_line.contains(',') && !last_line.contains("//") {
        return refuse(before.len() - 1, "the row that ends here is damaged", "give it brackets and numbers");
    }
    if let Some(name) = changed_later(run.declaration(text), after) {
        let help = "put the value into the array itself, or leave this statement out";
        return refuse(text.offset(name), "the program changes the maze here", help);
    }
    Ok(())
}

/// The name in the first statement of `code` like `name[2][1] = 1` that makes a wall or floor in the declared array.
fn changed_later<'a>(declaration: &str, code: &'a str) -> Option<&'a str> {
    let is_declared =
        |name| declaration.split(|it: char| !it.is_alphanumeric() && it != '_').any(|it| it == name);
    // The last nine tokens, oldest first.
    let mut recent = [""; 9];
    tokens(code).find_map(|(_, spelling)| {
        recent.rotate_left(1);
        recent[8] = spelling;
        let [name, "[", row, "]", "[", col, "]", first, second] = recent else { return None };
        let value = first.strip_prefix('=').map(|rest| if rest.is_empty() { second } else { rest });
        let is_fixed = [row, col].iter().all(|index| index.parse::<usize>().is_ok());
        (is_fixed && matches!(value, Some("0" | "1")) && is_declared(name)).then_some(name)
    })
}

/// Cuts the one row of a flat array into rows: as `[height][width]` before it says, or as its lines break.
fn fold(text: &Text, run: &Run, sheet: &mut Sheet) -> Result<()> {
    let all = text.as_str();
    let count = sheet.symbols.len();
    let declaration = run.declaration(text);
    let sides: Vec<usize> =
        declaration.split(['[', ']', '*']).filter_map(|it| it.trim().parse().ok()).take(3).collect();
    let declared = match sides[..] {
        [height, width] if height.checked_mul(width) == Some(count) => Some(width),
        _ => None,
    };
    let offset = |cell: usize| sheet.offsets[cell] as usize;
    let is_break = |cell: usize| match declared {
        Some(width) => cell.is_multiple_of(width),
        None => all[offset(cell - 1)..offset(cell)].contains('\n'),
    };
    let mut rows: Vec<Row> = Vec::new();
    for cell in (1..=count).filter(|&cell| cell == count || is_break(cell)) {
        let start = rows.last().map_or(0, |row| row.cells.end);
        memory::push(&mut rows, Row { cells: start..cell, end: offset(cell - 1) })?;
    }
    if declared.is_none() && (rows.len() == 1 || sides.len() == 2) {
        let error = Error::invalid(format!("this flat array of {count} values does not say how wide it is"));
        return Err(text.blame(run.span.start, error.with_help("put each row in brackets of its own")));
    }
    sheet.rows = rows;
    Ok(())
}
