//! A board in play.

mod moves;

use std::{
    collections::BTreeSet,
    hash::{Hash, Hasher},
    sync::Arc,
};

use super::{
    Piece,
    movement::{CrateMove, Inventory, MoveResult},
};
use crate::{Board, Direction, Landing, Move, Point, Throw, Trace};

/// Where the pieces rest and which tiles have changed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    at: Point,
    /// Sorted, as the other stones are alike, and so are the crates.
    stones: Vec<Point>,
    crates: Vec<Point>,
    changed: BTreeSet<Point>,
    inventory: Inventory,
    tracer: Option<Box<Tracer>>,
}

/// On a board that is not plain, a [`Move`] does not tell all that it does. So [`State::apply`] traces it again, and
/// keeps the trace for [`State::undo`]. This is no part of the state, so all are equal.
#[derive(Clone, Debug)]
struct Tracer {
    board: Arc<Board>,
    applied: Vec<Trace>,
}

impl PartialEq for Tracer {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Tracer {}

impl Hash for Tracer {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl State {
    /// Where the main stone is: the one that began on the start.
    pub fn position(&self) -> Point {
        self.at
    }

    /// Puts the main stone on a tile where it could rest.
    pub(crate) fn put_main_stone(&mut self, at: Point) {
        self.at = at;
    }

    /// Where the other stones are, in reading order.
    pub fn stones(&self) -> &[Point] {
        &self.stones
    }

    /// Where the crates are, in reading order.
    pub fn crates(&self) -> &[Point] {
        &self.crates
    }

    /// The number of keys in hand.
    pub fn keys(&self) -> usize {
        self.inventory.keys as usize
    }

    /// The number of gems that are still to be taken.
    pub fn gems_left(&self) -> usize {
        self.inventory.gems_left as usize
    }

    pub(super) fn inventory(&self) -> Inventory {
        self.inventory
    }

    /// The places whose tiles have changed, in reading order. On a plain board, they are the broken blocks.
    pub fn broken(&self) -> impl ExactSizeIterator<Item = Point> + '_ {
        self.changed.iter().copied()
    }

    /// Every stone with every direction, whether or not that is legal. The main stone comes first.
    pub fn throws(&self) -> impl Iterator<Item = Throw> + '_ {
        let stones = std::iter::once(self.at).chain(self.stones.iter().copied());
        stones.flat_map(|from| Direction::ALL.map(|direction| Throw { from, direction }))
    }

    #[inline]
    fn piece_at(&self, point: Point) -> Option<Piece> {
        match () {
            () if point == self.at => Some(Piece::MainStone),
            () if self.stones.contains(&point) => Some(Piece::OtherStone),
            () => self.crates.contains(&point).then_some(Piece::Crate),
        }
    }

    /// Makes a move that [`Board::try_move`] or [`Board::try_throw`] gave for this state.
    pub fn apply(&mut self, made: &Move) {
        let throw = Throw { from: made.from, direction: made.direction };
        let Some(mut tracer) = self.tracer.take() else {
            self.at = made.to;
            return self.changed.extend(made.broke);
        };
        if let Some(trace) = tracer.board.trace_throw(self, throw) {
            self.apply_trace(&trace);
            tracer.applied.push(trace);
        }
        self.tracer = Some(tracer);
    }

    /// Takes back the move that was applied last.
    pub fn undo(&mut self, made: &Move) {
        if let Some(trace) = self.tracer.as_mut().and_then(|tracer| tracer.applied.pop()) {
            return self.undo_trace(&trace);
        }
        self.at = made.from;
        if let Some(block) = made.broke {
            self.changed.remove(&block);
        }
    }

    /// Makes a move that [`Board::trace`] or [`Board::trace_throw`] gave for this state.
    pub fn apply_trace(&mut self, trace: &Trace) {
        let (pushed, inventory) = (trace.pushed.as_ref().map(crate::Push::crate_move), trace.inventories[1]);
        let changed = trace.changed.iter().map(|&(point, _)| point);
        self.advance(MoveResult { made: trace.made, pushed, inventory }, changed);
    }

    /// Takes back the trace that was applied last.
    pub fn undo_trace(&mut self, trace: &Trace) {
        self.move_stone(trace.made.to, trace.made.from);
        if let Some(push) = &trace.pushed {
            replace(
                &mut self.crates,
                Some(push.to).filter(|_| push.landing == Landing::Rest),
                Some(push.from),
            );
        }
        for (point, _) in &trace.changed {
            self.changed.remove(point);
        }
        self.inventory = trace.inventories[0];
    }

    #[inline]
    fn advance(&mut self, result: MoveResult, changed: impl Iterator<Item = Point>) {
        self.move_stone(result.made.from, result.made.to);
        if let Some(CrateMove { from, to, landing }) = result.pushed {
            replace(&mut self.crates, Some(from), Some(to).filter(|_| landing == Landing::Rest));
        }
        self.changed.extend(changed);
        self.inventory = result.inventory;
    }

    #[inline]
    fn move_stone(&mut self, from: Point, to: Point) {
        if self.stones.contains(&from) {
            replace(&mut self.stones, Some(from), Some(to));
        } else {
            self.at = to;
        }
    }
}

/// Takes one place out of a sorted list and puts another in.
fn replace(pieces: &mut Vec<Point>, old: Option<Point>, new: Option<Point>) {
    pieces.retain(|&piece| Some(piece) != old);
    pieces.extend(new);
    pieces.sort_unstable();
}
