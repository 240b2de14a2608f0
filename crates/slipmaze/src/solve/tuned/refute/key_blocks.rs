//! A proof that follows a few blocks near the goal exactly.
//!
//! The block that the stone must stop against may have to be broken to get there, say. A search would meet that dead end
//! again for every set of other blocks that it might break first. So this follows only a few *key* blocks, and lets the
//! stone both pass and stop against any other that it might have hit. If even that cannot win, nothing can. If it can, it
//! tries again with more key blocks.

use std::collections::BTreeMap;

use crate::{
    Budget, Direction, Point,
    solve::tuned::{
        bit_board::{BitBoard, Reach},
        bits::{ByDirection, Plane, Rows, each_way, vectorized},
    },
};

/// A set of key blocks is the bits of a `u64`.
pub const MOST_KEY_BLOCKS: usize = 64;

/// The most memory for the sets of broken key blocks that are still to be searched.
const MOST_BYTES: usize = 32 << 20;

#[derive(Default)]
pub(super) struct KeyBlockProof {
    /// A number of key blocks that is known to be too few.
    too_few: usize,
}

impl KeyBlockProof {
    /// Says whether it proved that no way wins. Takes its key blocks from the front of `blocks`, and narrows `enterable`.
    pub fn refute<V: Rows, const K: usize>(
        &mut self,
        board: &BitBoard<V, K>,
        start: Point,
        blocks: &[Point],
        enterable: &mut ByDirection<V, K>,
        budget: &mut Budget,
    ) -> bool {
        while self.too_few < blocks.len().min(MOST_KEY_BLOCKS) {
            let keys = &blocks[..=self.too_few];
            match might_win(board, start, keys, enterable, budget) {
                Some(false) => return true,
                Some(true) => self.too_few = keys.len(),
                None => break,
            }
        }
        false
    }
}

/// `None` if it ran out of steps or room.
fn might_win<V: Rows, const K: usize>(
    board: &BitBoard<V, K>,
    start: Point,
    keys: &[Point],
    enterable: &mut ByDirection<V, K>,
    budget: &mut Budget,
) -> Option<bool> {
    let mut relaxed = board.blocks;
    for &key in keys {
        relaxed.toggle(key);
    }
    let (mut might_win, mut ever_entered) = (false, [relaxed.cleared(); 4]);
    // By the set of broken key blocks. Breaking one gives a higher number, so each set is complete when its turn comes.
    let mut waiting = BTreeMap::from([(0u64, Box::new(Reach::at(board, start)))]);
    while let Some((broken, mut reach)) = waiting.pop_first() {
        let spread = board.spread(&mut reach, &relaxed);
        let entered = spread.entered;
        might_win |= spread.might_win;
        let mut hits = 0;
        for (number, &key) in keys.iter().enumerate().filter(|&(number, _)| broken >> number & 1 == 0) {
            for way in Direction::ALL {
                let rest = key.step(way.opposite());
                if entered[way as usize].contains(rest) && board.hits_from[way as usize].contains(rest) {
                    let next = waiting.entry(broken | 1 << number).or_insert_with(|| {
                        Box::new(Reach { rests: relaxed.cleared(), passable: relaxed.cleared() })
                    });
                    vectorized!(relaxed.simd(), next.passable = next.passable | reach.passable);
                    next.passable.insert(key);
                    next.rests.insert(rest);
                    hits += 1;
                }
            }
        }
        ever_entered =
            vectorized!(relaxed.simd(), each_way!(way => ever_entered[way as usize] | entered[way as usize]));
        if !budget.spend(spread.steps() + hits / 8) || waiting.len() * 2 * Plane::<V, K>::BYTES > MOST_BYTES {
            return None;
        }
    }
    *enterable =
        vectorized!(relaxed.simd(), each_way!(way => enterable[way as usize] & ever_entered[way as usize]));
    Some(might_win)
}
