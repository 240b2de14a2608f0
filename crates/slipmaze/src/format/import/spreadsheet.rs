//! A spreadsheet whose empty cells are the floor. Every cell that it spells out is part of the maze, unless it lies
//! outside an outer wall.

use std::ops::Range;

use super::{
    no_maze,
    sheet::{Row, Sheet},
    text::Text,
};
use crate::{Error, Result};

/// Takes off the empty rows and columns that are not floor, and gives the width that is left.
pub(super) fn cut_margins(text: &Text, sheet: &mut Sheet, is_wall: &[bool; 256]) -> Result<usize> {
    let is_filled = |row: &Row| !sheet.trimmed(row).is_empty();
    let filled = || sheet.rows.iter().filter(|row| is_filled(row));
    let top = sheet.rows.iter().position(is_filled).ok_or_else(no_maze)?;
    let bottom = sheet.rows.iter().rposition(is_filled).unwrap_or(top);
    let left = filled().map(|row| sheet.trimmed(row).start - row.cells.start).min().unwrap_or(0);
    let right = filled().map(|row| sheet.trimmed(row).end - row.cells.start).max().unwrap_or(0);

    let is_wall = |row: &Row, col: usize| {
        row.cells.clone().nth(col).is_some_and(|cell| is_wall[usize::from(sheet.symbols[cell])])
    };
    let walls = |row: &Row| (left..right.min(row.cells.len())).filter(|&col| is_wall(row, col)).count();
    let is_walled = |col: usize| 2 * filled().filter(|row| is_wall(row, col)).count() > filled().count();
    let is_enclosed = [top, bottom].iter().all(|&at| 2 * walls(&sheet.rows[at]) > right - left)
        && is_walled(left)
        && is_walled(right - 1);

    let spelled = |rows: Range<usize>| sheet.rows[rows].iter().find(|row| row.cells.len() > 1);
    // Between two mazes, the rows beside the gap are outer walls like the first row and the last.
    let is_like =
        |row: &Row, outer: usize| walls(row) + 1 >= right - left && walls(row) == walls(&sheet.rows[outer]);
    let is_parting =
        |rows: &&[Row]| !is_filled(&rows[1]) && is_like(&rows[0], bottom) && is_like(&rows[2], top);
    let inner = sheet.rows.get(top + 2..bottom.saturating_sub(1)).unwrap_or_default();
    let (has_title, has_caption) = text.has_captions();
    let doubtful = if is_enclosed {
        inner.windows(3).find(is_parting).map(|rows| &rows[1])
    } else {
        let above = spelled(0..top).filter(|_| has_title);
        above.or(spelled(bottom + 1..sheet.rows.len()).filter(|_| has_caption))
    };
    if let Some(row) = doubtful.filter(|_| sheet.stated.is_none()) {
        let error = Error::invalid("this empty row may be floor, or only a gap in the sheet");
        return Err(text.blame(row.end, error.with_help("delete it, or write 0 in every cell of floor")));
    }

    let is_counted =
        sheet.stated.is_some_and(|(sides, _)| sides.contains(&(bottom + 1 - top)) && sides.contains(&right));
    let spelled_width = filled().map(|row| row.cells.len()).min().unwrap_or(0).max(right);
    let columns = if is_enclosed { left..right } else { 0..if is_counted { right } else { spelled_width } };
    if is_enclosed || is_counted {
        sheet.rows.truncate(bottom + 1);
        sheet.rows.drain(..top);
    }
    for row in &mut sheet.rows {
        row.cells.start = row.cells.end.min(row.cells.start + columns.start);
    }
    Ok(columns.len())
}
