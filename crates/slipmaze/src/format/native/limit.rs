//! How much of a long puzzle file its puzzle needs, judged while the file is still arriving.

use super::{extras::CRATE, header::stated_version, line::without_comments};
use crate::{
    Fence, MAX_CELLS, Point, Shape, Size, Tile,
    format::text::{MOST_ROW_BYTES_WITHOUT_SIZE, MOST_ROWS_WITHOUT_SIZE, SizeLimit},
};

/// The limit on one puzzle of a file.
pub(crate) const LIMIT: SizeLimit = SizeLimit::own(needed_bytes);

/// What the comment with a solution begins with. The number of moves follows.
pub(super) const SOLUTION_COMMENT: &str = "// solution in ";

/// The longest `ROW,COL`, with a space before it.
const POINT_BYTES: u64 = 13;
/// The longest word for a cell, with a space after it.
const CELL_BYTES: usize = 8;
/// Room for white space around a row.
const ROW_MARGIN: usize = 64;

/// The comment with a solution, if one is among the first lines of `text`, and its number of moves.
pub(super) fn solution_comment(text: &str) -> Option<(&str, u32)> {
    text.lines().take(2).find_map(|line| {
        let (moves, _) = line.strip_prefix(SOLUTION_COMMENT)?.split_once(" moves:")?;
        Some((line, moves.parse().ok()?))
    })
}

/// The bytes of the solution, the goals, the fences and the rows. These are the parts that grow with the puzzle.
fn needed_bytes(text: &str) -> u64 {
    let mut needed = solution_comment(text)
        .map_or(0, |(line, moves)| (line.len() as u64).min(POINT_BYTES * (u64::from(moves) + 1)));
    let lines = without_comments(text, 1, stated_version(text, 1).unwrap_or_default());
    let mut lines = lines.map(|line| line.text).filter(|line| !line.is_empty()).peekable();
    let (mut shape, mut size, mut last_goal, mut last_fence) = (None, None, None::<Point>, None::<Fence>);
    while let Some((key, value)) = lines.peek().and_then(|line| line.split_once(':')) {
        lines.next();
        let (is_key, value) = (|name: &str| key.trim().eq_ignore_ascii_case(name), value.trim());
        if is_key("shape") {
            shape = value.parse().ok();
        } else if is_key("size") {
            size = value.parse().ok();
        } else if is_key("goal") && value.parse().ok() > last_goal {
            // Goals are written in reading order, so one that is repeated for ever counts once.
            last_goal = value.parse().ok();
            needed += "goal:\n".len() as u64 + POINT_BYTES;
        } else if is_key("fence") && value.parse().ok() > last_fence {
            last_fence = value.parse().ok();
            needed += "fence: right\n".len() as u64 + POINT_BYTES;
        }
    }
    needed + row_bytes(lines.map(str::trim_start), shape, size)
}

/// The bytes of the rows, up to the first that cannot belong to the puzzle. Too many rows count as none.
fn row_bytes<'a>(rows: impl Iterator<Item = &'a str>, shape: Option<Shape>, size: Option<Size>) -> u64 {
    let mut rows = rows.peekable();
    let first_len = rows.peek().map_or(0, |row| row.len());
    let first_len = first_len
        .min(size.map_or(MOST_ROW_BYTES_WITHOUT_SIZE, |size| size.width().saturating_mul(CELL_BYTES) + 1));
    // The most bytes that the rows of the largest puzzle have, without their ends.
    let mut room = MAX_CELLS as u64 * if shape.is_some() { 2 * CELL_BYTES as u64 } else { 1 };
    let (mut needed, mut has_start) = (0, false);
    for (number, row) in rows.enumerate().take(size.map_or(usize::MAX, |size| 2 * size.height() + 1)) {
        if size.is_none() && number == MOST_ROWS_WITHOUT_SIZE {
            return 0;
        }
        let longest = match shape {
            None | Some(Shape::Square) => first_len,
            // No ring has more than 12 cells for each ring inside it.
            Some(Shape::Circle) => (12 * CELL_BYTES).saturating_mul(number + 1),
            Some(_) => first_len.saturating_mul(CELL_BYTES),
        };
        let is_second_start = row.contains('S') && std::mem::replace(&mut has_start, true);
        if row.len() > longest || row.len() as u64 > room || is_second_start || !row.ends_with(is_row_letter)
        {
            break;
        }
        room -= row.len() as u64;
        needed += (row.len() + ROW_MARGIN) as u64;
    }
    needed
}

/// Whether a row of any shape may hold `letter`. So may someone's own grid of numbers under `Title:`.
fn is_row_letter(letter: char) -> bool {
    !letter.is_ascii_alphabetic()
        || matches!(letter, 'S' | 'G' | CRATE)
        || Tile::from_letter(letter).is_some()
}
