//! Puzzle books and worksheets as PDF, fit for print-on-demand.
//!
//! [`Book::generate`] makes the puzzles that [`Contents`] asks for, and [`Book::new`] takes your own. Either lays
//! them out as [`BookOptions`] says. All is drawn in vectors, with fonts embedded and no line under 0.75 pt, and
//! the same input gives the same bytes.
//!
//! ```
//! use std::ops::ControlFlow::Continue;
//! use slipmaze_draw::book::{Age, Book, BookOptions, Contents, Length};
//!
//! let mut contents = Contents::default();
//! (contents.age, contents.seed) = (Some(Age::SixToEight), 7);
//! let mut options = BookOptions::default();
//! (options.length, options.title) = (Some(Length::Pages(24)), Some("Rainy Day Mazes".into()));
//!
//! let book = Book::generate(&contents, &options, |_| Continue(()))?;
//! assert_eq!((book.page_count(), book.entries().len()), (24, 16));
//! assert!(book.to_pdf(|_| Continue(()))?.starts_with(b"%PDF"));
//! # Ok::<(), slipmaze::Error>(())
//! ```

mod candidates;
mod chooser;
mod class_list;
mod compose;
mod contents;
mod cover;
mod document;
mod entry;
mod examples;
mod frame;
mod glyph_path;
mod icons;
mod language;
mod options;
mod order;
mod page;
mod page_builder;
mod paging;
mod painter;
mod panel;
mod paper;
mod phrases;
mod picture;
mod plan;
mod preview;
mod progress;
mod rules;
mod rules_page;
mod shaped;
mod slot;
mod svg_painter;
mod symbol;
pub(crate) mod text;
mod text_style;
mod topic;
mod topic_examples;
mod topic_page;
mod warning;

use std::{cell::RefCell, collections::BTreeSet, fmt, ops::ControlFlow};

pub use class_list::class_list;
use compose::PageComposer;
pub use contents::{Age, Contents, Source};
use cover::CoverComposer;
pub use entry::Entry;
pub use icons::{Icon, IconPair};
pub use language::Language;
pub use options::{Answers, BookOptions, Length, MAX_PUZZLES};
use page::BookPage;
use paging::Paging;
pub use paper::Paper;
pub use phrases::Phrases;
pub use plan::Plan;
use progress::cancelled;
pub use progress::{Progress, Stage};
use slipmaze::{Budget, Message, Spot};
pub use text::Font;
use topic::Topic;
pub use warning::Warning;

use crate::{Result, invalid};

/// A book that is laid out, and ready to be written.
pub struct Book {
    options: BookOptions,
    title: String,
    entries: Vec<Entry>,
    pages: Vec<BookPage>,
    /// Its index among the pages.
    first_puzzle_page: usize,
    /// Empty unless they are [`Answers::Separate`].
    answer_pages: Vec<BookPage>,
    cover: Option<BookPage>,
    warnings: Vec<Warning>,
}

