//! The small random changes by which the search moves.

use super::{candidate::Candidate, item::Item, target::Target};
use crate::{
    Direction, Tile,
    random::Random,
    solve::{
        general::{Node, StateGraph, Way},
        index::TileIndex,
    },
};

/// Proposes one change to a candidate.
pub(super) struct RandomEditor<'a> {
    pub candidate: &'a mut Candidate,
    pub target: &'a Target,
    /// The states of the candidate as it stands. A tile that lies on none of their slides would change nothing.
    pub graph: &'a StateGraph,
    /// Placed tiles that had better go or move.
    pub unwanted: &'a [TileIndex],
    pub random: &'a mut Random,
}

impl RandomEditor<'_> {
    /// Changes the candidate, and says so, unless the change that it drew does not fit.
    pub fn edit(&mut self) -> bool {
        // With a fixed number of obstacles, single changes often cannot leave a local optimum.
        let is_double = self.target.obstacles.is_some() && self.random.chance(0.3);
        let has_changed = self.change().is_some();
        (is_double && self.change().is_some()) || has_changed
    }

    fn change(&mut self) -> Option<()> {
        match self.random.below(20) {
            0..6 => self.add(),
            6..10 => self.remove(),
            10..14 => self.shift(true),
            14..17 => self.shift(false),
            17 if !(self.target.with.is_empty() && self.target.mechanics.is_empty()) => self.exchange(),
            17 | 18 => self.move_start(),
            _ => self.move_goal(),
        }
    }

    fn is_counted(&self, item: Item) -> bool {
        item.is_obstacle() && self.target.obstacles.is_some()
    }

    fn add(&mut self) -> Option<()> {
        let item = self.candidate.one_more(Item::any(self.target, self.random))?;
        if self.is_counted(item) {
            return self.shift(false);
        }
        let index = self.vacant_tile().filter(|&index| self.candidate.fits(index, item))?;
        if item.tiles_needed() > 1 {
            let twin = self.vacant_tile().filter(|&twin| twin != index)?;
            self.candidate.put(twin, item);
        }
        self.candidate.put(index, item);
        Some(())
    }

    fn remove(&mut self) -> Option<()> {
        let (index, item) = self.placed_item()?;
        if self.is_counted(item) {
            return self.move_start();
        }
        self.candidate.remove(index);
        Some(())
    }

    fn shift(&mut self, is_one_step: bool) -> Option<()> {
        let (from, item) = self.placed_item()?;
        let to = if is_one_step { self.beside(from)? } else { self.vacant_tile()? };
        self.candidate.fits(to, item).then(|| {
            self.candidate.put(from, Item::NOTHING);
            self.candidate.put(to, item);
        })
    }

    fn exchange(&mut self) -> Option<()> {
        let (index, old) = self.placed_item()?;
        let new = self.candidate.one_more(Item::any(self.target, self.random))?;
        let is_alike =
            self.is_counted(new) == self.is_counted(old) && [new, old].map(Item::tiles_needed) == [1, 1];
        (new != old && is_alike && self.candidate.fits(index, new)).then(|| self.candidate.put(index, new))
    }

    fn move_start(&mut self) -> Option<()> {
        let is_free = self.candidate.has_free_start();
        self.vacant_tile().filter(|_| is_free).map(|index| self.candidate.start = index)
    }

    fn move_goal(&mut self) -> Option<()> {
        self.candidate.free_goal()?;
        self.vacant_tile().map(|index| self.candidate.set_goal(index))
    }

    /// A placed item to take away.
    fn placed_item(&mut self) -> Option<(TileIndex, Item)> {
        let is_unwanted = !self.unwanted.is_empty() && self.random.chance(0.5);
        let indices = if is_unwanted { self.unwanted } else { self.candidate.placed() };
        let index = *indices.get(self.random.below(indices.len()))?;
        Some((index, self.candidate.item(index))).filter(|&(_, item)| item != Item::NOTHING)
    }

    fn beside(&mut self, index: TileIndex) -> Option<TileIndex> {
        let index = self.candidate.board.grid().step(index, self.random.pick(&Direction::ALL), 1);
        self.candidate.is_vacant(index).then_some(index)
    }

    /// A vacant tile: mostly one on a slide, and often a late slide, where a change keeps most of the route.
    fn vacant_tile(&mut self) -> Option<TileIndex> {
        let nodes = self.graph.expanded();
        let index = if nodes.is_empty() || self.random.chance(self.target.obstacles.map_or(0.25, |_| 0.75)) {
            self.random.pick(self.candidate.open())
        } else {
            let among = if self.random.chance(0.5) { nodes.len().min(6) } else { nodes.len() };
            let node = &nodes[nodes.len() - 1 - self.random.below(among)];
            self.tile_in_line(node)
        };
        self.candidate.is_vacant(index).then_some(index)
    }

    /// A tile on the straight beginning of any move from `node`.
    fn tile_in_line(&mut self, node: &Node) -> TileIndex {
        let (board, way) = (&self.candidate.board, Way(self.random.below(self.graph.ways()) as u8));
        let (grid, from, direction) = (board.grid(), self.graph.origin(node, way), way.direction());
        let length = if board.is_plain() {
            board.steps_between(from, direction, node.hit[direction as usize])
        } else {
            let is_passed =
                |&count: &u32| board.tile(grid.step(from, direction, count)).is_slippery(Tile::Ice);
            1 + (1..u32::MAX).take_while(is_passed).count() as u32
        };
        grid.step(from, direction, 1 + self.random.below(length as usize) as u32)
    }
}
