//! What can be asked of a maze.

use std::ops::RangeInclusive;

use super::{
    algorithms::{Algorithm, Pick},
    mask::Mask,
};
use crate::{Level, Point, Shape, Silhouette, Size, names::named};

/// What kind of maze to make. Start from the default, a 16×16 maze of squares, and change the fields.
///
/// ```
/// use slipmaze::{Budget, Level, Shape, generate::{Algorithm, MazeOptions}};
///
/// let mut options = MazeOptions::default();
/// options.shape = Shape::Hex;
/// options.algorithm = Algorithm::Wilson;
/// options.difficulty = Some(Level::Hard);
/// let puzzle = options.generate(42, &mut Budget::default())?;
/// assert!(puzzle.solve()?.route().is_some());
/// # Ok::<(), slipmaze::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct MazeOptions {
    /// How it is carved.
    pub algorithm: Algorithm,
    /// The shape of its cells.
    pub shape: Shape,
    /// Its size in cells, rings or tiles. With none, one is chosen to suit the mask, the moves and the difficulty.
    pub size: Option<Size>,
    /// The cells to keep to. If they fall into pieces, the largest is used.
    pub mask: Option<Mask>,
    /// A smooth shape for the outer wall. It keeps its proportions, so `size` is then the most cells across and down.
    pub outline: Option<Silhouette>,
    /// For [`Algorithm::GrowingTree`]: which cell it grows from.
    pub pick: Option<Pick>,
    /// The share of the dead ends to open, from 0 to 1, of those that can be. This makes loops.
    pub braid: f64,
    /// Where the ends go that `start` and `goals` leave open.
    pub ends: Placement,
    /// The start.
    pub start: Option<Point>,
    /// The goals.
    pub goals: Vec<Point>,
    /// How many moves the shortest solution must have.
    pub moves: Option<RangeInclusive<usize>>,
    /// The level that [`MazeReport`](crate::analyze::MazeReport) must give it. The route of a carved maze then does not
    /// [hug an edge](crate::analyze::hugs_edge). With [`Algorithm::Scatter`], from [`Level::Hard`] on,
    /// [backtracking](crate::solve::Method::Backtrack) must also back out of four dead ends.
    pub difficulty: Option<Level>,
    /// For [`Algorithm::Scatter`]: the chance of an obstacle on each tile, from 0 to 1. By default 0.3.
    pub density: Option<f64>,
    /// For [`Algorithm::Scatter`]: lay no route first, and leave it to chance whether there is one.
    pub allow_unsolvable: bool,
}

impl MazeOptions {
    /// The start and the goals that were asked for, each with its role.
    pub(super) fn given_ends(&self) -> impl Iterator<Item = (&'static str, Point)> + '_ {
        self.start
            .map(|start| ("start", start))
            .into_iter()
            .chain(self.goals.iter().map(|&goal| ("goal", goal)))
    }

    /// Whether a length of solution or a difficulty was asked for.
    pub(super) fn has_target(&self) -> bool {
        self.moves.is_some() || self.difficulty.is_some()
    }
}

/// Where the start and the goal of a maze go. An end that lies on the outer wall gets a door.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Placement {
    /// At random places on opposite sides. In a maze twice as long as it is broad, these are its far ends.
    #[default]
    Opposite,
    /// On the two cells with the most moves between them.
    Farthest,
    /// On any two cells.
    Random,
    /// The start on the outer wall, and the goal in the middle.
    Centre,
}

named!(Placement, "a way to place the ends", {
    Opposite => "opposite", Farthest => "farthest", Random => "random", Centre => "centre",
});
