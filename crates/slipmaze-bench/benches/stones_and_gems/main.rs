//! The tuned searches for several stones and for gems beside a plain breadth-first search, on seeded boards.
//!
//! With paths as arguments, it times the puzzles in those files instead.

mod boards;
mod breadth_first;
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../../../slipmaze/tests/solver/plain.rs"]
mod plain;

use std::{fs::File, iter};

use plain::Dice;
use slipmaze::{
    Board, Puzzle, Tile,
    format::{ReadOptions, Reader},
    solve::Outcome,
};
use slipmaze_bench::{compare, median, time};

fn seeded(count: usize, make: impl Fn(&mut Dice) -> Board) -> Vec<Puzzle> {
    let mut dice = Dice::new(1);
    iter::repeat_with(|| make(&mut dice).into()).take(count).collect()
}

fn solve(puzzle: &Puzzle) -> Outcome {
    puzzle.solve().expect("there is enough memory")
}

/// Races the two on the boards that the plain search can settle.
fn race(name: &str, puzzles: &[Puzzle]) {
    let plain = |puzzle: &Puzzle| breadth_first::fewest_moves(puzzle.as_board().expect("it is a board"));
    let mut settled = Vec::new();
    for puzzle in puzzles {
        if let Ok(fewest) = plain(puzzle) {
            assert_eq!(solve(puzzle).moves(), fewest, "the two disagree");
            settled.push(puzzle);
        }
    }
    compare(
        &format!("{name}: {} of {}", settled.len(), puzzles.len()),
        3,
        || settled.iter().map(|puzzle| solve(puzzle)).collect::<Vec<_>>(),
        || settled.iter().map(|puzzle| plain(puzzle)).collect::<Vec<_>>(),
    );
}

/// Prints how many of the puzzles the default budget settles, and how long that takes.
fn survey(name: &str, puzzles: &[Puzzle]) {
    let (mut solved, mut unsolvable, mut unknown, mut longest) = (0, 0, 0, 0);
    let mut count = |puzzle| match solve(puzzle) {
        Outcome::Solved { route, .. } => (solved, longest) = (solved + 1, route.moves().max(longest)),
        Outcome::Unsolvable(_) => unsolvable += 1,
        Outcome::Unknown { .. } => unknown += 1,
    };
    let times: Vec<_> = puzzles.iter().map(|puzzle| time(|| count(puzzle))).collect();
    let total: std::time::Duration = times.iter().sum();
    let slowest = times.iter().copied().max().expect("there is a puzzle");
    println!(
        "{name:<52} {solved} solved in up to {longest} moves, {unsolvable} unsolvable, {unknown} unknown; \
         median {:.2?}, slowest {slowest:.2?}, all {total:.2?}",
        median(times)
    );
}

fn survey_file(path: &str) {
    let file = File::open(path).unwrap_or_else(|error| panic!("{path}: {error}"));
    let read = Reader::new(file, ReadOptions::default()).map(|loaded| loaded.map(|loaded| loaded.puzzle));
    survey(path, &read.collect::<Result<Vec<_>, _>>().unwrap_or_else(|error| panic!("{path}: {error}")));
}

fn main() {
    // Cargo passes `--bench`.
    let paths: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    if !paths.is_empty() {
        return paths.iter().for_each(|path| survey_file(path));
    }
    race("4 stones on 16×16", &seeded(100, |dice| boards::robots(dice, 4)));
    race("30 gems on 15×12", &seeded(100, |dice| boards::gems(dice, [15, 12], 30, &[])));

    for stones in [4, 5, 6] {
        survey(&format!("{stones} stones on 16×16"), &seeded(200, |dice| boards::robots(dice, stones)));
    }
    let turns = [Tile::RightArrow, Tile::UpArrow, Tile::RisingMirror, Tile::FallingMirror];
    let mixes = [
        ("ice and walls", Vec::new()),
        ("2 arrows, 2 mirrors, 2 portals", [&turns[..], &[Tile::Portal1; 2]].concat()),
        ("15 tiles of floor", vec![Tile::Floor; 15]),
        ("2 keys, 2 doors, 2 gates", [Tile::Key, Tile::Door, Tile::Gate].repeat(2)),
        ("10 blocks", vec![Tile::Block; 10]),
    ];
    for (name, tiles) in mixes {
        survey(
            &format!("30 gems on 15×12, {name}"),
            &seeded(200, |dice| boards::gems(dice, [15, 12], 30, &tiles)),
        );
    }
    survey("50 gems on 20×20, ice and walls", &seeded(200, |dice| boards::gems(dice, [20, 20], 50, &[])));
}
