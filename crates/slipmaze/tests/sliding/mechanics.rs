//! The analysis of boards with any mix of mechanics, against the plain solver.

use std::collections::BTreeSet;

use slipmaze::{
    Board, Budget, Direction, Fence, Landing, Mechanic, Point, RuleSet, State, Throw, Tile,
    analyze::{Aim, BoardReport, Distances, Finding, Requirement, Suggestions},
};

use crate::{
    mixes::mixed_board,
    plain::{self, Space},
};

/// Something that can be taken off a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Tile(Point),
    Stone(Point),
    Crate(Point),
    Fence(Fence),
}

/// Every part but the outline, with its mechanic if it has one.
fn parts(board: &Board) -> Vec<(Part, Option<Mechanic>)> {
    let tiles = plain::places(board, |tile| tile.is_obstacle() || tile.mechanic().is_some()).into_iter();
    let outline = plain::outline(board);
    let tiles = tiles.filter(|at| !outline.contains(at));
    let mut parts: Vec<_> = tiles.map(|at| (Part::Tile(at), board.tile(at).unwrap().mechanic())).collect();
    parts.extend(board.stones().iter().map(|&at| (Part::Stone(at), Some(Mechanic::Stones))));
    parts.extend(board.crates().iter().map(|&at| (Part::Crate(at), Some(Mechanic::Crates))));
    parts.extend(board.fences().iter().map(|&fence| (Part::Fence(fence), Some(Mechanic::Fences))));
    parts
}

/// `board` without `gone`, unless that is no board.
fn without(board: &Board, gone: &[Part]) -> Option<Board> {
    let kept = |pieces: &[Point], part: fn(Point) -> Part| {
        pieces.iter().copied().filter(|&at| !gone.contains(&part(at))).collect()
    };
    let is_gone = |at| gone.contains(&Part::Tile(at));
    let places = plain::places(board, |_| true).into_iter();
    let cleared = places.filter(|&at| is_gone(at) || board.twin_of(at).is_some_and(is_gone));
    let mut edited = board.clone();
    edited.set_tiles(&cleared.map(|at| (at, board.ground())).collect::<Vec<_>>()).ok()?;
    edited.set_pieces(kept(board.stones(), Part::Stone), kept(board.crates(), Part::Crate)).unwrap();
    let fences = board.fences().iter().copied().filter(|&fence| !gone.contains(&Part::Fence(fence)));
    edited.set_fences(fences.collect()).unwrap();
    Some(edited)
}

pub fn without_any(board: &Board, mechanic: Mechanic) -> Option<Board> {
    let own = parts(board).into_iter().filter(|part| part.1 == Some(mechanic));
    without(board, &own.map(|(part, _)| part).collect::<Vec<_>>())
}

fn has_other_solutions(board: &Board, edited: Option<Board>) -> bool {
    edited.is_none_or(|edited| {
        if board.is_plain() {
            plain::solutions(&edited) != plain::solutions(board)
        } else {
            plain::throws(&edited) != plain::throws(board)
        }
    })
}

pub fn idle_parts(board: &Board) -> Vec<Part> {
    parts(board)
        .into_iter()
        .map(|(part, _)| part)
        .filter(|&part| !has_other_solutions(board, without(board, &[part])))
        .collect()
}

pub fn matters(board: &Board, mechanic: Mechanic) -> bool {
    has_other_solutions(board, without_any(board, mechanic))
}

/// The mixed boards with at most three pieces. More have too many states for the plain solver.
fn small_boards(seeds: u64, longest_side: usize) -> impl Iterator<Item = Board> {
    let boards = (0..seeds).map(move |seed| mixed_board(seed, longest_side));
    boards.filter(|board| board.stones().len() + board.crates().len() <= 2)
}

fn report(board: &Board) -> BoardReport {
    BoardReport::new(board, &mut Budget::default()).unwrap()
}

fn reported_idle_parts(report: &BoardReport) -> Option<Vec<Part>> {
    let extras = report.idle_extras.clone().unwrap_or_default();
    let mut parts: Vec<_> =
        report.idle_obstacles.as_ref()?.iter().chain(&extras.tiles).copied().map(Part::Tile).collect();
    parts
        .extend(extras.stones.into_iter().map(Part::Stone).chain(extras.crates.into_iter().map(Part::Crate)));
    parts.extend(extras.fences.into_iter().map(Part::Fence));
    parts.sort_unstable();
    Some(parts)
}

/// The state that the report's way into a trap leads to.
fn trapped(board: &Board, report: &BoardReport) -> Option<State> {
    let mut state = board.initial_state();
    for (number, &direction) in report.way_into_trap.as_ref()?.iter().enumerate() {
        let from = report.way_into_trap_from.as_ref().map_or(state.position(), |origins| origins[number]);
        state.apply(&board.try_throw(&state, Throw { from, direction }).unwrap());
    }
    Some(state)
}

