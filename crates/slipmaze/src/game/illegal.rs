//! Why a move cannot be made.

use std::fmt;

use super::state::Game;
use crate::{Throw, Tile, board::movement::MoveEvent};

/// Why the rule of movement does not allow a move. It prints as a clause for people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum IllegalMove {
    /// Nothing would move.
    Blocked,
    /// Nothing would move, as there is a door ahead and no key in hand.
    NoKey,
    /// The stone would go round for ever.
    EndlessSlide,
    /// The crate that the stone pushes would go round for ever.
    EndlessPush,
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Blocked => "that way is blocked",
            Self::NoKey => "that door needs a key",
            Self::EndlessSlide => "that move is not allowed: the stone would never stop",
            Self::EndlessPush => "that move is not allowed: the crate would never stop",
        })
    }
}

impl Game {
    /// Why [`Game::trace_throw`] gives nothing for `throw`. `None` if it gives a trace, and in a maze of cells.
    ///
    /// ```
    /// use slipmaze::{Board, Direction, RuleSet, Throw, game::{Game, IllegalMove}};
    ///
    /// let game = Game::new(Board::from_rows(RuleSet::Ice, "S.G")?);
    /// let why = |direction| game.why_illegal(Throw { from: game.position(), direction });
    /// assert_eq!((why(Direction::Left), why(Direction::Right)), (Some(IllegalMove::Blocked), None));
    /// # Ok::<(), slipmaze::Error>(())
    /// ```
    pub fn why_illegal(&self, throw: Throw) -> Option<IllegalMove> {
        let (mut why, mut has_pushed) = (IllegalMove::Blocked, false);
        // A move in which something moves is illegal only if that piece never stops.
        let result = self.puzzle().as_board()?.observe_move(self.state()?, throw, |event| match event {
            MoveEvent::Pushes => has_pushed = true,
            MoveEvent::Leaves(..) if has_pushed => why = IllegalMove::EndlessPush,
            MoveEvent::Leaves(..) => why = IllegalMove::EndlessSlide,
            MoveEvent::Meets(point)
                if why == IllegalMove::Blocked && !has_pushed && self.tile(point) == Some(Tile::Door) =>
            {
                why = IllegalMove::NoKey;
            }
            _ => {}
        });
        result.is_none().then_some(why)
    }
}
