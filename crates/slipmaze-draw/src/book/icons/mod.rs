//! Pictures for the two ends of a maze.

mod bitmap;
mod built_in;
mod line_drawing;
mod placement;

use std::{cell::LazyCell, str::FromStr, sync::Arc};

use bitmap::Bitmap;
use built_in::{NamedEmoji, PAIRS, SUITED_BY};
use line_drawing::LineDrawing;
pub(super) use placement::{IconPlace, IconPlaces};
use slipmaze::format::Picture;

use super::{Entry, Phrases, painter::Painter, svg_painter::SvgPainter};
use crate::{
    Colour, Error, Result, invalid, outlines,
    path::{Xy, xy},
};

/// A picture for one end of a maze. It is cheap to clone.
///
/// It parses from the name of a built-in one, such as `mouse`, or from any single emoji. Both are line drawings from the
/// font Noto Emoji, which may be used in books for sale.
#[derive(Clone, Debug)]
pub struct Icon(Artwork);

#[derive(Clone, Debug)]
enum Artwork {
    Emoji { emoji: char, colour: Colour },
    Bitmap(Arc<Bitmap>),
}

/// How an icon is painted.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct IconStyle {
    pub is_grey: bool,
    /// Most emoji look to the left, so this mirrors them. A user's picture is never mirrored.
    pub faces_right: bool,
}

impl Icon {
    /// A picture of your own, without its blank margins. What is transparent is printed white.
    ///
    /// # Errors
    /// If it is blank.
    pub fn from_picture(picture: &Picture) -> Result<Self> {
        Ok(Self(Artwork::Bitmap(Arc::new(Bitmap::new(picture)?))))
    }

    fn built_in(&(_, emoji, colour): &NamedEmoji) -> Self {
        Self(Artwork::Emoji { emoji, colour: Colour::hex(colour) })
    }

    /// The built-in icon of that name.
    ///
    /// # Panics
    /// If there is none.
    pub(super) fn named(name: &str) -> Self {
        name.parse().expect("the icon is built in")
    }

    fn is(&self, &(_, other, _): &NamedEmoji) -> bool {
        matches!(self.0, Artwork::Emoji { emoji, .. } if emoji == other)
    }

    /// Paints it as large as fits in a square.
    pub(super) fn paint(
        &self,
        painter: &mut dyn Painter,
        centre: Xy,
        side: f64,
        style: IconStyle,
    ) -> Result<()> {
        match &self.0 {
            Artwork::Emoji { emoji, colour } => {
                let drawing = LineDrawing::of(*emoji).expect("an icon has an emoji that the font has");
                let inside = (!style.is_grey).then_some(*colour);
                drawing.paint(painter, centre, side, inside, style.faces_right);
                Ok(())
            }
            Artwork::Bitmap(bitmap) => bitmap.paint(painter, centre, side, style.is_grey),
        }
    }
}

impl FromStr for Icon {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        // Keyboards add this to ask for an emoji in colour.
        let name = text.trim().trim_end_matches('\u{FE0F}').to_lowercase();
        let emoji = name.parse::<char>().ok();
        let built_in = PAIRS.as_flattened();
        if let Some(known) = built_in.iter().find(|known| known.0 == name || Some(known.1) == emoji) {
            return Ok(Self::built_in(known));
        }
        let Some(emoji) = emoji.filter(|&emoji| !emoji.is_ascii() && LineDrawing::of(emoji).is_some()) else {
            let names: Vec<_> = built_in.iter().map(|known| known.0).collect();
            return Err(invalid(
                format!("`{}` is not an icon", text.escape_debug()),
                format!("use a picture file, one emoji, or one of {}", names.join(", ")),
            ));
        };
        Ok(Self(Artwork::Emoji { emoji, colour: Colour::WHITE }))
    }
}

/// The pictures at the start and at the goal of a maze, and the line that is printed above it.
#[derive(Clone, Debug)]
pub struct IconPair {
    pub(super) start: Icon,
    pub(super) goal: Icon,
    pub(super) line: Option<String>,
}

impl IconPair {
    /// With no `line`, it takes one from the book's phrases.
    pub fn new(start: Icon, goal: Icon, line: Option<String>) -> Self {
        Self { start, goal, line }
    }

    /// The forty pairs that are built in, from the mouse and its cheese on.
    pub fn built_in() -> Vec<Self> {
        PAIRS
            .iter()
            .map(|[start, goal]| Self::new(Icon::built_in(start), Icon::built_in(goal), None))
            .collect()
    }

