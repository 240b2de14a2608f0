//! Replaying an answer, move by move.

use std::str::FromStr;

use super::{
    on_board::BoardReplay,
    parse,
    throws::{self, GivenThrow},
    verdict::{Fault, Verdict},
};
use crate::{Direction, Error, Maze, Point, Puzzle, Result, Shape};

/// A route as a person gives it: directions, or resting places with or without the start.
///
/// It parses from letters (`RRDL`), words (`right, down`) or arrows, or from pairs of numbers with any
/// punctuation (`(0,1) → (1,1)`). A move such as `3,4L` throws the stone that stands on that tile, and a direction
/// alone throws the main stone. For the output of a program, use [`Answer::read`].
///
/// ```
/// use slipmaze::{Puzzle, solve::{Answer, Verdict}};
///
/// let puzzle: Puzzle = "S.\n#G".parse()?;
/// assert!(matches!("RD".parse::<Answer>()?.check(&puzzle)?, Verdict::Wins { moves: 2, .. }));
/// assert!(matches!("DR".parse::<Answer>()?.check(&puzzle)?, Verdict::Fails { number: 1, .. }));
/// # Ok::<(), slipmaze::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer(pub(super) AnswerMoves);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum AnswerMoves {
    Directions(Vec<Direction>),
    /// Directions that were followed through a matrix, and so have no order of their own to reverse.
    Marks(Vec<Direction>),
    Points(Vec<Point>),
    /// Moves of which some name their stone.
    Throws(Vec<GivenThrow>),
}

#[derive(Clone, Copy)]
pub(super) enum GivenMove {
    Go(GivenThrow),
    To(Point),
}

impl Answer {
    /// Replays this answer on `puzzle`.
    ///
    /// # Errors
    /// If it gives directions for a maze whose cells are not squares, or places that do not win and do not tell which
    /// moves are meant.
    pub fn check(&self, puzzle: &Puzzle) -> Result<Verdict> {
        match &self.0 {
            AnswerMoves::Directions(directions) | AnswerMoves::Marks(directions) => {
                replay_throws(puzzle, directions.iter().copied().map(GivenThrow::from))
            }
            AnswerMoves::Throws(throws) => replay_throws(puzzle, throws.iter().copied()),
            AnswerMoves::Points(points) => {
                let along = |stops: &[Point]| replay(puzzle, stops.iter().copied().map(GivenMove::To));
                let Some(stops) = points.strip_prefix(&[puzzle.start()]) else { return along(points) };
                let verdict = along(stops);
                // The first place is the start, unless the first move ends there, as one that pushes a crate may.
                let may_stay = puzzle.as_board().is_some_and(|board| !board.is_plain());
                if may_stay
                    && !matches!(verdict, Ok(Verdict::Wins { .. }))
                    && let Ok(wins @ Verdict::Wins { .. }) = along(points)
                {
                    return Ok(wins);
                }
                verdict
            }
        }
    }
}

impl AnswerMoves {
    /// Directions alone if no move names its stone.
    pub(super) fn from_throws(throws: Vec<GivenThrow>) -> Self {
        if throws.iter().any(|throw| throw.from.is_some()) {
            Self::Throws(throws)
        } else {
            Self::Directions(throws.into_iter().map(|throw| throw.direction).collect())
        }
    }
}

fn replay_throws(puzzle: &Puzzle, throws: impl ExactSizeIterator<Item = GivenThrow>) -> Result<Verdict> {
    let shape = puzzle.as_maze().map_or(Shape::Square, |maze| maze.grid().shape());
    if shape != Shape::Square && throws.len() > 0 {
        return Err(Error::invalid(format!("U, D, L and R name no moves in a {shape} maze"))
            .with_help("list the cells as ROW,COL"));
    }
    replay(puzzle, throws.map(GivenMove::Go))
}

fn replay(puzzle: &Puzzle, given_moves: impl Iterator<Item = GivenMove>) -> Result<Verdict> {
    match puzzle {
        Puzzle::Board(board) => {
            let mut replay = BoardReplay::new(board);
            let verdict = follow(puzzle, given_moves, |_, given| replay.make(given));
            replay.conclude(verdict)
        }
        Puzzle::Maze(maze) => Ok(follow(puzzle, given_moves, |at, given| {
            walk(maze, at, given).map(|next| (next, maze.is_goal(next)))
        })),
    }
}

/// `make` gives where the main stone rests after a move, and whether that wins.
fn follow(
    puzzle: &Puzzle,
    given_moves: impl Iterator<Item = GivenMove>,
    mut make: impl FnMut(Point, GivenMove) -> Result<(Point, bool), Fault>,
) -> Verdict {
    let (mut at, mut has_won, mut moves) = (puzzle.start(), puzzle.is_won_at_start(), 0);
    for given in given_moves {
        let made = match puzzle.limit() {
            _ if has_won => Err(Fault::AfterWin),
            Some(limit) if moves >= limit as usize => Err(Fault::PastLimit(limit)),
            _ => make(at, given),
        };
        moves += 1;
        match (made, given) {
            (Ok(next), _) => (at, has_won) = next,
            (Err(fault), GivenMove::Go(GivenThrow { from: Some(at), .. })) => {
                return Verdict::Fails { number: moves, at, fault };
            }
            (Err(fault), _) => return Verdict::Fails { number: moves, at, fault },
        }
    }
    if has_won { Verdict::Wins { moves } } else { Verdict::Unfinished { moves, at, unmet: None } }
}

fn walk(maze: &Maze, at: Point, given: GivenMove) -> Result<Point, Fault> {
    match given {
        GivenMove::Go(GivenThrow { from: Some(from), .. }) if from != at => Err(Fault::NoStone(from)),
        GivenMove::Go(GivenThrow { direction, .. }) => maze
            .has_passage(at, direction as usize)
            .then(|| at.step(direction))
            .ok_or(Fault::Blocked(direction)),
        GivenMove::To(point) => maze.ways_from(at).find(|&next| next == point).ok_or(Fault::NoMoveTo(point)),
    }
}

impl Answer {
    /// `text` as directions alone, or as places alone.
    pub(super) fn directions_or_places(text: &str) -> Result<Self> {
        let has_numbers = text.contains(|letter: char| letter.is_ascii_digit());
        Ok(Self(if has_numbers {
            AnswerMoves::Points(parse::points(text)?)
        } else {
            AnswerMoves::Directions(parse::directions(text)?)
        }))
    }
}

impl FromStr for Answer {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::directions_or_places(text).or_else(|error| match throws::parse(text) {
            Ok(throws) => Ok(Self(AnswerMoves::from_throws(throws))),
            Err(fault) => Err(if throws::has_throw(text) { fault } else { error }),
        })
    }
}
