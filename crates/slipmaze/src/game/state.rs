//! One puzzle in play.

use std::fmt;

use crate::{Direction, Landing, Move, Point, Puzzle, Shape, State, Throw, Tile, Trace};

/// One move of a game, on a board or in a maze of any shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Turn {
    /// Where it starts.
    pub from: Point,
    /// The last tile or cell entered. After a fall over the edge, that is the last tile on the board.
    pub to: Point,
    /// Which way it sets out, on a board or in a square maze.
    pub direction: Option<Direction>,
    /// The block that it breaks.
    pub broke: Option<Point>,
    /// How it ends.
    pub landing: Landing,
}

impl Turn {
    /// Its start and its direction, if it has one.
    pub(super) fn as_throw(self) -> Option<Throw> {
        Some(Throw { from: self.from, direction: self.direction? })
    }
}

impl From<Move> for Turn {
    fn from(Move { from, direction, to, broke, landing }: Move) -> Self {
        Self { from, to, direction: Some(direction), broke, landing }
    }
}

/// Whether a game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// It waits for a move.
    Playing,
    /// A goal is reached within the limit.
    Won,
    /// No move can be made until one is undone.
    Lost(Loss),
}

/// How a game was lost. It prints as a clause for people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Loss {
    /// The last move ended in a hole.
    Hole,
    /// The last move went over the edge.
    OffBoard,
    /// The limit is used up.
    OutOfMoves,
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Hole => "the stone fell into a hole",
            Self::OffBoard => "the stone fell off the board",
            Self::OutOfMoves => "there are no moves left",
        })
    }
}

/// A puzzle, the moves made on it, and the moves that can be redone.
///
/// ```
/// use slipmaze::{Direction, game::{Game, Loss, Status}};
///
/// let mut game = Game::new("rules: curling\n\nS..#G".parse::<slipmaze::Puzzle>()?);
/// game.go(Direction::Left);
/// assert_eq!(game.status(), Status::Lost(Loss::OffBoard));
/// game.undo();
/// game.go(Direction::Right);
/// game.go(Direction::Right);
/// assert_eq!((game.status(), game.history().as_str()), (Status::Won, "RR"));
/// # Ok::<(), slipmaze::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    puzzle: Puzzle,
    /// The pieces and the changed tiles, if the puzzle is a board.
    state: Option<State>,
    /// The moves made, and after them those that were undone.
    turns: Vec<Turn>,
    /// On a board, one for each of `turns`.
    traces: Vec<Trace>,
    made: usize,
}

impl Game {
    /// A game at its start.
    pub fn new(puzzle: impl Into<Puzzle>) -> Self {
        let puzzle = puzzle.into();
        let state = puzzle.as_board().map(crate::Board::initial_state);
        Self { puzzle, state, turns: Vec::new(), traces: Vec::new(), made: 0 }
    }

    /// The puzzle as it was before the first move.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Where the player is. With several stones, that is where the main stone is.
    pub fn position(&self) -> Point {
        let in_maze = || self.turns().last().map_or(self.puzzle.start(), |turn| turn.to);
        self.state.as_ref().map_or_else(in_maze, State::position)
    }

    /// The pieces, the keys in hand and the gems that are left. `None` in a maze of cells.
    pub fn state(&self) -> Option<&State> {
        self.state.as_ref()
    }

    /// The tile at `point` now, after the changes that the moves made. `None` beyond the edge, and in a maze of cells.
    pub fn tile(&self, point: Point) -> Option<Tile> {
        self.puzzle.as_board()?.tile_in(self.state.as_ref()?, point)
    }

    /// The moves made and not undone, from the first.
    pub fn turns(&self) -> &[Turn] {
        &self.turns[..self.made]
    }

    /// What each of the [turns](Self::turns) crossed and changed. It is empty in a maze of cells.
    pub fn traces(&self) -> &[Trace] {
        self.traces.get(..self.made).unwrap_or_default()
    }

    /// What moving that way would cross and change now. `None` if it is illegal, and in a maze of cells.
    pub fn trace(&self, direction: Direction) -> Option<Trace> {
        self.trace_throw(Throw { from: self.position(), direction })
    }

    /// As [`Game::trace`], for any of the stones.
    pub fn trace_throw(&self, throw: Throw) -> Option<Trace> {
        self.puzzle.as_board()?.trace_throw(self.state.as_ref()?, throw)
    }

    /// The number of moves made and not undone.
    pub fn moves(&self) -> usize {
        self.made
    }

    /// The moves that the limit still allows, if there is one.
    pub fn moves_left(&self) -> Option<usize> {
        self.puzzle.limit().map(|limit| limit as usize - self.made)
    }

