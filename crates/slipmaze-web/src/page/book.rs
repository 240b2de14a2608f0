//! Books.

use std::ops::ControlFlow;

use serde_json::{Value, json};
use slipmaze_draw::{
    Style,
    book::{self, BookOptions, Contents, IconPair, Length, Progress, Source, class_list},
};
use wasm_bindgen::prelude::*;

use crate::{
    error::Result,
    generate::{maze_options, rule_set_of, sliding_options},
    options::{Options, parsed, seed, text, whole, wrong},
    outline::{fonts_of, outlines_of},
    watcher::Watcher,
};

/// A book that is laid out. It gives its pages as pictures, and its files as PDF.
#[wasm_bindgen]
pub struct Book(book::Book);

#[wasm_bindgen]
impl Book {
    /// Takes the options of a generator and of a book, and the files of a mask, an outline and a font.
    #[wasm_bindgen(constructor)]
    #[expect(clippy::needless_pass_by_value, reason = "wasm-bindgen cannot lend an optional slice")]
    pub fn new(
        kind: &str,
        options: &str,
        mask: Option<Vec<u8>>,
        outline: Option<Vec<u8>>,
        font: Option<Vec<u8>>,
        watcher: &Watcher,
    ) -> Result<Self> {
        let mut options = Options::new(options)?;
        let contents = take_contents(kind, &mut options, mask.as_deref(), outline.as_deref())?;
        let mut layout = take_layout(&mut options)?;
        layout.fonts = fonts_of(font.as_deref())?;
        layout.worksheet |= !contents.names.is_empty();
        options.finish()?;
        let book = book::Book::generate(&contents, &layout, |progress| report(watcher, progress))?;
        watcher.warn(book.warnings().iter().map(|warning| warning.message().clone()));
        Ok(Self(book))
    }

    /// Gives a `BookSummary`.
    pub fn summary(&self) -> String {
        let pages = self.0.__previews().map(|page| json!({ "file": page.file, "number": page.number }));
        json!({
            "puzzles": self.0.entries().len(),
            "pages": pages.collect::<Value>(),
            "firstPuzzle": self.0.__previews().position(|page| page.has_first_puzzle),
        })
        .to_string()
    }

    /// The SVG of the page with that index in the summary.
    pub fn page(&self, index: usize) -> Result<String> {
        let page =
            self.0.__previews().nth(index).ok_or_else(|| wrong(&index.into(), "a page of the book"))?;
        Ok(page.to_svg()?)
    }

    /// One of the files that the summary names.
    pub fn pdf(&self, file: &str, watcher: &Watcher) -> Result<Vec<u8>> {
        let watch = |progress| report(watcher, progress);
        let pdf = match file {
            "book" => Some(self.0.to_pdf(watch)?),
            "answers" => self.0.answers_to_pdf(watch)?,
            "cover" => self.0.cover_to_pdf()?,
            _ => None,
        };
        pdf.ok_or_else(|| wrong(&file.into(), "a file that the book has"))
    }
}

fn report(watcher: &Watcher, Progress { done, total, .. }: Progress) -> ControlFlow<()> {
    watcher.progress(done as f64 / total as f64)
}

fn take_contents(
    kind: &str,
    options: &mut Options,
    mask: Option<&[u8]>,
    outline: Option<&[u8]>,
) -> Result<Contents> {
    let mut contents = Contents::default();
    contents.sources = vec![match rule_set_of(kind)? {
        None => Source::Maze(maze_options(options, mask)?),
        Some(rule_set) => Source::Sliding(sliding_options(rule_set, options, mask)?.0),
    }];
    contents.outlines = outlines_of(options.take("outline", text)?.as_deref(), outline)?;
    contents.text = options.take("text", text)?;
    contents.names = options.take("names", |list| Ok(class_list(&text(list)?)?))?.unwrap_or_default();
    contents.age = options.take("age", parsed)?;
    contents.seed = options.take("seed", seed)?.unwrap_or_default();
    Ok(contents)
}

fn take_layout(options: &mut Options) -> Result<BookOptions> {
    let mut book = BookOptions::default();
    let pages = options.take("pages", whole)?.map(Length::Pages);
    book.length = options.take("count", whole)?.map(Length::Puzzles).or(pages);
    book.per_page = options.take("per-page", whole)?.unwrap_or(book.per_page);
    book.paper = options.take("paper", parsed)?.unwrap_or(book.paper);
    book.style = options.take("theme", parsed)?.map_or(book.style, Style::new);
    book.title = options.take("title", text)?;
    book.author = options.take("author", text)?;
    if let Some(language) = options.take("lang", parsed)? {
        book.phrases = book.phrases.completed_in(language);
    }
    book.icons = options.take("icons", icon_pairs)?.unwrap_or_default();
    book.answers = options.take("answers", parsed)?.unwrap_or(book.answers);
    book.worksheet = options.switch("worksheet")?;
    book.cover = options.switch("cover")?;
    Ok(book)
}

/// An array of which each item is `all`, or two names such as `mouse,cheese`.
fn icon_pairs(value: &Value) -> Result<Vec<IconPair>> {
    let refusal = || wrong(value, "an array of pairs such as \"mouse,cheese\"");
    let mut pairs = Vec::new();
    for item in value.as_array().ok_or_else(refusal)? {
        match text(item)?.as_str() {
            "all" => pairs.extend(IconPair::built_in()),
            names => {
                let (start, goal) = names.split_once(',').ok_or_else(refusal)?;
                pairs.push(IconPair::new(start.parse()?, goal.parse()?, None));
            }
        }
    }
    Ok(pairs)
}
