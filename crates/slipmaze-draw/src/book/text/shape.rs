//! One line of text as runs of glyphs.

use std::ops::Range;

use harfrust::{Buffer, Direction, Language, Script, ShapeOptions, ShaperFont};
use krilla::text::{GlyphId, KrillaGlyph};
use skrifa::{FontRef, MetadataProvider, instance::Size};
use slipmaze::{Error, ErrorKind, Message, Result};
use unicode_bidi::{Level, ParagraphBidiInfo};

use super::font::{Face, FontBytes, Weight, no_glyph};
use crate::{
    book::glyph_path::glyph_path,
    path::{Path, xy},
};

/// A shaped line. Lengths are in ems.
#[derive(Clone)]
pub(crate) struct TextLine {
    /// From left to right.
    pub(crate) runs: Vec<GlyphRun>,
    pub(crate) width: f32,
    /// Whether it ends in the middle of a word.
    pub(crate) is_cut: bool,
}

/// Glyphs of one font, script and direction.
#[derive(Clone)]
pub(crate) struct GlyphRun {
    pub(crate) font: krilla::text::Font,
    /// The font's file, and the number of the face in it.
    pub(super) file: (FontBytes, u32),
    /// It counts only in a variable font.
    weight: Weight,
    pub(crate) glyphs: Vec<KrillaGlyph>,
    /// What the glyphs spell, for those who search or copy the PDF.
    pub(crate) text: String,
    pub(crate) width: f32,
}

impl GlyphRun {
    /// The shapes of some of its glyphs, in ems, with their baseline beginning at 0, 0.
    pub(crate) fn path_of(&self, glyphs: &[KrillaGlyph]) -> Path {
        let ((bytes, index), mut path, mut left) = (&self.file, Path::default(), 0.0);
        let Ok(font) = FontRef::from_index((**bytes).as_ref(), *index) else { return path };
        let location = font.axes().location([("wght", f32::from(self.weight.number()))]);
        let em = f64::from(font.metrics(Size::unscaled(), &location).units_per_em);
        for glyph in glyphs {
            let id = skrifa::GlyphId::new(glyph.glyph_id.to_u32());
            let mut shape = glyph_path(&font, id, (&location).into()).unwrap_or_default();
            shape.transform(1.0 / em, xy((left + glyph.x_offset).into(), (-glyph.y_offset).into()));
            path.append(shape);
            left += glyph.x_advance;
        }
        path
    }
}

#[cfg(test)]
impl TextLine {
    pub(crate) fn text(&self) -> String {
        self.runs.iter().map(|run| run.text.as_str()).collect()
    }
}

/// A stretch of text that the shaper can take at once.
struct ShapingItem {
    range: Range<usize>,
    face: usize,
    script: Option<Script>,
}

/// Shapes `text` as one line. Each letter comes from the first of `faces` that has it.
pub(super) fn line(text: &str, level: Level, faces: &[Face], language: &str) -> Result<TextLine> {
    // A line looks best in one font, even if that is not the first choice for some of its letters.
    let whole = faces.iter().find(|face| text.chars().all(|letter| face.has(letter)));
    let faces = whole.map_or(faces, std::slice::from_ref);
    let mut runs = Vec::new();
    if !text.is_empty() {
        let (levels, stretches) = ParagraphBidiInfo::new(text, Some(level)).visual_runs(0..text.len());
        for stretch in stretches {
            let backwards = levels[stretch.start].is_rtl();
            let mut items = itemise(text, stretch, faces)?;
            if backwards {
                items.reverse();
            }
            for item in items {
                runs.push(run(&text[item.range], &faces[item.face], backwards, language)?);
            }
        }
    }
    Ok(TextLine { width: runs.iter().map(|run| run.width).sum(), runs, is_cut: false })
}

fn run(text: &str, face: &Face, backwards: bool, language: &str) -> Result<GlyphRun> {
    let mut buffer = Buffer::new();
    buffer.push_str(text);
    buffer.set_direction(if backwards { Direction::RightToLeft } else { Direction::LeftToRight });
    buffer.set_language(Language::new(language));
    buffer.guess_segment_properties();
    harfrust::shape(&ShaperFont::new(&face.shaped), &mut buffer, ShapeOptions::new()).map_err(|fault| {
        Error::new(ErrorKind::Invalid, format!("a font could not set the text: {fault}"))
            .with_help(Message::template("give another font with {font FILE}"))
    })?;

    let mut starts: Vec<usize> = buffer.glyph_infos().iter().map(|info| info.cluster as usize).collect();
    starts.sort_unstable();
    let ems = |units: i32| units as f32 / f32::from(face.shaped.units_per_em());
    let mut glyphs = Vec::with_capacity(buffer.len());
    for (info, at) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
        let start = info.cluster as usize;
        if info.glyph_id == 0 {
            return Err(no_glyph(text[start..].chars().next().unwrap_or_default(), text));
        }
        let end = starts.get(starts.partition_point(|&other| other <= start)).map_or(text.len(), |&end| end);
        let (id, advance) = (GlyphId::new(info.glyph_id), ems(at.x_advance));
        glyphs.push(KrillaGlyph::new(id, advance, ems(at.x_offset), ems(at.y_offset), 0.0, start..end, None));
    }
    let width = glyphs.iter().map(|glyph| glyph.x_advance).sum();
    Ok(GlyphRun {
        font: face.embedded.clone(),
        file: face.file.clone(),
        weight: face.weight,
        glyphs,
        text: text.to_owned(),
        width,
    })
}

/// Cuts `stretch` wherever the font or the script changes. Spaces, digits and marks go with what precedes them.
fn itemise(text: &str, stretch: Range<usize>, faces: &[Face]) -> Result<Vec<ShapingItem>> {
    let mut items: Vec<ShapingItem> = Vec::new();
    for (offset, letter) in text[stretch.clone()].char_indices() {
        let start = stretch.start + offset;
        let end = start + letter.len_utf8();
        let script = script_of(letter);
        match items.last_mut() {
            Some(last) if faces[last.face].has(letter) && (script.is_none() || script == last.script) => {
                last.range.end = end;
            }
            _ => {
                let face =
                    faces.iter().position(|face| face.has(letter)).ok_or_else(|| no_glyph(letter, text))?;
                items.push(ShapingItem { range: start..end, face, script });
            }
        }
    }
    Ok(items)
}

fn script_of(letter: char) -> Option<Script> {
    Some(harfrust::unicode::script(letter.into()))
        .filter(|script| ![Script::COMMON, Script::INHERITED].contains(script))
}

/// The language to shape in. Chinese, Japanese and Korean draw some of the same characters differently, so
/// where the phrases name none of them, the letters of the book decide.
pub(super) fn language_of(stated: &str, words: &[String]) -> String {
    let uses =
        |script| words.iter().flat_map(|text| text.chars()).any(|letter| script_of(letter) == Some(script));
    let script_languages = [
        (Script::HIRAGANA, "ja"),
        (Script::KATAKANA, "ja"),
        (Script::HANGUL, "ko"),
        (Script::HAN, "zh-Hans"),
    ];
    let guess = script_languages.into_iter().find(|&(script, _)| stated == "en" && uses(script));
    guess.map_or(stated, |(_, language)| language).to_owned()
}
