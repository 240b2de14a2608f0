//! What the words around a maze say about it. They are never obeyed, but a guess must not contradict them.

use super::text::Text;
use crate::{Error, Point, Puzzle, Result};

const END_WORDS: [&str; 14] = [
    "start", "begin", "entr", "source", "goal", "exit", "end", "finish", "target", "dest", "入口", "起点",
    "出口", "终点",
];
const WALL_WORDS: [&str; 5] = ["wall", "obstacle", "blocked", "墙", "障碍"];

/// Where a word that begins with one of `stems` begins, and the rest of its line, cut short.
fn mentions<'a>(text: &'a str, stems: &'a [&str]) -> impl Iterator<Item = (usize, &'a str)> {
    let bytes = text.as_bytes();
    let starts = (0..bytes.len()).filter(|&at| bytes[at] >= b'A' && text.is_char_boundary(at));
    starts.filter(|&at| at == 0 || !bytes[at - 1].is_ascii_alphabetic()).filter_map(move |at| {
        let is_here = |stem: &&&str| {
            bytes.get(at..at + stem.len()).is_some_and(|it| it.eq_ignore_ascii_case(stem.as_bytes()))
        };
        let end = at + stems.iter().find(is_here)?.len();
        let rest = &text[end..text.floor_char_boundary(end + 40)];
        Some((at, rest.trim_start_matches(|letter: char| letter.is_ascii_alphabetic())))
    })
}

/// The first number in `text` and the one right after it.
fn pair(text: &str) -> Option<(usize, usize)> {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let (before, text) = text.split_at(text.find(is_digit)?);
    let (first, rest) = text.split_at(text.find(|letter| !is_digit(letter))?);
    let (between, rest) = rest.split_at(rest.find(is_digit)?);
    let second = rest.split(|letter| !is_digit(letter)).next()?;
    let is_same_statement =
        !before.contains([';', ',']) && (!before.contains('\n') || before.contains("\":"));
    (is_same_statement && matches!(between.trim(), "," | "][" | "") && between != "\n")
        .then(|| first.parse().ok().zip(second.parse().ok()))?
}

/// Refuses guessed ends where the text names others, since it does not say how it counts.
pub(super) fn check_ends(text: &Text, puzzle: &Puzzle) -> Result<()> {
    for (at, rest) in mentions(text.as_str(), &END_WORDS) {
        let Some((a, b)) = pair(rest) else { continue };
        let (c, d) = (a.wrapping_sub(1), b.wrapping_sub(1));
        let readings = [(a, b), (b, a), (c, d), (d, c)].map(|(row, col)| Point::new(row, col));
        if !readings.iter().any(|&end| end == puzzle.start() || puzzle.is_goal(end)) {
            let error = Error::invalid(format!("the file names an end at {a},{b}, but not how it counts"));
            return Err(
                text.blame(at, error.with_help("give --start ROW,COL and --goal ROW,COL, counted from 0"))
            );
        }
    }
    Ok(())
}

/// Refuses to take 1 for the wall where the text says `0 = wall` or `wall: 0`.
pub(super) fn check_wall(text: &Text) -> Result<()> {
    let all = text.as_str();
    for (at, rest) in mentions(all, &WALL_WORDS) {
        let after =
            rest.trim_start_matches(' ').strip_prefix(['=', ':']).map(|it| it.trim_start_matches(' '));
        let after = after.and_then(|it| it.chars().next()).filter(char::is_ascii_digit);
        let before = all[..at].chars().rev().take(16).take_while(|letter| !",;\n".contains(*letter));
        let mut digits =
            before.skip_while(|letter| !letter.is_ascii_digit()).take_while(char::is_ascii_digit);
        let before = digits.next().filter(|_| digits.next().is_none());
        if after.or(before) == Some('0') {
            let error = Error::invalid("the file seems to say that 0 is the wall, where 1 is usual");
            return Err(text.blame(at, error.with_help("give --wall 0, or --wall 1")));
        }
    }
    Ok(())
}
