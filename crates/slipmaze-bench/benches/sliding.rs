//! Sliding puzzles made to order, and their analysis, on one thread.
//!
//! The targets are medians over seeds, for a machine on which a textbook backtracker in C carves 1000×1000 in 35 ms.

use std::time::Duration;

use slipmaze::{
    Board, Budget, Level, Mechanic, Point, RuleSet, Rules, Size, Tile,
    analyze::{BoardReport, Suggestions},
    generate::SlidingOptions,
};
use slipmaze_bench::{median, time};

const SEEDS: u32 = 20;

/// The longest puzzles on 7×6 ice for each number of obstacles, as Twan van Laarhoven published them.
const MAXIMA: [(usize, usize); 6] = [(3, 11), (4, 13), (5, 16), (6, 17), (7, 19), (8, 20)];

fn request(
    rule_set: RuleSet,
    size: &str,
    moves: usize,
    change: impl FnOnce(&mut SlidingOptions),
) -> SlidingOptions {
    let mut options = SlidingOptions::new(rule_set);
    options.size = size.parse().ok();
    options.moves = Some(moves..=moves);
    change(&mut options);
    options
}

fn print(name: &str, times: Vec<Duration>, target: &str) {
    let slowest = times.iter().max().copied().unwrap_or_default();
    println!("{name:<48} median {:>9.2?}   slowest {slowest:>9.2?}   {target}", median(times));
}

/// Times every seed. One that is not met within the default budget ends the benchmark.
fn generate(name: &str, options: &SlidingOptions, target: &str) {
    let make = |seed| time(|| options.generate(seed, &mut Budget::default()).expect(name));
    print(name, (0..SEEDS).map(make).collect(), target);
}

fn generation() {
    let strict = request(RuleSet::Ice, "20", 60, |options| (options.unique, options.no_traps) = (true, true));
    generate("ice 20×20, 60 moves, unique, no traps", &strict, "target 50 ms");
    generate("ice 20×20, 100 moves", &request(RuleSet::Ice, "20", 100, |_| ()), "target 1 s");
    for (obstacles, moves) in MAXIMA {
        let options = request(RuleSet::Ice, "7x6", moves, |options| options.obstacles = Some(obstacles));
        generate(
            &format!("ice 7×6, {obstacles} obstacles, {moves} moves"),
            &options,
            "target: the default budget",
        );
    }
    for (throws, target) in [(20, "target 20 ms"), (30, "target 200 ms, slowest 5 s")] {
        let options = request(RuleSet::Curling, "12", throws, |options| options.unique = true);
        generate(&format!("curling 12×12, unique, {throws} throws"), &options, target);
    }
    for rule_set in [RuleSet::Ice, RuleSet::Curling] {
        for &level in Level::ALL {
            let mut options = SlidingOptions::new(rule_set);
            (options.difficulty, options.unique) = (Some(level), true);
            generate(&format!("{rule_set}, {level}, unique"), &options, "");
        }
    }
}

/// Every pair of mechanics, slowest first.
fn mechanics() {
    for rule_set in [RuleSet::Ice, RuleSet::Curling] {
        let mut rows = Vec::new();
        for (number, &first) in Mechanic::ALL.iter().enumerate() {
            for &second in &Mechanic::ALL[number + 1..] {
                let name = format!("{rule_set} 10×10, 12 moves, {first} and {second}");
                let options = request(rule_set, "10", 12, |options| options.mechanics = vec![first, second]);
                let make = |seed| time(|| options.generate(seed, &mut Budget::default()).expect(&name));
                let times: Vec<_> = (0..SEEDS).map(make).collect();
                rows.push((median(times.clone()), name, times));
            }
        }
        rows.sort();
        rows.into_iter().rev().for_each(|(_, name, times)| print(&name, times, "target 1 s"));
    }
}

/// Ice with a wall on about one tile in six.
fn scattered(side: usize) -> Board {
    let is_wall = |index: u64| (index * index).wrapping_mul(0x9e37_79b9_7f4a_7c15) > u64::MAX / 6 * 5;
    let mut tiles: Vec<_> =
        (0..(side * side) as u64).map(|index| if is_wall(index) { Tile::Wall } else { Tile::Ice }).collect();
    let (start, goal) = (Point::new(side / 2, side / 2), Point::new(side - 1, side - 1));
    for end in [start, goal] {
        tiles[end.row * side + end.col] = Tile::Ice;
    }
    let size = Size::new(side, side).expect("the size is fine");
    Board::new(size, tiles, start, vec![goal], Rules::default()).expect("the ends are on ice")
}

fn analysis() {
    let puzzle =
        request(RuleSet::Ice, "20", 60, |_| ()).generate(0, &mut Budget::default()).expect("it is met");
    let level = puzzle.as_board().expect("it is a board");
    let analyse = |board: &Board| time(|| BoardReport::new(board, &mut Budget::default()));
    print("analyse ice 20×20, 60 moves", (0..SEEDS).map(|_| analyse(level)).collect(), "");
    let suggest = |_| time(|| Suggestions::new(level, &mut Budget::default()));
    print("suggest edits for it", (0..SEEDS).map(suggest).collect(), "");
    for side in [633, 2001] {
        let board = scattered(side);
        print(&format!("analyse ice {side}×{side}"), (0..3).map(|_| analyse(&board)).collect(), "");
    }
}

fn main() {
    generation();
    mechanics();
    analysis();
}
