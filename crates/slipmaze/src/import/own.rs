//! Recognising slipmaze's own formats, and telling them from other people's files that look like them.

use super::{
    alphabet::PLAIN_ROW_LETTERS,
    block,
    loaded::Loaded,
    stream::{PuzzleStream, StreamContext},
    text::ForeignText,
    wall_objects,
};
use crate::{
    Error, Message, Puzzle, Result,
    format::{
        ReadOptions, code,
        json::{self, ObjectStream},
        native,
        text::{HEAD, SEPARATOR, SizeLimit, TextSection, TextSource},
    },
};

/// The start of the text ahead: up to its first key if it may be JSON, and else up to its first line with content.
fn beginning<'a>(source: &'a mut TextSource) -> Result<&'a str> {
    source.peek(|text| {
        if text.trim_start().starts_with(['[', '{']) {
            return text.contains(':');
        }
        text.split_inclusive('\n').any(|line| line.ends_with('\n') && !native::is_blank(line))
    })
}

/// Whether `section` may be passed to the importers.
fn may_be_foreign(section: TextSection, options: &ReadOptions) -> bool {
    options.input_format.is_none() && SizeLimit::FOREIGN.allows(section.text)
}

/// A puzzle from `format`, which names every tile. It warns if `options` ask for a rule set that the board lacks.
fn with_fixed_tiles(puzzle: Puzzle, format: &str, options: &ReadOptions) -> Loaded {
    let unused =
        options.rules.filter(|&asked| puzzle.as_board().is_some_and(|board| board.rule_set() != asked));
    let warning = unused.map(|asked| {
        Message::option("rules", asked)
            + format!(" does not change the tiles or the rules that {format} spells out; ")
            + Message::template("first convert it with {format maze}, or change only the rules with {edge}, {finish} and {limit}")
    });
    Loaded { warnings: warning.into_iter().collect(), ..Loaded::new(puzzle, None) }
}

pub(super) fn is_json(source: &mut TextSource) -> Result<bool> {
    if !json::starts_objects(beginning(source)?) {
        return Ok(false);
    }
    // A list of cells is one maze, and not a list of puzzles.
    let first = source.peek(|text| text.contains('}'))?.split_inclusive('}').next().unwrap_or_default();
    Ok(has_own_keys(first) || !first.trim_start().starts_with('[') || !wall_objects::has_wall_keys(first))
}

/// Whether the text ahead is our JSON, a code or a board of version 2, in which no option can pick rows.
pub(super) fn has_no_rows(source: &mut TextSource) -> Result<bool> {
    Ok(is_code(source)?
        || (is_json(source)? && has_own_keys(source.ahead()))
        || native::has_later_board(source.peek_section(HEAD)?.0))
}

pub(super) fn open_json() -> Box<dyn PuzzleStream> {
    Box::new(ObjectStream::default())
}

impl PuzzleStream for ObjectStream {
    fn read_next(&mut self, source: &mut TextSource, context: &mut StreamContext) -> Result<bool> {
        let options = context.options;
        let Some(object) = self.peek(source, options)? else { return Ok(false) };
        let length = object.length.map_or_else(|| guess_object_length(source), Ok)?;
        let section = source.take(length, 0);
        match object.puzzle {
            Ok(puzzle) => {
                let mut loaded = with_fixed_tiles(puzzle, "JSON", options);
                if json::has_unread_custom_keys(section.text, &loaded.puzzle) {
                    loaded.warnings.push(
                        r#"the x- keys are passed over; to keep them, write "version":2"#.to_owned().into(),
                    );
                }
                context.puzzles.push_back(Ok(loaded));
            }
            Err(_) if may_be_foreign(section, options) && is_foreign_json(section.text) => {
                context.puzzles.extend((context.import)(section)?);
            }
            Err(_)
                if object.length.is_some()
                    && may_be_foreign(section, options)
                    && !has_own_keys(section.text) =>
            {
                let error = Error::invalid(
                    "this JSON has no key `kind`, as slipmaze's own has, and no rows of a grid or of cells",
                );
                return Err(error.with_help("give the maze as a list of rows").at(section.line, 1));
            }
            Err(error) => return Err(error),
        }
        Ok(true)
    }
}

fn has_own_keys(object: &str) -> bool {
    let has = |key: &str| object.contains(&format!("\"{key}\""));
    has("kind")
        || (has("status") && !has("maze") && !has("grid"))
        || (has("version") && (has("rules") || has("passages")))
}

