//! The moves in what slipmaze itself prints for a board that is not plain. Its list of places may not tell them.

use serde::Deserialize;

use super::{LoadedAnswer, lines_of};
use crate::{
    Error, Point, Result,
    solve::answer::{
        parse::{self, error_at},
        replay::AnswerMoves,
        throws::{self, GivenThrow},
    },
};

const KEYS: &str = "give a letter in `directions` and a [row,col] in `from` for each move";

/// The object of `solve`, or a puzzle that holds one.
#[derive(Deserialize)]
struct SolveObject {
    directions: Option<String>,
    from: Option<Vec<[u32; 2]>>,
    solution: Option<Box<Self>>,
}

/// The moves of `text`, if it is a solution in JSON.
pub fn read_json(text: &str) -> Result<Option<LoadedAnswer>> {
    let text = text.trim_start_matches('\u{feff}');
    let mut objects = serde_json::Deserializer::from_str(text).into_iter::<SolveObject>();
    let object = match objects.next() {
        Some(Ok(object)) if text.trim_start().starts_with('{') => object,
        // The places of a damaged solution must not be taken for the answer.
        Some(Err(_)) if text.trim_start().starts_with('{') && text.contains("\"from\"") => {
            return Err(Error::invalid("this JSON is not a solution").with_help(KEYS));
        }
        _ => return Ok(None),
    };
    let SolveObject { directions, from, .. } = match object.solution {
        Some(solution) => *solution,
        None => object,
    };
    let Some(letters) = directions else { return Ok(None) };
    let rest = text[objects.byte_offset()..].trim_start();
    if rest.starts_with('{') {
        return Err(several(text, text.len() - rest.len()));
    }
    let directions = parse::directions(&letters)
        .map_err(|error| Error::invalid(format!("in `directions`, {}", error.message())).with_help(KEYS))?;
    let Some(from) = from else {
        return Ok(Some(LoadedAnswer::new(
            AnswerMoves::Directions(directions),
            "the key `directions`".into(),
        )));
    };
    if from.len() != directions.len() {
        let message = format!("`directions` has {} moves, but `from` has {}", directions.len(), from.len());
        return Err(Error::invalid(message).with_help(KEYS));
    }
    let places = from.into_iter().map(|[row, col]| Some(Point::new(row as usize, col as usize)));
    let throws = places.zip(directions).map(|(from, direction)| GivenThrow { from, direction }).collect();
    Ok(Some(LoadedAnswer::new(AnswerMoves::Throws(throws), "the keys `from` and `directions`".into())))
}

/// The moves under the summary of the `text` format, or in the comment of a puzzle file.
pub fn read_text(text: &str) -> Result<Option<LoadedAnswer>> {
    let offset = |part: &str| part.as_ptr().addr() - text.as_ptr().addr();
    let next_lines = text.lines().skip(1).chain([&text[text.len()..]]);
    let mut found = text.lines().zip(next_lines).filter_map(|(line, next)| {
        let moves = match line.strip_prefix("Solved in ") {
            Some(rest) if rest.starts_with("0 ") => &line[line.len()..],
            // A program of someone's own may print the same words, and then one move a line.
            Some(rest)
                if throws::parse(next).ok()?.len()
                    == rest.split(' ').next()?.replace(',', "").parse::<usize>().ok()? =>
            {
                next
            }
            Some(_) => return None,
            None => line.strip_prefix("// solution in ")?.split_once(':')?.1,
        };
        Some((moves, throws::parse(moves).ok()?))
    });
    let Some((moves, throws)) = found.next() else { return Ok(None) };
    if let Some((second, _)) = found.next() {
        return Err(several(text, offset(second)));
    }
    let how_read = format!("the moves on {}", lines_of(text, offset(moves)..offset(moves) + moves.len()));
    Ok(Some(LoadedAnswer::new(AnswerMoves::from_throws(throws), how_read)))
}

fn several(text: &str, offset: usize) -> Error {
    error_at(text, offset, "a second solution begins here".to_owned()).with_help("keep only one")
}
