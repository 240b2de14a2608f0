//! Choosing the maze for a stage of a course. This cannot fail, even in a room that is too small for the stage.

use super::course::WINS_PER_GRADE;
use crate::{
    Budget, ErrorKind, Grid, Level, Puzzle, Result,
    analyze::{MazeReport, hugs_edge, maze::difficulty::scores_of},
    generate::{Algorithm, MazeOptions, Seed, missing_dead_ends},
};

/// The most mazes that a level is chosen from.
const CANDIDATES: usize = 150;

/// The scores at which the first grade begins and the last one ends.
const LOWEST_SCORE: f64 = 0.95;
const HIGHEST_SCORE: f64 = 7.0;

/// The usual route of a score is about as long as the maze is wide, times the score plus this.
const WIDTHS_BESIDES_SCORE: f64 = 0.2;

/// A route may be longer than planned by one move in this many. That keeps it shorter than that of the next stage.
const MOVES_PER_SPARE_MOVE: usize = 20;

/// In a small room, no route is asked to visit more than this share of the cells.
const MOST_SHARE_VISITED: f64 = 0.6;

/// The steps in which mazes are made to plan. If none is found in them, any maze will do.
const STEPS_FOR_PLAN: u64 = 10_000_000;

/// The request and the seed of the maze for `stage`. `options` say how it is made, and give its size.
pub(super) fn choose(
    options: MazeOptions,
    stage: usize,
    seed: Seed,
    budget: &mut Budget,
) -> Result<(MazeOptions, Seed)> {
    let planned = plan(options.clone(), stage)?;
    if let Some(seed) = budget.try_share(STEPS_FOR_PLAN, |budget| best_seed(&planned, stage, seed, budget))? {
        return Ok((planned, seed));
    }
    let seed = best_seed(&options, stage, seed, budget)?;
    Ok((options, seed))
}

/// Each stage of carved mazes has a length of its own, so that chance cannot make a later route the shorter one.
fn plan(mut options: MazeOptions, stage: usize) -> Result<MazeOptions> {
    match options.size {
        Some(size) if options.algorithm != Algorithm::Scatter => {
            let cells = Grid::new(options.shape, size)?.cell_count() as f64;
            let moves = libm::sqrt(cells) * (score_at(stage) + WIDTHS_BESIDES_SCORE);
            let moves = libm::round(moves.min(MOST_SHARE_VISITED * cells)) as usize;
            // The first stage has none before it, and may be as short as its score needs.
            let least = if stage == 0 { 1 } else { moves };
            options.moves = Some(least..=moves + moves / MOVES_PER_SPARE_MOVE);
        }
        _ => options.difficulty = Some(grade_at(stage)),
    }
    Ok(options)
}

fn grade_at(stage: usize) -> Level {
    Level::ALL[stage / WINS_PER_GRADE]
}

/// The stages of a grade share out its scores evenly.
fn score_at(stage: usize) -> f64 {
    let scores = scores_of(grade_at(stage));
    let (low, high) = (scores.start.max(LOWEST_SCORE), scores.end.min(HIGHEST_SCORE));
    low + (high - low) * ((stage % WINS_PER_GRADE) as f64 + 0.5) / WINS_PER_GRADE as f64
}

/// Of some mazes, the seed of the one with the fewest faults, and then with the score nearest to that of the stage.
fn best_seed(options: &MazeOptions, stage: usize, seed: Seed, budget: &mut Budget) -> Result<Seed> {
    let mut random = seed.random();
    let mut best = (seed, (usize::MAX, f64::INFINITY));
    for made in 0..CANDIDATES {
        let seed = Seed::new(random.word() & Seed::MAX, 0)?;
        let puzzle = match options.generate(seed, budget) {
            Err(error) if error.kind() == ErrorKind::GaveUp && made > 0 => break,
            puzzle => puzzle?,
        };
        let (report, faults) = match &puzzle {
            Puzzle::Maze(maze) => {
                let report = MazeReport::new(maze)?;
                let hugs = report.outcome.route().map_or(Ok(false), |route| hugs_edge(maze, route))?;
                (report, usize::from(hugs))
            }
            Puzzle::Board(board) => {
                (MazeReport::of_board(board)?, missing_dead_ends(&puzzle, grade_at(stage))?)
            }
        };
        let score = report.difficulty.map_or(0.0, |difficulty| difficulty.score);
        let distance = (faults, (score - score_at(stage)).abs());
        if distance < best.1 {
            best = (seed, distance);
        }
    }
    Ok(best.0)
}
