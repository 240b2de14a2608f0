//! The `key: value` lines of a puzzle file.

use std::{borrow::Cow, str::FromStr};

use super::{
    ends::{EndMarks, Mark},
    extras::{FenceMarks, PieceMarks},
    line::{NumberedLine, numbered},
    outline::{OutlineKeys, parse_position},
};
use crate::{
    Edge, Error, Finish, Result, RuleSet, Rules, Shape, Size,
    board::Piece,
    custom_keys::{CustomNames, PREFIX},
    error::quote,
    format::{ReadOptions, version::Version},
    memory,
};

const KEYS: [&str; 10] =
    ["rules", "edge", "finish", "limit", "title", "version", "start", "goal", "shape", "size"];
/// The keys that version 2 adds for boards.
const BOARD_KEYS: [&str; 3] = ["fence", "stone", "crate"];
/// The keys that it adds for mazes.
const OUTLINE_KEYS: [&str; 2] = ["outline", "outline-ring"];

/// The cure for anything of version 2 in a file of version 1.
pub(super) const ADD_VERSION_2: &str = "write `version: 2` above the rows";

/// Whether a file of `version` may have `key`.
pub(super) fn is_key(key: &str, version: Version) -> bool {
    let is_among = |keys: &[&str]| keys.iter().any(|known| known.eq_ignore_ascii_case(key));
    is_among(&KEYS)
        || version == Version::Two
            && (is_among(&BOARD_KEYS) || is_among(&OUTLINE_KEYS) || custom_name(key).is_some())
}

/// The name of `key` if it is a custom one. Only its `x-` is made lower case.
fn custom_name(key: &str) -> Option<String> {
    let (prefix, rest) = key.split_at_checked(PREFIX.len())?;
    prefix.eq_ignore_ascii_case(PREFIX).then(|| format!("{PREFIX}{rest}"))
}

pub(super) fn is_version(line: NumberedLine) -> bool {
    line.key_and_value().is_some_and(|(key, _)| key.eq_ignore_ascii_case("version"))
}

/// The version that the keys of `text` state. It decides how every other line is read, so it is found first.
pub(super) fn stated_version(text: &str, first_line: usize) -> Result<Version> {
    let mut stated = None;
    for line in numbered(text, first_line).take_while(|line| line.is_in_header()) {
        let Some((_, value)) = line.key_and_value().filter(|_| is_version(line)) else { continue };
        let set = value.parse().and_then(|version| match stated {
            Some(same) if same == version => Ok(()),
            _ => set_once(&mut stated, "version", version),
        });
        set.map_err(|error| line.locate(column_of(value, line), error))?;
    }
    Ok(stated.unwrap_or_default())
}

/// Where `value`, which ends `line`, begins.
fn column_of(value: &str, line: NumberedLine) -> usize {
    line.text.chars().count() - value.chars().count()
}

/// The keys of one puzzle.
#[derive(Debug, Default)]
pub(super) struct Header<'a> {
    pub version: Version,
    rule_set: Option<RuleSet>,
    edge: Option<Edge>,
    finish: Option<Finish>,
    #[expect(clippy::option_option, reason = "`limit: none` differs from no key")]
    limit: Option<Option<u32>>,
    pub shape: Option<Shape>,
    pub size: Option<Size>,
    pub title: Option<Cow<'a, str>>,
    pub marks: EndMarks<'a>,
    pub pieces: PieceMarks<'a>,
    pub fences: FenceMarks<'a>,
    pub outline: OutlineKeys<'a>,
    pub custom_keys: Vec<(String, String)>,
    custom_names: CustomNames,
    /// The first line that has one of [`BOARD_KEYS`].
    board_key: Option<NumberedLine<'a>>,
}

impl<'a> Header<'a> {
    /// No keys yet.
    pub fn new(version: Version) -> Self {
        Self { version, ..Self::default() }
    }

