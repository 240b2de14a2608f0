//! The tuned solver beside the usual contest solution, on seeded 20×20 boards. Both read the contest's text.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../../slipmaze/tests/solver/plain.rs"]
mod plain;

use plain::Dice;
use slipmaze::{
    Puzzle,
    format::{ContestReader, ReadOptions},
    solve::Outcome,
};
use slipmaze_bench::{compare, time};

const SIDE: usize = 20;

/// A few boards take most of the time under a high limit, so one seed says little.
const SEEDS: u64 = 5;

/// The text of a board with between 10% and 60% blocks.
fn random_board(dice: &mut Dice) -> String {
    let density = 100 + dice.below(501);
    let mut values: Vec<_> =
        (0..SIDE * SIDE).map(|_| if dice.below(1000) < density { "1" } else { "0" }).collect();
    let start = dice.below(values.len());
    let goal = (start + 1 + dice.below(values.len() - 1)) % values.len();
    (values[start], values[goal]) = ("2", "3");
    let rows: Vec<_> = values.chunks(SIDE).map(|row| row.join(" ")).collect();
    format!("{SIDE} {SIDE}\n{}\n", rows.join("\n"))
}

fn outcomes(text: &str, limit: Option<u32>) -> impl Iterator<Item = Outcome> {
    let mut options = ReadOptions::default();
    options.limit = Some(limit);
    let outcomes = ContestReader::new(text.as_bytes(), options).map(|board| Puzzle::from(board?).solve());
    outcomes.map(|outcome| outcome.expect("the boards are well formed"))
}

fn tuned(text: &str, limit: u32) -> Vec<Option<usize>> {
    let moves = |outcome| match outcome {
        Outcome::Unknown { .. } => panic!("the solver gave up"),
        outcome => outcome.moves(),
    };
    outcomes(text, Some(limit)).map(moves).collect()
}

/// Depth-first search with undo, cut only by the limit and the best answer so far.
struct Usual {
    /// With a border of [`Usual::OUTSIDE`].
    tiles: [u8; (SIDE + 2) * (SIDE + 2)],
    best: usize,
}

impl Usual {
    const ICE: u8 = b'0';
    const BLOCK: u8 = b'1';
    const START: u8 = b'2';
    const GOAL: u8 = b'3';
    const OUTSIDE: u8 = 0;
    const STRIDE: usize = SIDE + 2;

    fn answers(text: &str, limit: usize) -> Vec<Option<usize>> {
        let (mut words, mut answers) = (text.split_ascii_whitespace(), Vec::new());
        while words.nth(1).is_some() {
            let mut usual = Self { tiles: [Self::OUTSIDE; _], best: limit + 1 };
            for (index, word) in words.by_ref().take(SIDE * SIDE).enumerate() {
                usual.tiles[(index / SIDE + 1) * Self::STRIDE + index % SIDE + 1] = word.as_bytes()[0];
            }
            let start = usual.tiles.iter().position(|&tile| tile == Self::START).expect("there is a start");
            usual.tiles[start] = Self::ICE;
            usual.search(start, 1);
            answers.push(Some(usual.best).filter(|&best| best <= limit));
        }
        answers
    }

    fn search(&mut self, from: usize, throws: usize) {
        for step in [1, -1, Self::STRIDE as isize, -(Self::STRIDE as isize)] {
            if throws >= self.best {
                return;
            }
            let (mut at, mut next) = (from, from.wrapping_add_signed(step));
            while self.tiles[next] == Self::ICE {
                (at, next) = (next, next.wrapping_add_signed(step));
            }
            if self.tiles[next] == Self::GOAL {
                self.best = throws;
            } else if self.tiles[next] == Self::BLOCK && at != from {
                self.tiles[next] = Self::ICE;
                self.search(at, throws + 1);
                self.tiles[next] = Self::BLOCK;
            }
        }
    }
}

fn race(name: &str, rounds: usize, text: &str, limit: u32) {
    let (mut ours, mut usual) = (Vec::new(), Vec::new());
    compare(name, rounds, || ours = tuned(text, limit), || usual = Usual::answers(text, limit as usize));
    assert_eq!(ours, usual, "the two disagree");
}

fn main() {
    for seed in 1..=SEEDS {
        let mut dice = Dice::new(seed);
        let boards: Vec<_> = (0..20_000).map(|_| random_board(&mut dice)).collect();
        let is_hard = |board: &&String| tuned(board, 10) == [None];
        let hard: String = boards.iter().filter(is_hard).take(300).map(String::as_str).collect();
        let all = boards.concat();
        println!("seed {seed}");
        race("20,000 boards, limit 10", 3, &all, 10);
        race("the first 300 with no win in 10, limit 18", 1, &hard, 18);
        let mut unknown = 0;
        let is_unknown = |outcome: &Outcome| matches!(outcome, Outcome::Unknown { .. });
        let taken = time(|| unknown = outcomes(&all, None).filter(is_unknown).count());
        println!("{:<52} {taken:>10.2?}   {unknown} unknown", "all 20,000, no limit");
    }
}
