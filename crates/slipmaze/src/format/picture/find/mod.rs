//! Finding the maze in a picture.
//!
//! Nothing is known beforehand, not even the colour of the walls. So each likely colour is tried as the `ink`,
//! the `stencil` of that ink is cropped to the maze, and a `lattice` is fitted to it, first as `thin` walls and then
//! as `tiles`. Either checks every cell against the pixels, and gives up on a picture that it does not explain.
//! Tiles with no outer wall need a `field` to show where they end.

mod field;
mod ink;
mod lattice;
mod marks;
mod outline;
mod stencil;
mod thin;
mod tiles;

use field::Fence;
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

/// How much ink makes a pixel wall. A blurred line may be faint, while a tile has its full colour, and what is half
/// as strong is no wall.
const FAINT: u8 = 90;
const STRONG: u8 = 140;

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

/// What runs around a maze.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Rim {
    /// A proper outer wall. The corridors of a maze, taken for walls, have none.
    Framed,
    /// Mostly wall.
    Rough,
    /// Tiles of which many are floor.
    Open,
}

/// One way to explain a picture.
struct Reading {
    walls: Walls,
    spots: Spots,
    lines: [Vec<f64>; 2],
    corridor: f64,
    rim: Rim,
    /// Whether the other shade may as well be the wall, so that it takes the user's word.
    is_doubtful: bool,
    /// Whether it is loose tiles and marks within a fence, which is how a sliding puzzle is drawn.
    may_be_rink: bool,
}

pub(super) fn maze(pixels: &Pixels, options: &ReadOptions) -> Result<Found> {
    let told_dark = options.wall.as_deref().map(names_dark).transpose()?;
    let colours = Colours::new(pixels)?;
    let fence =
        colours.inks().next().filter(Ink::is_dark).map(|ink| Fence::find(&ink)).transpose()?.flatten();
    let (mut fallback, mut has_tiles, mut has_rival) = (None, false, false);
    let is_allowed = |ink: &Ink| told_dark.is_none_or(|is_dark| is_dark == ink.is_dark());
    for (rank, ink) in colours.inks().enumerate().filter(|(_, ink)| is_allowed(ink)) {
        for is_inset in [false, true] {
            // With the wrong ink, a letter or a loop of the route may look like a small maze.
            let reading = read(&ink, is_inset, fence.as_ref())?;
            let Some(reading) = reading.filter(|it| rank == 0 || ink.stands_out(&it.area())) else {
                continue;
            };
            let is_sure = told_dark.is_some() || !reading.is_doubtful;
            if reading.is_framed() && is_sure {
                return reading.finish(&ink, options);
            }
            has_tiles |= matches!(reading.walls, Walls::Tiles(..))
                && (reading.is_framed() || reading.corridor >= tiles::FINE);
            has_rival |= reading.is_framed();
            // Only dark walls on light paper are usual enough to be believed without a frame.
            let is_usual = rank == 0 && ink.is_dark() && (ink.is_grey() || !ink.has_tints);
            if is_sure && !is_inset && fallback.is_none() && (is_usual || told_dark.is_some()) {
                fallback = Some((reading, ink.clone()));
            }
        }
    }
    match fallback {
        // A ring of wall around another ink's outer wall may be a margin.
        Some((reading, ink)) if reading.rim == Rim::Open || !has_rival => reading.finish(&ink, options),
        _ if has_tiles && told_dark.is_none() => {
            Err(Error::invalid("either the dark or the light tiles of this picture may be the walls").with_help(
                "give --wall dark or --wall light; blank rows and columns all around the walls then count as a margin",
            ))
        }
        _ => Err(Error::invalid("this picture has no square lattice of walls").with_help(
            "give a maze of square cells, upright and cropped to itself; other shapes and photographs cannot be read",
        )),
    }
}

/// Whether the value of `--wall` is `dark`, and not `light`.
fn names_dark(wall: &str) -> Result<bool> {
    match wall {
        "dark" => Ok(true),
        "light" => Ok(false),
        _ => Err(Error::invalid("the walls of a picture are dark or light, not characters")
            .with_help("give --wall dark or --wall light, or leave it out")),
    }
}

/// With `is_inset`, looks inside a frame that runs around the whole picture.
fn read(ink: &Ink, is_inset: bool, fence: Option<&Fence>) -> Result<Option<Reading>> {
    let mut fallback = None;
    for threshold in [FAINT, STRONG] {
        let stencil = Stencil::new(ink, threshold, is_inset)?;
        let mut reading = stencil.as_ref().map(thin::read).transpose()?.flatten();
        if reading.is_none() && threshold == STRONG {
            reading = read_tiles(ink, stencil.as_ref(), is_inset, fence)?;
        }
        if reading.as_ref().is_some_and(Reading::is_framed) {
            return Ok(reading);
        }
        fallback = fallback.or(reading);
    }
    Ok(fallback)
}

fn read_tiles(
    ink: &Ink,
    cropped: Option<&Stencil>,
    is_inset: bool,
    fence: Option<&Fence>,
) -> Result<Option<Reading>> {
    if !is_inset
        && let Some(fence) = fence
        && let Some(reading) = fence.read(ink)?
    {
        return Ok(Some(reading));
    }
    match cropped.map(|stencil| tiles::read(stencil, tiles::Bounds::Wall)).transpose()?.flatten() {
        None if !is_inset && fence.is_none() => field::read_bare(ink),
        // A blank row or column may have cut the crop short, and then there is a better reading.
        Some(reading) if !is_inset && !reading.is_framed() && fence.is_none() => {
            Ok(field::read_bare(ink)?.or(Some(reading)))
        }
        Some(reading) if !ink.is_dark() && fence.is_some_and(|fence| fence.is_overrun_by(&reading)) => {
            Ok(None)
        }
        reading => Ok(reading),
    }
}

impl Reading {
    fn is_framed(&self) -> bool {
        self.rim == Rim::Framed
    }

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
