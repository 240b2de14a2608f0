//! A line that is passed over as a title or a caption must not be a row or a key.

use super::{
    letters,
    text::{Line, SEPARATORS, Text},
};
use crate::{Edge, Error, Finish, Puzzle, Result, RuleSet, Shape, error::quote, format::ReadOptions};

/// What the first rows of a maze look like.
struct Model<'a> {
    /// The longest of them.
    row: &'a str,
    length: usize,
    letters: Vec<char>,
}

impl Model<'_> {
    /// Whether words in `line` stand beside what could be a whole row.
    fn is_beside_words(&self, line: &str) -> bool {
        let is_own = |letter: char| self.letters.binary_search(&letter).is_ok();
        let has_digits = self.letters.iter().any(char::is_ascii_digit);
        let others = if has_digits { "012345" } else { "#" };
        let fits = |letter: char| is_own(letter) || others.contains(letter) || letters::is_end(letter);
        let mut plain = String::new();
        for piece in line.trim().split_inclusive(|letter: char| !letter.is_alphabetic()) {
            let word = piece.trim_end_matches(|letter: char| !letter.is_alphabetic());
            let is_word = word.contains(|letter| !fits(letter)) || (word.len() > 2 && !word.contains(is_own));
            plain.extend([if is_word { "\n" } else { word }, &piece[word.len()..]]);
        }
        plain.split(|letter| !fits(letter)).enumerate().any(|(at, piece)| {
            let filled = piece.trim_matches(SEPARATORS);
            // Empty cells before the words are floor, but after them they only pad a title.
            let length = if at == 0 { piece.trim() } else { filled }.chars().count();
            let is_long_run = |run: &[u8]| run.len() > self.length;
            let is_banner = filled.as_bytes().chunk_by(u8::eq).any(is_long_run);
            // A date or a student's number is not spaced as the rows are.
            let is_number = has_digits && self.row.contains(SEPARATORS) && !piece.trim().contains(SEPARATORS);
            !filled.is_empty() && length > 1 && 4 * length >= 3 * self.length && !is_banner && !is_number
        })
    }

    /// Whether `line` has as many cells as a row, and words in at most half of them.
    fn has_worded_cells(&self, line: &str) -> bool {
        let Some(separator) = [';', '\t', ',', ' '].into_iter().find(|&it| self.row.contains(it)) else {
            return false;
        };
        let is_cell = |cell: &&str| separator != ' ' || !cell.is_empty();
        let cells = || line.split(separator).filter(is_cell).map(str::trim);
        let is_value = |cell: &&str| cell.parse().is_ok_and(|it| self.letters.binary_search(&it).is_ok());
        let (width, values) =
            (self.row.split(separator).filter(is_cell).count(), cells().filter(is_value).count());
        width > 2
            && cells().count() == width
            && 2 * values >= cells().filter(|it| !it.is_empty()).count().max(1)
    }
}

/// Refuses any of `captions` that could be one more of `rows`.
pub(super) fn check_rows<'a>(
    text: &Text,
    mut captions: impl Iterator<Item = Line<'a>>,
    rows: impl Iterator<Item = Line<'a>>,
) -> Result<()> {
    let rows: Vec<_> =
        rows.filter(|row| !row.is_blank()).take(4).map(|row| row.text.trim_matches(' ')).collect();
    let Some(&row) = rows.iter().max_by_key(|row| row.len()) else { return Ok(()) };
    let mut letters: Vec<_> = rows.iter().flat_map(|row| row.chars().take(200)).collect();
    letters.sort_unstable();
    letters.dedup();
    let model = Model { row, length: row.chars().count(), letters };
    let is_row = |line: &Line| {
        line.text.contains(|it: char| it.is_alphabetic() || "\"'`".contains(it))
            && (model.is_beside_words(line.text) || model.has_worded_cells(line.text))
    };
    let Some(line) = captions.find(is_row) else { return Ok(()) };
    let error = Error::invalid("this line may be a caption, or a row with words in it");
    Err(text.blame(line.offset, error.with_help("write // before the words, or delete them")))
}

/// A line that sets a rule as a key of a puzzle file would, however loosely it is spelled.
#[derive(Clone, Copy)]
enum Setting {
    /// `None` for a word that names no rules.
    Rules(Option<RuleSet>),
    Edge(Edge),
    Finish(Finish),
    Limit(Option<u32>),
    Shape(Shape),
}

impl Setting {
    fn of(line: &str) -> Option<Self> {
        let line = line.trim_start_matches(['#', ';', '%', '-', '"', ' ', '\t']);
        if !line.starts_with(|first: char| first.is_ascii_alphabetic()) || line.len() > 200 {
            return None;
        }
        let line = line.to_ascii_lowercase();
        let (key, rest) = line.split_once([':', '=']).or_else(|| line.split_once([' ', '\t', ',']))?;
        let mut words = rest.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        let value = words.next()?;
        match key.replace([' ', '\t', '_', '-', '"'], "").as_str() {
            "rules" | "rule" | "ruleset" if words.next().is_none() => Some(Self::Rules(value.parse().ok())),
            "rules" | "rule" | "ruleset" | "mode" | "type" => value.parse().ok().map(Some).map(Self::Rules),
            "edge" | "edges" => value.parse().ok().map(Self::Edge),
            "finish" => value.parse().ok().map(Self::Finish),
            "limit" if value == "none" => Some(Self::Limit(None)),
            "limit" | "limits" | "movelimit" | "maxmoves" => value.parse().ok().map(Some).map(Self::Limit),
            "shape" => value.parse().ok().map(Self::Shape),
            _ => None,
        }
    }

    /// The key, unless `puzzle` was read as it says or `options` outrank it.
    fn unheeded(self, puzzle: &Puzzle, options: &ReadOptions) -> Option<&'static str> {
        let rule_set = puzzle.as_board().map_or(RuleSet::Walk, crate::Board::rule_set);
        let rules = puzzle.as_board().map_or(rule_set.rules(), crate::Board::rules);
        let (key, is_heeded) = match self {
            Self::Rules(named) => ("rules", options.rules.is_some() || named == Some(rule_set)),
            Self::Edge(edge) => ("edge", options.edge.is_some() || edge == rules.edge),
            Self::Finish(finish) => ("finish", options.finish.is_some() || finish == rules.finish),
            Self::Limit(limit) => ("limit", options.limit.is_some() || limit == rules.limit),
            Self::Shape(shape) => ("shape", shape == Shape::Square),
        };
        (!is_heeded).then_some(key)
    }
}

/// Whether `line` sets a rule, and so must not be passed over.
pub(crate) fn is_setting(line: &str) -> bool {
    Setting::of(line).is_some()
}

/// Refuses a text that sets a rule by which `puzzle` was not read.
pub(super) fn check_settings(text: &Text, puzzle: &Puzzle, options: &ReadOptions) -> Result<()> {
    let unheeded = |line: Line| Some((line.offset, Setting::of(line.text)?.unheeded(puzzle, options)?));
    let Some((offset, key)) = text.lines().find_map(unheeded) else { return Ok(()) };
    let flag = if key == "shape" { String::new() } else { format!("; or give --{key}") };
    let help = format!("write `{key}: …` above the rows, with only keys and // comments before it{flag}");
    let error = Error::invalid(format!("this line seems to set {}, but is not read as a key", quote(key)));
    Err(text.blame(offset, error.with_help(help)))
}
