//! What every later release must keep doing. Add to the files in `tests/promises`; never change them.

use std::{fs, path::PathBuf};

use serde_json::Value;

use crate::shell::{Shell, repository};

fn fixture(name: &str) -> PathBuf {
    repository().join("crates/slipmaze-cli/tests/promises").join(name)
}

fn text(name: &str) -> String {
    fs::read_to_string(fixture(name)).unwrap()
}

/// Whether `now` has all that `then` had. Objects may gain keys, and `"*"` stands for any value.
fn keeps(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (_, Value::String(any)) if any == "*" => true,
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(key, then)| now.get(key).is_some_and(|now| keeps(now, then)))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| keeps(now, then))
        }
        _ => now == then,
    }
}

/// The folder of each format version, and the files with its ids and its transcript.
const VERSIONS: [(&str, &str, &str); 2] =
    [("v1", "ids.txt", "transcript.jsonl"), ("v2", "v2/ids.txt", "v2/transcript.jsonl")];

#[test]
fn stored_puzzles_open_whole() {
    for (folder, ids, _) in VERSIONS {
        assert_puzzles_open(folder, &text(ids));
    }
}

fn assert_puzzles_open(folder: &str, ids: &str) {
    let shell = Shell::with(&fixture(folder), folder);
    assert!(ids.lines().count() >= 10);
    for (name, id) in ids.lines().map(|line| line.split_once(' ').unwrap()) {
        let mut then: Value = serde_json::from_str(&text(&format!("{folder}/{name}.json"))).unwrap();
        then["solution"] = serde_json::json!({"moves": then["solution"]["moves"]});
        let link = (name == "mixed").then(|| format!("\"$(cat {folder}/link.txt)\""));
        let files = ["maze", "json", "code"].map(|extension| format!("{folder}/{name}.{extension}"));
        for source in files.into_iter().chain([format!("$(cat {folder}/{name}.code)")]).chain(link) {
            let ran = shell.run(&format!("slipmaze convert {source} --solve --json"));
            assert!(serde_json::from_str(&ran.text).is_ok_and(|now| keeps(&now, &then)), "{source}: {ran:?}");
        }
        assert_eq!(
            text(&format!("{folder}/{name}.maze")).parse::<slipmaze::Puzzle>().unwrap().id(),
            id,
            "{name}"
        );
    }
}

#[test]
fn canonical_ids_stay() {
    let ids = text("canonical_ids.txt");
    assert!(ids.lines().count() >= 20);
    for (name, id) in ids.lines().map(|line| line.split_once(' ').unwrap()) {
        assert_eq!(text(name).parse::<slipmaze::Puzzle>().unwrap().canonical_id().to_string(), id, "{name}");
    }
}

#[test]
fn stored_pictures_open_whole() {
    for (folder, ids, _) in VERSIONS {
        assert_pictures_open(folder, &text(ids));
    }
}

fn assert_pictures_open(folder: &str, ids: &str) {
    let shell = Shell::with(&fixture(folder), folder);
    for name in ids.lines().map(|line| line.split_once(' ').unwrap().0) {
        let then = shell.run(&format!("slipmaze convert {folder}/{name}.code --json"));
        for extension in ["png", "svg"] {
            let now =
                shell.run(&format!("slipmaze convert {folder}/pictures/{name}.{extension} --json --quiet"));
            assert_eq!(now.text, then.text, "{name}.{extension}");
        }
    }
}

#[test]
fn every_flag_and_value_is_still_there() {
    let shell = Shell::new();
    let mut helps = std::collections::HashMap::new();
    for line in text("flags.txt").lines() {
        let (command, words) = line.split_once(": ").unwrap();
        let help = helps
            .entry(command.to_owned())
            .or_insert_with(|| shell.run(&format!("slipmaze {command} -h")).text);
        let listed: Vec<_> =
            help.split(|letter: char| letter.is_whitespace() || ",[]".contains(letter)).collect();
        let flag = listed.iter().position(|word| words.split(' ').next() == Some(word));
        assert!(flag.is_some_and(|at| words.split(' ').all(|word| listed[at..].contains(&word))), "{line}");
    }
}

#[test]
fn commands_keep_their_output_and_exit_statuses() {
    for (folder, _, transcript) in VERSIONS {
        assert_transcript_holds(folder, &text(transcript));
    }
}

fn assert_transcript_holds(folder: &str, transcript: &str) {
    let shell = Shell::with(&fixture(folder), folder);
    for line in transcript.lines() {
        let then: Value = serde_json::from_str(line).unwrap();
        let ran = shell.run(&format!("slipmaze {} 2>/dev/null", then["run"].as_str().unwrap()));
        let json: Option<Value> = serde_json::from_str(&ran.text).ok();
        let now = serde_json::json!({"run": then["run"], "exit": ran.status, "text": ran.text, "json": json});
        assert!(keeps(&now, &then), "promised {line}\nbut got {ran:?}");
    }
}
