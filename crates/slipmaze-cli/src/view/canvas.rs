//! A grid of characters with colours.

use std::io::{self, Write};

/// What a character shows, which decides its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Plain,
    Faint,
    Start,
    Goal,
    Route,
    Alert,
}

impl Ink {
    fn escape(self) -> &'static str {
        match self {
            Self::Plain => "\x1b[0m",
            Self::Faint => "\x1b[0;2m",
            Self::Start => "\x1b[0;1;32m",
            Self::Goal => "\x1b[0;1;31m",
            Self::Route => "\x1b[0;1;36m",
            Self::Alert => "\x1b[0;1;33m",
        }
    }
}

#[derive(Debug)]
pub struct Canvas {
    width: usize,
    cells: Vec<(char, Ink)>,
}

impl Canvas {
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, cells: vec![(' ', Ink::Plain); width * height] }
    }

    pub fn get(&self, x: usize, y: usize) -> char {
        self.cells[y * self.width + x].0
    }

    /// Puts `text` from column `x` of line `y` on.
    pub fn put(&mut self, x: usize, y: usize, text: &str, ink: Ink) {
        let line = &mut self.cells[y * self.width..][..self.width];
        line[x..].iter_mut().zip(text.chars()).for_each(|(cell, letter)| *cell = (letter, ink));
    }

    pub fn put_char(&mut self, x: usize, y: usize, letter: char, ink: Ink) {
        self.cells[y * self.width + x] = (letter, ink);
    }

    pub fn write(&self, out: &mut dyn Write, has_colour: bool) -> io::Result<()> {
        let mut text = String::new();
        for line in self.cells.chunks_exact(self.width) {
            text.clear();
            let mut current = Ink::Plain;
            for &(letter, ink) in line {
                if has_colour && ink != current && letter != ' ' {
                    current = ink;
                    text.push_str(ink.escape());
                }
                text.push(letter);
            }
            let reset = if current == Ink::Plain { "" } else { Ink::Plain.escape() };
            writeln!(out, "{}{reset}", text.trim_end())?;
        }
        Ok(())
    }
}
