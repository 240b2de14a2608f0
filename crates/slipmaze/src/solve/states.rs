//! An exact record of the states that a search has met on a board with blocks.
//!
//! A state is a place and a set of broken blocks. Each is stored as the move that led to it, so it takes the same
//! few bytes however many blocks are broken. A hash finds candidates; the sets are then compared block by block.

use super::field::{Cell, Field, Slide, scramble};
use crate::{Direction, Result, memory};

/// The number of a stored state.
pub(super) type Id = u32;

/// The state before the first move.
pub(super) const ROOT: Id = 0;

/// One state, and the move that led to it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub parent: Id,
    /// The latest state on the way here, this one included, whose move broke a block; else [`ROOT`].
    pub last_break: Id,
    pub at: u32,
    pub moves: u32,
    pub direction: Direction,
}

/// A slot of the hash table. The hash is never 0, which marks a free slot.
#[derive(Clone, Copy, Debug, Default)]
struct Slot {
    hash: u32,
    id: Id,
}

#[derive(Clone, Debug)]
pub(super) struct States {
    nodes: Vec<Node>,
    slots: Vec<Slot>,
    /// Blocks compared since [`States::take_effort`].
    effort: u64,
}

impl States {
    pub fn new(field: &Field, start: usize) -> Self {
        let root =
            Node { parent: ROOT, last_break: ROOT, at: start as u32, moves: 0, direction: Direction::Right };
        let mut slots = vec![Slot::default(); 64];
        put(&mut slots, Slot { hash: hash(field, start), id: ROOT });
        Self { nodes: vec![root], slots, effort: 0 }
    }

    #[inline]
    pub fn node(&self, id: Id) -> Node {
        self.nodes[id as usize]
    }

    /// The block that the move to `id` broke. It must have broken one.
    #[inline]
    pub fn block(&self, field: &Field, id: Id) -> usize {
        let node = self.node(id);
        field.beside(node.at as usize, node.direction)
    }

    /// The break before the one at `id`.
    #[inline]
    pub fn earlier_break(&self, id: Id) -> Id {
        self.node(self.node(id).parent).last_break
    }

    /// The steps owed for comparing large sets since the last call.
    pub fn take_effort(&mut self) -> u64 {
        std::mem::take(&mut self.effort) / 32
    }

    /// Stores the state that `slide` leads to from `parent`, in which `field` must already stand.
    ///
    /// Gives `None` if the state is known, unless `sooner_is_new` and it now takes fewer moves.
    pub fn add(
        &mut self,
        field: &Field,
        parent: Id,
        direction: Direction,
        slide: Slide,
        sooner_is_new: bool,
    ) -> Result<Option<Id>> {
        if self.nodes.len() * 4 > self.slots.len() * 3 {
            self.grow()?;
        }
        let (id, before) = (self.nodes.len() as Id, self.node(parent));
        let last_break = if slide.breaks { id } else { before.last_break };
        let node = Node { parent, last_break, at: slide.to as u32, moves: before.moves + 1, direction };
        memory::push(&mut self.nodes, node)?;
        let (hash, mask) = (hash(field, slide.to), self.slots.len() - 1);
        let mut index = hash as usize & mask;
        while self.slots[index].hash != 0 {
            let slot = self.slots[index];
            if slot.hash == hash && self.is_same(field, slot.id, node) {
                if sooner_is_new && node.moves < self.node(slot.id).moves {
                    break;
                }
                self.nodes.pop();
                return Ok(None);
            }
            index = (index + 1) & mask;
        }
        self.slots[index] = Slot { hash, id };
        Ok(Some(id))
    }

    /// Whether `known` is the state `current`, in which `field` stands: it has broken as many blocks since their
    /// ways parted, and each of them is broken now.
    fn is_same(&mut self, field: &Field, known: Id, current: Node) -> bool {
        let known = self.node(known);
        let (mut theirs, mut ours) = (known.last_break, current.last_break);
        while theirs != ours {
            self.effort += 1;
            if theirs == ROOT || ours == ROOT || field.cells()[self.block(field, theirs)] == Cell::Block {
                return false;
            }
            (theirs, ours) = (self.earlier_break(theirs), self.earlier_break(ours));
        }
        known.at == current.at
    }

    fn grow(&mut self) -> Result<()> {
        if self.slots.len() >= 1 << 30 {
            return Err(crate::Error::new(
                crate::ErrorKind::TooLarge,
                "the search has too many states to store",
            )
            .with_help("use a smaller budget, or a limit"));
        }
        let mut slots = memory::filled(Slot::default(), self.slots.len() * 2)?;
        self.slots.iter().filter(|slot| slot.hash != 0).for_each(|&slot| put(&mut slots, slot));
        self.slots = slots;
        Ok(())
    }
}

fn hash(field: &Field, at: usize) -> u32 {
    (scramble(field.key() ^ at as u64) >> 32) as u32 | 1 << 31
}

fn put(slots: &mut [Slot], slot: Slot) {
    let mask = slots.len() - 1;
    let mut index = slot.hash as usize & mask;
    while slots[index].hash != 0 {
        index = (index + 1) & mask;
    }
    slots[index] = slot;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Board, RuleSet};

    /// Makes the moves from the start, on a copy of the field. Gives the last state if it was new.
    fn play(field: &Field, states: &mut States, letters: &str) -> Option<Id> {
        let mut field = field.clone();
        letters.chars().filter_map(Direction::from_letter).try_fold(ROOT, |id, direction| {
            let slide = field.slide(states.node(id).at as usize, direction).unwrap();
            field.toggle(field.beside(slide.to, direction));
            states.add(&field, id, direction, slide, false).unwrap()
        })
    }

    #[test]
    fn states_with_one_place_are_told_apart_by_their_blocks_and_not_by_a_hash() {
        let board = Board::from_rows(RuleSet::Curling, "S.#\n..#\n##G").unwrap();
        let mut field = Field::new(&board).unwrap();
        let mut states = States::new(&field, field.place(board.start()));
        let (one, other) = (play(&field, &mut states, "RD"), play(&field, &mut states, "DR"));
        let (one, other) = (one.unwrap(), other.unwrap());
        assert_eq!(states.node(one).at, states.node(other).at);
        for id in [other, states.earlier_break(other)] {
            field.toggle(states.block(&field, id));
        }
        assert!(states.is_same(&field, other, states.node(other)));
        assert!(!states.is_same(&field, one, states.node(other)));
        assert!(!states.is_same(&field, ROOT, states.node(other)));
    }
}
