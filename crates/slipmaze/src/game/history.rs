//! The moves of a game as text, to save and to resume.

use super::state::{Game, Status};
use crate::{Direction, Error, Point, Puzzle, Result, Shape, Throw, error::quote};

impl Game {
    /// The moves made, which [`Game::resume`] reads back: letters such as `RRDL` on a board or in a square
    /// maze, throws such as `3,4L 0,2D` with several stones, and otherwise the cells entered, such as `0,1 1,1`.
    pub fn history(&self) -> String {
        let turns = self.turns().iter();
        if self.puzzle().as_board().is_some_and(|board| !board.stones().is_empty()) {
            turns.filter_map(|turn| Some(turn.as_throw()?.to_string())).collect::<Vec<_>>().join(" ")
        } else if self.has_directions() {
            turns.filter_map(|turn| turn.direction).map(Direction::letter).collect()
        } else {
            turns.map(|turn| turn.to.to_string()).collect::<Vec<_>>().join(" ")
        }
    }

    /// The game after the moves of a [history](Game::history).
    ///
    /// # Errors
    /// If one of them is not a move, or cannot be made.
    pub fn resume(puzzle: impl Into<Puzzle>, history: &str) -> Result<Self> {
        let mut game = Self::new(puzzle);
        for word in history.split_whitespace() {
            if game.has_directions()
                && let Ok(throw) = word.parse::<Throw>()
            {
                game.throw(throw).ok_or_else(|| game.illegal_move(&throw.to_string(), throw.from))?;
            } else if game.has_directions() {
                for letter in word.chars() {
                    let direction = Direction::from_letter(letter).ok_or_else(|| not_a_move(letter))?;
                    game.go(direction)
                        .ok_or_else(|| game.illegal_move(&direction.to_string(), game.position()))?;
                }
            } else {
                game.go_to(word.parse()?)
                    .ok_or_else(|| game.illegal_move(&format!("to {}", quote(word)), game.position()))?;
            }
        }
        Ok(game)
    }

    fn has_directions(&self) -> bool {
        self.puzzle().as_maze().is_none_or(|maze| maze.grid().shape() == Shape::Square)
    }

    fn illegal_move(&self, way: &str, from: Point) -> Error {
        let why = match self.status() {
            Status::Playing => format!("there is no such way from {from}"),
            Status::Won => "the game is won already".to_owned(),
            Status::Lost(loss) => loss.to_string(),
        };
        Error::invalid(format!("move {}, {way}, cannot be made: {why}", self.moves() + 1))
            .with_help("check that these moves belong to this puzzle")
    }
}

fn not_a_move(letter: char) -> Error {
    Error::invalid(format!("{} is not a move", quote(&letter.to_string()))).with_help("use U, D, L and R")
}
