//! One report for either kind of puzzle.

use serde::Serialize;

use super::{
    board::{BoardReport, Figures},
    maze::MazeReport,
};
use crate::{Budget, Difficulty, Puzzle, Result, outcome::Outcome};

/// The report that suits a [`Puzzle`]. It serialises as the report that it holds.
///
/// ```
/// use slipmaze::{Budget, analyze::{Finding, Report, Requirement}};
///
/// let report = Report::new(&"rules: ice\n\nS..\n#.G".parse()?, &mut Budget::default())?;
/// assert_eq!(report.outcome().moves(), Some(2));
/// assert_eq!("moves=2..5".parse::<Requirement>()?.check(&report), Finding::Met);
/// # Ok::<(), slipmaze::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
#[expect(clippy::large_enum_variant, reason = "there is one for a whole puzzle")]
pub enum Report {
    /// On a board of tiles.
    Board(BoardReport),
    /// On a maze of cells.
    Maze(MazeReport),
}

impl Report {
    /// Analyses `puzzle`. A figure that the budget does not reach is left out.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn new(puzzle: &Puzzle, budget: &mut Budget) -> Result<Self> {
        match puzzle {
            Puzzle::Board(board) => BoardReport::new(board, budget).map(Self::Board),
            Puzzle::Maze(maze) => MazeReport::new(maze).map(Self::Maze),
        }
    }

    /// A shortest solution, or why there is none.
    pub fn outcome(&self) -> &Outcome {
        match self {
            Self::Board(report) => &report.outcome,
            Self::Maze(report) => &report.outcome,
        }
    }

    /// How hard the puzzle is. `None` if it has no solution, or the budget ran out.
    pub fn difficulty(&self) -> Option<Difficulty> {
        match self {
            Self::Board(report) => report.difficulty,
            Self::Maze(report) => report.difficulty,
        }
    }
}

/// [`Report::difficulty`], without the work for the report's other figures.
///
/// # Errors
/// If memory runs out.
pub fn difficulty(puzzle: &Puzzle, budget: &mut Budget) -> Result<Option<Difficulty>> {
    match puzzle {
        Puzzle::Board(board) => Ok(BoardReport::with_figures(board, Figures::Difficulty, budget)?.difficulty),
        Puzzle::Maze(maze) => Ok(MazeReport::new(maze)?.difficulty),
    }
}
