//! Grades are true to what a person sees: harder routes are longer and wind more, and none keeps to an edge.

use std::collections::BTreeSet;

use proptest::prelude::*;
use slipmaze::{
    Grid, Level, Maze, MazeBuilder, Point, Shape, Size,
    analyze::{MazeReport, hugs_edge},
    generate::{Algorithm, MazeOptions, Placement},
};

use crate::plain::{self, any_maze, kinds, maze, options};

const HEART: &str = ".##.##.\n#######\n#######\n.#####.\n..###..\n...#...";

/// The fewest moves between two cells if there were no walls and no mask.
fn distance(grid: Grid, from: Point, to: Point) -> usize {
    let (mut reached, mut moves) = (BTreeSet::from([from]), 0);
    while !reached.contains(&to) {
        let beside = |cell: Point| grid.sides(cell).filter_map(move |side| grid.neighbour(cell, side));
        reached.extend(reached.clone().into_iter().flat_map(beside));
        moves += 1;
    }
    moves
}

/// The grade and the moves. It checks that a hard route is at least twice the distance between its ends.
fn grade_and_moves(maze: &Maze) -> Option<(Level, usize)> {
    let report = MazeReport::new(maze).unwrap();
    let (level, route) = (report.difficulty?.level, report.outcome.route()?);
    if level >= Level::Hard {
        let goal = route.points().last().unwrap();
        assert!(route.moves() >= 2 * distance(maze.grid(), maze.start(), goal), "{maze:?}");
    }
    Some((level, route.moves()))
}

fn hugs(maze: &Maze) -> bool {
    hugs_edge(maze, MazeReport::new(maze).unwrap().outcome.route().unwrap()).unwrap()
}

fn median(mut moves: Vec<usize>) -> usize {
    moves.sort_unstable();
    moves[moves.len() / 2]
}

/// Every algorithm and shape at a usual size; then other sizes, masks, loops and ends.
fn requests() -> Vec<MazeOptions> {
    let size = |shape, side: usize| (if shape == Shape::Circle { side / 2 + 1 } else { side }).to_string();
    let mut requests: Vec<_> =
        kinds().map(|(algorithm, shape)| options(algorithm, shape, &size(shape, 12))).collect();
    for algorithm in [Algorithm::Backtracker, Algorithm::Kruskal] {
        requests.extend(["8", "20", "30x8"].map(|size| options(algorithm, Shape::Square, size)));
        for &shape in Shape::ALL {
            let mut masked = options(algorithm, shape, &size(shape, 18));
            masked.mask = Some(HEART.parse().unwrap());
            requests.push(masked);
        }
        for (braid, ends) in [(0.5, Placement::Opposite), (0.0, Placement::Centre), (0.0, Placement::Random)]
        {
            let mut other = options(algorithm, Shape::Square, "14");
            (other.braid, other.ends) = (braid, ends);
            requests.push(other);
        }
    }
    requests
}

#[test]
fn mazes_made_to_a_grade_are_longer_with_each_and_hug_no_edge() {
    for mut options in requests() {
        let medians = Level::ALL.iter().map(|&level| {
            options.difficulty = Some(level);
            let moves = (0..7).map(|seed| {
                let maze = maze(&options, seed);
                let (rated, moves) = grade_and_moves(&maze).unwrap();
                assert!(rated == level && !hugs(&maze), "{seed} {options:?}");
                moves
            });
            median(moves.collect())
        });
        let medians: Vec<_> = medians.collect();
        assert!(medians.is_sorted_by(|a, b| a < b), "{medians:?} {options:?}");
    }
}

#[test]
fn mazes_that_are_graded_afterwards_are_longer_with_each_grade() {
    for options in requests() {
        let rated: Vec<_> = (0..150).map(|seed| grade_and_moves(&maze(&options, seed)).unwrap()).collect();
        let of_level =
            |&level: &Level| rated.iter().filter(|it| it.0 == level).map(|it| it.1).collect::<Vec<_>>();
        let medians: Vec<_> =
            Level::ALL.iter().map(of_level).filter(|moves| moves.len() >= 3).map(median).collect();
        assert!(medians.len() > 1 && medians.is_sorted_by(|a, b| a < b), "{medians:?} {options:?}");
    }
}

#[test]
fn a_large_winding_maze_is_soon_made_easy_and_keeps_one_way_between_any_two_cells() {
    for (&shape, mask) in Shape::ALL.iter().flat_map(|shape| [None, HEART.parse().ok()].map(|it| (shape, it)))
    {
        let mut options =
            options(Algorithm::Backtracker, shape, if shape == Shape::Circle { "18" } else { "36" });
        (options.mask, options.difficulty) = (mask, Some(Level::Easy));
        for seed in 0..3 {
            let puzzle = options.generate(seed, &mut slipmaze::Budget::steps(10_000_000)).unwrap();
            plain::assert_spanning_tree(puzzle.as_maze().unwrap());
        }
    }
}

