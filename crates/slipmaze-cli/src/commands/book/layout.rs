//! The flags for a book's layout and words.

use std::path::{Path, PathBuf};

use clap::{
    Args,
    builder::{BoolishValueParser, PossibleValuesParser, TypedValueParser},
};
use slipmaze_draw::{
    Length, Style, Theme,
    book::{Answers, Book, BookOptions, Language, Paper, Phrases},
};

use super::icons::IconFlag;
use crate::{
    console,
    failure::{InFile, Result},
    flags::{EncodingFlag, one_of, parsed},
    input,
};

/// The longest phrases file that is read.
const MOST_PHRASE_BYTES: u64 = 1 << 20;

#[derive(Debug, Args)]
#[command(next_help_heading = "Layout")]
pub struct LayoutFlags {
    /// Puzzles on a page
    #[arg(long, value_name = "N", default_value = "1")]
    #[arg(value_parser = PossibleValuesParser::new(["1", "2", "4", "6"]).try_map(|text| text.parse::<usize>()))]
    per_page: usize,
    /// Where the answers go; separate writes NAME-answers.pdf beside NAME.pdf
    #[arg(long, default_value_t, value_parser = one_of(Answers::ALL, Answers::name))]
    answers: Answers,
    /// The size of the pages; 6x9, 8.5x11 and 8.5x8.5 are in inches
    #[arg(long, default_value_t, value_parser = one_of(Paper::ALL, Paper::name))]
    paper: Paper,
    /// Loose sheets, each with its rules and lines for a name and a date
    #[arg(long)]
    worksheet: bool,
    /// The colours of the puzzles; grey has none, for printing in black and white
    #[arg(long, default_value_t = Theme::Print, value_parser = one_of(Theme::ALL, Theme::name))]
    theme: Theme,
    #[command(flatten)]
    icons: IconFlag,
    /// Add a page that says "This book belongs to" [default: in a book for children]
    #[arg(long, value_name = "yes|no", num_args = 0..=1, require_equals = true, default_missing_value = "yes")]
    #[arg(value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    belongs_to: Option<bool>,
    /// What each page adds to the spine, such as 0.0025in for cream paper [default: 0.002252in]
    #[arg(long, value_name = "LENGTH", requires = "cover", value_parser = parsed::<Length>)]
    page_thickness: Option<Length>,
    /// Leave out the PDF's bookmarks, which some printers refuse
    #[arg(long)]
    no_bookmarks: bool,

    /// The title [default: one that suits the puzzles]
    #[arg(long, value_name = "TEXT", help_heading = "Words")]
    title: Option<String>,
    /// The author
    #[arg(long, value_name = "TEXT", help_heading = "Words")]
    author: Option<String>,
    /// The copyright notice, printed as you write it
    #[arg(long, value_name = "TEXT", help_heading = "Words")]
    copyright: Option<String>,
    /// The language of the printed phrases; all but English were translated by a language model [default: en]
    #[arg(long, value_name = "CODE", value_parser = one_of(Language::ALL, Language::name), help_heading = "Words")]
    lang: Option<Language>,
    /// Replace the printed phrases with those in this file, for another language
    #[arg(long, value_name = "FILE", help_heading = "Words")]
    pub phrases: Option<PathBuf>,
    /// Print the phrases of English or of another built-in language as a file to change, and make no book
    #[arg(long, value_name = "CODE", num_args = 0..=1, default_missing_value = "en", exclusive = true)]
    #[arg(value_parser = one_of(Language::ALL, Language::name), help_heading = "Words")]
    pub print_phrases: Option<Language>,
    /// Set the words in this .ttf, .otf or .ttc font; repeat it for several scripts
    ///
    /// What it lacks comes from the built-in font, which has Latin, Greek, Cyrillic, Hebrew and Arabic, and then
    /// from the fonts installed on this machine.
    #[arg(long = "font", value_name = "FILE", help_heading = "Words")]
    fonts: Vec<PathBuf>,
}

impl LayoutFlags {
    /// The files that these flags name.
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.phrases.iter().chain(&self.fonts).chain(self.icons.files())
    }

    /// The options, with the phrases and the fonts read.
    pub fn options(&self, encoding: EncodingFlag) -> Result<BookOptions> {
        let mut options = BookOptions::default();
        options.per_page = self.per_page;
        options.answers = self.answers;
        options.paper = self.paper;
        options.worksheet = self.worksheet;
        options.style = Style::new(self.theme);
        options.title.clone_from(&self.title);
        options.author.clone_from(&self.author);
        options.copyright.clone_from(&self.copyright);
        options.phrases =
            self.phrases.as_deref().map(|path| read_phrases(path, encoding)).transpose()?.unwrap_or_default();
        if let Some(language) = self.lang {
            options.phrases = options.phrases.completed_in(language);
        }
        options.icons = self.icons.pairs()?;
        options.belongs_to = self.belongs_to;
        options.page_thickness = self.page_thickness;
        options.bookmarks = !self.no_bookmarks;
        options.fonts = input::read_fonts(&self.fonts)?;
        Ok(options)
    }

    /// Says which phrases the file of `--phrases` leaves out, of those that a book like this one may print.
    pub fn note_untranslated(&self, book: &Book) {
        let left: Vec<_> = book.untranslated().collect();
        if let Some(path) = self.phrases.as_deref().filter(|_| !left.is_empty()) {
            let (count, some) = (console::count(left.len(), "phrase"), left[..left.len().min(5)].join(", "));
            let (name, more) = (input::name_of(path), if left.len() > 5 { ", …" } else { "" });
            console::note(format_args!("{name} leaves {count} in English: {some}{more}"));
        }
    }
}

fn read_phrases(path: &Path, encoding: EncodingFlag) -> Result<Phrases> {
    input::read_text(path, MOST_PHRASE_BYTES, encoding)?.parse().in_file(input::name_of(path))
}
