//! `generate maze --outline` and `--text`.

use crate::shell::Shell;

const TRIANGLE: &str =
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><path d='M1 8 4 1 8 8z'/></svg>";

#[test]
fn mazes_take_names_and_files_in_turn_by_their_index() {
    let shell = Shell::new();
    std::fs::write(shell.path().join("hill.svg"), TRIANGLE).unwrap();
    let mazes = |flags: &str| {
        let ran = shell.run(&format!("slipmaze generate maze --seed 5 --size 14 --format code {flags}"));
        assert_eq!(ran.status, 0, "{}", ran.text);
        ran.text
    };
    let singly = ["heart --first 1", "hill.svg --first 2", "cat --first 3"]
        .map(|it| mazes(&format!("--outline {it}")));
    assert_eq!(mazes("--outline cat,heart --outline hill.svg --first 1 --count 3"), singly.concat());
    assert_ne!(mazes("--outline cat --first 1"), singly[0]);
}

#[test]
fn the_names_can_be_listed() {
    let ran = Shell::new().run("slipmaze generate maze --outline list");
    assert_eq!((ran.status, ran.text.lines().count()), (0, slipmaze_draw::outlines::names().len()));
    assert!(ran.text.contains("\ncat\n"));
}

#[test]
fn each_refusal_names_its_cause_and_writes_no_file() {
    let shell = Shell::new();
    for (flags, expected) in [
        ("--outline kat", "cat"),
        ("--outline missing.png", "missing.png"),
        ("--outline examples/heart.txt", "--mask FILE"),
        ("--outline cat --mask examples/heart.txt", "cannot be used with"),
        ("--outline cat --text Jo", "cannot be used with"),
        ("--text ' '", "blank"),
        ("--text Jo --font examples/heart.txt", "not a TrueType"),
    ] {
        let ran = shell.run(&format!("slipmaze generate maze --seed 1 {flags} -o out.svg"));
        assert!(ran.status == 2 && ran.text.contains(expected), "{flags}: {ran:?}");
        assert_eq!(shell.names(), ["examples"]);
    }
}

#[test]
fn the_picture_is_never_overwritten() {
    let shell = Shell::new();
    std::fs::write(shell.path().join("hill.svg"), TRIANGLE).unwrap();
    assert_eq!(shell.run("slipmaze generate maze --outline hill.svg -o hill.svg").status, 2);
    assert_eq!(std::fs::read_to_string(shell.path().join("hill.svg")).unwrap(), TRIANGLE);
}
