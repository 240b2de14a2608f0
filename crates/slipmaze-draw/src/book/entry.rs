//! A puzzle that is ready for a book: solved, graded, and known to have one answer or more.

use std::{cmp::Ordering, sync::Arc};

use slipmaze::{
    Board, Budget, Difficulty, Message, Puzzle, Route, RuleSet, Spot, Tile,
    analyze::{BoardReport, MazeReport},
    solve::Outcome,
};

use super::Age;
use crate::{Error, ErrorKind, Result, invalid, paint::context::is_rink};

/// Puzzles that share a name and a section of the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum PuzzleKind {
    Maze,
    Walk,
    /// A stone that steps over floor, among special tiles or other pieces.
    Steps,
    Ice,
    Curling,
}

impl PuzzleKind {
    fn of(puzzle: &Puzzle) -> Self {
        match puzzle.as_board() {
            None => Self::Maze,
            Some(board) if !is_rink(board) => Self::Walk,
            Some(board)
                if !board.is_plain() && !board.has_tile(Tile::Ice) && board.ground() == Tile::Floor =>
            {
                Self::Steps
            }
            // Such as robots that stop each other on an open floor.
            Some(board) if !board.is_plain() && !board.has_tile(Tile::Block) => Self::Ice,
            Some(board) => Self::sliding(board.rule_set()),
        }
    }

    pub fn sliding(rule_set: RuleSet) -> Self {
        if rule_set == RuleSet::Curling { Self::Curling } else { Self::Ice }
    }

    pub fn slides(self) -> bool {
        self >= Self::Ice
    }

    /// Whether it is solved in a given number of moves, and not with a line.
    pub fn counts_moves(self) -> bool {
        self >= Self::Steps
    }

    /// The key of its name among the phrases.
    pub fn key(self) -> &'static str {
        ["maze", "walk", "steps", "ice", "curling"][self as usize]
    }
}

/// A puzzle with its shortest solution and its grade, ready for a [`Book`](super::Book). It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Entry {
    pub(super) puzzle: Arc<Puzzle>,
    pub(super) route: Arc<Route>,
    pub(super) kind: PuzzleKind,
    pub(super) difficulty: Option<Difficulty>,
    /// Whether it is proved that there is one shortest solution.
    pub(super) is_unique: bool,
    /// Whom it was made for.
    pub(super) age: Option<Age>,
    /// Whether it was made for one child, whose name is its title.
    pub(super) is_named: bool,
    /// Whether it was made for a page that is turned on its side.
    pub(super) is_landscape: bool,
    /// The name of its outline, if that is built in.
    pub(super) outline_name: Option<&'static str>,
    /// Which of the book's pairs of icons it has, if the book has any.
    pub(super) icon_pair: usize,
    /// What its generator warns of, such as too few cells for its shape.
    pub(super) warnings: Vec<Message>,
}

impl Entry {
    /// Solves and grades `puzzle`. If the budget is enough to solve it but not to grade it, it is printed last
    /// and without a grade.
    ///
    /// # Errors
    /// [`ErrorKind::Invalid`] if it has no solution or needs no move, and [`ErrorKind::GaveUp`] if the budget
    /// runs out first.
    pub fn new(puzzle: Puzzle, budget: &mut Budget) -> Result<Self> {
        let kind = PuzzleKind::of(&puzzle);
        let of_maze =
            |report: MazeReport| (report.outcome, Some(report.shortest_solutions), report.difficulty);
        let of_board = |report: BoardReport| (report.outcome, report.shortest_solutions, report.difficulty);
        let (outcome, solutions, difficulty) = match &puzzle {
            Puzzle::Maze(maze) => of_maze(MazeReport::new(maze)?),
            Puzzle::Board(board) if kind == PuzzleKind::Walk => match MazeReport::of_board(board) {
                // It has a tile that a maze cannot stand for.
                Err(error) if error.kind() == ErrorKind::Invalid => of_board(analyse(board, budget)?),
                report => of_maze(report?),
            },
            Puzzle::Board(board) => of_board(analyse(board, budget)?),
        };
        let route = match outcome {
            Outcome::Solved { route, .. } if route.moves() > 0 => route,
            Outcome::Solved { .. } => {
                return Err(invalid("the puzzle starts on its goal", "move one of them"));
            }
            Outcome::Unsolvable(reason) => {
                return Err(invalid(
                    format!("the puzzle has no solution: {reason}"),
                    "correct it or leave it out",
                ));
            }
            Outcome::Unknown { .. } => {
                return Err(Error::new(ErrorKind::GaveUp, "the puzzle was not solved within the budget")
                    .with_help(Message::template("raise {budget}, or leave it out")));
            }
        };
        Ok(Self {
            puzzle: Arc::new(puzzle),
            route: Arc::new(route),
            kind,
            difficulty,
            is_unique: solutions == Some(1),
            age: None,
            is_named: false,
            is_landscape: false,
            outline_name: None,
            icon_pair: 0,
            warnings: Vec::new(),
        })
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The solution that the answers show: a shortest one.
    pub fn route(&self) -> &Route {
        &self.route
    }

    /// Its grade, if the budget was enough for one.
    pub fn difficulty(&self) -> Option<Difficulty> {
        self.difficulty
    }

    /// As much of the puzzle's own title as any caption has room for.
    pub(super) fn printed_title(&self) -> &str {
        let title = self.puzzle.title().unwrap_or_default();
        title.char_indices().nth(200).map_or(title, |(end, _)| &title[..end])
    }

    /// Whether it is so wide, as a word is, that its answer is larger in a whole row than in half of two rows.
    pub(super) fn is_wide(&self) -> bool {
        let Spot { x, y } = extent(&self.puzzle);
        x > 1.8 * y
    }

    /// Easy before hard. Scores of different kinds cannot be compared, so a grade holds one kind after another.
    /// Within a grade, mazes go by the length of their routes, which is what the eye sees in the answers.
    pub(super) fn by_difficulty(&self, other: &Self) -> Ordering {
        let group =
            |entry: &Self| (entry.difficulty.is_none(), entry.difficulty.map(|it| it.level), entry.kind);
        let score = |entry: &Self| entry.difficulty.map_or(0.0, |it| it.score);
        let length = |entry: &Self| if entry.kind.counts_moves() { 0 } else { entry.route.moves() };
        (group(self), length(self))
            .cmp(&(group(other), length(other)))
            .then(score(self).total_cmp(&score(other)))
    }
}

/// A report spends what is left of its budget on figures that a book does not print, so small budgets go first.
fn analyse(board: &Board, budget: &mut Budget) -> Result<BoardReport> {
    for steps in [100_000, 2_000_000] {
        let report = BoardReport::new(board, &mut Budget::steps(steps))?;
        if report.difficulty.is_some() || matches!(report.outcome, Outcome::Unsolvable(_)) {
            return Ok(report);
        }
    }
    BoardReport::new(board, budget)
}

/// The width and the height of a puzzle, in cells.
pub(super) fn extent(puzzle: &Puzzle) -> Spot {
    puzzle.as_maze().map_or_else(|| slipmaze::Grid::square(puzzle.size()), slipmaze::Maze::grid).extent()
}
