//! What a book asks of the generators, from its first puzzle to its last.

use slipmaze::{
    Grid, Level, Shape, Size,
    generate::{Algorithm, MazeOptions, SlidingOptions},
};

use super::{
    Age, Contents, Font,
    candidates::Wishes,
    contents::{MazePreset, Ramp},
    frame::PageFrame,
    paging::DOOR_ROOM,
    paper::MM,
    shaped,
};
use crate::{Result, path::xy};

/// The side of the largest board in a ramp, in tiles.
const LARGEST_IN_RAMP: f32 = 14.0;

/// A picture fills only part of its box, so its cells are this much narrower than a rectangle's.
const CELLS_IN_A_PICTURE: f32 = 0.8;

/// With wider cells than this, a picture has too few walls to look like a maze.
const WIDEST_CELL_IN_A_PICTURE: f32 = 17.0 * MM;

/// One maze of a book, before it is made.
pub(super) struct MazeRequest {
    pub options: MazeOptions,
    pub wishes: Wishes,
    /// Whether its page is turned on its side.
    pub is_landscape: bool,
    pub outline_name: Option<&'static str>,
}

/// Fills in what the sources leave open. A `share` is how far through the book a puzzle lies, from 0 to 1.
#[derive(Clone, Debug)]
pub(super) struct PuzzleChooser {
    pub contents: Contents,
    /// About the room that one picture gets.
    pub room: PageFrame,
    /// The same on a page that is turned on its side, if that may be done.
    pub landscape_room: Option<PageFrame>,
    /// The side of the icons, if the mazes have some.
    pub icon_side: Option<f32>,
    pub fonts: Vec<Font>,
}

impl PuzzleChooser {
    /// The size that `sizes` gives the puzzle that is `share` of the way through the book.
    fn size_at(&self, share: f32) -> Result<Option<Size>> {
        let at = |sizes: &std::ops::RangeInclusive<Size>| {
            let side = |of: fn(Size) -> usize| {
                interpolate_rounded((of(*sizes.start()) as f32, of(*sizes.end()) as f32), share)
            };
            Size::new(side(Size::width), side(Size::height))
        };
        self.contents.sizes.as_ref().map(at).transpose()
    }

    /// The request for the maze that is number `nth` among the book's mazes.
    pub fn maze(&self, source: &MazeOptions, share: f32, nth: usize) -> Result<MazeRequest> {
        let (mut maze, mut room, mut is_landscape) =
            (source.clone(), self.without_icons(self.room, self.is_upright()), false);
        if maze.algorithm == Algorithm::Scatter {
            // It has no doors, so its icons stand on its tiles.
            room = self.room;
        }
        let text = self.contents.names.get(nth).or(self.contents.text.as_ref());
        // The place of a child in the class list must not decide how hard the maze is.
        let share = if self.contents.names.is_empty() { share } else { 0.5 };
        let mut widest_cell = WIDEST_CELL_IN_A_PICTURE;
        if let Some(text) = text {
            room = self.without_icons(self.room, false);
            let landscape = self.landscape_room.map(|room| self.without_icons(room, false));
            let lettering;
            (lettering, is_landscape) = shaped::lettering(text, &self.fonts, room, landscape)?;
            room = landscape.filter(|_| is_landscape).unwrap_or(room);
            // With one corridor in each stroke, there would be no choice to make.
            widest_cell = widest_cell.min(lettering.stroke_width as f32 / 2.0);
            maze.outline = Some(lettering.silhouette);
        } else if let Some(outline) = self.contents.outlines.for_puzzle(nth as u64) {
            maze.outline = Some(outline.clone());
        }
        maze.size = self.size_at(share)?.or(maze.size);
        // Only the generator knows what size suits a length, and given ends need a grid that stays the same.
        if maze.size.is_none() && maze.moves.is_none() && maze.start.is_none() && maze.goals.is_empty() {
            let cell = self.cell_at(&maze, room, share);
            let picture_cell =
                (CELLS_IN_A_PICTURE * cell).max(cell.min(self.preset(&maze).narrowest)).min(widest_cell);
            maze.size = Some(match (&maze.outline, &maze.mask) {
                (Some(outline), _) => {
                    shaped::outline_size(outline, maze.shape, room, picture_cell, text.is_some())?
                }
                (None, Some(mask)) => shaped::mask_size(mask, maze.shape, room, picture_cell)?,
                (None, None) => size_to_fill(maze.shape, room, cell, DOOR_ROOM)?,
            });
        }
        let is_open = maze.moves.is_none() && maze.difficulty.is_none();
        let wishes = Wishes {
            score: is_open.then(|| interpolate(Age::mazes(self.contents.age).scores, share).into()),
            // A word runs from its first letter to its last, whichever way it is written.
            reading_direction: text
                .is_none()
                .then(|| if self.is_upright() { xy(0.0, 1.0) } else { xy(1.0, 0.0) }),
            needs_room_for_icons: self.icon_side.is_some(),
        };
        let outline_name = self.contents.outlines.name_for_puzzle(nth as u64).filter(|_| text.is_none());
        Ok(MazeRequest { options: maze, wishes, is_landscape, outline_name })
    }

