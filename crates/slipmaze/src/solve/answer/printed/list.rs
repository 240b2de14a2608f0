//! Reading a path from a list of places, or refusing it if it may be misread.

use std::ops::Range;

use super::{
    LoadedAnswer,
    grouping::{Gap, LEAST_OF_A_PATH, Places},
    lines_of, not_places,
    places::{Place, joints},
    tokens::{Kind, Token},
    triples,
};
use crate::{
    Board, Error, Point, Puzzle, Result, Shape,
    error::quote,
    memory,
    solve::answer::{parse::error_at, replay::AnswerMoves, verdict::Verdict},
};

const ONE_PATH: &str = "keep only the places of one path, once each and in order";

/// The path among `found`, or `None` if they make none.
pub fn read(text: &str, tokens: &[Token], found: &[Place], puzzle: &Puzzle) -> Result<Option<LoadedAnswer>> {
    if found.len() < 2 {
        return Ok(None);
    }
    let span = |list: &Range<usize>| found[list.start].row.span().start..found[list.end - 1].row.span().end;
    let refuse = |index: usize, message: &str| {
        error_at(text, tokens[found[index].tokens.start].span().start, message.to_owned()).with_help(ONE_PATH)
    };
    let mut places =
        Places { puzzle, points: memory::reserved(found.len())?, gaps: memory::reserved(found.len())? };
    for place in found {
        places.points.push(Point::new(coordinate(text, place.row)?, coordinate(text, place.col)?));
    }
    places.gaps.extend(
        found.windows(2).map(|pair| Gap::of(text, &tokens[pair[0].tokens.end..pair[1].tokens.start])),
    );
    let step_gaps = places.step_gaps();
    let lists = places.lists(&step_gaps);
    let Some(list) = lists.iter().max_by_key(|list| list.len()).filter(|list| list.len() > 1) else {
        return Ok(None);
    };
    let mut others = lists.iter().filter(|other| !places.are_same(other, list));
    if let Some(other) = others.clone().find(|other| other.len() >= LEAST_OF_A_PATH) {
        let [first, second] = if other.start < list.start { [other, list] } else { [list, other] };
        let message =
            format!("a second list of places begins here, after that of {}", lines_of(text, span(first)));
        return Err(refuse(second.start, &message));
    }
    let kept = places.without_repeats(list.clone());
    let mut points: Vec<_> = kept.iter().map(|&index| places.points[index]).collect();
    let how_read = format!("{} places on {}", points.len(), lines_of(text, span(list)));
    let codes: Vec<_> =
        kept.iter().map(|&index| found[index].third.map(|third| &text[third.span()])).collect();
    // Where a move may turn or jump, its direction does not show in its two places.
    let moves_are_straight = puzzle.as_board().is_none_or(Board::is_plain);
    let warning = moves_are_straight.then(|| triples::apply(&mut points, &codes, puzzle)).flatten();
    let mut loaded = LoadedAnswer::new(AnswerMoves::Points(points), how_read);
    loaded.warnings.extend(warning);
    if loaded.answer.wins_somehow(puzzle) {
        return Ok(Some(loaded));
    }
    // A path that wins was read rightly. One that does not may be our misreading, so any doubt now counts.
    let with_brackets = found[list.start].tokens.start.saturating_sub(1)
        ..tokens.len().min(found[list.end - 1].tokens.end + 1);
    if let Some(error) = not_places::long_tuples(text, &tokens[with_brackets]) {
        return Err(error);
    }
    let landmarks = list.clone().take_while(|&index| places.is_landmark(places.points[index])).count();
    if list.len() < LEAST_OF_A_PATH && landmarks != 1 {
        return Ok(None);
    }
    let may_be_step =
        |&at: &usize| !places.is_landmark(places.points[at]) || (at >= list.end && step_gaps[at - 1]);
    if let Some(index) = others.find_map(|other| other.clone().find(may_be_step)) {
        return Err(refuse(index, "it is not clear whether this place belongs to the path"));
    }
    if let Some(index) = places.other_than_step(list, &step_gaps).filter(|_| kept.len() == list.len()) {
        return Err(refuse(
            index,
            "this place is introduced by other words than the rest, and may be no step",
        ));
    }
    let is_square = puzzle.as_maze().is_none_or(|maze| maze.grid().shape() == Shape::Square);
    let is_scattered = kept.len() >= LEAST_OF_A_PATH && 2 * joints(&found[list.clone()]) < kept.len() - 1;
    // Without brackets or labels, only its beginning shows that a run of numbers is meant as a path.
    let is_unlike_path = tokens[found[list.start].tokens.start].number().is_some()
        && places.points[list.start] != puzzle.start()
        && matches!(loaded.answer.check(puzzle)?, Verdict::Fails { number: 1, .. })
        && loaded.answer.other_reading(puzzle).is_none();
    if (is_square && is_scattered) || is_unlike_path {
        return Err(refuse(list.start, "the numbers from here on do not read as a path from the start"));
    }
    match lone_number(&tokens[found[list.end - 1].tokens.end..]) {
        Some(number) if !places.gaps[list.end - 2].words.contains('#') => {
            Err(error_at(text, number.span().start, "this row has no column".to_owned()))
        }
        _ => Ok(Some(loaded)),
    }
}

fn coordinate(text: &str, token: Token) -> Result<usize> {
    token.number().and_then(|number| usize::try_from(number).ok()).ok_or_else(|| -> Error {
        error_at(text, token.span().start, format!("{} is not a row or a column", quote(&text[token.span()])))
            .with_help("rows and columns are counted from 0")
    })
}

/// A number on the rest of the line, with no word to explain it. It may be half of a place.
fn lone_number(after: &[Token]) -> Option<Token> {
    let mut line = after.iter().copied().take_while(|token| token.kind != Kind::Newline);
    line.clone().find(|token| token.number().is_some()).filter(|_| line.all(|token| token.kind != Kind::Word))
}
