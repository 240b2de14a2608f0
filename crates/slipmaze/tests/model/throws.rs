//! Answers on boards of version 2.

use slipmaze::{
    Budget, Direction, Point, Puzzle,
    format::{Format, Record},
    solve::{Answer, Fault, Unmet, Verdict},
};

/// The other stone must go up first, to stop the main one on the goal.
const ROBOTS: &str = "rules: ice\nfinish: stop\n\nS.G.\n...@";

fn puzzle(rest: &str) -> Puzzle {
    format!("version: 2\n{rest}").parse().unwrap()
}

fn check(puzzle: &Puzzle, text: &str) -> slipmaze::Result<Verdict> {
    Answer::read(text, puzzle)?.answer.check(puzzle)
}

#[track_caller]
fn assert_wins(puzzle: &Puzzle, text: &str, wanted: usize) {
    let verdict = check(puzzle, text);
    assert!(matches!(verdict, Ok(Verdict::Wins { moves, .. }) if moves == wanted), "{text}: {verdict:?}");
}

#[test]
fn every_spelling_of_the_moves_wins() {
    let whole = [
        "1,3U 0,0R",
        "1,3u,0,0r",
        "1,3U R",
        "1,3U0,0R",
        "(1, 3) up; (0, 0) right",
        "1,3↑ -> 0,0→",
        r#"["1,3U","0,0R"]"#,
    ];
    for text in whole {
        assert_eq!(
            text.parse::<Answer>().unwrap().check(&puzzle(ROBOTS)).ok(),
            check(&puzzle(ROBOTS), text).ok()
        );
    }
    for text in
        whole.into_iter().chain(["Moves: 1,3U 0,0R.", "Found:\n1. 1,3U\n2. R\nThat is all.", "１，３Ｕ　Ｒ"])
    {
        assert_wins(&puzzle(ROBOTS), text, 2);
    }
    let plain = "S.\n#G".parse().unwrap();
    assert_wins(&plain, "0,0R 0,1D", 2);
    assert_wins(&plain, "0,0R 0,1D 1,1R", 2);
    assert!(matches!(check(&plain, "0,0U 0,1D"), Ok(Verdict::Fails { number: 1, .. })));
}

#[test]
fn each_fault_is_named() {
    for (rest, text, number, at, fault) in [
        (ROBOTS, "1,3U 1,3L", 2, (1, 3), Fault::NoStone(Point::new(1, 3))),
        ("\nSB.G", "0,1R", 1, (0, 1), Fault::NoStone(Point::new(0, 1))),
        ("\nS.G", "9,9R", 1, (9, 9), Fault::NoStone(Point::new(9, 9))),
        (ROBOTS, "1,3R", 1, (1, 3), Fault::Blocked(Direction::Right)),
        (ROBOTS, "1,3U R 0,3D", 3, (0, 3), Fault::AfterWin),
        ("rules: ice\nedge: wrap\n\nS..\n..G", "R", 1, (0, 0), Fault::NeverStops(Direction::Right)),
        ("rules: ice\n\nSB><G", "R", 1, (0, 0), Fault::NeverStops(Direction::Right)),
        ("rules: ice\n\nSG@.O", "0,2R", 1, (0, 2), Fault::OtherStoneFalls(Point::new(0, 4))),
        ("rules: curling\n\nS/G", "R", 1, (0, 0), Fault::OffBoard(Direction::Up)),
    ] {
        let verdict = check(&puzzle(rest), text).unwrap();
        let Verdict::Fails { number: found, at: place, fault: named, .. } = verdict else {
            panic!("{text}: {verdict:?}")
        };
        assert_eq!((found, (place.row, place.col), named), (number, at, fault), "{text}");
    }
}

#[test]
fn a_goal_counts_only_for_the_main_stone_and_after_the_gems() {
    let unmet = |rest, text| match check(&puzzle(rest), text).unwrap() {
        Verdict::Unfinished { unmet, .. } => unmet,
        other => panic!("{text}: {other:?}"),
    };
    assert_eq!(unmet("\nSG$", "R"), Some(Unmet::GemsLeft(1)));
    assert_eq!(unmet("goal: 0,0\n\nS$$", ""), Some(Unmet::GemsLeft(2)));
    assert_eq!(unmet("\nS@G", "0,1R"), Some(Unmet::OtherStoneOnGoal(Point::new(0, 2))));
    assert_wins(&puzzle("\nSG$"), "RRL", 3);
    assert_wins(&puzzle("\nS@$"), "0,1R", 1);
}

#[test]
fn what_might_be_misjudged_is_refused() {
    let two_ways = "rules: ice\n\nS$v\n>.G\n$##";
    for (rest, text, words) in [
        (ROBOTS, "0,0 0,0 0,2", "which of the stones"),
        (ROBOTS, "1,3UL", "one place for several moves"),
        (ROBOTS, "1,3U 0,0", "no direction"),
        (ROBOTS, "1,3U 0,0X", "not a move"),
        (ROBOTS, "1,3U -1,0R", "not on the board"),
        (ROBOTS, "1. 1,3U\n2. 0,0X", "neither moves nor a heading"),
        (ROBOTS, "1,3U\nand then 0,0R wins", "other words"),
        (ROBOTS, r#"{"directions":"UR","from":[[1,3]]}"#, "`from` has 1"),
        (ROBOTS, r#"{"directions":"UR","from":[[1,3],[0,0"#, "not a solution"),
        (two_ways, "0,0 1,2", "both lead"),
        ("rules: ice\n\nS..\\\n###G", "2 2 2 3\n1 1 1 0", "cannot show the moves"),
    ] {
        let error = check(&puzzle(rest), text).unwrap_err();
        assert!(error.message().contains(words) && error.help().is_some(), "{text}: {error}");
    }
}

#[test]
fn moves_counted_from_one_are_told_so() {
    let report =
        "2,4U 1,1R".parse::<Answer>().unwrap().report(&puzzle(ROBOTS), &mut Budget::default()).unwrap();
    assert!(!report.wins() && report.other_reading.is_some_and(|other| other.from_one && !other.swapped));
}

#[test]
fn every_form_of_a_solution_wins_and_its_places_are_never_said_to_fail() {
    let (mut solved, mut won_by_places) = (0, 0);
    for puzzle in crate::mixed_levels::puzzles() {
        let outcome = puzzle.solve().unwrap();
        let Some(route) = outcome.route() else { continue };
        assert_wins(&puzzle, &route.notation().unwrap(), route.moves());
        if !puzzle.as_board().unwrap().is_plain() {
            let mut record = Record::from(&puzzle);
            record.outcome = Some(&outcome);
            assert_wins(&puzzle, &serde_json::to_string(&outcome).unwrap(), route.moves());
            for format in [Format::Json, Format::Maze] {
                assert_wins(&puzzle, &format.render(record).unwrap(), route.moves());
            }
        }
        for skipped in [0, 1] {
            let places: Vec<_> = route.points().skip(skipped).map(|point| format!("({point})")).collect();
            if check(&puzzle, &places.join(" ")).is_ok() {
                assert_wins(&puzzle, &places.join(" "), route.moves());
                won_by_places += 1;
            }
        }
        solved += 1;
    }
    assert!(solved > 300 && won_by_places > solved, "{solved} solved, {won_by_places} by places");
}
