//! A finished page: a list of items in frames, and how it is painted.

use krilla::geom::Transform;

use super::{
    frame::PageFrame,
    icons::{Icon, IconStyle},
    painter::Painter,
    panel::{self, Panel},
    picture::{FittedPicture, THINNEST},
    text::TextLine,
    text_style::TextStyle,
};
use crate::{
    Colour, Result,
    path::{Path, xy},
};

/// For words that matter less.
pub(super) const GREY: Colour = Colour::hex(0x55_55_55);
/// For lines to write on.
pub(super) const PALE: Colour = Colour::hex(0x99_99_99);

pub(super) enum PageItem {
    Text(TextLine, TextStyle),
    Picture(Box<FittedPicture>),
    /// A horizontal line through the middle of its frame.
    Rule(Colour),
    /// The outline of its frame, with round corners.
    Box,
    Dot {
        filled: bool,
    },
    Icon(Icon, IconStyle),
    Panel(Panel),
    Rays(Colour),
    /// That many hills.
    Hills(Colour, u32),
    /// Items that are turned clockwise about the middle of the frame, by that many degrees.
    Turned(f32, PageItems),
}

pub(super) type PageItems = Vec<(PageFrame, PageItem)>;

/// Pages are laid out from left to right. A book that reads the other way mirrors their frames.
#[derive(Default)]
pub(super) struct BookPage {
    pub items: PageItems,
    /// Its width and its height, in points.
    pub size: (f32, f32),
    /// How much of each side is to be cut off.
    pub bleed: f32,
    /// Its line in the PDF's table of contents.
    pub bookmark: Option<String>,
}

impl BookPage {
    pub fn mirror(&mut self) {
        mirror(&mut self.items, self.size.0);
    }

    /// Turns a page on its side, so that its top lies on the left.
    pub fn turn(&mut self) {
        let (width, height) = self.size;
        // A quarter turn about this place takes the top right corner to the top left.
        let pivot = PageFrame { x: width / 2.0, y: width / 2.0, width: 0.0, height: 0.0 };
        self.items = vec![(pivot, PageItem::Turned(-90.0, std::mem::take(&mut self.items)))];
        self.size = (height, width);
    }
}

fn mirror(items: &mut PageItems, width: f32) {
    for (frame, item) in items {
        frame.x = width - frame.right();
        if let PageItem::Turned(_, items) = item {
            mirror(items, width);
        }
    }
}

pub(super) fn paint(items: &PageItems, painter: &mut dyn Painter) -> Result<()> {
    for (frame, item) in items {
        let (centre, half) = (frame.middle(), frame.half());
        let (mut path, thin) = (Path::default(), f64::from(THINNEST));
        match item {
            PageItem::Text(line, style) => style.paint(painter, line, *frame),
            PageItem::Picture(picture) => picture.paint(painter, *frame)?,
            PageItem::Rule(colour) => {
                path.line(centre - xy(half.x, 0.0), centre + xy(half.x, 0.0));
                painter.figure(&path.stroked(*colour, thin));
            }
            PageItem::Box => {
                path.rounded(centre, half, half.y / 5.0);
                painter.figure(&path.stroked(PALE, thin));
            }
            PageItem::Dot { filled } => {
                path.circle(centre, half.x);
                let inside = if *filled { GREY } else { Colour::WHITE };
                painter.figure(&path.filled(inside).with_stroke(GREY, thin));
            }
            PageItem::Icon(icon, style) => icon.paint(painter, centre, 2.0 * half.x, *style)?,
            PageItem::Panel(panel) => painter.figure(&panel.figure(*frame)),
            PageItem::Rays(colour) => painter.figure(&panel::rays(*frame, *colour)),
            PageItem::Hills(colour, count) => painter.figure(&panel::hills(*frame, *colour, *count)),
            PageItem::Turned(degrees, items) => {
                painter.begin_transform(Transform::from_rotate_at(
                    *degrees,
                    centre.x as f32,
                    centre.y as f32,
                ));
                let painted = paint(items, painter);
                painter.end();
                painted?;
            }
        }
    }
    Ok(())
}
