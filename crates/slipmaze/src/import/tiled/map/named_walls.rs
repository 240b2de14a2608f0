//! The walls that a user names.

use std::ops::RangeInclusive;

use crate::{Result, parse_range};

/// The value of the option `wall`: tile numbers, ranges of them, classes and names of layers.
pub(super) struct NamedWalls {
    numbers: Vec<RangeInclusive<usize>>,
    names: Vec<String>,
}

impl NamedWalls {
    pub fn parse(text: &str) -> Result<Self> {
        let (mut numbers, mut names) = (Vec::new(), Vec::new());
        for word in text.split(',').map(str::trim).filter(|word| !word.is_empty()) {
            match (word.parse(), word.contains("..")) {
                (Ok(number), _) => numbers.push(number..=number),
                (_, true) => numbers.push(parse_range(word)?),
                _ => names.push(word.to_lowercase()),
            }
        }
        Ok(Self { numbers, names })
    }

    pub fn has_number(&self, number: u32) -> bool {
        self.numbers.iter().any(|range| range.contains(&(number as usize)))
    }

    pub fn has_name(&self, name: Option<&str>) -> bool {
        name.is_some_and(|name| self.names.contains(&name.to_lowercase()))
    }
}
