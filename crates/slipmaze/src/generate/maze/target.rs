//! The search for a maze that meets a target: a length of solution, or a difficulty.
//!
//! New mazes are tried first, as they look most like their algorithm. If none fits, the nearest is changed
//! a wall at a time, keeping each change that is no worse. The budget only ends the search and never affects its
//! choices, so a larger one gives the same maze.

use std::ops::RangeInclusive;

use super::{options::MazeOptions, region::Region, rewire};
use crate::{
    Budget, Difficulty, Error, ErrorKind, Level, Maze, Message, Result, Route,
    analyze::maze::{
        difficulty::{self, Layout, scores_of},
        edges::Edges,
    },
    grid::lattice::Links,
    random::Random,
    solve,
};

/// Changes in a row that bring no gain, after which the search starts again.
const MAX_TRIES_WITHOUT_GAIN: usize = 1500;

/// One missing dead end counts as being this far from the wanted score.
const SCORE_OF_A_DEAD_END: f64 = 0.5;

/// A route that hugs an edge counts as being far off, as moving single walls seldom brings it away.
const SCORE_OF_HUGGING: f64 = 10.0;

/// To reach a grade, the route is lengthened or shortened as if for a score that is this far inside the grade.
const SCORE_MARGIN: f64 = 0.3;

/// A source of mazes that the search can try and change.
pub(super) trait MazeSource {
    /// One maze that the search tries, in a form that can be changed.
    type Attempt;

    fn generate(&self, random: &mut Random, budget: &mut Budget) -> Result<Self::Attempt>;

    /// An attempt that differs a little, most likely along its shortest route, which should get `wanted` moves.
    fn mutate(
        &self,
        attempt: &Self::Attempt,
        route: &Route,
        wanted: Option<&RangeInclusive<usize>>,
        random: &mut Random,
    ) -> Result<Self::Attempt>;

    fn as_maze(&self, attempt: &Self::Attempt, budget: &mut Budget) -> Result<Maze>;

    fn layout(&self, _attempt: &Self::Attempt) -> Layout {
        Layout::Cells
    }

    /// How many more dead ends the textbook walk must meet for the attempt to be of that level, whatever its score.
    fn missing_dead_ends(&self, _attempt: &Self::Attempt, _level: Level) -> Result<usize> {
        Ok(0)
    }
}

/// How a maze compares with the target.
#[derive(Clone, Copy)]
struct TargetFit {
    moves: usize,
    /// Not rated until the moves fit.
    difficulty: Option<Difficulty>,
    missing_dead_ends: usize,
    hugs_edge: bool,
    /// How far the moves are from the target, and then how far the difficulty is. Both are 0 if the target is met.
    distance: (usize, f64),
}

struct RatedAttempt<D> {
    attempt: D,
    route: Route,
    fit: TargetFit,
}

/// The search for one maze.
pub(super) struct TargetSearch<'a> {
    moves: Option<RangeInclusive<usize>>,
    level: Option<Level>,
    links: &'a Links,
    /// Worked out from the first maze that needs them.
    edges: Option<Edges>,
    /// The cells that a maze may cover, and those of its grid.
    area: usize,
    grid_cells: usize,
    nearest: Option<TargetFit>,
}

impl<'a> TargetSearch<'a> {
    pub(super) fn new(options: &MazeOptions, region: &'a Region) -> Self {
        Self {
            moves: options.moves.clone(),
            level: options.difficulty,
            links: region.links(),
            edges: None,
            area: region.count(),
            grid_cells: region.grid().cell_count(),
            nearest: None,
        }
    }

