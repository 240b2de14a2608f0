//! What seeds give. A release that must change these says so in the changelog.

use slipmaze::{
    Budget, RuleSet,
    generate::{ContestOptions, Seed},
};

use crate::generation::request;

#[test]
fn seeds_give_the_same_puzzles_everywhere() {
    let golden = [
        (RuleSet::Ice, "", "@"),
        (RuleSet::Ice, "moves=20 unique no-traps", "@"),
        (RuleSet::Ice, "hard with=floor,hole minimal", "@"),
        (RuleSet::Ice, "size=7x6 obstacles=4 moves=13", "@"),
        (RuleSet::Curling, "", "@"),
        (RuleSet::Curling, "moves=20 unique", "@"),
        (RuleSet::Curling, "ramp=10", "@"),
    ];
    let seed = Seed::new(1, 2).unwrap();
    let id = |rule_set, words| request(rule_set, words).generate(seed, &mut Budget::default()).unwrap().id();
    assert_eq!(golden.map(|(rule_set, words, _)| id(rule_set, words)), golden.map(|(.., id)| id));
}

#[test]
fn seeds_give_the_same_contest_data() {
    let id = |index| ContestOptions::default().generate(Seed::new(1, index).unwrap(), &mut Budget::default());
    assert_eq!([0, 2, 4].map(|index| id(index).unwrap().id()), ["@", "@", "@"]);
}
