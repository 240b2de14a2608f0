//! Reading a puzzle from JSON. Unknown keys are passed over, so that later releases can add some.

use serde::{
    Deserialize,
    de::{self, IgnoredAny},
};

use super::{
    extras::RawExtras,
    values::{FallibleList, JsonString, RawSide, WholeNumber, point},
};
use crate::{
    Board, Door, Error, Grid, Maze, Message, Point, Puzzle, Result, RuleSet, Rules, Size, Tile,
    error::quote,
    format::{ReadOptions, version::Version},
    memory,
};

/// The help for JSON whose keys are wrong.
pub(super) fn keys_help() -> Message {
    Message::template("to see the keys of a puzzle, convert one with {format json}")
}

#[derive(Deserialize)]
struct Versioned {
    version: Option<serde_json::Number>,
}

/// A rule that is passed over would change the answer, so here an unknown key is an error.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawRules {
    edge: Option<String>,
    finish: Option<String>,
    limit: Option<WholeNumber>,
    ground: Option<String>,
}

#[derive(Deserialize)]
struct RawPuzzle<'a> {
    version: Option<serde_json::Number>,
    kind: Option<String>,
    title: Option<String>,
    start: Option<[WholeNumber; 2]>,
    goals: Option<FallibleList<[WholeNumber; 2]>>,
    rules: Option<RawRules>,
    #[serde(borrow)]
    rows: Option<FallibleList<JsonString<'a>>>,
    shape: Option<String>,
    size: Option<[WholeNumber; 2]>,
    cells: Option<FallibleList<[WholeNumber; 2]>>,
    passages: Option<FallibleList<[WholeNumber; 2]>>,
    #[serde(borrow)]
    doors: Option<FallibleList<RawSide<'a>>>,
    stones: Option<IgnoredAny>,
    crates: Option<IgnoredAny>,
    fences: Option<IgnoredAny>,
    outline: Option<IgnoredAny>,
}

/// Reads the object that `text` begins with, at line `first_line` of its file, and gives its length in bytes.
///
/// The outer error is for text that does not begin with a whole object whose values have the right types.
pub(super) fn parse_first(
    text: &str,
    first_line: usize,
    options: &ReadOptions,
) -> serde_json::Result<(usize, Result<Puzzle>)> {
    let mut objects = serde_json::Deserializer::from_str(text).into_iter::<RawPuzzle>();
    let raw = objects.next().unwrap_or_else(|| Err(de::Error::custom("there is no object")))?;
    let (length, version) = (objects.byte_offset(), stated_version(raw.version.as_ref()));
    let extras = || serde_json::from_str::<RawExtras>(&text[..length]);
    let puzzle = match version {
        Err(error) => Err(error),
        Ok(Version::Two) => {
            let extras = extras()?;
            raw.puzzle(Version::Two, options)
                .and_then(|mut puzzle| extras.put_on(&mut puzzle).map(|()| puzzle))
        }
        Ok(Version::One) => {
            let has_key = raw.stones.or(raw.crates).or(raw.fences).or(raw.outline).is_some();
            match has_key.then(extras).and_then(|extras| extras.ok()?.later_key()) {
                Some(key) => Err(needs_version_2(&format!("`{key}` is not a key"))),
                None => raw.puzzle(Version::One, options),
            }
        }
    };
    Ok((length, puzzle.map_err(|error| error.at(first_line, 1))))
}

/// The error to report for the `fault` that [`parse_first`] found in `text`.
pub(super) fn explain(text: &str, first_line: usize, fault: &serde_json::Error) -> Error {
    // A later version may have changed the very key that failed.
    let version = serde_json::from_str::<Versioned>(text).ok().and_then(|object| object.version);
    match stated_version(version.as_ref()) {
        Ok(_) => syntax_error(text, first_line, fault),
        Err(error) => error.at(first_line, 1),
    }
}

fn stated_version(version: Option<&serde_json::Number>) -> Result<Version> {
    let Some(version) = version else { return Ok(Version::One) };
    let whole = version.as_f64().and_then(WholeNumber::from_float);
    whole.map_or_else(|| version.to_string(), |whole| whole.0.to_string()).parse()
}

/// `fault` is such as "`$` is not a tile".
fn needs_version_2(fault: &str) -> Error {
    Error::invalid(format!("{fault} of version 1")).with_help(r#"write "version":2"#)
}

fn not_a_tile(letter: char, place: Point, version: Version) -> Error {
    let fault = format!("{} at {place} is not a tile", quote(&letter.to_string()));
    if Tile::from_letter(letter).is_some() {
        return needs_version_2(&fault);
    }
    let pieces = if version == Version::Two { "; list the pieces in `stones` and `crates`" } else { "" };
    Error::invalid(fault).with_help(format!("in JSON, use {}{pieces}", version.tile_letters()))
}

fn syntax_error(text: &str, first_line: usize, fault: &serde_json::Error) -> Error {
    let lines_before = fault.line().saturating_sub(1);
    let line = text.lines().nth(lines_before).unwrap_or_default();
    let column = line.char_indices().take_while(|&(at, _)| at < fault.column()).count();
    let message = fault.to_string();
    let message = message.rsplit_once(" at line ").map_or(message.as_str(), |(message, _)| message);
    let message: String = message.chars().take(200).collect();
    let error = Error::invalid(format!("this JSON is not a puzzle: {message}")).with_help(keys_help());
    error.at(first_line + lines_before, column.max(1)).in_line(line)
}

fn need<'a, T>(value: Option<&'a T>, key: &str) -> Result<&'a T> {
    value.ok_or_else(|| Error::invalid(format!("this JSON has no key `{key}`")).with_help(keys_help()))
}

