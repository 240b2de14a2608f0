//! One state of the graph, and where its moves lead.

use crate::solve::{
    index::{ChangeSetId, StateId, TileIndex},
    store::StoredState,
};

/// Where a move leads: to a state, to a win, or nowhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Link(pub(super) u32);

impl Link {
    pub const WIN: Self = Self(u32::MAX - 1);
    /// The move is illegal, loses, or has not been tried.
    pub(super) const NOWHERE: Self = Self(u32::MAX);

    #[inline]
    pub fn state(self) -> Option<StateId> {
        (self.0 < Self::WIN.0).then_some(StateId(self.0))
    }
}

/// A state that is neither won nor lost. Deeper states have higher numbers.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    /// The tile of the main stone.
    pub at: TileIndex,
    /// Where all pieces are, as the [`Mover`](super::Mover) numbers that.
    pub(super) place: TileIndex,
    pub(super) changes: ChangeSetId,
    /// The fewest moves that lead here.
    pub depth: u32,
    /// In how many ways they do, saturating.
    pub ways: u64,
    /// For each direction, where the move of the main stone leads. [`StateGraph::links`](super::StateGraph::links) has those of every stone.
    pub next: [Link; 4],
    /// For each direction, the tile that the move [hits](super::Attempt::hit).
    pub hit: [TileIndex; 4],
}

impl Node {
    #[inline]
    pub(super) fn new(at: TileIndex, place: TileIndex, changes: ChangeSetId, depth: u32) -> Self {
        Self { at, place, changes, depth, ways: 0, next: [Link::NOWHERE; 4], hit: [at; 4] }
    }
}

impl StoredState for Node {
    #[inline]
    fn place(&self) -> TileIndex {
        self.place
    }

    #[inline]
    fn changes(&self) -> ChangeSetId {
        self.changes
    }
}
