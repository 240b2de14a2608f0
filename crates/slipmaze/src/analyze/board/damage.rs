//! Sets of broken blocks, of any size, at a fixed cost each.
//!
//! A set is an earlier set plus one block, so the sets form a tree. The field shows one set at a time, and
//! changes to another along the path between them, which is short for neighbours in a breadth-first search.

use super::field::{Cell, Field};
use crate::{Result, Tile, memory};

/// The number of a set in [`Damages`].
pub(super) type Damage = u32;

/// The empty set.
pub(super) const INTACT: Damage = 0;

#[derive(Clone, Copy, Debug, Default)]
struct Set {
    parent: Damage,
    block: Cell,
    len: u32,
    /// The exclusive or of its blocks' keys, which does not depend on the order of breaking.
    key: u32,
}

#[derive(Debug, Default)]
pub(super) struct Damages {
    sets: Vec<Set>,
    shown: Damage,
    to_break: Vec<Cell>,
}

/// Scrambles a cell into bits fit for a hash table.
#[inline]
pub(super) fn key(cell: Cell) -> u32 {
    let spread = u64::from(cell).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((spread ^ spread >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 32) as u32
}

impl Damages {
    /// Forgets every set but the empty one, which the field must show.
    pub fn clear(&mut self) {
        self.sets.clear();
        self.sets.push(Set::default());
        self.shown = INTACT;
    }

    #[inline]
    pub fn key_of(&self, damage: Damage) -> u32 {
        self.sets[damage as usize].key
    }

    /// The key of the shown set with `block` added.
    #[inline]
    pub fn key_with(&self, block: Option<Cell>) -> u32 {
        self.key_of(self.shown) ^ block.map_or(0, key)
    }

    /// The shown set with `block` added.
    #[inline]
    pub fn with(&mut self, block: Option<Cell>) -> Result<Damage> {
        let Some(cell) = block else { return Ok(self.shown) };
        let len = self.sets[self.shown as usize].len + 1;
        let set = Set { parent: self.shown, block: cell, len, key: self.key_with(block) };
        memory::push(&mut self.sets, set)?;
        Ok(self.sets.len() as Damage - 1)
    }

    /// Whether `other` is the shown set with `block` added. Equal keys alone would not prove it.
    pub fn equals_with(&self, field: &Field, block: Option<Cell>, mut other: Damage) -> bool {
        let set = |damage: Damage| self.sets[damage as usize];
        if set(other).len != set(self.shown).len + u32::from(block.is_some()) {
            return false;
        }
        while other != INTACT && other != self.shown {
            if field.tile(set(other).block) == Tile::Block && Some(set(other).block) != block {
                return false;
            }
            other = set(other).parent;
        }
        true
    }

    /// Breaks and mends blocks until `field` shows `damage`.
    #[inline]
    pub fn show(&mut self, field: &mut Field, damage: Damage) {
        let (mut old, mut new) = (self.shown, damage);
        while old != new {
            let (leaving, coming) = (self.sets[old as usize], self.sets[new as usize]);
            if leaving.len >= coming.len {
                field.set_tile(leaving.block, Tile::Block);
                old = leaving.parent;
            } else {
                self.to_break.push(coming.block);
                new = coming.parent;
            }
        }
        while let Some(block) = self.to_break.pop() {
            field.set_tile(block, Tile::Ice);
        }
        self.shown = damage;
    }
}
