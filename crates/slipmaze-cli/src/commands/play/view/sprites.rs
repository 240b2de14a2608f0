//! The things on a board, at each size of tile.

use std::borrow::Cow;

use ratatui::style::Style;
use slipmaze::{Direction, Mechanic, Tile};

use super::theme::{TerminalTheme, palette};
use crate::canvas::CharExtent;

/// The sizes of a tile in characters, largest first. Each looks square.
pub const SCALES: [CharExtent; 3] = [[6, 3], [4, 2], [2, 1]];

const DISCS: [&str; 2] = ["▄████▄\n██████\n▀████▀", "▟██▙\n▜██▛"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sprite {
    Stone,
    OtherStone,
    Crate,
    Goal,
    Wall,
    Block,
    Hole,
    /// Floor, where it must be told from ice without colour.
    Floor,
    Arrow(Direction),
    RisingMirror,
    FallingMirror,
    /// A portal with that digit.
    Portal(char),
    Gem,
    Key,
    Door,
    Gate,
    Breaking,
    Fall,
}

impl Sprite {
    /// The sprite of a tile, if it has one.
    pub fn of(tile: Tile) -> Option<Self> {
        Some(match (tile, tile.mechanic()) {
            (_, Some(Mechanic::Arrows)) => Self::Arrow(tile.turn(Direction::Right)),
            (_, Some(Mechanic::Portals)) => Self::Portal(tile.letter()),
            (Tile::Floor, _) => Self::Floor,
            (Tile::Wall, _) => Self::Wall,
            (Tile::Block, _) => Self::Block,
            (Tile::Hole, _) => Self::Hole,
            (Tile::RisingMirror, _) => Self::RisingMirror,
            (Tile::FallingMirror, _) => Self::FallingMirror,
            (Tile::Gem, _) => Self::Gem,
            (Tile::Key, _) => Self::Key,
            (Tile::Door, _) => Self::Door,
            (Tile::Gate, _) => Self::Gate,
            _ => return None,
        })
    }

    /// Its rows at the scale with that number in [`SCALES`].
    pub fn rows(self, theme: TerminalTheme, scale: usize) -> Cow<'static, str> {
        let rows = theme.pick(self.unicode(), self.ascii())[scale];
        let has_coloured_discs = theme.colour && theme.unicode;
        match self {
            // Their colours tell them from the stone.
            Self::Hole if has_coloured_discs && scale < DISCS.len() => DISCS[scale].into(),
            Self::OtherStone if has_coloured_discs => Self::Stone.rows(theme, scale),
            Self::Portal(digit) => rows.replace('1', &digit.to_string()).into(),
            _ => rows.into(),
        }
    }

    fn unicode(self) -> [&'static str; 3] {
        match self {
            Self::Stone => [DISCS[0], DISCS[1], "██"],
            Self::OtherStone => ["▗▞▞▞▞▖\n▞▞▞▞▞▞\n▝▞▞▞▞▘", "▗▞▞▖\n▝▞▞▘", "▞▞"],
            Self::Crate => ["╔════╗\n║ BB ║\n╚════╝", "╔BB╗\n╚══╝", "BB"],
            Self::Goal => ["▄▀▀▀▀▄\n█ ▐▌ █\n▀▄▄▄▄▀", "▟▀▀▙\n▜▄▄▛", "<>"],
            Self::Wall => ["▒▒▒▒▒▒\n▒▒▒▒▒▒\n▒▒▒▒▒▒", "▒▒▒▒\n▒▒▒▒", "▒▒"],
            Self::Block => ["┌────┐\n│ ╲╱ │\n└────┘", "┌──┐\n└──┘", "[]"],
            Self::Hole => ["╭────╮\n(    )\n╰────╯", "╱‾‾╲\n╲__╱", "()"],
            Self::Arrow(Direction::Right) => ["██▄▄  \n██████\n██▀▀  ", " ►► \n ►► ", "►►"],
            Self::Arrow(Direction::Down) => ["▜████▛\n ▜██▛ \n  ▜▛  ", " ▼▼ \n ▼▼ ", "▼▼"],
            Self::Arrow(Direction::Left) => ["  ▄▄██\n██████\n  ▀▀██", " ◄◄ \n ◄◄ ", "◄◄"],
            Self::Arrow(Direction::Up) => ["  ▟▙  \n ▟██▙ \n▟████▙", " ▲▲ \n ▲▲ ", "▲▲"],
            Self::RisingMirror => ["    ▄▀\n  ▄▀  \n▄▀    ", "  ▄▀\n▄▀  ", "//"],
            Self::FallingMirror => ["▀▄    \n  ▀▄  \n    ▀▄", "▀▄  \n  ▀▄", "\\\\"],
            Self::Portal(_) => ["╭╌╌╌╌╮\n╎ P1 ╎\n╰╌╌╌╌╯", "╭P1╮\n╰╌╌╯", "P1"],
            Self::Key => ["╭─╮   \n│K├─┬┐\n╰─╯   ", "    \nK─┬┐", "K┐"],
            Self::Door => ["▛▀▀▀▀▜\n▌ DD ▐\n▙▄▄▄▄▟", "▛DD▜\n▙▄▄▟", "DD"],
            Self::Gate => ["┌    ┐\n  ==  \n└    ┘", "┌==┐\n└  ┘", "=="],
            _ => self.ascii(),
        }
    }

    fn ascii(self) -> [&'static str; 3] {
        match self {
            Self::Stone => [" @@@@ \n@@@@@@\n @@@@ ", "@@@@\n@@@@", "@@"],
            Self::OtherStone => [" %%%% \n%%%%%%\n %%%% ", "%%%%\n%%%%", "%%"],
            Self::Crate => ["[====]\n[ BB ]\n[====]", "[BB]\n[==]", "BB"],
            Self::Goal => ["/GGGG\\\nGG  GG\n\\GGGG/", "/GG\\\n\\GG/", "GG"],
            Self::Wall => ["######\n######\n######", "####\n####", "##"],
            Self::Block => ["+----+\n|    |\n+----+", "+--+\n+--+", "[]"],
            Self::Hole => ["/    \\\n(    )\n\\____/", "/  \\\n\\__/", "()"],
            Self::Floor => ["::::::\n::::::\n::::::", "::::\n::::", "::"],
            Self::Arrow(Direction::Right) => [" >>   \n  >>> \n >>   ", " >> \n >> ", ">>"],
            Self::Arrow(Direction::Down) => ["vv  vv\n vvvv \n  vv  ", " vv \n vv ", "vv"],
            Self::Arrow(Direction::Left) => ["   << \n <<<  \n   << ", " << \n << ", "<<"],
            Self::Arrow(Direction::Up) => ["  ^^  \n ^^^^ \n^^  ^^", " ^^ \n ^^ ", "^^"],
            Self::RisingMirror => ["    //\n  //  \n//    ", "  //\n//  ", "//"],
            Self::FallingMirror => ["\\\\    \n  \\\\  \n    \\\\", "\\\\  \n  \\\\", "\\\\"],
            Self::Portal(_) => [" .~~. \n( P1 )\n '~~' ", "(P1)\n'~~'", "P1"],
            Self::Gem => ["  /\\  \n <$$> \n  \\/  ", "/$$\\\n \\/ ", "$$"],
            Self::Key => [" _    \n(K)==m\n      ", "    \nK==m", "K-"],
            Self::Door => [".----.\n| DD |\n|____|", "|DD|\n|__|", "DD"],
            Self::Gate => ["+    +\n  ==  \n+    +", "+==+\n+  +", "=="],
            Self::Breaking => ["\\ ' */\n-*  .-\n/. *,\\", "\\*'/\n/.*\\", "**"],
            Self::Fall => [" \\  / \n  ><  \n /  \\ ", " \\/ \n /\\ ", "><"],
        }
    }

    /// Its colours. One with no background lets the ground show.
    pub fn style(self, theme: TerminalTheme, scale: usize) -> Style {
        let is_drawn_round = theme.unicode && scale < DISCS.len();
        match self {
            Self::Goal if !is_drawn_round => theme.pair([palette::TEXT, palette::GOAL]),
            Self::Hole if is_drawn_round => theme.fg(palette::HOLE[1]),
            Self::Stone | Self::Fall => theme.fg(palette::STONE),
            Self::OtherStone => theme.fg(palette::OTHER_STONE),
            Self::Crate => theme.pair(palette::CRATE),
            Self::Goal => theme.fg(palette::GOAL),
            Self::Wall => theme.pair(palette::WALL),
            Self::Block => theme.pair(palette::BLOCK),
            Self::Hole => theme.pair(palette::HOLE),
            Self::Floor => theme.pair(palette::FLOOR),
            Self::Arrow(_) | Self::RisingMirror | Self::FallingMirror => theme.fg(palette::TURN),
            Self::Portal(digit) => {
                let colour =
                    palette::PORTALS[digit.to_digit(10).unwrap_or(0) as usize % palette::PORTALS.len()];
                theme.pair([palette::BACKGROUND, colour])
            }
            Self::Gem => theme.bold(palette::GEM),
            Self::Key => theme.bold(palette::DOOR[1]),
            Self::Door => theme.pair(palette::DOOR),
            Self::Gate => theme.bold(palette::WALL[1]),
            Self::Breaking => theme.fg(palette::BLOCK[1]),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_tile_and_piece_fills_its_square_and_differs_from_the_rest_without_colour() {
        let tiles =
            Tile::ALL.iter().filter(|&&tile| tile != Tile::Ice).map(|&tile| Sprite::of(tile).unwrap());
        let sprites: Vec<_> =
            tiles.chain([Sprite::Stone, Sprite::OtherStone, Sprite::Crate, Sprite::Goal]).collect();
        for (scale, [width, height]) in SCALES.into_iter().enumerate() {
            for unicode in [false, true] {
                let mut seen = HashSet::new();
                for sprite in &sprites {
                    let rows = sprite.rows(TerminalTheme { colour: false, unicode }, scale);
                    let widths: Vec<_> = rows.split('\n').map(|row| row.chars().count() as i64).collect();
                    assert_eq!(widths, vec![width; height as usize], "{sprite:?}");
                    assert!((unicode || rows.is_ascii()) && seen.insert(rows), "{sprite:?}");
                }
            }
        }
    }
}
