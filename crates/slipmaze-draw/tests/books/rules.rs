//! The printed rules are those of the printed puzzles.

use slipmaze_draw::book::Paper;

use crate::support::{of_files, pages};

const WALK: &str = "S.\n#G";
const ICE: &str = "rules: ice\n\nS.\n#G";
const CURLING: &str = "rules: curling\n\nS.#G";
const STOP: &str = "rules: ice\nfinish: stop\n\nS._.\nO##G";
const TWO_WAYS: &str = "rules: ice\n\nS.G\nG..";
const EVERY_TILE: &str = "rules: curling\nfinish: stop\n\nS._G#\nOX#G#";

/// A word or two from each rule.
const RULES: [&str; 12] = [
    "one square at a time",
    "Slide the stone",
    "solid border",
    "dashed border",
    "touches the goal",
    "sliding across",
    "several goals",
    "only one way",
    "Floor:",
    "Wall:",
    "Block:",
    "Hole:",
];

fn rules_in(text: &str) -> Vec<&'static str> {
    RULES.into_iter().filter(|rule| text.contains(rule)).collect()
}

#[test]
fn only_the_rules_that_apply_are_printed() {
    let (slide, catch, unique) = ("Slide the stone", "touches the goal", "only one way");
    let cases: [(&[&str], &[&str]); 5] = [
        (&[WALK], &["one square at a time", "Wall:"]),
        (&[ICE], &[slide, "solid border", catch, unique, "Wall:"]),
        (&[CURLING], &[slide, "dashed border", catch, unique, "Block:"]),
        (&[STOP], &[slide, "solid border", "sliding across", unique, "Floor:", "Wall:", "Hole:"]),
        (&[ICE, TWO_WAYS], &[slide, "solid border", catch, "several goals", "Wall:"]),
    ];
    for (files, expected) in cases {
        assert_eq!(rules_in(&pages(&of_files(files, |_| ()))[1].text()), expected, "{files:?}");
    }
}

#[test]
fn a_puzzle_whose_goal_must_be_stopped_on_says_so() {
    let titled = format!("title: Thin ice\n{STOP}");
    let pages = pages(&of_files(&[ICE, &titled], |_| ()));
    assert!(pages[2].has_run("Reach the goal in 2 moves."));
    assert!(pages[3].has_run("Stop on the goal in 3 moves.") && pages[3].has_run("Thin ice"));
    assert!(pages[4].has_run("→ ↓") && pages[4].has_run("→ → ↓"));
}

#[test]
fn each_worksheet_has_blanks_and_its_own_rules() {
    let pages = pages(&of_files(&[WALK, CURLING], |it| it.worksheet = true));
    assert!(pages[..2].iter().all(|page| page.has_run("Name") && page.has_run("Date")));
    assert_eq!(rules_in(&pages[0].text()), ["one square at a time", "Wall:"]);
    assert!(rules_in(&pages[1].text()).ends_with(&["only one way", "Block:"]));
    assert!(pages.len() == 3 && pages[2].has_run("Answers"));
}

#[test]
fn the_most_rules_fit_on_the_smallest_paper() {
    let maze = slipmaze::format::Format::Maze.render(&slipmaze::generate::maze(4, 4, 1).unwrap()).unwrap();
    let walled = EVERY_TILE.replace("curling", "ice").replace('#', "*");
    for &paper in Paper::ALL {
        for worksheet in [false, true] {
            let files = [&maze, WALK, ICE, &walled, CURLING, EVERY_TILE];
            let book = of_files(&files, |it| (it.paper, it.worksheet, it.per_page) = (paper, worksheet, 2));
            let text: String = pages(&book).iter().map(crate::reader::Page::text).collect();
            assert_eq!(rules_in(&text), RULES);
        }
    }
}
