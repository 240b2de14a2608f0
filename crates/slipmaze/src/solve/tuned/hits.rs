//! Which hits can happen at all.
//!
//! A block is hit while it still stands. So a hit counts only if the stone might get to it with that block left alone, by
//! hits that already count. Blocks that could be stopped against only after each other's hits then never count.

use super::{
    bit_board::{BitBoard, Reach},
    bits::{Rows, each_way, union, vectorized},
};
use crate::{Budget, Direction, Point};

/// Narrows [`BitBoard::hits_from`] to those hits, and says whether it did. If the budget runs out first, it changes nothing.
pub(super) fn narrow<V: Rows, const K: usize>(
    board: &mut BitBoard<V, K>,
    start: Point,
    budget: &mut Budget,
) -> bool {
    let mut narrowed = BitBoard { hits_from: [board.ground.cleared(); 4], ..*board };
    let mut reach = Reach::at(board, start);
    loop {
        let spread = narrowed.spread(&mut reach, &board.blocks);
        if !budget.spend(spread.steps()) {
            return false;
        }
        // A candidate lies ahead of a slide, and does not count as hit that way yet. An untouched one does not in any way.
        let (ahead, candidates, untouched) = vectorized!(reach.rests.simd(), {
            let ahead = each_way!(way => {
                let from = spread.entered[way as usize] & board.slippery & !narrowed.hits_from[way as usize];
                from.moved(way) & board.blocks
            });
            (ahead, union(ahead), union(ahead) & !reach.passable)
        });
        // An untouched block is left alone anyway, so those are cheap, and come first.
        let (is_cheap, mut has_grown) = (!untouched.is_empty(), false);
        for block in if is_cheap { untouched } else { candidates }.points() {
            let mut entered = spread.entered;
            if !is_cheap {
                let mut others = board.blocks;
                others.toggle(block);
                let before = narrowed.spread(&mut Reach::at(board, start), &others);
                if !budget.spend(before.steps()) {
                    return false;
                }
                entered = before.entered;
            }
            for way in Direction::ALL {
                let (index, from) = (way as usize, block.step(way.opposite()));
                if ahead[index].contains(block) && entered[index].contains(from) {
                    narrowed.hits_from[index].insert(from);
                    has_grown = true;
                }
            }
        }
        if !has_grown {
            *board = narrowed;
            return true;
        }
    }
}
