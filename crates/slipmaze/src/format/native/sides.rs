//! A maze of any shape as one line a row or ring, and one word a cell.
//!
//! The word lists the numbers of the cell's open sides, passages and doors alike. `-` is a cell with every wall
//! standing, and `#` one that a mask leaves out.
//!
//! ```text
//! 01 3 2
//! 04 35 #
//! ```

use std::io::Write;

use super::{ends, header::Header, line::NumberedLine};
use crate::{
    Error, Grid, Maze, MazeBuilder, Point, Result, Shape, Size,
    error::{plural, quote},
    format::ReadOptions,
};

/// The words of a line, each with its column.
fn words(line: NumberedLine<'_>) -> impl Iterator<Item = (usize, &str)> {
    line.text
        .split([' ', '\t'])
        .scan(0, |column, word| {
            let at = std::mem::replace(column, *column + word.chars().count() + 1);
            Some((at, word))
        })
        .filter(|(_, word)| !word.is_empty())
}

pub(super) fn parse<'a>(
    rows: &[NumberedLine<'a>],
    header: &Header<'a>,
    options: &ReadOptions,
) -> Result<Maze> {
    let grid = measure(rows, header)?;
    let cells = || {
        rows.iter().enumerate().flat_map(|(row, &line)| {
            words(line)
                .enumerate()
                .map(move |(col, (column, word))| (Point::new(row, col), line, column, word))
        })
    };
    let mut builder = MazeBuilder::new(grid)?;
    for (cell, ..) in cells().filter(|&(.., word)| word == "#") {
        builder.remove(cell)?;
    }
    for (cell, line, column, word) in cells().filter(|&(.., word)| word != "#" && word != "-") {
        for digit in word.chars() {
            let side =
                digit.to_digit(10).map(|side| side as usize).filter(|side| grid.sides(cell).contains(side));
            builder.open(cell, side.ok_or_else(|| line.locate(column, not_a_side(grid, cell, word)))?)?;
        }
    }
    let (start, goals) = header.marks.ends(options, |end| builder.check_end(end))?;
    let maze = builder.build(start, goals)?;
    for (cell, line, column, word) in cells() {
        let is_listed = |side: usize| word.as_bytes().contains(&(b'0' + side as u8));
        if let Some(side) = grid.sides(cell).find(|&side| maze.has_passage(cell, side) && !is_listed(side)) {
            let error =
                Error::invalid(format!("side {side} of the cell {cell} is open only from its neighbour"));
            return Err(
                line.locate(column, error.with_help("list a passage in both of its cells, or in neither"))
            );
        }
    }
    Ok(maze)
}

/// The grid that the rows fill.
fn measure(rows: &[NumberedLine], header: &Header) -> Result<Grid> {
    let shape = header.shape.unwrap_or_default();
    let width = if shape == Shape::Circle { rows.len() } else { words(rows[0]).count() };
    let grid = Grid::new(shape, Size::new(width, rows.len())?)?;
    for (row, &line) in rows.iter().enumerate() {
        let (found, wanted) = (words(line).count(), grid.row_len(row));
        if found != wanted {
            let column = words(line).nth(wanted).map_or(line.text.chars().count(), |(column, _)| column);
            let error =
                Error::invalid(format!("this row has {found} cell{}, but needs {wanted}", plural(found)));
            return Err(line.locate(column, error.with_help("write one word a cell, with spaces between")));
        }
    }
    header.check_size(grid.size())?;
    Ok(grid)
}

fn not_a_side(grid: Grid, cell: Point, word: &str) -> Error {
    Error::invalid(format!("{} is not a list of the sides of the cell {cell}", quote(word))).with_help(
        format!("use the digits 0 to {}, - for none, or # for no cell", grid.sides(cell).len() - 1),
    )
}

pub(super) fn write(out: &mut dyn Write, maze: &Maze) -> Result<()> {
    let grid = maze.grid();
    writeln!(out, "shape: {}\nsize: {}", grid.shape(), grid.size())?;
    ends::write_ends(out, Some(maze.start()), maze.goals().iter().copied())?;
    let mut doors = maze.doors().iter().peekable();
    let mut bytes = maze.bytes().iter();
    let mut line = Vec::new();
    for row in 0..grid.size().height() {
        line.clear();
        line.try_reserve(7 * grid.row_len(row))?;
        for (col, &byte) in bytes.by_ref().take(grid.row_len(row)).enumerate() {
            let mut open = byte;
            while let Some(door) = doors.next_if(|door| door.cell == Point::new(row, col)) {
                open |= 1 << door.side;
            }
            match open {
                0 => line.push(b'-'),
                crate::maze::ABSENT => line.push(b'#'),
                _ => line.extend((0..7).filter(|side| open >> side & 1 == 1).map(|side| b'0' + side)),
            }
            line.push(b' ');
        }
        line.pop();
        line.push(b'\n');
        out.write_all(&line)?;
    }
    Ok(())
}
