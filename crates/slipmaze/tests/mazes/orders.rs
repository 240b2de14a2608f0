//! Mazes of a given length or difficulty.

use slipmaze::{
    Budget, ErrorKind, Level, Puzzle, Shape,
    analyze::MazeReport,
    generate::{Algorithm, MazeOptions},
};

use crate::plain::{assert_spanning_tree, fewest_moves, kinds, maze, options, puzzle};

fn report(puzzle: &Puzzle) -> MazeReport {
    match puzzle {
        Puzzle::Maze(maze) => MazeReport::new(maze).unwrap(),
        Puzzle::Board(board) => MazeReport::of_board(board).unwrap(),
    }
}

fn assert_grades_are_met(mut options: MazeOptions) {
    for &level in Level::ALL {
        options.difficulty = Some(level);
        assert_eq!(report(&puzzle(&options, 1)).difficulty.unwrap().level, level, "{options:?}");
    }
}

#[test]
fn every_grade_is_met_at_usual_sizes_of_every_kind() {
    for (algorithm, shape) in kinds() {
        for size in if shape == Shape::Circle { ["6", "10"] } else { ["10", "20"] } {
            assert_grades_are_met(options(algorithm, shape, size));
        }
    }
    assert_grades_are_met(options(Algorithm::Scatter, Shape::Square, "20"));
}

#[test]
fn with_no_size_one_is_chosen_that_meets_the_grade() {
    for (algorithm, shape) in kinds().chain([(Algorithm::Scatter, Shape::Square)]) {
        let mut options = MazeOptions::default();
        (options.algorithm, options.shape) = (algorithm, shape);
        assert_grades_are_met(options);
    }
}

#[test]
fn lengths_far_from_the_usual_are_met_by_perfect_mazes() {
    for ((algorithm, shape), moves) in kinds().flat_map(|kind| [30, 100].map(|moves| (kind, moves))) {
        let mut options = options(algorithm, shape, if shape == Shape::Circle { "7" } else { "13" });
        options.moves = Some(moves..=moves);
        let maze = maze(&options, 2);
        assert_eq!(fewest_moves(&maze), Some(moves));
        assert_spanning_tree(&maze);
    }
}

#[test]
fn with_no_size_one_is_chosen_that_meets_the_length() {
    for (algorithm, braid) in
        [(Algorithm::Prim, 0.0), (Algorithm::Backtracker, 1.0), (Algorithm::Scatter, 0.0)]
    {
        for moves in [2..=2, 7..=9, 40..=40, 150..=160] {
            let mut options = MazeOptions::default();
            (options.algorithm, options.braid, options.moves) = (algorithm, braid, Some(moves.clone()));
            assert!(moves.contains(&report(&puzzle(&options, 1)).outcome.moves().unwrap()), "{options:?}");
        }
    }
}

#[test]
fn length_grade_mask_and_braid_combine() {
    let mut options = options(Algorithm::Wilson, Shape::Hex, "24");
    (options.mask, options.braid) = (".#.\n###\n.#.".parse().ok(), 0.3);
    (options.moves, options.difficulty) = (Some(45..=50), Some(Level::Hard));
    let report = report(&puzzle(&options, 1));
    assert!((45..=50).contains(&report.outcome.moves().unwrap()) && report.loops > 0);
    assert_eq!(report.difficulty.unwrap().level, Level::Hard);
}

#[test]
fn a_budget_that_is_enough_does_not_change_the_maze() {
    let mut options = options(Algorithm::Prim, Shape::Square, "12");
    options.moves = Some(90..=95);
    let mut budget = Budget::default();
    let puzzle = options.generate(1, &mut budget).unwrap();
    assert_eq!(options.generate(1, &mut Budget::steps(budget.spent())).unwrap(), puzzle);
    assert!(options.generate(1, &mut Budget::steps(budget.spent() - 1)).is_err());
}

#[test]
fn a_request_that_is_not_met_says_how_near_it_came() {
    let mut options = options(Algorithm::Backtracker, Shape::Square, "1x6");
    for (moves, level, expected) in [
        (Some(2..=3), None, "found no maze of 2 to 3 moves: the nearest had 5 moves"),
        (Some(50..=usize::MAX), None, "found no maze of 50 moves or more: the nearest had 5 moves"),
        (None, Some(Level::Hard), "found no hard maze: the nearest was easy, with a score of 0.75"),
    ] {
        (options.moves, options.difficulty) = (moves, level);
        let error = options.generate(1, &mut Budget::steps(100_000)).unwrap_err();
        assert_eq!((error.kind(), error.message()), (ErrorKind::GaveUp, expected));
    }
}
