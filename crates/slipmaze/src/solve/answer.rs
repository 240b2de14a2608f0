//! Someone's answer to a puzzle, and replaying it.

use std::{fmt, str::FromStr};

use crate::{
    Board, Direction, Error, Landing, Maze, Point, Puzzle, Result, Shape, State, error::quote, memory,
};

/// A route as a person gives it: directions, or resting places with or without the start.
///
/// It parses from letters (`RRDL`), words (`right, down`) or arrows, or from pairs of numbers with any
/// punctuation (`(0,1) → (1,1)`).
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
pub struct Answer(Steps);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Steps {
    Directions(Vec<Direction>),
    Points(Vec<Point>),
}

#[derive(Clone, Copy)]
enum Step {
    Go(Direction),
    To(Point),
}

/// What an [`Answer`] does.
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
        /// Where it ends.
        at: Point,
    },
}

/// What is wrong with one move. It prints as a clause for people.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// An obstacle stands right beside the start of the move.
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
        }
    }
}

impl Answer {
    /// Replays this answer on `puzzle`.
    ///
    /// # Errors
    /// If it gives directions for a maze whose cells are not squares.
    pub fn check(&self, puzzle: &Puzzle) -> Result<Verdict> {
        match &self.0 {
            Steps::Directions(directions) => {
                let shape = puzzle.as_maze().map_or(Shape::Square, |maze| maze.grid().shape());
                if shape != Shape::Square && !directions.is_empty() {
                    return Err(Error::invalid(format!("U, D, L and R name no moves in a {shape} maze"))
                        .with_help("list the cells as ROW,COL"));
                }
                Ok(replay(puzzle, directions.iter().copied().map(Step::Go)))
            }
            Steps::Points(points) => {
                let stops = points.strip_prefix(&[puzzle.start()]).unwrap_or(points);
                Ok(replay(puzzle, stops.iter().copied().map(Step::To)))
            }
        }
    }
}

fn replay(puzzle: &Puzzle, steps: impl Iterator<Item = Step>) -> Verdict {
    match puzzle {
        Puzzle::Board(board) => {
            let mut state = board.initial_state();
            follow(puzzle, steps, |_, step| slide(board, &mut state, step))
        }
        Puzzle::Maze(maze) => follow(puzzle, steps, |at, step| walk(maze, at, step)),
    }
}

fn follow(
    puzzle: &Puzzle,
    steps: impl Iterator<Item = Step>,
    mut make: impl FnMut(Point, Step) -> Result<Point, Fault>,
) -> Verdict {
    let (mut at, mut moves) = (puzzle.start(), 0);
    for step in steps {
        let made = match puzzle.limit() {
            _ if puzzle.is_goal(at) => Err(Fault::AfterWin),
            Some(limit) if moves >= limit as usize => Err(Fault::PastLimit(limit)),
            _ => make(at, step),
        };
        moves += 1;
        match made {
            Ok(next) => at = next,
            Err(fault) => return Verdict::Fails { number: moves, at, fault },
        }
    }
    if puzzle.is_goal(at) { Verdict::Wins { moves } } else { Verdict::Unfinished { moves, at } }
}

fn slide(board: &Board, state: &mut State, step: Step) -> Result<Point, Fault> {
    let direction = match step {
        Step::Go(direction) => direction,
        Step::To(point) => Direction::between(state.position(), point).ok_or(Fault::NoMoveTo(point))?,
    };
    let made = board.try_move(state, direction).ok_or(Fault::Blocked(direction))?;
    state.apply(&made);
    match (made.landing, step) {
        (Landing::Hole, _) => Err(Fault::Hole(made.to)),
        (Landing::OffBoard, _) => Err(Fault::OffBoard(direction)),
        (_, Step::To(point)) if point != made.to => Err(Fault::EndsAt(made.to)),
        _ => Ok(made.to),
    }
}

fn walk(maze: &Maze, at: Point, step: Step) -> Result<Point, Fault> {
    match step {
        Step::Go(direction) if maze.has_passage(at, direction as usize) => Ok(at.step(direction)),
        Step::Go(direction) => Err(Fault::Blocked(direction)),
        Step::To(point) => maze.ways_from(at).find(|&next| next == point).ok_or(Fault::NoMoveTo(point)),
    }
}

impl FromStr for Answer {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let has_numbers = text.contains(|letter: char| letter.is_ascii_digit());
        let steps = if has_numbers {
            points(text).map(Steps::Points)
        } else {
            directions(text).map(Steps::Directions)
        };
        steps.map(Self)
    }
}

/// The runs of letters in `text` that `is_part` accepts, each with its byte offset.
fn words(text: &str, is_part: impl Fn(char) -> bool) -> impl Iterator<Item = (usize, &str)> {
    let words = text.split(move |letter| !is_part(letter)).filter(|word| !word.is_empty());
    words.map(|word| (word.as_ptr().addr() - text.as_ptr().addr(), word))
}

fn misread(text: &str, offset: usize, message: String) -> Error {
    let line_start = text[..offset].rfind('\n').map_or(0, |at| at + 1);
    Error::invalid(message)
        .with_help("write only letters, such as RRDL, or only places, such as 0,1 1,1")
        .at(text[..offset].matches('\n').count() + 1, text[line_start..offset].chars().count() + 1)
        .in_line(text[line_start..].lines().next().unwrap_or_default())
}

fn is_punctuation(letter: char) -> bool {
    letter.is_whitespace() || ",;()[]{}\"'，（）\u{feff}".contains(letter)
}

fn directions(text: &str) -> Result<Vec<Direction>> {
    let mut directions = Vec::new();
    for (offset, word) in words(text, |letter| !is_punctuation(letter) && !"->".contains(letter)) {
        if let Some(named) = Direction::ALL.into_iter().find(|way| way.to_string().eq_ignore_ascii_case(word))
        {
            memory::push(&mut directions, named)?;
            continue;
        }
        for (within, letter) in word.char_indices() {
            let arrow = "→↓←↑".chars().position(|arrow| arrow == letter).map(|way| Direction::ALL[way]);
            let direction = arrow.or(Direction::from_letter(letter)).ok_or_else(|| {
                misread(text, offset + within, format!("{} is not a move", quote(&letter.to_string())))
            })?;
            memory::push(&mut directions, direction)?;
        }
    }
    Ok(directions)
}

fn points(text: &str) -> Result<Vec<Point>> {
    let number = |(offset, word): (usize, &str)| {
        // A dash between two places is punctuation, but one that begins a number is a minus sign.
        let is_negative =
            text[..offset].strip_suffix('-').is_some_and(|before| !before.ends_with(char::is_numeric));
        match word.parse() {
            Ok(number) if !is_negative => Ok(number),
            Ok(_) => Err(misread(text, offset - 1, format!("-{word} is not a row or a column"))),
            Err(_) => Err(misread(text, offset, format!("{} is not a row or a column", quote(word)))),
        }
    };
    let mut words = words(text, |letter| !is_punctuation(letter) && !"-=>→".contains(letter));
    let mut points = Vec::new();
    while let Some(first) = words.next() {
        let row = number(first)?;
        let second =
            words.next().ok_or_else(|| misread(text, first.0, "this row has no column".to_owned()))?;
        memory::push(&mut points, Point::new(row, number(second)?))?;
    }
    Ok(points)
}
