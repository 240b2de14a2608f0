//! A silhouette from a line drawing of the font Noto Emoji.

use skrifa::{FontRef, MetadataProvider};
use slipmaze::Silhouette;

use super::{glyph, polygons::Area};

const REGULAR_WEIGHT: f32 = 400.0;
/// Cracks up to twice this wide are closed, in ems.
const CRACK_RADIUS: f64 = 0.008;

/// How to make a silhouette of an emoji. Contours are numbered from 0, in the font's order.
pub(super) struct Recipe {
    pub(super) name: &'static str,
    pub(super) emoji: char,
    /// The contours that become holes, such as eyes. All others are filled.
    pub(super) holes: &'static [usize],
}

impl Recipe {
    pub(super) fn silhouette(&self) -> Silhouette {
        let font = FontRef::new(uzor_fonts::NOTO_EMOJI).expect("the built-in font is valid");
        let contours = font
            .charmap()
            .map(self.emoji)
            .and_then(|id| glyph::contours(&font, id, REGULAR_WEIGHT))
            .expect("the built-in font has every emoji of the list");
        let holes: Vec<_> = self.holes.iter().map(|&number| contours[number].clone()).collect();
        let drawing = Area::union(contours.into_iter().map(Area::inside));
        let body = drawing.grown(CRACK_RADIUS).with_holes_filled().grown(-CRACK_RADIUS);
        body.without(&Area::of_glyph(&holes)).to_silhouette().expect("an emoji encloses something")
    }
}

/// All that the lines of a glyph enclose, a little inside those lines, so that it can be coloured in. It is in ems.
#[cfg(feature = "pdf")]
pub(crate) fn inside_of(font: &FontRef, glyph: skrifa::GlyphId) -> Vec<super::polygons::Ring> {
    /// Colour must not leak through the gaps that a drawing leaves between its lines.
    const GAP_RADIUS: f64 = 0.022;
    const HALF_A_LINE: f64 = 0.018;
    let contours = glyph::contours(font, glyph, REGULAR_WEIGHT).unwrap_or_default();
    let closed = Area::of_glyph(&contours).grown(GAP_RADIUS).with_holes_filled();
    closed.grown(-GAP_RADIUS - HALF_A_LINE).rings().cloned().collect()
}
