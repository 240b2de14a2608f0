//! The pages of a book, one after another.

use super::{
    BookOptions,
    entry::{Entry, Kind},
    examples,
    frame::Frame,
    page::{CENTRE, Item, LEFT, PALE, Page, RIGHT, Sheet, Type},
    paging::{self, caption_size, slots},
    paper::MM,
    picture::Picture,
    rules::Section,
    slot, teach,
    text::Typesetter,
};
use crate::{Colour, Result};

/// One document being laid out.
pub(super) struct Composer<'a> {
    options: &'a BookOptions,
    setter: &'a Typesetter,
    title: &'a str,
    entries: &'a [Entry],
    /// How many pages there will be, on which the margin at the spine depends.
    total: usize,
    /// The size of running text.
    size: f32,
    pages: Vec<Page>,
}

impl<'a> Composer<'a> {
    pub fn new(
        options: &'a BookOptions,
        setter: &'a Typesetter,
        title: &'a str,
        entries: &'a [Entry],
        total: usize,
    ) -> Self {
        Self { options, setter, title, entries, total, size: options.paper.type_size(), pages: Vec::new() }
    }

    /// The pages, filled up to the total with pages for notes.
    pub fn finish(mut self) -> Result<Vec<Page>> {
        while self.pages.len() < self.total {
            let (mut sheet, mut body) = self.numbered_sheet()?;
            self.head(&mut sheet, &mut body, "notes")?;
            while body.height >= 9.0 * MM {
                sheet.put(body.take_top(9.0 * MM).take_bottom(0.0), Item::Rule(PALE));
            }
            self.pages.push(sheet.page);
        }
        if self.options.phrases.is_right_to_left() {
            self.pages.iter_mut().for_each(|page| page.mirror(self.options.paper.size().0));
        }
        Ok(self.pages)
    }

    /// Whether the next page lies on the left when the book is open.
    fn is_verso(&self) -> bool {
        !self.options.worksheet && self.pages.len() % 2 == 1
    }

    /// The next page, empty, and where ink may go on it.
    fn sheet(&self) -> (Sheet<'a>, Frame) {
        let mut area = paging::live_area(self.options, self.total);
        if self.is_verso() {
            area.x = self.options.paper.size().0 - area.right();
        }
        (Sheet::new(self.options, self.setter), area)
    }

    /// The next page with its number at the outer corner, and the room above that.
    fn numbered_sheet(&self) -> Result<(Sheet<'a>, Frame)> {
        let (mut sheet, mut body) = self.sheet();
        let mut foot = body.take_bottom(paging::foot_height(self.options)).take_bottom(self.size);
        let number = self.options.phrases.fill("page", &[("page", &(self.pages.len() + 1))]);
        let width = 0.2 * foot.width;
        let (corner, outer, inner) = if self.is_verso() {
            (foot.take_left(width), LEFT, RIGHT)
        } else {
            (foot.take_right(width), RIGHT, LEFT)
        };
        sheet.label(corner, &number, Type::regular(0.85 * self.size), outer)?;
        let credits: Vec<_> =
            [&self.options.author, &self.options.copyright].into_iter().flatten().cloned().collect();
        let words = if self.options.worksheet { &credits.join(" · ") } else { self.title };
        sheet.label(foot, words, Type::grey(0.72 * self.size), inner)?;
        Ok((sheet, body))
    }

    /// Cuts a heading off the top of `body`.
    fn head(&self, sheet: &mut Sheet, body: &mut Frame, key: &str) -> Result<()> {
        let mut strip = body.take_top(paging::HEAD_HEIGHT * self.size).take_top(2.2 * self.size);
        let used = sheet.label(strip, sheet.phrase(key), Type::bold(1.9 * self.size), LEFT)?;
        // A loose sheet has no title at its foot, and an answer key must say what it belongs to.
        if self.options.worksheet {
            strip.take_left(used + self.size);
            sheet.label(strip, self.title, Type::grey(self.size), RIGHT)?;
        }
        Ok(())
    }

    pub fn title_page(&mut self) -> Result<()> {
        let (mut sheet, mut area) = self.sheet();
        let (height, size) = (area.height, self.size);
        let centred = |sheet: &mut Sheet, frame: Frame, what, text: &str, style: Type| {
            let first = sheet.page.items.len();
            let used = sheet.fit(frame, style.size, what, |sheet, rest, size| {
                sheet.paragraph(rest, text, Type { size, ..style }, CENTRE)
            })?;
            sheet.lower(first, frame.height - used);
            Ok::<_, crate::Error>(())
        };
        area.take_top(0.03 * height);
        centred(&mut sheet, area.take_top(0.2 * height), "the title", self.title, Type::bold(3.6 * size))?;
        sheet.put(area.take_top(0.045 * height).centred(0.16 * area.width, 0.0), Item::Rule(Colour::BLACK));
        sheet.label(area.take_top(2.0 * size), &self.subtitle(), Type::grey(1.4 * size), CENTRE)?;

        let [author, copyright] =
            [&self.options.author, &self.options.copyright].map(|text| text.as_deref().unwrap_or(""));
        centred(
            &mut sheet,
            area.take_bottom(0.08 * height),
            "the copyright notice",
            copyright,
            Type::grey(0.8 * size),
        )?;
        centred(
            &mut sheet,
            area.take_bottom(0.08 * height),
            "the author",
            author,
            Type::regular(1.7 * size),
        )?;

        let last = &self.entries[self.entries.len() - 1];
        let (emblem, is_solved) = match self.entries.iter().rfind(|entry| !entry.kind.slides()) {
            Some(maze) => (examples::emblem(maze)?, true),
            None => (last.clone(), false),
        };
        let room = area.centred(0.74 * area.width, 0.84 * area.height);
        let route = is_solved.then_some(&emblem.route);
        sheet.picture(room, Picture::fitted(&emblem.puzzle, route, &self.options.style, room, 15.0 * MM)?);
        self.pages.push(sheet.page);
        Ok(())
    }

