//! The tiles, and what each does to a stone. No other file decides that.

use crate::Direction::{self, Down, Left, Right, Up};

/// What covers one square of a [`Board`](crate::Board).
///
/// Portals, gems, keys, doors and gates lie on the board's [ground](crate::Board::ground), which says whether a stone
/// stops on them.
// Puzzle ids and codes store a tile's number, so a new tile goes at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[repr(u8)]
pub enum Tile {
    /// You stop on it.
    Floor,
    /// You keep going.
    Ice,
    /// It stops you.
    Wall,
    /// It stops you. If you slid into it, it breaks and leaves ice.
    Block,
    /// Entering it loses. A crate fills it, which leaves ice.
    Hole,
    /// You go on to the right.
    RightArrow,
    /// You go on downwards.
    DownArrow,
    /// You go on to the left.
    LeftArrow,
    /// You go on upwards.
    UpArrow,
    /// `/`: you go on, turned as light would be.
    RisingMirror,
    /// `\`: you go on, turned as light would be.
    FallingMirror,
    /// You are put on the other portal 1, and keep your direction.
    Portal1,
    /// As [`Tile::Portal1`].
    Portal2,
    /// As [`Tile::Portal1`].
    Portal3,
    /// As [`Tile::Portal1`].
    Portal4,
    /// As [`Tile::Portal1`].
    Portal5,
    /// As [`Tile::Portal1`].
    Portal6,
    /// As [`Tile::Portal1`].
    Portal7,
    /// As [`Tile::Portal1`].
    Portal8,
    /// As [`Tile::Portal1`].
    Portal9,
    /// You take it. Goals count only once no gem is left.
    Gem,
    /// You take it.
    Key,
    /// It stops you, unless you have a key. The key is then used up, and the door is gone.
    Door,
    /// You pass, and it becomes a wall once you have left it.
    Gate,
}

crate::names::named!(Tile, "a tile", {
    Floor => "floor", Ice => "ice", Wall => "wall", Block => "block", Hole => "hole",
    RightArrow => "right-arrow", DownArrow => "down-arrow", LeftArrow => "left-arrow", UpArrow => "up-arrow",
    RisingMirror => "rising-mirror", FallingMirror => "falling-mirror",
    Portal1 => "portal-1", Portal2 => "portal-2", Portal3 => "portal-3", Portal4 => "portal-4", Portal5 => "portal-5",
    Portal6 => "portal-6", Portal7 => "portal-7", Portal8 => "portal-8", Portal9 => "portal-9",
    Gem => "gem", Key => "key", Door => "door", Gate => "gate",
});

/// What a tile does to a stone that comes to it. The [rule of movement](super::movement) carries it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    /// The stone enters, and stops there.
    Stop,
    /// The stone enters, and keeps going.
    Slide,
    /// The stone enters, and is lost. A crate that enters turns the tile into ice.
    Lose,
    /// The stone cannot enter. If it slides into the tile, the tile turns into `breaks_into`, if there is one.
    Obstruct { breaks_into: Option<Tile> },
    /// The stone enters, and goes on in a new direction: one for each of [`Direction::ALL`].
    Turn([Direction; 4]),
    /// The stone is put on the other tile of the same kind.
    Teleport,
    /// The stone takes a gem, which leaves the ground.
    GiveGem,
    /// The stone takes a key, which leaves the ground.
    GiveKey,
    /// The stone can enter only by giving up a key, which leaves the ground.
    TakeKey,
    /// The tile turns into a wall when a stone leaves it.
    CloseBehind,
}

impl Tile {
    /// The nine portals, in order.
    pub const PORTALS: &'static [Self] = Self::ALL.split_at(Self::Portal1 as usize).1.split_at(9).0;

    #[inline]
    pub(crate) const fn effect(self) -> Effect {
        match self {
            Self::Floor => Effect::Stop,
            Self::Ice => Effect::Slide,
            Self::Wall => Effect::Obstruct { breaks_into: None },
            Self::Block => Effect::Obstruct { breaks_into: Some(Self::Ice) },
            Self::Hole => Effect::Lose,
            Self::RightArrow => Effect::Turn([Right; 4]),
            Self::DownArrow => Effect::Turn([Down; 4]),
            Self::LeftArrow => Effect::Turn([Left; 4]),
            Self::UpArrow => Effect::Turn([Up; 4]),
            Self::RisingMirror => Effect::Turn([Up, Left, Down, Right]),
            Self::FallingMirror => Effect::Turn([Down, Right, Up, Left]),
            Self::Portal1
            | Self::Portal2
            | Self::Portal3
            | Self::Portal4
            | Self::Portal5
            | Self::Portal6
            | Self::Portal7
            | Self::Portal8
            | Self::Portal9 => Effect::Teleport,
            Self::Gem => Effect::GiveGem,
            Self::Key => Effect::GiveKey,
            Self::Door => Effect::TakeKey,
            Self::Gate => Effect::CloseBehind,
        }
    }

