//! Painting into SVG. Words become shapes, so the picture needs no font and holds nobody's text.

use std::fmt::{self, Write};

use krilla::{
    geom::{Point, Rect, Size, Transform},
    image::Image,
    text::KrillaGlyph,
};

use super::{
    painter::{Ink, Painter},
    text::GlyphRun,
};
use crate::{Result, figure::Figure, invalid, path::xy, svg::write_figure};

const NEVER_FULL: &str = "a string takes any text";

pub(super) struct SvgPainter {
    text: String,
    /// How many clipping paths have been given an id.
    clips: usize,
}

impl SvgPainter {
    /// A transparent picture of that size, in points.
    pub fn new((width, height): (f32, f32)) -> Self {
        let size = format!(r#"width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}""#);
        Self { text: format!(r#"<svg xmlns="http://www.w3.org/2000/svg" {size}>"#), clips: 0 }
    }

    pub fn finish(self) -> String {
        self.text + "</svg>"
    }

    fn put(&mut self, markup: fmt::Arguments) {
        self.text.write_fmt(markup).expect(NEVER_FULL);
    }
}

impl Painter for SvgPainter {
    fn figure(&mut self, figure: &Figure) {
        write_figure(&mut self.text, figure).expect(NEVER_FULL);
    }

    fn glyphs(&mut self, run: &GlyphRun, glyphs: &[KrillaGlyph], start: Point, ink: Ink) {
        let mut path = run.path_of(glyphs);
        path.transform(ink.size.into(), xy(start.x.into(), start.y.into()));
        let filled = path.filled(ink.colour);
        self.figure(&match ink.pen {
            Some(width) => filled.with_stroke(ink.colour, width.into()),
            None => filled,
        });
    }

    fn image(&mut self, _: Image, _: Size) -> Result<()> {
        Err(invalid("a preview cannot show an icon that comes from a picture", "write the book as a PDF"))
    }

    fn begin_transform(&mut self, it: Transform) {
        let matrix = [it.sx(), it.ky(), it.kx(), it.sy(), it.tx(), it.ty()].map(|number| number.to_string());
        self.put(format_args!(r#"<g transform="matrix({})">"#, matrix.join(" ")));
    }

    fn begin_clip(&mut self, window: Rect) {
        self.clips += 1;
        let id = self.clips;
        let (x, y, width, height) = (window.left(), window.top(), window.width(), window.height());
        let rectangle = format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}"/>"#);
        self.put(format_args!(r#"<clipPath id="clip{id}">{rectangle}</clipPath>"#));
        self.put(format_args!(r#"<g clip-path="url(#clip{id})">"#));
    }

    fn end(&mut self) {
        self.text.push_str("</g>");
    }
}
