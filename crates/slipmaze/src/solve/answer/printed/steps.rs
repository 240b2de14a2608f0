//! Directions among headings and step numbers, such as `Path: RRD` or `2. down`.

use super::{LoadedAnswer, lines_of};
use crate::{
    Direction, Puzzle, Result,
    solve::answer::{
        parse::{self, error_at},
        replay::AnswerMoves,
        throws::{self, GivenThrow},
    },
};

/// The direction that one word names.
pub fn direction(word: &str) -> Option<Direction> {
    parse::directions(word).ok().filter(|directions| directions.len() == 1).map(|directions| directions[0])
}

/// The moves of a line that has nothing else after its label or its step number, and that number.
fn moves_of(line: &str, names_stones: bool) -> Option<(Vec<GivenThrow>, Option<usize>)> {
    let line = line.trim();
    let parse = |moves: &str| {
        let moves = moves.trim_end_matches(['.', '。']);
        let moves = if names_stones {
            throws::parse(moves).ok()?
        } else {
            parse::directions(moves).ok()?.into_iter().map(GivenThrow::from).collect()
        };
        Some(moves).filter(|moves| !moves.is_empty())
    };
    if names_stones && let Some(moves) = parse(line) {
        return Some((moves, None));
    }
    let unnumbered = line.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let (moves, number) =
        match (line.rsplit_once([':', '=']), unnumbered.strip_prefix(['.', ')', ' ', '\t', ','])) {
            (Some((_, moves)), _) => (moves, None),
            (None, Some(moves)) => (moves, line[..line.len() - unnumbered.len()].parse().ok()),
            (None, None) => (line, None),
        };
    Some((parse(moves)?, number))
}

/// The moves of the one run of lines that hold any, or `None` if no line does.
pub fn read(text: &str, puzzle: &Puzzle) -> Result<Option<LoadedAnswer>> {
    read_lines(text, puzzle, false)
}

/// As [`read`], where a move may name its stone.
pub fn read_throws(text: &str, puzzle: &Puzzle) -> Result<Option<LoadedAnswer>> {
    read_lines(text, puzzle, true)
}

fn read_lines(text: &str, puzzle: &Puzzle, names_stones: bool) -> Result<Option<LoadedAnswer>> {
    let offset = |line: &str| line.as_ptr().addr() - text.as_ptr().addr();
    let lines = || text.lines().filter(|line| !line.trim().is_empty());
    let (mut throws, mut span, mut last_number, mut has_ended) = (Vec::new(), None, None::<usize>, false);
    let mut first_label = None;
    for line in lines() {
        let Some((moves, number)) = moves_of(line, names_stones) else {
            has_ended = span.is_some();
            continue;
        };
        let label = line.rsplit_once([':', '=']).map(|(label, _)| label.replace(char::is_numeric, ""));
        let has_new_label = label.is_some() && span.is_some() && label != first_label;
        first_label = first_label.or(label);
        if has_ended || has_new_label {
            let message = "a second list of moves begins here".to_owned();
            return Err(error_at(text, offset(line), message).with_help("keep only the moves of one path"));
        }
        // A number that does not count the lines may say how often to move.
        if number
            .is_some_and(|number| last_number.map_or(number > 1, |last| number.checked_sub(1) != Some(last)))
        {
            let message = "this number does not count the steps".to_owned();
            return Err(error_at(text, offset(line), message).with_help("write each move out, as in RRRD"));
        }
        last_number = number;
        throws.try_reserve(moves.len())?;
        throws.extend(moves);
        span.get_or_insert(offset(line)..0).end = offset(line) + line.len();
    }
    let Some(span) = span else { return Ok(None) };
    let how_read = format!("the moves on {}", lines_of(text, span.clone()));
    let loaded = LoadedAnswer::new(AnswerMoves::from_throws(throws), how_read);
    if !loaded.answer.wins_somehow(puzzle) {
        // A move that was passed over may be the one that is missing.
        let is_unread = |line: &&str| !span.contains(&offset(line)) && throws::has_throw(line);
        if let Some(line) = lines().find(is_unread).filter(|_| names_stones) {
            return Err(error_at(text, offset(line), "this line has other words among its moves".to_owned())
                .with_help("write only moves such as 3,4L after a heading and its colon"));
        }
        // A lone word or a place beside the moves may be one of them, misspelt.
        let before = lines().take_while(|line| offset(line) < span.start).last();
        let after = lines().find(|line| offset(line) >= span.end);
        let is_lone_word = |line: &&str| line.trim().bytes().all(|byte| byte.is_ascii_alphabetic());
        let may_be_move = |line: &&str| is_lone_word(line) || names_stones && has_place(line);
        if let Some(line) = before.into_iter().chain(after).find(may_be_move) {
            return Err(error_at(text, offset(line), "this line is neither moves nor a heading".to_owned())
                .with_help("correct it, or end a heading with a colon"));
        }
    }
    Ok(Some(loaded))
}

/// Whether `line` has two digits with a comma between them.
fn has_place(line: &str) -> bool {
    line.as_bytes().windows(3).any(|it| it[0].is_ascii_digit() && it[1] == b',' && it[2].is_ascii_digit())
}
