//! Each proof, and the forward bound, against the general search. A search tries them only on hard boards.

use fearless_simd::{Level, u32x16};

use super::{BackwardProof, hits};
use crate::{
    Board, Budget, Rules,
    board::Class,
    outcome::Outcome,
    random::Random,
    solve::{
        general,
        tuned::{
            a_star::{Heuristic, NEVER},
            bit_board::BitBoard,
            bits::Rows,
            forward_bound::ForwardBound,
            plane_bound::{PerStateBound, PlaneBound},
        },
    },
};

/// How many boards with no way each one was the first to settle.
#[derive(Debug, Default)]
struct Tally {
    forward: usize,
    hits: usize,
    backwards: usize,
}

fn check<V: Rows, const K: usize>(simd: V::S, board: &Board, fewest: Option<usize>, tally: &mut Tally) {
    let (start, budget) = (board.start(), &mut Budget::steps(u64::MAX));
    let whole = BitBoard::<V, K>::new(simd, board);
    let mut narrowed = whole;
    let might_win = hits::narrow(&mut narrowed, start, budget).unwrap().might_win;
    assert!(might_win || fewest.is_none(), "{board:?}");
    // The whole of a search's try: the proof by key blocks, and the backward bound on the narrowed board.
    let mut bound = PlaneBound::<V, K>::new(simd, board);
    let is_refuted = !bound.restrict_to_reachable() || bound.refute(1 << 12, budget);
    assert!(!is_refuted || fewest.is_none(), "{board:?}");
    let start_bound = bound.bound_at_start(64);
    assert!(fewest.is_none_or(|fewest| start_bound as usize <= fewest), "{board:?}");
    for planes in [&whole, &narrowed] {
        let bound = ForwardBound::new(planes, start, 1000).moves;
        assert!(fewest.is_none_or(|fewest| bound as usize <= fewest), "{board:?}");
        // These boards have so few blocks that it follows all, and is exact.
        assert_eq!(BackwardProof::default().refute(planes, start, budget), fewest.is_none(), "{board:?}");
    }
    match fewest {
        Some(_) => {}
        None if ForwardBound::new(&whole, start, 1000).moves == NEVER => tally.forward += 1,
        None if !might_win => tally.hits += 1,
        None => tally.backwards += 1,
    }
}

#[test]
fn no_proof_and_no_bound_contradicts_a_full_search() {
    let (mut random, mut tally, mut solved) = (Random::new(9, 0), Tally::default(), 0);
    for number in 0..31_500 {
        let mut board = if number < 30_000 {
            Board::random(&mut random, 8)
        } else {
            Board::random_rink(&mut random, 6, 6)
        };
        board.set_rules(Rules { limit: None, ..board.rules() });
        if board.class() != Class::Blocks || board.is_won_at_start() {
            continue;
        }
        let conclusion = general::shortest(&board, &mut Budget::steps(20_000)).unwrap();
        let fewest = match conclusion.into_outcome(&board).unwrap() {
            Outcome::Unknown { .. } => continue,
            outcome => outcome.moves(),
        };
        solved += usize::from(fewest.is_some());
        fearless_simd::dispatch!(Level::new(), simd => check::<u32x16<_>, 2>(simd, &board, fewest, &mut tally));
    }
    let Tally { forward, hits, backwards } = tally;
    assert!(solved > 2000 && forward > 2000 && hits > 50 && backwards >= 5, "{solved} solved, and {tally:?}");
}

/// The backward proof meets more blocks here than it can follow.
#[test]
fn no_large_board_with_a_route_is_refuted() {
    let (mut random, mut checked) = (Random::new(10, 0), 0);
    for _ in 0..300 {
        let board = Board::random_rink(&mut random, 24, 24);
        if crate::Puzzle::from(board.clone()).solve().unwrap().moves() > Some(8) {
            let budget = &mut Budget::steps(20_000);
            fearless_simd::dispatch!(Level::new(), simd => {
                let planes = BitBoard::<u32x16<_>, 2>::new(simd, &board);
                assert!(!BackwardProof::default().refute(&planes, board.start(), budget), "{board:?}");
            });
            checked += 1;
        }
    }
    assert!(checked > 30, "{checked}");
}
