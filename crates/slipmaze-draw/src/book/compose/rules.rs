//! Where the rules go: on pages at the front of a book, or at the head of each worksheet.

use super::PageComposer;
use crate::{
    Colour, Result,
    book::{
        entry::Entry,
        frame::PageFrame,
        page::PageItem,
        page_builder::{LEFT, PageBuilder},
        paging,
        rules::RulesSection,
        rules_page,
        text_style::TextStyle,
        topic::Topic,
        topic_page,
    },
};

impl PageComposer<'_> {
    pub fn rules_pages(&mut self, first_answer_page: Option<usize>) -> Result<()> {
        let all = RulesSection::of_each_kind(self.entries);
        let pages = all.len().div_ceil(paging::rules_per_page(self.options));
        let topics = Topic::all_of(self.entries);
        let topic_pages = paging::topic_pages(self.options, all.len(), topics.len());
        for (nth, sections) in all.chunks(all.len().div_ceil(pages)).enumerate() {
            let (mut builder, mut body) = self.numbered_page()?;
            builder.page.bookmark = (nth == 0).then(|| builder.phrase("rules").to_owned());
            self.head(&mut builder, &mut body, "rules")?;
            let size = self.size * (1.2 - 0.1 * sections.len() as f32);
            if nth + 1 == pages {
                rules_page::reading_notes(
                    &mut builder,
                    &mut body,
                    self.entries,
                    first_answer_page,
                    0.9 * size,
                )?;
            }
            let is_shared = topic_pages == 0 && !topics.is_empty();
            if is_shared {
                let share = topics.len() as f32 / (topics.len() as f32 + 2.0);
                topic_page::rows(&mut builder, body.take_bottom(share * body.height), &topics, 0.9 * size)?;
            }
            let size = if is_shared { 0.9 * size } else { size };
            rules_page::sections(&mut builder, body, sections, all.len() > 1, is_shared, size)?;
            self.pages.push(builder.page);
        }
        for page in 0..topic_pages {
            let [first, end] = [page, page + 1].map(|page| (page * topics.len()).div_ceil(topic_pages));
            let (mut builder, mut body) = self.numbered_page()?;
            self.head(&mut builder, &mut body, "more-rules")?;
            body.height *= ((end - first) as f32 / 3.0).min(1.0);
            topic_page::rows(&mut builder, body, &topics[first..end], self.size)?;
            self.pages.push(builder.page);
        }
        Ok(())
    }

    /// A loose sheet must stand alone: the pupil's name, the date, the title and the rules of its puzzles.
    pub(super) fn worksheet_head(
        &self,
        builder: &mut PageBuilder,
        body: &mut PageFrame,
        entries: &[Entry],
    ) -> Result<()> {
        let size = self.size;
        let mut strip = body.take_top(2.0 * size).take_bottom(1.4 * size);
        let date = strip.take_right(0.32 * strip.width);
        strip.take_right(1.5 * size);
        for (key, mut blank) in [("name", strip), ("date", date)] {
            let room = { blank }.take_left(0.6 * blank.width);
            let used = builder.label(room, builder.phrase(key), TextStyle::regular(size), LEFT)?;
            blank.take_left(used + 0.5 * size);
            if key == "name" && entries[0].is_named {
                let above_line = PageFrame { y: blank.y - 0.4 * size, ..blank };
                builder.label(above_line, entries[0].printed_title(), TextStyle::bold(1.2 * size), LEFT)?;
            }
            builder.put(blank.take_bottom(0.5 * size), PageItem::Rule(Colour::BLACK));
        }
        body.take_top(0.7 * size);
        builder.label(body.take_top(2.6 * size), self.title, TextStyle::bold(1.6 * size), LEFT)?;

        let (sections, topics) = (RulesSection::fewest(entries), Topic::all_of(entries));
        let share = (0.5 + 0.03 * topics.len() as f32).min(0.7);
        let room = PageFrame { height: share * body.height, ..*body };
        let size = size * if self.options.per_page > 2 { 0.8 } else { 0.9 };
        let used = builder.fit(room, size, "the rules", |builder, rest, size| {
            for section in &sections {
                if sections.len() > 1 {
                    builder.paragraph(rest, &section.name(builder), TextStyle::bold(size), LEFT)?;
                }
                section.explain(builder, rest, size, true)?;
                rest.take_top(0.6 * size);
            }
            topic_page::key(builder, rest, &topics, size)
        })?;
        body.take_top(used + 0.3 * size);
        Ok(())
    }
}
