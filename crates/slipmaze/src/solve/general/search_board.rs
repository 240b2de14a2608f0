//! Any board, laid out to be searched and edited.
//!
//! A [`Mover`](super::Mover) makes its moves by the rule of movement. While it is plain, the tuned slide does too.

use super::stop_bits::StopBits;
use crate::{
    Board, Direction, Edge, Finish, Result, Rules, Tile,
    board::{Class, Effect, MAX_CRATES, MAX_STONES, Piece, movement::Inventory},
    memory,
    solve::{
        index::{PaddedGrid, TileIndex},
        slide::{PlainTile, Slide},
        store::Changeable,
    },
};

/// A move that was tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Attempt {
    /// The last tile that the stone met: the one that stopped it, or the one that it ended on. It may be on the border.
    pub hit: TileIndex,
    /// `None` if it is illegal or loses.
    pub slide: Option<Slide>,
}

#[derive(Clone, Debug)]
pub(crate) struct SearchBoard {
    grid: PaddedGrid,
    rules: Rules,
    /// As they are before any move.
    tiles: Vec<Tile>,
    is_changed: Vec<bool>,
    is_goal: Vec<bool>,
    goals: Vec<TileIndex>,
    ground: Tile,
    /// For each tile, a bit for each side that has a fence. It is empty unless there is room for fences.
    fenced_sides: Vec<u8>,
    portals: Vec<TileIndex>,
    /// Where the other stones and the crates begin.
    pub(super) stones: Vec<TileIndex>,
    pub(super) crates: Vec<TileIndex>,
    /// As it is with the tiles that have changed. While they are switched, its counts may wrap around zero.
    inventory: Inventory,
    is_won_by_gems: bool,
    /// Whether a move that would win leads to a state, as any other does.
    pub plays_past_wins: bool,
    /// Whether it has always been plain, so that the two fields below describe it.
    is_plain: bool,
    plain_tiles: Vec<PlainTile>,
    stops: StopBits,
}

impl SearchBoard {
    pub fn new(board: &Board) -> Result<Self> {
        let (grid, rules) = (PaddedGrid::new(board.size()), board.rules());
        let border = if rules.edge == Edge::Fall { Tile::Hole } else { Tile::Wall };
        let mut made = Self {
            grid,
            rules,
            tiles: memory::filled(border, grid.len())?,
            is_changed: memory::filled(false, grid.len())?,
            is_goal: memory::filled(false, grid.len())?,
            goals: memory::reserved(board.goals().len())?,
            ground: board.ground(),
            fenced_sides: Vec::new(),
            portals: Vec::new(),
            stones: board.stones().iter().map(|&stone| grid.index(stone)).collect(),
            crates: board.crates().iter().map(|&place| grid.index(place)).collect(),
            inventory: Inventory { keys: board.keys_in_hand(), gems_left: 0 },
            is_won_by_gems: board.goals().is_empty(),
            plays_past_wins: false,
            is_plain: board.class() != Class::General,
            plain_tiles: memory::filled(PlainTile::of(border), grid.len())?,
            stops: StopBits::full(grid)?,
        };
        for (index, &tile) in grid.indices().zip(board.tiles()) {
            made.set_tile(index, tile);
        }
        for &goal in board.goals() {
            made.add_goal(grid.index(goal));
        }
        for fence in board.fences() {
            made.allow_any_part()?;
            made.set_fence(grid.index(fence.cell), fence.side, true);
        }
        Ok(made)
    }

    #[inline]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    #[inline]
    pub fn ground(&self) -> Tile {
        self.ground
    }

    #[inline]
    pub fn inventory(&self) -> Inventory {
        self.inventory
    }

    /// Whether it has never had a goal.
    pub fn is_won_by_gems(&self) -> bool {
        self.is_won_by_gems
    }

    /// Whether there is something to win, and it is not won already by a stone on `start`.
    pub fn needs_moves(&self, start: TileIndex) -> bool {
        self.inventory.gems_left > 0 || !(self.is_won_by_gems || self.is_goal[start])
    }

    pub fn stones(&self) -> &[TileIndex] {
        &self.stones
    }

    pub fn crates(&self) -> &[TileIndex] {
        &self.crates
    }

    /// Whether there are other stones or crates.
    pub fn has_pieces(&self) -> bool {
        !self.stones.is_empty() || !self.crates.is_empty()
    }

    /// The other stone or the crate that begins on that tile.
    #[inline]
    pub fn piece_at(&self, index: TileIndex) -> Option<Piece> {
        let is_stone = self.stones.contains(&index).then_some(Piece::OtherStone);
        is_stone.or_else(|| self.crates.contains(&index).then_some(Piece::Crate))
    }

    /// Replaces what [`SearchBoard::piece_at`] gives.
    pub fn set_piece(&mut self, index: TileIndex, piece: Option<Piece>) {
        for (pieces, kind) in [(&mut self.stones, Piece::OtherStone), (&mut self.crates, Piece::Crate)] {
            pieces.retain(|&other| other != index);
            pieces.extend((piece == Some(kind)).then_some(index));
        }
        self.is_plain &= piece.is_none();
    }

    #[inline]
    pub fn has_fence(&self, index: TileIndex, side: Direction) -> bool {
        self.fenced_sides.get(index.get()).is_some_and(|sides| sides >> side as u8 & 1 == 1)
    }

    /// Gives up the tuned slide, and makes room for fences.
    pub fn allow_any_part(&mut self) -> Result<()> {
        self.is_plain = false;
        if self.fenced_sides.is_empty() {
            self.fenced_sides = memory::filled(0, self.grid.len())?;
        }
        Ok(())
    }