#[test]
fn every_figure_is_that_of_the_plain_solver() {
    let mut idle_kinds = BTreeSet::new();
    for board in small_boards(2500, 5) {
        let (report, solutions) = (report(&board), plain::throws(&board));
        assert_eq!(report.outcome.moves(), solutions.first().map(Vec::len), "{board:?}");
        assert_eq!(report.shortest_solutions, Some(solutions.len() as u64), "{board:?}");
        assert_eq!(report.difficulty.is_some(), !solutions.is_empty());
        let idle = (!solutions.is_empty()).then(|| idle_parts(&board));
        assert_eq!(reported_idle_parts(&report), idle, "{board:?}");
        let is_minimal = Requirement::Minimal.check_board(&report) == Finding::Met;
        assert_eq!(is_minimal, idle.as_ref().is_some_and(Vec::is_empty));
        let is_idle = |part: &(Part, _)| idle.as_ref().is_some_and(|idle| idle.contains(&part.0));
        idle_kinds.extend(parts(&board).into_iter().filter(is_idle).filter_map(|part| part.1));
        if plain::is_won_at_start(&board) {
            continue;
        }
        let space = Space::of(&board);
        let traps = space.traps();
        let mut unreached = plain::places(&board, |tile| !tile.is_obstacle() && tile != Tile::Hole);
        unreached.retain(|point| !space.reached.contains(point));
        assert_eq!((report.states, report.traps), (Some(space.states.len()), Some(traps.len())), "{board:?}");
        assert_eq!(trapped(&board, &report).as_ref(), traps.first().copied(), "{board:?}");
        assert_eq!(report.unreached_tiles, Some(unreached), "{board:?}");
        assert!(report.as_maze.is_some() || report.dead_ends == Some(space.dead_ends()), "{board:?}");
    }
    assert_eq!(idle_kinds.len(), Mechanic::ALL.len());
}

#[test]
fn suggestions_have_their_stated_effect_and_none_is_longer() {
    let mut edits = 0;
    for board in small_boards(250, 4).filter(|board| !plain::is_won_at_start(board)) {
        let suggestions = Suggestions::new(&board, &mut Budget::default()).unwrap();
        let edited = |at, tile| {
            let mut edited = board.clone();
            edited.set_tile(at, tile).ok().map(|()| edited)
        };
        for edit in &suggestions.edits {
            let after = edited(edit.at, edit.tile).unwrap();
            let solutions = plain::throws(&after);
            let figures =
                (solutions.first().unwrap().len(), solutions.len() as u64, Space::of(&after).traps().len());
            assert_eq!(
                figures,
                (edit.moves, edit.shortest_solutions, edit.traps.unwrap()),
                "{edit:?} on {board:?}"
            );
            edits += 1;
        }
        let held = [&[board.start()], board.goals(), board.stones(), board.crates()].concat();
        let places = plain::places(&board, |_| true).into_iter().filter(|at| !held.contains(at));
        let all = places.flat_map(|at| board.tile_kinds().filter_map(move |tile| edited(at, tile)));
        let longest = all.filter_map(|after| plain::length(&after)).filter(|&moves| moves > 0).max();
        let best = suggestions.edits.iter().find(|edit| matches!(edit.aim, Aim::Solvable | Aim::Longer));
        assert!(best.map(|edit| edit.moves).or(plain::length(&board)) >= longest, "{board:?}");
    }
    assert!(edits > 200, "{edits}");
}

#[test]
fn distances_are_the_fewest_moves_in_which_the_main_stone_enters_each_tile() {
    for board in small_boards(1500, 4) {
        let mut expected = std::collections::BTreeMap::from([(board.start(), 0)]);
        let mut layer = vec![board.initial_state()];
        let mut seen: std::collections::HashSet<_> = layer.iter().cloned().collect();
        for moves in (1..).take_while(|&moves| board.rules().allows(moves as usize)) {
            for state in std::mem::take(&mut layer) {
                for trace in state.throws().filter_map(|throw| board.trace_throw(&state, throw)) {
                    let made = trace.made;
                    let last = (made.landing != Landing::Hole).then_some(made.to);
                    let entered = trace.crossed.iter().map(|&(point, _)| point).chain(last);
                    for point in entered.filter(|_| made.from == state.position()) {
                        expected.entry(point).or_insert(moves);
                    }
                    let mut next = state.clone();
                    next.apply_trace(&trace);
                    if matches!(made.landing, Landing::Rest | Landing::Goal) && seen.insert(next.clone()) {
                        layer.push(next);
                    }
                }
            }
            if layer.is_empty() {
                break;
            }
        }
        let distances = Distances::from_start(&board.clone().into(), &mut Budget::default()).unwrap();
        for point in plain::places(&board, |_| true) {
            assert_eq!(distances.get(point), expected.get(&point).copied(), "{point} on {board:?}");
        }
    }
}

#[test]
fn a_failed_requirement_names_the_piece_and_the_moves() {
    let mut board = Board::from_rows(RuleSet::Curling, "S..G\n....\n@.#.").unwrap();
    let failure = |board: &Board| Requirement::Minimal.check_board(&report(board));
    assert_eq!(failure(&board), Finding::Failed("2 things do not matter, such as the stone at 2,0".into()));
    board = Board::from_rows(RuleSet::Curling, "S..G\n....").unwrap();
    board.set_fences(vec![Fence { cell: Point::new(1, 1), side: Direction::Up }]).unwrap();
    assert_eq!(failure(&board), Finding::Failed("the fence at 0,1 down does not matter".into()));
    let trap =
        Requirement::NoTraps.check_board(&report(&Board::from_rows(RuleSet::Ice, "S..G\n###@").unwrap()));
    assert_eq!(trap, Finding::Met);
    let trap = Requirement::NoTraps
        .check_board(&report(&Board::from_rows(RuleSet::Ice, "S..G\n###=\n###@").unwrap()));
    assert!(matches!(&trap, Finding::Failed(reason) if reason.contains("; 2,3U ")), "{trap:?}");
}
