//! What a search does, one thing at a time.

use crate::{Direction, Point};

/// One thing that a [`Search`](super::Search) does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// It makes a move, and breaks the step's block if there is one.
    Advance(Step),
    /// It takes back its latest move, and restores that move's block. The step is the one that it advanced by,
    /// so it now stands at [`Step::from`].
    Retreat(Step),
    /// It puts a state into its queue. A* does so again if it finds a shorter way to a state that is waiting there.
    Queue(QueueEntry),
    /// It takes a state from its queue, and now stands in it.
    Visit(QueueEntry),
    /// It fills that dead end.
    Fill(Point),
    /// It stands on a goal, in fewer moves than ever before.
    #[non_exhaustive]
    Found {
        /// The number of moves.
        moves: usize,
    },
}

/// A move that a search makes or takes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Step {
    /// Where the move starts. With several stones, this tells which of them is thrown.
    pub from: Point,
    /// Where the move ends.
    pub to: Point,
    /// Which way it goes, on a board or in a square maze.
    pub direction: Option<Direction>,
    /// The block that it breaks.
    pub block: Option<Point>,
}

/// A state in the queue of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct QueueEntry {
    /// Where the main stone rests.
    pub at: Point,
    /// The moves from the start: *g*, in the textbooks.
    pub moves: usize,
    /// For A*, the heuristic's estimate of the moves that are left: *h*.
    pub estimate: Option<usize>,
}
