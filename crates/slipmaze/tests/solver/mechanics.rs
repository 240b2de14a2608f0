//! The corners of the rule of movement, each on a board small enough to follow by eye.

use slipmaze::{
    Board,
    Direction::{self, Down, Left, Right, Up},
    Edge, Fence, Finish, Jump, Landing, Point, RuleSet, Throw, Tile, Trace,
};

use crate::mixes::mixed_board;

fn ice(rows: &str) -> Board {
    Board::from_rows(RuleSet::Ice, rows).unwrap()
}

fn with(mut board: Board, edge: Edge, finish: Finish) -> Board {
    let mut rules = board.rules();
    (rules.edge, rules.finish) = (edge, finish);
    board.set_rules(rules);
    board
}

fn first(board: &Board, direction: Direction) -> Option<Trace> {
    board.trace(&board.initial_state(), direction)
}

/// The column in which a throw to the right ends, and how.
fn end(board: &Board) -> Option<(usize, Landing)> {
    first(board, Right).map(|trace| (trace.made.to.col, trace.made.landing))
}

#[test]
fn a_slide_that_would_never_stop_is_illegal() {
    assert_eq!(end(&ice("S>.<G")), None);
    assert_eq!(end(&with(ice("S..\n..G"), Edge::Wrap, Finish::Catch)), None);
    assert_eq!(end(&ice("1S.1G")), None);
    assert_eq!(end(&ice("SB>.<G")), None, "the crate would never stop");
    let long = with(ice(&format!("S{}\nG{0}", "$".repeat(50_000))), Edge::Wrap, Finish::Catch);
    assert_eq!(end(&long), None);
}

#[test]
fn a_gate_closes_in_time_to_stop_the_same_slide() {
    let trace = first(&with(ice("S.=.\n...G"), Edge::Wrap, Finish::Catch), Right).unwrap();
    assert_eq!((trace.made.to, &trace.jumps[..]), (Point::new(0, 1), &[(3, Jump::Wrap)][..]));
    assert_eq!(trace.changed, [(Point::new(0, 2), Tile::Wall)]);
    assert_eq!(first(&ice("S.=#G"), Right).unwrap().changed, [], "the stone has not left it");
}

#[test]
fn a_key_opens_one_door() {
    assert_eq!(end(&ice("S.DKG")), Some((1, Landing::Rest)));
    assert_eq!(end(&ice("SKDDG")), Some((2, Landing::Rest)));
    assert_eq!(end(&ice("SKKDDG")), Some((5, Landing::Goal)));
}

#[test]
fn a_goal_counts_once_no_gem_is_left() {
    assert_eq!(end(&ice("S.G$.")), Some((4, Landing::Rest)));
    assert_eq!(end(&ice("S$G..")), Some((2, Landing::Goal)));
    assert_eq!(end(&ice("S$.$O")), Some((3, Landing::Goal)), "with no goal, the last gem wins at once");
}

#[test]
fn any_stone_may_take_the_last_gem_but_only_the_main_one_wins_on_a_goal() {
    let throw = |board: &Board| {
        let throw = Throw { from: Point::new(1, 0), direction: Right };
        board.try_throw(&board.initial_state(), throw).map(|made| (made.to.col, made.landing))
    };
    assert_eq!(throw(&ice("S..\n@G.")), Some((2, Landing::Rest)));
    let mut waiting = ice("S.G\n@$.");
    waiting.set_ends(waiting.start(), vec![waiting.start()]).unwrap();
    assert_eq!(throw(&waiting), Some((2, Landing::Goal)));
    assert_eq!(throw(&with(waiting, Edge::Fall, Finish::Catch)), Some((2, Landing::OffBoard)));
}