    /// Whether the game goes on. A game that can no longer be won still does; only a [hint](Self::hint) tells.
    pub fn status(&self) -> Status {
        match self.turns().last().map(|turn| turn.landing) {
            Some(Landing::Hole) => Status::Lost(Loss::Hole),
            Some(Landing::OffBoard) => Status::Lost(Loss::OffBoard),
            Some(Landing::Goal) => Status::Won,
            None if self.puzzle.is_won_at_start() => Status::Won,
            _ if self.moves_left() == Some(0) => Status::Lost(Loss::OutOfMoves),
            _ => Status::Playing,
        }
    }

    /// The moves that can be made now, by any stone, losing ones included. There are none once the game is won or
    /// lost.
    pub fn ways(&self) -> Vec<Turn> {
        if self.status() != Status::Playing {
            return Vec::new();
        }
        let from = self.position();
        match &self.puzzle {
            Puzzle::Board(board) => {
                let attempt = |throw| board.try_throw(self.state.as_ref()?, throw);
                self.state.iter().flat_map(State::throws).filter_map(attempt).map(Turn::from).collect()
            }
            Puzzle::Maze(maze) => {
                let square = maze.grid().shape() == Shape::Square;
                let step = |to| Turn {
                    from,
                    to,
                    direction: Direction::between(from, to).filter(|_| square),
                    broke: None,
                    landing: if maze.is_goal(to) { Landing::Goal } else { Landing::Rest },
                };
                maze.ways_from(from).map(step).collect()
            }
        }
    }

    /// Moves that way, on a board or in a square maze, and forgets what could be redone.
    ///
    /// Gives `None` and changes nothing if that is not one of the [ways](Self::ways).
    pub fn go(&mut self, direction: Direction) -> Option<Turn> {
        self.throw(Throw { from: self.position(), direction })
    }

    /// As [`Game::go`], for any of the stones.
    pub fn throw(&mut self, throw: Throw) -> Option<Turn> {
        self.make(self.ways().into_iter().find(|turn| turn.as_throw() == Some(throw))?)
    }

    /// Makes the move that ends at `to`, and forgets what could be redone. In a maze, that is a step to a
    /// neighbouring cell.
    ///
    /// Gives `None` and changes nothing unless exactly one of the [ways](Self::ways) leads from here to there.
    pub fn go_to(&mut self, to: Point) -> Option<Turn> {
        let mut ways = self.ways().into_iter().filter(|turn| turn.to == to && turn.from != to);
        let only = ways.next().filter(|_| ways.next().is_none())?;
        self.make(only)
    }

    /// Makes `turn`, such as that of a [hint](Self::hint), and forgets what could be redone.
    ///
    /// Gives `None` and changes nothing if it is not one of the [ways](Self::ways).
    pub fn make(&mut self, turn: Turn) -> Option<Turn> {
        if !self.ways().contains(&turn) {
            return None;
        }
        self.turns.truncate(self.made);
        self.turns.push(turn);
        self.traces.truncate(self.made);
        self.traces.extend(turn.as_throw().and_then(|throw| self.trace_throw(throw)));
        self.redo()
    }

    /// Takes back the last move, if there is one, and gives it.
    pub fn undo(&mut self) -> Option<Turn> {
        let turn = *self.turns().last()?;
        self.made -= 1;
        if let (Some(state), Some(made)) = (&mut self.state, self.traces.get(self.made)) {
            state.undo_trace(made);
        }
        Some(turn)
    }

    /// Makes the last undone move again, if there is one, and gives it.
    pub fn redo(&mut self) -> Option<Turn> {
        let turn = *self.turns.get(self.made)?;
        if let (Some(state), Some(made)) = (&mut self.state, self.traces.get(self.made)) {
            state.apply_trace(made);
        }
        self.made += 1;
        Some(turn)
    }

    /// Whether there is an undone move to make again.
    pub fn can_redo(&self) -> bool {
        self.made < self.turns.len()
    }

    /// Takes back every move. They can be redone.
    pub fn restart(&mut self) {
        while self.undo().is_some() {}
    }

    /// The puzzle that was left to solve after the first `moves` moves, none of which is a fall.
    pub(super) fn puzzle_after(&self, moves: usize) -> crate::Result<Puzzle> {
        let turns = &self.turns[..moves];
        match &self.puzzle {
            Puzzle::Board(board) => {
                let mut state = board.initial_state_for_traces();
                self.traces[..moves].iter().for_each(|trace| state.apply_trace(trace));
                let mut rest = board.resumed(&state)?;
                let limit = board.rules().limit.map(|limit| limit - moves as u32);
                rest.set_rules(crate::Rules { limit, ..board.rules() });
                Ok(rest.into())
            }
            Puzzle::Maze(maze) => {
                let mut cells = crate::memory::reserved(maze.bytes().len())?;
                cells.extend_from_slice(maze.bytes());
                let start = turns.last().map_or(maze.start(), |turn| turn.to);
                Ok(crate::Maze::from_bytes(maze.grid(), cells, Vec::new(), start, maze.goals().to_vec())?
                    .into())
            }
        }
    }
}
