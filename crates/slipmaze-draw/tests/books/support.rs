//! Making books in a line.

use std::ops::ControlFlow::Continue;

use slipmaze::{
    Budget, RuleSet, Shape,
    generate::{MazeOptions, SlidingOptions},
};
use slipmaze_draw::book::{Book, BookOptions, Contents, Entry, Length, Source};

use crate::reader::{Page, Pdf};

pub fn options(puzzles: usize, change: impl FnOnce(&mut BookOptions)) -> BookOptions {
    let mut options = BookOptions::default();
    options.length = Some(Length::Puzzles(puzzles));
    change(&mut options);
    options
}

pub fn contents(change: impl FnOnce(&mut Contents)) -> Contents {
    let mut contents = Contents::default();
    change(&mut contents);
    contents
}

pub fn of_size(side: usize) -> Contents {
    let size = slipmaze::Size::new(side, side).unwrap();
    contents(|contents| contents.sizes = Some(size..=size))
}

/// Mazes of every shape, ice and curling.
pub fn everything() -> Contents {
    let mazes = Shape::ALL.iter().map(|&shape| {
        let mut maze = MazeOptions::default();
        maze.shape = shape;
        Source::Maze(maze)
    });
    let sliding = [RuleSet::Ice, RuleSet::Curling].map(|rules| Source::Sliding(SlidingOptions::new(rules)));
    contents(|contents| contents.sources = mazes.chain(sliding).collect())
}

pub fn generate(contents: &Contents, options: &BookOptions) -> Book {
    Book::generate(contents, options, |_| Continue(())).unwrap()
}

pub fn entry(text: &str) -> Entry {
    Entry::new(text.parse().unwrap(), &mut Budget::default()).unwrap()
}

/// A book of these puzzle files, in this order.
pub fn of_files(texts: &[&str], change: impl FnOnce(&mut BookOptions)) -> Book {
    let mut options = BookOptions::default();
    options.keep_order = true;
    change(&mut options);
    Book::new(texts.iter().map(|text| entry(text)).collect(), &options).unwrap()
}

pub fn bytes(book: &Book) -> Vec<u8> {
    book.to_pdf(|_| Continue(())).unwrap()
}

pub fn pages(book: &Book) -> Vec<Page> {
    Pdf::new(&bytes(book)).pages()
}

/// What it warns of, but for being too thin to bind.
pub fn warnings(book: &Book) -> Vec<String> {
    book.warnings().iter().map(ToString::to_string).filter(|warning| !warning.starts_with("KDP")).collect()
}

pub fn cover(book: &Book) -> Page {
    Pdf::new(&book.cover_to_pdf().unwrap().unwrap()).pages().remove(0)
}
