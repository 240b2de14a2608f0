//! Making mazes.

mod algorithms;
mod braid;
mod canvas;
mod carved;
mod dice;
mod ends;
mod farthest;
mod mask;
mod order;
mod region;
mod request;
mod rewire;
mod scatter;

use std::ops::RangeInclusive;

pub use algorithms::{Algorithm, Pick};
pub use ends::Placement;
pub use mask::Mask;

use super::Seed;
use crate::{Budget, Error, Level, Point, Puzzle, Result, Shape, Size};
use carved::{Carver, Tree};
use order::{Maker, Order};
use region::Region;
use scatter::Scatterer;

/// The default budget: a few seconds of search, and on top of that enough for a random walk to cover any usual grid.
const DEFAULT_STEPS: u64 = 400_000_000;
const DEFAULT_STEPS_A_CELL: u64 = 256;

/// A maze of squares with one way between any two cells. [`MazeOptions`] makes every other kind.
///
/// ```
/// use slipmaze::{format::Format, generate};
///
/// let maze = generate::maze(20, 10, 7)?;
/// println!("{}", Format::Blocks.render(&maze)?);
/// assert!(maze.solve()?.moves() >= Some(19));
/// # Ok::<(), slipmaze::Error>(())
/// ```
///
/// # Errors
/// If a side is 0, or the maze is too large.
pub fn maze(width: usize, height: usize, seed: impl Into<Seed>) -> Result<Puzzle> {
    let options = MazeOptions { size: Some(Size::new(width, height)?), ..MazeOptions::default() };
    options.generate(seed, &mut Budget::default())
}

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
    /// An outline to keep to. If that falls into pieces, the largest is used.
    pub mask: Option<Mask>,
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
    /// The grade that [`MazeReport`](crate::analyze::MazeReport) must give it.
    pub difficulty: Option<Level>,
    /// For [`Algorithm::Scatter`]: the chance of an obstacle on each tile, from 0 to 1. By default 0.3.
    pub density: Option<f64>,
    /// For [`Algorithm::Scatter`]: lay no route first, and leave it to chance whether there is one.
    pub allow_unsolvable: bool,
}

/// A maze, and how it came to be.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Carving {
    /// The maze, as [`MazeOptions::generate`] gives it.
    pub puzzle: Puzzle,
    /// Each of its passages once, from the cell where the cut began, in the order of carving. Those that a braid or
    /// an order added come last.
    pub passages: Vec<(Point, Point)>,
}

impl MazeOptions {
    /// Makes the maze of that seed. It is a [`Board`](crate::Board) for [`Algorithm::Scatter`], and otherwise a
    /// [`Maze`](crate::Maze).
    ///
    /// Only random walks and the search for `moves` or `difficulty` can run out of budget.
    ///
    /// # Errors
    /// As for [`MazeOptions::check`], and [`GaveUp`](crate::ErrorKind::GaveUp), which says how near it came.
    pub fn generate(&self, seed: impl Into<Seed>, budget: &mut Budget) -> Result<Puzzle> {
        let region = self.region()?;
        if self.algorithm == Algorithm::Scatter {
            let scatterer = Scatterer::new(self, region.grid().size())?;
            return Ok(self.draft(&scatterer, &region, seed.into(), budget)?.into());
        }
        let carver = Carver::new(self, &region)?;
        let tree = self.draft(&carver, &region, seed.into(), budget)?;
        Ok(carver.finish(tree, budget)?.into())
    }

    /// The same maze as [`MazeOptions::generate`], with the order of its passages for an animation.
    ///
    /// # Errors
    /// As for that, and for [`Algorithm::Scatter`], which carves nothing.
    pub fn carving(&self, seed: impl Into<Seed>, budget: &mut Budget) -> Result<Carving> {
        if self.algorithm == Algorithm::Scatter {
            return Err(Error::invalid("a scatter maze is not carved, so there is no carving to show")
                .with_help("use another algorithm"));
        }
        let region = self.region()?;
        let carver = Carver::new(self, &region)?;
        let tree @ Tree { seed, .. } = self.draft(&carver, &region, seed.into(), budget)?;
        let maze = carver.finish(tree, budget)?;
        Ok(Carving { passages: carver.passages(&maze, seed)?, puzzle: maze.into() })
    }

    /// Checks the options without making a maze, and gives warnings for people, such as of a mask in pieces.
    ///
    /// # Errors
    /// If a value is out of range, the options do not go together, the grid is not connected, an end is not in the
    /// maze, or memory runs out.
    pub fn check(&self) -> Result<Vec<String>> {
        let region = self.region()?;
        if self.algorithm == Algorithm::Scatter {
            Scatterer::new(self, region.grid().size())?;
        } else {
            Carver::new(self, &region)?;
        }
        Ok(region.note.into_iter().collect())
    }

    fn region(&self) -> Result<Region> {
        Region::new(self.checked_grid()?, self.mask.as_ref())
    }

    fn draft<M: Maker>(
        &self,
        maker: &M,
        region: &Region,
        seed: Seed,
        budget: &mut Budget,
    ) -> Result<M::Draft> {
        budget.default_to(DEFAULT_STEPS + DEFAULT_STEPS_A_CELL * region.count() as u64);
        let mut random = seed.random();
        if self.is_to_order() {
            Order::new(self, region.grid(), region.links(), region.count())?.fill(maker, &mut random, budget)
        } else {
            maker.fresh(&mut random, budget)
        }
    }
}
