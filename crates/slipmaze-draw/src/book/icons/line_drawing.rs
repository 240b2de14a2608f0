//! An emoji as a line drawing that can be coloured in.

use krilla::surface::Surface;
use skrifa::{
    FontRef, MetadataProvider,
    instance::{LocationRef, Size},
    outline::OutlinePen,
};

use crate::{
    Colour,
    book::frame::Bounds,
    path::{Path, Xy, xy},
    pdf::paint_figure,
};

/// The outlines of a glyph, in the units of its font but with `y` growing downwards.
#[derive(Default)]
pub(super) struct LineDrawing {
    contours: Vec<Path>,
    /// Where the last segment ended.
    pen: Xy,
}

impl LineDrawing {
    /// `None` if the font has no drawing of `emoji`.
    pub fn of(emoji: char) -> Option<Self> {
        let font = FontRef::new(uzor_fonts::NOTO_EMOJI).ok()?;
        let glyph = font.outline_glyphs().get(font.charmap().map(emoji)?)?;
        let mut drawing = Self::default();
        glyph.draw((Size::unscaled(), LocationRef::default()), &mut drawing).ok()?;
        (!drawing.contours.is_empty()).then_some(drawing)
    }

    /// Paints it in a square: first all that its lines enclose, in the colour `inside`, and then the lines.
    pub fn paint(self, surface: &mut Surface, centre: Xy, side: f64, inside: Colour, is_mirrored: bool) {
        let bounds = Bounds::around(self.contours.iter().flat_map(Path::segments).filter_map(|it| it.end()));
        let scale = side / bounds.size().x.max(bounds.size().y);
        let across = if is_mirrored { -scale } else { scale };
        let mut lines = Path::default();
        for mut contour in self.contours {
            contour.map(|place| {
                let out = place - bounds.middle();
                centre + xy(out.x * across, out.y * scale)
            });
            paint_figure(surface, &contour.clone().filled(inside));
            lines.append(contour);
        }
        paint_figure(surface, &lines.filled(Colour::BLACK));
    }

    /// The contour that is being drawn, whose next segment ends at `end`.
    fn contour_to(&mut self, end: Xy) -> &mut Path {
        self.pen = end;
        self.contours.last_mut().expect("a contour begins with a move")
    }
}

fn place(x: f32, y: f32) -> Xy {
    xy(x.into(), (-y).into())
}

impl OutlinePen for LineDrawing {
    fn move_to(&mut self, x: f32, y: f32) {
        self.contours.push(Path::default());
        self.contour_to(place(x, y)).move_to(place(x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.contour_to(place(x, y)).line_to(place(x, y));
    }

    fn quad_to(&mut self, handle_x: f32, handle_y: f32, x: f32, y: f32) {
        let (handle, end) = (place(handle_x, handle_y), place(x, y));
        let [first, second] = [self.pen, end].map(|from| from + (handle - from) * (2.0 / 3.0));
        self.contour_to(end).curve_to(first, second, end);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.contour_to(place(x, y)).curve_to(place(x1, y1), place(x2, y2), place(x, y));
    }

    fn close(&mut self) {
        self.contour_to(self.pen).close();
    }
}
