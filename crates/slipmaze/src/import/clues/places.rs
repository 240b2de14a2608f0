//! Places that a text mentions without calling them a start or a goal. Guessed ends that leave one unexplained are in
//! doubt, whatever the language or the names.

use super::mentions::Surroundings;
use crate::{
    Point, Puzzle,
    import::alphabet::{GOAL_WORDS, START_WORDS, has_word},
};

/// With more places than this, the text lists a route or draws something.
const MOST_PLACES: usize = 12;

/// The whole numbers of `line` that are not part of a name, each with where it begins and ends. `None` if it has other
/// numbers, such as negative ones.
pub(super) fn literals(line: &str) -> Option<Vec<(usize, std::ops::Range<usize>)>> {
    let is_in_word = |letter: char| letter.is_ascii_alphanumeric() || "_.".contains(letter);
    let words = line
        .split(|letter| !is_in_word(letter))
        .filter(|word| word.starts_with(|it: char| it.is_ascii_digit()));
    let literal = |word: &str| {
        let at = word.as_ptr().addr() - line.as_ptr().addr();
        let is_in_sum = line[..at].trim_end().ends_with(['-', '+', '*', '/', '%']);
        Some((word.parse().ok().filter(|_| !is_in_sum)?, at..at + word.len()))
    };
    words.take(9).map(literal).collect()
}

/// The pairs of numbers on lines that have only one or two pairs, and are no loop, range or size.
pub(super) fn mentioned(around: &Surroundings) -> Vec<(usize, usize)> {
    let is_other = |line: &str| {
        let words =
            ["for", "range", "rand", "size", "width", "col", "substr", "version", "draw", "sleep", "example"];
        line.replace("->", "").contains(['<', '>']) || line.contains("][") || has_word(line, &words)
    };
    let lines = around.texts().flat_map(|(_, part)| part.lines()).filter(|line| line.len() < 200);
    let mut places = Vec::new();
    for (line, numbers) in lines.filter_map(|line| Some((line, literals(line)?))) {
        if ![2, 4].contains(&numbers.len()) || is_other(line) {
            continue;
        }
        for [(a, first), (b, second)] in numbers.as_chunks().0 {
            // Between the two stands a comma, a space or the name of the second, as in `r == 1 && c == 5`.
            let between = &line[first.end..second.start];
            let is_pair = between.len() < 16
                && (between.trim().is_empty() || between.contains([',', '&']) || between.contains(" and "));
            // Smaller pairs are directions, or the usual start.
            if is_pair && *a.max(b) > 1 && !places.contains(&(*a, *b)) {
                places.push((*a, *b));
            }
        }
        if places.len() > MOST_PLACES {
            return Vec::new();
        }
    }
    places
}

/// The first of `places` that is free in `puzzle`, and is not one of its ends in any way of counting.
pub(super) fn unexplained(places: &[(usize, usize)], puzzle: &Puzzle) -> Option<(usize, usize)> {
    let is_free = |point: Point| match puzzle.as_board() {
        Some(board) => board.tile(point).is_some_and(crate::Tile::is_ground),
        None => puzzle.size().contains(point),
    };
    let is_end = |point: Point| point == puzzle.start() || puzzle.is_goal(point);
    let is_unexplained = |&place: &_| {
        let ways = ways_to_count(place);
        ways[..2].iter().copied().any(is_free) && !ways.into_iter().any(is_end)
    };
    places.iter().copied().find(is_unexplained)
}

/// The places that two numbers may mean: row first or column first, counted from 0 and then from 1.
pub(super) fn ways_to_count((a, b): (usize, usize)) -> [Point; 4] {
    let (c, d) = (a.wrapping_sub(1), b.wrapping_sub(1));
    [(a, b), (b, a), (c, d), (d, c)].map(|(row, col)| Point::new(row, col))
}

/// Whether an end is computed, and is plainly not the usual corner: a start from the size, or a goal with a 0 in it.
pub(super) fn has_computed_end(around: &Surroundings) -> bool {
    let values = |words| {
        let assigned =
            around.mentions(words).filter_map(|it| it.rest.trim_start().strip_prefix('=')?.lines().next());
        assigned.filter(|value| value.contains(',') && value.contains('-'))
    };
    values(&START_WORDS).any(|value| !value.contains("-1,") || value.contains("len"))
        || values(&GOAL_WORDS)
            .any(|value| ["(0,", ", 0)", ",0)", "{0,", "[0,"].iter().any(|it| value.contains(it)))
}
