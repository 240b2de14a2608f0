//! Whole books, from the seed to the bytes, on one thread. The target for 100 mazes is a second and 3 MB.

use std::ops::ControlFlow::Continue;

use slipmaze::{
    RuleSet, Shape,
    generate::{MazeOptions, SlidingOptions},
};
use slipmaze_bench::{median, time};
use slipmaze_draw::book::{Age, Book, BookOptions, Contents, Length, Source};

fn report(name: &str, source: Source, age: Option<Age>, puzzles: usize) {
    let (mut contents, mut options) = (Contents::default(), BookOptions::default());
    (contents.sources, contents.age, options.length) = (vec![source], age, Some(Length::Puzzles(puzzles)));
    let mut largest = 0;
    let times = (0..5).map(|seed| {
        contents.seed = seed;
        time(|| {
            let book = Book::generate(&contents, &options, |_| Continue(())).expect("the request can be met");
            largest = largest.max(book.to_pdf(|_| Continue(())).expect("the fonts are sound").len());
        })
    });
    let time = median(times.collect());
    println!("{:<32} {time:>10.2?} {:>8.2} MB", format!("{puzzles} {name}"), largest as f64 / 1e6);
}

fn main() {
    let mazes = |shape| {
        let mut maze = MazeOptions::default();
        maze.shape = shape;
        Source::Maze(maze)
    };
    for &shape in Shape::ALL {
        report(&format!("{shape} mazes"), mazes(shape), None, 100);
    }
    report("square mazes for adults", mazes(Shape::Square), Some(Age::Adult), 100);
    report("square mazes", mazes(Shape::Square), None, 1000);
    for rules in [RuleSet::Ice, RuleSet::Curling] {
        report(&format!("{rules} puzzles"), Source::Sliding(SlidingOptions::new(rules)), None, 100);
    }
}
