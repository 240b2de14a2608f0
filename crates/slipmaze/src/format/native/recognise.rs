//! Telling a puzzle file from other text, and its rows from its comments.

use super::{
    board::is_row,
    header::{self, is_version},
    limit,
    line::{NumberedLine, is_comment, numbered, numbered_if},
};
use crate::{
    Message, Puzzle,
    format::{ReadOptions, text::HEAD, version::Version},
};

/// Whether `text` has nothing but comments and blank lines.
pub(crate) fn is_blank(text: &str) -> bool {
    numbered(text, 1).all(|line| line.text.is_empty())
}

/// Whether `text` begins, after comments and blank lines, with one of this format's keys, or else has a board of a
/// later version than 1.
///
/// A solution can be so long that no key is within the start of a file. Then its comment shows the format.
pub(crate) fn has_header(text: &str) -> bool {
    let lines = numbered(text, 1).filter(|line| !line.text.is_empty());
    let mut keys = lines.map_while(NumberedLine::key_and_value).map(|(key, _)| key).peekable();
    // Other people's headings may look like the later keys, as `X-axis:` does. So those count only among our own.
    keys.peek().is_some_and(|first| {
        header::is_key(first, Version::One) || header::is_key(first, Version::Two) && has_only_keys(text)
    }) || limit::solution_comment(text).is_some_and(|(comment, _)| comment.len() > HEAD / 2)
        || has_later_board(text)
}

fn has_only_keys(text: &str) -> bool {
    let header = numbered(text, 1).take_while(|line| line.is_in_header());
    header.filter_map(NumberedLine::key_and_value).all(|(key, _)| header::is_key(key, Version::Two))
}

/// Whether the keys of `text` say `version: 2`.
pub(crate) fn states_version_2(text: &str) -> bool {
    header::stated_version(text, 1).is_ok_and(|version| version == Version::Two)
}

/// Whether `text` states a version after 1 and has a board that needs it, whatever stands before that key.
///
/// An importer would give the letters of such a board other meanings, and pass over its keys.
pub(crate) fn has_later_board(text: &str) -> bool {
    if !text.contains(':') {
        return false;
    }
    let is_later = |line: NumberedLine| {
        is_version(line)
            && line.key_and_value().is_some_and(|(_, value)| matches!(value.parse(), Ok(2_u32..)))
    };
    let rest = numbered(text, 1).skip_while(|&line| !is_later(line));
    let rows = rest.skip_while(|line| line.is_in_header()).map(|line| line.text.trim_start());
    if !rows.clone().next().is_some_and(is_row) {
        return false;
    }
    let mut keys = numbered(text, 1).filter_map(NumberedLine::key_and_value).map(|(key, _)| key);
    let mut letters = rows.flat_map(str::chars);
    let has_start = letters.clone().any(|letter| letter == 'S')
        || keys.clone().any(|key| key.eq_ignore_ascii_case("start"));
    let is_later_key = |key| header::is_key(key, Version::Two) && !header::is_key(key, Version::One);
    has_start && (letters.any(|letter| !".#SG".contains(letter)) || keys.any(is_later_key))
}

/// Whether `text`, which is no puzzle as it stands, is one if it says `version: 2`.
pub(crate) fn lacks_only_version_2(text: &str, options: &ReadOptions) -> bool {
    super::parse_as(text, 1, options, Version::Two).is_ok()
}

/// The warning for a comment of version 1 that would fit `puzzle`, which was read from `text`, as a row.
pub(crate) fn comment_like_row(text: &str, first_line: usize, puzzle: &Puzzle) -> Option<Message> {
    let width = puzzle.as_board().filter(|_| text.contains("//"))?.size().width();
    let fits = |line: NumberedLine| {
        is_comment(line.text, Version::One) && line.text.trim().len() == width && is_row(line.text.trim())
    };
    let first_key = numbered(text, first_line).find(|line| !line.text.is_empty())?.number;
    let line = numbered_if(text, first_line, fits).find(|line| line.number > first_key)?;
    header::stated_version(text, first_line).is_ok_and(|version| version == Version::One).then(|| {
        let cure = "if it is a row that begins with two mirrors, add `version: 2`";
        format!("line {} is read as a comment; {cure}", line.number).into()
    })
}
