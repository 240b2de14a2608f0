//! `generate maze` as a script sees it.

use crate::shell::Shell;

#[test]
fn a_set_is_the_same_on_any_number_of_threads_and_in_parts() {
    let shell = Shell::new();
    for kind in ["--solve --format blocks", "--shape circle --size 5 --difficulty medium --braid 0.3 --json"]
    {
        let set = |flags: &str| {
            let ran = shell.run(&format!("slipmaze generate maze --seed 5 {kind} {flags}"));
            assert_eq!(ran.status, 0, "{}", ran.text);
            ran.text
        };
        let whole = set("--count 40 --threads 1");
        assert_eq!(set("--count 40 --threads 7"), whole);
        assert!(whole.starts_with(&set("--count 25")) && whole.ends_with(&set("--first 25 --count 15")));
    }
}

#[test]
fn each_refusal_has_its_status_and_writes_no_file() {
    let shell = Shell::new();
    for (flags, status, expected) in [
        ("--size 0", 2, "has no cells"),
        ("--size 99999999999999999999", 2, "past the limit"),
        ("--size 40000", 2, "past the limit"),
        ("--shape circle --size 30000", 2, "past the limit"),
        ("--shape triangle --size 1x3", 2, "not connected"),
        ("--shape hex --algorithm eller", 2, "hunt-and-kill"),
        ("--braid -0.5", 2, "from 0 to 1"),
        ("--mask missing.txt", 2, "missing.txt"),
        ("--size 5 --moves 40", 3, "the nearest had"),
        ("--size 3 --difficulty expert --budget 100000", 3, "the nearest was"),
    ] {
        let ran = shell.run(&format!("slipmaze generate maze --seed 1 {flags} -o out.maze"));
        assert!(ran.status == status && ran.text.contains(expected), "{flags}: {ran:?}");
        assert_eq!(shell.names(), ["examples"]);
    }
}

#[test]
fn a_mask_in_pieces_is_warned_of_once() {
    let ran =
        Shell::new().run("echo '###.#' | slipmaze generate maze --mask - --seed 1 --count 3 -o out.maze");
    assert_eq!((ran.status, ran.text.matches("using the largest").count()), (0, 1), "{}", ran.text);
}
