//! What an answer does, and what is wrong with it.

use std::fmt;

use crate::{Direction, Point};

/// What an [`Answer`](super::Answer) does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Its last move wins.
    #[non_exhaustive]
    Wins {
        /// How many moves it takes.
        moves: usize,
    },
    /// One of its moves is illegal or loses.
    #[non_exhaustive]
    Fails {
        /// Which move, counted from 1.
        number: usize,
        /// Where that move begins.
        at: Point,
        /// What is wrong with it.
        fault: Fault,
    },
    /// Every move is legal, but none wins.
    #[non_exhaustive]
    Unfinished {
        /// How many moves it makes.
        moves: usize,
        /// Where it ends. With several stones, that is where the main one rests.
        at: Point,
        /// What else it lacks, on a board with gems or several stones.
        unmet: Option<Unmet>,
    },
}

/// What is wrong with one move. It prints as a clause for people.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// Nothing moves, as something stands right beside the start of the move.
    Blocked(Direction),
    /// It ends in the hole at that point.
    Hole(Point),
    /// It goes over the edge.
    OffBoard(Direction),
    /// No single move leads to that point.
    NoMoveTo(Point),
    /// The move ends elsewhere than the answer says.
    EndsAt(Point),
    /// It is one more than the limit allows.
    PastLimit(u32),
    /// The puzzle was already won.
    AfterWin,
    /// No stone stands at the point that it names.
    NoStone(Point),
    /// The stone, or the crate that it pushes, would never stop.
    NeverStops(Direction),
    /// A stone other than the main one falls, into a hole or over the edge. The point is the last that it enters.
    OtherStoneFalls(Point),
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Blocked(direction) => write!(f, "the way {direction} is blocked"),
            Self::Hole(hole) => write!(f, "it falls into the hole at {hole}"),
            Self::OffBoard(direction) => write!(f, "going {direction}, it falls off the board"),
            Self::NoMoveTo(point) => write!(f, "no single move leads to {point}"),
            Self::EndsAt(point) => write!(f, "a move that way ends at {point}"),
            Self::PastLimit(limit) => write!(f, "it is past the limit of {limit}"),
            Self::AfterWin => f.write_str("the goal is already reached, so the answer should end here"),
            Self::NoStone(point) => write!(f, "no stone stands at {point}"),
            Self::NeverStops(direction) => write!(f, "going {direction}, the slide would never stop"),
            Self::OtherStoneFalls(point) => {
                write!(f, "that stone falls at {point}, and no stone may be lost")
            }
        }
    }
}

/// Why an answer has not won, where that is more than not having reached a goal. It prints as a clause for people.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unmet {
    /// So many gems are still to be taken.
    GemsLeft(usize),
    /// The stone on the goal at that point is not the main one.
    OtherStoneOnGoal(Point),
}

impl fmt::Display for Unmet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GemsLeft(1) => f.write_str("1 gem is still to be taken"),
            Self::GemsLeft(gems) => write!(f, "{gems} gems are still to be taken"),
            Self::OtherStoneOnGoal(goal) => {
                write!(f, "the stone on the goal at {goal} is not S, and only S can win")
            }
        }
    }
}
