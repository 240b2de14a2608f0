//! Telling which arrays of a program are mazes, and not its tables of directions, points or places visited.

use std::ops::Range;

use super::{
    Block, Content,
    rows::{Group, groups},
    tokens::{Token, tokens},
};
use crate::{
    Result,
    import::{
        alphabet::{self, has_word, is_helper_name},
        cells::RawCells,
        text::ForeignText,
    },
};

pub(super) struct Arrays<'a> {
    pub blocks: Vec<Block<'a>>,
    /// If they are doubtful, only the largest is kept.
    pub likeness: Likeness,
}

/// How much a group looks like a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Likeness {
    None,
    /// Rows of two values that may be points, or all one value, or named as a result is.
    Doubtful,
    /// One long row.
    Flat,
    Table,
}

/// The arrays in that `span` of `text` that are most like mazes.
pub(super) fn find<'a>(text: &'a ForeignText, span: Range<usize>, with_comments: bool) -> Result<Arrays<'a>> {
    let code = &text.as_str()[span.clone()];
    let has_rows = ['[', '{', '(', '"', '\''].into_iter().any(|mark| code.contains(mark));
    let groups = if has_rows { groups(text, span, with_comments)? } else { Vec::new() };
    let rated: Vec<_> = groups.iter().map(|group| (likeness(text, group, with_comments), group)).collect();
    let best = rated.iter().map(|(likeness, _)| *likeness).max().unwrap_or(Likeness::None);
    let mut chosen: Vec<_> =
        rated.iter().filter(|it| it.0 == best && best > Likeness::None).map(|it| it.1).collect();
    if best == Likeness::Doubtful {
        chosen = chosen.into_iter().rev().max_by_key(|group| group.cells()).into_iter().collect();
    }
    let blocks = chosen.iter().enumerate().map(|(index, group)| {
        let next = chosen.get(index + 1).map_or(text.as_str().len(), |next| next.span().start);
        block_of(text, group, next, with_comments)
    });
    Ok(Arrays { blocks: blocks.collect::<Result<_>>()?, likeness: best })
}

/// The text before a group in its statement.
fn declaration<'a>(text: &'a ForeignText, group: &Group) -> &'a str {
    let (all, start) = (text.as_str(), group.span().start);
    let before = all[all.floor_char_boundary(start.saturating_sub(300))..start]
        .trim_end_matches([' ', '\t', '\n', '[', '{', '(']);
    before.rsplit(['\n', ';']).next().unwrap_or_default()
}

/// The first values of `group`. Each character of a string is one.
fn sample<'a>(text: &'a ForeignText, group: &'a Group, with_comments: bool) -> Vec<&'a str> {
    let values = group.rows.iter().flat_map(|row| {
        let inside = &text.as_str()[row.span.start + 1..row.span.end - 1];
        let (letters, values) = if row.is_string { (inside, "") } else { ("", inside) };
        let values = tokens(values, with_comments)
            .filter(|(token, _)| !matches!(token, Token::Comma | Token::Semicolon));
        letters.matches(|_| true).chain(values.map(|(_, spelling)| spelling))
    });
    values.take(1 << 12).collect()
}

fn likeness(text: &ForeignText, group: &Group, with_comments: bool) -> Likeness {
    let (values, first) = (sample(text, group, with_comments), &group.rows[0]);
    let mut kinds = values.clone();
    kinds.sort_unstable();
    kinds.dedup();
    let count = |wanted: [&str; 2]| values.iter().filter(|value| wanted.contains(value)).count();
    let is_directions =
        values.len() <= 32 && count(["-1", "-2"]) == count(["1", "2"]) && count(["-1", "-2"]) > 0;
    let declaration = declaration(text, group);
    let name = declaration.split('=').next().unwrap_or_default();
    let is_named_maze = has_word(name, &["maze", "map", "grid", "board", "lab"]);
    let is_helper = is_helper_name(name) && (!is_named_maze || has_word(name, &["sol", "expected"]));
    // A maze uses a few values over and over, but for one whose values are the walls of cells.
    let is_repetitive =
        2 * kinds.len() <= values.len() + 2 || kinds.iter().all(|it| it.parse().is_ok_and(|it: u8| it < 16));
    let has_lines = first.is_string && text.as_str()[first.span.clone()].matches("\\n").nth(1).is_some();
    let has_rows = group.rows.len() > 1 || has_lines || text.as_str()[first.span.clone()].contains(';');
    let has_maze_letters =
        || kinds.iter().any(|it| it.parse().is_ok_and(alphabet::may_be_wall) || "|.".contains(it));
    let is_quoted = |value: &&str| value.starts_with(['"', '\'']);
    let is_variable =
        |value: &&str| value.starts_with(char::is_lowercase) && !["true", "false"].contains(value);
    match () {
        () if group.brackets == [true; 2]
            && is_named_maze
            && !is_helper
            && kinds.len() <= 2
            && values.len() > 1 =>
        {
            Likeness::Table
        }
        () if values.len() < 4 || is_directions || !is_repetitive => Likeness::None,
        // The arguments of a call.
        () if !group.brackets[0] && !first.is_string && kinds.iter().any(is_variable) => Likeness::None,
        // Messages and formats are strings too.
        () if first.is_string && !has_maze_letters() => Likeness::None,
        () if !has_rows && (values.len() < 9 || kinds.len() < 2) => Likeness::None,
        () if !has_rows && (first.is_string || is_helper) => Likeness::Doubtful,
        // Records, such as a letter with its place in a sprite sheet.
        () if values.len() < 25
            && values.iter().any(is_quoted)
            && !values.iter().all(is_quoted)
            && !first.is_string =>
        {
            Likeness::Doubtful
        }
        () if !has_rows => Likeness::Flat,
        () if first.is_string && group.rows.len() == 2 && !group.brackets[0] => Likeness::Doubtful,
        () if group.cells() <= 2 * group.rows.len() && !(is_named_maze && group.brackets[0]) => {
            Likeness::Doubtful
        }
        () if is_helper || (kinds.len() == 1 && !is_named_maze) => Likeness::Doubtful,
        () => Likeness::Table,
    }
}

