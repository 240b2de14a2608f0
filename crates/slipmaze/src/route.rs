//! A way from the start to a goal.

use std::iter::FusedIterator;

use crate::{Board, Direction, Landing, Move, Point, Result, Throw, Trace, memory};

/// The resting places from the start to a goal: one more than there are moves. With several stones, they are those of
/// the main stone, and [`Route::origins`] tells which stone makes each move.
///
/// ```
/// use std::collections::LinkedList;
/// use slipmaze::{Point, Puzzle};
///
/// let outcome = "S.\n#G".parse::<Puzzle>()?.solve()?;
/// let points: LinkedList<Point> = outcome.route().expect("there is a way").points().collect();
/// assert_eq!(points.back(), Some(&Point { row: 1, col: 1 }));
/// # Ok::<(), slipmaze::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Route {
    start: Point,
    /// `None` in mazes whose cells are not squares.
    directions: Option<Vec<Direction>>,
    /// Where each move ends. `None` if each goes one square, so that a huge maze's route takes a byte a move.
    stops: Option<Vec<Point>>,
    /// Where each move begins, on a board with several stones.
    origins: Option<Vec<Point>>,
}

impl Route {
    /// A route whose moves each go one square.
    pub(crate) fn from_steps(start: Point, directions: Vec<Direction>) -> Self {
        Self { start, directions: Some(directions), stops: None, origins: None }
    }

    /// A route through cells that are not squares. `stops` leaves out the start.
    pub(crate) fn from_cells(start: Point, stops: Vec<Point>) -> Self {
        Self { start, directions: None, stops: Some(stops), origins: None }
    }

    /// A route on a board. `stops` leaves out the start.
    pub(crate) fn from_slides(start: Point, directions: Vec<Direction>, stops: Vec<Point>) -> Self {
        debug_assert_eq!(directions.len(), stops.len());
        Self { start, directions: Some(directions), stops: Some(stops), origins: None }
    }

    /// The route that a solver's directions take under the real rule of movement.
    ///
    /// # Panics
    /// If they do not win: that is a fault in the solver, and better loud than a wrong answer.
    pub(crate) fn replayed(board: &Board, directions: Vec<Direction>) -> Result<Self> {
        debug_assert!(board.stones().is_empty() || directions.is_empty());
        Self::replayed_from(board, directions, Vec::new())
    }

    /// As [`Route::replayed`], for moves that name their stones.
    pub(crate) fn replayed_throws(board: &Board, throws: &[Throw]) -> Result<Self> {
        let (origins, directions) = throws.iter().map(|throw| (throw.from, throw.direction)).unzip();
        Self::replayed_from(board, directions, origins)
    }

    fn replayed_from(board: &Board, directions: Vec<Direction>, origins: Vec<Point>) -> Result<Self> {
        let origins = Some(origins).filter(|_| !board.stones().is_empty());
        let mut stops = memory::reserved(directions.len())?;
        let mut landing = if board.is_won_at_start() { Landing::Goal } else { Landing::Rest };
        for (made, main_stone) in board.replay(&directions, origins.as_deref()) {
            assert_eq!(landing, Landing::Rest, "a solver's route goes on after its end");
            landing = made.landing;
            stops.push(main_stone);
        }
        assert!(stops.len() == directions.len() && landing == Landing::Goal, "a solver's route does not win");
        Ok(Self { origins, ..Self::from_slides(board.start(), directions, stops) })
    }

    /// The number of moves.
    pub fn moves(&self) -> usize {
        self.stops.as_ref().map_or_else(|| self.directions().map_or(0, <[_]>::len), Vec::len)
    }

    /// Where it begins.
    pub fn start(&self) -> Point {
        self.start
    }

    /// Every resting place, from the start to the goal.
    pub fn points(&self) -> Points<'_> {
        Points { route: self, at: self.start, given: 0 }
    }

    /// The direction of each move, on a board or in a square maze.
    pub fn directions(&self) -> Option<&[Direction]> {
        self.directions.as_deref()
    }

    /// [`Route::directions`] as letters, such as `RRDL`.
    pub fn letters(&self) -> Option<String> {
        Some(self.directions()?.iter().map(|direction| direction.letter()).collect())
    }

    /// Where each move begins, if the board has several stones.
    pub fn origins(&self) -> Option<&[Point]> {
        self.origins.as_deref()
    }

    /// The moves as an [answer](crate::solve::Answer) gives them: its [letters](Route::letters), or with several
    /// stones a list such as `3,4L 0,2D`.
    pub fn notation(&self) -> Option<String> {
        Some(notation(self.directions()?, self.origins()))
    }

    /// Its moves on `board`, with the blocks that they break. It ends early at a move that is illegal there.
    pub fn moves_on<'a>(&'a self, board: &'a Board) -> impl Iterator<Item = Move> + 'a {
        board.replay(self.directions().unwrap_or_default(), self.origins()).map(|(made, _)| made)
    }

    /// As [`Route::moves_on`], with the tiles that each move crosses and changes.
    pub fn traces_on<'a>(&'a self, board: &'a Board) -> impl Iterator<Item = Trace> + 'a {
        let directions = self.directions().unwrap_or_default().iter().enumerate();
        directions.scan(board.initial_state_for_traces(), |state, (number, &direction)| {
            let from = self.origins().map_or(state.position(), |origins| origins[number]);
            board.trace_throw(state, Throw { from, direction }).inspect(|trace| state.apply_trace(trace))
        })
    }
}

/// See [`Route::notation`].
pub(crate) fn notation(directions: &[Direction], origins: Option<&[Point]>) -> String {
    let Some(origins) = origins else {
        return directions.iter().map(|direction| direction.letter()).collect();
    };
    let throws =
        origins.iter().zip(directions).map(|(&from, &direction)| Throw { from, direction }.to_string());
    throws.collect::<Vec<_>>().join(" ")
}

impl PartialEq for Route {
    fn eq(&self, other: &Self) -> bool {
        // Two moves from one place may end in one place.
        self.points().eq(other.points())
            && self.origins == other.origins
            && self.directions().zip(other.directions()).is_none_or(|(a, b)| a == b)
    }
}

impl Eq for Route {}

#[expect(clippy::into_iter_without_iter, reason = "`points` says what the items are")]
impl<'a> IntoIterator for &'a Route {
    type Item = Point;
    type IntoIter = Points<'a>;

    fn into_iter(self) -> Points<'a> {
        self.points()
    }
}

/// The resting places of a [`Route`].
#[derive(Clone, Debug)]
pub struct Points<'a> {
    route: &'a Route,
    at: Point,
    given: usize,
}

impl Iterator for Points<'_> {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        if let Some(made) = self.given.checked_sub(1) {
            self.at = match &self.route.stops {
                Some(stops) => *stops.get(made)?,
                None => self.at.step(*self.route.directions()?.get(made)?),
            };
        }
        self.given += 1;
        Some(self.at)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.route.moves() + 1 - self.given;
        (left, Some(left))
    }
}

impl ExactSizeIterator for Points<'_> {}
impl FusedIterator for Points<'_> {}
