//! Seeded boards of every kind, by every method.

use slipmaze::{
    Board, Budget, Mechanic, Point, Tile,
    solve::{Method, Outcome, solve},
};

use crate::{
    mixes::mixed_board,
    plain::{Dice, MOST_STATES, assert_true, fewest_moves, padded, run, with_limit},
};

/// Checks `method` on each board that the plain search can settle, and that this is most of them.
fn assert_settles(method: Method, boards: impl Iterator<Item = Board>) {
    let (mut all, mut solved, mut unsolvable) = (0, 0, 0);
    for board in boards {
        all += 1;
        let Ok(fewest) = fewest_moves(&board, MOST_STATES) else { continue };
        let outcome = run(&board, method, Budget::default());
        assert_true(&board, &outcome, fewest);
        match outcome {
            Outcome::Solved { shortest, .. } => {
                assert_eq!(shortest, method != Method::Backtrack);
                solved += 1;
            }
            Outcome::Unsolvable(_) => unsolvable += 1,
            Outcome::Unknown { .. } => panic!("{method} gave up on {board:?}"),
        }
    }
    assert!(solved > all / 8 && unsolvable > all / 20, "{solved} and {unsolvable} of {all}");
}

fn small_boards(seed: u64, count: usize) -> impl Iterator<Item = Board> {
    let mut dice = Dice::new(seed);
    (0..count).map(move |_| dice.small_board())
}

fn mixed_boards(first_seed: u64, count: u64) -> impl Iterator<Item = Board> {
    (first_seed..first_seed + count).map(|seed| mixed_board(seed, 6))
}

#[test]
fn the_mixed_boards_have_every_mechanic_and_every_kind_of_tile() {
    let has_enough = |has: &dyn Fn(&Board) -> bool| mixed_boards(0, 1000).filter(has).count() > 30;
    for &mechanic in Mechanic::ALL {
        assert!(has_enough(&|board| board.has_mechanic(mechanic)), "{mechanic}");
    }
    for &tile in Tile::ALL.iter().filter(|tile| !Tile::PORTALS.contains(tile)) {
        assert!(has_enough(&|board| board.has_tile(tile)), "{tile}");
    }
}

#[test]
fn every_method_that_fits_agrees_on_mixed_boards() {
    assert_settles(Method::Shortest, mixed_boards(0, 10_000));
    for (first_seed, method) in (1..).zip([Method::Bfs, Method::AStar, Method::Backtrack]) {
        assert_settles(method, mixed_boards(first_seed << 20, 3000));
    }
    assert_settles(Method::Exhaustive, mixed_boards(9 << 20, 2000).map(|board| with_limit(&board, Some(4))));
}

#[test]
fn a_small_budget_is_never_wrong_on_mixed_boards() {
    let mut gave_up = 0;
    for (board, steps) in mixed_boards(10 << 20, 2000).zip((0..40).cycle()) {
        let Ok(fewest) = fewest_moves(&board, MOST_STATES) else { continue };
        for &method in Method::ALL.iter().filter(|method| method.check(&board.clone().into()).is_ok()) {
            let outcome = run(&board, method, Budget::steps(steps));
            assert_true(&board, &outcome, fewest);
            gave_up += usize::from(matches!(outcome, Outcome::Unknown { .. }));
        }
    }
    assert!(gave_up > 500, "{gave_up}");
}

#[test]
fn the_walkers_take_a_maze_of_fences() {
    let fits = |board: &Board| Method::DeadEndFilling.check(&board.clone().into()).is_ok();
    let fenced: Vec<_> =
        mixed_boards(0, 60_000).filter(|board| !board.fences().is_empty() && fits(board)).collect();
    assert!(fenced.len() > 30, "{}", fenced.len());
    for board in &fenced {
        let fewest = fewest_moves(board, MOST_STATES).unwrap();
        assert_true(board, &run(board, Method::WallFollower, Budget::default()), fewest);
    }
    assert_settles(Method::DeadEndFilling, fenced.into_iter());
}

#[test]
fn shortest_agrees_on_small_boards() {
    assert_settles(Method::Shortest, small_boards(1, 20_000));
}

#[test]
fn shortest_agrees_at_the_sizes_where_its_layout_changes() {
    let mut dice = Dice::new(2);
    let sides = [1, 3, 15, 16, 17, 20, 21, 31, 32, 33, 63, 64, 65];
    let boards = (0..1000).map(|_| {
        let (width, height) = (dice.pick(&sides), dice.pick(&sides));
        dice.board(width, height)
    });
    assert_settles(Method::Shortest, boards);
}

