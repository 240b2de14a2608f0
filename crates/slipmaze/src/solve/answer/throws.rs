//! Reading moves that name their stones, such as `3,4L`.

use super::parse;
use crate::{Direction, Error, Point, Result, error::quote, memory};

/// One move. Without a place, it is the main stone's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct GivenThrow {
    pub from: Option<Point>,
    pub direction: Direction,
}

impl From<Direction> for GivenThrow {
    fn from(direction: Direction) -> Self {
        Self { from: None, direction }
    }
}

fn is_gap(letter: char) -> bool {
    parse::is_punctuation(letter) || "->".contains(letter)
}

fn is_digit(letter: char) -> bool {
    letter.is_ascii_digit()
}

/// The run of letters that `text` begins with and `is_part` accepts, and the rest.
fn split_run(text: &str, is_part: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|letter| !is_part(letter)).unwrap_or(text.len()))
}

/// The `ROW,COL` that `text` begins with, and the rest.
fn split_place(text: &str) -> Option<(Point, &str)> {
    let (row, rest) = split_run(text, is_digit);
    let rest = rest.trim_start_matches(' ').strip_prefix(',')?.trim_start_matches(' ');
    let (col, rest) = split_run(rest, is_digit);
    let number = |digits: &str| digits.parse::<u32>().ok().map(|number| number as usize);
    Some((Point::new(number(row)?, number(col)?), rest))
}

/// Whether `text` has a place with one letter of a direction right after it.
pub(super) fn has_throw(text: &str) -> bool {
    text.match_indices(',').any(|(comma, _)| {
        let (col, rest) = split_run(text[comma + 1..].trim_start_matches(' '), is_digit);
        let (word, _) = split_run(rest, char::is_alphabetic);
        text[..comma].ends_with(is_digit)
            && !col.is_empty()
            && !word.is_empty()
            && parse::directions(word).is_ok()
    })
}

/// The moves of `text`: each a place and a direction, or a direction alone.
pub(super) fn parse(text: &str) -> Result<Vec<GivenThrow>> {
    let refuse = |rest: &str, fault: &str| -> Error {
        let (word, _) = split_run(rest, |letter| !letter.is_whitespace());
        parse::error_at(text, text.len() - rest.len(), format!("{} {fault}", quote(word))).with_help(
            "write the stone's ROW,COL and one of U, D, L and R, such as 3,4L; a letter alone moves S",
        )
    };
    let (mut throws, mut start) = (Vec::new(), text.trim_start_matches(is_gap));
    while !start.is_empty() {
        let before = &text[..text.len() - start.len()];
        // A dash between two moves is punctuation, but one after a gap is a minus sign.
        let is_negative =
            before.strip_suffix('-').is_some_and(|before| !before.ends_with(char::is_alphabetic));
        let (from, rest) = match split_place(start) {
            Some(_) if is_negative => return Err(refuse(&text[before.len() - 1..], "is not on the board")),
            Some((place, rest)) => {
                (Some(place), rest.trim_start_matches(|it| it != '\n' && (is_gap(it) || it == ':')))
            }
            None => (None, start),
        };
        let (word, rest) = split_run(rest, |letter| !is_gap(letter) && !is_digit(letter));
        let directions = parse::directions(word).unwrap_or_default();
        match (from, directions.len()) {
            (Some(_), 0) if word.is_empty() => return Err(refuse(start, "has no direction")),
            (_, 0) => return Err(refuse(start, "is not a move")),
            // The later ones may be meant for that stone, or for the main one.
            (Some(_), 2..) => return Err(refuse(start, "has one place for several moves")),
            _ => {}
        }
        directions
            .into_iter()
            .try_for_each(|direction| memory::push(&mut throws, GivenThrow { from, direction }))?;
        start = rest.trim_start_matches(is_gap);
    }
    Ok(throws)
}
