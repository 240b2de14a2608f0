//! Three ways to prove that there is no win, without looking at every state. Each settles boards that the others cannot.

mod backwards;
mod hits;
mod key_blocks;
#[cfg(test)]
mod tests;

use backwards::BackwardProof;
use key_blocks::KeyBlockProof;
pub(super) use key_blocks::MOST_KEY_BLOCKS;

use super::{
    bit_board::BitBoard,
    bits::{ByDirection, Rows},
};
use crate::{Budget, Point};

#[derive(Default)]
pub(super) struct Refuter {
    has_narrowed_hits: bool,
    key_blocks: KeyBlockProof,
    backwards: BackwardProof,
}

impl Refuter {
    /// Says whether it proved that no way wins. It goes on from where the last try ended, and narrows
    /// [`BitBoard::hits_from`] and `enterable`. `blocks` has the blocks nearest to the goal first.
    pub fn refute<V: Rows, const K: usize>(
        &mut self,
        board: &mut BitBoard<V, K>,
        start: Point,
        blocks: &[Point],
        enterable: &mut ByDirection<V, K>,
        steps: u64,
        budget: &mut Budget,
    ) -> bool {
        if budget.share(steps / 2, |budget| self.key_blocks.refute(board, start, blocks, enterable, budget)) {
            return true;
        }
        if !self.has_narrowed_hits {
            let Some(spread) = budget.share(2 * steps, |budget| hits::narrow(board, start, budget)) else {
                return false;
            };
            if !spread.might_win {
                return true;
            }
            self.has_narrowed_hits = true;
            // With fewer hits, fewer key blocks may do.
            self.key_blocks = KeyBlockProof::default();
        }
        budget.share(steps / 2, |budget| self.backwards.refute(board, start, budget))
    }
}
