//! A request that plainly cannot be met is refused at once, with the reason.

use slipmaze::{
    Budget, ErrorKind,
    RuleSet::{Curling, Ice, Walk},
};

use crate::generation::request;

#[test]
fn each_refusal_gives_its_reason() {
    let refusals = [
        (Walk, "", "nothing slides"),
        (Ice, "size=1", "both the start and the goal"),
        (Ice, "size=513x2", "up to 512x512"),
        (Ice, "moves=0", "no puzzle"),
        (Ice, "moves=9..3", "no length lies between"),
        (Ice, "moves=12 limit=11", "limit of 11"),
        (Ice, "size=4 moves=16", "each tile at most once"),
        (Ice, "moves=18446744073709551615", "each tile at most once"),
        (Ice, "size=9x1 moves=3", "single line"),
        (Ice, "obstacles=0 moves=4", "only the edge"),
        (Ice, "obstacles=2 edge=fall moves=10", "beside a wall"),
        (Curling, "obstacles=5 moves=7", "breaks a block"),
        (Curling, "size=3 obstacles=8", "room for 7"),
        (Curling, "obstacles=18446744073709551615", "room for"),
        (Ice, "obstacles=0 with=block", "too few obstacles"),
        (Ice, "with=ice", "the ground"),
        (Ice, "moves=40 easy", "too long to be easy"),
        (Ice, "moves=1 hard", "cannot be hard"),
        (Ice, "size=3 expert", "too small"),
        (Ice, "moves=max ramp=5", "ramp"),
        (Ice, "ramp=0", "no puzzle number 0"),
    ];
    for (rule_set, words, reason) in refusals {
        let mut budget = Budget::default();
        let error = request(rule_set, words).generate(0, &mut budget).unwrap_err();
        assert!(error.message().contains(reason) && error.help().is_some(), "{words}: {error}");
        assert!(error.kind() != ErrorKind::GaveUp && budget.spent() == 0, "{words}");
    }
}
