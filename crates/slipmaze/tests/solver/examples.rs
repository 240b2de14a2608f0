//! Boards made to show one thing each.

use std::ops::ControlFlow;

use slipmaze::{
    Board, Budget, Finish, Point, Puzzle, RuleSet, Size, Tile,
    solve::{Method, Outcome, Reason, solve},
};

use crate::plain::{fewest_moves, with_limit};

fn reason(text: &str) -> Reason {
    match text.parse::<Puzzle>().unwrap().solve().unwrap() {
        Outcome::Unsolvable(reason) => reason,
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_reason_is_the_most_specific_one() {
    assert_eq!(reason("rules: curling\n\nS#G"), Reason::NoFirstMove);
    assert_eq!(reason("rules: curling\n\nS..#\n....\n....\n.G.."), Reason::NothingToStopAgainst);
    assert_eq!(reason("rules: ice\nfinish: stop\n\nS..\n.G.\n..."), Reason::NothingToStopAgainst);
    assert_eq!(reason("rules: curling\nlimit: 2\n\nS.##G"), Reason::BeyondLimit(2));
    assert_eq!(reason("limit: 2\n\nS..G"), Reason::BeyondLimit(2));
    assert_eq!(reason("limit: 2\n\nS....#G"), Reason::NoWay);
    assert_eq!(reason("rules: curling\n\nS.#.X.G"), Reason::NothingToStopAgainst);
    assert_eq!(reason("rules: curling\n\nS.#.X._G"), Reason::NoWay);
}

#[test]
fn the_limit_counts_throws_and_not_changes_of_direction() {
    let row = |blocks| Board::from_rows(RuleSet::Curling, &format!("S.{}G", "#".repeat(blocks))).unwrap();
    assert_eq!(Puzzle::from(row(9)).solve().unwrap().moves(), Some(10));
    assert_eq!(Puzzle::from(row(10)).solve().unwrap(), Outcome::Unsolvable(Reason::BeyondLimit(10)));
}

#[test]
fn a_route_of_ten_thousand_throws_is_found() {
    let tunnel = Board::from_rows(RuleSet::Curling, &format!("S.{}G", "#".repeat(10_000))).unwrap();
    let tunnel = Puzzle::from(with_limit(&tunnel, Some(u32::MAX)));
    let outcome = solve(&tunnel, Method::Shortest, &mut Budget::default()).unwrap();
    assert_eq!(outcome.moves(), Some(10_001));
    let outcome = solve(&tunnel, Method::Backtrack, &mut Budget::default()).unwrap();
    assert_eq!(outcome.moves(), Some(10_001));
}

#[test]
fn a_long_walk_to_a_block_on_a_small_board_is_solved() {
    let mut rows = vec!["_".repeat(20); 19];
    for (index, row) in rows.iter_mut().enumerate().skip(1).step_by(2) {
        *row = if index % 4 == 1 { "X".repeat(19) + "_" } else { "_".to_owned() + &"X".repeat(19) };
    }
    rows[0].replace_range(..1, "S");
    rows[18].replace_range(..6, "G**~__");
    let board = Board::from_rows(RuleSet::Walk, &rows.join("\n")).unwrap();
    let fewest = fewest_moves(&board, 10_000).unwrap();
    assert!(fewest > Some(200));
    assert_eq!(Puzzle::from(board).solve().unwrap().moves(), fewest);
}

/// Ice with a diagonal of floor and a goal that nothing stops on: every tile of the edge is a resting place.
fn open_ice(side: usize) -> Puzzle {
    let mut tiles = vec![Tile::Ice; side * side];
    tiles.iter_mut().step_by(side + 1).for_each(|tile| *tile = Tile::Floor);
    tiles[..side].fill(Tile::Floor);
    let mut rules = RuleSet::Ice.rules();
    rules.finish = Finish::Stop;
    Board::new(Size::new(side, side).unwrap(), tiles, Point::new(0, 0), vec![Point::new(5, 9)], rules)
        .unwrap()
        .into()
}

#[test]
fn the_work_on_open_ice_grows_no_faster_than_the_area() {
    for method in [Method::Shortest, Method::Backtrack, Method::Bfs, Method::AStar] {
        let [small, large] = [200, 800].map(|side| {
            let mut budget = Budget::default();
            let outcome = solve(&open_ice(side), method, &mut budget).unwrap();
            assert_eq!(outcome, Outcome::Unsolvable(Reason::NothingToStopAgainst));
            budget.spent()
        });
        assert!(small > 200 && large <= 17 * small, "{method}: {small} and {large}");
    }
}

#[test]
fn a_watcher_cancels_every_method() {
    let [rink, corridor] = [(RuleSet::Curling, "S.####G"), (RuleSet::Walk, "S.....G")]
        .map(|(rules, row)| Puzzle::from(Board::from_rows(rules, row).unwrap()));
    for &method in Method::ALL {
        let puzzle = if method.check(&rink).is_ok() { &rink } else { &corridor };
        let mut budget = Budget::default().watched_by(|_| ControlFlow::Break(()));
        let outcome = solve(puzzle, method, &mut budget).unwrap();
        assert!(matches!(outcome, Outcome::Unknown { .. }) && budget.is_cancelled(), "{method}");
    }
}

/// Of 200,000 random rinks, these are among the hardest: for the proof by hits, the one backwards, and the forward bound.
#[test]
fn hard_rinks_are_settled_in_a_small_share_of_the_budget() {
    let rinks = include_str!("hard_rinks.maze").split("---");
    for (rink, (steps, fewest)) in rinks.zip([(3000, None), (500_000, None), (30_000, Some(17))]) {
        let outcome = solve(&rink.parse().unwrap(), Method::Shortest, &mut Budget::steps(steps)).unwrap();
        assert!(!matches!(outcome, Outcome::Unknown { .. }), "{rink}");
        assert_eq!(outcome.moves(), fewest, "{rink}");
    }
}
