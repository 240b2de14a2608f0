//! The colours of the `text` format.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use slipmaze::Point;

use crate::canvas::{CharStyle, TextCanvas};

/// What a character shows, which decides its colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ink {
    #[default]
    Plain,
    Faint,
    Start,
    Goal,
    Route,
    /// A crate, and its way.
    Piece,
    Alert,
    Heading,
}

impl CharStyle for Ink {
    fn over(self, _below: Self) -> Self {
        self
    }
}

impl Ink {
    fn style(self) -> Style {
        match self {
            Self::Plain => Style::new(),
            Self::Faint => Style::new().dimmed(),
            Self::Start => AnsiColor::Green.on_default().bold(),
            Self::Goal => AnsiColor::Red.on_default().bold(),
            Self::Route => AnsiColor::Cyan.on_default().bold(),
            Self::Piece => AnsiColor::Magenta.on_default().bold(),
            Self::Heading => Style::new().bold(),
            Self::Alert => AnsiColor::Yellow.on_default().bold(),
        }
    }
}

/// What is drawn last, over the route: the marks, then the goals and the start.
pub fn marks_and_ends<'a>(
    marks: &'a [(Point, char)],
    start: Point,
    goals: &'a [Point],
) -> impl Iterator<Item = (Point, char, Ink)> + 'a {
    let marks = marks.iter().map(|&(point, letter)| (point, letter, Ink::Alert));
    marks.chain(goals.iter().map(|&goal| (goal, 'G', Ink::Goal))).chain([(start, 'S', Ink::Start)])
}

/// Writes the lines of `canvas`, without the spaces at their ends.
pub fn write(out: &mut dyn Write, canvas: &TextCanvas<Ink>, has_colour: bool) -> io::Result<()> {
    let mut text = String::new();
    for line in canvas.lines() {
        let length = line.iter().rposition(|&(glyph, _)| glyph != ' ').map_or(0, |last| last + 1);
        for same_ink in line[..length].chunk_by(|one, next| !has_colour || one.1 == next.1) {
            text.clear();
            text.extend(same_ink.iter().map(|&(glyph, _)| glyph));
            let style = if has_colour { same_ink[0].1.style() } else { Style::new() };
            write!(out, "{style}{text}{style:#}")?;
        }
        writeln!(out)?;
    }
    Ok(())
}
