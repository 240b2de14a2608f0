//! The set of positions that the search has expanded.

use std::hint::black_box;

use crate::{Result, memory};

/// A hash set of words other than 0, with linear probing. It is at most half full.
pub(super) struct Seen {
    slots: Vec<u64>,
    len: usize,
}

impl Seen {
    pub fn new() -> Self {
        Self { slots: vec![0; 256], len: 0 }
    }

    #[inline]
    fn home(&self, word: u64) -> usize {
        let hash = (word ^ word >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (hash >> (64 - self.slots.len().trailing_zeros())) as usize
    }

    /// Adds the word of each item, and keeps only the items whose word is new.
    #[inline]
    pub fn keep_new<T>(&mut self, items: &mut Vec<T>, word: impl Fn(&T) -> u64) -> Result<()> {
        while (self.len + items.len()) * 2 > self.slots.len() {
            self.grow()?;
        }
        // These reads do not wait for each other, so the processor fetches many slots from memory at once. It cannot
        // do that for one insertion after another.
        black_box(items.iter().fold(0, |sum, item| sum ^ self.slots[self.home(word(item))]));
        items.retain(|item| self.insert(word(item)));
        Ok(())
    }

    /// Says whether the word is new.
    #[inline]
    fn insert(&mut self, word: u64) -> bool {
        let mut slot = self.home(word);
        while self.slots[slot] != 0 {
            if self.slots[slot] == word {
                return false;
            }
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        self.slots[slot] = word;
        self.len += 1;
        true
    }

    #[cold]
    fn grow(&mut self) -> Result<()> {
        let larger = Self { slots: memory::filled(0, self.slots.len() * 2)?, len: 0 };
        for word in std::mem::replace(self, larger).slots.into_iter().filter(|&word| word != 0) {
            self.insert(word);
        }
        Ok(())
    }
}