/// The block of `group`. The code that may change it ends at `end`.
fn block_of<'a>(text: &'a ForeignText, group: &Group, end: usize, with_comments: bool) -> Result<Block<'a>> {
    let (all, span) = (text.as_str(), group.span());
    let insides = group.rows.iter().map(|row| &all[row.span.start + 1..row.span.end - 1]);
    let mut block = if group.rows[0].is_string {
        let lines = insides.flat_map(|inside| inside.split_terminator("\\n"));
        Block {
            is_quoted: true,
            ..Block::new(Content::Lines(lines.map(|line| text.piece(line)).collect()), span.clone())
        }
    } else {
        let mut raw = RawCells::default();
        insides.into_iter().try_for_each(|inside| add_row(text, inside, &mut raw, with_comments))?;
        if raw.rows.len() == 1 && !group.brackets[0] {
            split_flat_array(text, declaration(text, group), &mut raw)?;
        }
        Block::new(Content::Cells(raw), span.clone())
    };
    let is_cut = all[span.end..].trim_start_matches([',', ' ', '\t', '\n']).starts_with(['[', '{']);
    let follows_row = all[..span.start]
        .trim_end_matches([' ', '\t', '\n'])
        .strip_suffix(',')
        .is_some_and(|it| it.ends_with([']', '}']));
    let fault = match group.brackets {
        [true, false] if is_cut || all[span.end..].trim_matches([',', ' ', '\n']).is_empty() => {
            Some((span.end, "this array breaks off here", "give every row its brackets, and close the array"))
        }
        [false, true] if follows_row => {
            Some((span.start, "the row before this one is damaged", "give it only values"))
        }
        _ => changed_later(declaration(text, group), &all[span.end..end]).map(|name| {
            (text.offset(name), "the program changes the maze here", "put the value into the array itself")
        }),
    };
    if let Some((offset, cause, cure)) = fault {
        block.evidence.fault(offset, cause, cure);
        block.evidence.choose("lines", text.line_range(&span));
    }
    Ok(block)
}

/// Adds the values between a pair of brackets. In MATLAB, a semicolon ends a row.
fn add_row(text: &ForeignText, inside: &str, raw: &mut RawCells, with_comments: bool) -> Result<()> {
    let mut last = Token::Open;
    for (token, spelling) in tokens(inside, with_comments) {
        match token {
            Token::Semicolon => raw.end_row(text.offset(spelling))?,
            Token::Comma if last == Token::Comma => raw.push(text, &spelling[..0])?,
            Token::Comma => {}
            _ => raw.push(text, spelling)?,
        }
        last = token;
    }
    if raw.pending().is_empty() { Ok(()) } else { raw.end_row(text.offset(inside) + inside.len()) }
}

/// Cuts the one row of a flat array into rows: as `[height][width]` in its `declaration` says, or as its lines break.
fn split_flat_array(text: &ForeignText, declaration: &str, raw: &mut RawCells) -> Result<()> {
    let sides: Vec<usize> =
        declaration.split(['[', ']', '*']).filter_map(|it| it.trim().parse().ok()).take(3).collect();
    raw.is_flat = true;
    match sides[..] {
        [height, width] if height.checked_mul(width) == Some(raw.symbols.len()) => raw.fold(width),
        _ => raw.fold_at_line_ends(text),
    }
}

/// The first statement of `code` like `name[2][1] = 1` or `name[2, :] = WALL`, which makes a wall or floor in the
/// declared array.
fn changed_later<'a>(declaration: &str, code: &'a str) -> Option<&'a str> {
    let is_in_name = |it: char| it.is_alphanumeric() || it == '_';
    let statements = code
        .lines()
        .filter(|line| !line.trim_start().starts_with(['#', '%']))
        .filter_map(|line| line.split("//").next())
        .flat_map(|line| line.split([';', '{']));
    statements.map(str::trim_start).find(|statement| {
        let Some((cell, value)) = statement.split_once('=') else { return false };
        let subscripts = cell.trim_start_matches(is_in_name);
        let name = &cell[..cell.len() - subscripts.len()];
        subscripts.starts_with(['[', '('])
            && subscripts.matches(['[', ',']).count() + usize::from(subscripts.starts_with('(')) == 2
            && subscripts.chars().all(|it| it.is_ascii_digit() || "[](),: ".contains(it))
            && (["0", "1", "'#'", "\"#\""].contains(&value.split_whitespace().next().unwrap_or_default())
                || has_word(value, &alphabet::WALL_WORDS))
            && declaration.split(|it| !is_in_name(it)).any(|it| it == name)
    })
}
