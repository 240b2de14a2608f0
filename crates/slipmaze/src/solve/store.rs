//! The one record of the states that a search has met on a board.
//!
//! A state is a place, such as the stone's tile, and a set of changed tiles. A set is stored as an earlier set plus one tile, so it
//! takes the same few bytes however large it is, and the sets form a tree:
//!
//! ```text
//!   {} ─┬─ {a} ─┬─ {a, b}
//!       │       └─ {a, c}
//!       └─ {c} ─── {c, a}      the same set as {a, c}, reached in another order
//! ```
//!
//! The search's board shows one set at a time, the *current* one, and switches to another along the path between them.
//! A hash only finds candidates for a state. Their sets are then compared tile by tile, so a collision does no harm.

use std::ops::{Index, IndexMut};

use super::index::{ChangeSetId, StateId, TileIndex};
use crate::{Error, ErrorKind, Message, Result, memory};

/// The slots of a new hash table. It is never more than half full.
const FIRST_SLOTS: usize = 512;
const MOST_SLOTS: usize = 1 << 30;

/// Marks a tile that has no state in [`StateStore::unchanged`].
const NO_STATE: StateId = StateId(u32::MAX);

/// A board whose tiles can be changed and changed back.
pub(crate) trait Changeable {
    /// Whether a tile that a move can change has changed.
    fn is_changed(&self, tile: TileIndex) -> bool;

    /// Changes the tile, or changes it back.
    fn toggle(&mut self, tile: TileIndex);
}

/// What a search keeps about one state.
pub(crate) trait StoredState {
    /// Its place.
    fn place(&self) -> TileIndex;

    fn changes(&self) -> ChangeSetId;
}

/// The state after a move from one that has the current set.
#[derive(Clone, Copy)]
pub(crate) struct Successor<'a> {
    pub at: TileIndex,
    /// The tiles that the move changes. The board does not show them yet.
    pub changed: &'a [TileIndex],
}

/// What became of a state that was offered to the store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Insertion {
    New(StateId),
    Known(StateId),
}

#[derive(Clone, Copy, Debug, Default)]
struct ChangeSet {
    earlier: ChangeSetId,
    added: TileIndex,
}

/// A slot of the hash table. A hash is never 0, which marks a free slot.
#[derive(Clone, Copy, Debug, Default)]
struct Slot {
    hash: u32,
    id: StateId,
}

#[derive(Clone, Debug)]
pub(crate) struct StateStore<T> {
    states: Vec<T>,
    sets: Vec<ChangeSet>,
    current: ChangeSetId,
    /// The exclusive or of the hashes of the current set's tiles, which does not depend on their order.
    current_hash: u64,
    /// For each tile, the state there in which nothing has changed. If it is empty, those states are hashed too.
    unchanged: Vec<StateId>,
    slots: Vec<Slot>,
    used_slots: usize,
    /// Tiles compared since [`StateStore::take_steps`].
    comparisons: u64,
}

impl<T: StoredState> StateStore<T> {
    /// An empty store, for a board on which nothing has changed.
    pub fn new() -> Self {
        Self {
            states: Vec::new(),
            sets: vec![ChangeSet::default()],
            current: ChangeSetId::EMPTY,
            current_hash: 0,
            unchanged: Vec::new(),
            slots: Vec::new(),
            used_slots: 0,
            comparisons: 0,
        }
    }

    /// A store that spends four bytes on each of `tiles` to find the states with no changes at once.
    pub fn with_tile_table(tiles: usize) -> Result<Self> {
        Ok(Self { unchanged: memory::filled(NO_STATE, tiles)?, ..Self::new() })
    }

    /// Lengthens its table of tiles to `places`, which must be more than any place that it has been offered.
    #[inline]
    pub fn cover_places(&mut self, places: usize) -> Result<()> {
        if places > self.unchanged.len() {
            self.unchanged.try_reserve(places - self.unchanged.len())?;
            self.unchanged.resize(places, NO_STATE);
        }
        Ok(())
    }

    /// Forgets every state, and keeps the buffers. The current set must be the empty one.
    pub fn clear(&mut self) {
        debug_assert_eq!(self.current, ChangeSetId::EMPTY);
        for state in self.states.drain(..) {
            if let Some(id) = self.unchanged.get_mut(state.place().get()) {
                *id = NO_STATE;
            }
        }
        self.sets.truncate(1);
        self.slots.clear();
        self.used_slots = 0;
    }

