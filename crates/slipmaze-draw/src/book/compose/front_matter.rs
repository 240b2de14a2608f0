//! The pages before the rules: the title, and a page for the owner's name.

use super::PageComposer;
use crate::{
    Colour, Result,
    book::{
        examples,
        frame::PageFrame,
        icons::{Icon, IconStyle},
        page::PageItem,
        page_builder::{BOTTOM, CENTRE, PageBuilder},
        panel::Panel,
        paper::MM,
        picture::FittedPicture,
        text_style::TextStyle,
    },
};

/// The animals above and below the owner's name.
const FRIENDS: [[&str; 3]; 2] = [["rabbit", "butterfly", "cat"], ["dog", "turtle", "elephant"]];

impl PageComposer<'_> {
    pub fn title_page(&mut self) -> Result<()> {
        let (mut builder, mut area) = self.blank_page();
        let (height, size) = (area.height, self.size);
        area.take_top(0.03 * height);
        let title_style = if self.options.is_for_children() {
            TextStyle::bold(5.0 * size).outlined(Colour::BLACK, &[Colour::WHITE])
        } else {
            TextStyle::bold(3.6 * size)
        };
        builder.centred(area.take_top(0.2 * height), "the title", self.title, title_style, BOTTOM)?;
        let rule = area.take_top(0.045 * height).centred(0.16 * area.width, 0.0);
        builder.put(rule, PageItem::Rule(Colour::BLACK));
        let subtitle = super::subtitle(self.options, self.entries);
        builder.label(area.take_top(2.0 * size), &subtitle, TextStyle::grey(1.4 * size), CENTRE)?;

        for (what, text, style) in [
            ("the copyright notice", &self.options.copyright, TextStyle::grey(0.8 * size)),
            ("the author", &self.options.author, TextStyle::regular(1.7 * size)),
        ] {
            let text = text.as_deref().unwrap_or_default();
            builder.centred(area.take_bottom(0.08 * height), what, text, style, BOTTOM)?;
        }

        let illustration = examples::illustration(self.entries, self.options)?;
        let icons = self.options.icons_for(&illustration);
        let room = area.centred(if icons.is_some() { 0.96 } else { 0.74 } * area.width, 0.84 * area.height);
        let route = (!illustration.kind.counts_moves()).then_some(&illustration.route);
        let picture =
            FittedPicture::fitted(&illustration.puzzle, route, &self.options.style, room, 15.0 * MM)?;
        builder.picture(room, picture.with_icons(icons, room)?);
        self.pages.push(builder.page);
        Ok(())
    }

    /// "This book belongs to", with a line to write on.
    pub fn owner_page(&mut self) -> Result<()> {
        let (mut builder, area) = self.blank_page();
        let side = area.width.min(area.height);
        let mut plate = area.centred(0.94 * area.width, 0.46 * side);
        if self.options.is_for_children() {
            let row_height = 0.22 * side;
            let mut around = area.centred(plate.width, plate.height + 2.3 * row_height);
            self.put_friends(&mut builder, around.take_top(row_height), FRIENDS[0]);
            self.put_friends(&mut builder, around.take_bottom(row_height), FRIENDS[1]);
        }
        builder.put(plate, PageItem::Panel(Panel::border(Colour::BLACK, 2.0, 0.05 * side)));
        plate = plate.inset(0.07 * side);
        let (words, style) = (builder.phrase("belongs-to"), TextStyle::bold(2.7 * self.size));
        builder.centred(plate.take_top(0.5 * plate.height), "the owner's name", words, style, CENTRE)?;
        builder.put(plate.take_bottom(0.0), PageItem::Rule(Colour::BLACK));
        self.pages.push(builder.page);
        Ok(())
    }

    fn put_friends(&self, builder: &mut PageBuilder, row: PageFrame, names: [&str; 3]) {
        for (nth, (name, place)) in names.iter().zip(row.grid(names.len(), 1, 0.0)).enumerate() {
            let style = IconStyle { is_grey: self.options.style.is_grey, faces_right: nth == 0 };
            builder.put(place.centred(place.height, place.height), PageItem::Icon(Icon::named(name), style));
        }
    }
}
