//! Following the marks in a matrix of the maze.
//!
//! The exercise marks a path with 2 right, 3 down, 4 left and 5 up. Labs also number the directions otherwise, give
//! the whole path one mark, or number its steps. To follow those as directions would report a move that was never made.

use std::collections::HashSet;

use super::slides;
use crate::{Board, Direction, Landing, Point, Result, Tile, memory};

const FIRST_MARK: i32 = 2;

/// The value of each tile of a board, as a program printed it.
pub struct Marks<'a> {
    pub board: &'a Board,
    values: Vec<i32>,
    wall: i32,
}

impl<'a> Marks<'a> {
    /// A sign such as `*` has this value plus its code.
    pub const FIRST_SIGN: i32 = i32::MIN;

    /// The usual mark for `direction`.
    pub fn of_direction(direction: Direction) -> i32 {
        FIRST_MARK + direction as i32
    }

    pub fn new(board: &'a Board, given: impl Iterator<Item = i32>) -> Result<Self> {
        let mut values = memory::reserved(board.size().area())?;
        values.extend(given);
        let on_walls = |value| {
            board.tiles().iter().zip(&values).filter(|pair| pair.0.is_obstacle() && *pair.1 == value).count()
        };
        let wall = [Self::FIRST_SIGN + '#' as i32, 0, 1]
            .into_iter()
            .max_by_key(|&value| on_walls(value))
            .unwrap_or(1);
        Ok(Self { board, values, wall })
    }

    fn points(&self) -> impl Iterator<Item = Point> + Clone + use<> {
        let size = self.board.size();
        (0..size.area()).map(move |index| size.point(index))
    }

    fn mark(&self, point: Point) -> Option<i32> {
        let value = self.board.size().contains(point).then(|| self.values[self.board.size().index(point)])?;
        (!matches!(value, 0 | 1) && value != self.wall).then_some(value)
    }

    fn is_wall(&self, point: Point) -> bool {
        self.board.tile(point).is_none_or(Tile::is_obstacle)
    }

    fn is_shown_as_wall(&self, point: Point) -> bool {
        self.values[self.board.size().index(point)] == self.wall
    }

    /// A wall that is shown as free. The reverse is no sign of another maze, because some labs wall up dead ends.
    pub fn missing_wall(&self) -> Option<Point> {
        self.points().find(|&at| self.is_wall(at) && !self.is_shown_as_wall(at) && self.mark(at).is_none())
    }

    /// Whether the walls are just those of the board, and the marks, if there are any, begin at the start.
    pub fn is_exact_copy(&self) -> bool {
        self.points().all(|at| self.is_wall(at) == self.is_shown_as_wall(at))
            && (self.mark(self.board.start()).is_some() || !self.has_marks())
    }

    /// Whether there are more marks than those that a maze may have on its start and goal.
    pub fn has_marks(&self) -> bool {
        let start = self.board.start();
        let is_inner = |at| at != start && !self.board.is_goal(at);
        self.points().any(|at| is_inner(at) && self.mark(at).is_some())
            || (self.mark(start).is_some() && self.wins(&self.by_directions(Direction::ALL)))
    }

    /// The moves, with a warning if the marks are not the usual ones; or why they cannot be followed.
    pub fn path(&self) -> Result<(Vec<Direction>, Option<String>), String> {
        if self.board.has_slippery_tiles() {
            return self.slides();
        }
        let usual = self.by_directions(Direction::ALL);
        let marks = self.points().filter_map(|at| self.mark(at));
        let (count, loose) = (marks.clone().count(), self.loose_ends(Direction::ALL));
        let is_varied = marks.clone().min() != marks.max();
        let begins_at_start = self.direction(self.board.start(), Direction::ALL).is_some();
        // One wrong mark is a mistake in the usual numbering, even if another numbering would make it right.
        if self.wins(&usual) || (loose <= 1 && is_varied && begins_at_start) {
            return Ok((usual, None));
        }
        if let Some((path, meaning)) = self.other_meaning() {
            return Ok((
                path,
                Some(format!(
                    "the marks are not 2 right, 3 down, 4 left and 5 up; they were read as {meaning}"
                )),
            ));
        }
        let is_best = Direction::orders().all(|order| self.loose_ends(order) >= loose);
        if is_best && begins_at_start && (loose <= 1 || (is_varied && loose <= 2.max(count / 8))) {
            return Ok((usual, None));
        }
        Err(format!(
            "the marks in this matrix make no path from {} to the goal: as 2 right, 3 down, 4 left and 5 up, {loose} of \
             the {count} lead nowhere",
            self.board.start()
        ))
    }

    /// A winning path under another meaning of the marks, and that meaning.
    fn other_meaning(&self) -> Option<(Vec<Direction>, String)> {
        let spell = |[a, b, c, d]: [Direction; 4]| format!("2 {a}, 3 {b}, 4 {c} and 5 {d}");
        let is_path = |path: &Vec<Direction>| self.wins(path);
        let numbered = || Some(self.by_step_numbers()).filter(is_path);
        let alike = || Direction::orders().filter_map(|order| self.by_one_mark(order)).find(is_path);
        let forward = |order| Some((Some(self.by_directions(order)).filter(is_path)?, spell(order)));
        let backward =
            |order| Some((self.leading_back(order)?, format!("{}, from the goal back", spell(order))));
        (numbered().map(|path| (path, "the numbers of the steps".to_owned())))
            .or_else(|| alike().map(|path| (path, "one mark for the whole path".to_owned())))
            .or_else(|| Direction::orders().find_map(forward))
            .or_else(|| Direction::orders().find_map(backward))
    }

