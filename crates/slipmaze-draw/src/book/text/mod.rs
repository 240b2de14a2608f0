//! Words into lines of glyphs: choosing fonts, ordering right-to-left text, shaping and wrapping.

mod font;
mod letters;
mod shape;
#[cfg(feature = "system-fonts")]
mod system;

use std::collections::BTreeSet;

pub use font::Font;
pub(crate) use font::Weight;
use font::{Face, no_glyph};
pub(crate) use letters::LetterSetter;
pub(crate) use shape::{GlyphRun, TextLine};
use slipmaze::Result;
use unicode_bidi::{Direction, Level};
use unicode_linebreak::linebreaks;

use super::Phrases;

/// Sets text in the fonts of one book. Lengths are in ems.
pub(crate) struct Typesetter {
    /// For each weight, the faces in the order in which they are tried.
    faces: [Vec<Face>; 2],
    language: String,
    right_to_left: bool,
}

impl Typesetter {
    /// Finds fonts for all of `words`: the user's, then the built-in ones, then installed ones.
    pub(crate) fn new<'a>(
        fonts: &[Font],
        phrases: &Phrases,
        words: impl Iterator<Item = &'a str>,
    ) -> Result<Self> {
        let faces = Weight::BOTH.map(|weight| {
            fonts.iter().map(|font| font.face(weight).clone()).chain(Face::built_in(weight)).collect()
        });
        let words: Vec<String> = words.map(normalise_white_space).collect();
        let language = shape::language_of(phrases.language(), &words);
        let typesetter = Self { faces, language, right_to_left: phrases.is_right_to_left() };
        let letters: BTreeSet<char> = words.iter().flat_map(|text| text.chars()).collect();
        #[cfg(feature = "system-fonts")]
        let typesetter = typesetter.with_installed(&letters);
        let lacking =
            Weight::BOTH.iter().find_map(|&weight| typesetter.missing(&letters, weight).first().copied());
        match lacking {
            Some(letter) => {
                Err(no_glyph(letter, words.iter().find(|text| text.contains(letter)).map_or("", |text| text)))
            }
            None => Ok(typesetter),
        }
    }

    /// Sets bold words without serifs, for those who are learning to read. The user's fonts still come first.
    pub(crate) fn with_plain_headings(mut self, own_fonts: usize) -> Self {
        let face = Face::new(std::sync::Arc::new(uzor_fonts::INTER_700), 0, Weight::Bold);
        self.faces[Weight::Bold as usize].insert(own_fonts, face.expect("the built-in fonts are valid"));
        self
    }

    fn missing(&self, letters: &BTreeSet<char>, weight: Weight) -> Vec<char> {
        let faces = &self.faces[weight as usize];
        letters.iter().copied().filter(|&letter| !faces.iter().any(|face| face.has(letter))).collect()
    }

    /// Looks at the installed fonts only if a letter is missing, because listing them is slow.
    #[cfg(feature = "system-fonts")]
    fn with_installed(mut self, letters: &BTreeSet<char>) -> Self {
        let installed = std::cell::LazyCell::new(system::InstalledFonts::load);
        for weight in Weight::BOTH {
            let mut missing = self.missing(letters, weight);
            missing.retain(|letter| !letter.is_control());
            while !missing.is_empty()
                && let Some(face) = installed.best_for(&missing, weight)
                && missing.iter().any(|&letter| face.has(letter))
            {
                missing.retain(|&letter| !face.has(letter));
                self.faces[weight as usize].push(face);
            }
        }
        self
    }

    /// `text` on one line, however long.
    pub(crate) fn line(&self, text: &str, weight: Weight) -> Result<TextLine> {
        let text = normalise_white_space(text).replace('\n', " ");
        self.shape(&text, self.level_of(&text), weight)
    }

    /// `text` in lines of at most `width`. A word that is wider than that is cut.
    pub(crate) fn wrap(&self, text: &str, weight: Weight, width: f32) -> Result<Vec<TextLine>> {
        let mut lines = Vec::new();
        for paragraph in normalise_white_space(text).lines() {
            let level = self.level_of(paragraph);
            let mut rest = paragraph.trim();
            while !rest.is_empty() {
                let longest = |ends: &mut dyn Iterator<Item = usize>| -> Result<_> {
                    let mut best = None;
                    for end in ends {
                        let line = self.shape(rest[..end].trim_end(), level, weight)?;
                        if line.width > width {
                            break;
                        }
                        best = Some((end, line));
                    }
                    Ok(best)
                };
                let mut letter_ends = rest.char_indices().map(|(at, letter)| at + letter.len_utf8());
                let (end, line) = if let Some(words) = longest(&mut linebreaks(rest).map(|(end, _)| end))? {
                    words
                } else {
                    let first = letter_ends.next().unwrap_or(rest.len());
                    let letter = (first, self.shape(&rest[..first], level, weight)?);
                    let (end, line) = longest(&mut letter_ends)?.unwrap_or(letter);
                    (end, TextLine { is_cut: true, ..line })
                };
                lines.push(line);
                rest = rest[end..].trim_start();
            }
        }
        Ok(lines)
    }

    fn shape(&self, text: &str, level: Level, weight: Weight) -> Result<TextLine> {
        shape::line(text, level, &self.faces[weight as usize], &self.language)
    }

    /// A paragraph runs the way of its first letter, or else the way of the book.
    fn level_of(&self, paragraph: &str) -> Level {
        match (unicode_bidi::get_base_direction(paragraph), self.right_to_left) {
            (Direction::Rtl, _) | (Direction::Mixed, true) => Level::rtl(),
            _ => Level::ltr(),
        }
    }
}

