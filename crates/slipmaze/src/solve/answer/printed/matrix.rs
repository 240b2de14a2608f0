//! Finding the copies of the maze that a program printed as a matrix.

use std::{borrow::Cow, ops::Range};

use super::{LoadedAnswer, lines_of, marks::Marks, steps};
use crate::{
    Direction, Error, Point, Puzzle, Result, Size, Tile, memory,
    solve::answer::{parse::error_at, replay::AnswerMoves},
};

/// Fewer columns than this may be a list of pairs or triples.
const LEAST_CLEAR_WIDTH: usize = 4;

/// The matrices of a text.
#[derive(Default)]
pub struct Matrices {
    /// Their bytes, in order. No list of places is looked for there.
    pub spans: Vec<Range<usize>>,
    /// The path in the last one that has marks.
    pub marked: Option<Result<LoadedAnswer>>,
    /// Why the last of the others is no answer.
    pub complaint: Option<Error>,
}

/// Rows of one length that follow one another.
struct Rows {
    width: usize,
    values: Vec<i32>,
    spans: Vec<Range<usize>>,
}

impl Rows {
    /// Drops the numbers of the columns and of the rows, where that gives the size of the maze.
    fn drop_numbering(&mut self, maze: Size) {
        let (width, mut index) = (self.width, 0..);
        if maze.width() < LEAST_CLEAR_WIDTH {
            return;
        }
        if self.spans.len() == maze.height() + 1 && counts_up(&self.values[..width], 1) {
            self.values.drain(..width);
            self.spans.remove(0);
        }
        if width == maze.width() + 1
            && self.spans.len() >= LEAST_CLEAR_WIDTH
            && counts_up(&self.values, width)
        {
            self.values.retain(|_| index.next().is_some_and(|index| index % width != 0));
            self.width = maze.width();
        }
    }
}

/// Whether the `values` that are `stride` apart count up from 0 or from 1.
fn counts_up(values: &[i32], stride: usize) -> bool {
    [0, 1]
        .into_iter()
        .any(|first| values.iter().step_by(stride).zip(first..).all(|(&value, number)| value == number))
}

pub fn find(text: &str, puzzle: &Puzzle) -> Result<Matrices> {
    let mut found = Matrices::default();
    let board = match puzzle {
        Puzzle::Board(board) => Cow::Borrowed(board),
        Puzzle::Maze(maze) if maze.require_squares().is_ok() => Cow::Owned(maze.to_board()?),
        Puzzle::Maze(_) => return Ok(found),
    };
    let size = board.size();
    let (mut last_marked, mut count_marked, mut last_other) = (None, 0, None);
    for mut rows in runs_of_rows(text, size.width())? {
        rows.drop_numbering(size);
        // Many labs put a ring of walls around the maze.
        let fits = |ring: &usize| {
            rows.width == size.width() + 2 * ring && rows.spans.len() % (size.height() + 2 * ring) == 0
        };
        let Some(ring) = [0, 1].into_iter().find(fits) else {
            if rows.width >= LEAST_CLEAR_WIDTH && rows.spans.len() >= 3 {
                let (span, shape) = (joined(&rows.spans), Size::new(rows.width, rows.spans.len())?);
                last_other = Some((span.start, format!("this matrix is {shape}, but the maze is {size}")));
                found.spans.push(span);
            }
            continue;
        };
        let height = size.height() + 2 * ring;
        for (values, spans) in rows.values.chunks(rows.width * height).zip(rows.spans.chunks(height)) {
            let inner = values.chunks(rows.width).skip(ring).take(size.height());
            let marks = Marks::new(&board, inner.flat_map(|row| &row[ring..ring + size.width()]).copied())?;
            if rows.width < LEAST_CLEAR_WIDTH && !marks.is_exact_copy() {
                continue;
            }
            let span = joined(spans);
            match marks.missing_wall() {
                Some(wall) => last_other = Some((span.start, another_maze(wall))),
                None if marks.has_marks() => {
                    (last_marked, count_marked) = (Some((marks, span.clone())), count_marked + 1);
                }
                None => last_other = Some((span.start, "this matrix has no path marked in it".to_owned())),
            }
            memory::push(&mut found.spans, span)?;
        }
    }
    found.marked = last_marked.map(|(marks, span)| read(text, &marks, span, count_marked, puzzle));
    found.complaint = last_other.map(|(offset, message)| {
        error_at(text, offset, message)
            .with_help("print the same maze, with the path as 2 right, 3 down, 4 left and 5 up")
    });
    Ok(found)
}

fn another_maze(wall: Point) -> String {
    format!("this matrix shows another maze: it has no wall at {wall}")
}

fn joined(spans: &[Range<usize>]) -> Range<usize> {
    spans[0].start..spans[spans.len() - 1].end
}

