//! How much of a long JSON object its puzzle needs, judged while the object is still arriving.
//!
//! Parsing the object again and again would be slow. So this only looks for quotation marks, which show the keys.

use std::{collections::BTreeSet, iter};

use crate::{
    MAX_CELLS, Tile,
    format::text::{MOST_ROW_BYTES_WITHOUT_SIZE, MOST_ROWS_WITHOUT_SIZE, SizeLimit},
};

/// The limit on one object.
pub(super) const LIMIT: SizeLimit = SizeLimit::own(needed_bytes);

/// For each byte of `cells` or `rows`, this many cover the passages, doors, goals and solution too.
const BYTES_A_GRID_BYTE: u64 = 64;
/// For each tile, this many more cover its fences.
const FENCE_BYTES_A_TILE: u64 = 192;
/// The most bytes of one item of `cells`, if it is pretty-printed.
const CELL_BYTES: f64 = 128.0;
/// How much of the end of a long value is looked at.
const TAIL: usize = 1 << 12;

fn needed_bytes(object: &str) -> u64 {
    let (mut grid_bytes, mut foreign_bytes) = (0, 0);
    let (mut area, mut is_own, mut bytes_a_grid_byte) = (None, false, BYTES_A_GRID_BYTE);
    for (key, value) in entries(object) {
        match key {
            "kind" | "version" => is_own = true,
            "size" => area = declared_area(value).map(|declared| declared.min(MAX_CELLS as f64)),
            "cells" if ends_with_distinct_cells(value) => {
                grid_bytes +=
                    (value.len() as u64).min((CELL_BYTES * area.unwrap_or(MAX_CELLS as f64)) as u64);
            }
            "rows" if is_own => grid_bytes += row_bytes(value, area.is_some()),
            "fences" if is_own => bytes_a_grid_byte = BYTES_A_GRID_BYTE + FENCE_BYTES_A_TILE,
            "goals" | "passages" | "title" => {}
            _ if !is_own && is_array_of_rows(value) => foreign_bytes += value.len() as u64,
            _ => {}
        }
    }
    bytes_a_grid_byte * grid_bytes + foreign_bytes.min(SizeLimit::FOREIGN.bytes)
}

/// The content of each string, and where its opening quotation mark is. The last string may be unfinished.
fn strings(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_escaped = |at: usize| text[..at].bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 1;
    let mut marks = text.match_indices('"').map(|(at, _)| at).filter(move |&at| !is_escaped(at));
    iter::from_fn(move || {
        let open = marks.next()?;
        Some((open, &text[open + 1..marks.next().unwrap_or(text.len())]))
    })
}

/// Each key at any depth, with the text from its colon to the next key.
fn entries(object: &str) -> impl Iterator<Item = (&str, &str)> {
    let with_rest = |(open, key): (usize, _)| {
        let after = object.get(open + str::len(key) + 2..)?;
        Some((open, key, after.trim_start().strip_prefix(':')?))
    };
    let mut keys = strings(object).filter_map(with_rest).peekable();
    iter::from_fn(move || {
        let (_, key, rest) = keys.next()?;
        let after_value = keys.peek().map_or(0, |&(open, ..)| object.len() - open);
        Some((key, &rest[..rest.len() - after_value]))
    })
}

fn declared_area(size: &str) -> Option<f64> {
    let [width, height]: [f64; 2] = serde_json::from_str(&size[..=size.find(']')?]).ok()?;
    Some(width * height)
}

fn tail(text: &str) -> &str {
    &text[text.floor_char_boundary(text.len().saturating_sub(TAIL))..]
}

/// Whether a list of cells is still adding new ones at its end.
fn ends_with_distinct_cells(list: &str) -> bool {
    let mut cells = tail(list).split('[').skip(1).filter_map(|item| Some(item.split_once(']')?.0));
    let mut seen = BTreeSet::new();
    cells.all(|cell| seen.insert(cell)) && !seen.is_empty()
}

/// The tiles of the rows, up to the first row that cannot belong to the board. Too many rows or tiles count as none.
fn row_bytes(list: &str, has_size: bool) -> u64 {
    let (most_rows, most_bytes) = if has_size {
        (usize::MAX, usize::MAX)
    } else {
        (MOST_ROWS_WITHOUT_SIZE, MOST_ROW_BYTES_WITHOUT_SIZE)
    };
    let width = strings(list).next().map_or(0, |(_, row)| tile_count(row)).min(most_bytes);
    let fits =
        |row: &&str| tile_count(row) <= width && row.ends_with(|last| Tile::from_letter(last).is_some());
    let rows = strings(list).map(|(_, row)| row).take_while(fits);
    let (count, tiles) = rows.fold((0, 0), |(count, tiles), row| (count + 1, tiles + tile_count(row)));
    if count <= most_rows && tiles <= MAX_CELLS { tiles as u64 } else { 0 }
}

/// The length of a row, in which a mirror may be written with a backslash before it.
fn tile_count(row: &str) -> usize {
    if !row.contains('\\') {
        return row.len();
    }
    let pairs = row.matches(r"\\").count();
    let backslashes = row.matches('\\').count();
    row.len() - (backslashes - pairs)
}

/// Whether `value` may be another program's grid: an array of arrays or of strings.
fn is_array_of_rows(value: &str) -> bool {
    value.trim_start().strip_prefix('[').is_some_and(|items| items.trim_start().starts_with(['[', '"']))
}
