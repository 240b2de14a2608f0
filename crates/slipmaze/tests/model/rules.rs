//! One case for each sentence of the rules.

use slipmaze::{
    Direction, Edge, Finish, Landing, Point, Puzzle, RuleSet, Tile,
    format::{ReadOptions, Reader},
};

/// The column reached by the first move to the right, the column of the block broken, and the landing.
fn right(keys: &str, row: &str) -> Option<(usize, Option<usize>, Landing)> {
    let puzzle: Puzzle = format!("{keys}\n\n{row}").parse().unwrap();
    let board = puzzle.as_board().unwrap();
    let made = board.try_move(&board.initial_state(), Direction::Right)?;
    Some((made.to.col, made.broke.map(|block| block.col), made.landing))
}

#[test]
fn each_tile_does_what_the_rules_say() {
    let ice = |row| right("rules: ice", row);
    assert_eq!(ice("S~_~G"), Some((2, None, Landing::Rest)));
    assert_eq!(ice("S~~XG"), Some((2, None, Landing::Rest)));
    assert_eq!(ice("S~~*G"), Some((2, Some(3), Landing::Rest)));
    assert_eq!(ice("S~O~G"), Some((2, None, Landing::Hole)));
    assert_eq!(ice("SXG"), None);
    assert_eq!(ice("S*G"), None);
}

#[test]
fn floor_beside_a_block_breaks_nothing() {
    assert_eq!(right("rules: walk", "S.*G"), Some((1, None, Landing::Rest)));
    assert_eq!(right("rules: walk", "S~.*G"), Some((2, None, Landing::Rest)));
    assert_eq!(right("rules: walk", "S~*G"), Some((1, Some(2), Landing::Rest)));
}

#[test]
fn the_edge_is_a_wall_or_a_fall() {
    assert_eq!(right("rules: ice", "GS.."), Some((3, None, Landing::Rest)));
    assert_eq!(right("rules: ice", "GS"), None);
    assert_eq!(right("rules: curling", "GS.."), Some((3, None, Landing::OffBoard)));
    assert_eq!(right("rules: curling", "GS"), Some((1, None, Landing::OffBoard)));
}

#[test]
fn a_goal_catches_or_needs_a_stop() {
    assert_eq!(right("rules: curling", "S.G#"), Some((2, None, Landing::Goal)));
    assert_eq!(right("rules: curling\nfinish: stop", "S.G#"), Some((2, Some(3), Landing::Goal)));
    assert_eq!(right("rules: ice\nfinish: stop", "S.G."), Some((3, None, Landing::Rest)));
    assert_eq!(right("rules: curling\nfinish: stop", "S.G"), Some((2, None, Landing::OffBoard)));
}

#[test]
fn undo_restores_a_broken_block() {
    let board = slipmaze::Board::from_rows(RuleSet::Curling, "S.#G").unwrap();
    let mut state = board.initial_state();
    let made = board.try_move(&state, Direction::Right).unwrap();
    state.apply(&made);
    assert_eq!(board.tile_in(&state, Point::new(0, 2)), Some(Tile::Ice));
    state.undo(&made);
    assert_eq!(state, board.initial_state());
}

#[test]
fn a_start_on_a_goal_is_solved_in_no_moves() {
    let puzzle: Puzzle = "goal: 0,0\nlimit: 0\n\nS#".parse().unwrap();
    assert_eq!(puzzle.solve().unwrap().moves(), Some(0));
}

#[test]
fn another_rule_set_changes_the_defaults_but_not_explicit_keys() {
    let mut options = ReadOptions::default();
    options.rules = Some(RuleSet::Curling);
    let text = "rules: ice\nlimit: none\nfinish: stop\n\nS.#XG";
    let puzzle = Reader::new(text.as_bytes(), options).next().unwrap().unwrap().puzzle;
    let board = puzzle.as_board().unwrap();
    let rules = board.rules();
    assert_eq!((rules.edge, rules.finish, rules.limit), (Edge::Fall, Finish::Stop, None));
    assert_eq!(board.tiles(), [Tile::Ice, Tile::Ice, Tile::Block, Tile::Wall, Tile::Ice]);
}
