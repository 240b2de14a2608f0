//! The moves from the start to where a search stands, as arrows on an overlay.

use slipmaze::{Point, Puzzle, Route, State, Throw, Trace, solve::Step};

use super::{
    path::{MovePath, spot},
    view::overlay::{Overlay, TileMark},
};

pub struct ShownRoute {
    /// Where the main stone has come to rest, from the start on.
    pub stack: Vec<Point>,
    /// On a board: the state that the search is in, and the moves that led there.
    state: Option<State>,
    traces: Vec<Trace>,
    /// The marks that the stack's arrows cover, to be put back when the search retreats.
    covered: Vec<Option<TileMark>>,
}

impl ShownRoute {
    /// A route with no move yet.
    pub fn new(puzzle: &Puzzle) -> Self {
        let state = puzzle.as_board().map(slipmaze::Board::initial_state);
        Self { stack: vec![puzzle.start()], state, traces: Vec::new(), covered: Vec::new() }
    }

    pub fn advance(&mut self, puzzle: &Puzzle, overlay: &mut Overlay, step: Step) -> Option<MovePath> {
        let direction = step.direction?;
        let path = if let (Some(board), Some(state)) = (puzzle.as_board(), &mut self.state) {
            let trace = board.trace_throw(state, Throw { from: step.from, direction })?;
            state.apply_trace(&trace);
            let path = MovePath::from(&trace);
            self.traces.push(trace);
            path
        } else {
            MovePath::step(step.from, direction, step.to)
        };
        for &(point, way) in &path.stone.crossed {
            self.covered.push(overlay.marks.insert(point, TileMark::Arrow(way)));
        }
        overlay.show_changes(&path, f64::INFINITY);
        overlay.flash(&path, TileMark::Breaking);
        self.stack.push(self.state.as_ref().map_or(step.to, State::position));
        Some(path)
    }

    pub fn retreat(&mut self, overlay: &mut Overlay, step: Step) -> Option<MovePath> {
        let path = if let Some(state) = &mut self.state {
            let trace = self.traces.pop()?;
            state.undo_trace(&trace);
            MovePath::from(&trace)
        } else {
            MovePath::step(step.from, step.direction?, step.to)
        };
        for &(point, _) in path.stone.crossed.iter().rev() {
            match self.covered.pop().flatten() {
                Some(mark) => overlay.marks.insert(point, mark),
                None => overlay.marks.remove(&point),
            };
        }
        overlay.show_changes(&path, f64::NEG_INFINITY);
        overlay.flash(&path, TileMark::Restored);
        self.stack.pop();
        Some(path)
    }

    /// The pieces, the keys and the gems where the search stands, if it is on a board.
    pub fn state(&self) -> Option<&State> {
        self.state.as_ref()
    }

    /// Shows the pieces where the search stands, with the focus on that stone or else on the main one.
    pub fn place_pieces(&self, overlay: &mut Overlay, stone: Option<Point>) {
        let Some(focus) = stone.or(self.stack.last().copied()) else { return };
        match &self.state {
            Some(state) => overlay.place_pieces(state, focus),
            None => overlay.focus = spot(focus),
        }
    }

    /// Shows `steps` from the start, in place of the moves that are shown.
    pub fn show_way(&mut self, puzzle: &Puzzle, overlay: &mut Overlay, steps: Vec<Step>) {
        *self = Self::new(puzzle);
        overlay.marks.clear();
        overlay.changed.clear();
        for step in steps {
            self.advance(puzzle, overlay, step);
        }
        overlay.flashes.clear();
    }

    pub fn show_route(&mut self, puzzle: &Puzzle, overlay: &mut Overlay, route: &Route) {
        self.stack = route.points().collect();
        let arrow = |(point, way)| (point, TileMark::Arrow(way));
        overlay.changed.clear();
        if let Some(board) = puzzle.as_board() {
            let state = self.state.insert(board.initial_state());
            for trace in route.traces_on(board) {
                state.apply_trace(&trace);
                overlay.marks.extend(trace.crossed.into_iter().map(arrow));
                overlay.changed.extend(trace.changed);
            }
        } else {
            let directions = route.directions().unwrap_or_default().iter().copied();
            overlay.marks.extend(route.points().zip(directions).map(arrow));
        }
        (overlay.stone, overlay.won) = (true, true);
    }
}
