//! What a set skips, and when it gives up.

use std::collections::HashSet;

use slipmaze::{
    ErrorKind, RepeatKey, Result,
    generate::{self, IndexRole, Offer, RepeatFilter, Seed},
};

fn seed(index: u64) -> Seed {
    Seed::new(7, index).unwrap()
}

fn key(side: usize, seed: Seed) -> RepeatKey {
    generate::maze(side, side, seed).unwrap().repeat_key()
}

/// The seeds of the mazes that `filter` keeps.
fn fill(filter: &mut RepeatFilter, side: usize) -> Result<Vec<Seed>> {
    let mut kept = Vec::new();
    while let Some(indices) = filter.next_indices() {
        for mut drawn in indices.map(seed) {
            loop {
                let is_rejected = filter.rejects(key(side, drawn));
                let offer = filter.offer(key(side, drawn))?;
                assert_eq!(is_rejected, offer != Offer::Keep);
                kept.extend((offer == Offer::Keep).then_some(drawn));
                let Offer::Redraw(other) = offer else { break };
                drawn = other;
            }
        }
    }
    Ok(kept)
}

#[test]
fn a_distinct_set_is_the_first_of_each_kind() {
    let mut filter = RepeatFilter::distinct(seed(5), 25, IndexRole::Draw);
    let mut seen: HashSet<_> = (0..5).map(|index| key(3, seed(index))).collect();
    for &key in &seen {
        filter.exclude(key).unwrap();
    }
    let expected: Vec<_> = (5..).map(seed).filter(|&seed| seen.insert(key(3, seed))).take(25).collect();
    assert_eq!(fill(&mut filter, 3).unwrap(), expected);
    assert_eq!(filter.next_index(), expected[24].index() + 1);
    assert!(filter.skipped() > 0 && filter.skipped() == filter.next_index() - 30);
}

#[test]
fn excluding_alone_allows_repeats() {
    let mut filter = RepeatFilter::new(seed(0), 3000, IndexRole::Draw);
    filter.exclude(key(3, seed(0))).unwrap();
    let expected = (0..).map(seed).filter(|&other| key(3, other) != key(3, seed(0))).take(3000);
    assert_eq!(fill(&mut filter, 3).unwrap(), expected.collect::<Vec<_>>());
}

#[test]
fn a_long_excluded_run_of_the_same_seed_is_no_reason_to_give_up() {
    let mut filter = RepeatFilter::distinct(seed(0), 1, IndexRole::Draw);
    for index in 0..5000 {
        filter.exclude(key(8, seed(index))).unwrap();
    }
    assert_eq!(fill(&mut filter, 8).unwrap(), [seed(5000)]);
}

#[test]
fn a_pack_keeps_its_indices() {
    let mut filter = RepeatFilter::distinct(seed(2), 25, IndexRole::Place);
    let kept = fill(&mut filter, 3).unwrap();
    assert!(kept.iter().map(|seed| seed.index()).eq(2..27));
    assert!(kept[0] == seed(2) && kept.iter().any(|seed| seed.value() != 7));
    assert_eq!(kept.iter().map(|&seed| key(3, seed)).collect::<HashSet<_>>().len(), 25);
}

#[test]
fn it_gives_up_when_too_few_exist() {
    let all: HashSet<_> = (0..2000).map(|index| key(2, seed(index))).collect();
    let count = all.len() as u64;
    for role in [IndexRole::Draw, IndexRole::Place] {
        assert_eq!(fill(&mut RepeatFilter::distinct(seed(0), count, role), 2).unwrap().len(), all.len());
        let mut too_many = RepeatFilter::distinct(seed(0), count + 1, role);
        let mut all_excluded = RepeatFilter::new(seed(0), 1, role);
        for &key in &all {
            all_excluded.exclude(key).unwrap();
        }
        for filter in [&mut too_many, &mut all_excluded] {
            let error = fill(filter, 2).unwrap_err();
            assert!(error.kind() == ErrorKind::GaveUp && error.message().contains("not a proof"), "{error}");
        }
        assert_eq!(all_excluded.skipped(), 500 + 20 * count);
    }
}