    /// Puts up a fence or takes it down, for the tiles on both of its sides. The board must have room for fences.
    pub fn set_fence(&mut self, index: TileIndex, side: Direction, stands: bool) {
        for (index, side) in [(index, side), (self.grid.beside(index, side), side.opposite())] {
            let sides = &mut self.fenced_sides[index];
            *sides = *sides & !(1 << side as u8) | u8::from(stands) << side as u8;
        }
    }

    /// Whether one more piece of that kind is within the limits of a board.
    pub fn has_room_for(&self, piece: Piece) -> bool {
        if piece == Piece::Crate { self.crates.len() < MAX_CRATES } else { self.stones.len() < MAX_STONES }
    }

    /// The first portal that it does not have.
    pub fn unused_portal(&self) -> Option<Tile> {
        Tile::PORTALS
            .iter()
            .copied()
            .find(|&kind| self.portals.iter().all(|&portal| self.tiles[portal] != kind))
    }

    /// The other portal of the same kind.
    #[inline]
    pub fn twin_of(&self, portal: TileIndex) -> Option<TileIndex> {
        self.portals.iter().copied().find(|&other| other != portal && self.tiles[other] == self.tiles[portal])
    }

    /// The tile as it is now. `is_changing` says that it has changed in the move that is being made.
    #[inline]
    pub fn tile_now(&self, index: TileIndex, is_changing: bool) -> Tile {
        let tile = self.tiles[index];
        if is_changing || self.is_changed[index] {
            tile.changes_into(self.ground).unwrap_or(tile)
        } else {
            tile
        }
    }

    #[inline]
    pub fn grid(&self) -> PaddedGrid {
        self.grid
    }

    /// Whether [`SearchBoard::tuned_move`] holds for it. Every move is then a straight line.
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.is_plain
    }

    /// Whether a goal is won in mid-slide.
    pub fn catches(&self) -> bool {
        self.rules.finish == Finish::Catch
    }

    /// The tile as it is before any move.
    #[inline]
    pub fn tile(&self, index: TileIndex) -> Tile {
        self.tiles[index]
    }

    #[inline]
    pub fn is_goal(&self, index: TileIndex) -> bool {
        self.is_goal[index]
    }

    pub fn goals(&self) -> &[TileIndex] {
        &self.goals
    }

    /// The steps that way between two tiles in one line.
    #[inline]
    pub fn steps_between(&self, from: TileIndex, direction: Direction, to: TileIndex) -> u32 {
        self.stops.steps_between(from, direction, to)
    }

    /// Replaces a tile that has not changed.
    #[inline]
    pub fn set_tile(&mut self, index: TileIndex, tile: Tile) {
        let plain = PlainTile::of(tile);
        let plain = if self.is_goal[index] { plain.with_goal(self.rules.finish) } else { plain };
        let old = std::mem::replace(&mut self.tiles[index], tile);
        if !(old.is_plain() && tile.is_plain()) {
            self.recount(index, old, tile);
        }
        self.plain_tiles[index] = plain;
        self.stops.set(index, !plain.is_ice());
    }

    /// Keeps the gems and the portals up to date when a tile is replaced.
    fn recount(&mut self, index: TileIndex, old: Tile, new: Tile) {
        let is_gem = |tile: Tile| u32::from(tile.effect() == Effect::GiveGem);
        self.inventory.gems_left = self.inventory.gems_left + is_gem(new) - is_gem(old);
        self.portals.retain(|&portal| portal != index);
        self.portals.extend((new.effect() == Effect::Teleport).then_some(index));
        self.is_plain = false;
    }

    /// Keeps the inventory up to date when a tile has changed, or has changed back.
    fn update_inventory(&mut self, index: TileIndex) {
        let (count, gain) = match self.tiles[index].effect() {
            Effect::GiveGem => (&mut self.inventory.gems_left, -1),
            Effect::GiveKey => (&mut self.inventory.keys, 1),
            Effect::TakeKey => (&mut self.inventory.keys, -1),
            _ => return,
        };
        *count = count.wrapping_add_signed(if self.is_changed[index] { gain } else { -gain });
    }

    pub fn add_goal(&mut self, index: TileIndex) {
        self.is_won_by_gems = false;
        self.goals.push(index);
        self.is_goal[index] = true;
        self.set_tile(index, self.tile(index));
    }

    pub fn clear_goals(&mut self) {
        while let Some(index) = self.goals.pop() {
            self.is_goal[index] = false;
            self.set_tile(index, self.tile(index));
        }
    }

    /// A move on a board that [is plain](SearchBoard::is_plain). It changes no tile but the one that it breaks.
    #[expect(clippy::inline_always, reason = "a constant direction removes every branch on it")]
    #[inline(always)]
    pub fn tuned_move(&self, from: TileIndex, direction: Direction) -> Attempt {
        debug_assert!(self.is_plain);
        let hit = self.grid.step(from, direction, self.stops.steps_to_hit(from, direction));
        Attempt { hit, slide: Slide::ending_at(&self.plain_tiles, from, self.grid.offset(direction), hit) }
    }
}

impl Changeable for SearchBoard {
    #[inline]
    fn is_changed(&self, tile: TileIndex) -> bool {
        self.is_changed[tile]
    }

    #[expect(clippy::inline_always, reason = "it is the inner loop of a search with blocks")]
    #[inline(always)]
    fn toggle(&mut self, tile: TileIndex) {
        self.is_changed[tile] ^= true;
        if self.is_plain {
            // Only a block changes. No scan then stops at it, so `plain_tiles` can stay as it is.
            self.stops.flip(tile);
        } else {
            self.update_inventory(tile);
        }
    }
}
