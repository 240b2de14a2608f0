//! Colours and characters. Every screen can be read without the colours, and has a spelling in ASCII.

use ratatui::style::{Color, Modifier, Style};
use slipmaze::Direction;

/// Colours, as numbers in the terminal's palette of 256.
pub mod palette {
    pub const BACKGROUND: u8 = 233;
    pub const BAR: u8 = 236;
    pub const TEXT: u8 = 253;
    pub const FAINT: u8 = 245;
    pub const ACCENT: u8 = 117;
    pub const GOOD: u8 = 114;
    pub const BAD: u8 = 210;
    pub const GOLD: u8 = 220;
    /// Two shades, laid out like a chessboard so that tiles can be counted.
    pub const ICE: [u8; 2] = [195, 189];
    pub const ICE_TRAIL: u8 = 153;
    pub const FLOOR: [u8; 2] = [187; 2];
    pub const FLOOR_TRAIL: u8 = 222;
    pub const WALL: [u8; 2] = [60, 239];
    pub const BLOCK: [u8; 2] = [223, 130];
    pub const HOLE: [u8; 2] = [240, 16];
    /// A tile that has no sprite, and the letter of one under a piece.
    pub const OTHER_TILE: [u8; 2] = [16, 182];
    pub const ICE_GAP: u8 = 252;
    pub const FLOOR_GAP: u8 = 144;
    pub const FENCE: u8 = 52;
    pub const FENCE_ON_RIM: u8 = 215;
    pub const WRAP: u8 = 141;
    /// Arrows and mirrors.
    pub const TURN: u8 = 24;
    /// The ground of each pair of portals, from 9 and then 1.
    pub const PORTALS: [u8; 9] = [250, 177, 80, 215, 149, 211, 111, 227, 180];
    pub const GEM: u8 = 162;
    pub const DOOR: [u8; 2] = [220, 94];
    pub const CRATE: [u8; 2] = [52, 179];
    pub const OTHER_STONE: u8 = 26;
    /// Green for the start and red for the goal, as in pictures.
    pub const STONE: u8 = 28;
    pub const STONE_ON_GOAL: u8 = 172;
    pub const GOAL: u8 = 160;
    pub const ARROW: u8 = 25;
    pub const HINT: u8 = 127;
    pub const DEAD_END: u8 = 131;
    /// A symbol, and the ground under it.
    pub const VISITED: [u8; 2] = [130, 216];
    pub const QUEUED: [u8; 2] = [22, 150];
    pub const FILLED: [u8; 2] = [239, 247];
    pub const MAZE_VISITED: u8 = 173;
    pub const MAZE_WALL: u8 = 110;
    pub const MAZE_TRAIL: u8 = 23;
    pub const UNCARVED: u8 = 238;
}

/// What the terminal can show.
#[derive(Clone, Copy, Debug)]
pub struct TerminalTheme {
    pub colour: bool,
    pub unicode: bool,
}

impl TerminalTheme {
    pub fn pick<T>(self, unicode: T, ascii: T) -> T {
        if self.unicode { unicode } else { ascii }
    }

    pub fn fg(self, colour: u8) -> Style {
        if self.colour { Style::new().fg(Color::Indexed(colour)) } else { Style::new() }
    }

    pub fn bg(self, colour: u8) -> Style {
        if self.colour { Style::new().bg(Color::Indexed(colour)) } else { Style::new() }
    }

    /// A foreground and a background.
    pub fn pair(self, [fg, bg]: [u8; 2]) -> Style {
        self.fg(fg).patch(self.bg(bg))
    }

    pub fn bold(self, colour: u8) -> Style {
        self.fg(colour).add_modifier(Modifier::BOLD)
    }

    /// Text that stands out as a whole.
    pub fn banner(self, colour: u8) -> Style {
        self.bold(colour).add_modifier(Modifier::REVERSED)
    }

    pub fn arrow(self, direction: Direction) -> char {
        self.pick(direction.arrow(), ['>', 'v', '<', '^'][direction as usize])
    }
}