impl RawPuzzle<'_> {
    fn puzzle(&self, version: Version, options: &ReadOptions) -> Result<Puzzle> {
        options.refuse_wall("a puzzle in JSON")?;
        let ends = || {
            let goals = self.goals.iter().flat_map(|goals| &goals.0).copied().map(point).collect();
            options.ends(self.start.map(point), goals)
        };
        let mut puzzle = match need(self.kind.as_ref(), "kind")?.as_str() {
            "board" => Puzzle::Board(self.board(ends()?, version, options)?),
            "maze" => Puzzle::Maze(options.check_for_maze().and_then(|()| self.maze(ends()?))?),
            other => {
                let error = Error::invalid(format!("{} is not a kind of puzzle", quote(other)));
                return Err(error.with_help("use board or maze"));
            }
        };
        puzzle.set_title(self.title.as_deref().unwrap_or_default());
        Ok(puzzle)
    }

    fn board(
        &self,
        (start, goals): (Point, Vec<Point>),
        version: Version,
        options: &ReadOptions,
    ) -> Result<Board> {
        let rows = &need(self.rows.as_ref(), "rows")?.0;
        let size = Size::new(rows.first().map_or(0, |row| row.0.chars().count()), rows.len())?;
        if let Some(row) = rows.iter().position(|row| row.0.chars().count() != size.width()) {
            let error = Error::invalid(format!("row {row} is not {} tiles long, as row 0 is", size.width()));
            return Err(error.with_help("make every row the same length"));
        }
        let mut tiles = memory::reserved(size.area())?;
        for letter in rows.iter().flat_map(|row| row.0.chars()) {
            let refuse = || not_a_tile(letter, size.point(tiles.len()), version);
            tiles.push(version.tile(letter).ok_or_else(refuse)?);
        }
        version.check_aim(&tiles, &goals)?;
        let (rules, ground) = self.rules(version, options)?;
        let mut board = Board::new(size, tiles, start, goals, options.override_rules(rules))?;
        ground.map_or(Ok(()), |ground| board.set_ground(ground))?;
        Ok(board)
    }

    /// The rules and the ground. What the object leaves out is that of the rule set in `options`.
    fn rules(&self, version: Version, options: &ReadOptions) -> Result<(Rules, Option<Tile>)> {
        let (rules, default_ground) =
            (options.rules.unwrap_or_default().rules(), options.rules.map(RuleSet::ground));
        let Some(RawRules { edge, finish, limit, ground }) = &self.rules else {
            return Ok((rules, default_ground));
        };
        let rules = Rules {
            edge: edge.as_deref().map_or(Ok(rules.edge), str::parse)?,
            finish: finish.as_deref().map_or(Ok(rules.finish), str::parse)?,
            limit: limit.map(|limit| limit.0),
        };
        if !version.has_edge(rules.edge) {
            return Err(needs_version_2(&format!("`{}` is not an edge", rules.edge)));
        }
        let Some(name) = ground else { return Ok((rules, default_ground)) };
        match name.parse().ok().filter(|&tile| Tile::is_ground(tile)) {
            _ if version == Version::One => Err(needs_version_2("`ground` is not a rule")),
            None => {
                Err(Error::invalid(format!("{} is not a ground", quote(name))).with_help("use floor or ice"))
            }
            ground => Ok((rules, ground)),
        }
    }

    fn maze(&self, (start, goals): (Point, Vec<Point>)) -> Result<Maze> {
        let [width, height] = need(self.size.as_ref(), "size")?.map(WholeNumber::as_usize);
        let grid = Grid::new(need(self.shape.as_ref(), "shape")?.parse()?, Size::new(width, height)?)?;
        let cells = &need(self.cells.as_ref(), "cells")?.0;
        let passages = need(self.passages.as_ref(), "passages")?.0.iter().map(|&[from, to]| {
            let cell = |number: WholeNumber| {
                cells.get(number.as_usize()).copied().map(point).ok_or_else(|| {
                    let message =
                        format!("the passage [{},{}] names a cell past the end of `cells`", from.0, to.0);
                    Error::invalid(message).with_help("a passage is two indices into `cells`, counted from 0")
                })
            };
            Ok((cell(from)?, cell(to)?))
        });
        let doors = self.doors.iter().flat_map(|doors| &doors.0).map(|door| door.door_on(grid));
        Maze::from_lists(grid, cells.iter().copied().map(point), passages, doors, start, goals)
    }
}

impl RawSide<'_> {
    fn door_on(&self, grid: Grid) -> Result<Door> {
        let (cell, name) = (point(self.cell), &self.side.0);
        let names = grid.side_names(cell);
        let side = names.iter().position(|known| known == name).ok_or_else(|| {
            Error::invalid(format!("there is no side {} at {cell} for a door", quote(name)))
                .with_help(format!("use a cell of the maze and one of its sides: {}", names.join(", ")))
        })?;
        Ok(Door { cell, side })
    }
}