    /// Its letter in puzzle files and JSON, such as `~` for ice.
    pub const fn letter(self) -> char {
        const LETTERS: &[u8; Tile::ALL.len()] = br"_~X*O>v<^/\123456789$KD=";
        LETTERS[self as usize] as char
    }

    /// The tile with that [letter](Self::letter).
    #[inline]
    pub const fn from_letter(letter: char) -> Option<Self> {
        const BY_LETTER: [Option<Tile>; 128] = {
            let (mut tiles, mut number) = ([None; 128], 0);
            while number < Tile::ALL.len() {
                let tile = Tile::ALL[number];
                assert!(tiles[tile.letter() as usize].is_none(), "two tiles have the same letter");
                tiles[tile.letter() as usize] = Some(tile);
                number += 1;
            }
            tiles
        };
        if letter.is_ascii() { BY_LETTER[letter as usize] } else { None }
    }

    /// Whether it is floor or ice. The ends and the pieces of a board begin on these.
    #[inline]
    pub const fn is_ground(self) -> bool {
        matches!(self.effect(), Effect::Stop | Effect::Slide)
    }

    /// Whether it stops you: a wall or a block.
    #[inline]
    pub const fn is_obstacle(self) -> bool {
        matches!(self.effect(), Effect::Obstruct { .. })
    }

    /// Whether the board's [ground](crate::Board::ground) lies under it: a portal, a gem, a key, a door or a gate.
    #[inline]
    pub const fn lies_on_ground(self) -> bool {
        match self.effect() {
            Effect::Teleport | Effect::GiveGem | Effect::GiveKey | Effect::TakeKey | Effect::CloseBehind => {
                true
            }
            Effect::Stop | Effect::Slide | Effect::Lose | Effect::Obstruct { .. } | Effect::Turn(_) => false,
        }
    }

    /// The way that a stone goes on after it has entered going `heading`. Only arrows and mirrors change that.
    pub const fn turn(self, heading: Direction) -> Direction {
        if let Effect::Turn(ways) = self.effect() { ways[heading as usize] } else { heading }
    }

    /// Whether a stone can be on it, if need be with a key.
    #[inline]
    pub(crate) const fn is_passable(self) -> bool {
        !matches!(self.effect(), Effect::Lose | Effect::Obstruct { .. })
    }

    /// Whether a stone that enters it keeps going, on a board with that ground.
    #[inline]
    pub(crate) const fn is_slippery(self, ground: Self) -> bool {
        let surface = if self.lies_on_ground() { ground } else { self };
        matches!(surface.effect(), Effect::Slide | Effect::Turn(_))
    }

    /// What a move can turn it into, on a board with that ground. That tile must not change again, so that the places
    /// that have changed are all that a state has to hold.
    #[inline]
    pub(crate) const fn changes_into(self, ground: Self) -> Option<Self> {
        match self.effect() {
            Effect::Obstruct { breaks_into } => breaks_into,
            Effect::Lose => Some(Self::Ice),
            Effect::GiveGem | Effect::GiveKey | Effect::TakeKey => Some(ground),
            Effect::CloseBehind => Some(Self::Wall),
            Effect::Stop | Effect::Slide | Effect::Turn(_) | Effect::Teleport => None,
        }
    }

    /// Whether a stone can change it with no help from a crate.
    #[inline]
    pub(crate) const fn is_changed_by_stones(self) -> bool {
        self.changes_into(Self::Ice).is_some() && !matches!(self.effect(), Effect::Lose)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tiles_are_listed_by_number_and_change_at_most_once() {
        for (number, &tile) in Tile::ALL.iter().enumerate() {
            assert_eq!((tile as usize, Tile::from_letter(tile.letter())), (number, Some(tile)));
            let change = |tile: Tile| tile.changes_into(Tile::Floor);
            assert_eq!(change(tile).and_then(change), None, "{tile}");
            assert!(!".#SG?@B".contains(tile.letter()), "puzzle files use the letter of {tile} already");
            assert_eq!(Tile::PORTALS.contains(&tile), tile.effect() == Effect::Teleport);
        }
    }
}