    /// Takes in one `key: value` line, or a blank one.
    pub fn read(&mut self, line: NumberedLine<'a>) -> Result<()> {
        let Some((key, value)) = line.key_and_value() else { return Ok(()) };
        if !is_key(key, self.version) {
            return Err(line.locate(0, not_a_key(key, self.version)));
        }
        if let Some(name) = custom_name(key) {
            self.custom_names.add(&name).map_err(|error| line.locate(0, error))?;
            return memory::push(&mut self.custom_keys, (name, read_text(value).into_owned()));
        }
        let column = column_of(value, line);
        let mark = || value.parse().map(|point| Mark { point, line, column });
        let key = key.to_ascii_lowercase();
        if BOARD_KEYS.contains(&key.as_str()) {
            self.board_key.get_or_insert(line);
        }
        if OUTLINE_KEYS.contains(&key.as_str()) {
            self.outline.first_line.get_or_insert(line);
        }
        let set = match key.as_str() {
            "rules" => parse_once(&mut self.rule_set, &key, value),
            "edge" => parse_edge(value, self.version).and_then(|edge| set_once(&mut self.edge, &key, edge)),
            "finish" => parse_once(&mut self.finish, &key, value),
            "shape" => parse_once(&mut self.shape, &key, value),
            "size" => parse_once(&mut self.size, &key, value),
            "limit" => parse_limit(value).and_then(|limit| set_once(&mut self.limit, &key, limit)),
            "title" => set_once(&mut self.title, &key, read_text(value)),
            "start" => mark().and_then(|mark| self.marks.add_start(mark)),
            "goal" => mark().and_then(|mark| self.marks.add_goal(mark)),
            "stone" => mark().map(|mark| self.pieces.add(Piece::OtherStone, mark)),
            "crate" => mark().map(|mark| self.pieces.add(Piece::Crate, mark)),
            "fence" => self.fences.add(value, line, column),
            "outline" => parse_position(value).and_then(|it| set_once(&mut self.outline.position, &key, it)),
            "outline-ring" => self.outline.add_ring(value),
            // The version has been read.
            _ => Ok(()),
        };
        set.map_err(|error| line.locate(column, error))
    }

    pub fn rule_set(&self, options: &ReadOptions) -> RuleSet {
        options.rules.or(self.rule_set).unwrap_or_default()
    }

    /// The rule set's defaults, overridden by the keys and then by `options`.
    pub fn rules(&self, options: &ReadOptions) -> Rules {
        options.override_rules(self.as_options().override_rules(self.rule_set(options).rules()))
    }

    pub fn check_for_maze(&self, options: &ReadOptions) -> Result<()> {
        if let Some(line) = self.board_key {
            let error = Error::invalid("this key is for boards of tiles, and `shape` makes a maze of cells");
            return Err(line.locate(0, error.with_help("leave one of the two keys out")));
        }
        options.check_for_maze().and_then(|()| self.as_options().check_for_maze())
    }

    /// Refuses rows whose size is not that of the `size` key.
    pub fn check_size(&self, found: Size) -> Result<()> {
        match self.size {
            Some(stated) if stated != found => Err(Error::invalid(format!(
                "the rows make a puzzle of {found}, but the size key says {stated}"
            ))
            .with_help("add the missing rows, or correct the key")),
            _ => Ok(()),
        }
    }

    fn as_options(&self) -> ReadOptions {
        let Self { rule_set, edge, finish, limit, .. } = *self;
        ReadOptions { rules: rule_set, edge, finish, limit, ..ReadOptions::default() }
    }
}

fn not_a_key(key: &str, version: Version) -> Error {
    if is_key(key, Version::LATEST) {
        return Error::invalid(format!("{} is not a key of version 1", quote(key))).with_help(ADD_VERSION_2);
    }
    let keys = KEYS.join(", ");
    Error::invalid(format!("{} is not a key", quote(&key.to_ascii_lowercase()))).with_help(match version {
        Version::One => format!("use one of {keys}, or begin a comment with //"),
        Version::Two => format!(
            "use one of {keys}, {}, or begin a key of your own with {PREFIX}, or a comment with // and a space",
            [&BOARD_KEYS[..], &OUTLINE_KEYS].concat().join(", ")
        ),
    })
}

fn set_once<T>(slot: &mut Option<T>, key: &str, value: T) -> Result<()> {
    match slot.replace(value) {
        None => Ok(()),
        Some(_) => Err(Error::invalid(format!("the key `{key}` is given twice"))
            .with_help("keep one, or separate two puzzles with a line of ---")),
    }
}

fn parse_once<T: FromStr<Err = Error>>(slot: &mut Option<T>, key: &str, value: &str) -> Result<()> {
    set_once(slot, key, value.parse()?)
}

fn parse_edge(text: &str, version: Version) -> Result<Edge> {
    let edge = text.parse()?;
    if version.has_edge(edge) {
        return Ok(edge);
    }
    Err(Error::invalid(format!("`{edge}` is not an edge of version 1")).with_help(ADD_VERSION_2))
}

fn parse_limit(text: &str) -> Result<Option<u32>> {
    if text.eq_ignore_ascii_case("none") {
        return Ok(None);
    }
    text.parse().map(Some).map_err(|_| {
        Error::invalid(format!("{} is not a limit", quote(text)))
            .with_help("write a number of moves, or none")
    })
}

/// A title or a custom text as it stands after its key: bare, or as a JSON string where bare text would not survive.
pub(super) fn spell_text(text: &str) -> Cow<'_, str> {
    if text.contains(char::is_control) || read_text(text) != text {
        crate::format::json::string(text).into()
    } else {
        text.into()
    }
}

/// Only a JSON string with an escape in it is unquoted, so `title: "Home"` keeps its quotation marks.
fn read_text(value: &str) -> Cow<'_, str> {
    let escaped = value.contains('\\').then(|| serde_json::from_str::<String>(value).ok()).flatten();
    escaped.map_or(value.into(), Cow::Owned)
}
