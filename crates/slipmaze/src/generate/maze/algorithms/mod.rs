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
mod pick;
mod prim;
mod sidewinder;
mod spare_room;
mod square_backtracker;
mod wilson;

pub use pick::Pick;

use super::{
    partial_maze::{CarvedCells, PartialMaze},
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
    /// Every cell opens up or left: a strong diagonal bias. Plain squares only.
    BinaryTree,
    /// Splits rooms in two again and again: long straight walls. Plain squares only.
    Division,
    /// The classroom maze, a [`Board`](crate::Board): a walled array with obstacles at random. Plain squares only.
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
pub(super) fn carve<const RECORD_ORDER: bool>(
    algorithm: Algorithm,
    pick: Option<Pick>,
    region: &Region,
    seed: u64,
    budget: &mut Budget,
) -> Result<CarvedCells> {
    let random = Random::new(seed, 0);
    match *region.links() {
        Links::Squares(size) => {
            let mut maze = PartialMaze::<_, RECORD_ORDER>::of_squares(size, region)?;
            match algorithm {
                Algorithm::Backtracker if region.is_whole_rectangle() && !RECORD_ORDER => {
                    square_backtracker::carve(&mut maze, size, random)?;
                }
                Algorithm::Eller => eller::carve(&mut maze, size, random)?,
                Algorithm::Sidewinder => sidewinder::carve(&mut maze, size, random),
                Algorithm::BinaryTree => binary_tree::carve(&mut maze, size, random),
                Algorithm::Division => division::carve(&mut maze, size, random),
                _ => carve_any_grid(&mut maze, algorithm, pick, random, budget)?,
            }
            maze.finish(size)
        }
        Links::Table(ref table) => {
            let mut maze =
                PartialMaze::<_, RECORD_ORDER>::of_table(table, region.grid().cell_count(), region)?;
            carve_any_grid(&mut maze, algorithm, pick, random, budget)?;
            Ok(maze.finish())
        }
    }
}

fn carve_any_grid<const RECORD_ORDER: bool>(
    maze: &mut PartialMaze<impl Lattice, RECORD_ORDER>,
    algorithm: Algorithm,
    pick: Option<Pick>,
    random: Random,
    budget: &mut Budget,
) -> Result<()> {
    match algorithm {
        Algorithm::Backtracker => backtracker::carve(maze, random),
        Algorithm::HuntAndKill => hunt_and_kill::carve(maze, random),
        Algorithm::Kruskal => kruskal::carve(maze, random),
        Algorithm::Prim => prim::carve(maze, random),
        Algorithm::GrowingTree => growing_tree::carve(maze, pick.unwrap_or_default(), random),
        Algorithm::Wilson => wilson::carve(maze, random, budget),
        Algorithm::AldousBroder => aldous_broder::carve(maze, random, budget),
        other => unreachable!("{other} is refused for this grid before carving begins"),
    }
}
