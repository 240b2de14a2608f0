//! The true moves from a state: read from the graph where that is exact, and made by the rule of movement elsewhere.

use super::{
    graph::{Graph, Place},
    view::{Changeables, TileSet, View},
};
use crate::{
    Board, Direction, Landing, Throw,
    board::movement::{Inventory, MoveEvent, make_move},
};

#[derive(Clone, Copy, Debug)]
pub(super) struct State {
    pub at: Place,
    /// The tiles that can still change. Of the gems, only [those that matter](Graph::gems) are in it.
    pub unchanged: TileSet,
}

/// What a move that is legal and does not lose leads to.
pub(super) enum After {
    Win,
    Rest(State),
}

pub(super) struct Mover<'a> {
    board: &'a Board,
    changeables: &'a Changeables,
    graph: &'a Graph,
}

impl<'a> Mover<'a> {
    pub fn new(board: &'a Board, changeables: &'a Changeables, graph: &'a Graph) -> Self {
        Self { board, changeables, graph }
    }

    pub fn start(&self) -> State {
        State {
            at: Graph::START,
            unchanged: self.graph.gems() | self.changeables.keys | self.changeables.barriers,
        }
    }

    /// `None` if the move is illegal or loses. It adds the tiles that it has to walk over to `walked`.
    #[inline]
    pub fn throw(&self, state: State, direction: Direction, walked: &mut u64) -> Option<After> {
        if self.graph.depends_on_state(state.at)[direction as usize] {
            return self.walk(state, direction, walked);
        }
        let (_, slide) = self.graph.slides_from(state.at).find(|(_, slide)| slide.direction == direction)?;
        if slide.wins_with.is_some_and(|gems| state.unchanged & self.graph.gems() & !gems == 0) {
            return Some(After::Win);
        }
        Some(After::Rest(State { at: slide.to?, unchanged: state.unchanged & !slide.takes }))
    }

    fn walk(&self, State { at, unchanged }: State, direction: Direction, walked: &mut u64) -> Option<After> {
        let Self { board, changeables, graph } = *self;
        let changed = |tiles: TileSet| (tiles & !unchanged).count_ones();
        let inventory = Inventory {
            keys: board.keys_in_hand() + changed(changeables.keys) - changed(changeables.doors),
            gems_left: (unchanged & changeables.gems).count_ones(),
        };
        let (from, mut left) = (graph.point(at), unchanged);
        let mut view = View { board, changeables, stone: from, unchanged, ignores_gates: false, inventory };
        let result = make_move(&mut view, Throw { from, direction }, |event| match event {
            MoveEvent::Meets(_) => *walked += 1,
            MoveEvent::Changes(point) => left &= !changeables.at(board.size(), point),
            _ => {}
        })?;
        match result.made.landing {
            Landing::Goal => Some(After::Win),
            Landing::Rest => Some(After::Rest(State {
                at: graph.place(board.size().index(result.made.to)),
                unchanged: left,
            })),
            Landing::Hole | Landing::OffBoard => None,
        }
    }

    /// Whether those moves win from the start. No shorter route may do so.
    pub fn is_won_by(&self, directions: &[Direction]) -> bool {
        let mut state = self.start();
        for &direction in directions {
            match self.throw(state, direction, &mut 0) {
                Some(After::Rest(next)) => state = next,
                end => return end.is_some(),
            }
        }
        false
    }
}
