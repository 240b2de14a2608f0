//! The small random changes by which the search moves.

use super::{draft::Draft, plan::Plan};
use crate::{
    Direction, Tile,
    analyze::board::{field::Cell, graph::Graph},
    random::Random,
};

/// Proposes one change to a draft.
pub(super) struct Editor<'a> {
    pub draft: &'a mut Draft,
    pub plan: &'a Plan,
    /// The states of the draft as it stands. A tile that lies on none of their slides would change nothing.
    pub graph: &'a Graph,
    /// Placed tiles that had better go or move.
    pub unwanted: &'a [Cell],
    pub random: &'a mut Random,
}

/// A kind of tile to place: mostly the rule set's obstacle.
pub(super) fn any_tile(plan: &Plan, random: &mut Random) -> Tile {
    if plan.with.is_empty() || random.chance(0.6) { plan.obstacle } else { random.pick(&plan.with) }
}

impl Editor<'_> {
    /// Changes the draft, and says so, unless the change that it drew does not fit.
    pub fn edit(&mut self) -> bool {
        // With a fixed number of obstacles, single changes often cannot leave a local optimum.
        let is_double = self.plan.obstacles.is_some() && self.random.chance(0.3);
        let has_changed = self.change().is_some();
        (is_double && self.change().is_some()) || has_changed
    }

    fn change(&mut self) -> Option<()> {
        match self.random.below(20) {
            0..6 => self.add(),
            6..10 => self.remove(),
            10..14 => self.shift(true),
            14..17 => self.shift(false),
            17 if !self.plan.with.is_empty() => self.exchange(),
            17 | 18 => self.move_start(),
            _ => self.move_goal(),
        }
    }

    fn is_counted(&self, tile: Tile) -> bool {
        tile.is_obstacle() && self.plan.obstacles.is_some()
    }

    fn add(&mut self) -> Option<()> {
        let tile = any_tile(self.plan, self.random);
        if self.is_counted(tile) {
            return self.shift(false);
        }
        self.spot().map(|cell| self.draft.put(cell, tile))
    }

    fn remove(&mut self) -> Option<()> {
        let (cell, tile) = self.victim()?;
        if self.is_counted(tile) {
            return self.move_start();
        }
        self.draft.put(cell, Tile::Ice);
        Some(())
    }

    fn shift(&mut self, is_nudge: bool) -> Option<()> {
        let (from, tile) = self.victim()?;
        let to = if is_nudge { self.beside(from)? } else { self.spot()? };
        self.draft.put(from, Tile::Ice);
        self.draft.put(to, tile);
        Some(())
    }

    fn exchange(&mut self) -> Option<()> {
        let (cell, old) = self.victim()?;
        let new = any_tile(self.plan, self.random);
        (new != old && self.is_counted(new) == self.is_counted(old)).then(|| self.draft.put(cell, new))
    }

    fn move_start(&mut self) -> Option<()> {
        let is_free = self.draft.has_free_start();
        self.spot().filter(|_| is_free).map(|cell| self.draft.start = cell)
    }

    fn move_goal(&mut self) -> Option<()> {
        self.draft.free_goal()?;
        self.spot().map(|cell| self.draft.set_goal(cell))
    }

    /// A placed tile to take away.
    fn victim(&mut self) -> Option<(Cell, Tile)> {
        let is_aimed = !self.unwanted.is_empty() && self.random.chance(0.5);
        let cells = if is_aimed { self.unwanted } else { self.draft.placed() };
        let cell = *cells.get(self.random.below(cells.len()))?;
        Some((cell, self.draft.field.tile(cell))).filter(|&(_, tile)| tile != Tile::Ice)
    }

    fn beside(&mut self, cell: Cell) -> Option<Cell> {
        let cell = self.draft.field.step(cell, self.random.pick(&Direction::ALL), 1);
        self.draft.is_vacant(cell).then_some(cell)
    }

    /// A vacant cell: mostly one on a slide, and often a late slide, where a change keeps most of the route.
    fn spot(&mut self) -> Option<Cell> {
        let nodes = self.graph.expanded();
        let cell = if nodes.is_empty() || self.random.chance(self.plan.obstacles.map_or(0.25, |_| 0.75)) {
            self.random.pick(self.draft.open())
        } else {
            let among = if self.random.chance(0.5) { nodes.len().min(6) } else { nodes.len() };
            let node = &nodes[nodes.len() - 1 - self.random.below(among)];
            let direction = self.random.pick(&Direction::ALL);
            let length = self.draft.field.steps(node.at, direction, node.hit[direction as usize]);
            self.draft.field.step(node.at, direction, 1 + self.random.below(length as usize) as u32)
        };
        self.draft.is_vacant(cell).then_some(cell)
    }
}
