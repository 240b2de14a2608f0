//! Which of several stones the next key throws.

use slipmaze::{Point, game::Game};

/// The stone that made the last move, or else the main one.
pub fn last_moved(game: &Game) -> Point {
    game.turns().last().map_or(game.position(), |turn| turn.to)
}

/// The stone after `chosen`, or before it. The main stone comes first, and the others follow in reading order.
pub fn next(game: &Game, chosen: Point, is_backwards: bool) -> Point {
    let others = game.state().map(slipmaze::State::stones).unwrap_or_default();
    let stones = [&[game.position()], others].concat();
    let index = stones.iter().position(|&stone| stone == chosen).unwrap_or(0);
    stones[(index + if is_backwards { others.len() } else { 1 }) % stones.len()]
}

/// Whether there is a stone to choose.
pub fn has_several_stones(puzzle: &slipmaze::Puzzle) -> bool {
    puzzle.as_board().is_some_and(|board| !board.stones().is_empty())
}
