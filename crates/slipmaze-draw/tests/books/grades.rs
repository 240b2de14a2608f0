//! The order of a book's mazes is true to the eye.

use slipmaze::{
    Shape,
    analyze::hugs_edge,
    generate::{Algorithm, MazeOptions},
};
use slipmaze_draw::book::{Age, Book, IconPair, Source};

use crate::support::{contents, everything, generate, of_size, options};

/// Spearman's correlation of `values` with their positions. Equal values share their mean rank.
fn rank_correlation(values: &[usize]) -> f64 {
    let count = |holds: &dyn Fn(usize) -> bool| values.iter().filter(|&&other| holds(other)).count() as f64;
    let middle = (values.len() as f64 - 1.0) / 2.0;
    let rank = |value| count(&|other| other < value) + (count(&|other| other == value) - 1.0) / 2.0;
    let (mut both, mut of_places, mut of_ranks) = (0.0, 0.0, 0.0);
    for (place, &value) in values.iter().enumerate() {
        let (place, rank) = (place as f64 - middle, rank(value) - middle);
        (both, of_places, of_ranks) =
            (both + place * rank, of_places + place * place, of_ranks + rank * rank);
    }
    both / (of_places * of_ranks).sqrt()
}

#[track_caller]
fn assert_true_order(book: &Book, what: &str) {
    for &shape in Shape::ALL {
        let mut lengths = Vec::new();
        for entry in book.entries() {
            let maze = entry.puzzle().as_maze().unwrap();
            if maze.grid().shape() == shape {
                assert!(!hugs_edge(maze, entry.route()).unwrap(), "{what}: {:?}", entry.puzzle());
                lengths.push(entry.route().moves());
            }
        }
        assert!(lengths.is_empty() || rank_correlation(&lengths) >= 0.9, "{what}, {shape}: {lengths:?}");
    }
}

#[test]
fn the_measure_tells_order_from_disorder() {
    assert_eq!(
        [[1, 2, 3, 9], [9, 3, 2, 1], [2, 4, 1, 3]].map(|it| (100.0 * rank_correlation(&it)).round() as i32),
        [100, -100, 0]
    );
}

#[test]
fn routes_grow_through_a_book_and_hug_no_edge() {
    for (seed, age) in (1..).zip([None, Some(Age::FourToSix), Some(Age::SixToEight), Some(Age::Adult)]) {
        let mut shapes = everything();
        shapes.sources.truncate(4);
        (shapes.age, shapes.seed) = (age, seed);
        assert_true_order(&generate(&shapes, &options(48, |_| ())), &format!("{age:?}"));
    }
    let sheets = contents(|it| (it.age, it.seed) = (Some(Age::SixToEight), 1));
    assert_true_order(&generate(&sheets, &options(30, |it| it.worksheet = true)), "worksheets");
    assert_true_order(&generate(&of_size(12), &options(30, |_| ())), "one size");
}

#[test]
fn the_same_holds_for_outlines_with_icons() {
    let mut animals = contents(|it| it.age = Some(Age::FourToEight));
    animals.outlines.add("cat,fish,rabbit,rocket,elephant").unwrap();
    assert_true_order(&generate(&animals, &options(20, |it| it.icons = IconPair::built_in())), "outlines");
}

#[test]
fn on_an_upright_page_a_maze_with_icons_runs_from_top_to_bottom() {
    let book = generate(&of_size(9), &options(12, |it| it.icons = IconPair::built_in()));
    assert!(book.entries().iter().all(|it| (it.puzzle().start().row, it.puzzle().goals()[0].row) == (0, 8)));
}

#[test]
fn tiny_mazes_are_in_true_order_too() {
    for (seed, (count, per_page)) in (1..=12).zip([(10, 1), (30, 1), (30, 4), (6, 6)].into_iter().cycle()) {
        let tiny = contents(|it| (it.age, it.seed) = (Some(Age::FourToSix), seed));
        let book = generate(&tiny, &options(count, |it| (it.worksheet, it.per_page) = (true, per_page)));
        assert_true_order(&book, &format!("seed {seed}"));
    }
}

#[test]
fn so_are_mazes_of_tiles() {
    let mut scatter = MazeOptions::default();
    scatter.algorithm = Algorithm::Scatter;
    let tiles = contents(|it| (it.sources, it.seed) = (vec![Source::Maze(scatter)], 2));
    let book = generate(&tiles, &options(20, |it| it.worksheet = true));
    let lengths: Vec<_> = book.entries().iter().map(|entry| entry.route().moves()).collect();
    assert!(rank_correlation(&lengths) >= 0.9, "{lengths:?}");
}

#[test]
fn a_maze_runs_down_or_to_the_right_whatever_the_shape_of_its_room() {
    for per_page in [1, 2] {
        for entry in generate(&of_size(10), &options(20, |it| it.per_page = per_page)).entries() {
            let (start, goal) = (entry.puzzle().start(), entry.puzzle().goals()[0]);
            assert!((start.row, goal.row) == (0, 9) || (start.col, goal.col) == (0, 9), "{start} to {goal}");
        }
    }
}
