//! Finding the answer in what a program printed: among headings, step numbers and copies of the maze.
//!
//! Where the text could mean two things, it is refused with the reason. A guess would be reported as the
//! student's mistake.

mod grouping;
mod list;
mod marks;
mod matrix;
mod not_places;
mod own;
mod places;
mod slides;
mod steps;
mod tokens;
mod triples;

use std::ops::Range;

use super::{
    parse,
    replay::{Answer, AnswerMoves},
    throws,
    verdict::{Fault, Verdict},
};
use crate::{Error, ErrorKind, Puzzle, Result};

/// An answer that was found in a text, and how it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LoadedAnswer {
    /// The answer.
    pub answer: Answer,
    /// For people: which part of the text it is. `None` if the text is nothing but moves or places.
    pub how_read: Option<String>,
    /// For people: what is odd about it, such as marks that are not numbered in the usual way.
    pub warnings: Vec<String>,
}

impl LoadedAnswer {
    fn new(moves: AnswerMoves, how_read: String) -> Self {
        Self { answer: Answer(moves), how_read: Some(how_read), warnings: Vec::new() }
    }
}

impl Answer {
    /// Finds an answer to `puzzle` in the output of a program.
    ///
    /// Besides all that [`str::parse`] takes, it may have headings and step numbers in any language, labelled places
    /// such as `Point[x=0,y=1]`, triples of a row, a column and a direction, or the maze as a matrix in which the
    /// path is marked 2 right, 3 down, 4 left and 5 up. On a board that is not [plain](crate::Board::is_plain), a
    /// matrix is refused.
    ///
    /// ```
    /// use slipmaze::{Puzzle, solve::{Answer, Verdict}};
    ///
    /// let puzzle: Puzzle = "S.\n#G".parse()?;
    /// for text in ["Path of 2 steps:\n1: (0,1)\n2: (1,1)", "(0,0,1) (0,1,2) (1,1,0)", "2 3\n1 0"] {
    ///     let answer = Answer::read(text, &puzzle)?.answer;
    ///     assert!(matches!(answer.check(&puzzle)?, Verdict::Wins { moves: 2, .. }));
    /// }
    /// # Ok::<(), slipmaze::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the text holds no path or several, or it is not clear which part is the path.
    pub fn read(text: &str, puzzle: &Puzzle) -> Result<LoadedAnswer> {
        if u32::try_from(text.len()).is_err() {
            return Err(Error::new(ErrorKind::TooLarge, "an answer may have at most 4 GiB"));
        }
        let plain = &tokens::plain(text)?;
        let Some(board) = puzzle.as_board().filter(|board| !board.is_plain()) else {
            return Self::read_on_plain(plain, puzzle);
        };
        if let Some(own) = own::read_json(text).transpose().or_else(|| own::read_text(plain).transpose()) {
            return own;
        }
        if throws::has_throw(plain) {
            return Self::read_throws(plain, puzzle);
        }
        // With one stone, a place and a direction may be a triple. With several, a list of places is of no use.
        let has_stones = !board.stones().is_empty();
        match Self::read_throws(plain, puzzle) {
            Ok(read)
                if matches!(read.answer.0, AnswerMoves::Throws(_))
                    && (has_stones || read.answer.wins(puzzle)) =>
            {
                Ok(read)
            }
            _ => Self::read_path(plain, puzzle),
        }
    }

    /// Finds the answer to a maze or a plain board.
    fn read_on_plain(text: &str, puzzle: &Puzzle) -> Result<LoadedAnswer> {
        if !throws::has_throw(text) {
            return Self::read_path(text, puzzle);
        }
        // `0,0R 0,1D 1,1R` may also be triples, whose last direction means nothing.
        let moves = Self::read_throws(text, puzzle);
        match moves.as_ref().map(|moves| moves.answer.check(puzzle)) {
            Ok(Ok(Verdict::Fails { fault: Fault::AfterWin, .. }) | Err(_)) | Err(_) => {
                Self::read_path(text, puzzle).ok().filter(|path| path.answer.wins(puzzle)).map_or(moves, Ok)
            }
            Ok(Ok(_)) => moves,
        }
    }

