//! The version that `.maze` files, JSON and codes carry, and what each version can hold.

use std::str::FromStr;

use crate::{Edge, Error, Message, Point, Puzzle, Result, Tile, error::quote};

/// A version of the formats that hold any puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Version {
    /// Mazes with no outline, and [plain](crate::Board::is_plain) boards.
    #[default]
    One = 1,
    /// Also the other tiles, pieces, fences, a wrapping edge, custom keys and the outline of a maze.
    Two = 2,
}

impl Version {
    pub const LATEST: Self = Self::Two;

    /// The earliest version that holds `puzzle`, and so the one in which it is written.
    pub fn of(puzzle: &Puzzle) -> Self {
        let is_plain = match puzzle {
            Puzzle::Board(board) => board.is_plain(),
            Puzzle::Maze(maze) => maze.outline().is_none(),
        };
        if is_plain && puzzle.custom_keys().len() == 0 { Self::One } else { Self::Two }
    }

    pub fn number(self) -> u32 {
        self as u32
    }

    /// The tiles that it has. They are the first of [`Tile::ALL`].
    pub fn tiles(self) -> &'static [Tile] {
        match self {
            Self::One => &Tile::ALL[..=Tile::Hole as usize],
            Self::Two => Tile::ALL,
        }
    }

    /// The tile with that letter, if this version has it.
    #[inline]
    pub fn tile(self, letter: char) -> Option<Tile> {
        Tile::from_letter(letter).filter(|&tile| (tile as usize) < self.tiles().len())
    }

    pub fn has_edge(self, edge: Edge) -> bool {
        self == Self::Two || edge != Edge::Wrap
    }

    /// Every tile's letter and name, for the help of an error: `_ floor, ~ ice` and so on.
    pub fn tile_letters(self) -> String {
        let plain = Self::One.tiles().iter().map(|tile| format!("{} {tile}", tile.letter()));
        let others = r"^ v < > arrows, / \ mirrors, 1 to 9 portals, $ gem, K key, D door, = gate";
        plain.chain((self == Self::Two).then(|| others.to_owned())).collect::<Vec<_>>().join(", ")
    }

    /// Refuses a board of version 2 that cannot be won for lack of a goal. In version 1, gems go unmentioned.
    pub fn check_aim(self, tiles: &[Tile], goals: &[Point]) -> Result<()> {
        if self == Self::Two && goals.is_empty() && !tiles.contains(&Tile::Gem) {
            return Err(Error::invalid("there is no goal and no gem")
                .with_help(Message::template("add a goal or a gem ($), or give {goal ROW,COL}")));
        }
        Ok(())
    }
}

/// A file from a later release is refused by name.
impl FromStr for Version {
    type Err = Error;

    fn from_str(version: &str) -> Result<Self> {
        match version.parse::<u64>() {
            Ok(1) => Ok(Self::One),
            Ok(2) => Ok(Self::Two),
            Ok(later @ 3..) => Err(Error::invalid(format!("this file has format version {later}"))
                .with_help(format!(
                    "this slipmaze reads up to version {}, so upgrade it",
                    Self::LATEST.number()
                ))),
            _ => Err(Error::invalid(format!("{} is not a format version", quote(version)))
                .with_help("write 1 or 2, or leave the key out")),
        }
    }
}
