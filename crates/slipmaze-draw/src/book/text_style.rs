//! What words look like, and how a line of them is painted.

use krilla::geom::Point;

use super::{
    frame::PageFrame,
    page::GREY,
    painter::{Ink, Painter},
    text::{TextLine, Weight},
};
use crate::Colour;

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
    pub fn paint(self, painter: &mut dyn Painter, line: &TextLine, frame: PageFrame) {
        let start = Point::from_xy(frame.x, frame.y + frame.height / 2.0 + HALF_CAPITAL * self.size);
        if self.fills.is_empty() {
            self.paint_runs(painter, line, start, self.ink(self.colour, None));
            return;
        }
        // The line around the letters, and its shadow. They are shapes, so that the PDF holds the words only once.
        let ink = Ink { as_shapes: true, ..self.ink(self.colour, Some(0.15)) };
        for shift in [0.035 * self.size, 0.0] {
            self.paint_runs(painter, line, Point::from_xy(start.x + shift, start.y + shift), ink);
        }
        self.paint_letters(painter, line, start);
    }

    fn paint_runs(self, painter: &mut dyn Painter, line: &TextLine, mut at: Point, ink: Ink) {
        for run in &line.runs {
            painter.glyphs(run, &run.glyphs, at, ink);
            at.x += run.width * self.size;
        }
    }

    /// Paints each letter, with its accents, in the next of the fills.
    fn paint_letters(self, painter: &mut dyn Painter, line: &TextLine, mut at: Point) {
        let mut fills = self.fills.iter().cycle().copied();
        for run in &line.runs {
            for letter in run.glyphs.chunk_by(|a, b| a.text_range == b.text_range) {
                let colour = fills.next().unwrap_or(self.colour);
                painter.glyphs(run, letter, at, self.ink(colour, Some(0.035)));
                at.x += letter.iter().map(|glyph| glyph.x_advance).sum::<f32>() * self.size;
            }
        }
    }

    /// `pen` is the width of a line around the letters, as a share of their size.
    fn ink(self, colour: Colour, pen: Option<f32>) -> Ink {
        let pen = pen.map(|share| (share * self.size).max(super::picture::THINNEST));
        Ink { size: self.size, colour, pen, as_shapes: false }
    }
}
