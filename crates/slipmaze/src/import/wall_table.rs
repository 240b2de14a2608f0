//! Mazes with one line for each cell: its two coordinates, and a 0 or a 1 for each of its four sides.

use super::{
    found::FoundMaze,
    text::{ForeignText, TextLine},
    wall_bits::{WallBits, disputed, no_maze_of_cells},
};
use crate::{Point, Result, Size, format::ReadOptions, memory};

/// The coordinates of the cell on `line`, and its sides as bits.
fn cell(line: TextLine) -> Option<(Point, u8)> {
    let words = line.text.split([' ', '\t', ',', ';', '(', ')', '"']).filter(|word| !word.is_empty());
    let numbers: Vec<u16> = words.take(7).map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let [a, b, ref sides @ ..] = numbers[..] else { return None };
    let bits = sides.iter().rev().try_fold(0, |bits, &side| (side <= 1).then(|| 2 * bits + side as u8))?;
    (sides.len() == 4).then_some((Point::new(a.into(), b.into()), bits))
}

/// The lines of the cells, without a heading.
fn rows<'a>(text: &'a ForeignText) -> impl Iterator<Item = TextLine<'a>> {
    let lines = text.lines().filter(|line| !line.is_blank()).enumerate();
    lines.filter(|&(at, line)| at > 0 || cell(line).is_some()).map(|(_, line)| line)
}

/// The smallest coordinates and the size, if every line is a cell and they fill a rectangle.
fn extent(text: &ForeignText) -> Option<(Point, Size)> {
    let (mut low, mut high, mut count) = (Point::new(usize::MAX, usize::MAX), Point::default(), 0);
    for line in rows(text) {
        let (place, _) = cell(line)?;
        low = Point::new(low.row.min(place.row), low.col.min(place.col));
        high = Point::new(high.row.max(place.row), high.col.max(place.col));
        count += 1;
    }
    let size = Size::new(high.col.checked_sub(low.col)? + 1, high.row.checked_sub(low.row)? + 1).ok()?;
    (size.area() == count && size.width().min(size.height()) >= 3).then_some((low, size))
}

pub(super) fn recognises(text: &ForeignText, options: &ReadOptions) -> bool {
    options.lines.is_none() && options.width.is_none() && options.wall.is_none() && extent(text).is_some()
}

pub(super) fn read(text: &ForeignText, _: &ReadOptions) -> Result<Vec<FoundMaze>> {
    let (low, size) = extent(text).ok_or_else(no_maze_of_cells)?;
    let (mut values, mut offsets) = (memory::filled(0, size.area())?, memory::filled(0, size.area())?);
    for (line, (place, bits)) in rows(text).filter_map(|line| Some((line, cell(line)?))) {
        let index = size.index(Point::new(place.row - low.row, place.col - low.col));
        (values[index], offsets[index]) = (bits, line.offset);
    }
    let bits = WallBits { size, values, has_named_sides: false };
    let on_dispute = |index: usize| text.locate(offsets[index], disputed("this cell"));
    Ok(vec![bits.maze("maze of one cell a line", on_dispute)?.0])
}
