//! The cover of a paperback: one sheet with the back, the spine and the front.

mod back;
mod front;

use super::{
    BookOptions, Entry,
    frame::PageFrame,
    page::{BookPage, PageItem},
    page_builder::{CENTRE, PageBuilder},
    panel::Panel,
    paper::INCH,
    text::Typesetter,
    text_style::{SMALLEST_TYPE, TextStyle},
};
use crate::{Colour, Result, Style, Theme};

/// What the printer cuts off each side.
const BLEED: f32 = 0.125 * INCH;

/// Words and pictures stay this far inside the cut and the folds.
const MARGIN: f32 = 0.5 * INCH;

/// What a page of KDP's white paper adds to the spine.
const PAGE_THICKNESS: f32 = 0.002_252 * INCH;

/// KDP prints words only on the spine of a book with this many pages.
const LEAST_PAGES_FOR_SPINE_TEXT: usize = 80;

/// The fold may wander by this much, so words stay that far from each side of the spine.
const SPINE_MARGIN: f32 = 0.0625 * INCH;

/// The colours of a cover.
#[derive(Clone, Copy, Debug)]
struct Palette {
    background: Colour,
    /// Rays, or the lines of a border.
    pattern: Colour,
    /// Banners and badges.
    accent: Colour,
    /// Lines around things, and words on white or on the accent.
    ink: Colour,
    /// Words on the background.
    words: Colour,
}

const BRIGHT: Palette = Palette {
    background: Colour::hex(0x4f_c3_f7),
    pattern: Colour::hex(0x7d_d4_fa),
    accent: Colour::hex(0xff_d8_3d),
    ink: Colour::hex(0x1b_24_55),
    words: Colour::hex(0x1b_24_55),
};

const SOBER: Palette = Palette {
    background: Colour::hex(0x14_28_4b),
    pattern: Colour::hex(0x1a_33_5e),
    accent: Colour::hex(0xf2_c1_4e),
    ink: Colour::hex(0x14_28_4b),
    words: Colour::WHITE,
};

/// A cover being laid out.
pub(super) struct CoverComposer<'a> {
    builder: PageBuilder<'a>,
    options: &'a BookOptions,
    title: &'a str,
    entries: &'a [Entry],
    palette: Palette,
    /// Covers are printed in colour, whatever the inside is.
    style: Style,
}

impl<'a> CoverComposer<'a> {
    pub fn new(
        options: &'a BookOptions,
        typesetter: &'a Typesetter,
        title: &'a str,
        entries: &'a [Entry],
    ) -> Self {
        let palette = if options.is_for_children() { BRIGHT } else { SOBER };
        let mut style = Style::new(Theme::Light);
        (style.wall, style.route) = (palette.ink, Colour::hex(0xf0_48_3e));
        Self { builder: PageBuilder::new(options, typesetter), options, title, entries, palette, style }
    }

    /// The cover for an inside of that many pages.
    pub fn finish(mut self, pages: usize) -> Result<BookPage> {
        let (width, height) = self.options.paper.size();
        let thickness = self.options.page_thickness.map_or(PAGE_THICKNESS, |it| it.inches() as f32 * INCH);
        // A sheet of paper is two pages, so the printer adds a blank one to an odd number.
        let spine_width = pages.next_multiple_of(2) as f32 * thickness;
        let size = (2.0 * (width + BLEED) + spine_width, height + 2.0 * BLEED);
        let sheet = PageFrame { x: 0.0, y: 0.0, width: size.0, height: size.1 };
        let mut spine = sheet.inset(BLEED);
        let (back, front) = (spine.take_left(width), spine.take_right(width));

        self.builder.put(sheet, PageItem::Panel(Panel::filled(self.palette.background, 0.0)));
        self.builder.put(front.centred(4.0 * size.0, 0.0), PageItem::Rays(self.palette.pattern));
        if self.options.is_for_children() {
            let mut ground = { sheet }.take_bottom(0.2 * height);
            self.builder.put(ground, PageItem::Hills(Colour::hex(0x5c_bf_4a), 3));
            self.builder.put(ground.take_bottom(0.15 * height), PageItem::Hills(Colour::hex(0x8b_d9_5c), 4));
        }
        self.front(front.inset(MARGIN))?;
        self.back(back)?;
        if pages >= LEAST_PAGES_FOR_SPINE_TEXT {
            self.spine(spine)?;
        }
        let mut page = self.builder.page;
        (page.size, page.bleed) = (size, BLEED);
        if self.options.phrases.is_right_to_left() {
            page.mirror();
        }
        Ok(page)
    }

    /// The title and the author, read from top to bottom, or as much of them as fits whole in the smallest type.
    fn spine(&mut self, spine: PageFrame) -> Result<()> {
        let size = (spine.width - 2.0 * SPINE_MARGIN).min(self.options.paper.type_size() * 1.5);
        if size < SMALLEST_TYPE {
            return Ok(());
        }
        let (first, style) =
            (self.builder.page.items.len(), TextStyle::bold(size).coloured(self.palette.words));
        let line = spine.centred(spine.height - 2.0 * MARGIN, spine.width);
        let with_author = self.options.author.as_ref().map(|author| format!("{}   ·   {author}", self.title));
        for words in with_author.as_deref().into_iter().chain([self.title]) {
            let fitting = size.min(size * line.width / self.builder.measure(words, style)?);
            if fitting >= SMALLEST_TYPE {
                self.builder.label(line, words, TextStyle { size: fitting, ..style }, CENTRE)?;
                self.builder.turn(first, spine, 90.0);
                break;
            }
        }
        Ok(())
    }

    /// A white shape with a line around it and a shadow.
    fn card(&mut self, frame: PageFrame, radius: f32, colour: Colour) {
        const SHADOW: f32 = 4.0;
        let shadow = PageFrame { x: frame.x + SHADOW, y: frame.y + SHADOW, ..frame };
        let is_bright = self.options.is_for_children();
        if is_bright {
            self.builder.put(shadow, PageItem::Panel(Panel::filled(self.palette.ink, radius)));
        }
        let edge = if is_bright { self.palette.ink } else { self.palette.accent };
        self.builder.put(frame, PageItem::Panel(Panel::filled(colour, radius).with_edge(edge, 2.5)));
    }
}