    fn is_upright(&self) -> bool {
        self.room.height >= self.room.width
    }

    /// What is left of `room` between two icons, one above the other or side by side.
    fn without_icons(&self, mut room: PageFrame, are_stacked: bool) -> PageFrame {
        let both = 2.0 * self.icon_side.unwrap_or_default();
        _ = if are_stacked { room.take_top(both) } else { room.take_left(both) };
        room
    }

    /// The width of the cells of a rectangular maze that fills `room`, in points.
    fn cell_at(&self, maze: &MazeOptions, room: PageFrame, share: f32) -> f32 {
        room.width.min(room.height) / (interpolate(self.cells_across(maze, room), share) + DOOR_ROOM)
    }

    fn preset(&self, maze: &MazeOptions) -> MazePreset {
        let needs_fine_cells = self.contents.age.is_none() && maze.mask.is_some();
        Age::mazes(if needs_fine_cells { Some(Age::Adult) } else { self.contents.age })
    }

    /// How many cells lie along the shorter side of `room`, from the first maze to the last.
    fn cells_across(&self, maze: &MazeOptions, room: PageFrame) -> Ramp {
        let MazePreset { across: (first, last), narrowest, .. } = match (maze.difficulty, self.contents.age) {
            (Some(Level::Easy), None) => return (8.0, 12.0),
            (Some(Level::Medium), None) => return (12.0, 17.0),
            (Some(Level::Hard), None) => return (17.0, 23.0),
            (Some(_), None) => return (26.0, 31.0),
            _ => self.preset(maze),
        };
        // Rings are wide for their number, and a scatter maze has a wall of tiles around it.
        let extra =
            if maze.shape == Shape::Circle || maze.algorithm == Algorithm::Scatter { 2.0 } else { 0.0 };
        let last = (last + extra).min(room.width.min(room.height) / narrowest - DOOR_ROOM).max(5.0 + extra);
        ((first + extra).min(0.65 * last).max(4.0 + extra), last)
    }

    pub fn sliding(&self, source: &SlidingOptions, share: f32, turns: usize) -> Result<SlidingOptions> {
        let mut sliding = source.clone();
        (sliding.unique, sliding.ramp) = (true, None);
        sliding.size = self.size_at(share)?.or(sliding.size);
        // With any of these options, also asking for rising difficulty could make a request fail that can be met.
        // The book then only sorts the puzzles.
        let is_unconstrained = sliding.size.is_none()
            && sliding.sketch.is_none()
            && sliding.obstacles.is_none()
            && sliding.moves.is_none()
            && !sliding.longest;
        // A quarter of the height goes to the task below the board.
        let most = self.room.width.min(0.75 * self.room.height) / Age::mazes(None).narrowest;
        let extra_kinds = sliding.with.len() + sliding.mechanics.len();
        match self.contents.age {
            Some(age)
                if is_unconstrained && sliding.difficulty.is_none() && sliding.limit.flatten().is_none() =>
            {
                let (sides, moves) = age.boards();
                // Each further kind of tile needs room and moves in which to matter.
                let (side, moves) = (interpolate_rounded(sides, share), interpolate_rounded(moves, share));
                sliding.size = Some(Size::new(side + extra_kinds, side + extra_kinds)?);
                sliding.moves = Some(moves..=moves + 2 * extra_kinds);
            }
            _ if is_unconstrained
                && sliding.difficulty.is_none()
                && extra_kinds == 0
                && most < LARGEST_IN_RAMP =>
            {
                let side = interpolate_rounded((6.0, most.floor().max(7.0)), share);
                sliding.size = Some(Size::new(side, side)?);
            }
            _ if is_unconstrained && turns > 1 => sliding.ramp = Some(turns as u64),
            _ => {}
        }
        Ok(sliding)
    }
}

fn interpolate((first, last): Ramp, share: f32) -> f32 {
    first + (last - first) * share
}

fn interpolate_rounded(ramp: Ramp, share: f32) -> usize {
    interpolate(ramp, share).round() as usize
}

/// The size at which a grid with cells of that width fills `room`, but for a margin of `spare` cells in each direction.
pub(super) fn size_to_fill(shape: Shape, room: PageFrame, cell: f32, spare: f32) -> Result<Size> {
    const SAMPLE: usize = 100;
    let cells_along = |length: f32| (length / cell - spare).max(2.0);
    if shape == Shape::Circle {
        let rings = (cells_along(room.width.min(room.height)) / 2.0).round() as usize;
        return Size::new(rings, rings);
    }
    let sample = Grid::new(shape, Size::new(SAMPLE, SAMPLE)?)?.extent();
    let count =
        |length: f32, sample: f64| (cells_along(length) * SAMPLE as f32 / sample as f32).round() as usize;
    Size::new(count(room.width, sample.x), count(room.height, sample.y))
}
