//! The front cover: the title, a large maze, and whom the book is for.

use super::CoverComposer;
use crate::{
    Colour, Result,
    book::{
        Age, compose, examples,
        frame::PageFrame,
        icons::{Icon, IconStyle},
        page::PageItem,
        page_builder::CENTRE,
        picture::FittedPicture,
        text_style::TextStyle,
    },
};

/// The letters of a title for children take these colours in turn.
const RAINBOW: [Colour; 5] = [
    Colour::hex(0xff_5a_4f),
    Colour::hex(0xff_d8_3d),
    Colour::hex(0x8b_e0_4e),
    Colour::hex(0xff_9b_d0),
    Colour::hex(0xff_a5_3d),
];

/// The pictures around the maze: a name, the place of the middle as shares of the room's width and height, and the side
/// as a share of the room's shorter side.
const AROUND_THE_MAZE: [(&str, [f32; 2], f32); 5] = [
    ("rocket", [0.1, 0.1], 0.21),
    ("bee", [0.05, 0.5], 0.13),
    ("butterfly", [0.95, 0.52], 0.13),
    ("dinosaur", [0.1, 0.88], 0.25),
    ("dog", [0.9, 0.89], 0.22),
];

impl CoverComposer<'_> {
    pub(super) fn front(&mut self, mut area: PageFrame) -> Result<()> {
        let (height, is_bright) = (area.height, self.options.is_for_children());
        let title_style = if is_bright {
            TextStyle::bold(0.17 * area.width).outlined(self.palette.ink, &RAINBOW)
        } else {
            TextStyle::bold(0.14 * area.width).coloured(self.palette.words)
        };
        // The line around the letters reaches a little beyond them.
        let title_room = area.take_top(0.27 * height).inset(0.01 * height);
        self.builder.centred(title_room, "the title", self.title, title_style, CENTRE)?;
        self.banner(area.take_top(0.055 * height), &compose::subtitle(self.options, self.entries))?;
        if let Some(author) = &self.options.author {
            let style = TextStyle::bold(0.03 * height).coloured(self.palette.words);
            let strip = area.take_bottom(0.06 * height).take_bottom(0.048 * height);
            self.builder.centred(strip, "the author", author, style, CENTRE)?;
        }
        area.take_top(0.025 * height);
        self.illustration(area)?;
        let side = area.width.min(area.height);
        if is_bright {
            for (name, [across, down], share) in AROUND_THE_MAZE {
                let middle = PageFrame {
                    x: area.x + across * area.width,
                    y: area.y + down * area.height,
                    width: 0.0,
                    height: 0.0,
                };
                let style = IconStyle { is_grey: false, faces_right: across < 0.5 && name != "rocket" };
                self.builder.put(
                    middle.centred(share * side, share * side),
                    PageItem::Icon(Icon::named(name), style),
                );
            }
        }
        self.age_badge({ area }.take_top(0.25 * side).take_right(0.25 * side))
    }

    fn banner(&mut self, strip: PageFrame, words: &str) -> Result<()> {
        if words.is_empty() {
            return Ok(());
        }
        let style = TextStyle::bold(0.52 * strip.height).coloured(self.palette.ink);
        let width = (self.builder.measure(words, style)? + 1.4 * strip.height).min(strip.width);
        let banner = strip.centred(width, strip.height);
        self.card(banner, strip.height, self.palette.accent);
        self.builder.label(banner.centred(width - strip.height, strip.height), words, style, CENTRE).map(drop)
    }

    /// A round maze on a white disc, or a sliding puzzle on a card.
    fn illustration(&mut self, area: PageFrame) -> Result<()> {
        let entry = examples::illustration(self.entries, self.options)?;
        // A cover for children has pictures around the puzzle.
        let share_of_width = if self.options.is_for_children() { 0.76 } else { 0.94 };
        let (side, is_maze) =
            ((share_of_width * area.width).min(0.94 * area.height), !entry.kind.counts_moves());
        let card = if is_maze { area.centred(side, side) } else { area.centred(0.8 * side, 0.8 * side) };
        self.card(card, if is_maze { side } else { 0.04 * side }, Colour::WHITE);
        let room = card.inset(0.03 * side);
        let picture =
            FittedPicture::fitted(&entry.puzzle, is_maze.then_some(&entry.route), &self.style, room, side)?;
        self.builder.picture(room, picture);
        Ok(())
    }

    fn age_badge(&mut self, square: PageFrame) -> Result<()> {
        let Some((first, last)) = self.options.age.and_then(Age::years) else { return Ok(()) };
        let words = self.options.phrases.fill("cover-ages", &[("first", &first), ("last", &last)]);
        let from = self.builder.page.items.len();
        self.card(square, square.width, Colour::hex(0xf0_48_3e));
        // A word joiner keeps the two numbers on one line.
        let (words, style) =
            (words.replace('–', "–\u{2060}"), TextStyle::bold(0.27 * square.width).coloured(Colour::WHITE));
        self.builder.centred(square.inset(0.14 * square.width), "the ages", &words, style, CENTRE)?;
        self.builder.turn(from, square, 10.0);
        Ok(())
    }
}
