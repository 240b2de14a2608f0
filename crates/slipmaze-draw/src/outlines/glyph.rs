//! A glyph of a font as polygons.

use skrifa::{
    FontRef, GlyphId, MetadataProvider,
    instance::Size,
    outline::{DrawSettings, OutlinePen},
};

use super::polygons::{Ring, Vertex};

/// Glyphs are read at this size, and then scaled to one em.
const READ_AT: f32 = 2048.0;
/// The straight lines that stand for one curve.
const CURVE_STEPS: u8 = 10;

/// The contours of a glyph in the font's own order, in ems, with `y` growing downwards from the baseline.
///
/// `weight` counts only in a variable font. There are no contours for a space, and `None` if the font is damaged.
pub(crate) fn contours(font: &FontRef, glyph: GlyphId, weight: f32) -> Option<Vec<Ring>> {
    let location = font.axes().location([("wght", weight)]);
    let mut pen = Pen::default();
    font.outline_glyphs()
        .get(glyph)?
        .draw(DrawSettings::unhinted(Size::new(READ_AT), &location), &mut pen)
        .ok()?;
    Some(pen.rings)
}

#[derive(Default)]
struct Pen {
    rings: Vec<Ring>,
}

impl Pen {
    /// Adds the Bézier curve from the last vertex through `controls`, by De Casteljau's algorithm.
    fn add_curve(&mut self, controls: &[Vertex]) {
        let Some(ring) = self.rings.last_mut() else { return };
        let all: Vec<Vertex> = ring.last().into_iter().chain(controls).copied().collect();
        for step in 1..=CURVE_STEPS {
            let share = f64::from(step) / f64::from(CURVE_STEPS);
            let between =
                |pair: &[Vertex]| [0, 1].map(|axis| pair[0][axis] * (1.0 - share) + pair[1][axis] * share);
            let mut points = all.clone();
            while points.len() > 1 {
                points = points.windows(2).map(between).collect();
            }
            ring.extend(points);
        }
    }
}

/// In a font, `y` grows upwards.
fn vertex(x: f32, y: f32) -> Vertex {
    [f64::from(x / READ_AT), f64::from(-y / READ_AT)]
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.rings.push(vec![vertex(x, y)]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        if let Some(ring) = self.rings.last_mut() {
            ring.push(vertex(x, y));
        }
    }

    fn quad_to(&mut self, handle_x: f32, handle_y: f32, x: f32, y: f32) {
        self.add_curve(&[vertex(handle_x, handle_y), vertex(x, y)]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.add_curve(&[vertex(x1, y1), vertex(x2, y2), vertex(x, y)]);
    }

    fn close(&mut self) {}
}
