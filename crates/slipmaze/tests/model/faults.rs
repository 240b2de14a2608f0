//! Faulty `.maze` and JSON files are refused at the right place, with a cure.

use slipmaze::{Place, Puzzle};

#[track_caller]
pub fn refused(text: &str, line: usize, column: usize, words: &str) {
    let error = text.parse::<Puzzle>().unwrap_err();
    assert!(error.message().contains(words), "{error}");
    assert_eq!(error.place(), Some(Place { line, column }), "{error}");
    assert!(error.help().is_some(), "{error}");
}

#[test]
fn faulty_keys() {
    refused("rules: chess\n\nSG", 1, 8, "not a rule set");
    refused("rules: ice\ncolour: red\n\nSG", 2, 1, "not a key");
    refused("limit: -1\n\nSG", 1, 8, "not a limit");
    refused("limit: 1\nlimit: 2\n\nSG", 2, 8, "twice");
    refused("version: 3\n\nSG", 1, 10, "version 3");
    refused("rules: ice\nteleports: on\nversion: 7\n\nSG", 3, 10, "version 7");
    refused("rules: ice\nsize: 2x2\n\nSG", 4, 1, "2x1");
}

#[test]
fn faulty_rows() {
    refused("rules: ice\n\nS.q\n..G", 3, 3, "not a tile");
    refused("rules: ice\n\nS..\n.G", 4, 3, "2 tiles");
    refused("rules: ice\n\nS.S\n..G", 3, 3, "second start");
    refused("rules: ice\n\n..G", 3, 1, "no start");
    refused("rules: ice\n\nS..", 3, 1, "no goal");
    refused("goal: 0,1\n\nS#", 1, 7, "inside a wall");
    refused("start: 5,0\n\n.G", 1, 8, "off the 2x1 board");
}

#[test]
fn faulty_mazes() {
    refused("shape: square\n\n+---+---+\n| S ! G |\n+---+---+", 4, 5, "`!`");
    refused("shape: square\n\n+---+---+\n| S   G |", 4, 1, "no bottom line");
    refused("shape: square\nrules: ice\n\n+---+---+\n| S   G |\n+---+---+", 4, 1, "sliding rules");
    refused("shape: hex\nstart: 0,0\ngoal: 0,1\n\n0 -", 5, 3, "only from its neighbour");
    refused("shape: triangle\nstart: 0,0\ngoal: 0,1\n\n0 5", 5, 3, "sides");
    refused("shape: circle\nstart: 0,0\ngoal: 0,0\n\n-\n- -", 6, 4, "needs 6");
}

#[test]
fn faulty_json() {
    let ends = r#""start":[0,0],"goals":[[0,1]]"#;
    refused(r#"{"version":3,"kind":"board","rows":7}"#, 1, 1, "version 3");
    refused(r#"{"kind":"board","rows":7}"#, 1, 24, "expected an array");
    refused(&format!(r#"{{"kind":"board","rows":["~."],{ends}}}"#), 1, 1, "not a tile");
    refused(&format!(r#"{{"kind":"board","rows":["~~","~"],{ends}}}"#), 1, 1, "row 1");
    refused(r#"{"kind":"board","rules":{"limt":1}}"#, 1, 31, "`limt`");
    let maze = |rest| format!(r#"{{"kind":"maze","shape":"square","size":[3,1],{ends},{rest}}}"#);
    refused(&maze(r#""cells":[[0,0],[0,1],[0,2]],"passages":[[0,2]]"#), 1, 1, "do not touch");
    refused(&maze(r#""cells":[[0,0],[0,1]],"passages":[[0,2]]"#), 1, 1, "past the end");
    refused(&maze(r#""cells":[[0,0],[0,0]],"passages":[]"#), 1, 1, "twice");
    refused(&maze(r#""cells":[[0,0],[0,1],[4,4]],"passages":[]"#), 1, 1, "not a cell");
    let door = r#""cells":[[0,0],[0,1]],"passages":[],"doors":[{"cell":[0,0],"side":"right"}]"#;
    refused(&maze(door), 1, 1, "outer wall");
}
