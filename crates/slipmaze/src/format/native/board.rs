//! The rows of a board: one letter a tile.

use std::io::Write;

use super::{
    ends::{self, Mark},
    extras::{self, CRATE, PortalMarks, STONE},
    header::{ADD_VERSION_2, Header},
    line::{NumberedLine, is_comment, numbered, numbered_if},
};
use crate::{
    Board, Error, Point, Result, RuleSet, Size, Tile,
    board::Piece,
    error::{plural, quote},
    format::{ReadOptions, rows, version::Version},
    memory,
};

pub(super) fn parse<'a>(
    rows: &[NumberedLine<'a>],
    header: &Header<'a>,
    options: &ReadOptions,
) -> Result<Board> {
    let rule_set = header.rule_set(options);
    let width = rows.first().map_or(0, |line| line.text.trim_start().chars().count());
    let size = Size::new(width, rows.len())?;
    let (mut marks, mut pieces, mut portals) =
        (header.marks.clone(), header.pieces.clone(), PortalMarks::default());
    let version = header.version;
    // The rows may be ragged, so the area alone could claim far more memory than the text can fill.
    let mut tiles = memory::reserved(size.area().min(rows.iter().map(|line| line.text.len()).sum()))?;
    for (row, &line) in rows.iter().enumerate() {
        let letters = line.text.trim_start();
        let indent = line.text.chars().count() - letters.chars().count();
        for (col, letter) in letters.chars().enumerate() {
            let mark = Mark { point: Point::new(row, col), line, column: indent + col };
            match letter {
                'S' => marks.add_start(mark)?,
                'G' => marks.add_goal(mark)?,
                _ => {}
            }
            tiles.push(match letter {
                '.' | 'S' | 'G' => rule_set.ground(),
                '#' => rule_set.obstacle(),
                STONE | CRATE if version == Version::Two => {
                    pieces.add(if letter == STONE { Piece::OtherStone } else { Piece::Crate }, mark);
                    rule_set.ground()
                }
                _ => {
                    let refuse = || or_comment(mark.locate(not_a_tile(letter, version)), letters);
                    let tile = version.tile(letter).ok_or_else(refuse)?;
                    if letter.is_ascii_digit() {
                        portals.add(tile, mark);
                    }
                    tile
                }
            });
        }
        let found = tiles.len() - row * width;
        if found != width {
            let error = Error::invalid(format!(
                "this row has {found} tile{}, but the first has {width}",
                plural(found)
            ));
            let help = "make every row the same length; a line of --- separates two puzzles";
            let error = line.locate(indent + found.min(width), error.with_help(help));
            return Err(or_comment(
                error,
                if letters.starts_with("//") { letters } else { rows[0].text.trim_start() },
            ));
        }
    }
    header.check_size(size)?;
    let (start, goals) = marks.ends(options, |end| crate::board::check_end(size, &tiles, end))?;
    portals.check()?;
    version.check_aim(&tiles, &goals)?;
    let mut board = Board::new(size, tiles, start, goals, header.rules(options))?;
    if version == Version::Two {
        board.set_ground(rule_set.ground())?;
        pieces.put_on(&mut board)?;
        header.fences.put_on(&mut board)?;
    }
    Ok(board)
}

/// Whether every letter of `text` may stand in a row, in some version.
pub(crate) fn is_row(text: &str) -> bool {
    text.chars().all(|letter| {
        matches!(letter, '.' | '#' | 'S' | 'G' | STONE | CRATE) || Tile::from_letter(letter).is_some()
    })
}

fn not_a_tile(letter: char, version: Version) -> Error {
    let (shown, tiles) = (quote(&letter.to_string()), version.tile_letters());
    let later = match letter {
        STONE => Some("stone"),
        CRATE => Some("crate"),
        _ => Tile::from_letter(letter).map(Tile::name),
    };
    let error = Error::invalid(format!("{shown} is not a tile"));
    match (version, later) {
        (Version::One, None) => error.with_help(format!("use . # S G, or {tiles}")),
        (Version::One, Some(name)) => Error::invalid(format!("{shown} is not a tile of version 1"))
            .with_help(format!(
                "if it is meant as `{name}`, {ADD_VERSION_2}; otherwise use . # S G, or {tiles}"
            )),
        (Version::Two, _) => {
            error.with_help(format!("use . # S G, {STONE} stone, {CRATE} crate, or {tiles}"))
        }
    }
}

/// `error`, with another cure if `row` may be meant as a comment.
fn or_comment(error: Error, row: &str) -> Error {
    let Some(help) = error.help().filter(|_| row.starts_with("//")) else { return error };
    let help = format!("a comment needs a space after its //; in a row, {help}");
    error.with_help(help)
}

pub(super) fn write(out: &mut dyn Write, board: &Board) -> Result<()> {
    let rule_set = board.rule_set();
    let (rules, defaults) = (board.rules(), rule_set.rules());
    writeln!(out, "rules: {rule_set}")?;
    if rules.edge != defaults.edge {
        writeln!(out, "edge: {}", rules.edge)?;
    }
    if rules.finish != defaults.finish {
        writeln!(out, "finish: {}", rules.finish)?;
    }
    if rules.limit != defaults.limit {
        writeln!(out, "limit: {}", rules.limit.map_or_else(|| "none".to_owned(), |limit| limit.to_string()))?;
    }
    let on_ground = |end: Point| board.tile(end) == Some(rule_set.ground());
    extras::write_keys(out, board, on_ground)?;
    let is_covered =
        |goal: Point| goal == board.start() || extras::pieces(board).any(|(piece, ..)| piece == goal);
    let goal_has_letter = |goal: Point| on_ground(goal) && !is_covered(goal);
    let keyed_goals = board.goals().iter().copied().filter(|&goal| !goal_has_letter(goal));
    ends::write_ends(out, Some(board.start()).filter(|&start| !on_ground(start)), keyed_goals)?;

    let letter = |tile: Tile| match tile {
        _ if tile == rule_set.ground() => b'.',
        _ if tile == rule_set.obstacle() => b'#',
        _ => tile.letter() as u8,
    };
    let goals = board.goals().iter().filter(|&&goal| goal_has_letter(goal)).map(|&goal| (goal, b'G'));
    let start = on_ground(board.start()).then_some((board.start(), b'S'));
    let pieces = extras::pieces(board).filter(|&(piece, ..)| on_ground(piece));
    let pieces = pieces.map(|(piece, _, letter)| (piece, letter as u8));
    rows::write(out, board, letter, goals.chain(start).chain(pieces), false)
}

impl Board {
    /// A board from rows as in a puzzle file: `.#SG` under `rule_set`, `@` for a stone, `B` for a crate, and any [`Tile::letter`].
    ///
    /// # Errors
    /// If the rows differ in length, hold another letter or a portal without one twin, or lack one start, or both a
    /// goal and a gem.
    pub fn from_rows(rule_set: RuleSet, rows: &str) -> Result<Self> {
        let width = numbered(rows, 1).map(|line| line.text.trim_start().len()).find(|&width| width > 0);
        // A line that begins with two mirrors is a row if it fits the others, and else a comment.
        let fits = |row: &str| is_row(row) && width.is_none_or(|width| row.len() == width);
        let is_kept = |line: NumberedLine| !is_comment(line.text, Version::One) || fits(line.text.trim());
        let rows: Vec<_> = numbered_if(rows, 1, is_kept).filter(|line| !line.text.is_empty()).collect();
        let options = ReadOptions { rules: Some(rule_set), ..ReadOptions::default() };
        parse(&rows, &Header::new(Version::LATEST), &options)
    }
}
