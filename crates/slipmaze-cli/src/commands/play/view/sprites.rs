//! The things on a board, at each size of tile.

use ratatui::style::Style;

use super::{Theme, field::Extent, theme::ink};

/// The sizes of a tile in characters, largest first. Each looks square.
pub const SCALES: [Extent; 3] = [[6, 3], [4, 2], [2, 1]];

const DISCS: [&str; 2] = ["▄████▄\n██████\n▀████▀", "▟██▙\n▜██▛"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sprite {
    Stone,
    Goal,
    Wall,
    Block,
    Hole,
    /// Floor, where it must be told from ice without colour.
    Floor,
    Shards,
    Fall,
}

impl Sprite {
    /// Its rows at the scale with that number in [`SCALES`].
    pub fn rows(self, theme: Theme, scale: usize) -> &'static str {
        match (self, DISCS.get(scale)) {
            // Its colour tells it from the stone.
            (Self::Hole, Some(disc)) if theme.colour && theme.unicode => disc,
            _ => theme.pick(self.unicode(), self.ascii())[scale],
        }
    }

    fn unicode(self) -> [&'static str; 3] {
        match self {
            Self::Stone => [DISCS[0], DISCS[1], "██"],
            Self::Goal => ["▄▀▀▀▀▄\n█ ▐▌ █\n▀▄▄▄▄▀", "▟▀▀▙\n▜▄▄▛", "<>"],
            Self::Wall => ["▒▒▒▒▒▒\n▒▒▒▒▒▒\n▒▒▒▒▒▒", "▒▒▒▒\n▒▒▒▒", "▒▒"],
            Self::Block => ["┌────┐\n│ ╲╱ │\n└────┘", "┌──┐\n└──┘", "[]"],
            Self::Hole => ["╭────╮\n(    )\n╰────╯", "╱‾‾╲\n╲__╱", "()"],
            _ => self.ascii(),
        }
    }

    fn ascii(self) -> [&'static str; 3] {
        match self {
            Self::Stone => [" @@@@ \n@@@@@@\n @@@@ ", "@@@@\n@@@@", "@@"],
            Self::Goal => ["/GGGG\\\nGG  GG\n\\GGGG/", "/GG\\\n\\GG/", "GG"],
            Self::Wall => ["######\n######\n######", "####\n####", "##"],
            Self::Block => ["+----+\n|    |\n+----+", "+--+\n+--+", "[]"],
            Self::Hole => ["/    \\\n(    )\n\\____/", "/  \\\n\\__/", "()"],
            Self::Floor => ["::::::\n::::::\n::::::", "::::\n::::", "::"],
            Self::Shards => ["\\ ' */\n-*  .-\n/. *,\\", "\\*'/\n/.*\\", "**"],
            Self::Fall => [" \\  / \n  ><  \n /  \\ ", " \\/ \n /\\ ", "><"],
        }
    }

    /// Its colours. One with no background lets the ground show.
    pub fn style(self, theme: Theme, scale: usize) -> Style {
        let is_drawn_round = theme.unicode && scale < DISCS.len();
        match self {
            Self::Goal if !is_drawn_round => theme.pair([ink::TEXT, ink::GOAL]),
            Self::Hole if is_drawn_round => theme.fg(ink::HOLE[1]),
            Self::Stone | Self::Fall => theme.fg(ink::STONE),
            Self::Goal => theme.fg(ink::GOAL),
            Self::Wall => theme.pair(ink::WALL),
            Self::Block => theme.pair(ink::BLOCK),
            Self::Hole => theme.pair(ink::HOLE),
            Self::Floor => theme.pair(ink::FLOOR),
            Self::Shards => theme.fg(ink::BLOCK[1]),
        }
    }
}