/// Makes every kind of line break a `\n`, and tabs spaces.
fn normalise_white_space(text: &str) -> String {
    text.replace("\r\n", "\n").replace(['\r', '\u{85}', '\u{2028}', '\u{2029}'], "\n").replace('\t', " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typesetter() -> Typesetter {
        Typesetter::new(&[], &Phrases::default(), std::iter::empty()).unwrap()
    }

    fn wrapped(text: &str, width: f32) -> Vec<String> {
        let lines = typesetter().wrap(text, Weight::Regular, width).unwrap();
        assert!(lines.iter().all(|line| line.width <= width));
        lines.iter().map(TextLine::text).collect()
    }

    #[test]
    fn lines_break_between_words_and_at_line_breaks() {
        assert_eq!(wrapped("one two three\r\nfour", 4.5), ["one two", "three", "four"]);
    }

    #[test]
    fn a_word_wider_than_the_line_is_cut_and_loses_nothing() {
        let lines = wrapped("Donaudampfschifffahrt", 4.0);
        assert!(lines.len() > 2);
        assert_eq!(lines.concat(), "Donaudampfschifffahrt");
    }

    #[test]
    fn right_to_left_text_runs_leftwards_but_its_numbers_do_not() {
        let line = typesetter().line("מבוך 12", Weight::Bold).unwrap();
        let drawn: String = line
            .runs
            .iter()
            .flat_map(|run| run.glyphs.iter().map(|glyph| &run.text[glyph.text_range.clone()]))
            .collect();
        assert_eq!(drawn, "12 ךובמ");
    }

    #[test]
    fn arabic_letters_join() {
        let glyphs = |text| -> Vec<_> {
            let line = typesetter().line(text, Weight::Regular).unwrap();
            line.runs[0].glyphs.iter().map(|glyph| glyph.glyph_id).collect()
        };
        let (alone, joined) = (glyphs("ب"), glyphs("ببب"));
        assert!(joined.len() == 3 && !joined.contains(&alone[0]));
    }

    #[test]
    fn a_letter_that_was_not_announced_is_still_an_error() {
        let error = typesetter().line("迷", Weight::Regular).err().unwrap();
        assert!(error.message().contains("U+8FF7"), "{error}");
    }
}
