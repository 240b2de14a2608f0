//! Either kind of puzzle.

use crate::{Board, Grid, Maze, Point, Result, Size};

/// A board of tiles or a maze of cells.
///
/// It parses from any text that [`format::Reader`](crate::format::Reader) takes, if that holds one puzzle.
///
/// ```
/// use slipmaze::Puzzle;
///
/// let puzzle: Puzzle = "rules: curling\n\nS..#G".parse()?;
/// assert_eq!(puzzle.solve()?.moves(), Some(2));
/// # Ok::<(), slipmaze::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Puzzle {
    /// Tiles, such as floor, ice and walls, on which a stone walks or slides.
    Board(Board),
    /// Cells with thin walls between them.
    Maze(Maze),
}

/// Calls the method of the same name on the board or the maze.
macro_rules! either {
    ($puzzle:expr, $($call:tt)+) => {
        match $puzzle {
            Puzzle::Board(board) => board.$($call)+,
            Puzzle::Maze(maze) => maze.$($call)+,
        }
    };
}

impl Puzzle {
    /// The board, if it is one.
    pub fn as_board(&self) -> Option<&Board> {
        if let Self::Board(board) = self { Some(board) } else { None }
    }

    /// The maze, if it is one.
    pub fn as_maze(&self) -> Option<&Maze> {
        if let Self::Maze(maze) = self { Some(maze) } else { None }
    }

    /// Its size in tiles or cells.
    pub fn size(&self) -> Size {
        match self {
            Self::Board(board) => board.size(),
            Self::Maze(maze) => maze.grid().size(),
        }
    }

    /// The grid of its cells, or of its tiles.
    pub(crate) fn grid(&self) -> Grid {
        self.as_maze().map_or_else(|| Grid::square(self.size()), Maze::grid)
    }

    /// Where a route begins.
    pub fn start(&self) -> Point {
        either!(self, start())
    }

    /// The goals, in reading order. A board with gems may have none.
    pub fn goals(&self) -> &[Point] {
        either!(self, goals())
    }

    /// Whether `point` is a goal.
    pub fn is_goal(&self, point: Point) -> bool {
        either!(self, is_goal(point))
    }

    /// Whether it is won before the first move.
    pub(crate) fn is_won_at_start(&self) -> bool {
        self.as_board().map_or_else(|| self.is_goal(self.start()), Board::is_won_at_start)
    }

    /// The most moves that a win may take. A maze has no limit.
    pub fn limit(&self) -> Option<u32> {
        self.as_board().and_then(|board| board.rules().limit)
    }

    /// Its title. This is someone's text: escape it before showing it.
    pub fn title(&self) -> Option<&str> {
        either!(self, title())
    }

    /// Replaces the title. Line breaks become spaces, and an empty title is none.
    pub fn set_title(&mut self, title: &str) {
        either!(self, set_title(title));
    }

    /// The designer's own keys, each a name that begins with `x-` and a text. They are kept, and never used.
    ///
    /// This is someone's text: escape it before showing it.
    pub fn custom_keys(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        let keys: Vec<_> = either!(self, custom_keys().collect());
        keys.into_iter()
    }

    /// Replaces the [custom keys](Puzzle::custom_keys).
    ///
    /// # Errors
    /// As for [`Board::set_custom_keys`].
    pub fn set_custom_keys(&mut self, keys: Vec<(String, String)>) -> Result<()> {
        either!(self, set_custom_keys(keys))
    }

    /// Moves the start and the goals.
    ///
    /// # Errors
    /// If there is no goal, or an end is not on a free place; the puzzle is then unchanged.
    pub fn set_ends(&mut self, start: Point, goals: Vec<Point>) -> Result<()> {
        either!(self, set_ends(start, goals))
    }

    /// Sixteen hex digits that depend on the content alone: tiles or walls, outline, ends and rules, but not the title.
    pub fn id(&self) -> String {
        crate::id::of(self)
    }
}

impl From<Board> for Puzzle {
    fn from(board: Board) -> Self {
        Self::Board(board)
    }
}

impl From<Maze> for Puzzle {
    fn from(maze: Maze) -> Self {
        Self::Maze(maze)
    }
}

/// A title as every format can hold it: one trimmed line.
pub(crate) fn one_line(title: &str) -> Option<String> {
    Some(title.replace(['\n', '\r', '\0'], " ").trim().to_owned()).filter(|line| !line.is_empty())
}