/// Whether `object` holds a grid under keys of its own.
fn is_foreign_json(object: &str) -> bool {
    let text = || ForeignText::new(TextSection { text: object, line: 1 });
    !has_own_keys(object)
        && text().is_ok_and(|text| wall_objects::has_wall_keys(object) || block::has_array(&text))
}

/// The length of an object that is not valid JSON, such as a Python dictionary with `True` in it.
///
/// It ends at the first `}` that is followed by another object or by nothing, or else with its section.
fn guess_object_length(source: &mut TextSource) -> Result<usize> {
    if has_own_keys(source.ahead()) {
        return Ok(source.ahead().len());
    }
    let (text, _) = source.peek_section(1 << 26)?;
    let is_end = |&end: &usize| {
        let rest = text[end..].trim_start_matches([' ', '\t', '\n', ',', ']']);
        rest.is_empty() || rest.starts_with('{')
    };
    Ok(text.match_indices('}').map(|(at, _)| at + 1).find(is_end).unwrap_or(text.len()))
}

pub(super) fn is_code(source: &mut TextSource) -> Result<bool> {
    Ok(beginning(source)?.lines().find(|line| !native::is_blank(line)).is_some_and(code::is_code))
}

pub(super) fn open_codes() -> Box<dyn PuzzleStream> {
    Box::new(CodeLines)
}

/// Puzzle codes, one a line, to the end of the input.
struct CodeLines;

impl PuzzleStream for CodeLines {
    fn read_next(&mut self, source: &mut TextSource, context: &mut StreamContext) -> Result<bool> {
        let Some(TextSection { text, line }) = source.next_line(code::LIMIT)? else { return Ok(false) };
        context.options.refuse_wall("a puzzle code").map_err(|error| error.at(line, 1))?;
        if !native::is_blank(text) && text.trim() != SEPARATOR {
            let puzzle = code::parse(text, line, context.options)?;
            context.puzzles.push_back(Ok(with_fixed_tiles(puzzle, "a puzzle code", context.options)));
        }
        Ok(true)
    }
}

pub(super) fn is_puzzle_file(source: &mut TextSource) -> Result<bool> {
    Ok(native::has_header(source.peek_section(HEAD)?.0))
}

pub(super) fn open_puzzle_file() -> Box<dyn PuzzleStream> {
    Box::new(PuzzleFileSection)
}

/// One puzzle of a `.maze` file. What follows the next line of `---` may be of any format.
struct PuzzleFileSection;

impl PuzzleStream for PuzzleFileSection {
    fn read_next(&mut self, source: &mut TextSource, context: &mut StreamContext) -> Result<bool> {
        let (options, section) = (context.options, source.next_section(native::LIMIT)?);
        if native::is_blank(section.text) {
            return Ok(false);
        }
        let allowed = options.refuse_wall("a puzzle file").map_err(|error| error.at(section.line, 1));
        match allowed.and_then(|()| native::parse(section.text, section.line, options)) {
            Ok(puzzle) => {
                let warnings =
                    native::comment_like_row(section.text, section.line, &puzzle).into_iter().collect();
                context.puzzles.push_back(Ok(Loaded { warnings, ..Loaded::new(puzzle, None) }));
            }
            Err(error)
                if may_be_foreign(section, options) && is_grid_with_headings(section.text, options) =>
            {
                let puzzles = (context.import)(section).ok().filter(|puzzles| !puzzles.is_empty());
                context.puzzles.extend(puzzles.ok_or(error)?);
            }
            Err(error) => return Err(error),
        }
        Ok(false)
    }
}

/// Whether `text` is someone's own grid under headings such as `Size:`. A key that sets a rule shows a puzzle file, and
/// so does a board that is right but for its version.
fn is_grid_with_headings(text: &str, options: &ReadOptions) -> bool {
    let mut keys = text.lines().filter_map(|line| Some(line.split_once(':')?.0.trim()));
    let is_heading = |key: &str| {
        !["rules", "edge", "finish", "limit", "version", "shape", "fence", "stone", "crate"]
            .iter()
            .any(|rule| rule.eq_ignore_ascii_case(key))
    };
    let rows = text.lines().filter(|line| !line.contains(':') && !native::is_blank(line));
    let has_other_letters = rows.flat_map(|row| row.trim().chars()).any(|it| !PLAIN_ROW_LETTERS.contains(it));
    let names_no_walls = options.wall.is_none();
    has_other_letters
        && keys.all(is_heading)
        && !(names_no_walls && native::lacks_only_version_2(text, options))
}
