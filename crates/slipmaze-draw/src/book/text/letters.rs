//! The contours of shaped letters, for a maze in the shape of a word.

use std::sync::Arc;

use skrifa::{FontRef, GlyphId};
use slipmaze::{Message, Result};

use super::{Font, Typesetter, Weight, font::Face, shape::GlyphRun};
use crate::{
    book::Phrases,
    invalid,
    outlines::{glyph, polygons::Ring},
};

/// Shapes the lines of one text in a bold font.
pub(crate) struct LetterSetter {
    typesetter: Typesetter,
    is_right_to_left: bool,
}

impl LetterSetter {
    /// The books' own bold has serifs and thin strokes, which have no room for a corridor, so another comes first.
    pub(crate) fn new(fonts: &[Font], text: &str) -> Result<Self> {
        let sans =
            Face::new(Arc::new(dejavu::sans::bold()), 0, Weight::Bold).expect("the built-in font is valid");
        let fonts: Vec<_> = fonts.iter().cloned().chain([Font::of_face(sans)]).collect();
        let typesetter = Typesetter::new(&fonts, &Phrases::default(), std::iter::once(text))?;
        Ok(Self { is_right_to_left: typesetter.level_of(text).is_rtl(), typesetter })
    }

    pub(crate) fn is_right_to_left(&self) -> bool {
        self.is_right_to_left
    }

    /// The contours of each letter with its accents, in their places from left to right. A space has none.
    pub(crate) fn letters(&self, line: &str) -> Result<Vec<Vec<Ring>>> {
        let (mut letters, mut left) = (Vec::new(), 0.0);
        // A non-joiner keeps the `f` and the `i` of "Sofia" two letters.
        for run in self.typesetter.line(&line.replace('f', "f\u{200C}"), Weight::Bold)?.runs {
            for cluster in run.glyphs.chunk_by(|a, b| a.text_range == b.text_range) {
                let mut rings = Vec::new();
                for glyph in cluster {
                    let (across, up) = (f64::from(left + glyph.x_offset), f64::from(glyph.y_offset));
                    let place = |ring: Ring| ring.iter().map(|[x, y]| [x + across, y - up]).collect();
                    rings.extend(contours(&run, glyph.glyph_id.to_u32())?.into_iter().map(place));
                    left += glyph.x_advance;
                }
                if !rings.is_empty() || run.text[cluster[0].text_range.clone()].contains(' ') {
                    letters.push(rings);
                }
            }
        }
        Ok(letters)
    }
}

/// No letter reaches this many ems from its origin. The time to join letters grows with their size.
const FARTHEST_VERTEX: f64 = 16.0;

fn contours(run: &GlyphRun, id: u32) -> Result<Vec<Ring>> {
    let (bytes, index) = &run.file;
    FontRef::from_index((**bytes).as_ref(), *index)
        .ok()
        .and_then(|font| glyph::contours(&font, GlyphId::new(id), Weight::Bold.number().into()))
        .filter(|rings| rings.iter().flatten().flatten().all(|ems| ems.abs() < FARTHEST_VERTEX))
        .ok_or_else(|| {
            let message = format!("a font could not draw `{}`", run.text.escape_debug());
            invalid(message, Message::template("give another font with {font FILE}"))
        })
}
