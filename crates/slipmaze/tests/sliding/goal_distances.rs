//! Distances to the goal, against the solver and the game.

use slipmaze::{
    Board, Budget, Direction, ErrorKind, Grid, Puzzle, RuleSet,
    analyze::GoalDistances,
    game::{Game, Hint, Status},
    generate::{MazeOptions, Seed},
};

use crate::mixes::mixed_board;

fn moves_to_win(game: &Game) -> Option<u32> {
    match game.hint(&mut Budget::default()).unwrap() {
        Hint::Won => Some(0),
        Hint::Move { to_go, .. } => Some(to_go as u32),
        _ => None,
    }
}

/// Starts the puzzle at each place in turn.
fn compare(puzzle: &Puzzle, distances: &GoalDistances) {
    for place in Grid::square(puzzle.size()).cells() {
        let mut moved = puzzle.clone();
        if moved.set_ends(place, puzzle.goals().to_vec()).is_err() {
            continue;
        }
        let game = Game::new(moved);
        let fewest = moves_to_win(&game);
        assert_eq!(distances.get(place), fewest, "{place} of {puzzle:?}");
        for direction in Direction::ALL {
            let mut next = game.clone();
            let left = next.go(direction).and_then(|_| moves_to_win(&next));
            let is_optimal = left.is_some_and(|left| Some(left + 1) == fewest);
            assert_eq!(distances.is_optimal(place, direction), is_optimal, "{place} of {puzzle:?}");
            // The stone may now rest where no puzzle can start, such as on a mirror.
            if next.status() == Status::Playing && puzzle.limit().is_none() {
                assert_eq!(distances.get(next.position()), moves_to_win(&next), "{place} of {puzzle:?}");
            }
        }
    }
}

#[test]
fn each_place_has_the_moves_of_the_puzzle_that_starts_there() {
    let mut compared = 0;
    for puzzle in (0..1500).map(|seed| Puzzle::from(mixed_board(seed, 6))) {
        if let Ok(distances) = GoalDistances::new(&puzzle, &mut Budget::default()) {
            compare(&puzzle, &distances);
            compared += 1;
        }
    }
    assert!(compared > 150, "{compared}");

    let mut options = MazeOptions::default();
    (options.size, options.braid) = (Some("6x5".parse().unwrap()), 1.0);
    for seed in 0..10 {
        let maze = options.generate(Seed::from(seed), &mut Budget::default()).unwrap();
        compare(&maze, &GoalDistances::new(&maze, &mut Budget::default()).unwrap());
    }
}

#[test]
fn a_board_that_changes_is_refused_with_the_reason() {
    for (row, reason) in [("S.*G", "block"), ("S$.G", "gem"), ("S@.G", "stones"), ("SB.G", "crate")] {
        let puzzle = format!("version: 2\nrules: ice\n\n{row}").parse().unwrap();
        let error = GoalDistances::new(&puzzle, &mut Budget::default()).unwrap_err();
        assert!(error.kind() == ErrorKind::Invalid && error.message().contains(reason), "{error}");
    }
    let fixed = Board::from_rows(RuleSet::Ice, "S..G").unwrap().into();
    assert_eq!(GoalDistances::new(&fixed, &mut Budget::steps(1)).unwrap_err().kind(), ErrorKind::GaveUp);
}
