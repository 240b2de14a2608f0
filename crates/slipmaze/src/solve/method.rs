//! The ways to search that a caller can choose from, and the puzzles that each fits.

use crate::{Board, Error, Message, Puzzle, Result, names::named};

/// A way to search.
///
/// Every method but [`Method::Shortest`] is written as in a textbook, can be watched as a [`Search`](super::Search),
/// and counts its [`Effort`](super::Effort). Each tries its moves in the order right, down, left, up, or in the order
/// that [`Shape`](crate::Shape) lists, unless it says otherwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// A best solution, on the tuned solver.
    #[default]
    Shortest,
    /// The first route of a depth-first walk. It visits each state that it pushes on its stack.
    Backtrack,
    /// A best solution the contest's way: try every move, undo it, keep the minimum. It needs a limit. A state counts
    /// as visited each time that it is entered.
    Exhaustive,
    /// A best solution by breadth-first search. It visits each state that it takes from its queue.
    Bfs,
    /// Depth-first search, which is another name for [`Method::Backtrack`].
    Dfs,
    /// A best solution by A*. It visits each state that it takes from its queue. Of states that tie, it takes the one
    /// with the lowest estimate, and then the one that was queued first.
    AStar,
    /// Keeps its right hand on the wall. Its route is the whole walk, in and out of dead ends, and each place counts as
    /// visited once. It can miss a route, so it never says that there is none. It needs moves of one step.
    WallFollower,
    /// Fills every dead end, and then finds a best solution in what is left by breadth-first search. It visits the
    /// places that it fills and those that it takes from the queue. It needs moves of one step.
    DeadEndFilling,
}

named!(Method, "a method", {
    Shortest => "shortest", Backtrack => "backtrack", Exhaustive => "exhaustive", Bfs => "bfs", Dfs => "dfs",
    AStar => "astar", WallFollower => "wall-follower", DeadEndFilling => "dead-end-filling",
});

impl Method {
    /// What people call it, as a heading. The wording may change.
    pub const fn title(self) -> &'static str {
        match self {
            Self::Shortest => "Shortest route",
            Self::Backtrack => "Backtracking",
            Self::Exhaustive => "The contest's search",
            Self::Bfs => "Breadth-first search",
            Self::Dfs => "Depth-first search",
            Self::AStar => "A* search",
            Self::WallFollower => "Wall follower",
            Self::DeadEndFilling => "Dead-end filling",
        }
    }

    /// `stack` or `queue`: what [`Effort::largest_frontier`](super::Effort::largest_frontier) measures, if anything.
    pub const fn frontier_name(self) -> Option<&'static str> {
        match self {
            Self::Backtrack | Self::Dfs | Self::Exhaustive => Some("stack"),
            Self::Bfs | Self::AStar | Self::DeadEndFilling => Some("queue"),
            Self::Shortest | Self::WallFollower => None,
        }
    }

    /// Checks that it fits `puzzle`.
    ///
    /// # Errors
    /// If it does not. The error gives the reason.
    pub fn check(self, puzzle: &Puzzle) -> Result<()> {
        let refuse = |needs: &str, help| {
            Err(Error::invalid(format!("the method {self} needs {needs}")).with_help(Message::template(help)))
        };
        let slides = puzzle.as_board().is_some_and(Board::has_slippery_tiles);
        let is_walked = puzzle.as_board().is_none_or(Board::is_walked);
        let fitting = "use {method bfs}, {method dfs} or {method astar}";
        match (self, puzzle) {
            (Self::Exhaustive, Puzzle::Maze(_)) => refuse(
                "a limit, and a maze of cells has none",
                "use another method, or convert it to tiles with {format blocks} and give {limit N}",
            ),
            (Self::Exhaustive, _) if puzzle.limit().is_none() => refuse(
                "a limit, and this board has none",
                "give one, such as {limit 10}, or use another method",
            ),
            (Self::WallFollower, _) if slides => {
                refuse("to turn at every corner, and a sliding stone cannot", fitting)
            }
            (Self::DeadEndFilling, _) if slides => {
                refuse("moves that can be walked back, and a slide cannot be", fitting)
            }
            (Self::WallFollower | Self::DeadEndFilling, _) if !is_walked => {
                refuse("a maze of floor, walls and fences, and this board has more", fitting)
            }
            _ => Ok(()),
        }
    }
}
