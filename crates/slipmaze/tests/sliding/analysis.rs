//! Reports, suggestions and requirements.

use std::collections::BTreeSet;

use proptest::{prelude::*, test_runner::RngSeed};
use slipmaze::{
    Board, Budget, Edge, Finish, Level, Point, RuleSet, Rules, Size, State, Tile,
    analyze::{Aim, BoardReport, Finding, Requirement, Suggestions},
};

use crate::plain::{self, Space};

fn report(board: &Board) -> BoardReport {
    BoardReport::new(board, &mut Budget::default()).unwrap()
}

/// Small boards of every mix of the plain tiles and rules, with one goal or two.
fn boards() -> impl Strategy<Value = Board> {
    let mixes =
        prop::sample::select(vec!["~~~~X", "~~~*", "~~~~~~~~~__XX**O", "~~~~~X*", "~~~__X", "~~~~~~_~X*O"]);
    let rules = (any::<bool>(), any::<bool>(), prop::option::weighted(0.3, 0..6_u32));
    (1..7_usize, 2..7_usize, mixes, rules).prop_flat_map(|(width, height, mix, (falls, stops, limit))| {
        let tiles: Vec<_> = mix.chars().filter_map(Tile::from_letter).collect();
        let tiles = prop::collection::vec(prop::sample::select(tiles), width * height);
        (tiles, prop::collection::vec(0..width * height, 2..4)).prop_map(move |(mut tiles, ends)| {
            let mut rules = Rules::default();
            rules.edge = if falls { Edge::Fall } else { Edge::Wall };
            rules.finish = if stops { Finish::Stop } else { Finish::Catch };
            rules.limit = limit;
            for &end in &ends {
                tiles[end] = if tiles[end].is_ground() { tiles[end] } else { Tile::Ice };
            }
            let ends: Vec<_> = ends.iter().map(|end| Point::new(end / width, end % width)).collect();
            Board::new(Size::new(width, height).unwrap(), tiles, ends[0], ends[1..].to_vec(), rules).unwrap()
        })
    })
}

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn single_edits(board: &Board) -> impl Iterator<Item = Board> {
    let usual = [board.rule_set().ground(), board.rule_set().obstacle()];
    let kinds: BTreeSet<_> = board.tiles().iter().copied().chain(usual).collect();
    let places = plain::places(board, |_| true).into_iter();
    places
        .filter(|&at| at != board.start() && !board.is_goal(at))
        .flat_map(move |at| kinds.clone().into_iter().map(move |tile| plain::replaced(board, &[at], tile)))
}

proptest! {
    #![proptest_config(config(1200))]

    #[test]
    fn every_figure_is_that_of_the_plain_solver(board in boards()) {
        let (report, solutions) = (report(&board), plain::solutions(&board));
        prop_assert_eq!(report.outcome.moves(), solutions.first().map(String::len));
        prop_assert_eq!(report.shortest_solutions, Some(solutions.len() as u64));
        prop_assert_eq!(report.difficulty.is_some(), !solutions.is_empty());
        prop_assert_eq!(report.idle_obstacles, (!solutions.is_empty()).then(|| plain::idle_obstacles(&board)));
        if board.is_goal(board.start()) {
            return Ok(());
        }
        let space = Space::of(&board);
        let traps = space.traps();
        let trap_tiles: BTreeSet<_> = traps.iter().copied().map(State::position).collect();
        let mut unreached = plain::places(&board, Tile::is_ground);
        unreached.retain(|point| !space.reached.contains(point));
        prop_assert_eq!((report.states, report.traps), (Some(space.states.len()), Some(traps.len())));
        prop_assert_eq!(report.trap_tiles, Some(Vec::from_iter(trap_tiles)));
        prop_assert_eq!(report.way_into_trap.map(|way| plain::after(&board, &way)), traps.first().copied().cloned());
        prop_assert_eq!(report.unreached_tiles, Some(unreached));
        prop_assert!(report.as_maze.is_some() || report.dead_ends == Some(space.dead_ends()));
    }

    #[test]
    fn a_small_budget_leaves_figures_open_and_never_wrong(board in boards(), steps in 0..600_u64) {
        let whole = serde_json::to_value(report(&board)).unwrap();
        let part = BoardReport::new(&board, &mut Budget::steps(steps)).unwrap();
        let is_unknown = serde_json::to_value(&part.outcome).unwrap()["status"] == "unknown";
        if let Some(way) = &part.way_into_trap {
            prop_assert!(Space::of(&board).traps().contains(&&plain::after(&board, way)));
        }
        for (key, value) in serde_json::to_value(part).unwrap().as_object().unwrap() {
            let may_differ = ["directions", "path", "way_into_trap", "lower_bound"].contains(&key.as_str());
            prop_assert!(value.is_null() || may_differ || (is_unknown && key == "status") || *value == whole[key], "{}", key);
        }
    }
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn suggestions_have_their_stated_effect_and_none_is_better(board in boards()) {
        prop_assume!(!board.is_goal(board.start()));
        let suggestions = Suggestions::new(&board, &mut Budget::default()).unwrap();
        prop_assert!(suggestions.is_complete);
        let figures = |board: &Board| {
            let solutions = plain::solutions(board);
            Some((solutions.first()?.len(), solutions.len() as u64, Space::of(board).traps().len()))
        };
        for edit in &suggestions.edits {
            let stated = (edit.moves, edit.shortest_solutions, edit.traps.unwrap());
            prop_assert_eq!(figures(&plain::replaced(&board, &[edit.at], edit.tile)), Some(stated));
        }
        let all: Vec<_> = single_edits(&board).filter_map(|edited| figures(&edited)).collect();
        let best = |aim| suggestions.edits.iter().find(|edit| edit.aim == aim);
        let longest = all.iter().map(|edit| edit.0).max();
        let Some((moves, count, traps)) = figures(&board) else {
            prop_assert_eq!(best(Aim::Solvable).map(|edit| edit.moves), longest);
            return Ok(());
        };
        let fewest_traps = all.iter().map(|edit| edit.2).min().filter(|&fewest| fewest < traps);
        prop_assert_eq!(best(Aim::Longer).map(|edit| edit.moves), longest.filter(|&longest| longest > moves));
        prop_assert_eq!(best(Aim::Unique).is_some(), count > 1 && all.iter().any(|edit| edit.1 == 1));
        prop_assert_eq!(best(Aim::FewerTraps).and_then(|edit| edit.traps), fewest_traps);
    }
}