#[test]
fn a_portal_is_shut_while_a_piece_is_on_its_twin() {
    let board = ice("S.1.G\n.....\n@.1#.");
    assert_eq!(first(&board, Right).unwrap().jumps, [(2, Jump::Portal)]);
    let mut state = board.initial_state();
    let blocker = board.trace_throw(&state, Throw { from: board.start(), direction: Right }).unwrap();
    state.apply_trace(&blocker);
    assert_eq!(state.position(), Point::new(2, 2));
    let made = board.try_throw(&state, Throw { from: Point::new(2, 0), direction: Right }).unwrap();
    assert_eq!(made.to, Point::new(2, 1));
}

#[test]
fn a_crate_takes_nothing_and_fills_a_hole() {
    let trace = first(&ice("SB$KO.G"), Right).unwrap();
    let pushed = trace.pushed.unwrap();
    assert_eq!((trace.made.to, trace.made.landing), (Point::new(0, 0), Landing::Rest));
    assert_eq!(
        (pushed.to.col, pushed.landing, trace.changed),
        (4, Landing::Hole, vec![(Point::new(0, 4), Tile::Ice)])
    );
    assert_eq!(end(&ice("SBB.G")), None, "a crate pushes nothing, so nothing moves");
    let turned = first(&ice("S.\\\n..B\nG.."), Right).unwrap();
    assert_eq!((turned.last_direction, turned.pushed.unwrap().to), (Down, Point::new(2, 2)));
}

#[test]
fn a_fence_on_the_rim_blocks_both_ways_across_a_wrapping_edge() {
    let mut board = with(ice(".S.\n..G"), Edge::Wrap, Finish::Catch);
    board.set_fences(vec![Fence { cell: Point::new(0, 0), side: Left }]).unwrap();
    assert_eq!([Right, Left].map(|way| first(&board, way).unwrap().made.to.col), [2, 0]);
    assert_eq!(first(&board, Up), None);
}

#[test]
fn applying_a_move_is_applying_its_trace() {
    let mut pushes = 0;
    for seed in 0..3000 {
        let board = mixed_board(seed, 6);
        let (mut by_moves, mut by_traces, mut made) =
            (board.initial_state(), board.initial_state(), Vec::new());
        for choice in (0..8).map(|number| (seed >> number) as usize + number) {
            let mut traces: Vec<_> =
                by_traces.throws().filter_map(|throw| board.trace_throw(&by_traces, throw)).collect();
            if traces.is_empty() {
                break;
            }
            let trace = traces.swap_remove(choice % traces.len());
            made.push((trace.made, by_moves.clone()));
            by_moves.apply(&trace.made);
            by_traces.apply_trace(&trace);
            assert_eq!(by_moves, by_traces, "{board:?}");
            pushes += usize::from(trace.pushed.is_some());
            if trace.made.landing != Landing::Rest {
                break;
            }
        }
        for (made, before) in made.into_iter().rev() {
            by_moves.undo(&made);
            assert_eq!(by_moves, before, "{board:?}");
        }
    }
    assert!(pushes > 100, "{pushes}");
}

#[test]
fn an_edit_that_would_make_a_board_wrong_changes_nothing() {
    let before = ice("S1@1\n$B..");
    let refused = |edit: fn(&mut Board) -> slipmaze::Result<()>| {
        let mut board = before.clone();
        let error = edit(&mut board).unwrap_err();
        assert_eq!(board, before);
        error.message().to_owned()
    };
    assert_eq!(
        refused(|board| board.set_tile(Point::new(0, 1), Tile::Ice)),
        "the portal 1 at 0,3 has no twin"
    );
    assert_eq!(
        refused(|board| board.set_tile(Point::new(1, 0), Tile::Ice)),
        "a board with no goal needs a gem"
    );
    assert_eq!(
        refused(|board| board.set_tile(Point::new(1, 1), Tile::Key)),
        "a key cannot stand under the crate at 1,1"
    );
    assert_eq!(
        refused(|board| board.set_ends(Point::new(0, 2), vec![])),
        "the start at 0,2 shares its tile with a stone"
    );
}