impl Book {
    /// Generates the puzzles, on this thread, and lays them out. To use more threads, see [`Plan`].
    ///
    /// # Errors
    /// As for [`Plan`] and [`Book::new`], and if `watcher` breaks.
    pub fn generate(
        contents: &Contents,
        options: &BookOptions,
        watcher: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Self> {
        let plan = Plan::new(contents, options)?;
        let (watcher, total) = (RefCell::new(watcher), plan.count());
        let report = &|done| watcher.borrow_mut()(Progress { stage: Stage::Puzzles, done, total });
        let budget = |done| Budget::default().watched_by(move |_| report(done));
        let mut entries = Vec::with_capacity(total);
        for index in 0..total {
            let mut budget = budget(index);
            let entry = plan.make(index, &mut budget);
            if budget.is_cancelled() || (entry.is_ok() && report(index + 1).is_break()) {
                return Err(cancelled());
            }
            entries.push(entry?);
        }
        plan.replace_repeats(&mut entries, || budget(total))?;
        Self::new(entries, options)
    }

    /// Lays out `entries`. Repeats are left out, the first that the length has room for are kept, and those are
    /// sorted from easy to hard unless the options keep their order.
    ///
    /// # Errors
    /// If an option is out of range, there are fewer puzzles than [`Length::Puzzles`] asks for, no font has one
    /// of the characters, or a text or a puzzle is too big for its page.
    pub fn new(entries: Vec<Entry>, options: &BookOptions) -> Result<Self> {
        let options = &options.for_age(entries.first().and_then(|entry| entry.age));
        options.check()?;
        if options.length.is_none() {
            options::check_count(entries.len())?;
        }
        let (mut numbered, mut warnings) = warning::without_repeats(entries);
        let count = count(options, &numbered)?;
        numbered.truncate(count);
        warnings.extend(numbered.iter().filter_map(|(index, entry)| Warning::of_ambiguity(*index, entry)));
        let mut entries: Vec<_> = numbered.into_iter().map(|(_, entry)| entry).collect();
        if !options.keep_order && !entries.iter().any(|entry| entry.is_named) {
            entries.sort_by(Entry::by_difficulty);
        }

        icons::share_out(&options.icons, &mut entries);
        warnings.extend(Warning::of_generators(&entries));

        let typesetter = options.typesetter(entries.iter().map(Entry::printed_title))?;
        let (title, paging) = (compose::title(options, &entries), paging(options, entries.iter()));
        let filled = paging.pages(count);
        let total = if let Some(Length::Pages(pages)) = options.length { pages } else { filled };
        warnings.extend(Warning::of_padding(filled, total));
        warnings.extend(Warning::of_page_count(options, total));

        let mut book = PageComposer::new(options, &typesetter, title, &entries, total);
        if !options.worksheet {
            book.title_page()?;
            if options.has_owner_page() {
                book.owner_page()?;
            }
            book.rules_pages(paging.first_answer_page(count))?;
        }
        let first_puzzle_page = book.pages_so_far();
        warnings.extend(Warning::of_corridors(&book.puzzle_pages()?));
        let mut answer_pages = Vec::new();
        match options.answers {
            Answers::Back => book.answer_pages(paging.answers_per_page)?,
            Answers::Separate => {
                let mut key =
                    PageComposer::new(options, &typesetter, title, &entries, paging.answer_pages(count));
                key.answer_pages(paging.answers_per_page)?;
                answer_pages = key.finish()?;
            }
            Answers::None => {}
        }
        let cover = || CoverComposer::new(options, &typesetter, title, &entries).finish(total);
        let cover = options.cover.then(cover).transpose()?;
        let (pages, title) = (book.finish()?, title.to_owned());
        let options = options.clone();
        Ok(Self { options, title, entries, pages, first_puzzle_page, answer_pages, cover, warnings })
    }

    /// Its puzzles, in the order of their numbers.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// How many pages [`Book::to_pdf`] writes.
    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    /// What may spoil it, such as corridors too narrow for a pencil. Show these to the user.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// [`Phrases::untranslated`], without the keys for what this book lacks, such as special tiles, icons or a cover.
    pub fn untranslated(&self) -> impl Iterator<Item = &'static str> + '_ {
        let is_special = !Topic::all_of(&self.entries).is_empty();
        let icon_keys: BTreeSet<_> = self.options.icons.iter().filter_map(IconPair::phrase_key).collect();
        self.options.phrases.untranslated().filter(move |&key| match key.split('-').next() {
            Some("icons") => icon_keys.contains(key),
            Some("cover") => self.cover.is_some(),
            Some("belongs") => self.options.has_owner_page(),
            _ => is_special || !phrases::is_special(key),
        })
    }

    /// The book as a PDF. `watcher` is called after each page.
    ///
    /// # Errors
    /// If a font is damaged, or `watcher` breaks.
    pub fn to_pdf(&self, mut watcher: impl FnMut(Progress) -> ControlFlow<()>) -> Result<Vec<u8>> {
        document::write(&self.pages, &self.title, &self.options, &mut watcher)
    }

    /// The answers as a PDF of their own, if they are [`Answers::Separate`].
    ///
    /// # Errors
    /// As for [`Book::to_pdf`].
    pub fn answers_to_pdf(
        &self,
        mut watcher: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Option<Vec<u8>>> {
        let title = format!("{}: {}", self.title, self.options.phrases.get("answers"));
        let write = || document::write(&self.answer_pages, &title, &self.options, &mut watcher);
        (!self.answer_pages.is_empty()).then(write).transpose()
    }

    /// The cover as a PDF of one sheet, if [`BookOptions::cover`] asks for one: the back, the spine and the front, with
    /// bleed. It is in colour in every theme.
    ///
    /// # Errors
    /// If a font is damaged.
    pub fn cover_to_pdf(&self) -> Result<Option<Vec<u8>>> {
        let write = |cover| {
            let pages = std::slice::from_ref(cover);
            document::write(pages, &self.title, &self.options, &mut |_| ControlFlow::Continue(()))
        };
        self.cover.as_ref().map(write).transpose()
    }
}

impl fmt::Debug for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Book")
            .field("title", &self.title)
            .field("pages", &self.pages.len())
            .finish_non_exhaustive()
    }
}

/// How many of the `different` puzzles go in the book.
fn count(options: &BookOptions, different: &[(usize, Entry)]) -> Result<usize> {
    let given = different.len();
    let count = match options.length {
        Some(Length::Puzzles(count)) if count > given => {
            let message = format!("{count} puzzles are asked for, but the different ones number {given}");
            return Err(invalid(message, Message::template("give more puzzles, or lower {count}")));
        }
        Some(length) => paging(options, different.iter().map(|(_, entry)| entry)).puzzles(length)?.min(given),
        None => given,
    };
    options::check_count(count).map(|()| count)
}

fn paging<'a>(options: &BookOptions, entries: impl Iterator<Item = &'a Entry> + Clone) -> Paging {
    /// Signs, letters and numbers need cells this many times as wide as a line through a maze does.
    const ROOM_FOR_SIGNS: f64 = 4.0;
    let extent = |entry: &Entry| {
        let scale = if entry.kind.counts_moves() { ROOM_FOR_SIGNS } else { 1.0 };
        let Spot { x, y } = entry::extent(&entry.puzzle);
        Spot { x: scale * x, y: scale * y }
    };
    let (kinds, extents): (BTreeSet<_>, Vec<_>) = entries.clone().map(|it| (it.kind, extent(it))).unzip();
    Paging::new(options, &kinds, Topic::all_of(entries).len(), &extents)
}
