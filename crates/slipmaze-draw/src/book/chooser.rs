//! What a book asks of the generators, from its first puzzle to its last.

use slipmaze::{
    Grid, Level, Shape, Size,
    generate::{Algorithm, MazeOptions, SlidingOptions},
};

use super::{
    Age, Contents,
    contents::{MazePreset, Ramp},
    frame::PageFrame,
    paging::DOOR_ROOM,
};
use crate::Result;

/// The side of the largest board in a ramp, in tiles.
const LARGEST_IN_RAMP: f32 = 14.0;

/// Fills in what the sources leave open. A `share` is how far through the book a puzzle lies, from 0 to 1.
#[derive(Clone, Debug)]
pub(super) struct PuzzleChooser {
    pub contents: Contents,
    /// About the room that one picture gets.
    pub room: PageFrame,
}

impl PuzzleChooser {
    /// The score that a maze should come near.
    pub fn maze_score(&self, share: f32) -> f64 {
        interpolate(Age::mazes(self.contents.age).scores, share).into()
    }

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

    pub fn maze(&self, source: &MazeOptions, share: f32) -> Result<MazeOptions> {
        let mut maze = source.clone();
        maze.size = self.size_at(share)?.or(maze.size);
        // Only the generator knows what size suits a length, and given ends need a grid that stays the same.
        if maze.size.is_none() && maze.moves.is_none() && maze.start.is_none() && maze.goals.is_empty() {
            let mut room = self.room;
            if let Some(mask) = &maze.mask {
                let aspect = mask.size().width() as f32 / mask.size().height() as f32;
                room =
                    room.centred(room.width.min(room.height * aspect), room.height.min(room.width / aspect));
            }
            let across = interpolate(self.cells_across(&maze, room), share);
            maze.size = Some(size_to_fill(maze.shape, room, across)?);
        }
        Ok(maze)
    }

    /// How many cells lie along the shorter side of `room`, from the first maze to the last.
    fn cells_across(&self, maze: &MazeOptions, room: PageFrame) -> Ramp {
        let MazePreset { across: (first, last), narrowest, .. } = match (maze.difficulty, self.contents.age) {
            (Some(Level::Easy), None) => return (8.0, 12.0),
            (Some(Level::Medium), None) => return (12.0, 17.0),
            (Some(Level::Hard), None) => return (17.0, 23.0),
            (Some(_), None) => return (26.0, 31.0),
            (None, None) if maze.mask.is_some() => Age::mazes(Some(Age::Adult)),
            (_, age) => Age::mazes(age),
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

/// The size at which a grid has the proportions of `room`, and `across` cells along its shorter side.
fn size_to_fill(shape: Shape, room: PageFrame, across: f32) -> Result<Size> {
    const SAMPLE: usize = 100;
    if shape == Shape::Circle {
        let rings = (across / 2.0).round() as usize;
        return Size::new(rings, rings);
    }
    let sample = Grid::new(shape, Size::new(SAMPLE, SAMPLE)?)?.extent();
    let cell = room.width.min(room.height) / (across + DOOR_ROOM);
    let count = |length: f32, sample: f64| {
        ((length / cell - DOOR_ROOM) * SAMPLE as f32 / sample as f32).round() as usize
    };
    Size::new(count(room.width, sample.x), count(room.height, sample.y))
}
