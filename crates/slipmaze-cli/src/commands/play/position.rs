//! A game as it stands, as an overlay: its pieces, its changed tiles, its trail and its hint.

use slipmaze::{
    Landing, Point, RuleSet, Throw,
    game::{Game, Hint, Status, Turn},
};

use super::{
    choice,
    path::{MovePath, spot},
    view::overlay::{Overlay, TileMark},
};

/// `game`, with the focus on the stone at `chosen`.
pub fn overlay(game: &Game, chosen: Point, hint: Option<Hint>) -> Overlay {
    let turns = game.turns();
    let has_fallen =
        turns.last().is_some_and(|turn| matches!(turn.landing, Landing::Hole | Landing::OffBoard));
    // On ice the trails of many moves would cover everything. In a maze they show where one has been.
    let is_walked = game.puzzle().as_board().is_none_or(|board| board.rule_set() == RuleSet::Walk);
    let first_with_trail = if is_walked { 0 } else { turns.len().saturating_sub(1) };
    let mut overlay = Overlay {
        changed: game.traces().iter().flat_map(|trace| &trace.changed).copied().collect(),
        focus: spot(chosen),
        stone: !has_fallen,
        marks_choice: choice::has_several_stones(game.puzzle()),
        won: game.status() == Status::Won,
        ..Overlay::default()
    };
    if let Some(state) = game.state() {
        overlay.place_pieces(state, chosen);
    }
    for path in (first_with_trail..turns.len()).filter_map(|index| MovePath::of_move(game, index)) {
        overlay.marks.extend(path.stone.places().map(|(point, _)| (point, TileMark::Trail)));
    }
    if has_fallen {
        overlay.marks.insert(chosen, TileMark::Fall);
    }
    if let Some(path) = hinted_path(game, hint) {
        overlay.marks.extend(path.stone.places().skip(1).map(|(point, way)| (point, TileMark::Hint(way))));
    }
    overlay
}

fn hinted_path(game: &Game, hint: Option<Hint>) -> Option<MovePath> {
    let Hint::Move { turn: Turn { from, to, direction: Some(direction), .. }, .. } = hint? else {
        return None;
    };
    let trace = game.trace_throw(Throw { from, direction });
    Some(trace.map_or_else(|| MovePath::step(from, direction, to), |trace| (&trace).into()))
}