    /// Finds moves that may name their stones.
    fn read_throws(text: &str, puzzle: &Puzzle) -> Result<LoadedAnswer> {
        match throws::parse(text) {
            Ok(throws) => Ok(whole(Self(AnswerMoves::from_throws(throws)))),
            Err(error) => steps::read_throws(text, puzzle)?.ok_or(error),
        }
    }

    /// Finds directions, places or a marked matrix.
    fn read_path(text: &str, puzzle: &Puzzle) -> Result<LoadedAnswer> {
        let parsed = match Self::directions_or_places(text) {
            Ok(answer) if !matches!(answer.0, AnswerMoves::Points(_)) || answer.wins(puzzle) => {
                return Ok(whole(answer));
            }
            parsed => parsed,
        };
        let matrices = matrix::find(text, puzzle)?;
        let tokens = tokens::split(text, &matrices.spans)?;
        let places = places::find(text, &tokens)?;
        if matrices.spans.is_empty()
            && parsed.is_ok()
            && places::are_all_pairs(&places, &tokens)
            && not_places::long_tuples(text, &tokens).is_none()
        {
            not_places::refuse(text, &tokens, puzzle)?;
            return parsed.map(whole);
        }
        let listed = match list::read(text, &tokens, &places, puzzle) {
            // Beside a marked matrix, directions are more likely its key than a second answer.
            Ok(None) if matrices.marked.is_none() => steps::read(text, puzzle),
            Err(error) => match steps::read(text, puzzle) {
                Ok(Some(moves)) if moves.answer.wins(puzzle) => Ok(Some(moves)),
                _ => Err(error),
            },
            listed => listed,
        };
        match (listed, matrices.marked) {
            // Of a list and a matrix, the one with a fault is reported.
            (Ok(Some(listed)), Some(Ok(marked))) if listed.answer.wins_somehow(puzzle) => Ok(marked),
            (Ok(Some(listed)), _) => Ok(listed),
            (_, Some(marked @ Ok(_))) | (Ok(None), Some(marked)) => marked,
            (Err(error), _) => Err(error),
            (Ok(None), None) => {
                // For one line of moves or pairs with a slip in it, the parser's error is the more exact.
                let is_output =
                    text.trim().contains(['\n', ':']) || places.iter().any(|place| place.third.is_some());
                match matrices.complaint {
                    Some(complaint) => Err(complaint),
                    None if is_output && (parsed.is_err() || !places.is_empty()) => Err(no_path()),
                    None if is_sentence(text) => Err(no_path()),
                    None => not_places::refuse(text, &tokens, puzzle).and(parsed).map(whole),
                }
            }
        }
    }
}

/// An answer that is all of its text.
fn whole(answer: Answer) -> LoadedAnswer {
    LoadedAnswer { answer, how_read: None, warnings: Vec::new() }
}

/// Whether `text` is words such as `No path found`, and not moves or places with a slip in them.
fn is_sentence(text: &str) -> bool {
    let text = text.trim();
    let are_moves = |part: &str| parse::directions(part).is_ok_and(|moves| !moves.is_empty());
    let first = text.matches(char::is_alphabetic).next().filter(|&first| text.starts_with(first));
    first.is_some_and(|first| !are_moves(first))
        && (text.contains(' ') || !text.is_ascii())
        && !text.split([' ', ',']).any(are_moves)
}

fn no_path() -> Error {
    Error::invalid("no path can be read from it")
        .with_help("print moves such as RRDL, places such as (0,1) (1,1), or the maze marked with 2 to 5")
}

/// `line 3` or `lines 3 to 9`, for those bytes of `text`.
fn lines_of(text: &str, span: Range<usize>) -> String {
    let first = text[..span.start].matches('\n').count() + 1;
    match text[span].trim_end().matches('\n').count() {
        0 => format!("line {first}"),
        more => format!("lines {first} to {}", first + more),
    }
}
