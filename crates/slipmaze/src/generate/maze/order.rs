//! Mazes to order: of a given length of solution, or of a given difficulty.
//!
//! Fresh mazes are tried first, as they have the pure look of their algorithm. If none fits, the nearest is changed
//! a wall at a time, keeping each change that is no worse. The budget only ends the search and never steers it, so
//! a larger one gives the same maze.

use std::ops::RangeInclusive;

use super::{MazeOptions, rewire};
use crate::{
    Budget, Difficulty, Error, ErrorKind, Grid, Level, Maze, Result, Route,
    analyze::maze::effort::{Rater, scores_of},
    grid::lattice::Links,
    random::Random,
    solve,
};

/// Changes in a row that bring no gain, after which the search starts afresh.
const PATIENCE: usize = 1500;

/// A source of mazes that the search can try and change.
pub(super) trait Maker {
    type Draft;

    fn fresh(&self, random: &mut Random, budget: &mut Budget) -> Result<Self::Draft>;

    /// A draft that differs a little, most likely along its shortest route.
    fn tweak(&self, draft: &Self::Draft, route: &Route, random: &mut Random) -> Result<Self::Draft>;

    fn as_maze(&self, draft: &Self::Draft, budget: &mut Budget) -> Result<Maze>;
}

/// How a maze compares with the order.
#[derive(Clone, Copy)]
struct Verdict {
    moves: usize,
    /// Not rated until the moves fit.
    difficulty: Option<Difficulty>,
    /// How far off the moves are, and then the score.
    miss: (usize, f64),
}

struct Candidate<D> {
    draft: D,
    route: Route,
    verdict: Verdict,
}

/// The search for one maze.
pub(super) struct Order<'a> {
    moves: Option<RangeInclusive<usize>>,
    level: Option<Level>,
    links: &'a Links,
    rater: Rater<'a>,
    /// The cells that a maze may cover, and those of its grid.
    area: usize,
    grid_cells: usize,
    nearest: Option<Verdict>,
}

impl<'a> Order<'a> {
    pub(super) fn new(options: &MazeOptions, grid: Grid, links: &'a Links, area: usize) -> Result<Self> {
        let (moves, level) = (options.moves.clone(), options.difficulty);
        let rater = Rater::new(grid, links, area)?;
        Ok(Self { moves, level, links, rater, area, grid_cells: grid.cell_count(), nearest: None })
    }

    /// A draft that meets the order.
    pub(super) fn fill<M: Maker>(
        mut self,
        maker: &M,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<M::Draft> {
        let tries = (100_000 / self.grid_cells).clamp(4, 200);
        let mut best: Option<Candidate<M::Draft>> = None;
        let (mut tried, mut stale) = (0, 0);
        while budget.spend(100 + 4 * self.grid_cells as u64) {
            let draft = match &best {
                Some(best) if tried >= tries => maker.tweak(&best.draft, &best.route, random),
                _ => maker.fresh(random, budget),
            };
            let draft = match draft {
                Err(error) if error.kind() == ErrorKind::GaveUp => break,
                draft => draft?,
            };
            (tried, stale) = (tried + 1, stale + 1);
            if let Some(next) = self.judge(maker, draft, budget)? {
                let to_beat = best.as_ref().map_or((usize::MAX, 0.0), |best| best.verdict.miss);
                match next.verdict.miss {
                    (0, 0.0) => return Ok(next.draft),
                    miss if miss < to_beat => (best, stale) = (Some(next), 0),
                    miss if miss == to_beat => best = Some(next),
                    _ => {}
                }
            }
            if tried >= tries && self.is_too_long() {
                break;
            }
            if stale > PATIENCE {
                (best, tried, stale) = (None, 0, 0);
            }
        }
        Err(self.gave_up())
    }

    /// Solves and rates a draft. `None` if it has no solution.
    fn judge<M: Maker>(
        &mut self,
        maker: &M,
        draft: M::Draft,
        budget: &mut Budget,
    ) -> Result<Option<Candidate<M::Draft>>> {
        let maze = maker.as_maze(&draft, budget)?;
        let Some(route) = solve::maze::shortest_on(self.links, &maze)?.into_route() else { return Ok(None) };
        let moves = route.moves();
        let off = self.moves.as_ref().map_or(0, |wanted| rewire::miss(moves, wanted));
        let mut verdict = Verdict { moves, difficulty: None, miss: (off, 0.0) };
        if let Some(level) = self.level.filter(|_| off == 0) {
            let (difficulty, steps) = self.rater.rate(&maze, &route)?;
            budget.spend(steps);
            verdict.difficulty = Some(difficulty);
            if difficulty.level != level {
                let scores = scores_of(level);
                verdict.miss.1 = 1.0 + (scores.start - difficulty.score).max(difficulty.score - scores.end);
            }
        }
        if self.nearest.is_none_or(|nearest| verdict.miss < nearest.miss) {
            self.nearest = Some(verdict);
        }
        Ok(Some(Candidate { draft, route, verdict }))
    }

    /// Whether even a route through every cell would be too short.
    fn is_too_long(&self) -> bool {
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
            Some(Verdict { difficulty: Some(Difficulty { level, score }), .. }) => {
                (format!("the nearest was {level}, with a score of {score}"), Some(Some(level) < self.level))
            }
            Some(Verdict { moves, .. }) => {
                let is_short = self.moves.as_ref().is_some_and(|range| moves < *range.start());
                (format!("the nearest had {moves} moves"), Some(is_short))
            }
        };
        let help = match wants_more {
            _ if self.is_too_long() => {
                format!("no route through {} cells is that long: use a larger --size", self.area)
            }
            Some(true) => "use a larger --size or --budget".to_owned(),
            Some(false) => "use a smaller --size or a larger --budget".to_owned(),
            None => "use a larger --budget".to_owned(),
        };
        Error::new(ErrorKind::GaveUp, format!("found no {level}maze{moves}: {nearest}")).with_help(help)
    }
}
