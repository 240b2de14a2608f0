//! Line drawings in which a cell and the wall below it share one line.
//!
//! ```text
//!  _____
//! |  _| |
//! |_____|
//! ```

use super::{
    Draft, Importer,
    draft::Marks,
    drawing::{self, Canvas},
    plan::Plan,
    text::Text,
};
use crate::{
    Error, Point, Result, Size,
    format::{InputFormat, ReadOptions},
};

pub(super) const IMPORTER: Importer = Importer { formats: &[InputFormat::Lines], claims, read };

fn claims(text: &Text, options: &ReadOptions) -> bool {
    let top = drawing::rows(text).next().map_or("", |line| line.text);
    let is_top = top.contains('_') && top.chars().all(|letter| "_ .,\tSsAaEeGg".contains(letter));
    let is_shared = |row: &str| row.contains('|') && row.contains('_');
    options.wall.is_none() && is_top && drawing::rows(text).any(|line| is_shared(line.text))
}

fn read(text: &Text, options: &ReadOptions) -> Result<Draft> {
    let canvas = Canvas::new(text)?;
    let bars = || canvas.letters().filter(|&(.., letter)| letter == '|').map(|(_, x, _)| x);
    let widest = drawing::pitch_of(bars()).max(2);
    // In a small maze the bars may happen to stand at every second post only.
    let is_even = |pitch: usize| {
        let mut inner = canvas.letters().filter(|&(_, x, _)| x % pitch > 1);
        inner.all(|(y, x, it)| !matches!((canvas.at(y, x - 1), it), ('_', ' ') | (' ', '_')))
    };
    let pitch = (2..=5).rev().find(|&pitch| widest.is_multiple_of(pitch) && is_even(pitch)).unwrap_or(widest);
    let size = Size::new(canvas.width / pitch, canvas.height() - 1)?;
    if let Some((y, x, _)) = canvas.letters().find(|&(_, x, _)| x > size.width() * pitch) {
        return Err(canvas.misplaced(y, x));
    }
    let (mut plan, mut marks) = (Plan::new(size)?, Marks::default());
    for (y, x, letter) in canvas.letters() {
        let (col, is_post) = (x / pitch, x.is_multiple_of(pitch));
        let cell = Point::new(y.saturating_sub(1), col.min(size.width() - 1));
        match letter {
            '|' if is_post && y > 0 => plan.fill(Point::new(2 * y - 1, 2 * col)),
            '_' | '.' | ',' if is_post => {}
            '_' => plan.fill(Point::new(2 * y, 2 * col + 1)),
            _ => {
                let is_placed = !is_post || col == 0 || col == size.width();
                canvas.mark((y, x), is_placed.then_some(cell), &mut marks, options)?;
            }
        }
    }
    let floors = (0..size.width()).filter(|col| plan.is_solid(Point::new(2 * size.height(), 2 * col + 1)));
    if floors.count() + 2 < size.width() {
        let error = Error::invalid("the drawing has no bottom line").with_help("copy all of it");
        return Err(canvas.blame(size.height(), 0, error));
    }
    Ok(Draft::maze(plan, marks, "line drawing"))
}
