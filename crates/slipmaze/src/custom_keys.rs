//! The designer's own keys, which boards and mazes keep and never use.

use std::collections::BTreeSet;

use crate::{Error, Result, error::quote};

/// What the name of every custom key begins with.
pub(crate) const PREFIX: &str = "x-";

/// The names that a puzzle has so far.
#[derive(Debug, Default)]
pub(crate) struct CustomNames(BTreeSet<String>);

impl CustomNames {
    /// Adds `name`, unless it is not well formed or is there already.
    pub fn add(&mut self, name: &str) -> Result<()> {
        let is_allowed = |letter: char| letter.is_alphanumeric() || "-_.".contains(letter);
        if !name.strip_prefix(PREFIX).is_some_and(|rest| !rest.is_empty() && rest.chars().all(is_allowed)) {
            return Err(Error::invalid(format!("{} is not the name of a custom key", quote(name)))
                .with_help("write x- and then letters, digits, `-`, `_` or `.`, such as x-author"));
        }
        if !self.0.insert(name.to_owned()) {
            return Err(Error::invalid(format!("the key {} is given twice", quote(name)))
                .with_help("keep one of them"));
        }
        Ok(())
    }
}

/// `keys` as every format can hold them: with right and distinct names, and each text on one line.
pub(crate) fn checked(mut keys: Vec<(String, String)>) -> Result<Vec<(String, String)>> {
    let mut names = CustomNames::default();
    for (name, text) in &mut keys {
        names.add(name)?;
        *text = crate::puzzle::one_line(text).unwrap_or_default();
    }
    Ok(keys)
}
