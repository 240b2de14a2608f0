//! Every generated puzzle has what was asked for.

use std::{collections::HashSet, ops::ControlFlow};

use slipmaze::{
    Board, Budget, Edge, ErrorKind, Finish, Level, Mechanic, Move, Puzzle, RuleSet, Size, Tile,
    analyze::BoardReport,
    generate::{Seed, SlidingOptions},
};

use crate::{
    mechanics,
    plain::{self, Space},
};

pub const KINDS: [RuleSet; 2] = [RuleSet::Ice, RuleSet::Curling];

/// The options that `words` spell, much as flags would.
pub fn request(rule_set: RuleSet, words: &str) -> SlidingOptions {
    let mut options = SlidingOptions::new(rule_set);
    for word in words.split_whitespace() {
        match word.split_once('=').unwrap_or((word, "")) {
            ("size", size) => options.size = Some(size.parse().unwrap()),
            ("moves", "max") => options.longest = true,
            ("moves", range) => {
                let (least, most) = range.split_once("..").unwrap_or((range, range));
                options.moves = Some(least.parse().unwrap()..=most.parse().unwrap());
            }
            ("room", _) => options.room = true,
            ("plain", _) => options.plain = true,
            ("unique", _) => options.unique = true,
            ("no-traps", _) => options.no_traps = true,
            ("minimal", _) => options.minimal = true,
            ("obstacles", count) => options.obstacles = count.parse().ok(),
            ("with", tiles) => options.with = tiles.split(',').map(|tile| tile.parse().unwrap()).collect(),
            ("mechanics", names) => {
                options.mechanics = names.split(',').map(|name| name.parse().unwrap()).collect();
            }
            ("edge", edge) => options.edge = Some(edge.parse::<Edge>().unwrap()),
            ("finish", finish) => options.finish = Some(finish.parse::<Finish>().unwrap()),
            ("limit", limit) => options.limit = Some(limit.parse().ok()),
            ("ramp", count) => options.ramp = count.parse().ok(),
            (level, _) => options.difficulty = Some(level.parse().unwrap()),
        }
    }
    options
}

fn report(board: &Board) -> BoardReport {
    BoardReport::new(board, &mut Budget::default()).unwrap()
}

/// Makes puzzle `index` of a fixed seed, and checks every promise with the plain solver.
pub fn checked(options: &SlidingOptions, index: u64) -> Board {
    let mut budget = if options.longest { Budget::steps(1_500_000) } else { Budget::default() };
    let puzzle = options.generate(Seed::new(4, index).unwrap(), &mut budget);
    let Ok(Puzzle::Board(board)) = puzzle else { panic!("{options:?}: {puzzle:?}") };
    let solutions = plain::throws(&board);
    let moves = solutions.first().expect("it has a solution within its limit").len();
    let (rules, obstacles) = (board.rules(), plain::places(&board, Tile::is_obstacle));
    let promises = [
        ("size", options.size.is_none_or(|size| size == board.size())),
        ("moves", moves > 0 && options.moves.as_ref().is_none_or(|range| range.contains(&moves))),
        ("unique", !options.unique || solutions.len() == 1),
        ("no traps", !options.no_traps || Space::of(&board).traps().is_empty()),
        ("obstacles", options.obstacles.is_none_or(|count| count == obstacles.len())),
        ("minimal", !options.minimal || options.sketch.is_some() || mechanics::idle_parts(&board).is_empty()),
        ("with", options.with.iter().all(|&kind| matters(&board, kind, options.rule_set.obstacle()))),
        ("mechanics", options.mechanics.iter().all(|&mechanic| mechanics::matters(&board, mechanic))),
        (
            "difficulty",
            options.difficulty.is_none_or(|level| level == report(&board).difficulty.unwrap().level),
        ),
        ("edge", options.edge.is_none_or(|edge| edge == rules.edge)),
        ("finish", options.finish.is_none_or(|finish| finish == rules.finish)),
        ("limit", options.limit.is_none_or(|limit| limit == rules.limit)),
    ];
    for (promise, is_kept) in promises {
        assert!(is_kept, "{promise} is broken in puzzle {index} of {options:?}: {board:?}");
    }
    board
}