    fn direction(&self, at: Point, order: [Direction; 4]) -> Option<Direction> {
        order.get(usize::try_from(self.mark(at)?.checked_sub(FIRST_MARK)?).ok()?).copied()
    }

    /// How many marks point at neither a goal nor another mark. Two that point at each other count as one.
    fn loose_ends(&self, order: [Direction; 4]) -> usize {
        let is_loose = |at: Point| {
            let Some(direction) = self.direction(at, order) else { return true };
            let next = at.step(direction);
            let onward = self.direction(next, order);
            !self.board.is_goal(next)
                && onward.is_none_or(|onward| onward == direction.opposite() && at < next)
        };
        self.points().filter(|&at| self.mark(at).is_some() && !self.board.is_goal(at) && is_loose(at)).count()
    }

    /// Steps from `from` as `choose` says, until an end, a wall or a tile that was seen.
    fn walk(
        &self,
        from: Point,
        is_end: impl Fn(Point) -> bool,
        choose: impl Fn(Point, &HashSet<Point>) -> Option<Direction>,
    ) -> Vec<Direction> {
        let (mut path, mut at, mut seen) = (Vec::new(), from, HashSet::new());
        while !is_end(at)
            && !self.is_wall(at)
            && seen.insert(at)
            && let Some(direction) = choose(at, &seen)
        {
            path.push(direction);
            at = at.step(direction);
        }
        path
    }

    fn walk_to_goal(&self, choose: impl Fn(Point, &HashSet<Point>) -> Option<Direction>) -> Vec<Direction> {
        self.walk(self.board.start(), |at| self.board.is_goal(at), choose)
    }

    fn wins(&self, path: &[Direction]) -> bool {
        self.board.is_goal(path.iter().fold(self.board.start(), |at, &direction| at.step(direction)))
    }

    fn by_directions(&self, order: [Direction; 4]) -> Vec<Direction> {
        // A start that is shown as `S`, or not at all, leads to the neighbour at which the marks begin.
        let begins = |at: Point| {
            let leads_here = |way: Direction| self.direction(at.step(way), order) == Some(way.opposite());
            self.direction(at, order).is_some() && !Direction::ALL.into_iter().any(leads_here)
        };
        self.walk_to_goal(|at, _| match self.direction(at, order) {
            None if at == self.board.start() => Direction::ALL.into_iter().find(|&way| begins(at.step(way))),
            direction => direction,
        })
    }

    fn leading_back(&self, order: [Direction; 4]) -> Option<Vec<Direction>> {
        let goal = *self.board.goals().iter().find(|&&goal| self.mark(goal).is_some())?;
        let back = self.walk(goal, |at| at == self.board.start(), |at, _| self.direction(at, order));
        Some(back.into_iter().rev().map(Direction::opposite).collect::<Vec<_>>())
            .filter(|path| self.wins(path))
    }

    fn by_step_numbers(&self) -> Vec<Direction> {
        self.walk_to_goal(|at, _| {
            // The start may be step 1, which looks like a wall.
            let next = self.mark(at).map_or(FIRST_MARK, |number| number.saturating_add(1));
            let onward = Direction::ALL.into_iter().find(|&way| self.mark(at.step(way)) == Some(next));
            onward.or_else(|| self.way_to_goal(at))
        })
    }

    fn way_to_goal(&self, at: Point) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| self.board.is_goal(at.step(way)))
    }

    /// The path through every tile that has the mark of the start, or of a neighbour if the start has its own.
    ///
    /// Where such a path touches itself, backtracking went on in the first direction of its `order` that it could.
    fn by_one_mark(&self, order: [Direction; 4]) -> Option<Vec<Direction>> {
        let start = self.board.start();
        let around = || order.into_iter().filter_map(|way| self.mark(start.step(way)));
        let mark =
            self.mark(start).filter(|&own| around().any(|mark| mark == own)).or_else(|| around().next())?;
        let is_on_path = |at| at != start && !self.board.is_goal(at) && self.mark(at) == Some(mark);
        let path = self.walk_to_goal(|at, seen| {
            let onward =
                order.into_iter().find(|&way| is_on_path(at.step(way)) && !seen.contains(&at.step(way)));
            onward.or_else(|| self.way_to_goal(at))
        });
        (path.len() == 1 + self.points().filter(|&at| is_on_path(at)).count()).then_some(path)
    }

    /// As [`Marks::path`], on a board with ice.
    fn slides(&self) -> Result<(Vec<Direction>, Option<String>), String> {
        const HIDDEN: &str =
            "a matrix does not show every slide, so the shortest route that leaves these marks was checked";
        const NO_ROUTE: &str = "no winning route was found that leaves these marks, and a matrix does not show enough of the slides to tell which one fails";
        let marks = self.points().filter_map(|at| Some((at, self.direction(at, Direction::ALL)?)));
        match slides::leaving(self.board, marks) {
            Some(found) => Ok((found.directions, found.has_hidden_throw.then(|| HIDDEN.to_owned()))),
            None => self.by_resting_places().map(|path| (path, None)).ok_or(NO_ROUTE.to_owned()),
        }
    }

    /// The throws that the marks give at each resting place, if they win.
    fn by_resting_places(&self) -> Option<Vec<Direction>> {
        let (mut state, mut path, mut seen) =
            (self.board.initial_state_for_traces(), Vec::new(), HashSet::new());
        while seen.insert(state.position()) {
            let trace = self.board.trace(&state, self.direction(state.position(), Direction::ALL)?)?;
            path.push(trace.made.direction);
            match trace.made.landing {
                Landing::Goal => return Some(path),
                Landing::Rest => state.apply_trace(&trace),
                Landing::Hole | Landing::OffBoard => break,
            }
        }
        None
    }
}