    /// Each built-in pair as the names of its two icons, and an SVG of them side by side.
    #[doc(hidden)]
    pub fn __previews() -> impl Iterator<Item = Result<([&'static str; 2], String)>> {
        const SIDE: f32 = 100.0;
        PAIRS.iter().map(|pair| {
            let (mut painter, side) = (SvgPainter::new((2.0 * SIDE, SIDE)), f64::from(SIDE));
            for (icon, across, faces_right) in [(&pair[0], 0.5, true), (&pair[1], 1.5, false)] {
                let style = IconStyle { is_grey: false, faces_right };
                Icon::built_in(icon).paint(&mut painter, xy(across, 0.5) * side, 0.9 * side, style)?;
            }
            Ok((pair.map(|icon| icon.0), painter.finish()))
        })
    }

    /// The key of the phrase that is its line, unless it has a line of its own.
    pub(super) fn phrase_key(&self) -> Option<String> {
        let known = PAIRS.iter().find(|[start, goal]| self.start.is(start) && self.goal.is(goal));
        self.line.is_none().then(|| format!("icons-{}", known.map_or("own", |[start, _]| start.0)))
    }

    pub(super) fn line<'a>(&'a self, phrases: &'a Phrases) -> &'a str {
        self.phrase_key().map_or(self.line.as_deref().unwrap_or_default(), |key| phrases.get(&key))
    }
}

/// Gives each maze one of `pairs`. A maze in the shape of a rabbit gets the pair with the rabbit, and a maze that no pair
/// suits gets the one that the book uses least. So does the second of two neighbours that one pair suits.
pub(super) fn share_out(pairs: &[IconPair], entries: &mut [Entry]) {
    /// Where there is a choice, a pair does not come twice within this many mazes.
    const PAGES_APART: usize = 10;
    if pairs.is_empty() {
        return;
    }
    // A maze from a file has its outline, but not the name of it.
    let built_in = LazyCell::new(|| {
        outlines::names().map(|name| (name, outlines::built_in(name).ok())).collect::<Vec<_>>()
    });
    let name_of = |entry: &Entry| {
        let outline = entry.puzzle.as_maze().filter(|_| !entry.is_named)?.outline()?;
        built_in.iter().find(|(_, known)| known.as_ref() == Some(outline)).map(|&(name, _)| name)
    };
    let suiting = |entry: &Entry| {
        let name = entry.outline_name.or_else(|| name_of(entry))?;
        let name = SUITED_BY.iter().find(|(outline, _)| *outline == name).map_or(name, |(_, icon)| icon);
        let known = PAIRS.as_flattened().iter().find(|known| known.0 == name)?;
        pairs.iter().position(|pair| pair.start.is(known) || pair.goal.is(known))
    };
    let mut mazes: Vec<_> = entries.iter_mut().filter(|entry| !entry.kind.counts_moves()).collect();
    let mut suited: Vec<_> = mazes.iter().map(|entry| suiting(entry)).collect();
    for page in 1..suited.len() {
        suited[page] = suited[page].filter(|&pair| Some(pair) != suited[page - 1]);
    }
    let (mut uses, mut last_page) = (vec![0; pairs.len()], vec![None; pairs.len()]);
    suited.iter().flatten().for_each(|&pair| uses[pair] += 1);
    for (page, entry) in mazes.iter_mut().enumerate() {
        let comes_soon = |pair| suited[page..].iter().take(PAGES_APART).any(|&it| it == Some(pair));
        let was_recent =
            |pair: usize| last_page[pair].is_some_and(|last| page - last < PAGES_APART.min(pairs.len()));
        let freshest =
            || (0..pairs.len()).min_by_key(|&pair| (comes_soon(pair) || was_recent(pair), uses[pair]));
        let Some(pair) = suited[page].or_else(freshest) else { return };
        uses[pair] += usize::from(suited[page].is_none());
        (entry.icon_pair, last_page[pair]) = (pair, Some(page));
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn each_built_in_pair_has_two_drawings_and_a_line_of_its_own() {
        assert!(PAIRS.as_flattened().iter().all(|&(_, emoji, _)| LineDrawing::of(emoji).is_some()));
        let (pairs, phrases) = (IconPair::built_in(), Phrases::default());
        assert_eq!(pairs.iter().map(|pair| pair.line(&phrases)).collect::<BTreeSet<_>>().len(), PAIRS.len());
    }

    #[test]
    fn only_a_built_in_pair_gets_its_line() {
        let line = |start: &str, goal: &str| {
            IconPair::new(start.parse().unwrap(), goal.parse().unwrap(), None)
                .line(&Phrases::default())
                .to_owned()
        };
        assert_eq!(line("Mouse", "🧀"), "Help the mouse find the cheese!");
        assert_eq!(line("mouse", "☂\u{FE0F}"), "Can you find the way?");
        for wrong in ["moose", "", "7", "é", "🐁🧀"] {
            assert!(wrong.parse::<Icon>().is_err(), "{wrong}");
        }
    }
}
