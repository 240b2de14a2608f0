//! Some moves in a maze or on a plain board, where each is a straight line, and the blocks that they break.

use slipmaze::{Board, Point, Puzzle, Route, Trace};

/// The line of one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Leg {
    pub from: Point,
    pub to: Point,
    /// Which move it belongs to, counted from 0.
    pub move_index: usize,
}

/// The number of steps along rows and columns from one tile to another.
#[cfg(feature = "raster")]
pub(crate) fn steps_between(from: Point, to: Point) -> usize {
    from.row.abs_diff(to.row) + from.col.abs_diff(to.col)
}

/// Some moves in a row.
#[derive(Clone, Debug)]
pub(crate) struct Track {
    /// The start, and where each move ends.
    stops: Vec<Point>,
    /// One for each move.
    legs: Vec<Leg>,
    /// Each place whose tile changes, after the index of the move that changes it.
    changes: Vec<(usize, Point)>,
}

/// The board of `puzzle`, unless each of its moves is known to be one step that changes nothing.
pub(crate) fn board_to_trace(puzzle: &Puzzle) -> Option<&Board> {
    puzzle.as_board().filter(|board| !board.has_only_floor_and_walls())
}

impl Track {
    pub fn of_route(puzzle: &Puzzle, route: &Route) -> Self {
        match board_to_trace(puzzle) {
            Some(board) => Self::of_traces(route.start(), route.traces_on(board)),
            None => Self::of_stops(route.points().collect()),
        }
    }

    /// Moves that go straight from each stop to the next. The first stop is the start.
    pub fn of_stops(stops: Vec<Point>) -> Self {
        let leg = |(move_index, pair): (usize, &[Point])| Leg { from: pair[0], to: pair[1], move_index };
        Self { legs: stops.windows(2).enumerate().map(leg).collect(), stops, changes: Vec::new() }
    }

    pub fn of_traces(start: Point, traces: impl Iterator<Item = Trace>) -> Self {
        let mut track = Self::of_stops(vec![start]);
        for trace in traces {
            let move_index = track.moves();
            track.changes.extend(trace.changed.iter().map(|&(place, _)| (move_index, place)));
            track.legs.push(Leg { from: trace.made.from, to: trace.made.to, move_index });
            track.stops.push(trace.made.to);
        }
        track
    }

    pub fn moves(&self) -> usize {
        self.stops.len() - 1
    }

    pub fn stops(&self) -> &[Point] {
        &self.stops
    }

    pub fn legs(&self) -> &[Leg] {
        &self.legs
    }

    /// The legs of some of the moves.
    #[cfg(feature = "raster")]
    pub fn legs_of(&self, moves: std::ops::Range<usize>) -> &[Leg] {
        &self.legs[moves]
    }

    /// The places that the first `moves` moves change.
    pub fn changed_by(&self, moves: usize) -> impl Iterator<Item = Point> + '_ {
        self.changes.iter().take_while(move |&&(move_index, _)| move_index < moves).map(|&(_, place)| place)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn leg(from: (usize, usize), to: (usize, usize), move_index: usize) -> Leg {
        Leg { from: Point::new(from.0, from.1), to: Point::new(to.0, to.1), move_index }
    }

    #[test]
    fn each_slide_is_one_leg_and_breaks_its_block_in_turn() {
        let puzzle: Puzzle = "rules: curling\n\nS..#G".parse().unwrap();
        let track = Track::of_route(&puzzle, puzzle.solve().unwrap().route().unwrap());
        assert_eq!(track.legs(), [leg((0, 0), (0, 2), 0), leg((0, 2), (0, 4), 1)]);
        assert_eq!(track.changed_by(0).count(), 0);
        assert_eq!(track.changed_by(1).collect::<Vec<_>>(), [Point::new(0, 3)]);
    }
}