fn matters(board: &Board, kind: Tile, obstacle: Tile) -> bool {
    let places = plain::places(board, |tile| tile == kind);
    let changes = |tile| plain::solutions(&plain::replaced(board, &places, tile)) != plain::solutions(board);
    changes(Tile::Ice) && (!kind.is_obstacle() || kind == obstacle || changes(obstacle))
}

fn check_all(requests: &[&str], seeds: u64) {
    for rule_set in KINDS {
        for (words, index) in requests.iter().flat_map(|words| (0..seeds).map(move |index| (words, index))) {
            checked(&request(rule_set, words), index);
        }
    }
}

#[test]
fn each_demand_is_met_alone() {
    let lengths = ["", "moves=1", "moves=2", "moves=14", "moves=5..9", "size=12x4", "size=2x1"];
    let properties = ["unique", "no-traps", "minimal", "obstacles=0", "obstacles=9", "obstacles=30"];
    let tiles = ["with=floor", "with=hole", "with=block", "with=wall"];
    let rules = ["edge=fall", "edge=wall", "finish=stop", "limit=4", "limit=none"];
    check_all(&[&lengths[..], &properties, &tiles, &rules].concat(), 4);
}

#[test]
fn each_mechanic_matters() {
    let requests: Vec<_> =
        Mechanic::ALL.iter().map(|name| format!("size=7 moves=6 mechanics={name}")).collect();
    check_all(&requests.iter().map(String::as_str).collect::<Vec<_>>(), 2);
}

#[test]
fn mechanics_go_with_each_other_and_with_every_demand() {
    check_all(
        &[
            "moves=7 unique mechanics=portals,keys with=hole",
            "moves=6 unique minimal mechanics=fences,mirrors",
            "moves=5 size=6 unique minimal mechanics=stones,gems finish=stop",
            "moves=6 size=7 obstacles=5 mechanics=crates,gates",
            "moves=5 size=6 edge=wrap mechanics=arrows",
            "easy mechanics=gems",
        ],
        2,
    );
    for words in ["moves=6 no-traps mechanics=arrows,gems", "moves=8 no-traps edge=wrap"] {
        checked(&request(RuleSet::Ice, words), 0);
    }
}

#[test]
fn demands_are_met_together() {
    let demands =
        ["unique", "no-traps", "minimal", "obstacles=8", "with=floor,hole", "finish=stop", "moves=6..8"];
    for rule_set in KINDS {
        // Every third subset, which puts each pair of demands together many times.
        for subset in (0..1 << demands.len()).step_by(3) {
            let chosen = demands.iter().enumerate().filter(|(place, _)| subset >> place & 1 == 1);
            let words: Vec<_> = chosen.map(|(_, &word)| word).collect();
            checked(&request(rule_set, &words.join(" ")), subset);
        }
    }
    check_all(
        &["with=floor,hole,block,wall unique", "moves=max size=6 unique minimal", "moves=max limit=7"],
        2,
    );
}

#[test]
fn every_grade_is_met_at_every_usual_size() {
    for level in Level::ALL {
        check_all(
            &["", "size=8", "size=15x10"]
                .map(|size| format!("{level} unique {size}"))
                .each_ref()
                .map(String::as_str),
            3,
        );
    }
}

#[test]
fn long_puzzles_are_found() {
    checked(&request(RuleSet::Ice, "size=20 moves=60 unique no-traps"), 0);
    let curling = checked(&request(RuleSet::Curling, "size=12 moves=30 unique"), 0);
    assert_eq!(curling.rules().limit, Some(30));
    assert_eq!(checked(&request(RuleSet::Curling, "moves=4"), 0).rules().limit, Some(10));
}

#[test]
fn the_published_maxima_of_a_small_board_are_reached() {
    assert_eq!(
        plain::length(&checked(&request(RuleSet::Ice, "size=7x6 obstacles=3 moves=max"), 0)),
        Some(11)
    );
    for (obstacles, moves) in [(4, 13), (5, 16), (6, 17), (7, 19), (8, 20)] {
        checked(&request(RuleSet::Ice, &format!("size=7x6 obstacles={obstacles} moves={moves}")), 0);
    }
}

