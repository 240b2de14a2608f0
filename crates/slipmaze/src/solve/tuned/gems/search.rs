//! A* over the place of the stone and the tiles that have not changed.

use std::{
    collections::{BTreeMap, HashSet},
    hash::{BuildHasherDefault, Hasher},
};

use super::{
    graph::Place,
    mover::{After, Mover, State},
    table::{Counted, NEVER, Table},
};
use crate::{Budget, Direction, Result, Rules, memory, random::scramble, solve::conclusion::Conclusion};

/// What a state costs in memory: its node, its key in the set of those seen, and its moves in the queue.
const STEPS_PER_STATE: u64 = 3;

/// The tiles that the rule of movement crosses in the time of a step.
const TILES_PER_STEP: u64 = 32;

/// An expanded state.
#[derive(Clone, Copy, Debug)]
struct Node {
    state: State,
    /// The gems that are left, as the table numbers them.
    counted: Counted,
    /// The move that led here. At the start it is meaningless.
    last_move: NodeMove,
}

/// A move from the node with that number.
#[derive(Clone, Copy, Debug)]
struct NodeMove(u32, Direction);

/// A shortest win. The table must allow one from the start.
pub(super) fn shortest(
    mover: &Mover,
    table: &Table,
    rules: Rules,
    budget: &mut Budget,
) -> Result<Conclusion> {
    let state = mover.start();
    let last_move = NodeMove(0, Direction::Right);
    let mut node = Node { state, counted: table.counted_among(state.unchanged), last_move };
    let mut fewest = table.moves(state.at, node.counted) as usize;
    let (mut nodes, mut seen) = (Vec::new(), HashSet::<_, BuildHasherDefault<WordHasher>>::default());
    // The moves that might win in `fewest`, and the others by the fewest moves in which they might.
    let (mut now, mut later) = (Vec::new(), BTreeMap::<usize, Vec<NodeMove>>::new());
    let mut walked = 0;
    loop {
        // A move lowers the table's entry by at most 1, so the first way to a state is a shortest.
        seen.try_reserve(1)?;
        if seen.insert(key(node.state)) {
            let steps = STEPS_PER_STATE + std::mem::take(&mut walked) / TILES_PER_STEP;
            let (Ok(id), true) = (u32::try_from(nodes.len()), budget.spend(steps)) else {
                return Ok(Conclusion::AtLeast(fewest));
            };
            memory::push(&mut nodes, node)?;
            let before = table.moves(node.state.at, node.counted);
            for direction in Direction::ALL {
                let next = match mover.throw(node.state, direction, &mut walked) {
                    Some(After::Win) => return Ok(Conclusion::Won(route(&nodes, NodeMove(id, direction))?)),
                    Some(After::Rest(state)) => node.then(state, NodeMove(id, direction), table),
                    None => continue,
                };
                let queue = match table.moves(next.state.at, next.counted) {
                    NEVER => continue,
                    after if after < before => &mut now,
                    after => later.entry(fewest + (after + 1 - before) as usize).or_default(),
                };
                memory::push(queue, next.last_move)?;
            }
        }
        if now.is_empty() {
            let Some(layer) = later.pop_first() else { return Ok(Conclusion::NoWay) };
            (fewest, now) = layer;
            if !rules.allows(fewest) {
                return Ok(Conclusion::NoneWithinLimit);
            }
        }
        let last_move = now.pop().expect("no layer is empty");
        let parent = nodes[last_move.0 as usize];
        let Some(After::Rest(state)) = mover.throw(parent.state, last_move.1, &mut walked) else {
            unreachable!("only moves that end at rest are queued")
        };
        node = parent.then(state, last_move, table);
    }
}

impl Node {
    #[inline]
    fn then(self, state: State, last_move: NodeMove, table: &Table) -> Self {
        let taken = table.counted_among(self.state.unchanged & !state.unchanged);
        Self { state, counted: self.counted & !taken, last_move }
    }
}

/// The state without the padding that a `u128` brings.
fn key(state: State) -> (u64, u64, Place) {
    (state.unchanged as u64, (state.unchanged >> 64) as u64, state.at)
}

fn route(nodes: &[Node], mut last_move: NodeMove) -> Result<Vec<Direction>> {
    let mut directions = vec![last_move.1];
    while last_move.0 != 0 {
        last_move = nodes[last_move.0 as usize].last_move;
        memory::push(&mut directions, last_move.1)?;
    }
    directions.reverse();
    Ok(directions)
}

/// A quick hash for keys of a few words.
#[derive(Default)]
struct WordHasher(u64);

impl Hasher for WordHasher {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for word in bytes.chunks(8) {
            self.write_u64(word.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)));
        }
    }

    #[inline]
    fn write_u64(&mut self, word: u64) {
        self.0 = scramble(self.0 ^ word);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
