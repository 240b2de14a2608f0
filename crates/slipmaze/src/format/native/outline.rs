//! The keys that hold a maze's outline.
//!
//! ```text
//! outline: -15,0 1230                   where its box begins, and its longer side, in hundredths of a cell
//! outline-ring: 4000,0 8000,6000 0,6000     one closed polygon, with the longer side as 8000
//! ```

use std::io::Write;

use super::line::NumberedLine;
use crate::{
    Error, Maze, Result, Silhouette,
    error::quote,
    silhouette::{Corner, MAX_CORNERS, MAX_RINGS, PlacedSilhouette, Position, too_detailed},
};

/// The `outline` and `outline-ring` keys of a file.
#[derive(Debug, Default)]
pub(super) struct OutlineKeys<'a> {
    /// The line of the first of these keys.
    pub first_line: Option<NumberedLine<'a>>,
    pub position: Option<Position>,
    rings: Vec<Vec<Corner>>,
    corners: usize,
}

impl OutlineKeys<'_> {
    pub fn add_ring(&mut self, value: &str) -> Result<()> {
        let words = value.split_whitespace().take(MAX_CORNERS + 1);
        let ring: Vec<_> = words.map(parse_pair).collect::<Result<_>>()?;
        self.corners += ring.len();
        self.rings.push(ring);
        if self.corners > MAX_CORNERS {
            return Err(too_detailed(MAX_CORNERS, "points"));
        }
        if self.rings.len() > MAX_RINGS { Err(too_detailed(MAX_RINGS, "rings")) } else { Ok(()) }
    }

    /// Gives `maze` the outline, if there is one. An error points at the first key.
    pub fn put_on(self, maze: Option<&mut Maze>) -> Result<()> {
        let Some(line) = self.first_line else { return Ok(()) };
        let result = match (maze, self.position) {
            (None, _) => {
                Err(Error::invalid("an outline is for a maze of cells, and this is a board of tiles")
                    .with_help("leave the key out"))
            }
            (Some(maze), Some(position)) if !self.rings.is_empty() => Silhouette::from_corners(self.rings)
                .and_then(|silhouette| maze.set_outline(PlacedSilhouette { silhouette, position })),
            (Some(_), _) => {
                Err(Error::invalid("an outline needs both the keys `outline` and `outline-ring`")
                    .with_help("add the missing one, or leave both out"))
            }
        };
        result.map_err(|error| line.locate(0, error))
    }
}

pub(super) fn parse_position(value: &str) -> Result<Position> {
    let parts = value.split_once(char::is_whitespace);
    let parsed = parts.and_then(|(corner, span)| parse_pair(corner).ok().zip(span.trim().parse().ok()));
    parsed.map(|([left, top], span)| Position { left, top, span }).ok_or_else(|| {
        Error::invalid(format!("{} is not the position of an outline", quote(value)))
            .with_help("write LEFT,TOP LENGTH in hundredths of a cell, such as 0,0 1200")
    })
}

fn parse_pair(word: &str) -> Result<Corner> {
    let pair = word.split_once(',').and_then(|(x, y)| Some([x.parse().ok()?, y.parse().ok()?]));
    pair.ok_or_else(|| {
        Error::invalid(format!("{} is not a point of an outline", quote(word)))
            .with_help("write X,Y in whole numbers, with spaces only between points")
    })
}

pub(super) fn write_keys(out: &mut dyn Write, outline: &PlacedSilhouette) -> Result<()> {
    let Position { left, top, span } = outline.position;
    writeln!(out, "outline: {left},{top} {span}")?;
    for ring in outline.silhouette.corners() {
        write!(out, "outline-ring:")?;
        ring.iter().try_for_each(|[x, y]| write!(out, " {x},{y}"))?;
        writeln!(out)?;
    }
    Ok(())
}
