//! The pieces, portals and fences of a puzzle file. Each is kept with its place in the text, for errors.

use std::io::Write;

use super::{ends::Mark, line::NumberedLine};
use crate::{
    Board, Direction, Fence, Point, Result, Tile,
    board::{MAX_CRATES, MAX_STONES, Piece, portal_pair},
    memory,
};

/// The letters of the pieces. Each stands on the ground.
pub(super) const STONE: char = '@';
pub(super) const CRATE: char = 'B';

/// The stones and crates that a file names, by keys or by letters, in its order.
#[derive(Clone, Debug, Default)]
pub(super) struct PieceMarks<'a>(Vec<(Piece, Mark<'a>)>);

impl<'a> PieceMarks<'a> {
    pub fn add(&mut self, piece: Piece, mark: Mark<'a>) {
        // One too many is enough for the error.
        if self.0.len() <= MAX_STONES + MAX_CRATES {
            self.0.push((piece, mark));
        }
    }

    /// Puts them on `board`. An error points at the first that cannot be added to those before it.
    pub fn put_on(&self, board: &mut Board) -> Result<()> {
        let mut put = |count: usize| {
            let places = |kind| {
                let marks = self.0[..count].iter().filter(move |(piece, _)| *piece == kind);
                marks.map(|(_, mark)| mark.point).collect()
            };
            board.set_pieces(places(Piece::OtherStone), places(Piece::Crate))
        };
        put(self.0.len()).or_else(|_| {
            (1..)
                .zip(&self.0)
                .try_for_each(|(count, (_, mark))| put(count).map_err(|error| mark.locate(error)))
        })
    }
}

/// The first three portals of each digit.
#[derive(Default)]
pub(super) struct PortalMarks<'a>([Vec<Mark<'a>>; Tile::PORTALS.len()]);

impl<'a> PortalMarks<'a> {
    /// Notes `tile` if it is a portal.
    pub fn add(&mut self, tile: Tile, mark: Mark<'a>) {
        let number = Tile::PORTALS.iter().position(|&portal| portal == tile);
        if let Some(marks) = number.map(|number| &mut self.0[number]).filter(|marks| marks.len() < 3) {
            marks.push(mark);
        }
    }

    /// Refuses a portal that has no twin, or is the third of its digit.
    pub fn check(&self) -> Result<()> {
        for (&portal, marks) in Tile::PORTALS.iter().zip(&self.0) {
            let Some(last) = marks.last() else { continue };
            let places: Vec<_> = marks.iter().map(|mark| mark.point).collect();
            portal_pair(portal, &places).map_err(|error| last.locate(error))?;
        }
        Ok(())
    }
}

/// The `fence` keys of a file.
#[derive(Debug, Default)]
pub(super) struct FenceMarks<'a>(Vec<(Mark<'a>, Direction)>);

impl<'a> FenceMarks<'a> {
    /// Adds the fence that `value` names, which begins at `column` of `line`.
    pub fn add(&mut self, value: &str, line: NumberedLine<'a>, column: usize) -> Result<()> {
        let Fence { cell, side } = value.parse().map_err(|error| {
            let parts = value.rsplit_once(char::is_whitespace);
            let right_cell = parts.map(|(cell, _)| cell).filter(|cell| cell.parse::<Point>().is_ok());
            line.locate(column + right_cell.map_or(0, |cell| cell.chars().count() + 1), error)
        })?;
        memory::push(&mut self.0, (Mark { point: cell, line, column }, side))
    }

    /// Puts them on `board`. An error points at the first that is off the board.
    pub fn put_on(&self, board: &mut Board) -> Result<()> {
        let mut fences = memory::reserved(self.0.len())?;
        fences.extend(self.0.iter().map(|&(mark, side)| Fence { cell: mark.point, side }));
        let outside = self.0.iter().find(|(mark, _)| !board.size().contains(mark.point));
        board.set_fences(fences).map_err(|error| match outside {
            Some((mark, _)) => mark.locate(error),
            None => error,
        })
    }
}

/// Each piece of `board`, with its key and its letter.
pub(super) fn pieces(board: &Board) -> impl Iterator<Item = (Point, &'static str, char)> {
    let stones = board.stones().iter().map(|&stone| (stone, "stone", STONE));
    stones.chain(board.crates().iter().map(|&place| (place, "crate", CRATE)))
}

/// Writes the keys of the fences, and of the pieces that no letter shows.
pub(super) fn write_keys(
    out: &mut dyn Write,
    board: &Board,
    has_letter: impl Fn(Point) -> bool,
) -> Result<()> {
    for (place, key, _) in pieces(board).filter(|&(place, ..)| !has_letter(place)) {
        writeln!(out, "{key}: {place}")?;
    }
    Ok(board.fences().iter().try_for_each(|fence| writeln!(out, "fence: {fence}"))?)
}
