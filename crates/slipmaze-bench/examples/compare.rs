//! Compares every method with a plain breadth-first search on seeded boards of mixed tiles and rules.
//!
//! ```sh
//! cargo run --release -p slipmaze-bench --example compare -- [COUNT [SEED]]
//! ```
//!
//! It takes a million boards unless told otherwise, and stops with the board at the first disagreement. Half have only
//! the plain tiles, and half have the tiles, pieces, fences and edges of version 2.

#[path = "../../slipmaze/tests/support/mixes.rs"]
mod mixes;
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../../slipmaze/tests/solver/plain.rs"]
mod plain;

use std::{process::ExitCode, thread};

use plain::{Dice, MOST_STATES, assert_true, fewest_moves, padded, run, with_limit};
use slipmaze::{
    Board, Budget, Point,
    solve::{Method, Outcome},
};

/// Board number `index`, and its fewest moves. If it is too much for the plain search, it gets a lower limit.
fn settled_board(seed: u64, index: u64) -> (Board, Option<usize>) {
    let mut dice = Dice::new(seed << 32 ^ index);
    let mut board = if dice.below(2) == 0 {
        let longest = dice.pick(&[6, 8, 8, 10, 12, 12, 20, 20, 40, 70]);
        let (width, height) = (1 + dice.below(longest), 1 + dice.below(longest));
        dice.board(width, height)
    } else {
        mixes::mixed_board(seed << 32 ^ index, dice.pick(&[5, 6, 8]))
    };
    for limit in (0..=10).rev().step_by(2) {
        match fewest_moves(&board, MOST_STATES) {
            Ok(fewest) => return (board, fewest),
            Err(()) => board = with_limit(&board, Some(limit)),
        }
    }
    unreachable!("two moves reach few states")
}

/// Says whether the board has a solution.
fn compare(seed: u64, index: u64) -> bool {
    let (board, fewest) = settled_board(seed, index);
    // A margin sends the same puzzle through the code for larger boards.
    let margin = Point::new(0, if index.is_multiple_of(2) { 32 } else { 64 });
    let wide = board.is_plain().then(|| padded(&board, margin));
    for board in std::iter::once(&board).chain(&wide) {
        let outcome = run(board, Method::Shortest, Budget::default());
        assert!(!matches!(outcome, Outcome::Unknown { .. }), "it gave up on {board:?}");
        assert_true(board, &outcome, fewest);
    }
    // These two may wander for long; then what they say on giving up must be true.
    assert_true(&board, &run(&board, Method::Backtrack, Budget::steps(20_000)), fewest);
    if board.rules().limit.is_some() {
        assert_true(&board, &run(&board, Method::Exhaustive, Budget::steps(20_000)), fewest);
    }
    fewest.is_some()
}

fn main() -> ExitCode {
    let numbers: Result<Vec<u64>, _> = std::env::args().skip(1).map(|word| word.parse()).collect();
    let (count, seed) = match numbers.as_deref() {
        Ok([]) => (1_000_000, 1),
        Ok(&[count]) => (count, 1),
        Ok(&[count, seed]) => (count, seed),
        _ => {
            eprintln!("usage: compare [COUNT [SEED]]");
            return ExitCode::from(2);
        }
    };
    let threads = thread::available_parallelism().map_or(1, usize::from);
    let share = |first| (first as u64..count).step_by(threads).filter(|&index| compare(seed, index)).count();
    let solved: usize = thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|first| scope.spawn(move || share(first))).collect();
        workers.into_iter().map(|worker| worker.join().expect("the methods agree")).sum()
    });
    println!("All methods agree with the plain search on {count} boards; {solved} have a solution.");
    ExitCode::SUCCESS
}
