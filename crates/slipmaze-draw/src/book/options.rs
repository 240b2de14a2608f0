//! How long a book is, how it looks and what it says.

use std::ops::RangeInclusive;

use slipmaze::Message;

use super::{Age, Entry, Font, IconPair, Paper, Phrases, phrases::LONGEST, text::Typesetter};
use crate::named;
use crate::{Error, ErrorKind, Result, Style, Theme, invalid};

/// The most puzzles in one book.
pub const MAX_PUZZLES: usize = 10_000;

/// In inches: from the thinnest paper to card.
const PAGE_THICKNESSES: RangeInclusive<f64> = 0.0005..=0.02;

/// How long a book is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Length {
    /// That many puzzles.
    Puzzles(usize),
    /// Exactly that many pages, counting the title, the rules and answers at the back. It holds as many puzzles
    /// as fit, and a page that is left over is ruled for notes.
    Pages(usize),
}

/// Where the answers go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Answers {
    /// After the last puzzle.
    #[default]
    Back,
    /// In a document of their own: [`Book::answers_to_pdf`](super::Book::answers_to_pdf).
    Separate,
    /// Nowhere.
    None,
}

named!(Answers, "a place for answers", { Back => "back", Separate => "separate", None => "none" });

/// All about a book but its puzzles. Start from the default, and change the fields.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[expect(clippy::struct_excessive_bools, reason = "each is a choice of its own")]
pub struct BookOptions {
    /// How long it is. `None` is every puzzle that is given, or 50 if they are generated.
    pub length: Option<Length>,
    /// Whether to print the puzzles as they are given, and not from easy to hard.
    pub keep_order: bool,
    /// The size of its pages.
    pub paper: Paper,
    /// Puzzles on a page: 1, 2, 4 or 6.
    pub per_page: usize,
    /// Where the answers go.
    pub answers: Answers,
    /// Whether to make loose sheets, each with its own rules and lines for a name and a date.
    pub worksheet: bool,
    /// The colours of the puzzles. Their sizes are the book's to choose, and there is no heat map.
    pub style: Style,
    /// The title. `None` takes one from the phrases that suits the puzzles.
    pub title: Option<String>,
    /// The author.
    pub author: Option<String>,
    /// The copyright notice, printed as it is.
    pub copyright: Option<String>,
    /// Every other word.
    pub phrases: Phrases,
    /// Fonts to try, in this order, before the built-in ones, which cover Latin, Greek, Cyrillic, Hebrew and
    /// Arabic. With the feature `system-fonts`, the installed ones come last.
    pub fonts: Vec<Font>,
    /// Pictures for the ends of the mazes, which take them in turn. [`IconPair::built_in`] has some.
    pub icons: Vec<IconPair>,
    /// Whether a page says "This book belongs to". `None` gives one to a book for children: one that was generated
    /// for their age, or for no age and with icons.
    pub belongs_to: Option<bool>,
    /// Whether to lay out a cover too: [`Book::cover_to_pdf`](super::Book::cover_to_pdf).
    pub cover: bool,
    /// What each page adds to the spine of the cover. `None` is 0.002252 in, as for KDP's white paper.
    pub page_thickness: Option<crate::Length>,
    /// Whether the PDF has bookmarks, which some printers refuse.
    pub bookmarks: bool,
    /// Whom the book is for, which decides its look and its cover. Puzzles that were made for an age bring their own.
    pub age: Option<Age>,
}

impl Default for BookOptions {
    fn default() -> Self {
        Self {
            length: None,
            keep_order: false,
            paper: Paper::default(),
            per_page: 1,
            answers: Answers::default(),
            worksheet: false,
            style: Style::new(Theme::Print),
            title: None,
            author: None,
            copyright: None,
            phrases: Phrases::default(),
            fonts: Vec::new(),
            icons: Vec::new(),
            belongs_to: None,
            cover: false,
            page_thickness: None,
            bookmarks: true,
            age: None,
        }
    }
}

impl BookOptions {
    pub(super) fn check(&self) -> Result<()> {
        if ![1, 2, 4, 6].contains(&self.per_page) {
            return Err(invalid(format!("a page cannot hold {} puzzles", self.per_page), "use 1, 2, 4 or 6"));
        }
        if self.worksheet && (self.cover || self.belongs_to == Some(true)) {
            let cure = Message::template("leave out {worksheet}, or {cover} and {belongs-to}");
            return Err(invalid("loose sheets have no cover and no page for an owner", cure));
        }
        if let Some(length) = self.page_thickness.filter(|it| !PAGE_THICKNESSES.contains(&it.inches())) {
            let cure = "give half the thickness of a sheet, such as 0.0025in or 0.06mm";
            return Err(invalid(format!("a page cannot be {length} thick"), cure));
        }
        match self.own_words().find(|(_, text)| text.chars().count() > LONGEST) {
            Some((role, _)) => {
                Err(invalid(format!("the {role} is longer than {LONGEST} characters"), "shorten it"))
            }
            None => Ok(()),
        }
    }

    /// Finds fonts for the words of the options and for `more_words`.
    pub(super) fn typesetter<'a>(&'a self, more_words: impl Iterator<Item = &'a str>) -> Result<Typesetter> {
        let words = self.own_words().map(|(_, text)| text).chain(self.phrases.all()).chain(more_words);
        let typesetter = Typesetter::new(&self.fonts, &self.phrases, words)?;
        Ok(if self.is_for_children() { typesetter.with_plain_headings(self.fonts.len()) } else { typesetter })
    }

    /// The same options, for puzzles that were made for that age.
    pub(super) fn for_age(&self, age: Option<Age>) -> Self {
        Self { age: age.or(self.age), ..self.clone() }
    }

    pub(super) fn is_for_children(&self) -> bool {
        self.age.map_or(!self.icons.is_empty(), |age| age.years().is_some())
    }

    pub(super) fn has_owner_page(&self) -> bool {
        !self.worksheet && self.belongs_to.unwrap_or(self.is_for_children())
    }

    /// The icons of a puzzle. A stone and its goal keep their own pictures.
    pub(super) fn icons_for(&self, entry: &Entry) -> Option<&IconPair> {
        self.icons.get(entry.icon_pair).filter(|_| !entry.kind.counts_moves())
    }

    /// The texts that are given, each with what it is.
    fn own_words(&self) -> impl Iterator<Item = (&'static str, &str)> {
        [("title", &self.title), ("author", &self.author), ("copyright notice", &self.copyright)]
            .into_iter()
            .chain(self.icons.iter().map(|pair| ("line for a pair of icons", &pair.line)))
            .filter_map(|(role, text)| Some((role, text.as_deref()?)))
    }
}

pub(super) fn check_count(count: usize) -> Result<()> {
    match count {
        0 => Err(invalid("a book needs a puzzle", "give it at least one")),
        1..=MAX_PUZZLES => Ok(()),
        _ => Err(Error::new(ErrorKind::TooLarge, format!("a book holds at most {MAX_PUZZLES} puzzles"))
            .with_help("make several books")),
    }
}
