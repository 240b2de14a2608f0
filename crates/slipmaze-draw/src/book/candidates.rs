//! Choosing, among mazes of one request, the one that suits its place in a book.

use slipmaze::{
    Budget, Maze, Puzzle, Spot,
    analyze::hugs_edge,
    generate::{MazeOptions, Placement, Seed},
};

use super::Entry;
use crate::{
    Result,
    path::{Xy, xy},
};

/// Chance decides much of a maze's difficulty, so each is the best of this many that are fit to print.
const CANDIDATES: usize = 12;

/// Mazes are tried in rounds, each with other places for an outline's doors. If none is fit, as may be when the ends are
/// given, the first is taken.
const ROUNDS: u64 = 4;
const TRIES_A_ROUND: u64 = 48;

/// The most seeds that one place uses.
pub(super) const MOST_TRIES: u64 = ROUNDS * TRIES_A_ROUND;

/// Larger mazes are all hard, slow to rate, and do not hug an edge.
const MOST_CELLS_TO_CHOOSE: usize = 10_000;

/// What a place in a book asks of its maze, besides the generator's options.
#[derive(Clone, Copy, Debug)]
pub(super) struct Wishes {
    /// The difficulty score to come near. With none, the first maze that is fit to print is taken.
    pub score: Option<f64>,
    /// The way in which the page is read, as a step. The start comes before the goal along it, or else along the other
    /// side of the page if the doors face that way.
    pub reading_direction: Option<Xy>,
    /// Whether the ends must also lie on opposite sides along that direction, where the page has room for icons.
    pub needs_room_for_icons: bool,
}

impl Wishes {
    /// The best of the mazes of `seed(0)`, `seed(1)` and so on.
    pub fn choose(
        self,
        options: &MazeOptions,
        seed: impl Fn(u64) -> Result<Seed>,
        budget: &mut Budget,
    ) -> Result<Entry> {
        let is_huge = options.size.is_some_and(|size| size.area() > MOST_CELLS_TO_CHOOSE);
        let wanted = if self.score.is_none() || is_huge { 1 } else { CANDIDATES };
        let (mut fit, mut unfit) = (Vec::new(), None);
        'rounds: for round in 0..ROUNDS {
            let options = self.with_doors(options, seed(0)?.index() + round);
            let generate = options.generator()?;
            for tried in round * TRIES_A_ROUND..(round + 1) * TRIES_A_ROUND {
                let mut puzzle = match generate(seed(tried)?, budget) {
                    // The tries share a budget, and only the first maze is a must.
                    Err(_) if tried > 0 => break 'rounds,
                    made => made?,
                };
                if self.arrange(&options, &mut puzzle)? || is_huge {
                    fit.push(Entry::new(puzzle, budget)?);
                } else {
                    unfit.get_or_insert(puzzle);
                }
                if fit.len() == wanted {
                    break;
                }
            }
            if !fit.is_empty() {
                break;
            }
        }
        match fit.into_iter().min_by(|a, b| self.gap(a).total_cmp(&self.gap(b))) {
            Some(best) => Ok(best),
            None => Entry::new(unfit.expect("a maze was made"), budget),
        }
    }

    /// How far `entry` is from the score that is wished for, and from the length of route that is usual with that score.
    fn gap(self, entry: &Entry) -> f64 {
        /// A route's length in widths of its maze is usually its score and this much more.
        const USUAL_SURPLUS: f64 = 0.35;
        /// How much a miss in length counts, against a miss in score.
        const LENGTH_WEIGHT: f64 = 0.5;
        let Some((difficulty, score)) = entry.difficulty.zip(self.score) else { return f64::MAX };
        let widths = |maze: &Maze| entry.route.moves() as f64 / (maze.cells().count() as f64).sqrt();
        let length_gap = entry.puzzle.as_maze().map_or(0.0, |maze| widths(maze) - score - USUAL_SURPLUS);
        (difficulty.score - score).abs() + LENGTH_WEIGHT * length_gap.abs()
    }

    /// The options with an outline's doors where reading begins and ends, in other places for each `variant`.
    fn with_doors(self, options: &MazeOptions, variant: u64) -> MazeOptions {
        /// How far along its side of the outline's box the start lies. The goal lies as far from the other corner.
        const SHARES: [f64; 5] = [0.15, 0.85, 0.3, 0.7, 0.0];
        let mut options = options.clone();
        if let Some((outline, direction)) = options.outline.clone().zip(self.reading_direction) {
            let (extent, share) = (outline.extent(), SHARES[variant as usize % SHARES.len()]);
            let start = Spot { x: direction.y * share * extent.x, y: direction.x * share * extent.y };
            options.outline =
                Some(outline.with_ends(start, Spot { x: extent.x - start.x, y: extent.y - start.y }));
        }
        options
    }

    /// Puts the ends in reading order where that is allowed, and tells whether the maze is fit to print.
    fn arrange(self, options: &MazeOptions, puzzle: &mut Puzzle) -> Result<bool> {
        let Puzzle::Maze(maze) = puzzle else { return Ok(true) };
        let are_ends_free =
            options.start.is_none() && options.goals.is_empty() && options.ends != Placement::Centre;
        if let Some(direction) = self.reading_direction.filter(|_| are_ends_free) {
            let runs_across = options.outline.is_none() && !has_doors_along(maze, direction);
            if runs_across && self.needs_room_for_icons && options.ends == Placement::Opposite {
                return Ok(false);
            }
            if advance(maze, if runs_across { xy(direction.y, direction.x) } else { direction }) < 0.0 {
                maze.set_ends(maze.goals()[0], vec![maze.start()])?;
            }
        }
        let outcome = puzzle.solve()?;
        let Some((maze, route)) = puzzle.as_maze().zip(outcome.route()) else { return Ok(true) };
        Ok(!hugs_edge(maze, route)?)
    }
}

/// How far the goal lies beyond the start along `direction`, in cells.
fn advance(maze: &Maze, direction: Xy) -> f64 {
    let place = |cell| Xy::from(maze.grid().centre(cell).unwrap_or_default());
    (place(maze.goals()[0]) - place(maze.start())).dot(direction)
}

/// Whether each door faces along `direction` or against it, give or take 45°.
fn has_doors_along(maze: &Maze, direction: Xy) -> bool {
    let mut sides = maze.doors().iter().filter_map(|door| maze.grid().outline(door.cell, door.side));
    sides.all(|side| (Xy::from(side.to) - side.from.into()).unit().cross(direction).abs() > 0.7)
}
