//! Watching a search.

use std::rc::Rc;

use serde_json::{Value, json};
use slipmaze::{
    Landing, State, Trace,
    solve::{self, Event, Step},
};
use wasm_bindgen::prelude::*;

use crate::{error::Result, moves, puzzle::Puzzle};

/// A [`solve::Search`].
#[wasm_bindgen]
pub struct Search {
    events: solve::Search<Rc<slipmaze::Puzzle>>,
    puzzle: Rc<slipmaze::Puzzle>,
    /// On a board: the state that the search is in, and the moves that led there.
    state: Option<State>,
    traces: Vec<Trace>,
}

#[wasm_bindgen]
impl Search {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &Puzzle, method: &str) -> Result<Self> {
        let puzzle = Rc::new(puzzle.0.clone());
        let events = solve::Search::new(Rc::clone(&puzzle), method.parse()?)?;
        let state = puzzle.as_board().map(slipmaze::Board::initial_state);
        Ok(Self { events, puzzle, state, traces: Vec::new() })
    }

    /// Gives the next `most` of `SearchEvent`, or fewer if the search ends.
    pub fn next(&mut self, most: usize) -> String {
        let mut events = Vec::new();
        while events.len() < most
            && let Some(event) = self.events.next()
        {
            events.push(match event {
                Event::Advance(step) => json!({ "advance": move_of(&step, self.advance(&step)) }),
                Event::Retreat(step) => json!({ "retreat": move_of(&step, self.retreat().as_ref()) }),
                Event::Found { moves, .. } => json!({ "found": moves }),
                _ => continue,
            });
        }
        Value::Array(events).to_string()
    }

    fn advance(&mut self, step: &Step) -> Option<&Trace> {
        let state = self.state.as_mut()?;
        let throw = slipmaze::Throw { from: step.from, direction: step.direction? };
        let trace = self.puzzle.as_board()?.trace_throw(state, throw)?;
        state.apply_trace(&trace);
        self.traces.push(trace);
        self.traces.last()
    }

    fn retreat(&mut self) -> Option<Trace> {
        let trace = self.traces.pop()?;
        self.state.as_mut()?.undo_trace(&trace);
        Some(trace)
    }
}

fn move_of(step: &Step, trace: Option<&Trace>) -> Value {
    let landing = trace.map_or(Landing::Rest, |trace| trace.made.landing);
    moves::of_parts(step.from, step.to, step.direction, landing, trace)
}

#[test]
fn a_search_tells_what_each_move_crosses_and_changes() {
    let puzzle = Puzzle("rules: curling\n\nS..#..G".parse().unwrap());
    let events: Vec<Value> =
        serde_json::from_str(&Search::new(&puzzle, "exhaustive").unwrap().next(5)).unwrap();
    let (first, second) = (&events[0]["advance"], &events[1]["advance"]);
    assert_eq!(first["path"], json!([[0, 0], [0, 1], [0, 2]]));
    assert_eq!(first["changed"], json!([{ "cell": [0, 3], "tile": "ice" }]));
    assert_eq!(second["path"], json!([[0, 2], [0, 3], [0, 4], [0, 5], [0, 6]]));
    assert_eq!((&events[2]["found"], &events[3]["retreat"]), (&json!(2), second));
}