    /// It promises a climb from easy to hard only if there is one.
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

    pub fn rules_pages(&mut self, first_answer_page: Option<usize>) -> Result<()> {
        let all = Section::of_each_kind(self.entries);
        let pages = all.len().div_ceil(paging::rules_per_page(self.options));
        for (nth, sections) in all.chunks(all.len().div_ceil(pages)).enumerate() {
            let (mut sheet, mut body) = self.numbered_sheet()?;
            sheet.page.bookmark = (nth == 0).then(|| sheet.phrase("rules").to_owned());
            self.head(&mut sheet, &mut body, "rules")?;
            let size = self.size * (1.2 - 0.1 * sections.len() as f32);
            if nth + 1 == pages {
                teach::conventions(&mut sheet, &mut body, self.entries, first_answer_page, 0.9 * size)?;
            }
            teach::sections(&mut sheet, body, sections, all.len() > 1, size)?;
            self.pages.push(sheet.page);
        }
        Ok(())
    }

    /// Gives the width of each puzzle's corridors.
    pub fn puzzle_pages(&mut self) -> Result<Vec<f32>> {
        let per_page = self.options.per_page;
        let mut corridors = Vec::new();
        for entries in self.entries.chunks(per_page) {
            let (mut sheet, mut body) = self.numbered_sheet()?;
            sheet.page.bookmark = Some(slot::heading(&sheet, &entries[0], corridors.len() + 1));
            if self.options.worksheet {
                self.worksheet_head(&mut sheet, &mut body, entries)?;
            }
            for (entry, place) in entries.iter().zip(slots(self.options, body, per_page)) {
                let size = caption_size(self.options, per_page);
                corridors.push(slot::puzzle(&mut sheet, place, entry, corridors.len() + 1, size)?);
            }
            self.pages.push(sheet.page);
        }
        Ok(corridors)
    }

    /// A loose sheet must stand alone: the pupil's name, the date, the title and the rules of its puzzles.
    fn worksheet_head(&self, sheet: &mut Sheet, body: &mut Frame, entries: &[Entry]) -> Result<()> {
        let size = self.size;
        let mut strip = body.take_top(2.0 * size).take_bottom(1.4 * size);
        let date = strip.take_right(0.32 * strip.width);
        strip.take_right(1.5 * size);
        for (key, mut blank) in [("name", strip), ("date", date)] {
            let room = { blank }.take_left(0.6 * blank.width);
            let used = sheet.label(room, sheet.phrase(key), Type::regular(size), LEFT)?;
            blank.take_left(used + 0.5 * size);
            sheet.put(blank.take_bottom(0.5 * size), Item::Rule(Colour::BLACK));
        }
        body.take_top(0.7 * size);
        sheet.label(body.take_top(2.6 * size), self.title, Type::bold(1.6 * size), LEFT)?;

        let sections = Section::fewest(entries);
        let room = Frame { height: 0.5 * body.height, ..*body };
        let size = size * if self.options.per_page > 2 { 0.8 } else { 0.9 };
        let used = sheet.fit(room, size, "the rules", |sheet, rest, size| {
            sections.iter().try_for_each(|section| {
                if sections.len() > 1 {
                    sheet.paragraph(rest, &section.name(sheet), Type::bold(size), LEFT)?;
                }
                section.explain(sheet, rest, size, true)?;
                rest.take_top(0.6 * size);
                Ok(())
            })
        })?;
        body.take_top(used + 0.3 * size);
        Ok(())
    }

    pub fn answer_pages(&mut self, per_page: usize) -> Result<()> {
        for (nth, entries) in self.entries.chunks(per_page).enumerate() {
            let (mut sheet, mut body) = self.numbered_sheet()?;
            sheet.page.bookmark = (nth == 0).then(|| sheet.phrase("answers").to_owned());
            self.head(&mut sheet, &mut body, "answers")?;
            let places = slots(self.options, body, per_page);
            for ((entry, place), number) in entries.iter().zip(places).zip(nth * per_page + 1..) {
                slot::answer(&mut sheet, place, entry, number, caption_size(self.options, per_page))?;
            }
            self.pages.push(sheet.page);
        }
        Ok(())
    }
}

/// The title that the options give, or else one that suits the puzzles.
pub(super) fn title<'a>(options: &'a BookOptions, entries: &[Entry]) -> &'a str {
    let any = |slides| entries.iter().any(|entry| Kind::slides(entry.kind) == slides);
    let key = match (any(false), any(true)) {
        (true, true) => "title-mixed",
        (true, false) => "title-mazes",
        (false, _) => "title-sliding",
    };
    options.title.as_deref().unwrap_or_else(|| options.phrases.get(key))
}
