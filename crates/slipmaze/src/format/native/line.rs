//! The lines of a puzzle file, with their numbers for errors.

use crate::{Error, format::version::Version};

/// One line of a file, with its number.
#[derive(Clone, Copy, Debug)]
pub(super) struct NumberedLine<'a> {
    pub number: usize,
    pub text: &'a str,
}

impl<'a> NumberedLine<'a> {
    /// Points `error` at the character number `column`, counted from 0.
    pub fn locate(self, column: usize, error: Error) -> Error {
        error.at(self.number, column + 1).in_line(self.text)
    }

    /// Its key and its value, both trimmed, if it has a colon.
    pub fn key_and_value(self) -> Option<(&'a str, &'a str)> {
        self.text.split_once(':').map(|(key, value)| (key.trim(), value.trim()))
    }

    /// Whether it may stand above the rows: it is blank, or has a key.
    pub fn is_in_header(self) -> bool {
        self.text.is_empty() || self.text.contains(':')
    }
}

/// In version 2 a row may begin with two mirrors, so a comment needs a space after them.
pub(super) fn is_comment(line: &str, version: Version) -> bool {
    let rest = line.trim_start().strip_prefix("//");
    rest.is_some_and(|rest| version == Version::One || rest.starts_with(char::is_whitespace))
}

/// The lines of `text` that `is_kept` accepts, without white space at their ends.
pub(super) fn numbered_if(
    text: &str,
    first_line: usize,
    is_kept: impl Fn(NumberedLine) -> bool + Clone,
) -> impl Iterator<Item = NumberedLine<'_>> + Clone {
    let lines = (first_line..).zip(text.lines()).map(|(number, text)| NumberedLine { number, text });
    lines.filter(move |&line| is_kept(line)).map(|line| NumberedLine { text: line.text.trim_end(), ..line })
}

/// The lines of `text` that do not begin with `//`. That leaves out every comment, and no key.
pub(super) fn numbered(text: &str, first_line: usize) -> impl Iterator<Item = NumberedLine<'_>> + Clone {
    numbered_if(text, first_line, |line| !is_comment(line.text, Version::One))
}

/// The lines of `text` without the comments of `version`. Above its last key no line is a row, so there any `//` begins
/// a comment.
pub(super) fn without_comments(
    text: &str,
    first_line: usize,
    version: Version,
) -> impl Iterator<Item = NumberedLine<'_>> + Clone {
    let keys = numbered(text, first_line).take_while(|line| version == Version::Two && line.is_in_header());
    let last_key = keys.filter(|line| !line.text.is_empty()).last().map_or(0, |line| line.number);
    numbered_if(text, first_line, move |line| {
        !is_comment(line.text, if line.number < last_key { Version::One } else { version })
    })
}
