//! Any text as an answer.
#![no_main]

use slipmaze::{Board, RuleSet, solve::Answer};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let board = Board::from_rows(RuleSet::Curling, "S..#\n_.G.\nO..X").expect("it is a board");
    let maze = Board::from_rows(RuleSet::Walk, "S.#.\n#..G").expect("it is a board");
    let mixed = Board::from_rows(RuleSet::Ice, "S$1v\n@B/G\n1=KD").expect("it is a board").into();
    if let Ok(loaded) = Answer::read(text, &mixed) {
        // Places that do not tell the moves are an error here, so only a panic counts.
        drop(loaded.answer.check(&mixed));
    }
    for puzzle in [board.into(), maze.into()] {
        let read = Answer::read(text, &puzzle).map(|loaded| loaded.answer);
        for answer in [text.parse::<Answer>(), read].into_iter().flatten() {
            answer.check(&puzzle).expect("any answer can be replayed on a board");
        }
    }
});
