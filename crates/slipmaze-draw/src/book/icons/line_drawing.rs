//! An emoji as a line drawing that can be coloured in.

use skrifa::{
    FontRef, GlyphId, MetadataProvider,
    instance::{LocationRef, Size},
};

use crate::{
    Colour,
    book::{frame::Bounds, glyph_path::glyph_path, painter::Painter},
    outlines::emoji,
    path::{Path, Xy, xy},
};

/// The lines of a glyph, in the units of its font but with `y` growing downwards.
pub(super) struct LineDrawing {
    font: FontRef<'static>,
    glyph: GlyphId,
    lines: Path,
}

impl LineDrawing {
    /// `None` if the font has no drawing of `emoji`.
    pub fn of(emoji: char) -> Option<Self> {
        let font = FontRef::new(uzor_fonts::NOTO_EMOJI).ok()?;
        let glyph = font.charmap().map(emoji)?;
        let lines = glyph_path(&font, glyph, LocationRef::default())?;
        (!lines.is_empty()).then_some(Self { font, glyph, lines })
    }

    /// Paints it in a square, coloured in if there is a colour.
    pub fn paint(
        self,
        painter: &mut dyn Painter,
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
            painter.figure(&figure);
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
}
