//! Making mazes.

mod algorithms;
mod braid;
mod carver;
mod choices;
mod dead_ends;
mod default_size;
mod ends;
mod farthest;
mod mask;
mod options;
mod outline;
mod partial_maze;
mod region;
mod rewire;
mod scatter;
mod target;
mod validate;

pub use algorithms::{Algorithm, Pick};
pub(crate) use dead_ends::missing_dead_ends;
pub use mask::Mask;
pub use options::{MazeOptions, Placement};
pub use outline::OutlineFit;

use crate::{Budget, Error, Grid, Maze, Message, Point, Puzzle, Result, Size, seed::Seed};
use carver::{Carver, SpanningTree};
use region::Region;
use scatter::Scatterer;
use target::{MazeSource, TargetSearch};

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

/// A maze, and the order in which it was carved.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Carving {
    /// The maze, as [`MazeOptions::generate`] gives it.
    pub puzzle: Puzzle,
    /// Each of its passages once, from the cell where the cut began, in the order of carving. Those that a braid, or
    /// the search for `moves` or `difficulty`, added come last.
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
        self.generate_in(&self.region()?, seed.into(), budget)
    }

    /// [`MazeOptions::generate`] as a function for many seeds. It fits the grid to a mask or an outline only once,
    /// which takes far longer than making a small maze.
    ///
    /// # Errors
    /// If a value is out of range, or the mask or the outline leaves no space for a maze.
    pub fn generator(&self) -> Result<impl Fn(Seed, &mut Budget) -> Result<Puzzle> + '_> {
        let region = self.region()?;
        Ok(move |seed, budget: &mut Budget| self.generate_in(&region, seed, budget))
    }

    fn generate_in(&self, region: &Region, seed: Seed, budget: &mut Budget) -> Result<Puzzle> {
        if self.algorithm == Algorithm::Scatter {
            let scatterer = Scatterer::new(self, region.grid().size())?;
            return Ok(self.find_attempt(&scatterer, region, seed, budget)?.into());
        }
        let carver = Carver::new(self, region)?;
        let tree = self.find_attempt(&carver, region, seed, budget)?;
        Ok(region.with_outline(carver.finish(tree, budget)?)?.into())
    }

    /// The same maze as [`MazeOptions::generate`], as a [`Maze`], whose walls can be read and changed.
    ///
    /// # Errors
    /// As for that, and for [`Algorithm::Scatter`], which makes a board of tiles.
    pub fn generate_maze(&self, seed: impl Into<Seed>, budget: &mut Budget) -> Result<Maze> {
        match self.generate(seed, budget)? {
            Puzzle::Maze(maze) => Ok(maze),
            Puzzle::Board(_) => {
                Err(Error::invalid("a scatter maze is a board of tiles, and not a maze of cells")
                    .with_help(Message::template("use another {algorithm}")))
            }
        }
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
        let tree @ SpanningTree { seed, .. } = self.find_attempt(&carver, &region, seed.into(), budget)?;
        let maze = region.with_outline(carver.finish(tree, budget)?)?;
        Ok(Carving { passages: carver.passages(&maze, seed)?, puzzle: maze.into() })
    }

    /// Checks the options without making a maze, and gives warnings for people, such as of a mask in pieces.
    ///
    /// # Errors
    /// If a value is out of range, the options do not go together, the grid is not connected, an end is not in the
    /// maze, or memory runs out.
    pub fn check(&self) -> Result<Vec<String>> {
        Ok(self.warnings()?.iter().map(Message::to_string).collect())
    }

    /// [`MazeOptions::check`], with the options that a warning names not yet spelled.
    ///
    /// # Errors
    /// As for that.
    pub fn warnings(&self) -> Result<Vec<Message>> {
        let region = self.region()?;
        if self.algorithm == Algorithm::Scatter {
            Scatterer::new(self, region.grid().size())?;
        } else {
            Carver::new(self, &region)?;
        }
        let lost_shape = region.fit.as_ref().map_or(Ok(None), |fit| self.lost_shape(fit))?;
        let lost_mask = self.mask.as_ref().map_or(Ok(None), |mask| mask.lost_shape(&region))?;
        Ok(region.warning.map(Message::from).into_iter().chain(lost_shape).chain(lost_mask).collect())
    }

    fn region(&self) -> Result<Region> {
        self.check_values()?;
        if let Some(outline) = &self.outline {
            return Region::within(self.fit(outline)?);
        }
        let grid = self.size.map_or_else(|| self.fitting_grid(), |size| Grid::new(self.shape, size))?;
        Region::new(grid, self.mask.as_ref())
    }

    /// An attempt from `source` that meets the target, if there is one.
    fn find_attempt<M: MazeSource>(
        &self,
        source: &M,
        region: &Region,
        seed: Seed,
        budget: &mut Budget,
    ) -> Result<M::Attempt> {
        budget.default_to(DEFAULT_STEPS + DEFAULT_STEPS_A_CELL * region.count() as u64);
        let mut random = seed.random();
        if self.has_target() {
            TargetSearch::new(self, region).run(source, &mut random, budget)
        } else {
            source.generate(&mut random, budget)
        }
    }
}
