//! Test data for the contest problem.

use slipmaze::{
    Board, Budget, Direction, RuleSet, Tile,
    generate::{ContestOptions, Seed},
};

use crate::plain;

fn dozen(options: &ContestOptions, seed: u64) -> Vec<Board> {
    let make = |index| options.generate(Seed::new(seed, index).unwrap(), &mut Budget::default()).unwrap();
    (0..12).map(|index| make(index).as_board().unwrap().clone()).collect()
}

fn throws_without_limit(board: &Board) -> Option<usize> {
    let (mut board, mut rules) = (board.clone(), board.rules());
    rules.limit = None;
    board.set_rules(rules);
    plain::length(&board)
}

#[test]
fn every_dozen_holds_the_cases_that_break_programs() {
    for boards in (0..8).map(|seed| dozen(&ContestOptions::default(), seed)) {
        for board in &boards {
            assert!((2..=20).contains(&board.size().width()) && board.size().height() <= 20);
            assert!(board.tiles().iter().all(|tile| matches!(tile, Tile::Ice | Tile::Block)));
            assert!(board.rules() == RuleSet::Curling.rules() && !board.is_goal(board.start()));
        }
        let [_, ten, eleven, line, hemmed_in, beside, unstoppable, crowded, ..] = &boards[..] else {
            panic!()
        };
        let (start, goal) = (beside.start(), beside.goals()[0]);
        assert_eq!([ten, eleven, unstoppable].map(throws_without_limit), [Some(10), Some(11), None]);
        assert_eq!((line.size().height(), crowded.size().area()), (1, 400));
        assert_eq!(start.row.abs_diff(goal.row) + start.col.abs_diff(goal.col), 1);
        let first_moves =
            Direction::ALL.iter().filter_map(|&way| hemmed_in.try_move(&hemmed_in.initial_state(), way));
        assert!(first_moves.into_iter().all(|made| made.to == made.from));
    }
}

#[test]
fn a_size_that_is_too_small_for_a_case_still_gives_boards() {
    let mut options = ContestOptions::default();
    for size in ["2x1", "1x2", "3x3"] {
        options.size = size.parse().ok();
        assert!(
            dozen(&options, 1)
                .iter()
                .all(|board| Some(board.size()) == options.size && !board.is_goal(board.start()))
        );
    }
}
