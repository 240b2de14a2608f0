//! Every phrase that a book prints, in any language.

use std::{collections::BTreeMap, str::FromStr};

use slipmaze::{Error, ErrorKind, Message, Result};

use super::Language;

/// The longest phrase, title or name, in characters. No page has room for more.
pub(super) const LONGEST: usize = 1000;

/// The words that a book prints, other than its title, author and copyright. The default is English.
///
/// It parses from lines of `key: phrase`; [`Phrases::TEMPLATE`] has every key. A key left out stays English.
///
/// ```
/// use slipmaze_draw::book::Phrases;
///
/// let german: Phrases = "language: de\nanswers: Lösungen".parse()?;
/// assert!(german.untranslated().any(|key| key == "notes"));
/// # Ok::<(), slipmaze::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Phrases {
    replaced: BTreeMap<&'static str, String>,
}

impl Phrases {
    /// The English phrases as a file to translate, with notes for the translator.
    pub const TEMPLATE: &'static str = Language::English.template();

    /// Takes the phrases that these leave out from a built-in language, and not from English.
    ///
    /// ```
    /// use slipmaze_draw::book::{Language, Phrases};
    ///
    /// assert_eq!(Phrases::default().completed_in(Language::French).untranslated().count(), 0);
    /// ```
    #[must_use]
    pub fn completed_in(mut self, language: Language) -> Self {
        for (key, phrase) in entries(language) {
            self.replaced.entry(key).or_insert_with(|| phrase.to_owned());
        }
        self
    }

    /// The keys whose phrase is still the built-in English one, because the file left them out.
    pub fn untranslated(&self) -> impl Iterator<Item = &'static str> + '_ {
        english().map(|(key, _)| key).filter(|key| !self.replaced.contains_key(key))
    }

    /// # Panics
    /// If the template has no such key.
    pub(super) fn get(&self, key: &str) -> &str {
        let built_in = || english_for(key).expect("the template has every key").1;
        self.replaced.get(key).map_or_else(built_in, String::as_str)
    }

    /// What a book's key says about the tile of that name. For a tile that has no phrase, it is the name itself.
    pub(super) fn for_tile(&self, name: &str) -> String {
        match english_for(&format!("{name}-tile")) {
            Some((key, _)) => self.get(key).to_owned(),
            None => name.chars().take(1).flat_map(char::to_uppercase).chain(name.chars().skip(1)).collect(),
        }
    }

    /// The phrase with its `{blanks}` filled in. What is filled in is never read as a blank itself.
    pub(super) fn fill(&self, key: &str, values: &[(&str, &dyn ToString)]) -> String {
        let mut pieces = self.get(key).split('{');
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        for (blank, after) in pieces.filter_map(|piece| piece.split_once('}')) {
            filled
                .extend(values.iter().filter(|(name, _)| *name == blank).map(|(_, value)| value.to_string()));
            filled.push_str(after);
        }
        filled
    }

    pub(super) fn all(&self) -> impl Iterator<Item = &str> {
        english().map(|(key, _)| self.get(key))
    }

    pub(super) fn language(&self) -> &str {
        self.get("language")
    }

    pub(super) fn is_right_to_left(&self) -> bool {
        const LANGUAGES: [&str; 10] = ["ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi"];
        let tag = self.language().to_ascii_lowercase();
        let has = |script| tag.split('-').any(|part| part == script);
        let language = tag.split('-').next().unwrap_or_default();
        has("arab") || has("hebr") || (LANGUAGES.contains(&language) && !has("latn") && !has("cyrl"))
    }

    /// The error is what is wrong with the line, and the cure.
    fn read_line(&mut self, line: &str) -> Result<(), (String, Message)> {
        let see_template = || Message::template("{print-phrases} prints every key");
        let (key, phrase) =
            entry(line).ok_or_else(|| ("expected `key: phrase`".to_owned(), see_template()))?;
        let (key, original) = english_for(key).ok_or_else(|| {
            let shown: String = key.chars().take(40).flat_map(char::escape_debug).collect();
            (format!("`{shown}` is not the key of a phrase"), see_template())
        })?;
        if phrase.chars().count() > LONGEST {
            return Err((format!("`{key}` is longer than {LONGEST} characters"), "shorten it".into()));
        }
        let is_tag = |tag: &str| {
            tag.split('-')
                .all(|part| !part.is_empty() && part.chars().all(|letter| letter.is_ascii_alphanumeric()))
        };
        if key == "language" && !is_tag(phrase) {
            return Err(("the language is not a tag".to_owned(), "write one such as de or zh-Hant".into()));
        }
        let (given, known) = (blanks(phrase), blanks(original));
        let has_unknown_blank = given.iter().any(|blank| !known.contains(blank));
        // Without these a reader could not find an answer, or tell when a puzzle is solved.
        let lacks_number = (key == "puzzle" && !given.contains(&Some("number")))
            || (key.starts_with("moves") && given.is_empty());
        if has_unknown_blank || lacks_number {
            let fault = if has_unknown_blank { "has a wrong word in braces" } else { "has lost its number" };
            return Err((
                format!("`{key}` {fault}"),
                format!("keep the braces as they are in `{original}`").into(),
            ));
        }
        match self.replaced.insert(key, phrase.to_owned()) {
            Some(_) => Err((format!("`{key}` is given twice"), "remove one of the lines".into())),
            None => Ok(()),
        }
    }
}

