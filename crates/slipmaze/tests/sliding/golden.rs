//! What seeds give. A release that must change these says so in the changelog.

use slipmaze::{
    Budget, RuleSet,
    generate::{ContestOptions, Seed},
};

use crate::generation::request;

#[test]
fn seeds_give_the_same_puzzles_everywhere() {
    let golden = [
        (RuleSet::Ice, "", "c61db85a698ec9a2"),
        (RuleSet::Ice, "moves=20 unique no-traps", "32b9487ea4bf74e6"),
        (RuleSet::Ice, "hard with=floor,hole minimal", "2c404b4288834a11"),
        (RuleSet::Ice, "size=7x6 obstacles=4 moves=13", "f2e06dd85b5c5c6b"),
        (RuleSet::Curling, "", "2b490be9fc9f0d47"),
        (RuleSet::Curling, "moves=20 unique", "34b9a76c5bb04ec2"),
        (RuleSet::Curling, "ramp=10", "9cacfc05703f3087"),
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
        ["d5198a231488aeb9", "9a953cf2e3c59110", "2e59a8c1dfbd740b"]
    );
}
