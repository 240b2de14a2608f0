//! The pages of a book, one after another.

mod front_matter;
mod rules;

use super::{
    BookOptions,
    entry::Entry,
    frame::PageFrame,
    page::{BookPage, PALE, PageItem},
    page_builder::{LEFT, PageBuilder, RIGHT},
    paging::{self, caption_size, slots},
    paper::MM,
    slot,
    text::Typesetter,
    text_style::TextStyle,
};
use crate::Result;

/// One document being laid out.
pub(super) struct PageComposer<'a> {
    options: &'a BookOptions,
    typesetter: &'a Typesetter,
    title: &'a str,
    entries: &'a [Entry],
    /// How many pages there will be, on which the margin at the spine depends.
    total: usize,
    /// The size of running text.
    size: f32,
    pages: Vec<BookPage>,
}

impl<'a> PageComposer<'a> {
    pub fn new(
        options: &'a BookOptions,
        typesetter: &'a Typesetter,
        title: &'a str,
        entries: &'a [Entry],
        total: usize,
    ) -> Self {
        Self {
            options,
            typesetter,
            title,
            entries,
            total,
            size: options.paper.type_size(),
            pages: Vec::new(),
        }
    }

    pub fn pages_so_far(&self) -> usize {
        self.pages.len()
    }

    /// The pages, filled up to the total with pages for notes.
    pub fn finish(mut self) -> Result<Vec<BookPage>> {
        while self.pages.len() < self.total {
            let (mut builder, mut body) = self.numbered_page()?;
            self.head(&mut builder, &mut body, "notes")?;
            while body.height >= 9.0 * MM {
                builder.put(body.take_top(9.0 * MM).take_bottom(0.0), PageItem::Rule(PALE));
            }
            self.pages.push(builder.page);
        }
        if self.options.phrases.is_right_to_left() {
            self.pages.iter_mut().for_each(BookPage::mirror);
        }
        // A loose sheet can simply be held the other way, but the pages of a book are all alike.
        let is_turned = |page: &&mut BookPage| !self.options.worksheet && page.size.0 > page.size.1;
        self.pages.iter_mut().filter(is_turned).for_each(BookPage::turn);
        Ok(self.pages)
    }

    /// Whether the next page lies on the left when the book is open.
    fn is_left_page(&self) -> bool {
        !self.options.worksheet && self.pages.len() % 2 == 1
    }

    /// The next page, empty, and its printable area.
    fn blank_page(&self) -> (PageBuilder<'a>, PageFrame) {
        let mut area = paging::printable_area(self.options, self.total);
        if self.is_left_page() {
            area.x = self.options.paper.size().0 - area.right();
        }
        (PageBuilder::new(self.options, self.typesetter), area)
    }

    /// The next page with its number at the outer corner, and the room above that.
    fn numbered_page(&self) -> Result<(PageBuilder<'a>, PageFrame)> {
        self.with_number(self.blank_page())
    }

    /// As [`Self::numbered_page`], but wider than it is high.
    fn landscape_page(&self) -> Result<(PageBuilder<'a>, PageFrame)> {
        let (mut builder, _) = self.blank_page();
        builder.page.size = (builder.page.size.1, builder.page.size.0);
        self.with_number((builder, paging::landscape_area(self.options, self.total)))
    }