impl FromStr for Phrases {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut phrases = Self::default();
        let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n");
        for (number, line) in content(&text) {
            phrases.read_line(line).map_err(|(fault, cure)| {
                Error::new(ErrorKind::Invalid, format!("line {number}: {fault}")).with_help(cure)
            })?;
        }
        Ok(phrases)
    }
}

/// The lines that are neither blank nor comments, with their numbers.
fn content(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty() && !line.starts_with("//"))
}

/// A Chinese or Japanese keyboard types the wide colon.
fn entry(line: &str) -> Option<(&str, &str)> {
    line.split_once([':', '：']).map(|(key, phrase)| (key.trim(), phrase.trim()))
}

fn english() -> impl Iterator<Item = (&'static str, &'static str)> {
    entries(Language::English)
}

fn entries(language: Language) -> impl Iterator<Item = (&'static str, &'static str)> {
    content(language.template()).filter_map(|(_, line)| entry(line))
}

fn english_for(key: &str) -> Option<(&'static str, &'static str)> {
    english().find(|&(known, _)| known == key)
}

/// Whether that phrase is only for boards with special tiles, more pieces, fences or an edge that wraps. Those
/// come last in the template.
pub(super) fn is_special(key: &str) -> bool {
    english().skip_while(|&(other, _)| other != "steps").any(|(other, _)| other == key)
}

/// The name in each pair of braces; `None` for a brace that is never closed.
fn blanks(phrase: &str) -> Vec<Option<&str>> {
    phrase.split('{').skip(1).map(|piece| piece.split_once('}').map(|(name, _)| name)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_template_reads_back_whole() {
        let read: Phrases = Phrases::TEMPLATE.parse().unwrap();
        assert_eq!(read.untranslated().count(), 0);
        assert!(read.all().eq(Phrases::default().all()));
    }

    #[test]
    fn each_language_has_every_phrase_with_its_blanks() {
        for &language in Language::ALL {
            let read: Phrases = language.template().parse().unwrap();
            assert_eq!(read, Phrases::default().completed_in(language));
            assert_eq!(read.untranslated().count(), 0, "{language}");
            assert!(read.language().starts_with(language.name()));
            for (key, original) in english() {
                assert_eq!(blanks(read.get(key)), blanks(original), "{language}: {key}");
            }
        }
    }

    #[test]
    fn own_phrases_win_over_a_language() {
        let phrases = "answers: Auflösung".parse::<Phrases>().unwrap().completed_in(Language::German);
        assert_eq!(["answers", "notes"].map(|key| phrases.get(key)), ["Auflösung", "Notizen"]);
    }

    #[test]
    fn blanks_may_move_and_values_stay_text() {
        let phrases: Phrases = "\u{FEFF}puzzle：第{number}题 {kind}\r\n".parse().unwrap();
        assert_eq!(phrases.fill("puzzle", &[("kind", &"{number}"), ("number", &7)]), "第7题 {number}");
    }

    #[test]
    fn a_tile_with_no_phrase_is_called_by_its_name() {
        let phrases: Phrases = "hole-tile: Loch".parse().unwrap();
        assert_eq!(["hole", "quicksand"].map(|name| phrases.for_tile(name)), ["Loch", "Quicksand"]);
    }

    #[test]
    fn faults_name_their_line() {
        for (text, fault) in [
            ("\nanswer: x", "line 2: `answer` is not the key"),
            ("// old Mac\r\ranswer: x", "line 3: `answer` is not the key"),
            ("just words", "line 1: expected `key: phrase`"),
            ("moves: in {zuege}", "wrong word in braces"),
            ("moves: in {moves", "wrong word in braces"),
            ("puzzle: {kind}", "lost its number"),
            ("name: a\nname: b", "line 2: `name` is given twice"),
            ("language: 中文", "not a tag"),
        ] {
            let error = text.parse::<Phrases>().unwrap_err();
            assert!(error.message().contains(fault), "{error}");
        }
    }

    #[test]
    fn the_language_gives_the_direction() {
        let mirrored = |tag| format!("language: {tag}").parse::<Phrases>().unwrap().is_right_to_left();
        assert_eq!(
            ["he", "ar-EG", "pa-Arab", "ug-Latn", "de"].map(mirrored),
            [true, true, true, false, false]
        );
    }
}
