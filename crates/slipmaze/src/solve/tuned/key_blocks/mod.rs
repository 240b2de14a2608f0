//! A third lower bound, for the boards on which a search runs long.
//!
//! It is the length of a shortest win in a game that follows only a few *key* blocks. Those break and stay broken. Any
//! other block can be both passed and stopped against, as often as the stone likes. A table solves that game for every
//! place and every set of broken key blocks.
//!
//! At first no block is a key block. Then the block that the table's routes cheat with most becomes one, which doubles the
//! table, and so on. A route from the start that does not cheat at all is a shortest win.

mod lines;
mod reachable;
mod route;
mod table;

use std::collections::VecDeque;

use fearless_simd::Level;
pub(super) use reachable::Reachable;
use table::Table;

use super::{a_star::NEVER, plain_board::PlainBoard};
use crate::{
    Budget, Direction, Result,
    solve::{conclusion::Conclusion, index::TileIndex, slide::Slide, store::Changeable},
};

/// The most memory for the table.
const MOST_BYTES: usize = 256 << 20;

/// How many states of the search are kept to choose key blocks by.
const MOST_SAMPLES: usize = 32;

/// One of those is followed to the goal for every so many steps that the table cost, which adds about a tenth.
const TABLE_STEPS_A_SAMPLE: u64 = 100;

/// A set of key blocks, as the bits of their numbers.
type KeySet = usize;

/// The bit of `block` in a [`KeySet`], or 0 if it is not one of `keys`.
#[inline]
fn bit_of(keys: &[TileIndex], block: TileIndex) -> KeySet {
    keys.iter().position(|&key| key == block).map_or(0, |number| 1 << number)
}

/// Those of `keys` that are broken on `board`.
#[inline]
fn broken_set(keys: &[TileIndex], board: &PlainBoard) -> KeySet {
    keys.iter().rev().fold(0, |set, &key| set << 1 | KeySet::from(board.is_changed(key)))
}

pub(super) struct KeyBlockBound {
    level: Level,
    keys: Vec<TileIndex>,
    table: Option<Table>,
    /// The block that the next table adds.
    next_key: Option<TileIndex>,
    /// What the table cost.
    table_steps: u64,
    /// The steps that it was given and has not used.
    saved_steps: u64,
    /// States that the table did not rule out, the latest first. Their routes show where it is weak.
    samples: VecDeque<(PlainBoard, TileIndex)>,
    /// How many such states there have been, and the number of the next to be kept.
    states: usize,
    next_sample: usize,
}

impl KeyBlockBound {
    pub fn new(level: Level) -> Self {
        Self {
            level,
            keys: Vec::new(),
            table: None,
            next_key: None,
            table_steps: 0,
            saved_steps: 0,
            samples: VecDeque::new(),
            states: 0,
            next_sample: MOST_SAMPLES,
        }
    }

    /// For each of the `slides` from the state that `board` shows, the fewest moves of a win that begins with it.
    /// It is `None` before the first table.
    #[inline]
    pub fn bounds(&self, board: &PlainBoard, slides: &[Option<Slide>; 4]) -> Option<[u32; 4]> {
        let (table, broken) = (self.table.as_ref()?, broken_set(&self.keys, board));
        Some(Direction::ALL.map(|way| {
            slides[way as usize].map_or(NEVER, |slide| {
                let hit =
                    if slide.breaks { bit_of(&self.keys, board.grid().beside(slide.to, way)) } else { 0 };
                NEVER.min(1 + table.fewest_moves(slide.to, broken | hit))
            })
        }))
    }

    /// Keeps some of the states that the table did not rule out, spread over the later half or so of the search.
    #[inline]
    pub fn note_state(&mut self, board: &PlainBoard, at: TileIndex) {
        self.states += 1;
        if self.states == self.next_sample {
            self.next_sample += (self.states / MOST_SAMPLES).max(8);
            self.samples.truncate(MOST_SAMPLES - 1);
            self.samples.push_front((board.clone(), at));
        }
    }

    /// Adds key blocks for about `steps`, and says if that settles the board.
    pub fn grow(
        &mut self,
        reachable: &Reachable,
        limit: u32,
        steps: u64,
        budget: &mut Budget,
    ) -> Result<Option<Conclusion>> {
        self.saved_steps += steps;
        while 2 * self.table_steps <= self.saved_steps && self.can_grow() {
            self.keys.extend(self.next_key.take());
            // The old table goes first, so that both are never held at once.
            self.table = None;
            let spent = budget.spent();
            self.table = Table::new(self.level, reachable, &self.keys, budget)?;
            self.table_steps = budget.spent() - spent;
            self.saved_steps = self.saved_steps.saturating_sub(self.table_steps);
            let Some(table) = &self.table else { break };
            match table.fewest_moves(reachable.start, 0) {
                NEVER => return Ok(Some(Conclusion::NoWay)),
                moves if moves > limit => return Ok(Some(Conclusion::NoneWithinLimit)),
                _ => {}
            }
            let route_from =
                |board: &PlainBoard, at| route::best(reachable, &self.keys, table, board.clone(), at);
            let Some(route) = route_from(&reachable.board, reachable.start) else { break };
            if route.cheats.is_empty() {
                return Ok(Some(Conclusion::Won(route.directions)));
            }
            let samples = self.samples.iter().take((self.table_steps / TABLE_STEPS_A_SAMPLE) as usize);
            let mut cheats = route.cheats;
            cheats.extend(
                samples.filter_map(|(board, at)| route_from(board, *at)).flat_map(|route| route.cheats),
            );
            // On a tie this takes the last. Within a route that is the nearest to the goal.
            self.next_key = cheats
                .iter()
                .copied()
                .max_by_key(|block| cheats.iter().filter(|&other| other == block).count());
        }
        Ok(None)
    }

    fn can_grow(&self) -> bool {
        self.table.as_ref().is_none_or(|table| self.next_key.is_some() && 2 * table.bytes() <= MOST_BYTES)
    }
}
