//! The one rule of movement. The solvers are tested against it; the game and the checker call it.

use std::collections::BTreeSet;

use crate::{Board, Direction, Edge, Finish, Point, Tile};

/// Where the stone rests and which blocks it has broken.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    at: Point,
    broken: BTreeSet<Point>,
}

/// How a move ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Landing {
    /// At rest, ready for the next move.
    Rest,
    /// On a goal.
    Goal,
    /// In a hole.
    Hole,
    /// Over the edge.
    OffBoard,
}

/// One legal move and what it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Move {
    /// Where it starts.
    pub from: Point,
    /// Which way it goes.
    pub direction: Direction,
    /// The last tile entered. After a fall over the edge, that is the last tile on the board.
    pub to: Point,
    /// The block that it breaks.
    pub broke: Option<Point>,
    /// How it ends.
    pub landing: Landing,
}

impl Board {
    /// The state before the first move.
    pub fn initial_state(&self) -> State {
        State { at: self.start(), broken: BTreeSet::new() }
    }

    /// The tile at `point` once the blocks of `state` are broken, or `None` beyond the edge.
    pub fn tile_in(&self, state: &State, point: Point) -> Option<Tile> {
        self.tile(point)
            .map(|tile| if tile == Tile::Block && state.broken.contains(&point) { Tile::Ice } else { tile })
    }

    /// What moving that way from `state` does, or `None` if an obstacle stands right beside the stone.
    ///
    /// It does not count moves against the limit.
    ///
    /// ```
    /// use slipmaze::{Board, Direction, Point, RuleSet};
    ///
    /// let board = Board::from_rows(RuleSet::Curling, "S..#G")?;
    /// let mut state = board.initial_state();
    /// let throw = board.try_move(&state, Direction::Right).expect("the way is free");
    /// assert_eq!((throw.to, throw.broke), (Point::new(0, 2), Some(Point::new(0, 3))));
    /// state.apply(&throw);
    /// # Ok::<(), slipmaze::Error>(())
    /// ```
    pub fn try_move(&self, state: &State, direction: Direction) -> Option<Move> {
        let rules = self.rules();
        let from = state.at;
        let ended = |to, broke, landing| Some(Move { from, direction, to, broke, landing });
        let rest = |at, broke| ended(at, broke, if self.is_goal(at) { Landing::Goal } else { Landing::Rest });
        let mut at = from;
        loop {
            let next = at.step(direction);
            let tile = match (self.tile_in(state, next), rules.edge) {
                (Some(tile), _) => tile,
                (None, Edge::Wall) => Tile::Wall,
                (None, Edge::Fall) => return ended(at, None, Landing::OffBoard),
            };
            match tile {
                Tile::Wall | Tile::Block if at == from => return None,
                Tile::Wall => return rest(at, None),
                Tile::Block => return rest(at, Some(next)),
                Tile::Hole => return ended(next, None, Landing::Hole),
                Tile::Floor => return rest(next, None),
                Tile::Ice if rules.finish == Finish::Catch && self.is_goal(next) => return rest(next, None),
                Tile::Ice => at = next,
            }
        }
    }
}

impl State {
    /// Where the stone is.
    pub fn position(&self) -> Point {
        self.at
    }

    /// The broken blocks, in reading order.
    pub fn broken(&self) -> impl ExactSizeIterator<Item = Point> + '_ {
        self.broken.iter().copied()
    }

    /// Makes a move that [`Board::try_move`] gave for this state.
    pub fn apply(&mut self, made: &Move) {
        self.at = made.to;
        self.broken.extend(made.broke);
    }

    /// Takes back the move that was applied last.
    pub fn undo(&mut self, made: &Move) {
        self.at = made.from;
        if let Some(block) = made.broke {
            self.broken.remove(&block);
        }
    }
}