    /// Every state, by its number.
    #[inline]
    pub fn states(&self) -> &[T] {
        &self.states
    }

    /// The steps of the budget not yet charged for comparing large sets.
    pub fn take_steps(&mut self) -> u64 {
        std::mem::take(&mut self.comparisons) / 32
    }

    /// Makes `target` the current set, by toggling the tiles on the path to it. Gives their number.
    #[inline]
    pub fn switch_to(&mut self, board: &mut impl Changeable, target: ChangeSetId) -> u64 {
        let (mut ends, mut toggles) = ([self.current, target], 0);
        while ends[0] != ends[1] {
            // A set is numbered after the sets that it grew from, so the higher one lies below their common ancestor.
            let end = &mut ends[usize::from(ends[1] > ends[0])];
            let ChangeSet { earlier, added } = self.sets[*end];
            board.toggle(added);
            self.current_hash ^= hash(added.0.into());
            *end = earlier;
            toggles += 1;
        }
        self.current = target;
        toggles
    }

    /// Finds the state `next`, or else stores what `record` makes of its set.
    ///
    /// A known state for which `is_outdated` holds is stored again under a new number, which later calls then find.
    #[expect(clippy::inline_always, reason = "each search has constant arguments that remove most branches")]
    #[inline(always)]
    pub fn insert(
        &mut self,
        board: &impl Changeable,
        next: Successor,
        is_outdated: impl FnOnce(&T) -> bool,
        record: impl FnOnce(ChangeSetId) -> T,
    ) -> Result<Insertion> {
        let id = StateId(self.states.len() as u32);
        let is_unchanged = self.current == ChangeSetId::EMPTY && next.changed.is_empty();
        let changes = if is_unchanged && let Some(entry) = self.unchanged.get_mut(next.at.get()) {
            if *entry != NO_STATE && !is_outdated(&self.states[*entry]) {
                return Ok(Insertion::Known(*entry));
            }
            *entry = id;
            ChangeSetId::EMPTY
        } else {
            let (slot, hash) = self.find_slot(board, next)?;
            match self.slots[slot] {
                Slot { hash: 0, .. } => self.used_slots += 1,
                Slot { id, .. } if !is_outdated(&self.states[id]) => return Ok(Insertion::Known(id)),
                Slot { .. } => {}
            }
            self.slots[slot] = Slot { hash, id };
            self.current_set_with(next.changed)?
        };
        memory::push(&mut self.states, record(changes))?;
        Ok(Insertion::New(id))
    }

    #[expect(
        clippy::inline_always,
        reason = "the tuned slide changes at most one tile, which removes the loop"
    )]
    #[inline(always)]
    fn current_set_with(&mut self, changed: &[TileIndex]) -> Result<ChangeSetId> {
        let mut set = self.current;
        for &added in changed {
            memory::push(&mut self.sets, ChangeSet { earlier: set, added })?;
            set = ChangeSetId(self.sets.len() as u32 - 1);
        }
        Ok(set)
    }

    /// The slot that holds `next`, or else the free one where it belongs; and its hash.
    #[expect(
        clippy::inline_always,
        reason = "the tuned slide changes at most one tile, which removes a loop"
    )]
    #[inline(always)]
    fn find_slot(&mut self, board: &impl Changeable, next: Successor) -> Result<(usize, u32)> {
        if self.used_slots * 2 >= self.slots.len() {
            self.grow()?;
        }
        let set_hash = next.changed.iter().fold(self.current_hash, |sum, tile| sum ^ hash(tile.0.into()));
        let state_hash = (hash(set_hash ^ u64::from(next.at.0)) >> 32) as u32 | 1 << 31;
        let mask = self.slots.len() - 1;
        let mut slot = state_hash as usize & mask;
        while let Slot { hash: found @ 1.., id } = self.slots[slot] {
            if found == state_hash && self.is_same(board, id, next) {
                break;
            }
            slot = (slot + 1) & mask;
        }
        Ok((slot, state_hash))
    }

    /// Whether `known` is the state `next`: it has as many changes, and `next` has each of them.
    fn is_same(&mut self, board: &impl Changeable, known: StateId, next: Successor) -> bool {
        let known = &self.states[known];
        // Both sets lose a tile at a time, until what is left of them is the same stored set.
        let (mut theirs, mut ours, mut unstored) = (known.changes(), self.current, next.changed.len());
        while unstored > 0 || theirs != ours {
            self.comparisons += 1;
            let ChangeSet { earlier, added } = self.sets[theirs];
            if theirs == ChangeSetId::EMPTY || !(board.is_changed(added) || next.changed.contains(&added)) {
                return false;
            }
            theirs = earlier;
            match unstored {
                0 if ours == ChangeSetId::EMPTY => return false,
                0 => ours = self.sets[ours].earlier,
                _ => unstored -= 1,
            }
        }
        known.place() == next.at
    }

    #[cold]
    fn grow(&mut self) -> Result<()> {
        if self.slots.is_empty() {
            self.slots.resize(FIRST_SLOTS, Slot::default());
            return Ok(());
        }
        if self.slots.len() >= MOST_SLOTS {
            return Err(Error::new(ErrorKind::TooLarge, "the search has too many states to store")
                .with_help(Message::template("use a smaller {budget}, or a {limit}")));
        }
        // A small table grows faster, as the generator fills one for every board that it tries.
        let factor = if self.slots.len() < 1 << 15 { 4 } else { 2 };
        let mut slots = memory::filled(Slot::default(), self.slots.len() * factor)?;
        let mask = slots.len() - 1;
        for &used in self.slots.iter().filter(|slot| slot.hash != 0) {
            let mut slot = used.hash as usize & mask;
            while slots[slot].hash != 0 {
                slot = (slot + 1) & mask;
            }
            slots[slot] = used;
        }
        self.slots = slots;
        Ok(())
    }
}

