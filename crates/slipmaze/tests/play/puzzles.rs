//! Random small puzzles, solvable or not.

use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};
use slipmaze::{Board, Edge, Finish, Grid, MazeBuilder, Point, Puzzle, Rules, Shape, Size, Tile};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// A start and one or two goals, as numbers to be taken modulo the cells.
fn ends() -> impl Strategy<Value = Vec<usize>> {
    vec(0..1000_usize, 2..=3)
}

pub fn mixed_boards() -> impl Strategy<Value = Puzzle> {
    any::<u64>().prop_map(|seed| crate::mixes::mixed_board(seed, 4).into())
}

/// Boards of the plain tiles.
pub fn boards() -> impl Strategy<Value = Puzzle> {
    let palette = vec(select(&Tile::ALL[..5]), 1..6).prop_map(|tiles| [tiles, vec![Tile::Ice; 4]].concat());
    let tiles = palette.prop_flat_map(|palette| vec(select(palette), 36));
    let limit = proptest::option::of(prop_oneof![9 => 0..9_u32, 1 => Just(u32::MAX)]);
    let rules = (select(Edge::ALL), select(Finish::ALL), limit);
    (1..=6_usize, 1..=6_usize, tiles, ends(), rules).prop_map(|(width, height, mut tiles, ends, chosen)| {
        tiles.truncate(width * height);
        let mut ground = |end: usize| {
            let index = end % tiles.len();
            if !tiles[index].is_ground() {
                tiles[index] = Tile::Ice;
            }
            Point::new(index / width, index % width)
        };
        let ends: Vec<_> = ends.into_iter().map(&mut ground).collect();
        let mut rules = Rules::default();
        (rules.edge, rules.finish, rules.limit) = chosen;
        let size = Size::new(width, height).unwrap();
        Board::new(size, tiles, ends[0], ends[1..].to_vec(), rules).unwrap().into()
    })
}

/// Mazes of every shape, with loops, closed rooms, doors, and sometimes a mask.
pub fn mazes() -> impl Strategy<Value = Puzzle> {
    let dice = vec(any::<u8>(), 400);
    (select(Shape::ALL), 1..=5_usize, 1..=5_usize, any::<bool>(), dice, ends()).prop_map(
        |(shape, width, height, masked, dice, ends)| {
            let height = if shape == Shape::Circle { width } else { height };
            let grid = Grid::new(shape, Size::new(width, height).unwrap()).unwrap();
            let mut dice = dice.into_iter().cycle();
            let ends: Vec<_> =
                ends.iter().map(|end| grid.cells().nth(end % grid.cell_count()).unwrap()).collect();
            let mut builder = MazeBuilder::new(grid).unwrap();
            let (absent, present): (Vec<_>, Vec<_>) =
                grid.cells().partition(|cell| masked && dice.next().unwrap() < 50 && !ends.contains(cell));
            for cell in absent {
                builder.remove(cell).unwrap();
            }
            for cell in present {
                for side in grid.sides(cell).filter(|_| dice.next().unwrap() < 100) {
                    builder.open(cell, side).unwrap();
                }
            }
            builder.build(ends[0], ends[1..].to_vec()).unwrap().into()
        },
    )
}

pub fn puzzles() -> impl Strategy<Value = Puzzle> {
    (prop_oneof![boards(), mixed_boards(), mazes()], prop_oneof![Just(String::new()), "(?s).{0,40}"])
        .prop_map(|(mut puzzle, title)| {
            puzzle.set_title(&title);
            puzzle
        })
}
