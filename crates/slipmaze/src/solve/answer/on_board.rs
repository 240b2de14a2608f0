//! Making the moves of an answer on a board.

use super::{
    replay::GivenMove,
    verdict::{Fault, Unmet, Verdict},
};
use crate::{
    Board, Direction, Error, Landing, Point, Result, State, Throw, Trace, board::movement::MoveEvent,
};

pub(super) struct BoardReplay<'a> {
    board: &'a Board,
    state: State,
    /// Why another answer might have the same places, if one might.
    doubt: Option<Error>,
}

impl<'a> BoardReplay<'a> {
    pub fn new(board: &'a Board) -> Self {
        Self { board, state: board.initial_state_for_traces(), doubt: None }
    }

    /// Makes one move, and gives where the main stone then rests and whether that wins.
    pub fn make(&mut self, given: GivenMove) -> Result<(Point, bool), Fault> {
        let main_stone = self.state.position();
        let throw = match given {
            GivenMove::Go(given) => {
                Throw { from: given.from.unwrap_or(main_stone), direction: given.direction }
            }
            GivenMove::To(point) => {
                Throw { from: main_stone, direction: self.direction_to(point).ok_or(Fault::NoMoveTo(point))? }
            }
        };
        let trace = self.board.trace_throw(&self.state, throw).ok_or_else(|| self.why_illegal(throw))?;
        self.state.apply_trace(&trace);
        let made = trace.made;
        match (made.landing, given) {
            (Landing::Hole | Landing::OffBoard, _) if throw.from != main_stone => {
                Err(Fault::OtherStoneFalls(made.to))
            }
            (Landing::Hole, _) => Err(Fault::Hole(made.to)),
            (Landing::OffBoard, _) => Err(Fault::OffBoard(trace.last_direction)),
            (_, GivenMove::To(point)) if point != made.to => Err(Fault::EndsAt(made.to)),
            (landing, _) => Ok((self.state.position(), landing == Landing::Goal)),
        }
    }

    fn why_illegal(&self, throw: Throw) -> Fault {
        if !self.state.throws().any(|other| other == throw) {
            return Fault::NoStone(throw.from);
        }
        let mut has_moved = false;
        self.board
            .observe_move(&self.state, throw, |event| has_moved |= matches!(event, MoveEvent::Leaves(..)));
        if has_moved { Fault::NeverStops(throw.direction) } else { Fault::Blocked(throw.direction) }
    }

    /// The direction of a move that comes to rest at `point`.
    ///
    /// If there is none, it is the direction in which `point` lies, so that the fault can say what that move does.
    fn direction_to(&mut self, point: Point) -> Option<Direction> {
        let straight = Direction::between(self.state.position(), point);
        let rests_there = |&direction: &Direction| {
            self.board
                .try_move(&self.state, direction)
                .is_some_and(|made| made.to == point && matches!(made.landing, Landing::Rest | Landing::Goal))
        };
        let found = straight.into_iter().chain(Direction::ALL).find(rests_there);
        if !self.board.is_plain() && self.doubt.is_none() {
            self.doubt = self.doubt_of(point);
        }
        found.or(straight)
    }

    /// The error for a move that is given as its end, `point`, if moves that do different things may be meant.
    fn doubt_of(&self, point: Point) -> Option<Error> {
        if !self.board.stones().is_empty() {
            return Some(
                Error::invalid("a list of places does not tell which of the stones moves")
                    .with_help("write each move as the stone's ROW,COL and a direction, such as 3,4L"),
            );
        }
        let traces = Direction::ALL.into_iter().filter_map(|way| self.board.trace(&self.state, way));
        let mut traces = traces
            .filter(|it| it.made.to == point && matches!(it.made.landing, Landing::Rest | Landing::Goal));
        let first = traces.next()?;
        let after = |trace: &Trace| {
            let mut state = self.state.clone();
            state.apply_trace(trace);
            state
        };
        let other = traces.find(|other| after(other) != after(&first))?;
        let (from, ways) = (first.made.from, [first.made.direction, other.made.direction]);
        let message = format!(
            "going {} and going {} both lead from {from} to {point}, and change different things",
            ways[0], ways[1]
        );
        Some(Error::invalid(message).with_help("write the moves as letters, such as RRDL"))
    }

    /// `verdict`, with what the board shows at its end.
    ///
    /// # Errors
    /// If it does not win, and another reading of the same places might.
    pub fn conclude(self, verdict: Verdict) -> Result<Verdict> {
        match (verdict, self.doubt) {
            (Verdict::Wins { .. }, _) | (Verdict::Fails { .. }, None) => Ok(verdict),
            (_, Some(doubt)) => Err(doubt),
            (Verdict::Unfinished { moves, at, .. }, None) => {
                let on_goal = self.state.stones().iter().copied().find(|&stone| self.board.is_goal(stone));
                let gems = Some(self.state.gems_left()).filter(|&gems| gems > 0);
                let unmet = gems.map(Unmet::GemsLeft).or(on_goal.map(Unmet::OtherStoneOnGoal));
                Ok(Verdict::Unfinished { moves, at, unmet })
            }
        }
    }
}
