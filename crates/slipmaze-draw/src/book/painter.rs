//! What a page is painted on: a PDF, or the picture that previews it.

use krilla::{
    geom::{PathBuilder, Point, Rect, Size, Transform},
    image::Image,
    paint::{FillRule, LineCap, LineJoin, Stroke},
    surface::Surface,
    text::KrillaGlyph,
};

use super::text::GlyphRun;
use crate::{Colour, Result, figure::Figure, pdf};

/// How glyphs are painted.
#[derive(Clone, Copy)]
pub(super) struct Ink {
    /// Of the type, in points.
    pub size: f32,
    pub colour: Colour,
    /// The width of a line around each glyph, which rounds its corners.
    pub pen: Option<f32>,
    /// Whether the glyphs are only shapes, which a reader of the PDF cannot search or copy.
    pub as_shapes: bool,
}

/// Lengths are in points, from the top left corner of the page.
pub(super) trait Painter {
    fn figure(&mut self, figure: &Figure);

    /// Paints some of the glyphs of `run`, with their baseline beginning at `start`.
    fn glyphs(&mut self, run: &GlyphRun, glyphs: &[KrillaGlyph], start: Point, ink: Ink);

    /// Paints it from 0, 0.
    fn image(&mut self, image: Image, size: Size) -> Result<()>;

    /// It holds until the matching [`Painter::end`].
    fn begin_transform(&mut self, transform: Transform);

    /// It holds until the matching [`Painter::end`].
    fn begin_clip(&mut self, window: Rect);

    fn end(&mut self);
}

impl Painter for Surface<'_> {
    fn figure(&mut self, figure: &Figure) {
        pdf::paint_figure(self, figure);
    }

    fn glyphs(&mut self, run: &GlyphRun, glyphs: &[KrillaGlyph], start: Point, ink: Ink) {
        self.set_fill(Some(pdf::fill(ink.colour)));
        self.set_stroke(ink.pen.map(|width| Stroke {
            paint: pdf::fill(ink.colour).paint,
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        }));
        self.draw_glyphs(start, glyphs, run.font.clone(), &run.text, ink.size, ink.as_shapes);
    }

    fn image(&mut self, image: Image, size: Size) -> Result<()> {
        self.draw_image(image, size);
        Ok(())
    }

    fn begin_transform(&mut self, transform: Transform) {
        self.push_transform(&transform);
    }

    fn begin_clip(&mut self, window: Rect) {
        let mut outline = PathBuilder::new();
        outline.push_rect(window);
        self.push_clip_path(&outline.finish().expect("a rectangle is a path"), &FillRule::NonZero);
    }

    fn end(&mut self) {
        self.pop();
    }
}
