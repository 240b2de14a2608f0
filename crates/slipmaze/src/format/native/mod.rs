//! The puzzle file, `.maze`: `key: value` lines, a blank line, then the rows.

mod board;
mod drawing;
mod ends;
mod extras;
mod header;
mod limit;
mod line;
mod outline;
mod recognise;
mod sides;

use std::io::Write;

pub(crate) use board::is_row;
use header::Header;
pub(crate) use limit::LIMIT;
use line::{NumberedLine, numbered_if, without_comments};
pub(crate) use recognise::{
    comment_like_row, has_header, has_later_board, is_blank, lacks_only_version_2, states_version_2,
};

use super::{ReadOptions, Record, version::Version};
use crate::{Error, Maze, Puzzle, Result, Shape};

/// Reads one puzzle: the `text` between two separators, which begins at line `first_line` of its file.
pub(crate) fn parse(text: &str, first_line: usize, options: &ReadOptions) -> Result<Puzzle> {
    parse_as(text, first_line, options, header::stated_version(text, first_line)?)
}

/// Reads a sketch whose open tiles are filled in. With no keys at all, it may have every letter.
pub(crate) fn parse_sketch(text: &str, options: &ReadOptions) -> Result<Puzzle> {
    let has_keys = line::numbered(text, 1).any(|line| line.key_and_value().is_some());
    if has_keys { parse(text, 1, options) } else { parse_as(text, 1, options, Version::LATEST) }
}

fn parse_as(text: &str, first_line: usize, options: &ReadOptions, version: Version) -> Result<Puzzle> {
    let mut lines = without_comments(text, first_line, version).peekable();
    let mut header = Header::new(version);
    while let Some(line) = lines.next_if(|line| line.is_in_header()) {
        header.read(line)?;
    }
    let mut rows = Vec::new();
    for line in lines {
        crate::memory::push(&mut rows, line)?;
    }
    while rows.pop_if(|line| line.text.is_empty()).is_some() {}
    let Some(&first) = rows.first() else {
        let error =
            Error::invalid("this puzzle has no rows").with_help("put them after the keys and a blank line");
        return Err(error.at(first_line + text.lines().count().saturating_sub(1), 1));
    };
    let puzzle = match header.shape {
        None => board::parse(&rows, &header, options).map(Puzzle::from),
        Some(shape) => header.check_for_maze(options).and_then(|()| {
            let parse = if shape == Shape::Square { drawing::parse } else { sides::parse };
            parse(&rows, &header, options).map(Puzzle::from)
        }),
    };
    let mut puzzle =
        puzzle.map_err(|error| misplaced_key(&rows, version).unwrap_or_else(|| first.locate(0, error)))?;
    if version == Version::Two && header.shape.is_none() && puzzle.size().width() == 2 {
        refuse_empty_comment(text, first_line)?;
    }
    header.outline.put_on(if let Puzzle::Maze(maze) = &mut puzzle { Some(maze) } else { None })?;
    puzzle.set_custom_keys(header.custom_keys)?;
    puzzle.set_title(header.title.as_deref().unwrap_or_default());
    Ok(puzzle)
}

/// The error for a key that rows or a stray line cut off from the top. In version 1, only `version` is looked for.
fn misplaced_key(rows: &[NumberedLine], version: Version) -> Option<Error> {
    let is_key =
        |line: NumberedLine| line.key_and_value().is_some_and(|(key, _)| header::is_key(key, version));
    let key =
        rows.iter().find(|&&line| header::is_version(line) || version == Version::Two && is_key(line))?;
    let (line, fault) = if board::is_row(rows[0].text.trim_start()) {
        (*key, "this key stands below a row".to_owned())
    } else {
        (rows[0], format!("this line is no key, but stands above the key on line {}", key.number))
    };
    let help = "put the keys first, and begin a comment with // and a space";
    Some(line.locate(0, Error::invalid(fault).with_help(help)))
}

/// On a board that is two tiles wide, `//` with only spaces after it might be a row as well as a comment.
fn refuse_empty_comment(text: &str, first_line: usize) -> Result<()> {
    let first_key = line::numbered(text, first_line).find(|line| !line.text.is_empty());
    let is_unclear = |line: NumberedLine| {
        line.text.trim() == "//"
            && line::is_comment(line.text, Version::Two)
            && first_key.is_some_and(|key| line.number > key.number)
    };
    numbered_if(text, first_line, is_unclear).next().map_or(Ok(()), |line| {
        let error = Error::invalid("this line may be an empty comment, or a row of two mirrors");
        Err(line.locate(0, error.with_help("take away the space after a row, or the whole comment")))
    })
}

/// Writes one puzzle. Its seed and its solution, which are not part of it, go into comments.
pub(crate) fn write(out: &mut dyn Write, record: &Record) -> Result<()> {
    if let Some(seed) = record.seed {
        writeln!(out, "// seed {}, index {}, id {}", seed.value(), seed.index(), record.puzzle.id())?;
    }
    if let Some(route) = record.route() {
        write!(out, "{}{} moves:", limit::SOLUTION_COMMENT, route.moves())?;
        match route.notation() {
            Some(moves) => write!(out, " {moves}")?,
            None => route.points().try_for_each(|point| write!(out, " {point}"))?,
        }
        writeln!(out)?;
    }
    let version = Version::of(record.puzzle);
    if version != Version::One {
        writeln!(out, "version: {}", version.number())?;
    }
    if let Some(title) = record.puzzle.title() {
        writeln!(out, "title: {}", header::spell_text(title))?;
    }
    for (name, text) in record.puzzle.custom_keys() {
        writeln!(out, "{}", format!("{name}: {}", header::spell_text(text)).trim_end())?;
    }
    if let Some(outline) = record.puzzle.as_maze().and_then(Maze::placed_outline) {
        outline::write_keys(out, outline)?;
    }
    // The other shapes always state their size.
    let is_square = record.puzzle.as_maze().is_none_or(|maze| maze.grid().shape() == Shape::Square);
    if is_square && super::text::needs_stated_size(record.puzzle.size()) {
        writeln!(out, "size: {}", record.puzzle.size())?;
    }
    match record.puzzle {
        Puzzle::Board(board) => board::write(out, board),
        Puzzle::Maze(maze) if maze.grid().shape() == Shape::Square => drawing::write(out, maze),
        Puzzle::Maze(maze) => sides::write(out, maze),
    }
}
