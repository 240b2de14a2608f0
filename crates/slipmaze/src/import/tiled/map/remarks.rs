//! What a user is told about how a map was read.

use std::collections::BTreeSet;

use crate::Message;

/// The most things that one message lists.
const MOST_LISTED: usize = 100;

/// The most warnings for one map, and the most notes on its objects.
const MOST_REMARKS: usize = 16;

#[derive(Default)]
pub(super) struct Remarks {
    /// The parts of the note, such as `2 is wall`.
    pub notes: Vec<String>,
    pub warnings: Vec<Message>,
    /// The classes and the names of the objects that were left out.
    pub unknown_objects: BTreeSet<String>,
}

impl Remarks {
    /// Adds a note of a kind that a map may have any number of.
    pub fn note(&mut self, note: String) {
        if self.notes.len() < MOST_REMARKS {
            self.notes.push(note);
        }
    }

    pub fn warn(&mut self, warning: impl Into<Message>) {
        let warning = warning.into();
        if self.warnings.len() < MOST_REMARKS && !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }
}

/// The first of `items` with commas between them, and how many more there are.
pub(super) fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    let mut items = items.into_iter();
    let listed: Vec<_> = items.by_ref().take(MOST_LISTED).map(|item| item.to_string()).collect();
    match items.count() {
        0 => listed.join(", "),
        more => format!("{} and {more} more", listed.join(", ")),
    }
}
