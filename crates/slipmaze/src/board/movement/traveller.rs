//! One piece on its way, tile by tile.

use super::{BoardView, Inventory, Landing, MoveEvent};
use crate::{
    Direction, Edge, Fence, Finish, Jump, Point, Tile,
    board::{Effect, Piece},
};

/// Why a piece goes no further.
#[derive(Clone, Copy)]
pub(super) enum Stop {
    Lands(Landing),
    Breaks(Point),
    AtCrate(Point),
}

impl Stop {
    const RESTS: Self = Self::Lands(Landing::Rest);

    #[inline]
    pub fn landing(self) -> Landing {
        if let Self::Lands(landing) = self { landing } else { Landing::Rest }
    }
}

/// A piece on its way. A crate travels as a stone does, but takes, opens, closes and breaks nothing.
pub(super) struct Traveller {
    piece: Piece,
    from: Point,
    /// For a crate, where the stone that pushes it stood, and where it stands now.
    pub pusher: Option<(Point, Point)>,
    pub at: Point,
    pub heading: Direction,
    pub has_moved: bool,
    is_on_gate: bool,
    pub inventory: Inventory,
    changes: u32,
}

impl Traveller {
    #[inline]
    pub fn new(piece: Piece, from: Point, heading: Direction, inventory: Inventory) -> Self {
        let (pusher, has_moved, is_on_gate) = (None, false, false);
        Self { piece, from, pusher, at: from, heading, has_moved, is_on_gate, inventory, changes: 0 }
    }

    /// Steps until it stops, or gives `None` if it never would.
    ///
    /// It never stops if it is where it was before, with the same heading and no tile changed since. Comparing with one
    /// earlier moment, which is renewed after 1, 2, 4, … steps, finds any such circle (Brent's method).
    #[inline]
    pub fn travel(
        &mut self,
        board: &mut impl BoardView,
        observe: &mut impl FnMut(MoveEvent),
    ) -> Option<Stop> {
        self.is_on_gate = board.tile_at(self.at).effect() == Effect::CloseBehind;
        let (mut earlier, mut steps) = (None, 0_u64);
        loop {
            if let Some(stop) = self.step(board, observe) {
                return Some(stop);
            }
            let now = Some((self.at, self.heading, self.changes));
            if now == earlier {
                return None;
            }
            steps += 1;
            if steps.is_power_of_two() {
                earlier = now;
            }
        }
    }

    /// Enters the next tile if it can, and says why it goes no further, if it does not.
    #[inline]
    fn step(&mut self, board: &mut impl BoardView, observe: &mut impl FnMut(MoveEvent)) -> Option<Stop> {
        let (next, wraps) = match self.next_tile(board, observe) {
            Ok(next) => next,
            Err(stop) => return Some(stop),
        };
        let (tile, is_stone) = (board.tile_at(next), self.piece != Piece::Crate);
        let mut arrival = next;
        match (self.other_piece_at(board, next), tile.effect()) {
            (Some(Piece::Crate), _) if is_stone => return Some(Stop::AtCrate(next)),
            (None, Effect::Obstruct { breaks_into: Some(_) }) if is_stone && self.has_moved => {
                observe(MoveEvent::Changes(next));
                return Some(Stop::Breaks(next));
            }
            (Some(_), _) | (None, Effect::Obstruct { .. }) => return Some(Stop::RESTS),
            (None, Effect::TakeKey) if !is_stone || self.inventory.keys == 0 => return Some(Stop::RESTS),
            (None, Effect::Teleport) => {
                arrival = board.twin_of(next);
                observe(MoveEvent::Meets(arrival));
                if self.other_piece_at(board, arrival).is_some() {
                    return Some(Stop::RESTS);
                }
            }
            (None, _) => {}
        }

        observe(MoveEvent::Leaves(self.at, self.heading));
        if wraps {
            observe(MoveEvent::Jumps(Jump::Wrap));
        }
        // On a wrapping board that is one tile wide, a step may not leave the tile at all.
        if self.is_on_gate && is_stone && next != self.at {
            self.change(board, self.at, observe);
        }
        if arrival != next {
            observe(MoveEvent::Leaves(next, self.heading));
            observe(MoveEvent::Jumps(Jump::Portal));
        }
        (self.at, self.has_moved) = (arrival, true);
        self.arrive(board, tile, observe)
    }

    /// The tile ahead, and whether it lies across the edge; or else the fence or the edge that ends the way.
    #[inline]
    fn next_tile(
        &self,
        board: &impl BoardView,
        observe: &mut impl FnMut(MoveEvent),
    ) -> Result<(Point, bool), Stop> {
        let (size, edge) = (board.size(), board.rules().edge);
        let has_fence = |cell, side| board.has_fence(cell, side);
        if let Some(fence) = Fence::in_the_way(size, edge, self.at, self.heading, has_fence) {
            observe(MoveEvent::MeetsFence(fence.cell, fence.side));
            return Err(Stop::RESTS);
        }
        let ahead = self.at.step(self.heading);
        let is_beyond = !size.contains(ahead);
        let wraps = is_beyond && edge == Edge::Wrap;
        let next = if wraps { size.wrap(ahead) } else { ahead };
        observe(MoveEvent::Meets(next));
        match edge {
            Edge::Wall if is_beyond => Err(Stop::RESTS),
            Edge::Fall if is_beyond => Err(Stop::Lands(Landing::OffBoard)),
            _ => Ok((next, wraps)),
        }
    }

    #[inline]
    fn other_piece_at(&self, board: &impl BoardView, point: Point) -> Option<Piece> {
        match self.pusher {
            Some((_, now)) if point == now => Some(Piece::OtherStone),
            Some((before, _)) if point == before => None,
            _ => board.piece_at(point).filter(|_| point != self.from),
        }
    }

    /// Lets the tile that it has entered act.
    #[inline]
    fn arrive(
        &mut self,
        board: &mut impl BoardView,
        tile: Tile,
        observe: &mut impl FnMut(MoveEvent),
    ) -> Option<Stop> {
        let is_stone = self.piece != Piece::Crate;
        self.is_on_gate = false;
        match tile.effect() {
            Effect::Lose => {
                if !is_stone {
                    observe(MoveEvent::Changes(self.at));
                }
                return Some(Stop::Lands(Landing::Hole));
            }
            Effect::Turn(ways) => self.heading = ways[self.heading as usize],
            Effect::GiveGem if is_stone => {
                self.inventory.gems_left -= 1;
                self.change(board, self.at, observe);
                if self.inventory.gems_left == 0 && board.is_won_by_gems() {
                    return Some(Stop::Lands(Landing::Goal));
                }
            }
            Effect::GiveKey if is_stone => {
                self.inventory.keys += 1;
                self.change(board, self.at, observe);
            }
            Effect::TakeKey => {
                self.inventory.keys -= 1;
                self.change(board, self.at, observe);
            }
            Effect::CloseBehind => self.is_on_gate = true,
            _ => {}
        }
        let can_be_caught = self.piece == Piece::MainStone && self.inventory.gems_left == 0;
        if can_be_caught && board.rules().finish == Finish::Catch && board.has_goal_at(self.at) {
            return Some(Stop::Lands(Landing::Goal));
        }
        (!tile.is_slippery(board.ground())).then_some(Stop::RESTS)
    }

    /// Changes a tile that the stone may meet again in this move.
    #[inline]
    fn change(&mut self, board: &mut impl BoardView, point: Point, observe: &mut impl FnMut(MoveEvent)) {
        board.note_change(point);
        self.changes += 1;
        observe(MoveEvent::Changes(point));
    }
}
