//! A square maze as a line drawing.
//!
//! ```text
//! +   +---+---+
//! | S     |###|     a gap in the outer wall is a door
//! +---+   +---+     ### is a cell that a mask leaves out
//! | G         |
//! +---+---+---+
//! ```

use std::io::Write;

use super::{
    ends::{self, Mark},
    header::Header,
    line::NumberedLine,
};
use crate::{
    Direction::{Down, Left, Right, Up},
    Error, Grid, Maze, MazeBuilder, Point, Result, Size,
    error::quote,
    format::ReadOptions,
    maze::ABSENT,
    memory,
};

/// Characters from one post to the next.
const PITCH: usize = 4;

impl NumberedLine<'_> {
    /// The index in `choices` of the text at `column`. The line counts as padded with spaces.
    fn choose(self, column: usize, choices: &[&str]) -> Result<usize> {
        let byte = |at: usize| self.text.as_bytes().get(column + at).copied().unwrap_or(b' ');
        let fits = |choice: &&str| choice.bytes().enumerate().all(|(at, wanted)| byte(at) == wanted);
        choices.iter().position(fits).ok_or_else(|| {
            let found: String = self.text.chars().skip(column).take(choices[0].len()).collect();
            let allowed: Vec<_> = choices.iter().map(|choice| format!("`{choice}`")).collect();
            let error = Error::invalid(format!("{} does not belong here in a line drawing", quote(&found)));
            self.locate(
                column,
                error.with_help(format!("write {}; a cell is three wide", allowed.join(" or "))),
            )
        })
    }
}

pub(super) fn parse<'a>(
    rows: &[NumberedLine<'a>],
    header: &Header<'a>,
    options: &ReadOptions,
) -> Result<Maze> {
    let size = measure(rows)?;
    header.check_size(size)?;
    let mut builder = MazeBuilder::new(Grid::square(size))?;
    let mut marks = header.marks.clone();
    for point in Grid::square(size).cells() {
        let (line, column) = (rows[2 * point.row + 1], PITCH * point.col + 1);
        match line.choose(column, &["   ", " S ", " G ", "###"])? {
            1 => marks.add_start(Mark { point, line, column: column + 1 })?,
            2 => marks.add_goal(Mark { point, line, column: column + 1 })?,
            3 => builder.remove(point)?,
            _ => {}
        }
    }
    for (number, &line) in rows.iter().enumerate() {
        let row = number / 2;
        for col in 0..=size.width() {
            // A gap opens whichever of the two cells beside it there are.
            let here = Point::new(row, col);
            let (is_open, sides) = if number % 2 == 1 {
                (line.choose(PITCH * col, &["|", " "])? == 1, [(here, Left), (here.step(Left), Right)])
            } else if col < size.width() {
                (line.choose(PITCH * col + 1, &["---", "   "])? == 1, [(here, Up), (here.step(Up), Down)])
            } else {
                continue;
            };
            if is_open && let Some((cell, side)) = sides.into_iter().find(|&(cell, _)| builder.contains(cell))
            {
                builder.open(cell, side as usize)?;
            }
        }
    }
    let (start, goals) = marks.ends(options, |end| builder.check_end(end))?;
    builder.build(start, goals)
}

/// The size in cells, once the posts are checked.
fn measure(rows: &[NumberedLine]) -> Result<Size> {
    let width = rows[0].text.len() / PITCH;
    for (number, &line) in rows.iter().enumerate() {
        if number % 2 == 0 {
            (0..=width).try_for_each(|col| line.choose(PITCH * col, &["+"]).map(drop))?;
        }
        if line.text.chars().count() > PITCH * width + 1 {
            let error = Error::invalid(format!("this line runs past the maze, which is {width} cells wide"));
            return Err(line.locate(PITCH * width + 1, error.with_help("make it as long as the first line")));
        }
    }
    if rows.len().is_multiple_of(2) {
        let error =
            Error::invalid("the drawing has no bottom line").with_help("end it with a line like +---+");
        return Err(rows[rows.len() - 1].locate(0, error));
    }
    Size::new(width, rows.len() / 2)
}

pub(super) fn write(out: &mut dyn Write, maze: &Maze) -> Result<()> {
    writeln!(out, "shape: square")?;
    ends::write_ends(out, None, Some(maze.start()).filter(|&start| maze.is_goal(start)).into_iter())?;
    let width = maze.grid().size().width();
    let line = || memory::filled(b' ', PITCH * width + 2);
    let (mut posts, mut cells, mut below) = (line()?, line()?, line()?);
    let mut doors = maze.doors().iter().peekable();
    let mut goals = maze.goals().iter().peekable();
    let draw_wall_line = |line: &mut [u8], bytes: &[u8], side: usize| {
        for (span, &byte) in line.chunks_exact_mut(PITCH).zip(bytes) {
            span.copy_from_slice(if byte >> side & 1 == 1 { b"+   " } else { b"+---" });
        }
        line[PITCH * width..].copy_from_slice(b"+\n");
    };
    draw_wall_line(&mut posts, maze.bytes(), Up as usize);
    for (row, bytes) in maze.bytes().chunks_exact(width).enumerate() {
        for (span, &byte) in cells.chunks_exact_mut(PITCH).zip(bytes) {
            let is_open = byte >> (Left as usize) & 1 == 1;
            span.copy_from_slice(if byte == ABSENT {
                b"|###"
            } else if is_open {
                b"    "
            } else {
                b"|   "
            });
        }
        cells[PITCH * width..].copy_from_slice(b"|\n");
        draw_wall_line(&mut below, bytes, Down as usize);
        while let Some(door) = doors.next_if(|door| door.cell.row == row) {
            let column = PITCH * door.cell.col;
            match crate::Direction::ALL[door.side] {
                Left => cells[column] = b' ',
                Right => cells[column + PITCH] = b' ',
                Up => posts[column + 1..column + PITCH].fill(b' '),
                Down => below[column + 1..column + PITCH].fill(b' '),
            }
        }
        while let Some(goal) = goals.next_if(|goal| goal.row == row) {
            cells[PITCH * goal.col + 2] = b'G';
        }
        if maze.start().row == row {
            cells[PITCH * maze.start().col + 2] = b'S';
        }
        out.write_all(&posts)?;
        out.write_all(&cells)?;
        std::mem::swap(&mut posts, &mut below);
    }
    Ok(out.write_all(&posts)?)
}
