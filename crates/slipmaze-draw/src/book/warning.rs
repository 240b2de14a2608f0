//! What a book's maker should know before printing it.

use std::{collections::BTreeMap, fmt};

use slipmaze::Message;

use super::{BookOptions, Entry, paper::MM};

/// The narrowest corridor in which a pencil line stays clear of both walls.
const PENCIL: f32 = 3.0 * MM;

/// Something that did not stop the book, but may spoil it. It prints as one line for people, with the cure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    message: Message,
    entry: Option<usize>,
}

impl Warning {
    /// Which of the entries given to [`Book::new`](super::Book::new) it is about, counted from 0, if about one.
    pub fn entry(&self) -> Option<usize> {
        self.entry
    }

    /// What it prints as, with its options not yet spelled.
    pub fn message(&self) -> &Message {
        &self.message
    }

    pub(super) fn of_corridors(corridors: &[f32]) -> Option<Self> {
        let narrow = corridors.iter().filter(|&&width| width < PENCIL).count();
        let narrowest = corridors.iter().copied().fold(PENCIL, f32::min).max(0.0) / MM;
        let message = format!(
            "corridors are too narrow for a pencil in {narrow} of {} puzzles: down to {:.1} mm, where 3 mm is \
             the least; ",
            corridors.len(),
            (narrowest * 10.0).floor() / 10.0,
        );
        let cure = Message::template("use a smaller {size}, larger paper or fewer puzzles a page");
        (narrow > 0).then(|| Self { message: Message::from(message) + cure, entry: None })
    }

    /// One page for notes may be unavoidable; more are a surprise.
    pub(super) fn of_padding(filled: usize, wanted: usize) -> Option<Self> {
        let message = format!(
            "the puzzles fill {filled} of {wanted} pages, and the rest is for notes; give more puzzles"
        );
        (wanted > filled + 1).then(|| Self { message: message.into(), entry: None })
    }

    /// Loose sheets are not bound, and may be any number.
    pub(super) fn of_page_count(options: &BookOptions, pages: usize) -> Option<Self> {
        let (paper, range) = (options.paper, options.paper.page_range());
        let (least, most) = (range.start(), range.end());
        let message = Message::from(format!(
            "KDP binds {least} to {most} pages of {paper}, and this book has {pages}; "
        )) + Message::template("to have it printed there, choose its length with {pages}");
        let is_refused = !options.worksheet && !range.contains(&pages);
        is_refused.then_some(Self { message, entry: None })
    }

    /// What the generators warned of. Mazes of many sizes would each have words of their own, so only the first is given.
    pub(super) fn of_generators(entries: &[Entry]) -> Vec<Self> {
        let mut warned = (1..).zip(entries).filter(|(_, entry)| !entry.warnings.is_empty());
        let Some((number, first)) = warned.next() else { return Vec::new() };
        let which = match warned.count() {
            0 => format!("puzzle {number}: "),
            others => format!("puzzle {number} and {others} more: "),
        };
        first
            .warnings
            .iter()
            .map(|it| Self { message: Message::from(which.clone()) + it.clone(), entry: None })
            .collect()
    }

    pub(super) fn of_ambiguity(index: usize, entry: &Entry) -> Option<Self> {
        let message = "the puzzle is not proved to have one shortest solution, so the rules do not promise that, \
                       and a reader may find another than the answer; analyze it with {suggest} for cures";
        (entry.kind.counts_moves() && !entry.is_unique)
            .then(|| Self { message: Message::template(message), entry: Some(index) })
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message.fmt(f)
    }
}

/// The different ones among `entries`, each with its index, and a warning for each repeat.
pub(super) fn without_repeats(entries: Vec<Entry>) -> (Vec<(usize, Entry)>, Vec<Warning>) {
    let mut firsts = BTreeMap::new();
    let (different, repeats): (Vec<_>, Vec<_>) = entries
        .into_iter()
        .enumerate()
        .partition(|(index, entry)| firsts.entry(entry.puzzle.id()).or_insert(*index) == index);
    let warn = |(index, _)| Warning {
        message: "the puzzle repeats an earlier one, and is left out".into(),
        entry: Some(index),
    };
    (different, repeats.into_iter().map(warn).collect())
}