#[test]
fn curling_routes_pass_where_a_broken_block_stood() {
    for (words, index) in
        ["", "easy", "expert", "moves=15 unique"].iter().flat_map(|words| (0..6).map(move |i| (words, i)))
    {
        let board = checked(&request(RuleSet::Curling, words), index);
        let outcome = Puzzle::from(board.clone()).solve().unwrap();
        let crosses_a_block = |made: Move| {
            let (first, last) = (made.from.min(made.to), made.from.max(made.to));
            let blocks = plain::places(&board, |tile| tile == Tile::Block);
            blocks.iter().any(|at| {
                (first.row..=last.row).contains(&at.row) && (first.col..=last.col).contains(&at.col)
            })
        };
        assert!(outcome.route().unwrap().moves_on(&board).any(crosses_a_block), "{words} {index}");
    }
}

#[test]
fn a_ramp_rises_from_easy_to_expert() {
    for rule_set in KINDS {
        let options = request(rule_set, "ramp=12 unique");
        let ratings: Vec<_> =
            (0..12).map(|index| report(&checked(&options, index)).difficulty.unwrap()).collect();
        assert!(ratings.is_sorted_by(|one, next| one.score < next.score), "{ratings:?}");
        assert_eq!((ratings[0].level, ratings[11].level), (Level::Easy, Level::Expert));
    }
    check_all(&["ramp=3 hard", "ramp=3 easy", "ramp=3 expert", "ramp=3 moves=8..12 size=8"], 3);
}

#[test]
fn a_ramp_has_no_repeats_even_where_there_are_few_puzzles() {
    let options = request(RuleSet::Ice, "ramp=60 size=4 obstacles=2");
    let pack: HashSet<_> = (0..60).map(|index| checked(&options, index)).collect();
    assert_eq!(pack.len(), 60);
}

#[test]
fn a_request_that_is_not_met_says_how_near_it_came() {
    let options = request(RuleSet::Ice, "size=7x6 obstacles=3 moves=12");
    let error = options.generate(1, &mut Budget::steps(1_000_000)).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::GaveUp);
    assert!(error.message().ends_with("the nearest had 11 moves"), "{error}");
    let mut cancelled = Budget::default().watched_by(|_| ControlFlow::Break(()));
    assert_eq!(options.generate(1, &mut cancelled).unwrap_err().kind(), ErrorKind::GaveUp);
}

#[test]
fn any_budget_gives_the_same_puzzle_or_none() {
    for rule_set in KINDS {
        let options = request(rule_set, "moves=8 unique minimal");
        let mut ample = Budget::default();
        let puzzle = options.generate(1, &mut ample).unwrap();
        for steps in (0..=8).map(|eighths| ample.spent() * eighths / 8).chain([ample.spent() - 10]) {
            match options.generate(1, &mut Budget::steps(steps)) {
                Ok(other) => assert_eq!(other, puzzle, "{steps}"),
                Err(error) => assert_eq!(error.kind(), ErrorKind::GaveUp),
            }
        }
    }
}

/// Pruning the 43,690 obstacles that this search begins with would take some 500 million steps.
#[test]
fn tidying_a_huge_board_keeps_to_the_budget() {
    let mut options = SlidingOptions::new(RuleSet::Ice);
    (options.size, options.longest) = (Some(Size::new(512, 512).unwrap()), true);
    let mut budget = Budget::steps(1_000_000);
    let puzzle = options.generate(1, &mut budget).unwrap();
    assert!(puzzle.solve().unwrap().moves() > Some(3));
    assert!(budget.spent() < 6_000_000, "{}", budget.spent());
}

/// Each state of this sparse board looks along lines of hundreds of tiles, which the count of states leaves out.
#[test]
fn long_slides_end_a_search_before_its_ordinary_steps_do() {
    let mut options = SlidingOptions::new(RuleSet::Ice);
    (options.size, options.moves) = (Some(Size::new(512, 512).unwrap()), Some(300..=300));
    let mut budget = Budget::steps(2_000_000);
    assert_eq!(options.generate(1, &mut budget).unwrap_err().kind(), ErrorKind::GaveUp);
    assert!(budget.spent() < 1_500_000, "{}", budget.spent());
}
