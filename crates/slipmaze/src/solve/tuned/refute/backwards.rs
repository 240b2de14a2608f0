//! A proof that works backwards from the goals.
//!
//! A *need* is a tile to rest on, with some blocks still standing and some others broken, from which the stone wins. The
//! needs before it are those of each throw that ends there. A need is dropped if the stone can never meet it, or if one
//! that asks for less is known. When none is left, and none was the start, there is no win.

use std::collections::{BTreeMap, VecDeque};

use crate::{
    Budget, Direction, Point,
    solve::tuned::{
        bit_board::{BitBoard, Reach, Spread},
        bits::Rows,
    },
};

/// Comparing this many needs costs one step.
const COMPARISONS_A_STEP: usize = 256;

/// With more needs than this, known or waiting, it gives up. Each takes at most 32 bytes.
const MOST_NEEDS: usize = 1 << 21;

/// A need waits this much longer for each broken block than for a standing one, as the start has none broken.
const WEIGHT_OF_BROKEN: u32 = 3;

/// Sets of followed blocks, each as the bits of their numbers.
#[derive(Clone, Copy, Default)]
struct Blocks {
    standing: u64,
    broken: u64,
}

#[derive(Clone, Copy)]
struct Need {
    at: Point,
    blocks: Blocks,
}

/// Where the stone might go while the standing blocks of a need are left alone.
struct Approach<V, const K: usize> {
    reach: Reach<V, K>,
    spread: Spread<V, K>,
}

#[derive(Default)]
pub(super) struct BackwardProof {
    has_begun: bool,
    has_failed: bool,
    /// The first 64 blocks that it meets. It asks nothing of any other, which only makes a win seem easier.
    followed: Vec<Point>,
    /// Those that ask for least come first, as they make most others redundant.
    waiting: BTreeMap<u32, VecDeque<Need>>,
    known: BTreeMap<Point, Vec<Blocks>>,
    /// How many are waiting or known.
    count: usize,
    unpaid_steps: u64,
}

impl BackwardProof {
    /// Says whether it proved that no way wins. It goes on from where the last try ended.
    pub fn refute<V: Rows, const K: usize>(
        &mut self,
        board: &BitBoard<V, K>,
        start: Point,
        budget: &mut Budget,
    ) -> bool {
        if !std::mem::replace(&mut self.has_begun, true) {
            self.begin(board, start);
        }
        while !self.has_failed && budget.spend(std::mem::take(&mut self.unpaid_steps)) {
            let Some(need) = self.pop() else { return true };
            if self.count > MOST_NEEDS || need.at == start && need.blocks.broken == 0 {
                *self = Self { has_begun: true, has_failed: true, ..Self::default() };
            } else if self.is_new(need) {
                self.expand(board, start, need);
            }
        }
        false
    }

    fn begin<V: Rows, const K: usize>(&mut self, board: &BitBoard<V, K>, start: Point) {
        let (blocks, approach) = (Blocks::default(), self.approach(board, start, 0));
        for at in board.goals_on_ice.points() {
            self.push(Need { at, blocks });
        }
        for at in board.catching_goals.points() {
            for way in Direction::ALL {
                self.push_origins(board, &approach, Need { at, blocks }, way);
            }
        }
    }

    fn expand<V: Rows, const K: usize>(&mut self, board: &BitBoard<V, K>, start: Point, need: Need) {
        let Need { at, blocks: Blocks { standing, broken } } = need;
        let approach = self.approach(board, start, standing);
        if !self.blocks_in(broken).all(|block| approach.reach.passable.contains(block)) {
            return;
        }
        for way in
            Direction::ALL.into_iter().filter(|&way| approach.spread.entered[way as usize].contains(at))
        {
            let ahead = at.step(way);
            if board.stops[way as usize].contains(at) {
                self.push_origins(board, &approach, need, way);
            } else if board.hits_from[way as usize].contains(at) && board.blocks.contains(ahead) {
                // This throw breaks the block, which stood until then.
                let bit = self.bit_of(ahead);
                if standing & bit == 0 {
                    let blocks = Blocks { standing: standing | bit, broken: broken & !bit };
                    self.push_origins(board, &approach, Need { at, blocks }, way);
                }
            }
        }
    }

    /// Adds a need for each tile from which a throw that way might get to `need`.
    fn push_origins<V: Rows, const K: usize>(
        &mut self,
        board: &BitBoard<V, K>,
        approach: &Approach<V, K>,
        mut need: Need,
        way: Direction,
    ) {
        while approach.spread.entered[way as usize].contains(need.at) {
            need.at = need.at.step(way.opposite());
            if board.blocks.contains(need.at) {
                need.blocks.broken |= self.bit_of(need.at);
            }
            if approach.reach.rests.contains(need.at) {
                self.push(need);
            }
            if !board.slippery.contains(need.at) {
                break;
            }
        }
    }

    fn approach<V: Rows, const K: usize>(
        &mut self,
        board: &BitBoard<V, K>,
        start: Point,
        standing: u64,
    ) -> Approach<V, K> {
        let (mut reach, mut others) = (Reach::at(board, start), board.blocks);
        self.blocks_in(standing).for_each(|block| others.toggle(block));
        let spread = board.spread(&mut reach, &others);
        self.unpaid_steps += spread.steps();
        Approach { reach, spread }
    }

    /// Notes the need, unless a known one asks for no more.
    fn is_new(&mut self, Need { at, blocks }: Need) -> bool {
        let known = self.known.entry(at).or_default();
        let lesser = known
            .iter()
            .position(|other| other.standing & !blocks.standing | other.broken & !blocks.broken == 0);
        self.unpaid_steps += (lesser.unwrap_or(known.len()) / COMPARISONS_A_STEP) as u64;
        if lesser.is_none() {
            known.push(blocks);
            self.count += 1;
        }
        lesser.is_none()
    }

    fn push(&mut self, need: Need) {
        let weight = need.blocks.standing.count_ones() + WEIGHT_OF_BROKEN * need.blocks.broken.count_ones();
        self.waiting.entry(weight).or_default().push_back(need);
        self.count += 1;
        self.unpaid_steps += 1;
    }

    fn pop(&mut self) -> Option<Need> {
        let mut lightest = self.waiting.first_entry()?;
        let need = lightest.get_mut().pop_front();
        self.count -= 1;
        if lightest.get().is_empty() {
            lightest.remove();
        }
        need
    }

    /// Its bit, or 0 if it is not followed.
    fn bit_of(&mut self, block: Point) -> u64 {
        let number = self.followed.iter().position(|&other| other == block).unwrap_or(self.followed.len());
        if number == self.followed.len() && number < u64::BITS as usize {
            self.followed.push(block);
        }
        1u64.checked_shl(number as u32).unwrap_or(0)
    }

    fn blocks_in(&self, bits: u64) -> impl Iterator<Item = Point> {
        self.followed
            .iter()
            .enumerate()
            .filter(move |&(number, _)| bits >> number & 1 == 1)
            .map(|(_, &block)| block)
    }
}
