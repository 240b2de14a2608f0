//! Numbers that can be taken two by two, but are something else than places: the numbers of cells or of directions,
//! or tuples of four. To replay them would report a move that was never made.

use std::collections::HashSet;

use super::{
    grouping::is_near,
    tokens::{Kind, Token},
};
use crate::{
    Error, Point, Puzzle, Result,
    solve::answer::{
        parse::error_at,
        replay::{Answer, AnswerMoves},
        verdict::Verdict,
    },
};

const HELP: &str = "print each place as its row and column, such as (0,1) (1,1), or moves such as RRDL";

/// One wrong place makes two jumps, to it and from it. So it takes more to show that the numbers are not places.
const LEAST_JUMPS: usize = 3;

/// The error for `tokens` that have several brackets with more numbers than a place and a direction.
pub fn long_tuples(text: &str, tokens: &[Token]) -> Option<Error> {
    let mut tuples = tokens.split(|token| token.kind == Kind::Open).skip(1).filter_map(|after| {
        let inside = &after[..after.iter().position(|token| token.kind == Kind::Close)?];
        let count = inside.iter().filter_map(|token| token.number()).count();
        (count > 3).then(|| (inside[0].span().start, count))
    });
    let (offset, count) = tuples.next()?;
    let message = format!("these brackets hold {count} numbers, and it is not clear which are the place");
    tuples.next().map(|_| error_at(text, offset, message).with_help(HELP))
}

/// Refuses a text of numbers alone, if neither its punctuation nor its values show that they are pairs.
pub fn refuse(text: &str, tokens: &[Token], puzzle: &Puzzle) -> Result<()> {
    if tokens.iter().any(|token| token.kind == Kind::Word) {
        return Ok(());
    }
    let numbers: Vec<_> = tokens.iter().copied().filter(|token| token.number().is_some()).collect();
    let value = |token: &Token| usize::try_from(token.number()?).ok();
    let Some(values) = numbers.iter().map(value).collect::<Option<Vec<_>>>() else { return Ok(()) };
    let points: Vec<_> = values.chunks_exact(2).map(|pair| Point::new(pair[0], pair[1])).collect();
    let answer = Answer(AnswerMoves::Points(points.clone()));
    if are_written_in_pairs(text, &numbers) || answer.wins(puzzle) || answer.other_reading(puzzle).is_some() {
        return Ok(());
    }
    if let Some(error) = long_tuples(text, tokens) {
        return Err(error);
    }
    let fails_at_once = matches!(answer.check(puzzle)?, Verdict::Fails { number: 1, .. });
    if are_scattered(&points, puzzle) || (fails_at_once && are_like_directions(&values)) {
        let message = "these numbers do not read as the rows and columns of a path".to_owned();
        return Err(error_at(text, numbers[0].span().start, message).with_help(HELP));
    }
    Ok(())
}

/// Whether what parts two pairs always differs from what parts the numbers of a pair, as in `0,1 1,1`.
fn are_written_in_pairs(text: &str, numbers: &[Token]) -> bool {
    let gaps = || numbers.windows(2).map(|pair| &text[pair[0].span().end..pair[1].span().start]);
    let within: HashSet<_> = gaps().step_by(2).collect();
    !gaps().skip(1).step_by(2).any(|between| within.contains(between))
}

/// Whether `points` jump about as no path does.
fn are_scattered(points: &[Point], puzzle: &Puzzle) -> bool {
    let stops = points.strip_prefix(&[puzzle.start()]).unwrap_or(points);
    let starts = [puzzle.start()].into_iter().chain(stops.iter().copied());
    let jumps = starts.zip(stops).filter(|&(from, &to)| !is_near(puzzle, from, to)).count();
    let are_all_outside = stops.len() > 1 && !stops.iter().any(|&at| puzzle.size().contains(at));
    are_all_outside || (jumps >= LEAST_JUMPS && 3 * jumps > stops.len())
}

/// Whether `values` are many, and all among four numbers in a row, as those of directions are.
fn are_like_directions(values: &[usize]) -> bool {
    let spread = values.iter().max().zip(values.iter().min()).map_or(0, |(most, least)| most - least);
    let distinct_pairs = values.chunks_exact(2).collect::<HashSet<_>>().len();
    spread < 4 && values.len() >= 8 && distinct_pairs < values.len() / 2
}
