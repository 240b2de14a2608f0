//! Finding the maze in a picture.
//!
//! Nothing is known beforehand, not even the colour of the walls. So each likely colour is tried as the `ink`,
//! the `stencil` of that ink is cropped to the maze, and a `lattice` is fitted to it, first as `thin` walls and then
//! as `tiles`. Either checks every cell against the pixels, and gives up on a picture that it does not explain.

mod ink;
mod lattice;
mod marks;
mod outline;
mod stencil;
mod thin;
mod tiles;

use ink::{Area, Colours, Ink};
use marks::Spots;
use stencil::Stencil;

use super::Pixels;
use crate::{
    Error, Result, Size,
    format::{
        ReadOptions,
        import::{Draft, Plan},
    },
    memory,
};

/// The axes, as indices.
const X: usize = 0;
const Y: usize = 1;

pub(super) struct Found {
    pub draft: Draft,
    /// The lines of the lattice on each axis.
    pub lines: [Vec<f64>; 2],
    pub corridor: f64,
}

enum Walls {
    Thin(Plan),
    Tiles(Size, Vec<bool>),
}

/// One way to explain a picture.
struct Reading {
    walls: Walls,
    spots: Spots,
    lines: [Vec<f64>; 2],
    corridor: f64,
    /// Whether it has a proper outer wall. The corridors of a maze, taken for walls, have none.
    is_framed: bool,
    /// Whether it is loose tiles within a fence, which is how a sliding puzzle is drawn.
    may_be_rink: bool,
}

pub(super) fn maze(pixels: &Pixels, options: &ReadOptions) -> Result<Found> {
    let colours = Colours::new(pixels)?;
    let mut fallback = None;
    for (rank, ink) in colours.inks().enumerate() {
        for is_inset in [false, true] {
            // With the wrong ink, a letter or a loop of the route may look like a small maze.
            match read(&ink, is_inset)?.filter(|reading| rank == 0 || ink.stands_out(&reading.area())) {
                Some(reading) if reading.is_framed => return reading.finish(&ink, options),
                // Only dark walls on light paper are usual enough to be believed without a frame.
                Some(reading)
                    if rank == 0 && !is_inset && ink.is_dark() && (ink.is_grey() || !ink.has_tints) =>
                {
                    fallback = Some((reading, ink.clone()));
                }
                _ => {}
            }
        }
    }
    let (reading, ink) = fallback.ok_or_else(|| {
        Error::invalid("this picture has no square lattice of walls").with_help(
            "give a maze of square cells, upright and cropped to itself; other shapes and photographs cannot be read",
        )
    })?;
    reading.finish(&ink, options)
}

/// With `is_inset`, looks inside a frame that runs around the whole picture.
fn read(ink: &Ink, is_inset: bool) -> Result<Option<Reading>> {
    // A blurred line may be faint, while a tile has its full colour, and what is half as strong is no wall.
    const FAINT: u8 = 90;
    const STRONG: u8 = 140;
    let mut fallback = None;
    for threshold in [FAINT, STRONG] {
        let Some(stencil) = Stencil::new(ink, threshold, is_inset)? else { continue };
        let mut reading = thin::read(&stencil)?;
        if reading.is_none() && threshold == STRONG {
            reading = tiles::read(&stencil)?;
        }
        if reading.as_ref().is_some_and(|reading| reading.is_framed) {
            return Ok(reading);
        }
        fallback = fallback.or(reading);
    }
    Ok(fallback)
}

impl Reading {
    fn area(&self) -> Area {
        let span = |lines: &Vec<f64>| lines[0] as usize..lines[lines.len() - 1] as usize + 1;
        self.lines.each_ref().map(span)
    }

    fn finish(self, ink: &Ink, options: &ReadOptions) -> Result<Found> {
        if self.may_be_rink && options.rules.is_none() {
            return Err(Error::invalid("this picture may show a sliding puzzle, and does not say its rules")
                .with_help("give --rules ice to slide, or --rules walk to step"));
        }
        let marks = self.spots.marks(options)?;
        let shade = if ink.is_dark() { "dark" } else { "light" };
        let draft = match self.walls {
            Walls::Thin(plan) => Draft::maze(plan, marks, &format!("picture of cells, {shade} is wall")),
            Walls::Tiles(size, walls) => {
                let rule_set = options.rules.unwrap_or_default();
                let mut tiles = memory::reserved(walls.len())?;
                tiles.extend(
                    walls.iter().map(|&wall| if wall { rule_set.obstacle() } else { rule_set.ground() }),
                );
                Draft::board(size, tiles, rule_set, marks, format!("picture of tiles, {shade} is wall"))
            }
        };
        Ok(Found { draft, lines: self.lines, corridor: self.corridor })
    }
}
