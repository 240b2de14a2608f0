//! Rooms, courses, ramps and data sets.

use std::collections::{BTreeMap, HashSet};

use slipmaze::{
    Board, Budget, Mechanic, Point, Puzzle, RuleSet, Size, Tile,
    analyze::{BoardReport, Finding, Requirement},
    generate::{Extra, Seed, SlidingOptions, TeachingCourse},
};

use crate::{
    generation::{KINDS, checked, request},
    mechanics,
    plain::{self, Space},
};

fn report(board: &Board) -> BoardReport {
    BoardReport::new(board, &mut Budget::default()).unwrap()
}

fn score(board: &Board) -> f64 {
    report(board).difficulty.unwrap().score
}

fn is_on_rim(board: &Board, at: Point) -> bool {
    [0, board.size().height() - 1].contains(&at.row) || [0, board.size().width() - 1].contains(&at.col)
}

#[test]
fn a_room_is_walled_in_but_for_its_doors_and_differs_from_the_others() {
    for rule_set in KINDS {
        let mut outlines = HashSet::new();
        for index in 0..8 {
            let board = checked(&request(rule_set, "room size=12x10 unique minimal"), index);
            let mut doors = plain::places(&board, |tile| tile != Tile::Wall);
            doors.retain(|&at| is_on_rim(&board, at));
            assert_eq!(HashSet::from([board.start(), board.goals()[0]]), doors.into_iter().collect());
            assert_eq!(Requirement::Minimal.check_board(&report(&board)), Finding::Met, "{board:?}");
            let outline = plain::outline(&board);
            assert!(outline.len() > 2 * (12 + 10), "it is more than a frame");
            outlines.insert(outline);
        }
        assert_eq!(outlines.len(), 8);
    }
    for words in [
        "moves=1",
        "moves=2",
        "size=5",
        "moves=20 no-traps",
        "mechanics=portals,crates",
        "finish=stop",
        "hard",
    ] {
        checked(&request(RuleSet::Ice, &format!("room {words}")), 0);
    }
}

#[test]
fn a_mask_and_given_ends_are_kept() {
    let mut options = request(RuleSet::Ice, "moves=7 unique");
    options.mask =
        Some("...#####\n...#####\n########\n########\n########\n#####...\n#####...".parse().unwrap());
    (options.start, options.goals) = (Some(Point::new(6, 0)), vec![Point::new(1, 6)]);
    let board = checked(&options, 0);
    assert_eq!(
        (board.size(), board.start(), board.goals()),
        (Size::new(8, 7).unwrap(), Point::new(6, 0), &options.goals[..])
    );
    assert!(
        [(0, 0), (1, 2), (5, 5), (6, 7)]
            .iter()
            .all(|&(row, col)| board.tile(Point::new(row, col)) == Some(Tile::Wall))
    );

    options.start = Some(Point::new(0, 0));
    let error = options.generate(1, &mut Budget::default()).unwrap_err();
    assert_eq!(error.message(), "the start at 0,0 is inside a wall");
    (options.mask, options.room, options.size) = (None, true, Size::new(11, 9).ok());
    assert_eq!(checked(&options, 0).start(), Point::new(0, 0), "a corridor leads in from the corner");
}

#[test]
fn only_the_walls_that_stand_in_a_room_can_be_idle() {
    let idle = |rows| report(&Board::from_rows(RuleSet::Ice, rows).unwrap()).idle_obstacles.unwrap();
    assert_eq!(idle("########\nS......G\n#.....##\n#..#..##\n#.....##\n########"), [Point::new(3, 3)]);
    assert_eq!(idle("........\n..####..\n.#S..G#.\n..#..#..\n...##...\n........"), []);
    assert_eq!(idle("S..G\n....\n#..#"), [Point::new(2, 0), Point::new(2, 3)]);
}

#[test]
fn a_level_that_falls_at_once_from_the_goal_is_easy() {
    // From the start there are many ways to go wrong. Back from the goal, each tile has one tile before it.
    let funnel = "S....#...\n.#.....#.\n...#.....\n#.....#..\n..#......\n....#...#\n#######.#\nG.......#";
    let [with_tail, gems] = [funnel.to_owned(), funnel.replace("G.", "G$")];
    let [both_ends, forwards] =
        [with_tail, gems].map(|rows| score(&Board::from_rows(RuleSet::Ice, &rows).unwrap()));
    assert!(both_ends < forwards, "{both_ends} and {forwards}");
}

#[test]
fn a_ramp_spans_its_range_of_lengths() {
    for rule_set in KINDS {
        let options = request(rule_set, "ramp=10 moves=1..6");
        let pack: Vec<_> = (0..10).map(|index| checked(&options, index)).collect();
        assert_eq!(
            pack.iter().map(|board| plain::length(board).unwrap()).collect::<Vec<_>>(),
            [1, 1, 2, 2, 3, 4, 4, 5, 5, 6]
        );
        assert!(pack[3..].iter().map(score).is_sorted());
    }
    let lengths = (0..4)
        .map(|index| plain::length(&checked(&request(RuleSet::Ice, "ramp=4 moves=5..20"), index)).unwrap());
    assert_eq!(lengths.collect::<Vec<_>>(), [5, 10, 15, 20]);
}

#[test]
fn a_plain_set_has_each_length_as_often_and_its_goals_everywhere() {
    let options = request(RuleSet::Ice, "plain size=9 moves=5..12");
    let (mut lengths, mut quarters) = (BTreeMap::new(), BTreeMap::new());
    for board in (0..1600).map(|index| checked(&options, index)) {
        *lengths.entry(plain::length(&board).unwrap()).or_insert(0) += 1;
        let goal = board.goals()[0];
        if goal.row != 4 && goal.col != 4 {
            *quarters.entry((goal.row < 4, goal.col < 4)).or_insert(0_i32) += 1;
        }
    }
    assert!(lengths.len() == 8 && lengths.values().all(|count| (155..245).contains(count)), "{lengths:?}");
    assert!(quarters.values().max().unwrap() - quarters.values().min().unwrap() < 75, "{quarters:?}");
}

