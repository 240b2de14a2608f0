//! Sets without repeats, the requirements of a whole pack, and a pack as one JSON document.

use std::collections::HashSet;

use serde_json::Value;

use crate::shell::Shell;

/// The levels that a command writes as one JSON array.
fn levels(shell: &Shell, arguments: &str) -> Vec<Value> {
    let ran = shell.run(&format!("slipmaze {arguments} --format json-array -q"));
    serde_json::from_str(&ran.text).unwrap_or_else(|_| panic!("{arguments}: {ran:?}"))
}

fn ids(levels: &[Value]) -> HashSet<&str> {
    levels.iter().map(|level| level["canonical_id"].as_str().unwrap()).collect()
}

#[test]
fn every_generator_skips_repeats_alike_on_any_number_of_threads() {
    let shell = Shell::new();
    for kind in
        ["maze --size 3", "ice --size 5 --moves 3", "curling --size 5 --moves 3", "curling --random --size 3"]
    {
        let set = format!("generate {kind} --seed 1 --count 6 --distinct");
        assert_eq!(shell.run(&format!("slipmaze {set} -o old.maze")).status, 0, "{kind}");
        let old = levels(&shell, "convert old.maze");
        let new = levels(&shell, &format!("{set} --exclude old.maze --threads 1"));
        assert_eq!(new, levels(&shell, &format!("{set} --exclude old.maze --threads 5")), "{kind}");
        assert_eq!((new.len(), ids(&old).union(&ids(&new)).count()), (6, 12), "{kind}");
        let (index, note) = (new[5]["index"].as_u64().unwrap(), "the next unused index is");
        let ran = shell.run(&format!("slipmaze {set} --exclude old.maze > /dev/null"));
        assert!(ran.text.ends_with(&format!("{note} {}\n", index + 1)), "{kind}: {ran:?}");
        assert_eq!(levels(&shell, &format!("generate {kind} --seed 1 --first {index}")), new[5..]);
    }
}

#[test]
fn a_pack_keeps_its_places_and_each_seed_gives_its_level_again() {
    let shell = Shell::new();
    for pack in ["generate ice --size 6 --ramp=4", "generate ice --room --teach=4"] {
        shell.run(&format!("slipmaze {pack} --count 4 --seed 1 -o old.code"));
        let set = format!("{pack} --count 4 --seed 1 --exclude old.code --distinct");
        let new = levels(&shell, &format!("{set} --threads 3"));
        assert_eq!(new, levels(&shell, &format!("{set} --threads 1")));
        assert_eq!(ids(&levels(&shell, "convert old.code")).union(&ids(&new)).count(), 8);
        for (index, level) in new.iter().enumerate() {
            let again = levels(&shell, &format!("{pack} --first {index} --seed {}", level["seed"]));
            assert_eq!(again, new[index..=index]);
        }
    }
}

#[test]
fn a_set_that_fails_leaves_the_files_as_they_were() {
    let shell = Shell::new();
    let before = shell.run("slipmaze generate maze --size 2 --seed 1 -o old.maze; ls -A; cat old.maze").text;
    for (arguments, status, words) in [
        ("generate maze --size 2 --count 99 --distinct -o old.maze", 3, "not a proof"),
        ("generate maze --size 2 --count 99 --distinct -o new.maze", 3, "too few"),
        ("generate maze --exclude old.maze -o ./old.maze", 2, "it is an input"),
        ("generate maze --exclude old.maze --exclude lost.maze -o new.maze", 2, "lost.maze"),
        ("book --size 2 --count 99 --distinct -o new.pdf", 3, "repeat"),
    ] {
        let ran = shell.run(&format!("slipmaze {arguments} --seed 1"));
        assert!(ran.status == status && ran.text.contains(words), "{arguments}: {ran:?}");
        assert_eq!(shell.run("ls -A; cat old.maze").text, before, "{arguments}");
    }
}

#[test]
fn a_book_leaves_out_what_is_excluded() {
    let (shell, book) = (Shell::new(), "slipmaze book --size 2 --count 1 --worksheet --seed 1 -o book.pdf");
    shell.run("slipmaze generate maze --size 2 --count 500 --seed 1 -o all.maze");
    assert_eq!(shell.run(&format!("{book} --exclude examples/square.maze")).status, 0);
    assert_eq!(shell.run(&format!("{book} --exclude all.maze")).status, 3);
}

#[test]
fn a_pack_is_checked_across_its_files() {
    let shell = Shell::new();
    shell.run(r"printf 'rules: ice\n\nS..\n#.G\n' > a.maze; printf 'rules: ice\n\n..S\nG.#\n' > b.maze");
    let ran = shell.run("slipmaze analyze a.maze b.maze --require distinct,ramp --json 2> /dev/null");
    let lines: Vec<Value> = ran.text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((ran.status, lines.len()), (1, 2));
    let [first, second] = [0, 1].map(|line| lines[line]["requirements"].as_array().unwrap());
    assert_eq!((first.len(), second.len()), (2, 2));
    for (first, second) in first.iter().zip(second) {
        assert_eq!(first["met"], true);
        assert!(second["reason"].as_str().unwrap().ends_with("a.maze, index 0"));
    }
    let status = |arguments: &str| shell.run(&format!("slipmaze analyze {arguments}")).status;
    assert_eq!(status("a.maze examples/curling.maze --require distinct,ramp"), 0);
    assert_eq!(status("examples/curling.maze a.maze --require ramp"), 1);
    assert_eq!(status("a.maze examples/curling.maze --require ramp --budget 1"), 3);
}

#[test]
fn a_json_array_has_the_difficulty_of_the_analysis() {
    let shell = Shell::new();
    for file in ["examples/curling.maze", "examples/hex.maze"] {
        let report: Value =
            serde_json::from_str(&shell.run(&format!("slipmaze analyze {file} --json")).text).unwrap();
        let solved = levels(&shell, &format!("solve {file}"));
        assert!(solved.len() == 1 && report["difficulty"].is_object());
        assert_eq!(solved[0]["difficulty"], report["difficulty"]);
        assert_eq!(solved[0]["solution"]["moves"], report["moves"]);
    }
    assert_eq!(
        levels(&shell, "convert examples/curling.maze --budget 1")[0].get("difficulty"),
        Some(&Value::Null)
    );
    shell.run("slipmaze generate maze --count 2 --format json-array -o '{n}.json'");
    assert_eq!(serde_json::from_str::<Vec<Value>>(&shell.run("cat 1.json").text).unwrap().len(), 1);
}