    fn with_number(
        &self,
        (mut builder, mut body): (PageBuilder<'a>, PageFrame),
    ) -> Result<(PageBuilder<'a>, PageFrame)> {
        let mut foot = body.take_bottom(paging::foot_height(self.options)).take_bottom(self.size);
        let number = self.options.phrases.fill("page", &[("page", &(self.pages.len() + 1))]);
        let width = 0.2 * foot.width;
        let (corner, outer, inner) = if self.is_left_page() {
            (foot.take_left(width), LEFT, RIGHT)
        } else {
            (foot.take_right(width), RIGHT, LEFT)
        };
        builder.label(corner, &number, TextStyle::regular(0.85 * self.size), outer)?;
        let credits: Vec<_> =
            [&self.options.author, &self.options.copyright].into_iter().flatten().cloned().collect();
        let words = if self.options.worksheet { &credits.join(" · ") } else { self.title };
        builder.label(foot, words, TextStyle::grey(0.72 * self.size), inner)?;
        Ok((builder, body))
    }

    /// Cuts a heading off the top of `body`.
    fn head(&self, builder: &mut PageBuilder, body: &mut PageFrame, key: &str) -> Result<()> {
        let mut strip = body.take_top(paging::HEAD_HEIGHT * self.size).take_top(2.2 * self.size);
        let used = builder.label(strip, builder.phrase(key), TextStyle::bold(1.9 * self.size), LEFT)?;
        // A loose sheet has no title at its foot, and an answer key must say what it belongs to.
        if self.options.worksheet {
            strip.take_left(used + self.size);
            builder.label(strip, self.title, TextStyle::grey(self.size), RIGHT)?;
        }
        Ok(())
    }

    /// Gives the width of each puzzle's corridors.
    pub fn puzzle_pages(&mut self) -> Result<Vec<f32>> {
        let per_page = self.options.per_page;
        let mut corridors = Vec::new();
        for entries in self.entries.chunks(per_page) {
            let is_landscape = per_page == 1 && entries[0].is_landscape;
            let (mut builder, mut body) =
                if is_landscape { self.landscape_page()? } else { self.numbered_page()? };
            builder.page.bookmark = Some(slot::heading(&builder, &entries[0], corridors.len() + 1));
            if self.options.worksheet {
                self.worksheet_head(&mut builder, &mut body, entries)?;
            }
            for (entry, place) in entries.iter().zip(slots(self.options, body, per_page)) {
                let size = caption_size(self.options, per_page);
                corridors.push(slot::puzzle(&mut builder, place, entry, corridors.len() + 1, size)?);
            }
            self.pages.push(builder.page);
        }
        Ok(corridors)
    }

    pub fn answer_pages(&mut self, per_page: usize) -> Result<()> {
        for (nth, entries) in self.entries.chunks(per_page).enumerate() {
            let (mut builder, mut body) = self.numbered_page()?;
            builder.page.bookmark = (nth == 0).then(|| builder.phrase("answers").to_owned());
            self.head(&mut builder, &mut body, "answers")?;
            let places: Vec<_> = if entries.iter().all(Entry::is_wide) {
                body.grid(1, per_page, self.size).collect()
            } else {
                slots(self.options, body, per_page).collect()
            };
            for ((entry, place), number) in entries.iter().zip(places).zip(nth * per_page + 1..) {
                slot::answer(&mut builder, place, entry, number, caption_size(self.options, per_page))?;
            }
            self.pages.push(builder.page);
        }
        Ok(())
    }
}

/// The title that the options give, or else one that suits the puzzles.
pub(super) fn title<'a>(options: &'a BookOptions, entries: &[Entry]) -> &'a str {
    let any = |slides| entries.iter().any(|entry| entry.kind.counts_moves() == slides);
    let key = match (any(false), any(true)) {
        (true, true) => "title-mixed",
        (true, false) => "title-mazes",
        (false, _) => "title-sliding",
    };
    options.title.as_deref().unwrap_or_else(|| options.phrases.get(key))
}

/// It says "from easy to hard" only if the puzzles are in that order.
pub(super) fn subtitle(options: &BookOptions, entries: &[Entry]) -> String {
    let levels: Vec<_> = entries.iter().filter_map(|entry| Some(entry.difficulty?.level)).collect();
    let is_graded = levels.is_sorted() && levels.first() < levels.last();
    let key = if is_graded { "subtitle" } else { "subtitle-ungraded" };
    match entries.len() {
        1 => String::new(),
        count => options.phrases.fill(key, &[("count", &count)]),
    }
}
