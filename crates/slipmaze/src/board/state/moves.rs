//! The moves of a board from a state.

use std::{collections::BTreeSet, sync::Arc};

use super::{State, Tracer};
use crate::{
    Board, Direction, Move, Point, Rules, Size, Throw, Tile,
    board::{
        Piece,
        movement::{BoardView, Inventory, MoveEvent, MoveResult, make_move},
    },
};

/// `IS_PLAIN` promises a plain board, and lets the compiler drop what such a board cannot have.
struct BoardInState<'a, const IS_PLAIN: bool> {
    board: &'a Board,
    state: &'a State,
    changed_in_move: BTreeSet<Point>,
}

impl<const IS_PLAIN: bool> BoardView for BoardInState<'_, IS_PLAIN> {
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
        if IS_PLAIN { Tile::Ice } else { self.board.extras().ground.unwrap_or(Tile::Ice) }
    }

    #[inline]
    fn tile_at(&self, point: Point) -> Tile {
        let tile = self.board.tiles[self.board.size.index(point)];
        if IS_PLAIN {
            return if tile == Tile::Block && self.state.changed.contains(&point) { Tile::Ice } else { tile };
        }
        let has_changed = || self.state.changed.contains(&point) || self.changed_in_move.contains(&point);
        tile.changes_into(self.ground()).filter(|_| has_changed()).unwrap_or(tile)
    }

    fn note_change(&mut self, point: Point) {
        self.changed_in_move.insert(point);
    }

    #[inline]
    fn has_fence(&self, point: Point, side: Direction) -> bool {
        !IS_PLAIN && self.board.has_fence(point, side)
    }

    fn twin_of(&self, portal: Point) -> Point {
        self.board.twin_of(portal).unwrap_or(portal)
    }

    #[inline]
    fn piece_at(&self, point: Point) -> Option<Piece> {
        if IS_PLAIN { None } else { self.state.piece_at(point) }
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
        State { tracer: (!self.is_plain()).then(tracer), ..self.initial_state_for_traces() }
    }

    /// [`Board::initial_state`] without the copy of the board that [`State::apply`] needs. Moves must be made with
    /// [`State::apply_trace`].
    pub(crate) fn initial_state_for_traces(&self) -> State {
        State {
            at: self.start(),
            stones: self.stones().to_vec(),
            crates: self.crates().to_vec(),
            changed: BTreeSet::new(),
            inventory: Inventory { keys: self.keys_in_hand(), gems_left: self.count(Tile::Gem) as u32 },
            tracer: None,
        }
    }

    /// The tile at `point` as it stands in `state`, or `None` beyond the edge.
    #[inline]
    pub fn tile_in(&self, state: &State, point: Point) -> Option<Tile> {
        self.size.contains(point).then(|| self.view::<false>(state).tile_at(point))
    }

    /// What the tile at `point` turns into if a move changes it.
    pub(in crate::board) fn changed_tile(&self, point: Point) -> Option<Tile> {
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
    fn view<'a, const IS_PLAIN: bool>(&'a self, state: &'a State) -> BoardInState<'a, IS_PLAIN> {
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
        make_move(&mut self.view::<false>(state), throw, observe)
    }

    /// Makes each move in turn from the start, and gives it with the place of the main stone after it. It ends early
    /// at a move that is illegal. `origins` names the stone of each move; without it, the main stone makes them all.
    pub(crate) fn replay<'a>(
        &'a self,
        directions: &'a [Direction],
        origins: Option<&'a [Point]>,
    ) -> impl Iterator<Item = (Move, Point)> + 'a {
        let (mut state, mut changed) = (self.initial_state_for_traces(), Vec::with_capacity(4));
        let is_plain = self.is_plain();
        directions.iter().enumerate().map_while(move |(number, &direction)| {
            let from = origins.map_or(state.at, |origins| origins[number]);
            let throw = Throw { from, direction };
            let note_change = |event| {
                if let MoveEvent::Changes(point) = event {
                    changed.push(point);
                }
            };
            // Plain boards are solved by the thousand, so their replay leaves out the checks that they cannot need.
            let result = if is_plain && origins.is_none() {
                make_move(&mut self.view::<true>(&state), throw, note_change)
            } else {
                self.observe_move(&state, throw, note_change)
            }?;
            state.advance(result, changed.drain(..));
            Some((result.made, state.at))
        })
    }
}
