//! The five tiles.

/// What covers one square of a [`Board`](crate::Board).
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
    /// Entering it loses.
    Hole,
}

crate::names::named!(Tile, "a tile", {
    Floor => "floor", Ice => "ice", Wall => "wall", Block => "block", Hole => "hole",
});

impl Tile {
    /// Its letter in puzzle files and JSON: one of `_~X*O`.
    pub const fn letter(self) -> char {
        ['_', '~', 'X', '*', 'O'][self as usize]
    }

    /// The tile with that [letter](Self::letter).
    pub const fn from_letter(letter: char) -> Option<Self> {
        match letter {
            '_' => Some(Self::Floor),
            '~' => Some(Self::Ice),
            'X' => Some(Self::Wall),
            '*' => Some(Self::Block),
            'O' => Some(Self::Hole),
            _ => None,
        }
    }

    /// Whether you can stand on it: floor or ice.
    #[inline]
    pub const fn is_ground(self) -> bool {
        matches!(self, Self::Floor | Self::Ice)
    }

    /// Whether it stops you: a wall or a block.
    #[inline]
    pub const fn is_obstacle(self) -> bool {
        matches!(self, Self::Wall | Self::Block)
    }
}
