//! Writing JSON. It is streamed, because a large maze's JSON is many times the size of the maze.

use std::io::Write;

use serde::{Serialize, Serializer, ser::SerializeMap};

use super::{
    maze_lists::{CellList, PassageList},
    outline::OutlineObject,
};
use crate::{
    Board, Maze, Point, Puzzle, Result,
    format::{Record, version::Version},
    outcome::{Effort, Outcome},
};

/// A JSON array of what an iterator gives.
struct LazyArray<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for LazyArray<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

/// Writes bytes as they are: they are JSON that [`PairWriter`](super::pairs::PairWriter) has made. In text it escapes,
/// besides what JSON demands, the control characters that could steer a terminal.
struct VerbatimBytes;

impl serde_json::ser::Formatter for VerbatimBytes {
    fn write_byte_array<W: ?Sized + Write>(&mut self, out: &mut W, json: &[u8]) -> std::io::Result<()> {
        out.write_all(json)
    }

    /// Most numbers are the rows and columns of a path.
    #[inline]
    fn write_u64<W: ?Sized + Write>(&mut self, out: &mut W, number: u64) -> std::io::Result<()> {
        match number {
            0..10 => out.write_all(&[b'0' + number as u8]),
            10..100 => out.write_all(&[b'0' + number as u8 / 10, b'0' + number as u8 % 10]),
            _ => serde_json::ser::CompactFormatter.write_u64(out, number),
        }
    }

    fn write_string_fragment<W: ?Sized + Write>(&mut self, out: &mut W, text: &str) -> std::io::Result<()> {
        // Keys and moves are plain ASCII.
        if text.is_ascii() && !text.as_bytes().contains(&0x7F) {
            return out.write_all(text.as_bytes());
        }
        let mut written = 0;
        for (at, letter) in text.char_indices().filter(|(_, letter)| letter.is_control()) {
            write!(out, "{}\\u{:04x}", &text[written..at], u32::from(letter))?;
            written = at + letter.len_utf8();
        }
        out.write_all(&text.as_bytes()[written..])
    }
}

fn write_value(out: impl Write, value: &(impl Serialize + ?Sized)) -> std::io::Result<()> {
    Ok(value.serialize(&mut serde_json::Serializer::with_formatter(out, VerbatimBytes))?)
}

fn write_line(out: &mut dyn Write, value: &impl Serialize) -> Result<()> {
    write_ended(out, value, b"\n")
}

fn write_ended(out: &mut dyn Write, value: &impl Serialize, end: &[u8]) -> Result<()> {
    let mut out = std::io::BufWriter::new(out);
    write_value(&mut out, value)?;
    out.write_all(end)?;
    Ok(out.into_inner().map(drop).map_err(std::io::IntoInnerError::into_error)?)
}

/// `text` as a JSON string.
pub(crate) fn string(text: &str) -> String {
    let mut bytes = Vec::new();
    write_value(&mut bytes, text).expect("writing to memory cannot fail");
    String::from_utf8_lossy(&bytes).into_owned()
}

fn pair(point: Point) -> [usize; 2] {
    [point.row, point.col]
}

fn pairs(points: &[Point]) -> impl Serialize {
    LazyArray(|| points.iter().copied().map(pair))
}

/// One side of a cell or a tile: a door or a fence.
#[derive(Serialize)]
struct SideObject<Name> {
    cell: [usize; 2],
    side: Name,
}

/// Serialises as the JSON object that reports a solve, with the key `status`.
impl Serialize for Outcome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SolveObject { outcome: self, effort: None }.serialize(serializer)
    }
}

/// The JSON object that reports a solve.
pub(crate) struct SolveObject<'a> {
    pub outcome: &'a Outcome,
    pub effort: Option<Effort>,
}

impl Serialize for SolveObject<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("status", self.outcome.status())?;
        match self.outcome {
            Outcome::Solved { route, shortest } => {
                map.serialize_entry("moves", &route.moves())?;
                map.serialize_entry("shortest", &shortest.then_some(true))?;
                if let Some(letters) = route.letters() {
                    map.serialize_entry("directions", &letters)?;
                }
                map.serialize_entry("path", &LazyArray(|| route.points().map(pair)))?;
                if let Some(origins) = route.origins() {
                    map.serialize_entry("from", &pairs(origins))?;
                }
            }
            Outcome::Unsolvable(_) => {}
            Outcome::Unknown { lower_bound } => map.serialize_entry("lower_bound", lower_bound)?,
        }
        if let Some(effort) = self.effort {
            map.serialize_entry("visited", &effort.visited)?;
            map.serialize_entry("largest_frontier", &effort.largest_frontier)?;
        }
        map.end()
    }
}

