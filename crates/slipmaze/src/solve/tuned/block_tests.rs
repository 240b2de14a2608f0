//! The bounds for blocks against the general search. A search uses the later ones only on hard boards.

use fearless_simd::{Level, u32x16};

use super::{
    PlainBoard,
    a_star::{self, Heuristic, NEVER},
    bit_board::{BitBoard, Reach},
    bits::Rows,
    forward_bound::ForwardBound,
    hits,
    plane_bound::{PerStateBound, PlaneBound},
};
use crate::{
    Board, Budget, Puzzle, RuleSet, Rules,
    board::Class,
    outcome::Outcome,
    random::Random,
    solve::{Method, conclusion::Conclusion, general, solve},
};

/// Small boards of every plain tile and rule, each with its fewest moves.
fn settled_boards(seed: u64, count: usize) -> impl Iterator<Item = (Board, Option<usize>)> {
    let mut random = Random::new(seed, 0);
    (0..count).filter_map(move |number| {
        let mut board = if number % 20 > 0 {
            Board::random(&mut random, 8)
        } else {
            Board::random_rink(&mut random, 6, 6)
        };
        board.set_rules(Rules { limit: None, ..board.rules() });
        if board.class() != Class::Blocks || board.is_won_at_start() {
            return None;
        }
        let conclusion = general::shortest(&board, &mut Budget::steps(20_000)).unwrap();
        match conclusion.into_outcome(&board).unwrap() {
            Outcome::Unknown { .. } => None,
            outcome => Some((board, outcome.moves())),
        }
    })
}

/// How many boards with no way each one was the first to settle.
#[derive(Debug, Default)]
struct Tally {
    forward: usize,
    hits: usize,
    key_blocks: usize,
}

fn check<V: Rows, const K: usize>(simd: V::S, board: &Board, fewest: Option<usize>, tally: &mut Tally) {
    let (start, budget) = (board.start(), &mut Budget::steps(u64::MAX));
    let whole = BitBoard::<V, K>::new(simd, board);
    let mut narrowed = whole;
    assert!(hits::narrow(&mut narrowed, start, budget));
    let might_win = narrowed.spread(&mut Reach::at(&narrowed, start), &narrowed.blocks).might_win;
    assert!(might_win || fewest.is_none(), "{board:?}");
    for planes in [&whole, &narrowed] {
        let bound = ForwardBound::new(planes, start, 1000).moves;
        assert!(fewest.is_none_or(|fewest| bound as usize <= fewest), "{board:?}");
    }

    // These boards have so few blocks that the table settles them alone. The outcome replays its route.
    let plain = PlainBoard::new(board).unwrap();
    let mut settle = |limit| {
        let mut bound = PlaneBound::<V, K>::new(simd, board);
        let conclusion =
            bound.improve(&plain, limit, 1 << 24, budget).unwrap().unwrap_or_else(|| panic!("{board:?}"));
        assert!(fewest.is_none_or(|fewest| bound.bound_at_start(64) as usize <= fewest), "{board:?}");
        conclusion
    };
    assert_eq!(settle(NEVER - 1).into_outcome(board).unwrap().moves(), fewest, "{board:?}");
    match fewest {
        Some(fewest) => assert_eq!(settle(fewest as u32 - 1), Conclusion::NoneWithinLimit, "{board:?}"),
        None if ForwardBound::new(&whole, start, 1000).moves == NEVER => tally.forward += 1,
        None if !might_win => tally.hits += 1,
        None => tally.key_blocks += 1,
    }
}

#[test]
fn no_bound_contradicts_a_full_search() {
    let (mut tally, mut solved) = (Tally::default(), 0);
    for (board, fewest) in settled_boards(9, 31_500) {
        solved += usize::from(fewest.is_some());
        fearless_simd::dispatch!(Level::new(), simd => check::<u32x16<_>, 2>(simd, &board, fewest, &mut tally));
    }
    let Tally { forward, hits, key_blocks } = tally;
    assert!(
        solved > 2000 && forward > 2000 && hits > 50 && key_blocks >= 5,
        "{solved} solved, and {tally:?}"
    );
}

/// Lets the table grow for `steps` first. Gives the fewest moves, and whether the search was still needed.
fn with_table<V: Rows, const K: usize>(simd: V::S, board: &Board, steps: u64) -> (Option<usize>, bool) {
    let (plain, budget) = (&mut PlainBoard::new(board).unwrap(), &mut Budget::steps(u64::MAX));
    let (start, mut bound) = (plain.grid().index(board.start()), PlaneBound::<V, K>::new(simd, board));
    let settled = bound.improve(plain, NEVER - 1, steps, budget).unwrap();
    let is_searched = settled.is_none();
    let search = || a_star::search(plain, start, &mut bound, 1, NEVER - 1, budget).unwrap();
    (settled.unwrap_or_else(search).into_outcome(board).unwrap().moves(), is_searched)
}