fn read(
    text: &str,
    marks: &Marks,
    span: Range<usize>,
    count: usize,
    puzzle: &Puzzle,
) -> Result<LoadedAnswer> {
    if !marks.board.is_plain() {
        let message = "marks in a matrix cannot show the moves on a board of version 2".to_owned();
        return Err(error_at(text, span.start, message)
            .with_help("print moves such as RRDL, or with several stones such as 3,4L 0,2D"));
    }
    let (mut directions, warning) = marks.path().map_err(|reason| {
        error_at(text, span.start, reason)
            .with_help("print the path as moves such as RRDL, or places such as (0,1) (1,1)")
    })?;
    if puzzle.as_maze().is_some() {
        // One move between cells is two tiles. A last half move counts only if it runs into a wall.
        let board = marks.board;
        let end = directions.iter().fold(board.start(), |at, &direction| at.step(direction));
        let is_blocked = board.tile(end).is_none_or(Tile::is_obstacle);
        let moves = if is_blocked { directions.len().div_ceil(2) } else { directions.len() / 2 };
        directions = directions.into_iter().step_by(2).take(moves).collect();
    }
    let mut loaded = LoadedAnswer::new(
        AnswerMoves::Marks(directions),
        format!("the marked matrix on {}", lines_of(text, span)),
    );
    loaded.warnings.extend(warning);
    loaded
        .warnings
        .extend((count > 1).then(|| format!("of {count} marked matrices, only the last was checked")));
    Ok(loaded)
}

fn runs_of_rows(text: &str, width: usize) -> Result<Vec<Rows>> {
    let (mut runs, mut is_open, mut end) = (Vec::<Rows>::new(), false, 0);
    // Nested lists may put all their rows on one line.
    for piece in text.split_inclusive(['\n', ']', '}']) {
        end += piece.len();
        let row = piece.rsplit([':', '=']).next().unwrap_or(piece);
        let row = row.rsplit(['[', '{']).next().unwrap_or(row).trim_start();
        let is_separator = |letter: char| letter.is_whitespace() || ",;|]}\"'".contains(letter);
        let cells: Vec<_> = row.split(is_separator).filter(|cell| !cell.is_empty()).collect();
        let Some(values) = values(&cells, width).or_else(|| drawn_values(&cells, width)) else {
            is_open &= piece.trim_matches(is_separator).is_empty();
            continue;
        };
        if !is_open || runs.last().is_none_or(|run| run.width != values.len()) {
            memory::push(&mut runs, Rows { width: values.len(), values: Vec::new(), spans: Vec::new() })?;
        }
        if let Some(run) = runs.last_mut() {
            run.values.try_reserve(values.len())?;
            run.values.extend(values);
            memory::push(&mut run.spans, end - row.len()..end)?;
        }
        is_open = true;
    }
    Ok(runs)
}

/// The values of a row with arrows, letters or other symbols, such as `1 ↓ 0 1` or `■ ★ □ ■`.
///
/// Lists of places have those too, so the row must be as wide as the maze and have no digit but 0 and 1.
fn drawn_values(cells: &[&str], width: usize) -> Option<Vec<i32>> {
    let letters = || cells.iter().flat_map(|cell| cell.chars());
    let count = letters().count();
    // Otherwise letters may be a heading, or labels as in `x 0 y 1`.
    let may_have_letters = count == cells.len() && count > LEAST_CLEAR_WIDTH;
    let of_letter = |letter: char| match letter {
        '0' | '□' => Some(0),
        '1' | '■' => Some(1),
        '2'..='9' | '(' | ')' => None,
        _ if !may_have_letters && (letter.is_ascii() || letter.is_alphanumeric()) => None,
        _ => {
            let pointed = ">v<^".find(letter).map(|index| Direction::ALL[index]);
            let direction = pointed.or_else(|| steps::direction(&letter.to_string()));
            Some(direction.map_or(Marks::FIRST_SIGN + letter as i32, Marks::of_direction))
        }
    };
    let is_row = [width, width + 2].contains(&count) && letters().any(|letter| "01□■".contains(letter));
    is_row.then(|| letters().map(of_letter).collect())?
}

/// The values of a row. A sign such as `*` may stand for one, and they may be packed with nothing between them.
fn values(cells: &[&str], width: usize) -> Option<Vec<i32>> {
    let of_letter = |letter: char| match letter.to_digit(10) {
        Some(digit) => Some(digit as i32),
        None => "*#+.@xXSGE".contains(letter).then_some(Marks::FIRST_SIGN + letter as i32),
    };
    if !cells.iter().any(|cell| cell.contains(|letter: char| letter.is_ascii_digit())) {
        return None;
    }
    match cells {
        [packed] if packed.len() == width || packed.len() >= LEAST_CLEAR_WIDTH => {
            packed.chars().map(of_letter).collect()
        }
        _ => cells.iter().map(|cell| cell.parse().ok().or_else(|| of_letter(cell.parse().ok()?))).collect(),
    }
}
