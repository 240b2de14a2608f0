//! The languages that are built in.

use crate::named;

/// A language in which a book can be printed without a file of [`Phrases`](super::Phrases).
///
/// All but English were translated by a language model. Chinese needs a font that has its characters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Chinese, in simplified characters.
    Chinese,
    /// Spanish.
    Spanish,
    /// French.
    French,
    /// German.
    German,
}

named!(Language, "a built-in language", {
    English => "en", Chinese => "zh", Spanish => "es", French => "fr", German => "de",
});

impl Language {
    /// Its phrases, as a file to change or to translate.
    pub const fn template(self) -> &'static str {
        match self {
            Self::English => include_str!("languages/en.txt"),
            Self::Chinese => include_str!("languages/zh.txt"),
            Self::Spanish => include_str!("languages/es.txt"),
            Self::French => include_str!("languages/fr.txt"),
            Self::German => include_str!("languages/de.txt"),
        }
    }
}
