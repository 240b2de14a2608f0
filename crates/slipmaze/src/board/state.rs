//! A board in play: its state, and the moves from there.

use std::{
    collections::BTreeSet,
    hash::{Hash, Hasher},
    sync::Arc,
};

use super::{
    Piece,
    movement::{BoardView, CrateMove, Inventory, MoveEvent, MoveResult, make_move},
};
use crate::{Board, Direction, Landing, Move, Point, Rules, Size, Throw, Tile, Trace};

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

struct BoardInState<'a> {
    board: &'a Board,
    state: &'a State,
    changed_in_move: BTreeSet<Point>,
}

impl BoardView for BoardInState<'_> {
    #[inline]
    fn rules(&self) -> Rules {
        self.board.rules
    }

    #[inline]
    fn size(&self) -> Size {
        self.board.size
    }

    #[inline]
    fn ground(&self) -> Tile {
        self.board.extras().ground.unwrap_or(Tile::Ice)
    }

    #[inline]
    fn tile_at(&self, point: Point) -> Tile {
        let tile = self.board.tiles[self.board.size.index(point)];
        let has_changed = || self.state.changed.contains(&point) || self.changed_in_move.contains(&point);
        tile.changes_into(self.ground()).filter(|_| has_changed()).unwrap_or(tile)
    }

    fn note_change(&mut self, point: Point) {
        self.changed_in_move.insert(point);
    }

    #[inline]
    fn has_fence(&self, point: Point, side: Direction) -> bool {
        self.board.has_fence(point, side)
    }

    fn twin_of(&self, portal: Point) -> Point {
        self.board.twin_of(portal).unwrap_or(portal)
    }

    #[inline]
    fn piece_at(&self, point: Point) -> Option<Piece> {
        self.state.piece_at(point)
    }

    #[inline]
    fn main_stone(&self) -> Point {
        self.state.at
    }

    #[inline]
    fn inventory(&self) -> Inventory {
        self.state.inventory
    }

    #[inline]
    fn has_goal_at(&self, point: Point) -> bool {
        self.board.is_goal(point)
    }

    fn is_won_by_gems(&self) -> bool {
        self.board.goals().is_empty()
    }
}

impl Board {
    /// The state before the first move.
    pub fn initial_state(&self) -> State {
        let tracer = || Box::new(Tracer { board: Arc::new(self.clone()), applied: Vec::new() });
        State {
            at: self.start(),
            stones: self.stones().to_vec(),
            crates: self.crates().to_vec(),
            changed: BTreeSet::new(),
            inventory: Inventory { keys: self.keys_in_hand(), gems_left: self.count(Tile::Gem) as u32 },
            tracer: (!self.is_plain()).then(tracer),
        }
    }

    /// The tile at `point` as it stands in `state`, or `None` beyond the edge.
    #[inline]
    pub fn tile_in(&self, state: &State, point: Point) -> Option<Tile> {
        self.size.contains(point).then(|| self.view(state).tile_at(point))
    }

    /// What the tile at `point` turns into if a move changes it.
    pub(super) fn changed_tile(&self, point: Point) -> Option<Tile> {
        self.tile(point)?.changes_into(self.extras().ground.unwrap_or(Tile::Ice))
    }

    /// What throwing the main stone that way from `state` does, or `None` if that is illegal: nothing would move, or
    /// something would never stop.
    ///
    /// It does not count moves against the limit.
    ///
    /// ```
    /// use slipmaze::{Board, Direction, Point, RuleSet};
    ///
    /// let board = Board::from_rows(RuleSet::Curling, "S..#G")?;
    /// let mut state = board.initial_state();
    /// let throw = board.try_move(&state, Direction::Right).expect("the way is free");
    /// assert_eq!((throw.to, throw.broke), (Point::new(0, 2), Some(Point::new(0, 3))));
    /// state.apply(&throw);
    /// # Ok::<(), slipmaze::Error>(())
    /// ```
    pub fn try_move(&self, state: &State, direction: Direction) -> Option<Move> {
        self.try_throw(state, Throw { from: state.at, direction })
    }

    /// As [`Board::try_move`], for any of the stones. It is `None` too if no stone stands there.
    pub fn try_throw(&self, state: &State, throw: Throw) -> Option<Move> {
        self.observe_move(state, throw, |_| {}).map(|result| result.made)
    }

    #[inline]
    fn view<'a>(&'a self, state: &'a State) -> BoardInState<'a> {
        BoardInState { board: self, state, changed_in_move: BTreeSet::new() }
    }

    #[inline]
    pub(crate) fn observe_move(
        &self,
        state: &State,
        throw: Throw,
        observe: impl FnMut(MoveEvent),
    ) -> Option<MoveResult> {
        state
            .piece_at(throw.from)
            .filter(|&piece| piece != Piece::Crate && self.size.contains(throw.from))?;
        make_move(&mut self.view(state), throw, observe)
    }

    /// Makes each move in turn from the start, and gives it with the place of the main stone after it. It ends early
    /// at a move that is illegal. `origins` names the stone of each move; without it, the main stone makes them all.
    pub(crate) fn replay<'a>(
        &'a self,
        directions: &'a [Direction],
        origins: Option<&'a [Point]>,
    ) -> impl Iterator<Item = (Move, Point)> + 'a {
        let (mut state, mut changed) = (self.initial_state(), Vec::with_capacity(4));
        directions.iter().enumerate().map_while(move |(number, &direction)| {
            let from = origins.map_or(state.at, |origins| origins[number]);
            let result = self.observe_move(&state, Throw { from, direction }, |event| {
                if let MoveEvent::Changes(point) = event {
                    changed.push(point);
                }
            })?;
            state.advance(result, changed.drain(..));
            Some((result.made, state.at))
        })
    }
}

impl State {
    /// Where the main stone is: the one that began on the start.
    pub fn position(&self) -> Point {
        self.at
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
