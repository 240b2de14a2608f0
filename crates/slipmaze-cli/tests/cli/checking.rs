//! `check` with real processes and real files. The library's tests cover the mistakes and the forms of a path.

use std::{
    fs,
    os::unix::process::ExitStatusExt,
    time::{Duration, Instant},
};

use crate::shell::Shell;

fn says(shell: &Shell, line: &str, status: i32, words: &[&str]) -> String {
    let ran = shell.run(line);
    assert!(ran.status == status && words.iter().all(|word| ran.text.contains(word)), "{line}: {ran:?}");
    ran.text
}

fn wait_until(what: &str, is_done: impl Fn() -> bool) {
    let began = Instant::now();
    while !is_done() {
        assert!(began.elapsed() < Duration::from_mins(1), "{what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// Waits for the end of every process whose id is in the file `ids`.
fn assert_all_end(shell: &Shell) {
    assert_ne!(shell.run("cat ids").text.trim(), "");
    wait_until("a process is left running", || {
        shell.run("for id in $(cat ids); do ! kill -0 $id || exit; done").status == 0
    });
}

#[test]
fn a_right_program_passes_whatever_its_line_ends_and_its_notes() {
    let program = r#"echo debugging >&2; slipmaze judge | while read n; do printf "%s \r\n" $n; done"#;
    says(&Shell::new(), &format!("slipmaze check --run '{program}' --time-limit 60"), 0, &["1000 of 1000"]);
    // It reads none of its input.
    says(&Shell::new(), "slipmaze check examples/boards.in --run 'echo 1 2 3 -1 6'", 0, &["5 of 5"]);
}

#[test]
fn the_input_that_is_shown_gives_the_answer_that_is_shown() {
    let shell = Shell::new();
    let words =
        ["Your answer is 11, and the right one is -1", "one over the limit", "Likely mistake: a limit of 11"];
    let text = says(&shell, "slipmaze check -q --run 'slipmaze judge --limit 11' --time-limit 60", 1, &words);
    fs::write(shell.path().join("pasted"), text.split("\n\n").nth(1).unwrap()).unwrap();
    assert_eq!(shell.run("slipmaze judge --limit 11 < pasted; slipmaze judge < pasted").text, "11\n-1\n");
}

#[test]
fn each_way_to_fail_is_reported_as_such_with_the_input() {
    for (program, words) in [
        ("echo oops >&2; exit 3", ["crashes (exit status 3)", "    oops"]),
        ("ulimit -c 0; kill -s SEGV $$", ["crashes (signal SIGSEGV)", "printed nothing"]),
        ("slipmaze judge; exit 1", ["crashes", "Its answers are right"]),
        ("yes", ["prints without end", "    y"]),
        ("printf \"Size? \"; slipmaze judge", ["extra words", "    Size? 1"]),
        ("true", ["too few answers", "printed nothing"]),
        ("slipmaze judge; echo -1", ["too many answers", "closing `0 0`"]),
    ] {
        let text =
            says(&Shell::new(), &format!("slipmaze check --run '{program}' --time-limit 60"), 1, &words);
        assert!(text.contains("\n2 1\n3 2\n0 0\n") && !text.contains("Likely"), "{text}");
    }
}

#[test]
fn a_programs_output_cannot_steer_the_terminal() {
    let line = r#"slipmaze check --run 'printf "a\033[2J\n"; printf "b\033[2J\377\000" >&2'"#;
    assert!(!says(&Shell::new(), line, 1, &["[2J"]).contains('\x1b'));
}

#[test]
fn a_command_that_does_not_start_is_an_error() {
    let shell = Shell::new();
    says(&shell, "slipmaze check --run ./main", 2, &["`./main` was not found"]);
    says(&shell, "touch main.py; slipmaze check --run main.py", 2, &["write ./ before"]);
    says(&shell, "slipmaze check --run ./main.py", 2, &["cannot be run"]);
    says(&shell, "slipmaze check --run true --limit 3", 2, &["need a FILE"]);
    says(&shell, "slipmaze check examples/square.maze --run true", 2, &["square.maze", "ice and blocks"]);
}

#[test]
fn nothing_is_left_running_after_a_hang_or_an_exit() {
    let shell = Shell::new();
    let line = "slipmaze check --run 'sleep 600 & echo $! $$ >> ids; wait' --time-limit 1";
    says(&shell, line, 1, &["hangs, or takes over 1 s", "\n2 1\n3 2\n0 0\n"]);
    says(
        &shell,
        "slipmaze check examples/boards.in --run 'sleep 600 & echo $! >> ids; slipmaze judge'",
        0,
        &["5 of 5"],
    );
    assert_all_end(&shell);
}

#[test]
#[cfg(target_os = "linux")]
fn a_process_that_leaves_the_group_is_ended_too() {
    let shell = Shell::new();
    fs::write(
        shell.path().join("main"),
        "setsid sh -c 'echo $$ >> ids; sleep 600' &\nsleep 1; slipmaze judge",
    )
    .unwrap();
    says(&shell, "slipmaze check examples/boards.in --run 'sh main' --time-limit 60", 0, &["5 of 5"]);
    assert_all_end(&shell);
}

#[test]
fn a_signal_ends_the_program_under_test() {
    let shell = Shell::new();
    let line =
        "exec slipmaze check --run 'sleep 600 & echo $! $$ >> ids; wait' --time-limit 600 -o report.txt";
    let mut child = shell.command(line).spawn().unwrap();
    wait_until("it never started", || shell.run("test -s ids").status == 0);
    shell.run(&format!("kill -s TERM {}", child.id()));
    assert_eq!(child.wait().unwrap().signal(), Some(15));
    assert_all_end(&shell);
    assert_eq!(shell.names(), ["examples", "ids"]);
}

#[test]
fn against_shows_the_smallest_board_and_an_answer_just_over_the_limit() {
    let shell = Shell::new();
    fs::write(shell.path().join("in"), "13 1\n2 0 1 1 1 1 1 1 1 1 1 1 3\n2 1\n2 3\n3 1\n2 1 3\n0 0\n")
        .unwrap();
    let words = ["Board 1 (--index 0)", "Board 3 (--index 2)", "board 1 is one over the limit of 10."];
    says(&shell, "echo 11 1 2 | slipmaze check in --against -", 1, &words);
    let text = says(&shell, "echo 12 | slipmaze check in --against -", 1, &["0 of 3"]);
    assert!(!text.contains("smallest") && !text.contains("one over"), "{text}");
}

#[test]
fn our_own_solutions_read_back() {
    for puzzle in ["Homework.java", "square.maze", "curling.maze", "hex.maze"] {
        for format in ["text", "json", "matrix"] {
            let is_possible = format != "matrix" || puzzle != "hex.maze";
            let line = format!(
                "slipmaze solve examples/{puzzle} --format {format} | slipmaze check examples/{puzzle} -"
            );
            if is_possible {
                says(&Shell::new(), &line, 0, &["which is shortest"]);
            }
        }
    }
}

#[test]
fn the_matrix_of_a_sliding_puzzle_is_checked_as_the_route_that_it_was_written_for() {
    let shell = Shell::new();
    for kind in ["ice --size 7 --moves 6", "curling --size 7 --moves 6", "curling --random"] {
        for seed in 0..12 {
            shell.run(&format!("slipmaze generate {kind} --seed {seed} -o {seed}.maze"));
            if shell.run(&format!("slipmaze solve {seed}.maze --format matrix > out.txt")).status == 0 {
                says(&shell, &format!("slipmaze check {seed}.maze out.txt"), 0, &["which is shortest"]);
            } else {
                assert_eq!(kind, "curling --random");
            }
        }
    }
    // The first throw goes right, and the second hides its marks.
    let check =
        |marks: &str| format!(r"printf 'rules: curling\n\nG#S.#\n' | slipmaze check - --answer '{marks}'");
    says(&shell, &check("0 1 4 4 1"), 0, &["does not show every slide", "It wins in 3 throws"]);
    says(&shell, &check("0 1 2 2 1"), 2, &["no winning route was found", "moves such as RRDL"]);
}

#[test]
fn numbers_that_are_not_places_are_refused_and_wrong_places_are_not() {
    let shell = Shell::new();
    let check = |answer: &str| format!("slipmaze check examples/Homework.java --answer '{answer}'");
    for cells in
        ["1 11 21 31 32 33 43 53", "1 11 21 31 32", "[1, 11, 21, 31]", "1->11->21->31", "1\n11\n21\n31"]
    {
        says(&shell, &check(cells), 2, &["do not read as", "(0,1) (1,1)"]);
    }
    says(&shell, &check("3 3 3 2 2 3 3 2 2 2 3 2 2 3 3 3"), 2, &["do not read as"]);
    for tuples in ["(0,1,2,0) (1,1,2,1) (2,1,2,2)", "(1,0,1,2) (2,1,1,2)", "Path: [0,1,1,0], [1,1,1,0]"] {
        says(&shell, &check(tuples), 2, &["hold 4 numbers"]);
    }
    for pairs in ["5 5", "5 5 5 6", "0 1 5 5", "1,11 21,31", "(5,5) (1,7) (8,2) (3,3)", "7 7 2 1 3 1"] {
        says(&shell, &check(pairs), 1, &["Move 1 fails"]);
    }
    says(&shell, &check("0 1 1 1 7 7 3 1"), 1, &["Move 2 fails"]);
    says(&shell, "echo S.G | slipmaze check - '(0,0,0,1) (0,1,0,2)'", 0, &["It wins in 2 moves"]);
}

#[test]
fn a_maze_with_no_way_out_is_told_so_whatever_the_program_printed() {
    let shell = Shell::new();
    for words in ["No path found.", "没有通路"] {
        let check = |maze: &str| format!("echo '{maze}' | slipmaze check - --answer '{words}'");
        says(&shell, &check("S.#G"), 2, &["no path can be read", "a program that finds no path is right"]);
        says(&shell, &check("S..G"), 2, &["no path can be read", "print moves such as"]);
    }
    says(&shell, "echo 'S.#G' | slipmaze check - R", 1, &["does not reach a goal", "has no way out"]);
    assert!(!says(&shell, "echo S..G | slipmaze check - R", 1, &["does not reach"]).contains("no way out"));
}

#[test]
fn an_answer_by_flag_is_never_a_file() {
    let shell = Shell::new();
    shell.run(r"printf 'S.\n#G\n' > maze; echo RD > out.txt");
    says(&shell, "slipmaze check maze out.txt", 0, &["It wins"]);
    says(&shell, "slipmaze check maze --answer out.txt", 2, &["the moves", "`o` is not a move"]);
    says(&shell, "echo RD | slipmaze check maze --answer -", 1, &["after 0 moves"]);
    says(&shell, "slipmaze check maze '[java.awt.Point[x=0,y=1], java.awt.Point[x=1,y=1]]'", 0, &["It wins"]);
    says(&shell, "slipmaze check maze 'out (1).txt'", 2, &["No such file"]);
}

#[test]
fn numbered_steps_in_gbk_are_read() {
    let shell = Shell::new();
    // Each line is `第N步：(0，N)`.
    let line =
        |step: u8| [&b"\xb5\xda"[..], &[step], b"\xb2\xbd\xa3\xba(0\xa3\xac", &[step], b")\r\n"].concat();
    fs::write(shell.path().join("out.txt"), (b'0'..=b'9').flat_map(line).collect::<Vec<_>>()).unwrap();
    says(&shell, "echo S........G | slipmaze check - out.txt", 0, &["GBK", "It wins in 9 moves"]);
}

#[test]
fn what_solve_prints_for_a_board_of_version_2_is_an_answer() {
    let shell = Shell::with(&crate::shell::repository().join("crates/slipmaze-cli/tests/promises/v2"), "v2");
    for name in ["mixed", "portals", "stones", "turns", "wrap"] {
        for flag in ["", "--json"] {
            let ran =
                shell.run(&format!("slipmaze solve v2/{name}.maze {flag} | slipmaze check v2/{name}.maze -"));
            assert!(ran.status == 0 && ran.text.contains("which is shortest"), "{name} {flag}: {ran:?}");
        }
    }
}

#[test]
fn the_contest_commands_refuse_a_board_of_version_2() {
    let shell = Shell::new();
    for (board, run_fault) in [(r"\nS.B.G", "crates"), (r"edge: wrap\n\nS#G", "other rules")] {
        let write = format!(r"printf 'version: 2\nrules: curling\n{board}' > b.maze");
        let judge = "slipmaze judge $(slipmaze convert b.maze --format code)";
        for (command, fault) in [(judge, "the contest lacks"), ("slipmaze check b.maze --run cat", run_fault)]
        {
            let ran = shell.run(&format!("{write}; {command} 2>&1"));
            assert!(ran.status == 2 && ran.text.contains(fault), "{command}: {ran:?}");
        }
    }
}
