//! What a board may have besides tiles, ends and rules. Most have none of it, and then it takes no room.

use super::{Effect, Fence};
use crate::{Board, Error, Point, Result, Tile};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Extras {
    pub stones: Vec<Point>,
    pub crates: Vec<Point>,
    pub fences: Vec<Fence>,
    /// For each tile, a bit for each side that has a fence. It is empty if there is no fence.
    pub fenced_sides: Vec<u8>,
    /// The two places of each pair of portals.
    pub portals: Vec<[Point; 2]>,
    /// It is kept only while a tile lies on it, so that boards which play alike are equal.
    pub ground: Option<Tile>,
    /// Only a board that is resumed in the middle of a game has any.
    pub keys_in_hand: u32,
    pub custom_keys: Vec<(String, String)>,
}

static NO_EXTRAS: Extras = Extras {
    stones: Vec::new(),
    crates: Vec::new(),
    fences: Vec::new(),
    fenced_sides: Vec::new(),
    portals: Vec::new(),
    ground: None,
    keys_in_hand: 0,
    custom_keys: Vec::new(),
};

impl Board {
    #[inline]
    pub(super) fn extras(&self) -> &Extras {
        self.extras.as_deref().unwrap_or(&NO_EXTRAS)
    }

    pub(super) fn edit_extras(&mut self, edit: impl FnOnce(&mut Extras)) {
        let mut extras = self.extras.take().unwrap_or_else(|| Box::new(NO_EXTRAS.clone()));
        edit(&mut extras);
        self.extras = Some(extras).filter(|extras| **extras != NO_EXTRAS);
    }

    /// What lies under its portals, gems, keys, doors and gates: floor or ice. Until it is [set](Board::set_ground),
    /// it is the commoner of the two.
    pub fn ground(&self) -> Tile {
        self.extras().ground.unwrap_or_else(|| self.rule_set().ground())
    }

    /// Replaces the [ground](Board::ground). A board on which no tile lies on the ground stays as it is.
    ///
    /// # Errors
    /// If `ground` is neither floor nor ice.
    pub fn set_ground(&mut self, ground: Tile) -> Result<()> {
        if !ground.is_ground() {
            return Err(
                Error::invalid(format!("`{ground}` cannot be the ground")).with_help("use floor or ice")
            );
        }
        let ground = self.tile_kinds().any(Tile::lies_on_ground).then_some(ground);
        self.edit_extras(|extras| extras.ground = ground);
        Ok(())
    }

    /// The other portal of the pair, if there is a portal at `point`.
    #[inline]
    pub fn twin_of(&self, point: Point) -> Option<Point> {
        let pair = self.extras().portals.iter().find(|pair| pair.contains(&point))?;
        Some(pair[usize::from(pair[0] == point)])
    }

    /// The keys in hand before the first move.
    pub(crate) fn keys_in_hand(&self) -> u32 {
        self.extras().keys_in_hand
    }

    /// Finds the pairs of portals.
    ///
    /// # Errors
    /// If a portal has no twin, or more than one.
    pub(super) fn pair_portals(&mut self) -> Result<()> {
        let mut pairs = Vec::new();
        for portal in self.tile_kinds().filter(|tile| tile.effect() == Effect::Teleport) {
            let indices = (0..).zip(&self.tiles).filter(|&(_, &tile)| tile == portal);
            let places: Vec<_> = indices.map(|(index, _)| self.size.point(index)).take(3).collect();
            pairs.push(portal_pair(portal, &places)?);
        }
        self.edit_extras(|extras| extras.portals = pairs);
        Ok(())
    }

    /// The designer's own keys, each a name that begins with `x-` and a text. They are kept, and never used.
    ///
    /// This is someone's text: escape it before showing it.
    pub fn custom_keys(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.extras().custom_keys.iter().map(|(name, text)| (name.as_str(), text.as_str()))
    }

    /// Replaces the [custom keys](Board::custom_keys). Line breaks in a text become spaces.
    ///
    /// # Errors
    /// If a name is given twice, or is not `x-` and then letters, digits, `-`, `_` or `.`.
    pub fn set_custom_keys(&mut self, keys: Vec<(String, String)>) -> Result<()> {
        let keys = crate::custom_keys::checked(keys)?;
        self.edit_extras(|extras| extras.custom_keys = keys);
        Ok(())
    }
}

/// The pair that the first `places` of `portal` make. An error is about the last of them, or the third.
pub(crate) fn portal_pair(portal: Tile, places: &[Point]) -> Result<[Point; 2]> {
    let digit = portal.letter();
    match *places {
        [first, second] => Ok([first, second]),
        [only] => Err(Error::invalid(format!("the portal {digit} at {only} has no twin"))
            .with_help(format!("add a second {digit}, or take this one away"))),
        _ => Err(Error::invalid(format!("there is a third portal {digit}, at {}", places[2]))
            .with_help("give each pair of portals a digit of its own")),
    }
}