#[test]
fn a_huge_maze_with_a_direct_route_is_neither_easy_nor_hard() {
    let mut options = options(Algorithm::BinaryTree, Shape::Square, "200");
    (options.start, options.goals) = (Some(Point::new(0, 0)), vec![Point::new(199, 199)]);
    assert_eq!(grade_and_moves(&maze(&options, 1)), Some((Level::Medium, 398)));
}

proptest! {
    #![proptest_config(plain::seeded(400))]

    #[test]
    fn no_maze_at_all_is_hard_with_a_direct_route(maze in any_maze(Shape::ALL)) {
        assert_eq!(grade_and_moves(&maze).map(|(_, moves)| moves), plain::fewest_moves(&maze));
    }
}

/// A maze whose only passages are the straight lines from each of `corners` to the next.
fn path(shape: Shape, size: &str, corners: &[(usize, usize)]) -> Maze {
    let grid = Grid::new(shape, size.parse::<Size>().unwrap()).unwrap();
    let mut builder = MazeBuilder::new(grid).unwrap();
    let start = Point::new(corners[0].0, corners[0].1);
    let towards = |from: usize, to: usize| to.clamp(from.saturating_sub(1), from + 1);
    let mut at = start;
    for &(row, col) in corners {
        while at != Point::new(row, col) {
            let next = Point::new(towards(at.row, row), towards(at.col, col));
            builder.open(at, grid.side_towards(at, next).unwrap()).unwrap();
            at = next;
        }
    }
    builder.build(start, vec![at]).unwrap()
}

#[test]
fn a_route_hugs_a_side_two_sides_or_a_rim() {
    for (shape, size, corners, expected) in [
        (Shape::Square, "12", &[(0, 0), (11, 0)][..], true),
        (Shape::Square, "12", &[(0, 1), (5, 1), (5, 2), (11, 2)], true),
        (Shape::Square, "12", &[(0, 0), (11, 0), (11, 11), (0, 11)], true),
        (Shape::Square, "12", &[(0, 5), (11, 5)], false),
        (Shape::Square, "12", &[(0, 0), (5, 0), (5, 11), (11, 11)], false),
        (Shape::Square, "3x4", &[(0, 2), (3, 2)], true),
        (Shape::Square, "3x4", &[(0, 0), (1, 0), (1, 2), (3, 2)], false),
        (Shape::Square, "1x6", &[(0, 0), (5, 0)], false),
        (Shape::Square, "2x6", &[(0, 0), (5, 0)], false),
        (Shape::Hex, "9", &[(8, 0), (8, 8)], true),
        (Shape::Hex, "9", &[(4, 0), (4, 8)], false),
        (Shape::Triangle, "15x9", &[(0, 0), (0, 14)], true),
        (Shape::Triangle, "15x9", &[(4, 0), (4, 14)], false),
        (Shape::Circle, "6", &[(5, 0), (5, 18)], true),
        (Shape::Circle, "6", &[(5, 0), (3, 0), (3, 12), (5, 12)], false),
    ] {
        assert_eq!(hugs(&path(shape, size, corners)), expected, "{shape} {size} {corners:?}");
    }
}

#[test]
fn the_smallest_mazes_can_be_easy_without_hugging_an_edge() {
    let sizes = ["1", "2x1", "2", "3", "2x5", "3x4", "4", "5x6"];
    let grids = [Shape::Square, Shape::Hex, Shape::Triangle]
        .into_iter()
        .flat_map(|shape| sizes.map(|size| (shape, size)));
    for (shape, size) in grids.chain(["1", "2", "3"].map(|rings| (Shape::Circle, rings))) {
        let mut options = options(Algorithm::Backtracker, shape, size);
        options.difficulty = Some(Level::Easy);
        assert!((0..5).all(|seed| !hugs(&maze(&options, seed))), "{shape} {size}");
    }
}

#[test]
fn a_route_that_can_only_hug_an_edge_is_refused_with_that_reason() {
    let mut options = options(Algorithm::Backtracker, Shape::Square, "10");
    (options.start, options.goals) = (Some(Point::new(0, 0)), vec![Point::new(9, 0)]);
    (options.moves, options.difficulty) = (Some(9..=9), Some(Level::Easy));
    let error = options.generate(1, &mut slipmaze::Budget::steps(2_000_000)).unwrap_err();
    assert_eq!(error.message(), "found no easy maze of 9 moves: the route of the nearest kept to one edge");
}
