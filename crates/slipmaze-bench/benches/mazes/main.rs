//! Making and solving mazes, beside other crates and beside the algorithms as textbooks give them.

mod textbook;

use std::io::sink;

use rand::{SeedableRng, rngs::SmallRng};
use slipmaze::{
    Budget, Maze, Puzzle, Shape, Size,
    format::{Format, Record},
    generate::{Algorithm, MazeOptions},
};
use slipmaze_bench::compare;

const SIDE: usize = 1000;
const ROUNDS: usize = 5;

/// Gives a new maze of that kind at each call.
fn mazes(algorithm: Algorithm, shape: Shape, side: usize) -> impl FnMut() -> Puzzle {
    let mut options = MazeOptions::default();
    (options.algorithm, options.shape, options.size) = (algorithm, shape, Size::new(side, side).ok());
    let mut seed = 0;
    move || {
        seed += 1;
        options.generate(seed, &mut Budget::default()).expect("the options are sound")
    }
}

fn backtracked(side: usize) -> impl FnMut() -> Puzzle {
    mazes(Algorithm::Backtracker, Shape::Square, side)
}

fn beside_crates() {
    let mut random = SmallRng::seed_from_u64(1);
    let tiles = 2 * SIDE + 1;
    compare("backtracker, beside irrgarten", ROUNDS, backtracked(SIDE), || {
        irrgarten::Maze::new(tiles, tiles).expect("the size is odd").generate(&mut random)
    });

    let puzzles: Vec<_> = std::iter::repeat_with(backtracked(SIDE)).take(4).collect();
    let graphs: Vec<_> = puzzles.iter().filter_map(Puzzle::as_maze).map(Graph::of).collect();
    let ours = || puzzles.iter().map(|it| it.solve().ok()?.moves()).collect::<Vec<_>>();
    let theirs = || graphs.iter().map(Graph::moves).collect::<Vec<_>>();
    assert_eq!(ours(), theirs());
    compare("solving 4 mazes, beside pathfinding's bfs", ROUNDS, ours, theirs);
}

/// A square maze in the form that suits `pathfinding` best: numbered cells, and a bit for each open side.
struct Graph {
    open: Vec<u8>,
    ends: [u32; 2],
}

impl Graph {
    fn of(maze: &Maze) -> Self {
        let open = |cell| (0..4).map(|side| u8::from(maze.has_passage(cell, side)) << side).sum();
        let ends = [maze.start(), maze.goals()[0]].map(|end| (end.row * SIDE + end.col) as u32);
        Self { open: maze.cells().map(open).collect(), ends }
    }

    fn moves(&self) -> Option<usize> {
        let steps = [1, SIDE as i32, -1, -(SIDE as i32)];
        let ways = |&cell: &u32| {
            let open = self.open[cell as usize];
            (0..4)
                .filter(move |side| open >> side & 1 == 1)
                .map(move |side| cell.wrapping_add_signed(steps[side]))
        };
        pathfinding::prelude::bfs(&self.ends[0], ways, |&cell| cell == self.ends[1])
            .map(|cells| cells.len() - 1)
    }
}

fn beside_textbooks() {
    let mut random = SmallRng::seed_from_u64(1);
    for (algorithm, carve) in textbook::CARVERS {
        assert!(textbook::carved(carve, 30, &mut random).is_perfect(), "the textbook's {algorithm} is wrong");
        let name = format!("{algorithm}, beside the textbook's");
        compare(&name, ROUNDS, mazes(algorithm, Shape::Square, SIDE), || {
            textbook::carved(carve, SIDE, &mut random)
        });
    }
}

/// The same number of cells in one maze and in many, so a ratio of 1 means the same time a cell.
fn at_scale() {
    let solve_and_write = |puzzle: Puzzle| {
        let outcome = puzzle.solve().expect("there is enough memory");
        let mut record = Record::from(&puzzle);
        record.outcome = Some(&outcome);
        Format::Blocks.write(sink(), record).expect("a square maze has blocks");
    };
    let work = |side, count| {
        let mut next = backtracked(side);
        move || (0..count).for_each(|_| solve_and_write(next()))
    };
    compare("10000x10000 solved as blocks, beside 100 of 1000", 3, work(10 * SIDE, 1), work(SIDE, 100));
    compare("10,000 of 16x16 solved as blocks, beside 1 of 1600", ROUNDS, work(16, 10_000), work(1600, 1));
    let hexagons = mazes(Algorithm::Backtracker, Shape::Hex, SIDE);
    compare("backtracker on hexagons, beside squares", ROUNDS, hexagons, backtracked(SIDE));
}

fn main() {
    println!("Mazes of {SIDE}x{SIDE} cells, on one thread");
    beside_crates();
    beside_textbooks();
    at_scale();
}
