//! Paper sizes, and the margins that print-on-demand services ask for. Lengths are in points.

use std::ops::RangeInclusive;

use super::frame::PageFrame;
use crate::named;

pub(super) const INCH: f32 = 72.0;
pub(super) const MM: f32 = INCH / 25.4;

/// The least margin at the three cut edges.
const TRIM_MARGIN: f32 = 0.25 * INCH;

/// The size of a page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    /// 210 × 297 mm.
    #[default]
    A4,
    /// 148 × 210 mm.
    A5,
    /// US Letter, 8.5 × 11 in.
    Letter,
    /// The trade paperback, 6 × 9 in.
    SixByNine,
    /// Letter, under the name that print-on-demand services give it.
    EightAndAHalfByEleven,
    /// The square picture book, 8.5 × 8.5 in.
    EightAndAHalfSquare,
}

named!(Paper, "a paper size", {
    A4 => "a4", A5 => "a5", Letter => "letter", SixByNine => "6x9", EightAndAHalfByEleven => "8.5x11",
    EightAndAHalfSquare => "8.5x8.5",
});

impl Paper {
    pub(super) fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (210.0 * MM, 297.0 * MM),
            Self::A5 => (148.0 * MM, 210.0 * MM),
            Self::Letter | Self::EightAndAHalfByEleven => (8.5 * INCH, 11.0 * INCH),
            Self::SixByNine => (6.0 * INCH, 9.0 * INCH),
            Self::EightAndAHalfSquare => (8.5 * INCH, 8.5 * INCH),
        }
    }

    /// How many pages KDP binds at this size, in black ink on white paper.
    pub(super) fn page_range(self) -> RangeInclusive<usize> {
        match self {
            Self::A4 => 24..=780,
            Self::A5 | Self::SixByNine => 24..=828,
            Self::Letter | Self::EightAndAHalfByEleven | Self::EightAndAHalfSquare => 24..=590,
        }
    }

    pub(super) fn is_small(self) -> bool {
        self.size().0 < 7.0 * INCH
    }

    /// Whether a page has too little room for more than two sections of rules.
    pub(super) fn is_short(self) -> bool {
        self.size().1 <= 9.0 * INCH
    }

    /// The size of running text.
    pub(super) fn type_size(self) -> f32 {
        if self.is_small() { 10.0 } else { 12.0 }
    }

    /// The printable area of a page that has the spine on its left, in a book of that many pages; or on a loose
    /// sheet. Its margins are wider than the least allowed, which would leave no room to hold the book: all
    /// ink stays half an inch from every edge.
    pub(super) fn printable_area(self, bound_pages: Option<usize>) -> PageFrame {
        let (width, height) = self.size();
        let extra_margin = if self.is_small() { 0.28 * INCH } else { 0.3 * INCH };
        let outer = TRIM_MARGIN + extra_margin;
        let inner = bound_pages.map_or(outer, |pages| gutter(pages) + extra_margin);
        PageFrame { x: inner, y: outer, width: width - inner - outer, height: height - 2.0 * outer }
    }
}

/// The least margin at the spine: a thick book opens less far.
fn gutter(pages: usize) -> f32 {
    INCH * match pages {
        0..=150 => 0.375,
        151..=300 => 0.5,
        301..=500 => 0.625,
        501..=700 => 0.75,
        _ => 0.875,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gutter_steps_up_after_each_threshold() {
        let eighths = [150, 151, 300, 301, 500, 501, 700, 701].map(|pages| (gutter(pages) / 9.0) as u32);
        assert_eq!(eighths, [3, 4, 4, 5, 5, 6, 6, 7]);
    }
}
