//! The memory of where a depth-first search has been.

use super::moves::Moves;
use crate::{
    Puzzle, Result, memory,
    solve::{
        index::{ChangeSetId, StateId, TileIndex},
        method::Method,
        store::{Changeable, Insertion, StateStore, StoredState, Successor},
    },
};

#[derive(Clone, Copy, Debug)]
struct VisitedState {
    at: TileIndex,
    changes: ChangeSetId,
    parent: StateId,
    moves: u32,
}

impl StoredState for VisitedState {
    fn place(&self) -> TileIndex {
        self.at
    }

    fn changes(&self) -> ChangeSetId {
        self.changes
    }
}

/// What a search may not return to.
#[derive(Clone, Debug)]
enum Visited {
    /// The exhaustive search remembers no state, only the tiles to change back: each with the number of its move.
    Nothing { changed: Vec<(u32, TileIndex)> },
    /// Whether each place was reached.
    Places(Vec<bool>),
    /// Under a limit, the fewest moves in which each place was reached.
    FewestMoves(Vec<u32>),
    /// Where tiles can change, whole states; and the one that the search is in.
    States { store: StateStore<VisitedState>, current: StateId },
}

/// The moves of a puzzle, and the states that a depth-first search has entered.
#[derive(Clone, Debug)]
pub(super) struct SearchSpace {
    pub moves: Moves,
    visited: Visited,
}

impl SearchSpace {
    /// The space, and the place of the start.
    pub fn new(puzzle: &Puzzle, method: Method) -> Result<(Self, TileIndex)> {
        let moves = Moves::new(puzzle)?;
        let (start, places) = (moves.start, moves.places);
        let visited = match () {
            () if method == Method::Exhaustive => Visited::Nothing { changed: Vec::new() },
            () if moves.can_change => Visited::States { store: StateStore::new(), current: StateId::START },
            () if puzzle.limit().is_some() => Visited::FewestMoves(memory::filled(u32::MAX, places)?),
            () => Visited::Places(memory::filled(false, places)?),
        };
        let mut space = Self { moves, visited };
        space.enter(start, 0, false)?;
        Ok((space, start))
    }

    /// Whether its memory grows with every move.
    pub fn stores_states(&self) -> bool {
        matches!(self.visited, Visited::States { .. })
    }

    /// The steps of the budget not yet charged for long slides and comparisons.
    #[inline]
    pub fn take_steps(&mut self) -> u64 {
        let comparing =
            if let Visited::States { store, .. } = &mut self.visited { store.take_steps() } else { 0 };
        comparing + self.moves.take_steps()
    }

    /// Makes the move that was tried last, which ends at `at` and is move number `moves`, unless it returns to a
    /// state. Says whether it did. Under a limit, a state that now takes fewer moves counts as new.
    #[expect(clippy::inline_always, reason = "it is the inner loop of the depth-first searches")]
    #[inline(always)]
    pub fn enter(&mut self, at: TileIndex, moves: u32, has_limit: bool) -> Result<bool> {
        Ok(match &mut self.visited {
            Visited::Nothing { changed } => {
                for &tile in &self.moves.mover.changed {
                    self.moves.source.toggle(tile);
                    memory::push(changed, (moves, tile))?;
                }
                true
            }
            Visited::Places(reached) => !std::mem::replace(&mut reached[at], true),
            Visited::FewestMoves(fewest) => {
                let before = fewest[at];
                fewest[at] = before.min(moves);
                moves < before
            }
            Visited::States { store, current } => {
                let successor = Successor { at, changed: &self.moves.mover.changed };
                let is_outdated = |known: &VisitedState| has_limit && moves < known.moves;
                let record = |changes| VisitedState { at, changes, parent: *current, moves };
                let Insertion::New(id) = store.insert(&self.moves.source, successor, is_outdated, record)?
                else {
                    return Ok(false);
                };
                *current = id;
                store.switch_to(&mut self.moves.source, store[id].changes);
                true
            }
        })
    }

    /// Takes back the move that was made last, which is move number `moves`.
    #[inline]
    pub fn leave(&mut self, moves: u32) {
        match &mut self.visited {
            Visited::Nothing { changed } => {
                while let Some((_, tile)) = changed.pop_if(|(number, _)| *number == moves) {
                    self.moves.source.toggle(tile);
                }
            }
            Visited::States { store, current } => {
                *current = store[*current].parent;
                store.switch_to(&mut self.moves.source, store[*current].changes);
            }
            Visited::Places(_) | Visited::FewestMoves(_) => {}
        }
    }
}
