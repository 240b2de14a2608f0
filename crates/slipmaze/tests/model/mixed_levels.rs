//! Random boards with every tile and piece, against the answers of an independent search.
//!
//! A line of `mixed.ans` is `none`, or the fewest moves, the number of shortest solutions and the number of traps.

use slipmaze::{
    Budget, Puzzle,
    analyze::Report,
    format::{ReadOptions, Reader},
};

pub fn puzzles() -> impl Iterator<Item = Puzzle> {
    let text = include_bytes!("data/mixed.maze");
    Reader::new(&text[..], ReadOptions::default()).map(|loaded| loaded.unwrap().puzzle)
}

#[test]
fn moves_solutions_and_traps_are_those_of_an_independent_search() {
    let answers: Vec<_> = include_str!("data/mixed.ans").lines().collect();
    assert_eq!((puzzles().count(), answers.len()), (600, 600));
    for (index, (puzzle, answer)) in puzzles().zip(answers).enumerate() {
        let report = serde_json::json!(Report::new(&puzzle, &mut Budget::default()).unwrap());
        let found = if report["status"] == "unsolvable" {
            "none".to_owned()
        } else {
            format!("{} {} {}", report["moves"], report["shortest_solutions"], report["traps"])
        };
        assert_eq!(found, answer, "index {index}");
        let fewest = puzzle.solve().unwrap().moves().map_or("none".to_owned(), |moves| moves.to_string());
        assert_eq!(answer.split(' ').next(), Some(fewest.as_str()), "index {index}");
    }
}
