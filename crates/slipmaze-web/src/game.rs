//! Playing.

use serde_json::{Value, json};
use slipmaze::{
    Direction, Point, Shape, State, Throw,
    game::{self, Hint, Status, Turn},
};
use slipmaze_draw::Scene;
use wasm_bindgen::prelude::*;

use crate::{
    error::{Fault, Result},
    json::{cell, cells},
    module::{IS_PLAY, needs_standard},
    moves,
    options::{Options, wrong},
    picture::style_of,
    puzzle::{Puzzle, tile_name},
    watcher::Watcher,
};

/// A [`game::Game`].
#[wasm_bindgen]
pub struct Game(game::Game);

#[wasm_bindgen]
impl Game {
    /// The game after the moves of `history`.
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &Puzzle, history: &str) -> Result<Self> {
        Ok(Self(game::Game::resume(puzzle.0.clone(), history)?))
    }

    /// Gives `GameState`.
    pub fn state(&self) -> String {
        let (game, state) = (&self.0, self.0.state());
        let (status, loss) = match game.status() {
            Status::Playing => ("playing", None),
            Status::Won => ("won", None),
            Status::Lost(loss) => ("lost", Some(loss.to_string())),
        };
        json!({
            "status": status,
            "loss": loss,
            "position": cell(game.position()),
            "stones": cells(state.map(State::stones).unwrap_or_default()),
            "crates": cells(state.map(State::crates).unwrap_or_default()),
            "keys": state.map_or(0, State::keys),
            "gemsLeft": state.map_or(0, State::gems_left),
            "movesLeft": game.moves_left(),
        })
        .to_string()
    }

    pub fn history(&self) -> String {
        self.0.history()
    }

    pub fn tile(&self, row: usize, col: usize) -> Option<String> {
        self.0.tile(Point::new(row, col)).map(tile_name)
    }

    /// Gives each `Move` that can be made now.
    pub fn ways(&self) -> String {
        self.0.ways().iter().map(|turn| self.way(turn)).collect::<Value>().to_string()
    }

    /// Gives each `Move` that was made after the first `count`.
    #[wasm_bindgen(js_name = madeAfter)]
    pub fn made_after(&self, count: usize) -> String {
        let turns = self.0.turns().iter().enumerate().skip(count);
        turns
            .map(|(index, turn)| moves::of_turn(turn, self.0.traces().get(index)))
            .collect::<Value>()
            .to_string()
    }

    /// Makes the move that a direction, a throw such as `3,4L` or a cell such as `3,4` names, if it is legal.
    pub fn make(&mut self, named: &str, from: Option<String>) -> Result<bool> {
        Ok(match named.parse() {
            Ok(to) if from.is_none() => self.0.go_to(to),
            _ => self.0.throw(self.throw_of(named, from)?),
        }
        .is_some())
    }

    #[wasm_bindgen(js_name = whyIllegal)]
    pub fn why_illegal(&self, named: &str, from: Option<String>) -> Result<Option<String>> {
        Ok(self.0.why_illegal(self.throw_of(named, from)?).map(|why| why.to_string()))
    }

    #[wasm_bindgen(js_name = runToFork)]
    pub fn run_to_fork(&mut self) -> usize {
        self.0.run_to_fork()
    }

    pub fn undo(&mut self) {
        self.0.undo();
    }

    pub fn redo(&mut self) {
        self.0.redo();
    }

    /// Gives `Hint`.
    pub fn hint(&self, options: &str, watcher: &Watcher) -> Result<String> {
        if IS_PLAY {
            return Err(needs_standard());
        }
        let hint = match self.0.hint(&mut watcher.budget(Options::new(options)?)?)? {
            Hint::Move { turn, to_go, .. } => {
                json!({ "kind": "move", "move": self.way(&turn), "toGo": to_go })
            }
            Hint::Undo { moves, enough, .. } => json!({ "kind": "undo", "moves": moves, "enough": enough }),
            Hint::Won => json!({ "kind": "won" }),
            Hint::Unsolvable => json!({ "kind": "unsolvable" }),
            Hint::Unknown => json!({ "kind": "unknown" }),
        };
        Ok(hint.to_string())
    }

    /// The puzzle as it stands now.
    pub fn svg(&self, options: &str) -> Result<String> {
        let scene = Scene::new(self.0.puzzle(), None, &style_of(options)?)?;
        Ok(match self.0.state() {
            Some(state) => scene.with_state(state),
            None => scene.with_stone_at(self.0.position()),
        }
        .to_svg())
    }
}

impl Game {
    /// One of the moves that can be made now.
    fn way(&self, turn: &Turn) -> Value {
        let trace =
            turn.direction.and_then(|direction| self.0.trace_throw(Throw { from: turn.from, direction }));
        moves::of_turn(turn, trace.as_ref())
    }

    /// A direction, by its name or its letter, for the stone on `from` or else the main one; or a whole throw.
    fn throw_of(&self, named: &str, from: Option<String>) -> Result<Throw> {
        if let Some(shape) = self.0.puzzle().as_maze().map(|maze| maze.grid().shape())
            && shape != Shape::Square
        {
            let fault = format!("a {shape} maze has no directions");
            return Err(Fault::invalid(fault, "give the cell to go to, or one of the game's `ways`"));
        }
        let is_named = |way: &Direction| {
            [way.to_string(), way.letter().into()].iter().any(|it| it.eq_ignore_ascii_case(named))
        };
        match (Direction::ALL.into_iter().find(is_named), named.parse(), from) {
            (Some(direction), _, Some(from)) => Ok(Throw { from: from.parse()?, direction }),
            (Some(direction), _, None) => Ok(Throw { from: self.0.position(), direction }),
            (None, Ok(throw), None) => Ok(throw),
            _ => Err(wrong(&named.into(), "a direction: \"up\", \"down\", \"left\" or \"right\"")),
        }
    }
}
