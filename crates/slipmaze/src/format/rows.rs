//! A board as rows of one character a tile, which several formats share.

use std::io::Write;

use crate::{Board, Point, Result, Tile, memory};

/// Writes each tile as `letter` gives it, or as the last of `marks` at its place, with spaces between if `spaced`.
pub(crate) fn write(
    out: &mut dyn Write,
    board: &Board,
    letter: impl Fn(Tile) -> u8,
    marks: impl Iterator<Item = (Point, u8)>,
    spaced: bool,
) -> Result<()> {
    let size = board.size();
    let mut letters = memory::reserved(size.area())?;
    letters.extend(board.tiles().iter().map(|&tile| letter(tile)));
    for (point, mark) in marks {
        letters[size.index(point)] = mark;
    }
    let mut line = memory::filled(b' ', if spaced { 2 * size.width() } else { size.width() + 1 })?;
    let end = line.len() - 1;
    line[end] = b'\n';
    for row in letters.chunks_exact(size.width()) {
        if spaced {
            line.iter_mut().step_by(2).zip(row).for_each(|(slot, &letter)| *slot = letter);
        } else {
            line[..end].copy_from_slice(row);
        }
        out.write_all(&line)?;
    }
    Ok(())
}
