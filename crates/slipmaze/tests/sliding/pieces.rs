//! The grades of boards with crates or several stones.

use slipmaze::{Board, Budget, Difficulty, Level, RuleSet, analyze::BoardReport};

use crate::generation::{KINDS, checked, request};

fn difficulty(board: &Board) -> Difficulty {
    BoardReport::new(board, &mut Budget::steps(2_000_000)).unwrap().difficulty.unwrap()
}

#[test]
fn a_short_puzzle_is_not_hard_however_many_pieces_it_has() {
    for pieces in ["crates", "stones", "crates,stones"] {
        for (moves, highest) in [(3, Level::Easy), (6, Level::Medium)] {
            let options = request(RuleSet::Ice, &format!("size=6 unique moves={moves} mechanics={pieces}"));
            let hardest = (0..4).map(|index| difficulty(&checked(&options, index)).level).max();
            assert_eq!(hardest, Some(highest), "{pieces} {moves}");
        }
    }
}

#[test]
fn every_grade_can_be_had() {
    for (rule_set, pieces) in KINDS.into_iter().flat_map(|kind| ["crates", "stones"].map(|it| (kind, it))) {
        for &level in Level::ALL {
            let board = checked(&request(rule_set, &format!("{level} mechanics={pieces}")), 0);
            assert_eq!(difficulty(&board).level, level);
        }
    }
}

#[test]
fn a_grade_that_is_too_high_for_the_length_is_refused() {
    let options = request(RuleSet::Ice, "hard moves=5 mechanics=stones");
    let error = options.generate(1, &mut Budget::default()).unwrap_err();
    assert_eq!(error.message(), "a puzzle of 5 moves with crates or several stones cannot be hard");
}

#[test]
fn ramps_rise() {
    for words in
        ["mechanics=crates", "mechanics=stones", "mechanics=crates moves=3..8", "mechanics=stones moves=3..8"]
    {
        let options = request(RuleSet::Ice, &format!("ramp=6 {words}"));
        let scores: Vec<_> = (0..6).map(|index| difficulty(&checked(&options, index)).score).collect();
        assert!(scores.is_sorted_by(|a, b| a < b), "{words}: {scores:?}");
    }
}
