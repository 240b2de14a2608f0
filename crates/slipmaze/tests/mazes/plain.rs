//! Slow and obvious ways, built on the public methods of a maze alone.

use std::collections::{BTreeMap, VecDeque};

use proptest::prelude::*;
use slipmaze::{
    Budget, Grid, Maze, MazeBuilder, Point, Puzzle, Shape, Size,
    generate::{Algorithm, MazeOptions},
};

pub fn options(algorithm: Algorithm, shape: Shape, size: &str) -> MazeOptions {
    let mut options = MazeOptions::default();
    (options.algorithm, options.shape, options.size) = (algorithm, shape, Some(size.parse().unwrap()));
    options
}

pub fn puzzle(options: &MazeOptions, seed: u32) -> Puzzle {
    options.generate(seed, &mut Budget::default()).unwrap_or_else(|error| panic!("{error}: {options:?}"))
}

pub fn maze(options: &MazeOptions, seed: u32) -> Maze {
    puzzle(options, seed).as_maze().unwrap().clone()
}

/// Every algorithm that carves, with every shape that it suits.
pub fn kinds() -> impl Iterator<Item = (Algorithm, Shape)> {
    let carvers = Algorithm::ALL.iter().filter(|&&algorithm| algorithm != Algorithm::Scatter);
    carvers
        .flat_map(|&algorithm| Shape::ALL.iter().map(move |&shape| (algorithm, shape)))
        .filter(|&(algorithm, shape)| algorithm.suits_any_grid() || shape == Shape::Square)
}

/// For each cell that can be reached: the fewest moves, and how many routes have that many.
pub fn reach(maze: &Maze, from: Point) -> BTreeMap<Point, (usize, u64)> {
    let mut reached = BTreeMap::from([(from, (0, 1u64))]);
    let mut queue = VecDeque::from([from]);
    while let Some(cell) = queue.pop_front() {
        let (moves, routes) = reached[&cell];
        for next in maze.ways_from(cell) {
            let entry = reached.entry(next).or_insert_with(|| {
                queue.push_back(next);
                (moves + 1, 0)
            });
            if entry.0 == moves + 1 {
                entry.1 = routes.saturating_add(entry.1);
            }
        }
    }
    reached
}

pub fn fewest_moves(maze: &Maze) -> Option<usize> {
    let reached = reach(maze, maze.start());
    maze.goals().iter().filter_map(|goal| reached.get(goal)).map(|&(moves, _)| moves).min()
}

/// Each passage once, with its earlier cell first.
pub fn passages(maze: &Maze) -> Vec<(Point, Point)> {
    let both_ways = maze.cells().flat_map(|cell| maze.ways_from(cell).map(move |other| (cell, other)));
    both_ways.filter(|(cell, other)| cell < other).collect()
}

pub fn dead_ends(maze: &Maze) -> impl Iterator<Item = Point> {
    maze.cells().filter(|&cell| maze.ways_from(cell).count() == 1)
}

pub fn assert_spanning_tree(maze: &Maze) {
    for cell in maze.cells() {
        for side in (0..6).filter(|&side| maze.has_passage(cell, side)) {
            let other = maze.grid().neighbour(cell, side).expect("no passage leaves the grid");
            assert!(maze.ways_from(other).any(|back| back == cell), "one-way passage at {cell}: {maze:?}");
        }
    }
    let cells = maze.cells().count();
    assert_eq!((reach(maze, maze.start()).len(), passages(maze).len()), (cells, cells - 1), "{maze:?}");
}

/// Mazes that no generator makes: with holes, open rooms, parts cut off, doors anywhere and several goals.
pub fn any_maze(shapes: &'static [Shape]) -> impl Strategy<Value = Maze> {
    let kind = (prop::sample::select(shapes), 1..9usize, 1..9usize, 20..=100u32, 1..4usize);
    kind.prop_perturb(|(shape, width, height, openness, goals), mut random| {
        let size = Size::new(if shape == Shape::Circle { height } else { width }, height).unwrap();
        let grid = Grid::new(shape, size).unwrap();
        let mut builder = MazeBuilder::new(grid).unwrap();
        let (kept, holes): (Vec<_>, Vec<_>) =
            grid.cells().partition(|&cell| cell == Point::new(0, 0) || random.next_u32() % 12 != 0);
        for hole in holes {
            builder.remove(hole).unwrap();
        }
        for (cell, side) in kept.iter().flat_map(|&cell| grid.sides(cell).map(move |side| (cell, side))) {
            if grid.neighbour(cell, side).is_none_or(|other| other > cell)
                && random.next_u32() % 100 < openness
            {
                builder.open(cell, side).unwrap();
            }
        }
        let mut any_cell = || kept[random.next_u32() as usize % kept.len()];
        builder.build(any_cell(), std::iter::repeat_with(any_cell).take(goals).collect()).unwrap()
    })
}

/// The same cases in every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = prop::test_runner::RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}
