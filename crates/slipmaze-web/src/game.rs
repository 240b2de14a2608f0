//! Playing, and watching a search.

use serde::Serialize;
use serde_json::json;
use slipmaze::{
    Direction, Point, Shape,
    game::{self, Course, Hint, Kind, Loss, Status, Turn},
    solve::{self, Event, Method, Step},
};
use wasm_bindgen::prelude::*;

use crate::{
    Cell, Result, cell,
    puzzle::{Puzzle, code_of, parse},
    to_json,
    watcher::Watcher,
};

#[derive(Serialize)]
struct Move {
    from: Cell,
    to: Cell,
    direction: Option<String>,
    broke: Option<Cell>,
}

impl Move {
    fn new(from: Point, to: Point, direction: Option<Direction>, broke: Option<Point>) -> Self {
        Self {
            from: cell(from),
            to: cell(to),
            direction: direction.map(|way| way.to_string()),
            broke: broke.map(cell),
        }
    }

    fn of_turn(turn: &Turn) -> Self {
        Self::new(turn.from, turn.to, turn.direction, turn.broke)
    }

    fn of_step(step: &Step) -> Self {
        Self::new(step.from, step.to, step.direction, step.block)
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Position {
    status: &'static str,
    loss: Option<String>,
    fell: bool,
    at: Cell,
    made: Vec<Move>,
    ways: Vec<Move>,
    can_redo: bool,
    history: String,
}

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

    /// Gives `Position`.
    pub fn position(&self) -> Result<String> {
        let game = &self.0;
        let (status, loss) = match game.status() {
            Status::Playing => ("playing", None),
            Status::Won => ("won", None),
            Status::Lost(loss) => ("lost", Some(loss)),
        };
        to_json(&Position {
            status,
            loss: loss.map(|loss| loss.to_string()),
            fell: matches!(loss, Some(Loss::Hole | Loss::OffBoard)),
            at: cell(game.position()),
            made: game.turns().iter().map(Move::of_turn).collect(),
            ways: game.ways().iter().map(Move::of_turn).collect(),
            can_redo: game.can_redo(),
            history: game.history(),
        })
    }

    /// Makes the move of that number among the position's `ways`, if there is one.
    pub fn take(&mut self, way: usize) {
        match self.0.ways().get(way) {
            Some(&Turn { direction: Some(direction), .. }) => _ = self.0.go(direction),
            Some(turn) => _ = self.0.go_to(turn.to),
            None => {}
        }
    }

    pub fn undo(&mut self) {
        self.0.undo();
    }

    pub fn redo(&mut self) {
        self.0.redo();
    }

    pub fn restart(&mut self) {
        self.0.restart();
    }
}

/// Gives the code of a course's next level. `kind` is a kind of board, or the shape of a maze.
#[wasm_bindgen]
pub fn level(kind: &str, difficulty: &str, wins: u32, seed: u32, watcher: &Watcher) -> Result<String> {
    let shape: Option<Shape> = kind.parse().ok();
    let mut course =
        Course::new(if shape.is_some() { Kind::Maze } else { kind.parse()? }, difficulty.parse()?);
    (course.shape, course.wins) = (shape.unwrap_or_default(), wins);
    code_of(&course.level(seed, &mut watcher.budget())?)
}

/// Gives `Outcome`.
#[wasm_bindgen]
pub fn solve(code: &str, watcher: &Watcher) -> Result<String> {
    to_json(&solve::solve(&parse(code)?, Method::Shortest, &mut watcher.budget())?)
}

/// Gives `Hint`.
#[wasm_bindgen]
pub fn hint(code: &str, history: &str, watcher: &Watcher) -> Result<String> {
    to_json(&match game::Game::resume(parse(code)?, history)?.hint(&mut watcher.budget())? {
        Hint::Move { turn, to_go, .. } => {
            json!({ "kind": "move", "turn": Move::of_turn(&turn), "toGo": to_go })
        }
        Hint::Undo { moves, enough, .. } => json!({ "kind": "undo", "moves": moves, "enough": enough }),
        Hint::Won => json!({ "kind": "won" }),
        Hint::Unsolvable => json!({ "kind": "unsolvable" }),
        Hint::Unknown => json!({ "kind": "unknown" }),
    })
}

/// A [`solve::Search`].
#[wasm_bindgen]
pub struct Search(solve::Search<slipmaze::Puzzle>);

#[wasm_bindgen]
impl Search {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &Puzzle, method: &str) -> Result<Self> {
        Ok(Self(solve::Search::new(puzzle.0.clone(), method.parse()?)?))
    }

    /// Gives the next `most` of `SearchEvent`, or fewer if the search ends.
    pub fn next(&mut self, most: usize) -> Result<String> {
        let events = self.0.by_ref().filter_map(|event| match event {
            Event::Advance(step) => Some(json!({ "advance": Move::of_step(&step) })),
            Event::Retreat(step) => Some(json!({ "retreat": Move::of_step(&step) })),
            Event::Found { moves, .. } => Some(json!({ "found": moves })),
            _ => None,
        });
        to_json(&events.take(most).collect::<Vec<_>>())
    }
}
