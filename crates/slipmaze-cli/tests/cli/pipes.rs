//! A closed pipe is quiet, and never turns a failure or an unfinished check into success.

use crate::{files::ENDLESS, shell::Shell};

/// Checks the status of `line`, and its silence, when its output is a pipe whose reader has already gone.
#[track_caller]
fn assert_quiet(shell: &Shell, line: &str, status: i32) {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = shell.command(&format!("{line} 2> errors"));
    assert_eq!(command.stdout(writer).status().unwrap().code(), Some(status), "{line}");
    assert_eq!(shell.run("cat errors").text, "", "{line}");
}

#[test]
fn making_things_stops_with_success() {
    let shell = Shell::new();
    for threads in [1, 3] {
        let ran = shell.run(&format!("({ENDLESS} --threads {threads}; echo $? >&2) | head -n 1 >/dev/null"));
        assert_eq!(ran.text, "0\n");
    }
    for format in ["text", "json", "svg", "pdf", "gif"] {
        assert_quiet(&shell, &format!("slipmaze generate maze --seed 1 --size 5 --format {format}"), 0);
    }
    for line in [
        "slipmaze generate maze --seed 1 --size 150 --format png",
        "slipmaze generate maze --seed 1 -o /dev/stdout",
        "slipmaze book --worksheet --count 1 --seed 1",
        "slipmaze book --print-phrases",
        "slipmaze completions bash",
        "slipmaze man",
        "slipmaze --help",
        &format!("{ENDLESS} | slipmaze convert -"),
    ] {
        assert_quiet(&shell, line, 0);
    }
}

#[test]
fn a_finished_check_keeps_its_status() {
    let shell = Shell::new();
    for (line, status) in [
        ("solve examples/curling.maze", 0),
        ("solve examples/curling.maze --limit 1", 1),
        ("solve - --limit 1 < examples/curling.maze", 1),
        ("solve examples/curling.maze --method exhaustive --budget 1", 3),
        ("analyze examples/curling.maze", 0),
        ("analyze examples/curling.maze --require moves=99", 1),
        ("analyze examples/curling.maze examples/square.maze --require moves=99", 1),
        ("check examples/curling.maze LLLURR", 0),
        ("check examples/curling.maze L", 1),
        ("check examples/boards.in --against examples/mine.out -q", 1),
    ] {
        assert_quiet(&shell, &format!("slipmaze {line}"), status);
    }
}

#[test]
fn an_unfinished_check_is_not_a_success() {
    let shell = Shell::new();
    for threads in [1, 3] {
        for command in ["solve -", "convert - --solve", "analyze - --json --require solvable"] {
            assert_quiet(&shell, &format!("{ENDLESS} | slipmaze {command} --threads {threads}"), 2);
        }
        assert_quiet(&shell, &format!("yes '2 1 2 3' 2>/dev/null | slipmaze judge --threads {threads}"), 0);
    }
}

#[test]
fn files_are_read_to_their_end_for_the_true_status() {
    let shell = Shell::new();
    let make = "slipmaze generate maze --seed 1 --size 8 --count 400 -o good.maze; printf 'S#G' > shut.maze";
    assert_eq!(shell.run(make).status, 0);
    for threads in [1, 3] {
        for command in ["solve", "convert --solve", "analyze --json", "analyze --require solvable --json"] {
            assert_quiet(&shell, &format!("slipmaze {command} - --threads {threads} < good.maze"), 0);
            assert_quiet(
                &shell,
                &format!("slipmaze {command} good.maze shut.maze -q --threads {threads}"),
                1,
            );
        }
    }
    let ran = shell
        .run("(slipmaze convert good.maze missing.maze 2>/dev/null; echo $? >&2) | head -n 1 >/dev/null");
    assert_eq!(ran.text, "2\n");
}
