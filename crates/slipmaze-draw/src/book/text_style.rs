//! What words look like, and how a line of them is painted.

use krilla::{
    geom::Point,
    paint::{LineCap, LineJoin, Stroke},
    surface::Surface,
};

use super::{
    frame::PageFrame,
    page::GREY,
    text::{TextLine, Weight},
};
use crate::{Colour, pdf::fill};

/// The smallest type that print-on-demand services take, in points.
pub(super) const SMALLEST_TYPE: f32 = 7.0;

/// Half the height of a capital, in sizes of the type.
const HALF_CAPITAL: f32 = 0.36;

#[derive(Clone, Copy, Debug)]
pub(super) struct TextStyle {
    pub size: f32,
    pub weight: Weight,
    pub colour: Colour,
    /// If there are any, the letters take these colours in turn, inside a thick line of `colour`.
    pub fills: &'static [Colour],
}

impl TextStyle {
    pub fn regular(size: f32) -> Self {
        Self { size: size.max(SMALLEST_TYPE), weight: Weight::Regular, colour: Colour::BLACK, fills: &[] }
    }

    pub fn bold(size: f32) -> Self {
        Self { weight: Weight::Bold, ..Self::regular(size) }
    }

    pub fn grey(size: f32) -> Self {
        Self::regular(size).coloured(GREY)
    }

    pub fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub fn outlined(self, colour: Colour, fills: &'static [Colour]) -> Self {
        Self { colour, fills, ..self }
    }

    /// Paints `line` from the left of `frame`, in the middle of its height.
    pub fn paint(self, surface: &mut Surface, line: &TextLine, frame: PageFrame) {
        let start = Point::from_xy(frame.x, frame.y + frame.height / 2.0 + HALF_CAPITAL * self.size);
        surface.set_fill(Some(fill(self.colour)));
        if self.fills.is_empty() {
            surface.set_stroke(None);
            self.paint_runs(surface, line, start, false);
            return;
        }
        // The line around the letters, and its shadow. They are shapes, so that the PDF holds the words only once.
        surface.set_stroke(Some(self.round_pen(self.colour, 0.15)));
        for shift in [0.035 * self.size, 0.0] {
            self.paint_runs(surface, line, Point::from_xy(start.x + shift, start.y + shift), true);
        }
        self.paint_letters(surface, line, start);
    }

    fn paint_runs(self, surface: &mut Surface, line: &TextLine, mut at: Point, as_shapes: bool) {
        for run in &line.runs {
            surface.draw_glyphs(at, &run.glyphs, run.font.clone(), &run.text, self.size, as_shapes);
            at.x += run.width * self.size;
        }
    }

    /// Paints each letter, with its accents, in the next of the fills.
    fn paint_letters(self, surface: &mut Surface, line: &TextLine, mut at: Point) {
        let mut fills = self.fills.iter().cycle().copied();
        for run in &line.runs {
            for letter in run.glyphs.chunk_by(|a, b| a.text_range == b.text_range) {
                let colour = fills.next().unwrap_or(self.colour);
                surface.set_fill(Some(fill(colour)));
                surface.set_stroke(Some(self.round_pen(colour, 0.035)));
                surface.draw_glyphs(at, letter, run.font.clone(), &run.text, self.size, false);
                at.x += letter.iter().map(|glyph| glyph.x_advance).sum::<f32>() * self.size;
            }
        }
    }

    /// A pen whose width is that share of the size. It rounds the corners of letters.
    fn round_pen(self, colour: Colour, share: f32) -> Stroke {
        let (paint, width) = (fill(colour).paint, (share * self.size).max(super::picture::THINNEST));
        Stroke { paint, width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() }
    }
}