    /// An attempt that meets the target.
    pub(super) fn run<M: MazeSource>(
        mut self,
        source: &M,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<M::Attempt> {
        let new_mazes_first = (100_000 / self.grid_cells).clamp(4, 200);
        let mut best: Option<RatedAttempt<M::Attempt>> = None;
        let (mut tried, mut tries_without_gain) = (0, 0);
        while budget.spend(100 + 4 * self.grid_cells as u64) {
            let attempt = match &best {
                Some(best) if tried >= new_mazes_first => {
                    source.mutate(&best.attempt, &best.route, self.wanted_moves(best.fit).as_ref(), random)
                }
                _ => source.generate(random, budget),
            };
            let attempt = match attempt {
                Err(error) if error.kind() == ErrorKind::GaveUp => break,
                attempt => attempt?,
            };
            (tried, tries_without_gain) = (tried + 1, tries_without_gain + 1);
            if let Some(next) = self.rate(source, attempt, budget)? {
                let to_beat = best.as_ref().map_or((usize::MAX, 0.0), |best| best.fit.distance);
                match next.fit.distance {
                    (0, 0.0) => return Ok(next.attempt),
                    distance if distance < to_beat => (best, tries_without_gain) = (Some(next), 0),
                    distance if distance == to_beat => best = Some(next),
                    _ => {}
                }
            }
            if tried >= new_mazes_first && self.needs_more_cells() {
                break;
            }
            // A maze that lacks dead ends for long seldom gains them later, and a new start is the better chance.
            let lacks_dead_ends = best.as_ref().is_some_and(|best| best.fit.missing_dead_ends > 0);
            if tries_without_gain > MAX_TRIES_WITHOUT_GAIN / if lacks_dead_ends { 3 } else { 1 } {
                (best, tried, tries_without_gain) = (None, 0, 0);
            }
        }
        Err(self.gave_up())
    }

    /// Solves and rates an attempt. `None` if it has no solution.
    fn rate<M: MazeSource>(
        &mut self,
        source: &M,
        attempt: M::Attempt,
        budget: &mut Budget,
    ) -> Result<Option<RatedAttempt<M::Attempt>>> {
        let maze = source.as_maze(&attempt, budget)?;
        let Some(route) = solve::maze::shortest_on(self.links, &maze)?.into_route() else { return Ok(None) };
        let moves = route.moves();
        let moves_off = self.moves.as_ref().map_or(0, |wanted| rewire::distance_to_range(moves, wanted));
        let mut fit = TargetFit {
            moves,
            difficulty: None,
            missing_dead_ends: 0,
            hugs_edge: false,
            distance: (moves_off, 0.0),
        };
        if let Some(level) = self.level.filter(|_| moves_off == 0) {
            let layout = source.layout(&attempt);
            let difficulty = difficulty::rate(&maze, self.links, &route, layout, self.area)?;
            budget.spend(4 * self.grid_cells as u64);
            fit.difficulty = Some(difficulty);
            if difficulty.level != level {
                let scores = scores_of(level);
                fit.distance.1 = 1.0 + (scores.start - difficulty.score).max(difficulty.score - scores.end);
            }
            fit.missing_dead_ends = source.missing_dead_ends(&attempt, level)?;
            fit.distance.1 += SCORE_OF_A_DEAD_END * fit.missing_dead_ends as f64;
            // The classroom maze has its ends in corners, and many routes that are equally short.
            fit.hugs_edge = layout == Layout::Cells && self.edges(&maze)?.are_hugged_by(&route);
            fit.distance.1 += if fit.hugs_edge { SCORE_OF_HUGGING } else { 0.0 };
        }
        if self.nearest.is_none_or(|nearest| fit.distance < nearest.distance) {
            self.nearest = Some(fit);
        }
        Ok(Some(RatedAttempt { attempt, route, fit }))
    }

    fn edges(&mut self, maze: &Maze) -> Result<&Edges> {
        let edges = self.edges.take().map_or_else(|| Edges::of(maze), Ok)?;
        Ok(self.edges.insert(edges))
    }

    /// The moves that were asked for, or else about those that would bring a maze to the grade.
    fn wanted_moves(&self, fit: TargetFit) -> Option<RangeInclusive<usize>> {
        self.moves.clone().or_else(|| {
            let (scores, score) = (scores_of(self.level?), fit.difficulty?.score.max(SCORE_MARGIN));
            let wanted_score = score.clamp(scores.start + SCORE_MARGIN, scores.end - SCORE_MARGIN);
            let moves = (fit.moves as f64 * wanted_score / score) as usize;
            Some(moves..=moves)
        })
    }

    /// Whether even a route through every cell would be too short.
    fn needs_more_cells(&self) -> bool {
        self.moves.as_ref().is_some_and(|range| *range.start() >= self.area)
    }

    fn gave_up(&self) -> Error {
        let level = self.level.map(|level| format!("{level} ")).unwrap_or_default();
        let moves = match self.moves.clone().map(RangeInclusive::into_inner) {
            None => String::new(),
            Some((least, usize::MAX)) => format!(" of {least} moves or more"),
            Some((least, most)) if least == most => format!(" of {least} moves"),
            Some((least, most)) => format!(" of {least} to {most} moves"),
        };
        let (nearest, wants_more) = match self.nearest {
            None => ("the budget ended before the first try".to_owned(), None),
            Some(TargetFit { difficulty: Some(difficulty), missing_dead_ends: 1.., .. })
                if Some(difficulty.level) == self.level =>
            {
                ("in the nearest, backtracking met too few dead ends".to_owned(), Some(true))
            }
            Some(TargetFit { difficulty: Some(difficulty), hugs_edge: true, .. })
                if Some(difficulty.level) == self.level =>
            {
                ("the route of the nearest kept to one edge".to_owned(), None)
            }
            Some(TargetFit { difficulty: Some(Difficulty { level, score }), .. }) => {
                (format!("the nearest was {level}, with a score of {score}"), Some(Some(level) < self.level))
            }
            Some(TargetFit { moves, .. }) => {
                let is_short = self.moves.as_ref().is_some_and(|range| moves < *range.start());
                (format!("the nearest had {moves} moves"), Some(is_short))
            }
        };
        let help = match wants_more {
            _ if self.needs_more_cells() => {
                Message::from(format!("no route through {} cells is that long: ", self.area))
                    + Message::template("use a larger {size}")
            }
            None if self.nearest.is_some() => {
                Message::template("allow other ends or {moves}, or use a larger {budget}")
            }
            Some(true) => Message::template("use a larger {size} or {budget}"),
            Some(false) => Message::template("use a smaller {size} or a larger {budget}"),
            None => Message::template("use a larger {budget}"),
        };
        Error::new(ErrorKind::GaveUp, format!("found no {level}maze{moves}: {nearest}")).with_help(help)
    }
}