#[test]
fn a_search_with_a_table_of_any_size_finds_as_few_moves_as_one_without() {
    let (mut random, mut searched) = (Random::new(10, 0), [0; 3]);
    for _ in 0..3000 {
        let board = Board::random_rink(&mut random, 16, 16);
        // This budget ends a search before its first table.
        let outcome = solve(&board.clone().into(), Method::Shortest, &mut Budget::steps(250)).unwrap();
        if matches!(outcome, Outcome::Unknown { .. }) || outcome.moves().is_some_and(|moves| moves < 9) {
            continue;
        }
        for (count, steps) in searched.iter_mut().zip([1, 300, 1500]) {
            let (fewest, is_searched) = fearless_simd::dispatch!(Level::new(), simd => with_table::<u32x16<_>, 2>(simd, &board, steps));
            assert_eq!(fewest, outcome.moves(), "{steps} steps on {board:?}");
            *count += usize::from(is_searched);
        }
    }
    assert!(searched.iter().all(|&count| count > 10), "{searched:?}");
}

/// A long corridor of floor leads to the blocks, so the table's entries stop counting.
#[test]
fn a_route_longer_than_the_table_counts_is_not_taken_for_no_way() {
    let mut rows = vec!["S".to_owned() + &"_".repeat(29)];
    for turn in 0..10 {
        let wall = "X".repeat(29);
        rows.extend([if turn % 2 == 0 { wall + "_" } else { "_".to_owned() + &wall }, "_".repeat(30)]);
    }
    rows.push("X".repeat(29) + "_");
    rows.push("G".to_owned() + &"~".repeat(10) + "*" + &"~".repeat(17) + "_");
    let board = Board::from_rows(RuleSet::Walk, &rows.join("\n")).unwrap();
    let fewest = Puzzle::from(board.without_tuning()).solve().unwrap().moves();
    assert!(fewest > Some(300));
    let found =
        fearless_simd::dispatch!(Level::new(), simd => with_table::<u32x16<_>, 2>(simd, &board, 10_000));
    assert_eq!(found, (fewest, true));
}

/// Without the table, each of these random boards takes over a million steps.
#[test]
fn rare_hard_rinks_are_settled_in_few_steps() {
    for (rows, fewest) in [
        (
            [
                ".........#.......... ....##..#..#........ #....#.#.........#.. .........#..........",
                "............#....##. ....#......#........ ...#.#...#....#.#..G ....#.........#....#",
                ".................#.. .#.............#...# #................... ...#...............#",
                ".....#.............. ....##.....#........ ................#..# ....#...#..#.#.....#",
                "........#..#.#.#..#. ................#... .................... ##..##..#......#.S.#",
            ],
            Some(29),
        ),
        (
            [
                ".................... ..............G.#... ........#........... .....#.#........#.#.",
                "#..#.....#..#.#.#... ......#....##.##.#.. .................#.. .#.##....#........#.",
                "....#..#...........# ..#.....#........#.. .................#.. ....................",
                "...........#........ .................#.. .....#............#. ..#......#..#.......",
                "....#...#.......#..# .#.##......#....#... .#.................. .........S..........",
            ],
            None,
        ),
        (
            [
                "...#...#G........#.. #..............#..#. ...#.....#..#.##.#.. ..#.....#...........",
                ".....##..#.........# #....##......##..##. ..#.....#.##.#...... ................#...",
                "......#.....##...... ...........#......#. ..#.........#.#..... ..#.#....#.##....S..",
                "........#....##..... ..#....#....#....... ...##.#............. #...#.#.............",
                "..#................. ........#.....#..#.. ..#..#........#..#.. ....................",
            ],
            Some(27),
        ),
    ] {
        let mut board = Board::from_rows(RuleSet::Curling, &rows.join("\n").replace(' ', "\n")).unwrap();
        board.set_rules(Rules { limit: None, ..board.rules() });
        let outcome = solve(&board.into(), Method::Shortest, &mut Budget::steps(200_000)).unwrap();
        assert!(!matches!(outcome, Outcome::Unknown { .. }));
        assert_eq!(outcome.moves(), fewest);
    }
}
