//! A glyph of a font as a path.

use skrifa::{
    FontRef, GlyphId, MetadataProvider,
    instance::{LocationRef, Size},
    outline::OutlinePen,
};

use crate::path::{Path, Xy, xy};

/// In the units of the font, but with `y` growing downwards. `None` if the font has no outline for it.
pub(super) fn glyph_path(font: &FontRef, glyph: GlyphId, location: LocationRef) -> Option<Path> {
    let mut pen = Pen::default();
    font.outline_glyphs().get(glyph)?.draw((Size::unscaled(), location), &mut pen).ok()?;
    Some(pen.path)
}

#[derive(Default)]
struct Pen {
    path: Path,
    /// Where the last segment ended.
    at: Xy,
}

impl Pen {
    /// The path, for a segment that ends at `end`.
    fn path_to(&mut self, end: Xy) -> &mut Path {
        self.at = end;
        &mut self.path
    }
}

fn place(x: f32, y: f32) -> Xy {
    xy(x.into(), (-y).into())
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path_to(place(x, y)).move_to(place(x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path_to(place(x, y)).line_to(place(x, y));
    }

    fn quad_to(&mut self, handle_x: f32, handle_y: f32, x: f32, y: f32) {
        let (handle, end) = (place(handle_x, handle_y), place(x, y));
        let [first, second] = [self.at, end].map(|from| from + (handle - from) * (2.0 / 3.0));
        self.path_to(end).curve_to(first, second, end);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path_to(place(x, y)).curve_to(place(x1, y1), place(x2, y2), place(x, y));
    }

    fn close(&mut self) {
        self.path.close();
    }
}
