//! What a game asks of a maze: distances from anywhere, ends with no door, and seeds from anything.

use std::collections::{HashMap, HashSet, VecDeque};

use proptest::prelude::*;
use slipmaze::{
    Budget, Puzzle, Shape,
    analyze::Distances,
    format::Format,
    generate::{Algorithm, MazeOptions, Seed},
};

use crate::puzzles::{mazes, seeded};

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn distances_from_a_cell_are_those_of_a_plain_search(puzzle in mazes(), number in 0..1000_usize) {
        let maze = puzzle.as_maze().unwrap();
        let from = maze.grid().cells().nth(number % maze.grid().cell_count()).unwrap();
        let distances = Distances::from_cell(maze, from);
        prop_assert_eq!(distances.is_ok(), maze.contains(from));
        let Ok(distances) = distances else { return Ok(()) };
        let (mut moves, mut queue) = (HashMap::from([(from, 0)]), VecDeque::from([from]));
        while let Some(cell) = queue.pop_front() {
            for next in maze.ways_from(cell) {
                if !moves.contains_key(&next) {
                    moves.insert(next, moves[&cell] + 1);
                    queue.push_back(next);
                }
            }
        }
        prop_assert!(maze.grid().cells().all(|cell| distances.get(cell) == moves.get(&cell).copied()));
        prop_assert_eq!(Some(distances.furthest()), moves.into_values().max());
    }

    #[test]
    fn an_end_with_no_door_survives_storing(puzzle in mazes()) {
        let mut maze = puzzle.as_maze().unwrap().clone();
        maze.close_doors();
        prop_assert!(maze.doors().is_empty());
        let closed = Puzzle::from(maze);
        prop_assert_eq!(closed.solve().unwrap().moves(), puzzle.solve().unwrap().moves());
        for format in [Format::Maze, Format::Json, Format::Code] {
            prop_assert_eq!(&format.render(&closed).unwrap().parse::<Puzzle>().unwrap(), &closed);
        }
    }
}

#[test]
fn generate_maze_gives_the_same_maze_as_generate() {
    let mut options = MazeOptions::default();
    for &shape in Shape::ALL {
        options.shape = shape;
        let maze = options.generate_maze(3, &mut Budget::default()).unwrap();
        assert_eq!(Puzzle::from(maze), options.generate(3, &mut Budget::default()).unwrap());
    }
    (options.shape, options.algorithm) = (Shape::Square, Algorithm::Scatter);
    assert!(
        options.generate_maze(3, &mut Budget::default()).unwrap_err().to_string().contains("board of tiles")
    );
}

#[test]
fn every_bit_of_a_large_seed_counts() {
    let seeds: HashSet<_> = (0..64).map(|bit| Seed::from_u64(u64::MAX ^ 1 << bit)).collect();
    assert_eq!(seeds.len(), 64);
    assert!(seeds.iter().all(|&seed| Seed::new(seed.value(), 0).unwrap() == seed));
    assert_eq!(Seed::from_u64(Seed::MAX).value(), Seed::MAX);
    assert_eq!(Seed::from_text(&u64::MAX.to_string()), Seed::from_u64(u64::MAX));
}

#[test]
fn a_text_gives_the_seed_that_it_always_has() {
    // The published XXH3 hash of no bytes.
    assert_eq!(Seed::from_text(" ").value(), 0x2D06_8005_38D3_94C2 & Seed::MAX);
    assert_eq!(
        [Seed::from_text("dragon").value(), Seed::from_u64(u64::MAX).value()],
        [3_776_067_347_843_777, 5_004_858_775_585_811]
    );
}
