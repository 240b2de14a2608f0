//! The requirements of a whole pack, and a pack as one JSON document.

use slipmaze::{
    Budget, Puzzle,
    analyze::{self, Finding, PackCheck, Report, Requirement},
    format::{Format, ReadOptions, Reader},
    generate,
};

use crate::mixes::mixed_board;

const ONE_MOVE: &str = "S.G";
const TWO_MOVES: &str = "S..\n#.G";

/// A letter for each level: met, failed or unproved. A level without a score stands for one that ran out of budget.
fn ramp(rows: &str, scores: &[Option<f64>]) -> String {
    let level: Puzzle = format!("rules: ice\n\n{rows}").parse().unwrap();
    let mut check = PackCheck::new(vec![Requirement::Ramp]);
    let letter = |(index, score): (usize, &Option<f64>)| {
        let Ok(Report::Board(mut report)) = Report::new(&level, &mut Budget::default()) else { panic!() };
        report.difficulty = report.difficulty.zip(*score).map(|(mut difficulty, score)| {
            difficulty.score = score;
            difficulty
        });
        match check.check("level", &level, &Report::Board(report), index + 1 == scores.len()).unwrap()[0] {
            Finding::Met => 'm',
            Finding::Failed(_) => 'F',
            Finding::Unproved => '?',
        }
    };
    scores.iter().enumerate().map(letter).collect()
}

#[test]
fn a_ramp_may_dip_by_a_tenth_or_a_point_and_must_rise() {
    for (scores, expected) in [
        (&[5.0][..], "m"),
        (&[1.0, 4.4, 3.4, 3.3, 5.0], "mmmFm"),
        (&[1.0, 30.0, 27.0, 26.9, 26.0, 31.0], "mmmFFm"),
        (&[5.0, 5.0], "mF"),
        (&[5.0, 5.5, 4.9], "mmF"),
        (&[5.0, 5.0, 5.1], "mmm"),
    ] {
        assert_eq!(ramp(TWO_MOVES, &scores.iter().copied().map(Some).collect::<Vec<_>>()), expected);
    }
    assert_eq!(ramp(ONE_MOVE, &[Some(0.0); 3]), "mmm");
    assert_eq!(ramp(TWO_MOVES, &[None, Some(9.0), None, Some(2.0)]), "?m?F");
}

#[test]
fn a_level_without_a_solution_can_be_distinct_but_is_in_no_ramp() {
    let mut check = PackCheck::new(["distinct", "ramp"].map(|name| name.parse().unwrap()).to_vec());
    let mut findings = |name: &str, rows: &str| {
        let level: Puzzle = format!("rules: ice\n\n{rows}").parse().unwrap();
        check.check(name, &level, &Report::new(&level, &mut Budget::default()).unwrap(), false).unwrap()
    };
    assert!(matches!(findings("first", "S#.G")[..], [Finding::Met, Finding::Failed(_)]));
    assert_eq!(findings("second", "S..G"), [Finding::Met, Finding::Met]);
    assert!(matches!(&findings("third", "G.#S")[0], Finding::Failed(reason) if reason.ends_with("of first")));
}

fn samples() -> Vec<Puzzle> {
    (0..300).map(|seed| mixed_board(seed, 5).into()).chain([generate::maze(9, 7, 1).unwrap()]).collect()
}

#[test]
fn the_difficulty_alone_is_that_of_the_report() {
    for puzzle in samples() {
        let budget = || Budget::steps(200_000);
        let report = Report::new(&puzzle, &mut budget()).unwrap();
        assert_eq!(analyze::difficulty(&puzzle, &mut budget()).unwrap(), report.difficulty(), "{puzzle:?}");
    }
}

#[test]
fn a_json_array_is_one_document_and_reads_back() {
    let (format, pack) = (Format::JsonArray, samples());
    let mut text = format.opening().as_bytes().to_vec();
    for (index, puzzle) in pack.iter().enumerate() {
        text.extend(if index > 0 { format.separator() } else { "" }.bytes());
        format.write(&mut text, puzzle).unwrap();
    }
    text.extend(format.terminator().bytes());
    for (text, pack) in [(text, &pack[..]), (format.render(&pack[0]).unwrap().into_bytes(), &pack[..1])] {
        let levels: Vec<serde_json::Value> = serde_json::from_slice(&text).unwrap();
        assert_eq!(levels.len(), pack.len());
        assert_eq!(levels[0]["id"], pack[0].id());
        assert_eq!(levels[0]["canonical_id"], pack[0].canonical_id().to_string());
        let read = Reader::new(&text[..], ReadOptions::default()).map(|loaded| loaded.unwrap().puzzle);
        assert_eq!(read.collect::<Vec<_>>(), pack);
    }
}