#[test]
fn a_margin_of_any_size_changes_no_answer() {
    let mut dice = Dice::new(3);
    for _ in 0..3000 {
        let (width, height) = (6 + dice.below(7), 6 + dice.below(7));
        let board = dice.board(width, height);
        let outcome = run(&board, Method::Shortest, Budget::steps(3000));
        if matches!(outcome, Outcome::Unknown { .. }) {
            continue;
        }
        for (rows, cols) in [(20, 32), (32, 32), (64, 64), (height, 65), (66, width)] {
            let larger = padded(&board, Point::new(rows - height, cols - width));
            match run(&larger, Method::Shortest, Budget::steps(20_000)) {
                Outcome::Unknown { lower_bound, .. } => {
                    assert!(outcome.moves().is_none_or(|n| lower_bound <= n));
                }
                other => assert_eq!(other.moves(), outcome.moves(), "{larger:?}"),
            }
        }
    }
}

#[test]
fn long_slides_on_open_ice_end_where_they_should() {
    let mut dice = Dice::new(4);
    let boards = (0..150).map(|_| {
        let (width, height, floor) = (65 + dice.below(100), 65 + dice.below(100), dice.below(3));
        dice.plain_board(width, height, [floor, 1000, 30, 0, 1])
    });
    let boards: Vec<_> = boards.collect();
    assert_settles(Method::Shortest, boards.iter().cloned());
    assert_settles(Method::Backtrack, boards.into_iter());
}

#[test]
fn backtracking_finds_a_route_whenever_there_is_one() {
    assert_settles(Method::Backtrack, small_boards(5, 5000));
}

#[test]
fn the_exhaustive_search_finds_the_fewest_moves() {
    let limited = |board: Board| with_limit(&board, Some(board.rules().limit.unwrap_or(6).min(8)));
    assert_settles(Method::Exhaustive, small_boards(6, 5000).map(limited));
}

#[test]
fn a_small_budget_gives_a_true_answer_or_a_true_bound() {
    let mut dice = Dice::new(7);
    let mut gave_up = [0; Method::ALL.len()];
    for board in small_boards(8, 4000) {
        let board = padded(&with_limit(&board, Some(9)), Point::new(0, dice.pick(&[0, 0, 64])));
        let Ok(fewest) = fewest_moves(&board, MOST_STATES) else { continue };
        for (&method, gave_up) in Method::ALL.iter().zip(&mut gave_up) {
            if method.check(&board.clone().into()).is_err() {
                continue;
            }
            let outcome = run(&board, method, Budget::steps(dice.below(12) as u64));
            assert_true(&board, &outcome, fewest);
            *gave_up += usize::from(matches!(outcome, Outcome::Unknown { .. }));
        }
    }
    assert!(gave_up.iter().all(|&count| count > 100), "{gave_up:?}");
}

/// Sparse rinks with the goal at the edge are where the search stalls and turns to proofs. A wide margin makes the
/// solver use its other bound and no such proofs, so the two answers are independent.
#[test]
fn proofs_that_there_is_no_way_agree_with_a_full_search() {
    let mut dice = Dice::new(9);
    let (mut solved, mut refuted) = (0, 0);
    for _ in 0..20_000 {
        let weights = dice.pick(&[[0, 80, 0, 20, 0], [0, 70, 0, 30, 0], [1, 72, 4, 22, 1]]);
        let mut board = with_limit(&dice.plain_board(11, 11, weights), None);
        let goal = Point::new(dice.below(11), 0);
        if board.set_ends(board.start(), vec![goal]).is_err() {
            continue;
        }
        let mut budget = Budget::steps(5000);
        let outcome = solve(&board.clone().into(), Method::Shortest, &mut budget).unwrap();
        if budget.spent() < 128 || matches!(outcome, Outcome::Unknown { .. }) {
            continue;
        }
        match run(&padded(&board, Point::new(0, 60)), Method::Shortest, Budget::steps(30_000)) {
            Outcome::Unknown { lower_bound, .. } => assert!(outcome.moves().is_none_or(|n| lower_bound <= n)),
            other => {
                assert_eq!(other.moves(), outcome.moves(), "{board:?}");
                *if other.moves().is_some() { &mut solved } else { &mut refuted } += 1;
            }
        }
    }
    assert!(solved > 10 && refuted > 10, "{solved} and {refuted}");
}