/// Writes the result of a solve as one line of JSON.
///
/// # Errors
/// If `out` fails.
pub fn write_outcome(mut out: impl Write, outcome: &Outcome) -> Result<()> {
    write_line(&mut out, outcome)
}

pub(crate) fn write(out: &mut dyn Write, record: &Record) -> Result<()> {
    write_line(out, &PuzzleObject::new(record, false)?)
}

/// Writes no line break, since a comma may follow.
pub(crate) fn write_array_item(out: &mut dyn Write, record: &Record) -> Result<()> {
    write_ended(out, &PuzzleObject::new(record, true)?, b"")
}

struct PuzzleObject<'a> {
    record: &'a Record<'a>,
    /// A maze has this, and a board has not.
    passages: Option<PassageList<'a>>,
    is_in_array: bool,
}

impl<'a> PuzzleObject<'a> {
    fn new(record: &'a Record, is_in_array: bool) -> Result<Self> {
        let passages = record.puzzle.as_maze().map(PassageList::new).transpose()?;
        Ok(Self { record, passages, is_in_array })
    }
}

impl Serialize for PuzzleObject<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let puzzle = self.record.puzzle;
        let mut map = serializer.serialize_map(None)?;
        let version = Version::of(puzzle);
        map.serialize_entry("version", &version.number())?;
        match puzzle {
            Puzzle::Board(board) => board_entries(&mut map, board, version)?,
            Puzzle::Maze(maze) => maze_entries(&mut map, maze, self.passages.as_ref())?,
        }
        map.serialize_entry("start", &pair(puzzle.start()))?;
        map.serialize_entry("goals", &pairs(puzzle.goals()))?;
        if let Some(board) = puzzle.as_board().filter(|_| version == Version::Two) {
            let fence =
                |fence: &crate::Fence| SideObject { cell: pair(fence.cell), side: fence.side.to_string() };
            map.serialize_entry("stones", &pairs(board.stones()))?;
            map.serialize_entry("crates", &pairs(board.crates()))?;
            map.serialize_entry("fences", &LazyArray(|| board.fences().iter().map(fence)))?;
        }
        if let Some(outline) = puzzle.as_maze().and_then(Maze::placed_outline) {
            map.serialize_entry("outline", &OutlineObject::from(outline))?;
        }
        if let Some(title) = puzzle.title() {
            map.serialize_entry("title", title)?;
        }
        puzzle.custom_keys().try_for_each(|(name, text)| map.serialize_entry(name, text))?;
        if let Some(seed) = self.record.seed {
            map.serialize_entry("seed", &seed.value())?;
            map.serialize_entry("index", &seed.index())?;
        }
        if self.is_in_array || self.record.seed.is_some() {
            map.serialize_entry("id", &puzzle.id())?;
            map.serialize_entry("canonical_id", &puzzle.canonical_id())?;
        }
        if self.is_in_array {
            map.serialize_entry("difficulty", &self.record.difficulty)?;
        }
        if let Some(outcome) = self.record.outcome {
            map.serialize_entry("solution", &SolveObject { outcome, effort: self.record.effort })?;
        }
        map.end()
    }
}

fn board_entries<M: SerializeMap>(map: &mut M, board: &Board, version: Version) -> Result<(), M::Error> {
    #[derive(Serialize)]
    struct RulesObject {
        edge: &'static str,
        finish: &'static str,
        limit: Option<u32>,
        #[serde(skip_serializing_if = "Option::is_none")]
        ground: Option<&'static str>,
    }
    let rules = board.rules();
    let ground = (version == Version::Two).then(|| board.ground().name());
    let rows = || board.rows().map(|row| row.iter().map(|tile| tile.letter()).collect::<String>());
    map.serialize_entry("kind", "board")?;
    map.serialize_entry(
        "rules",
        &RulesObject { edge: rules.edge.name(), finish: rules.finish.name(), limit: rules.limit, ground },
    )?;
    if crate::format::text::needs_stated_size(board.size()) {
        map.serialize_entry("size", &[board.size().width(), board.size().height()])?;
    }
    map.serialize_entry("rows", &LazyArray(rows))
}

fn maze_entries<M: SerializeMap>(
    map: &mut M,
    maze: &Maze,
    passages: Option<&PassageList>,
) -> Result<(), M::Error> {
    let grid = maze.grid();
    let door = |door: &crate::Door| SideObject {
        cell: pair(door.cell),
        side: grid.side_names(door.cell)[door.side],
    };
    map.serialize_entry("kind", "maze")?;
    map.serialize_entry("shape", grid.shape().name())?;
    map.serialize_entry("size", &[grid.size().width(), grid.size().height()])?;
    map.serialize_entry("cells", &CellList(maze))?;
    map.serialize_entry("passages", &passages)?;
    map.serialize_entry("doors", &LazyArray(|| maze.doors().iter().map(door)))
}