impl<T> Index<StateId> for StateStore<T> {
    type Output = T;

    #[inline]
    fn index(&self, id: StateId) -> &T {
        &self.states[id]
    }
}

impl<T> IndexMut<StateId> for StateStore<T> {
    #[inline]
    fn index_mut(&mut self, id: StateId) -> &mut T {
        &mut self.states[id]
    }
}

/// Spreads a small number over all 64 bits.
#[inline]
pub(super) fn hash(number: u64) -> u64 {
    let mixed = number.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (mixed ^ mixed >> 32).wrapping_mul(0xD6E8_FEB8_6659_FD93)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::random::Random;

    impl Changeable for BTreeSet<TileIndex> {
        fn is_changed(&self, tile: TileIndex) -> bool {
            self.contains(&tile)
        }

        fn toggle(&mut self, tile: TileIndex) {
            if !self.remove(&tile) {
                self.insert(tile);
            }
        }
    }

    impl StoredState for (TileIndex, ChangeSetId) {
        fn place(&self) -> TileIndex {
            self.0
        }

        fn changes(&self) -> ChangeSetId {
            self.1
        }
    }

    /// Moves that change up to three of nine tiles meet the same sets in every order.
    #[test]
    fn it_tells_states_apart_as_a_list_of_whole_sets_does() {
        let mut random = Random::new(1, 0);
        for mut store in [StateStore::new(), StateStore::with_tile_table(3).unwrap()] {
            let (mut board, mut whole_sets) = (BTreeSet::new(), Vec::<(TileIndex, BTreeSet<_>)>::new());
            for _ in 0..6000 {
                if !whole_sets.is_empty() {
                    let from = random.below(whole_sets.len());
                    store.switch_to(&mut board, StoredState::changes(&store.states()[from]));
                    assert_eq!(board, whole_sets[from].1);
                }
                let mut changed: Vec<_> =
                    (0..9).map(TileIndex).filter(|tile| !board.contains(tile)).collect();
                random.shuffle(&mut changed);
                changed.truncate(random.below(4).min(whole_sets.len()));
                let next = Successor { at: TileIndex(random.below(3) as u32), changed: &changed };
                let whole = (next.at, board.iter().chain(&changed).copied().collect());
                let known = whole_sets.iter().position(|other| *other == whole).map(|id| StateId(id as u32));

                // This is what would decide if every hash were the same.
                for id in (0..whole_sets.len().min(200) as u32).map(StateId) {
                    assert_eq!(store.is_same(&board, id, next), Some(id) == known);
                }
                let inserted = store.insert(&board, next, |_| false, |set| (next.at, set)).unwrap();
                assert_eq!(
                    inserted,
                    known.map_or(Insertion::New(StateId(whole_sets.len() as u32)), Insertion::Known)
                );
                whole_sets.extend(known.is_none().then_some(whole));
            }
            assert!(whole_sets.len() > FIRST_SLOTS, "the table must grow");
        }
    }
}
