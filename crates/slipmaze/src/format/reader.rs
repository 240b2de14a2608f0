//! Reading puzzles from bytes.

use std::{io::Read, str::FromStr};

use super::{ReadOptions, code, json, native};
use crate::{Error, Puzzle, Result};

/// A puzzle that was read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Loaded {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// One line for people on how the input was understood, wherever something had to be guessed.
    pub note: Option<String>,
}

/// The puzzles of one input, in order. It ends after the first error.
#[derive(Debug)]
pub struct Reader<R> {
    source: Option<R>,
    options: ReadOptions,
    found: std::vec::IntoIter<Result<Puzzle>>,
}

impl<R: Read> Reader<R> {
    /// A reader that goes by the content of `source`.
    pub fn new(source: R, options: ReadOptions) -> Self {
        Self { source: Some(source), options, found: Vec::new().into_iter() }
    }

    fn split(&self, text: &str) -> Vec<Result<Puzzle>> {
        if text.starts_with('{') {
            return (1..)
                .zip(text.lines())
                .map(|(number, line)| json::parse(line, number, &self.options))
                .collect();
        }
        if text.lines().next().is_some_and(code::is_code) {
            let lines = (1..).zip(text.lines());
            return lines.map(|(number, line)| code::parse(line, number, &self.options)).collect();
        }
        let mut line = 1;
        let parse = |part: &str| {
            let first = line;
            line += part.lines().count() + 1;
            native::parse(part, first, &self.options)
        };
        text.split(&format!("\n{}\n", native::SEPARATOR)).map(parse).collect()
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Loaded>;

    fn next(&mut self) -> Option<Self::Item> {
        if let Some(source) = self.source.take() {
            match std::io::read_to_string(source) {
                Ok(text) => self.found = self.split(&text).into_iter(),
                Err(fault) => return Some(Err(fault.into())),
            }
        }
        Some(self.found.next()?.map(|puzzle| Loaded { puzzle, note: None }))
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut reader = Reader::new(text.as_bytes(), ReadOptions::default());
        match (reader.next().transpose()?, reader.next().transpose()?) {
            (Some(loaded), None) => Ok(loaded.puzzle),
            _ => Err(Error::invalid("the text does not hold exactly one puzzle").with_help("use a `Reader`")),
        }
    }
}
