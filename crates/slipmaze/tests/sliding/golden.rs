//! What seeds give. A release that must change these says so in the changelog.

use slipmaze::{
    Budget, RuleSet,
    generate::{ContestOptions, Seed},
};

use crate::generation::request;

#[test]
fn seeds_give_the_same_puzzles_everywhere() {
    let golden = [
        (RuleSet::Ice, "", "db78885dfbc26e30"),
        (RuleSet::Ice, "moves=20 unique no-traps", "74ab1ac453854e8c"),
        (RuleSet::Ice, "hard with=floor,hole minimal", "9c8aad20d368d546"),
        (RuleSet::Ice, "size=7x6 obstacles=4 moves=13", "6f916128a9bd1094"),
        (RuleSet::Curling, "", "958ca2cf42885b76"),
        (RuleSet::Curling, "moves=20 unique", "e50c8e0f52f749c7"),
        (RuleSet::Curling, "ramp=10", "607b80bd32d85bbc"),
    ];
    let seed = Seed::new(1, 2).unwrap();
    let id = |rule_set, words| request(rule_set, words).generate(seed, &mut Budget::default()).unwrap().id();
    assert_eq!(golden.map(|(rule_set, words, _)| id(rule_set, words)), golden.map(|(.., id)| id));
}

#[test]
fn seeds_give_the_same_contest_data() {
    let id = |index| ContestOptions::default().generate(Seed::new(1, index).unwrap(), &mut Budget::default());
    assert_eq!(
        [0, 2, 4].map(|index| id(index).unwrap().id()),
        ["d5198a231488aeb9", "8253c20fcd929505", "2e59a8c1dfbd740b"]
    );
}