fn open_room(side: usize, ground: Tile) -> Board {
    let (size, corner) = (Size::new(side, side).unwrap(), Point::new(side - 1, side - 1));
    Board::new(size, vec![ground; side * side], Point::default(), vec![corner], Rules::default()).unwrap()
}

#[test]
fn counts_are_exact_up_to_what_javascript_can_read() {
    let count = |side| {
        let report = report(&open_room(side, Tile::Floor));
        (report.shortest_solutions.unwrap(), report.shortest_solutions_exact.unwrap())
    };
    // 56 choose 28 lies just below 2^53; the next central binomial lies above it, and a later one above 2^64.
    assert_eq!(count(29), (7_648_690_600_760_440, true));
    assert_eq!([count(30), count(60)], [((1 << 53) - 1, false); 2]);
}

#[test]
fn slides_across_many_words_of_bits_end_in_the_right_place() {
    let mut board = open_room(300, Tile::Ice);
    for (row, col) in [(0, 200), (270, 199), (269, 3), (64, 4), (65, 128), (128, 127)] {
        board.set_tile(Point::new(row, col), Tile::Wall).unwrap();
    }
    let (report, space) = (report(&board), Space::of(&board));
    assert_eq!(report.states, Some(space.states.len()));
    assert_eq!(report.unreached_tiles.unwrap().len(), 300 * 300 - 6 - space.reached.len());
}

#[test]
fn difficulty_counts_choices_and_not_length_alone() {
    let rating = |rows| report(&Board::from_rows(RuleSet::Ice, rows).unwrap()).difficulty.unwrap();
    let stairs = rating("S.#####\n#..####\n##..###\n###..##\n####..#\n#####..\n######G");
    let open = rating(
        "..#..#...\n........#\n.........\n..#......\n.....#..G\n.......#.\n..#......\n....#...#\n....#S...",
    );
    assert_eq!((stairs.level, stairs.score), (Level::Easy, 3.0));
    assert!(open.score > 2.0 * stairs.score, "{open:?}");
}

#[test]
fn a_requirement_is_met_failed_or_unproved() {
    let board = Board::from_rows(RuleSet::Curling, "#.S..#.\n.......\n....G..").unwrap();
    let whole = report(&board);
    let failed = |reason: &str| Finding::Failed(reason.to_owned());
    let findings = [
        (Requirement::Solvable, Finding::Met),
        (Requirement::Unique, Finding::Met),
        (Requirement::NoTraps, failed("it has 1 trap; RL leads into it")),
        (Requirement::Minimal, failed("the obstacle at 0,0 does not matter")),
        (Requirement::Moves(3..=9), failed("its shortest solution has a length of 2")),
        (Requirement::Difficulty(Level::Easy..=Level::Medium), Finding::Met),
    ];
    let nothing = BoardReport::new(&board, &mut Budget::steps(0)).unwrap();
    let unsolvable = report(&Board::from_rows(RuleSet::Ice, "S#G").unwrap());
    for (requirement, finding) in findings {
        assert_eq!(requirement.check_board(&whole), finding, "{requirement}");
        assert!(matches!(requirement.check_board(&unsolvable), Finding::Failed(_)), "{requirement}");
    }
    assert_eq!(Requirement::NoTraps.check_board(&nothing), Finding::Unproved);
}
