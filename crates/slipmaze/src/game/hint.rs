//! Advice from where the player stands.

use super::state::{Game, Status, Turn};
use crate::{
    Budget, Result,
    solve::{Method, Outcome, solve},
};

/// What to do next. Every claim is proved, and counts the limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hint {
    /// The game is won already.
    Won,
    /// The first move of a shortest way on from here.
    #[non_exhaustive]
    Move {
        /// The move.
        turn: Turn,
        /// The moves of that way, this one included.
        to_go: usize,
    },
    /// The game can no longer be won from here.
    #[non_exhaustive]
    Undo {
        /// Undoing fewer moves than this does not help.
        moves: usize,
        /// Whether it is also proved that undoing this many does. If not, the budget ran out.
        enough: bool,
    },
    /// The puzzle cannot be won even from its start.
    Unsolvable,
    /// The budget ran out before anything was proved.
    Unknown,
}

impl Game {
    /// The best next move, or how many moves to undo. All the searches that this takes share `budget`.
    ///
    /// ```
    /// use slipmaze::{Budget, Direction, Puzzle, game::{Game, Hint}};
    ///
    /// let mut game = Game::new("rules: curling\nlimit: 2\n\n#.S.#G".parse::<Puzzle>()?);
    /// let hint = game.hint(&mut Budget::default())?;
    /// assert!(matches!(hint, Hint::Move { turn, to_go: 2, .. } if turn.direction == Some(Direction::Right)));
    /// game.go(Direction::Left);
    /// assert!(matches!(game.hint(&mut Budget::default())?, Hint::Undo { moves: 1, enough: true, .. }));
    /// # Ok::<(), slipmaze::Error>(())
    /// ```
    ///
    /// # Errors
    /// If memory runs out.
    #[expect(clippy::missing_panics_doc, reason = "the solver's routes are legal")]
    pub fn hint(&self, budget: &mut Budget) -> Result<Hint> {
        match self.status() {
            Status::Won => return Ok(Hint::Won),
            Status::Lost(_) => return self.moves_to_undo(budget),
            Status::Playing => {}
        }
        match self.solve_after(self.moves(), budget)? {
            Outcome::Solved { route, .. } => {
                // Two moves on a board may end in one place, so the direction decides where there is one.
                let from = route.origins().map_or(self.position(), |origins| origins[0]);
                let turn = self.ways().into_iter().find(|turn| match route.directions() {
                    Some(directions) => turn.from == from && turn.direction == Some(directions[0]),
                    None => Some(turn.to) == route.points().nth(1),
                });
                Ok(Hint::Move { turn: turn.expect("a route begins with a legal move"), to_go: route.moves() })
            }
            // Every step in a maze can be walked back, so where the player stands makes no difference.
            Outcome::Unsolvable(_) if self.puzzle().as_maze().is_some() => Ok(Hint::Unsolvable),
            Outcome::Unsolvable(_) => self.moves_to_undo(budget),
            Outcome::Unknown { .. } => Ok(Hint::Unknown),
        }
    }

    fn solve_after(&self, moves: usize, budget: &mut Budget) -> Result<Outcome> {
        solve(&self.puzzle_after(moves)?, Method::Shortest, budget)
    }

    /// Finds the last position that could be won, given that the present one cannot.
    ///
    /// Whatever follows a lost position is lost too, so a binary search finds it. The mistake is usually recent, and
    /// later positions have less of the limit to search, so the steps back start small and double.
    fn moves_to_undo(&self, budget: &mut Budget) -> Result<Hint> {
        let mut first_lost = self.moves();
        let mut last_winnable = None;
        let mut stride = 1;
        loop {
            let moves = self.moves() - first_lost + 1;
            let probe = match last_winnable {
                None if first_lost == 0 => return Ok(Hint::Unsolvable),
                None => first_lost.saturating_sub(stride),
                Some(winnable) if winnable + 1 == first_lost => {
                    return Ok(Hint::Undo { moves, enough: true });
                }
                Some(winnable) => usize::midpoint(winnable, first_lost),
            };
            stride = stride.saturating_mul(2);
            match self.solve_after(probe, budget)? {
                Outcome::Solved { .. } => last_winnable = Some(probe),
                Outcome::Unsolvable(_) => first_lost = probe,
                Outcome::Unknown { .. } => return Ok(Hint::Undo { moves, enough: false }),
            }
        }
    }
}
