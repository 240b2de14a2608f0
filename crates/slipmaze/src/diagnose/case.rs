//! A board with its right answer.

use crate::{
    Board, Budget, Error, ErrorKind, Message, Point, Puzzle, Result, RuleSet, Size, Tile, format::Format,
    outcome::Outcome, solve,
};

/// The contest's narrowest board. Its lowest has one row.
pub const LEAST_WIDTH: usize = 2;

/// The contest's longest side.
pub const MOST_SIDE: usize = 20;

/// The longest side of a board that the caller gives. Shrinking makes a hundred copies of a board at a time.
const MOST_GIVEN_SIDE: usize = 64;

/// The answer to a board that cannot be won within the limit.
pub const NO_WIN: i64 = -1;

/// How hard boards are to work through by hand: their tiles, and then their blocks.
pub type Weight = (usize, usize);

#[derive(Clone, Debug)]
pub struct Case {
    pub board: Board,
    /// The fewest throws, or [`NO_WIN`].
    pub expected: i64,
}

impl Case {
    pub fn new(board: Board) -> Result<Self> {
        match solve::shortest_on_board(&board, &mut Budget::default())? {
            Outcome::Unknown { .. } => {
                Err(Error::new(ErrorKind::GaveUp, "the budget ran out on a test board"))
            }
            outcome => Ok(Self { expected: outcome.moves().map_or(NO_WIN, |moves| moves as i64), board }),
        }
    }

    /// The caller's puzzle of that number, from 1, if the contest's input can hold it.
    pub fn given(puzzle: Puzzle, number: usize) -> Result<Self> {
        let board = match puzzle {
            Puzzle::Board(board)
                if board.tiles().iter().all(|tile| matches!(tile, Tile::Ice | Tile::Block)) =>
            {
                board
            }
            _ => {
                return Err(Error::invalid(format!("puzzle {number} is not a board of only ice and blocks"))
                    .with_help("give boards of the Curling 2.0 contest problem"));
            }
        };
        if board.has_pieces() || !board.fences().is_empty() {
            return Err(Error::invalid(format!(
                "board {number} has more stones, crates or fences, and the contest has none"
            ))
            .with_help("give boards of the Curling 2.0 contest problem"));
        }
        if board.rules() != RuleSet::Curling.rules() {
            return Err(Error::invalid(format!("board {number} has other rules than the contest's"))
                .with_help(Message::template("read it with {edge fall} {finish catch} {limit 10}")));
        }
        if board.goals().len() > 1 || board.is_goal(board.start()) {
            return Err(Error::invalid(format!(
                "board {number} needs exactly one goal, apart from the start"
            ))
            .with_help(Message::template("choose one with {goal ROW,COL}")));
        }
        if board.size().width().max(board.size().height()) > MOST_GIVEN_SIDE {
            let message =
                format!("board {number} is {}, and no side may be over {MOST_GIVEN_SIDE}", board.size());
            return Err(Error::new(ErrorKind::TooLarge, message)
                .with_help(format!("the contest's boards are at most {MOST_SIDE}x{MOST_SIDE}")));
        }
        Self::new(board)
    }

    /// Whether `given`, one word of a program's output, is the right answer.
    pub fn is_right(&self, given: &str) -> bool {
        given == self.expected.to_string()
    }
}

/// A board under the contest's rules. Its ends stand on ice, whatever `is_block` says.
pub fn contest_board(
    size: Size,
    [start, goal]: [Point; 2],
    mut is_block: impl FnMut(Point) -> bool,
) -> Result<Board> {
    let tile =
        |point| if is_block(point) && point != start && point != goal { Tile::Block } else { Tile::Ice };
    let tiles = (0..size.area()).map(|index| size.point(index)).map(tile).collect();
    Board::new(size, tiles, start, vec![goal], RuleSet::Curling.rules())
}

pub fn weight<'a>(boards: impl IntoIterator<Item = &'a Board>) -> Weight {
    let tiles = boards.into_iter().flat_map(Board::tiles);
    tiles.fold((0, 0), |(tiles, blocks), &tile| (tiles + 1, blocks + usize::from(tile == Tile::Block)))
}

/// The contest's input for `cases`, with its closing `0 0`.
pub fn input(cases: &[Case]) -> Result<String> {
    let mut bytes = Vec::new();
    for case in cases {
        Format::Contest.write(&mut bytes, &Puzzle::from(case.board.clone()))?;
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned() + Format::Contest.terminator())
}
