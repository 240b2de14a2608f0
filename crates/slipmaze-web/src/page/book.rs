//! Books.

use slipmaze_draw::book::{Answers, Book, BookOptions, Contents, Font, Length, Progress, Source, Stage};
use wasm_bindgen::prelude::*;

use crate::{
    error::Result,
    generate::{maze_options, rule_set_of, sliding_options},
    options::{Options, boolean, parsed, seed, text, whole},
    watcher::Watcher,
};

/// The part of the progress bar that making the puzzles fills. Drawing the pages fills the rest.
const PUZZLES_SHARE: f64 = 0.8;

fn take_contents(kind: &str, options: &mut Options, mask: Option<&[u8]>) -> Result<Contents> {
    let mut contents = Contents::default();
    contents.sources = vec![match rule_set_of(kind)? {
        None => Source::Maze(maze_options(options, mask)?),
        Some(rule_set) => Source::Sliding(sliding_options(rule_set, options, mask)?.0),
    }];
    contents.age = options.take("age", parsed)?;
    contents.seed = options.take("seed", seed)?.unwrap_or_default();
    Ok(contents)
}

fn take_layout(options: &mut Options, font: Option<Vec<u8>>) -> Result<BookOptions> {
    let mut book = BookOptions::default();
    book.length = options.take("count", whole)?.map(Length::Puzzles);
    book.per_page = options.take("per-page", whole)?.unwrap_or(book.per_page);
    book.paper = options.take("paper", parsed)?.unwrap_or(book.paper);
    book.title = options.take("title", text)?;
    book.author = options.take("author", text)?;
    if let Some(has_answers) = options.take("answers", boolean)? {
        book.answers = if has_answers { Answers::Back } else { Answers::None };
    }
    book.worksheet = options.switch("worksheet")?;
    book.fonts.extend(font.map(Font::from_bytes).transpose()?);
    Ok(book)
}

/// Takes the options of a generator and of a book, and the files of a mask and of a font. It gives the PDF.
#[wasm_bindgen]
#[expect(clippy::needless_pass_by_value, reason = "wasm-bindgen cannot lend an optional slice")]
pub fn book(
    kind: &str,
    options: &str,
    mask: Option<Vec<u8>>,
    font: Option<Vec<u8>>,
    watcher: &Watcher,
) -> Result<Vec<u8>> {
    let report = |Progress { stage, done, total, .. }| {
        let (from, to) = if stage == Stage::Puzzles { (0.0, PUZZLES_SHARE) } else { (PUZZLES_SHARE, 1.0) };
        watcher.progress(from + (to - from) * done as f64 / total as f64)
    };
    let mut options = Options::new(options)?;
    let contents = take_contents(kind, &mut options, mask.as_deref())?;
    let layout = take_layout(&mut options, font)?;
    options.finish()?;
    let book = Book::generate(&contents, &layout, report)?;
    watcher.warn(book.warnings().iter().map(|warning| warning.message().clone()));
    Ok(book.to_pdf(report)?)
}
