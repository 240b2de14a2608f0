//! The back cover: what the book holds, three of its puzzles, and room for the barcode.

use super::{CoverComposer, MARGIN};
use crate::{
    Colour, Result,
    book::{
        Answers, compose,
        frame::PageFrame,
        icons::{Icon, IconStyle},
        page::PageItem,
        page_builder::{CENTRE, LEFT},
        panel::Panel,
        paper::INCH,
        picture::FittedPicture,
        text_style::TextStyle,
    },
};

/// KDP prints its barcode in a box of this size, this far from the spine and from the foot.
const BARCODE: (f32, f32) = (2.0 * INCH, 1.2 * INCH);
const BARCODE_MARGIN: f32 = 0.25 * INCH;

/// How far the samples of a children's book lean, in degrees.
const TILTS: [f32; 3] = [-4.0, 2.0, 5.0];

impl CoverComposer<'_> {
    /// `page` is the whole back, up to the cut.
    pub(super) fn back(&mut self, page: PageFrame) -> Result<()> {
        let barcode = page.inset(BARCODE_MARGIN).take_bottom(BARCODE.1).take_right(BARCODE.0);
        self.builder.put(barcode, PageItem::Panel(Panel::filled(Colour::WHITE, 0.0)));

        let mut area = page.inset(MARGIN);
        let (height, is_bright) = (area.height, self.options.is_for_children());
        let mut foot = area.take_bottom(area.bottom() - barcode.y + 0.03 * height);
        if is_bright {
            foot.take_right(BARCODE.0);
            for (name, place) in ["hedgehog", "snail", "rabbit"].into_iter().zip(foot.grid(3, 1, 0.1 * INCH))
            {
                let (side, style) =
                    (place.width.min(place.height), IconStyle { is_grey: false, faces_right: true });
                self.builder.put(place.centred(side, side), PageItem::Icon(Icon::named(name), style));
            }
        }
        let style = TextStyle::bold(0.075 * area.width);
        let style = if is_bright {
            style.outlined(self.palette.ink, &[Colour::WHITE])
        } else {
            style.coloured(self.palette.accent)
        };
        let heading = self.builder.phrase("cover-heading");
        self.builder.centred(
            area.take_top(0.12 * height).inset(0.01 * height),
            "the cover's words",
            heading,
            style,
            CENTRE,
        )?;
        self.samples(area.take_bottom(0.5 * area.height))?;
        area.take_bottom(0.03 * height);
        self.description(area.centred(0.9 * area.width, 0.94 * area.height))
    }

    /// A few sentences, and a list of what is inside.
    fn description(&mut self, card: PageFrame) -> Result<()> {
        let phrases = &self.options.phrases;
        let answers = (self.options.answers == Answers::Back).then(|| phrases.get("cover-answers"));
        let subtitle = compose::subtitle(self.options, self.entries);
        let points = [Some(subtitle.as_str()), Some(phrases.get("cover-rules")), answers];
        self.card(card, 0.04 * card.width, Colour::WHITE);
        let (room, ink, first) =
            (card.inset(0.06 * card.width), self.palette.ink, self.builder.page.items.len());
        let used =
            self.builder.fit(room, 0.042 * card.width, "the cover's words", |builder, rest, size| {
                builder.paragraph(
                    rest,
                    phrases.get("cover-text"),
                    TextStyle::regular(size).coloured(ink),
                    LEFT,
                )?;
                rest.take_top(0.4 * size);
                for point in points.iter().flatten().filter(|point| !point.is_empty()) {
                    rest.take_top(0.45 * size);
                    let mut item = *rest;
                    let bullet = item.take_left(1.3 * size).take_top(1.22 * size).take_left(0.6 * size);
                    builder.put(
                        bullet.centred(0.5 * size, 0.5 * size),
                        PageItem::Panel(Panel::filled(ink, size)),
                    );
                    builder.paragraph(&mut item, point, TextStyle::bold(size).coloured(ink), LEFT)?;
                    rest.take_top(item.y - rest.y);
                }
                Ok(())
            })?;
        self.builder.move_down(first, (room.height - used) / 2.0);
        Ok(())
    }

    /// Puzzles from near the beginning, the middle and the end of the book.
    fn samples(&mut self, row: PageFrame) -> Result<()> {
        let count = self.entries.len().min(TILTS.len());
        let places = row.centred(0.96 * row.width, row.height).grid(count, 1, 0.035 * row.width);
        for (nth, place) in places.enumerate() {
            let entry = &self.entries[self.entries.len() * (2 * nth + 1) / (2 * count)];
            let first = self.builder.page.items.len();
            let width = place.width.min(0.75 * place.height);
            let card = place.centred(width, 1.25 * width);
            self.card(card, 0.05 * width, Colour::WHITE);
            let room = card.inset(0.05 * width);
            // A puzzle may be too fine for so small a card, which the page of the book is not.
            let Ok(picture) = FittedPicture::fitted(&entry.puzzle, None, &self.style, room, width) else {
                self.builder.page.items.truncate(first);
                continue;
            };
            self.builder.picture(room, picture.with_icons(self.options.icons_for(entry), room)?);
            if self.options.is_for_children() {
                self.builder.turn(first, card, TILTS[nth]);
            }
        }
        Ok(())
    }
}
