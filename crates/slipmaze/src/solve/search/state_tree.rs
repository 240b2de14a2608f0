//! The states that a search with a queue has found, each with the move that leads to it.

use super::{
    algorithm::route_by,
    event::Step,
    moves::{Arrival, Moves},
};
use crate::{
    Direction, Point, Puzzle, Result, Route, memory,
    solve::{
        index::{ChangeSetId, StateId, TileIndex},
        store::{Insertion, StateStore, StoredState, Successor},
    },
};

/// Tiles that are changed or changed back for one step of the budget.
const TOGGLES_A_STEP: u64 = 8;

/// The shortest known way to a state.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    parent: StateId,
    pub moves: u32,
    /// The way by which the last move leaves the parent, and the side on which it breaks a block.
    way: u8,
    broke: Option<Direction>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub at: TileIndex,
    changes: ChangeSetId,
    pub link: Link,
    pub wins: bool,
}

impl StoredState for Node {
    fn place(&self) -> TileIndex {
        self.at
    }

    fn changes(&self) -> ChangeSetId {
        self.changes
    }
}

#[derive(Debug)]
pub(super) struct StateTree {
    pub moves: Moves,
    pub nodes: StateStore<Node>,
    /// The state that the search stands in.
    current: StateId,
    toggles: u64,
}

impl StateTree {
    /// A tree that holds the start, as [`StateId::START`].
    pub fn new(puzzle: &Puzzle) -> Result<Self> {
        let moves = Moves::new(puzzle)?;
        let mut nodes = StateStore::with_tile_table(moves.places)?;
        let (at, wins) = (moves.start, puzzle.is_won_at_start());
        let link = Link { parent: StateId::START, moves: 0, way: 0, broke: None };
        let start = Successor { at, changed: &[] };
        nodes.insert(&moves.source, start, |_| false, |changes| Node { at, changes, link, wins })?;
        Ok(Self { moves, nodes, current: StateId::START, toggles: 0 })
    }

    pub fn current(&self) -> Node {
        self.nodes[self.current]
    }

    pub fn point(&self, puzzle: &Puzzle, state: StateId) -> Point {
        self.moves.point(puzzle, self.nodes[state].at)
    }

    /// Makes `state` the current one.
    pub fn stand_in(&mut self, state: StateId) {
        self.current = state;
        self.toggles += self.nodes.switch_to(&mut self.moves.source, self.nodes[state].changes);
    }

    /// The move from the current state by that way, unless it is illegal or loses.
    pub fn try_move(&mut self, puzzle: &Puzzle, way: u8) -> Result<Option<Arrival>> {
        self.moves.try_move(puzzle, self.current().at, way)
    }

    /// Records the move that was tried last. Gives its state, if that is new or is now reached in fewer moves.
    pub fn add(&mut self, way: u8, Arrival { at, broke, wins }: Arrival) -> Result<Option<Insertion>> {
        let link = Link { parent: self.current, moves: self.current().link.moves + 1, way, broke };
        let next = Successor { at, changed: &self.moves.mover.changed };
        let record = |changes| Node { at, changes, link, wins };
        let insertion = self.nodes.insert(&self.moves.source, next, |_| false, record)?;
        if let Insertion::Known(state) = insertion {
            if self.nodes[state].link.moves <= link.moves {
                return Ok(None);
            }
            self.nodes[state].link = link;
        }
        Ok(Some(insertion))
    }

    /// The steps of the budget not yet charged for long slides and large sets of changed tiles.
    pub fn take_steps(&mut self) -> u64 {
        self.moves.take_steps() + self.nodes.take_steps() + std::mem::take(&mut self.toggles) / TOGGLES_A_STEP
    }

    /// The current state and those that lead to it, from the last, without the start.
    fn way_back(&self) -> impl Iterator<Item = Node> + '_ {
        std::iter::successors(Some(self.current()), |node| Some(self.nodes[node.link.parent]))
            .take(self.current().link.moves as usize)
    }

    /// The moves from the start to the current state.
    pub fn steps(&self, puzzle: &Puzzle) -> Vec<Step> {
        let step = |Node { at, link, .. }| {
            self.moves.step(puzzle, self.nodes[link.parent].at, link.way, at, link.broke)
        };
        let mut steps: Vec<_> = self.way_back().map(step).collect();
        steps.reverse();
        steps
    }

    /// The route to the current state, which must win.
    pub fn route(&self, puzzle: &Puzzle) -> Result<Route> {
        let mut ways = memory::reserved(self.current().link.moves as usize)?;
        ways.extend(self.way_back().map(|node| node.link.way));
        route_by(puzzle, ways.into_iter().rev())
    }
}
