//! The pages of a book, one after another.

mod rules;

use super::{
    BookOptions,
    entry::Entry,
    examples,
    frame::PageFrame,
    page::{BookPage, PALE, PageItem, TextStyle},
    page_builder::{CENTRE, LEFT, PageBuilder, RIGHT},
    paging::{self, caption_size, slots},
    paper::MM,
    picture::FittedPicture,
    slot,
    text::Typesetter,
};
use crate::{Colour, Result};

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
            self.pages.iter_mut().for_each(|page| page.mirror(self.options.paper.size().0));
        }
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
        let (mut builder, mut body) = self.blank_page();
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

    pub fn title_page(&mut self) -> Result<()> {
        let (mut builder, mut area) = self.blank_page();
        let (height, size) = (area.height, self.size);
        let centred = |builder: &mut PageBuilder, frame: PageFrame, what, text: &str, style: TextStyle| {
            let first = builder.page.items.len();
            let used = builder.fit(frame, style.size, what, |builder, rest, size| {
                builder.paragraph(rest, text, TextStyle { size, ..style }, CENTRE)
            })?;
            builder.move_down(first, frame.height - used);
            Ok::<_, crate::Error>(())
        };
        area.take_top(0.03 * height);
        centred(
            &mut builder,
            area.take_top(0.2 * height),
            "the title",
            self.title,
            TextStyle::bold(3.6 * size),
        )?;
        builder.put(
            area.take_top(0.045 * height).centred(0.16 * area.width, 0.0),
            PageItem::Rule(Colour::BLACK),
        );
        builder.label(area.take_top(2.0 * size), &self.subtitle(), TextStyle::grey(1.4 * size), CENTRE)?;

        let [author, copyright] =
            [&self.options.author, &self.options.copyright].map(|text| text.as_deref().unwrap_or(""));
        centred(
            &mut builder,
            area.take_bottom(0.08 * height),
            "the copyright notice",
            copyright,
            TextStyle::grey(0.8 * size),
        )?;
        centred(
            &mut builder,
            area.take_bottom(0.08 * height),
            "the author",
            author,
            TextStyle::regular(1.7 * size),
        )?;

        let last = &self.entries[self.entries.len() - 1];
        let (illustration, is_solved) = match self.entries.iter().rfind(|entry| !entry.kind.counts_moves()) {
            Some(maze) => (examples::title_page_maze(maze)?, true),
            None => (last.clone(), false),
        };
        let room = area.centred(0.74 * area.width, 0.84 * area.height);
        let route = is_solved.then_some(&illustration.route);
        builder.picture(
            room,
            FittedPicture::fitted(&illustration.puzzle, route, &self.options.style, room, 15.0 * MM)?,
        );
        self.pages.push(builder.page);
        Ok(())
    }

    /// It says "from easy to hard" only if the puzzles are in that order.
    fn subtitle(&self) -> String {
        let levels: Vec<_> = self.entries.iter().filter_map(|entry| Some(entry.difficulty?.level)).collect();
        let key = if levels.is_sorted() && levels.first() < levels.last() {
            "subtitle"
        } else {
            "subtitle-ungraded"
        };
        match self.entries.len() {
            1 => String::new(),
            count => self.options.phrases.fill(key, &[("count", &count)]),
        }
    }

    /// Gives the width of each puzzle's corridors.
    pub fn puzzle_pages(&mut self) -> Result<Vec<f32>> {
        let per_page = self.options.per_page;
        let mut corridors = Vec::new();
        for entries in self.entries.chunks(per_page) {
            let (mut builder, mut body) = self.numbered_page()?;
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
            let places = slots(self.options, body, per_page);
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
