//! Walking along a corridor to the next fork.

use std::collections::HashSet;

use super::state::{Game, Turn};
use crate::{Landing, Tile, Trace};

impl Game {
    /// Goes on from the last move for as long as there is only one way on, and gives the number of moves added.
    ///
    /// It makes only plain steps, so it stops before a slide, a fall or a move that changes a tile. It also stops at
    /// a goal, at the limit, and once it has gone round a ring.
    ///
    /// ```
    /// use slipmaze::{Direction, Point, Puzzle, game::Game};
    ///
    /// let mut game = Game::new("S.#.\n#...\n###G".parse::<Puzzle>()?);
    /// game.go(Direction::Right);
    /// assert_eq!((game.run_to_fork(), game.position()), (3, Point::new(1, 3)));
    /// # Ok::<(), slipmaze::Error>(())
    /// ```
    pub fn run_to_fork(&mut self) -> usize {
        let moves_before = self.moves();
        let mut visited = self.turns().last().iter().map(|last| last.to).collect::<HashSet<_>>();
        while let Some(next) = self.only_way_on().filter(|next| visited.insert(next.to)) {
            self.make(next);
        }
        self.moves() - moves_before
    }

    /// The only move of the same stone that does not lead back, if it and the last move are both plain steps.
    fn only_way_on(&self) -> Option<Turn> {
        let last = *self.turns().last()?;
        let goes_on = |&next: &Turn| next.from == last.to && !leads_back(last, next);
        let ways_on: Vec<_> = self.ways().into_iter().filter(goes_on).collect();
        let &[next] = ways_on.as_slice() else { return None };
        // In a maze of cells, no move has a trace, and every move is a plain step.
        let next_trace = next.as_throw().and_then(|throw| self.trace_throw(throw));
        let mut traces = self.traces().last().into_iter().chain(&next_trace);
        traces.all(|trace| self.is_plain_step(trace)).then_some(next)
    }

    /// Whether a move goes one tile, onto floor, and changes nothing.
    fn is_plain_step(&self, trace: &Trace) -> bool {
        trace.crossed.len() == 1
            && trace.changed.is_empty()
            && trace.pushed.is_none()
            && matches!(trace.made.landing, Landing::Rest | Landing::Goal)
            && self.tile(trace.made.to) == Some(Tile::Floor)
    }
}

fn leads_back(last: Turn, next: Turn) -> bool {
    match (last.direction, next.direction) {
        (Some(last), Some(way)) => way == last.opposite(),
        _ => next.to == last.from,
    }
}
