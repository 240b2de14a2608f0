//! The colours of signs and pieces, which the theme alone decides.

use crate::{Colour, Theme};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SignColours {
    /// The line around a sign.
    pub ink: Colour,
    pub arrow: Colour,
    pub mirror: Colour,
    pub gem: Colour,
    pub key: Colour,
    pub door: Colour,
    /// A crate.
    pub wood: Colour,
    /// The way that a crate takes.
    pub crate_way: Colour,
    /// For things of which each has its own. None is the green of the start, or the blue of its route.
    series: [Colour; 5],
}

impl SignColours {
    #[expect(clippy::unreadable_literal, reason = "colours are written as everywhere else")]
    pub fn new(theme: Theme) -> Self {
        #[rustfmt::skip]
        let (colours, series) = match theme {
            Theme::Light => (
                [0x1f2a3c, 0xffa94d, 0xffffff, 0xe056c8, 0xffcf33, 0xffcf33, 0xd09456, 0x8a5220],
                [0x8b3fd1, 0xd9660a, 0x0b8a94, 0xc72c82, 0x5d6a7d],
            ),
            Theme::Dark => (
                [0x0a0f1a, 0xffb060, 0xdff3ff, 0xf070d8, 0xffd84d, 0xf2c738, 0xc98f55, 0xe0b184],
                [0xc08cff, 0xffa045, 0x3fd4d9, 0xff85c2, 0xb4c0d3],
            ),
            Theme::Print | Theme::Grey => ([0x000000, 0xc4c4c4, 0xffffff, 0xb4b4b4, 0x000000, 0xd8d8d8, 0xd0d0d0, 0x000000], [0; 5]),
            Theme::ColourBlind => (
                [0x000000, 0xe69f00, 0xffffff, 0xcc79a7, 0xf0e442, 0xf0e442, 0xc79a5a, 0x6b4a16],
                [0xb05a8c, 0xb87f00, 0x444444, 0x3a93c6, 0x6a3d9a],
            ),
        };
        let [ink, arrow, mirror, gem, key, door, wood, crate_way] = colours.map(Colour::hex);
        Self { ink, arrow, mirror, gem, key, door, wood, crate_way, series: series.map(Colour::hex) }
    }

    /// The colour of one of the other stones, counted from 0.
    pub fn stone(&self, nth: usize) -> Colour {
        self.series[nth % self.series.len()]
    }

    /// The colour of a pair of portals, counted from 0. The first pairs do not look like the first stones.
    pub fn portal(&self, pair: usize) -> Colour {
        self.stone(pair + 2)
    }
}
