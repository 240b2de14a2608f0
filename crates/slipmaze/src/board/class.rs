//! Which tiles a board has, and so which searches fit it. A board counts its tiles once, when it is made.

use crate::{Board, Edge, RuleSet, Tile};

/// The tiles that the tuned searches were written for, and are tested on. Any other tile gets the general search.
const PLAIN: [Tile; 5] = [Tile::Floor, Tile::Ice, Tile::Wall, Tile::Block, Tile::Hole];

impl Tile {
    /// Whether the tuned searches know it.
    #[inline]
    pub(crate) fn is_plain(self) -> bool {
        PLAIN.contains(&self)
    }
}

/// What a search can rely on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Class {
    /// Plain tiles and no ice. Every move is one step, and nothing breaks, since that takes a slide.
    Walk,
    /// Plain tiles with ice and no blocks. The place of the stone is the whole state.
    Ice,
    /// Plain tiles with ice and blocks.
    Blocks,
    /// Any other board. Only the rule of movement knows what happens on it.
    General,
}

/// The boards of [`Class::General`] that have a tuned search for a shortest route. Every other search treats them as
/// it does the rest of that class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    /// Several stones, on floor and ice with walls, holes and fences. No crate, and no wrapping edge.
    Stones,
    /// Gems, one stone and no crate.
    Gems,
}

/// How many tiles of each kind a board has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct TileCounts {
    counts: [u32; Tile::ALL.len()],
    /// Lets a test run the general search on plain tiles.
    #[cfg(test)]
    is_general: bool,
}

impl TileCounts {
    pub fn of(tiles: &[Tile]) -> Self {
        let (mut counts, mut uncounted) = ([0; Tile::ALL.len()], tiles.len() as u32);
        for (count, &kind) in counts.iter_mut().zip(Tile::ALL) {
            if uncounted == 0 {
                break;
            }
            // A sum that fits a byte compiles to vector code, so a pass for each kind beats one pass for all.
            let count_in = |tiles: &[Tile]| tiles.iter().map(|&tile| u8::from(tile == kind)).sum::<u8>();
            *count = tiles.chunks(224).map(|tiles| u32::from(count_in(tiles))).sum();
            uncounted -= *count;
        }
        Self {
            counts,
            #[cfg(test)]
            is_general: false,
        }
    }

    pub fn has(&self, tile: Tile) -> bool {
        self.counts[tile as usize] > 0
    }

    pub fn replace(&mut self, old: Tile, new: Tile) {
        self.counts[old as usize] -= 1;
        self.counts[new as usize] += 1;
    }
}

impl Board {
    pub(crate) fn count(&self, tile: Tile) -> usize {
        self.tile_counts.counts[tile as usize] as usize
    }

    /// Whether that tile is anywhere on it.
    pub fn has_tile(&self, tile: Tile) -> bool {
        self.tile_counts.has(tile)
    }

    /// The kinds of tile that it has, in the order of [`Tile::ALL`].
    pub fn tile_kinds(&self) -> impl Iterator<Item = Tile> + '_ {
        Tile::ALL.iter().copied().filter(|&tile| self.has_tile(tile))
    }

    pub(super) fn has_plain_tiles(&self) -> bool {
        PLAIN.iter().map(|&tile| self.count(tile)).sum::<usize>() == self.size.area()
    }

    /// Whether it has only floor, ice, walls, blocks and holes, one stone, and no crate, fence or wrapping edge. Every
    /// move is then a straight line that changes at most the block that ends it.
    pub fn is_plain(&self) -> bool {
        self.has_plain_tiles()
            && self.rules.edge != Edge::Wrap
            && !self.has_pieces()
            && self.fences().is_empty()
    }

    /// Whether every move is one step to a tile beside, changes nothing, and can be walked back.
    pub(crate) fn is_walked(&self) -> bool {
        self.has_plain_tiles()
            && !self.has_tile(Tile::Ice)
            && !self.has_pieces()
            && self.rules.edge != Edge::Wrap
    }

    /// Whether it has a stone or a crate besides the main stone.
    pub(crate) fn has_pieces(&self) -> bool {
        !self.stones().is_empty() || !self.crates().is_empty()
    }

    /// Whether it is [plain](Board::is_plain) and has no other tile, and so is played and drawn as a maze.
    pub fn has_only_floor_and_walls(&self) -> bool {
        self.count(Tile::Floor) + self.count(Tile::Wall) == self.size.area() && self.is_plain()
    }

    /// Whether it has a tile on which the stone keeps going.
    pub fn has_slippery_tiles(&self) -> bool {
        let ground = self.ground();
        self.tile_kinds().any(|tile| tile.is_slippery(ground))
    }

    /// Whether a move might change a tile or move another piece. It may then have far more states than tiles.
    pub(crate) fn can_change(&self) -> bool {
        self.has_pieces() || self.tile_kinds().any(Tile::is_changed_by_stones)
    }

    pub(crate) fn class(&self) -> Class {
        match (self.has_tile(Tile::Ice), self.has_tile(Tile::Block)) {
            #[cfg(test)]
            _ if self.tile_counts.is_general => Class::General,
            _ if !self.is_plain() => Class::General,
            (false, _) => Class::Walk,
            (true, false) => Class::Ice,
            (true, true) => Class::Blocks,
        }
    }

    pub(crate) fn family(&self) -> Option<Family> {
        let is_fixed = self.has_plain_tiles() && !self.has_tile(Tile::Block);
        match (self.stones(), self.crates()) {
            #[cfg(test)]
            _ if self.tile_counts.is_general => None,
            ([], []) if self.has_tile(Tile::Gem) => Some(Family::Gems),
            ([_, ..], []) if is_fixed && self.rules.edge != Edge::Wrap => Some(Family::Stones),
            _ => None,
        }
    }

    /// The same board, which no tuned search will take.
    #[cfg(test)]
    pub(crate) fn without_tuning(&self) -> Self {
        let mut board = self.clone();
        board.tile_counts.is_general = true;
        board
    }

    /// The named game that is nearest to this board, going by its commonest ground and obstacle.
    pub fn rule_set(&self) -> RuleSet {
        use std::cmp::Ordering::{Equal, Greater};
        let is_mostly_floor = self.count(Tile::Floor) > self.count(Tile::Ice);
        if self.extras().ground.map_or(is_mostly_floor, |ground| ground == Tile::Floor) {
            return RuleSet::Walk;
        }
        match (self.count(Tile::Block).cmp(&self.count(Tile::Wall)), self.rules.edge) {
            (Greater, _) | (Equal, Edge::Fall) => RuleSet::Curling,
            _ => RuleSet::Ice,
        }
    }
}
