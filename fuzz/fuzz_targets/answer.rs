//! Any text as an answer.
#![no_main]

use slipmaze::{Board, RuleSet, solve::Answer};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let board = Board::from_rows(RuleSet::Curling, "S..#\n_.G.\nO..X").expect("it is a board");
    if let Ok(answer) = text.parse::<Answer>() {
        answer.check(&board.into()).expect("any answer can be replayed on a board");
    }
});