#[test]
fn short_levels_seldom_repeat() {
    let options = request(RuleSet::Ice, "easy size=7");
    // Turning or mirroring a level keeps how far each wall lies from each end.
    let shape = |board: Board| {
        let apart = |a: Point, b: Point| a.row.abs_diff(b.row).pow(2) + a.col.abs_diff(b.col).pow(2);
        let walls = plain::places(&board, Tile::is_obstacle).into_iter();
        let mut walls: Vec<_> =
            walls.map(|wall| (apart(wall, board.start()), apart(wall, board.goals()[0]))).collect();
        walls.sort_unstable();
        walls
    };
    assert!((0..100).map(|index| shape(checked(&options, index))).collect::<HashSet<_>>().len() >= 99);
}

fn course(options: SlidingOptions, kinds: &[Extra], count: u64) -> Vec<(Board, Option<Extra>)> {
    let course = TeachingCourse::new(options, kinds.to_vec(), count).unwrap();
    let level = |index| match course.generate(Seed::new(3, index).unwrap(), &mut Budget::default()) {
        Ok(Puzzle::Board(board)) => (board, course.introduces(index)),
        other => panic!("level {index}: {other:?}"),
    };
    (0..count).map(level).collect()
}

#[test]
fn a_course_brings_in_one_kind_at_a_time_and_then_combines_them() {
    let kinds = ["portals", "holes", "keys"].map(|name| name.parse().unwrap());
    let levels = course(request(RuleSet::Ice, "no-traps"), &kinds, 20);
    let lengths: Vec<_> = levels.iter().map(|(board, _)| plain::length(board).unwrap()).collect();
    assert_eq!(lengths[..3], [1, 2, 3]);
    assert_eq!(levels.iter().filter_map(|level| level.1).collect::<Vec<_>>(), kinds);
    let mut known = Vec::new();
    for (number, (board, new)) in levels.iter().enumerate() {
        known.extend(*new);
        let on_board: Vec<_> = kinds.into_iter().filter(|kind| kind.is_on(board)).collect();
        assert!(on_board.iter().all(|kind| known.contains(kind)), "level {number}");
        assert!(plain::throws(board).len() == 1 && Space::of(board).traps().is_empty());
        if let Some(kind) = new {
            assert_eq!(on_board, [*kind]);
            assert_eq!(board.has_tile(Tile::Portal1), board.has_mechanic(Mechanic::Portals));
            assert!(board.size().area() <= 30 && lengths[number] < lengths[number - 1], "{lengths:?}");
        }
    }
    assert!(kinds.iter().all(|kind| kind.is_on(&levels[19].0)) && lengths[19] >= 10, "{lengths:?}");
}

#[test]
fn no_level_of_a_course_is_longer_than_its_moves_or_its_limit() {
    for (words, most) in [("moves=1", 1), ("moves=2", 2), ("limit=2", 2), ("moves=1..9 limit=3", 3)] {
        for (rule_set, kinds) in
            KINDS.into_iter().flat_map(|it| [vec![], vec!["arrows"]].map(|kinds| (it, kinds)))
        {
            let kinds: Vec<_> = kinds.iter().map(|name| name.parse().unwrap()).collect();
            let levels = course(request(rule_set, words), &kinds, 8);
            let lengths: Vec<_> = levels.iter().map(|(board, _)| plain::length(board).unwrap()).collect();
            assert_eq!(lengths[..3], [1, 2, 3].map(|moves| most.min(moves)), "{words}");
            assert_eq!(lengths.iter().max(), Some(&most), "{words} {kinds:?}");
        }
    }
}

#[test]
fn no_first_lesson_can_be_won_without_its_kind() {
    for (rule_set, words) in [(RuleSet::Ice, ""), (RuleSet::Curling, "limit=none"), (RuleSet::Ice, "room")] {
        let kinds: Vec<_> = Extra::all().filter(|&kind| kind != Extra::Tile(rule_set.obstacle())).collect();
        let levels = course(request(rule_set, words), &kinds, 1 + kinds.len() as u64);
        for ((board, _), kind) in levels[1..].iter().zip(kinds) {
            let mistaken = match kind {
                Extra::Tile(tile) => {
                    plain::replaced(board, &plain::places(board, |other| other == tile), Tile::Ice)
                }
                Extra::Mechanic(Mechanic::Keys) => {
                    plain::replaced(board, &plain::places(board, |tile| tile == Tile::Key), Tile::Ice)
                }
                Extra::Mechanic(mechanic) => mechanics::without_any(board, mechanic).unwrap(),
                _ => unreachable!(),
            };
            match kind {
                Extra::Tile(Tile::Hole) | Extra::Mechanic(Mechanic::Gems) => {
                    assert!(plain::length(&mistaken).unwrap() < plain::length(board).unwrap(), "{board:?}");
                }
                _ => assert_eq!(plain::length(&mistaken), None, "{kind}: {board:?}"),
            }
            assert!(plain::length(board).unwrap() <= 6);
        }
    }
}

#[test]
fn a_course_that_cannot_be_made_says_why() {
    let kinds = vec![Extra::Mechanic(Mechanic::Gems), Extra::Tile(Tile::Hole)];
    let message = |words, count| {
        TeachingCourse::new(request(RuleSet::Ice, words), kinds.clone(), count).unwrap_err().to_string()
    };
    assert!(message("", 2).contains("at least 3 levels"));
    assert!(message("hard", 20).contains("chooses how hard"));
}
