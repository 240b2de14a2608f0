//! An emoji as a line drawing that can be coloured in.

use krilla::surface::Surface;
use skrifa::{
    FontRef, GlyphId, MetadataProvider,
    instance::{LocationRef, Size},
    outline::OutlinePen,
};

use crate::{
    Colour,
    book::frame::Bounds,
    outlines::emoji,
    path::{Path, Xy, xy},
    pdf::paint_figure,
};

/// The lines of a glyph, in the units of its font but with `y` growing downwards.
pub(super) struct LineDrawing {
    font: FontRef<'static>,
    glyph: GlyphId,
    lines: Path,
    /// Where the last segment ended.
    pen: Xy,
}

impl LineDrawing {
    /// `None` if the font has no drawing of `emoji`.
    pub fn of(emoji: char) -> Option<Self> {
        let font = FontRef::new(uzor_fonts::NOTO_EMOJI).ok()?;
        let glyph = font.charmap().map(emoji)?;
        let outline = font.outline_glyphs().get(glyph)?;
        let mut drawing = Self { font, glyph, lines: Path::default(), pen: Xy::default() };
        outline.draw((Size::unscaled(), LocationRef::default()), &mut drawing).ok()?;
        (!drawing.lines.is_empty()).then_some(drawing)
    }

    /// Paints it in a square, coloured in if there is a colour.
    pub fn paint(
        self,
        surface: &mut Surface,
        centre: Xy,
        side: f64,
        colour: Option<Colour>,
        is_mirrored: bool,
    ) {
        let bounds = Bounds::around(self.lines.segments().iter().filter_map(|segment| segment.end()));
        let scale = side / bounds.size().x.max(bounds.size().y);
        let across = if is_mirrored { -scale } else { scale };
        let inside = colour.map(|colour| self.inside().filled(colour));
        for mut figure in inside.into_iter().chain([self.lines.filled(Colour::BLACK)]) {
            figure.path.map(|place| {
                let out = place - bounds.middle();
                centre + xy(out.x * across, out.y * scale)
            });
            paint_figure(surface, &figure);
        }
    }

    fn inside(&self) -> Path {
        let em = f64::from(self.font.metrics(Size::unscaled(), LocationRef::default()).units_per_em);
        let mut path = Path::default();
        for ring in emoji::inside_of(&self.font, self.glyph) {
            path.polygon(ring.into_iter().map(|[x, y]| xy(x, y) * em));
        }
        path
    }

    /// The lines, for a segment that ends at `end`.
    fn lines_to(&mut self, end: Xy) -> &mut Path {
        self.pen = end;
        &mut self.lines
    }
}

fn place(x: f32, y: f32) -> Xy {
    xy(x.into(), (-y).into())
}

impl OutlinePen for LineDrawing {
    fn move_to(&mut self, x: f32, y: f32) {
        self.lines_to(place(x, y)).move_to(place(x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.lines_to(place(x, y)).line_to(place(x, y));
    }

    fn quad_to(&mut self, handle_x: f32, handle_y: f32, x: f32, y: f32) {
        let (handle, end) = (place(handle_x, handle_y), place(x, y));
        let [first, second] = [self.pen, end].map(|from| from + (handle - from) * (2.0 / 3.0));
        self.lines_to(end).curve_to(first, second, end);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.lines_to(place(x, y)).curve_to(place(x1, y1), place(x2, y2), place(x, y));
    }

    fn close(&mut self) {
        self.lines_to(self.pen).close();
    }
}
