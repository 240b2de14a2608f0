//! A typeface, ready to be shaped and embedded.

use std::{fmt, sync::Arc};

use krilla::text::Tag;
use read_fonts::TableProvider;
use slipmaze::{Error, ErrorKind, Message, Result};

pub(super) type FontBytes = Arc<dyn AsRef<[u8]> + Send + Sync>;

/// The two weights in which a book is set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Weight {
    Regular,
    Bold,
}

impl Weight {
    pub(crate) const BOTH: [Self; 2] = [Self::Regular, Self::Bold];

    /// On the OpenType scale.
    pub(super) const fn number(self) -> u16 {
        match self {
            Self::Regular => 400,
            Self::Bold => 700,
        }
    }
}

/// A TrueType or OpenType font for the words of a book. Only the letters that are printed get embedded.
#[derive(Clone)]
pub struct Font([Face; 2]);

impl Font {
    /// Reads a `.ttf` or `.otf` file, or the first font of a `.ttc` file.
    ///
    /// # Errors
    /// If the bytes are no such font, its letters are coloured pictures, or its maker forbids embedding it.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self> {
        let bytes: FontBytes = Arc::new(bytes);
        Ok(Self([Face::new(bytes.clone(), 0, Weight::Regular)?, Face::new(bytes, 0, Weight::Bold)?]))
    }

    pub(super) fn of_face(face: Face) -> Self {
        Self([face.clone(), face])
    }

    /// Both are the same unless the font has a weight axis.
    pub(super) fn face(&self, weight: Weight) -> &Face {
        &self.0[weight as usize]
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Font").finish_non_exhaustive()
    }
}

/// One font at one weight, as the shaper and the PDF writer each hold it.
#[derive(Clone)]
pub(super) struct Face {
    pub(super) shaped: harfrust::Font,
    pub(super) embedded: krilla::text::Font,
    /// The file, and the number of the face in it.
    pub(super) file: (FontBytes, u32),
    pub(super) weight: Weight,
}

impl Face {
    pub(super) fn new(bytes: FontBytes, index: u32, weight: Weight) -> Result<Self> {
        let refuse = |why: &str| {
            Error::new(ErrorKind::Invalid, why).with_help("use a .ttf, .otf or .ttc file, such as Noto Sans")
        };
        let unreadable = || refuse("this is not a TrueType or OpenType font");
        let font = harfrust::Font::new(bytes.clone(), index).ok_or_else(unreadable)?;
        let tables = font.tables();
        let varies = tables.fvar().is_ok().then(|| f32::from(weight.number()));
        let axis = varies.map(|value| (Tag::new(b"wght"), value));
        let embedded = krilla::text::Font::new_variable(bytes.clone().into(), index, axis.as_slice())
            .ok_or_else(unreadable)?;
        if font.units_per_em() == 0 {
            return Err(unreadable());
        }
        let outlined = tables.glyf().is_ok() || tables.cff().is_ok() || tables.cff2().is_ok();
        if !outlined || tables.colr().is_ok() || tables.sbix().is_ok() || tables.svg().is_ok() {
            return Err(refuse("this font does not hold plain outlines, which a printed book needs"));
        }
        if tables.os2().is_ok_and(|os2| os2.fs_type() & 0xF == 2) {
            return Err(refuse("the licence of this font forbids embedding it"));
        }
        let shaped = font.instance_builder().variations(varies.map(|value| ("wght", value))).build();
        Ok(Self { shaped, embedded, file: (bytes, index), weight })
    }

    /// The built-in faces for a weight, the preferred one first. Each face adds half a megabyte to a program.
    pub(super) fn built_in(weight: Weight) -> Vec<Self> {
        let files = [dejavu::serif_condensed::bold(), dejavu::sans_condensed::regular()];
        let wanted = &files[usize::from(weight == Weight::Regular)..];
        wanted
            .iter()
            .map(|&file| Self::new(Arc::new(file), 0, weight).expect("the built-in fonts are valid"))
            .collect()
    }

    pub(super) fn has(&self, letter: char) -> bool {
        is_invisible(letter) || self.shaped.charmap().map_unicode(letter).is_some_and(|id| id.to_u32() != 0)
    }
}

/// Joiners, marks of direction and variation selectors only instruct the shaper, and need no glyph.
fn is_invisible(letter: char) -> bool {
    matches!(letter, '\n' | '\u{AD}' | '\u{61C}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}')
        || matches!(letter, '\u{2060}'..='\u{2069}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}')
}

/// The error for a letter of `text` that no font has.
pub(super) fn no_glyph(letter: char, text: &str) -> Error {
    let shown: String = text.chars().take(40).flat_map(char::escape_debug).collect();
    let (name, code) = (letter.escape_debug(), u32::from(letter));
    Error::new(ErrorKind::Invalid, format!("no font has the character `{name}` (U+{code:04X}) of `{shown}`"))
        .with_help(Message::template("give a font that has it with {font FILE}, or leave the character out"))
}
