//! The ways to carve a maze.
//!
//! An algorithm is one file with a function `carve`, registered here: a variant, a name and a line in a `match`.

mod aldous_broder;
mod backtracker;
mod binary_tree;
mod division;
mod eller;
mod growing_tree;
mod hunt_and_kill;
mod kruskal;
mod prim;
mod sidewinder;
mod wilson;

pub use growing_tree::Pick;

use super::{
    MazeOptions,
    canvas::{Canvas, Carved},
    region::Region,
};
use crate::{
    Budget, Result,
    grid::lattice::{Lattice, Links},
    names::named,
    random::Random,
};

/// A way to make a maze. Each but [`Algorithm::Scatter`] leaves exactly one way between any two cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// A depth-first walk that steps back when stuck: long winding corridors and few dead ends.
    #[default]
    Backtracker,
    /// A walk that, when stuck, scans for a place to go on: much like the backtracker, with shorter solutions.
    HuntAndKill,
    /// Opens walls in random order unless that would make a loop: many short dead ends.
    Kruskal,
    /// Adds a random cell of the frontier: very many short dead ends, and direct solutions.
    Prim,
    /// Grows from the cell that a [`Pick`] chooses: anything between the backtracker and Prim.
    GrowingTree,
    /// Loop-erased random walks: every possible maze is equally likely.
    Wilson,
    /// One random walk until it has been everywhere: the same mazes as Wilson's, more slowly.
    AldousBroder,
    /// Row by row, keeping track of which cells are joined. Plain squares only.
    Eller,
    /// Runs along each row, each with one way up: the top row is one corridor. Plain squares only.
    Sidewinder,
    /// Every cell opens up or left: a strong diagonal grain. Plain squares only.
    BinaryTree,
    /// Splits rooms in two again and again: long straight walls. Plain squares only.
    Division,
    /// The classroom maze, a [`Board`](crate::Board): a walled array strewn with obstacles. Plain squares only.
    Scatter,
}

named!(Algorithm, "an algorithm", {
    Backtracker => "backtracker", HuntAndKill => "hunt-and-kill", Kruskal => "kruskal", Prim => "prim",
    GrowingTree => "growing-tree", Wilson => "wilson", AldousBroder => "aldous-broder", Eller => "eller",
    Sidewinder => "sidewinder", BinaryTree => "binary-tree", Division => "division", Scatter => "scatter",
});

impl Algorithm {
    /// Whether it works on every shape and mask, and not only on a whole rectangle of squares.
    pub const fn suits_any_grid(self) -> bool {
        !matches!(self, Self::Eller | Self::Sidewinder | Self::BinaryTree | Self::Division | Self::Scatter)
    }
}

/// Carves the region, which must suit the algorithm.
pub(super) fn carve<const NOTED: bool>(
    options: &MazeOptions,
    region: &Region,
    seed: u64,
    budget: &mut Budget,
) -> Result<Carved> {
    let random = Random::new(seed, 0);
    match *region.links() {
        Links::Squares(size) => {
            let mut canvas = Canvas::<_, NOTED>::of_squares(size, region)?;
            match options.algorithm {
                Algorithm::Eller => eller::carve(&mut canvas, size, random)?,
                Algorithm::Sidewinder => sidewinder::carve(&mut canvas, size, random),
                Algorithm::BinaryTree => binary_tree::carve(&mut canvas, size, random),
                Algorithm::Division => division::carve(&mut canvas, size, random),
                _ => carve_any_grid(&mut canvas, options, random, budget)?,
            }
            canvas.finish(size)
        }
        Links::Table(ref table) => {
            let mut canvas = Canvas::<_, NOTED>::of_table(table, region.grid().cell_count(), region)?;
            carve_any_grid(&mut canvas, options, random, budget)?;
            Ok(canvas.finish())
        }
    }
}

fn carve_any_grid<const NOTED: bool>(
    canvas: &mut Canvas<impl Lattice, NOTED>,
    options: &MazeOptions,
    random: Random,
    budget: &mut Budget,
) -> Result<()> {
    match options.algorithm {
        Algorithm::Backtracker => backtracker::carve(canvas, random),
        Algorithm::HuntAndKill => hunt_and_kill::carve(canvas, random),
        Algorithm::Kruskal => kruskal::carve(canvas, random),
        Algorithm::Prim => prim::carve(canvas, random),
        Algorithm::GrowingTree => growing_tree::carve(canvas, options.pick.unwrap_or_default(), random),
        Algorithm::Wilson => wilson::carve(canvas, random, budget),
        Algorithm::AldousBroder => aldous_broder::carve(canvas, random, budget),
        other => unreachable!("{other} is refused for this grid before carving begins"),
    }
}

/// Lengthens a vector that is filled without branches, so that `len` items and a few more fit.
#[inline]
fn keep_room<T: Copy + Default>(items: &mut Vec<T>, len: usize) -> Result<()> {
    #[cold]
    fn lengthen<T: Copy + Default>(items: &mut Vec<T>) -> Result<()> {
        items.try_reserve(256)?;
        items.resize(items.len() + 256, T::default());
        Ok(())
    }
    if len + 8 > items.len() { lengthen(items) } else { Ok(()) }
}
