//! The game in a real pseudo-terminal, and puzzle codes in place of files.
#![cfg(unix)]

mod terminal;

use std::{
    io::{BufRead, BufReader},
    os::unix::process::ExitStatusExt,
};

use assert_cmd::cargo::cargo_bin_cmd;
use terminal::Terminal;

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const LEFT: &str = "\x1b[D";

/// `S..#G` under curling's rules. Every later release must read it too.
const CODE: &str = "slip1-AFBAABEBALKEQG7Ylg";

/// The exit status, and all that was printed.
fn run(arguments: &[&str]) -> (i32, String) {
    let output = cargo_bin_cmd!("slipmaze").args(arguments).output().unwrap();
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn a_whole_game_with_a_fall_a_hint_a_break_and_a_win() {
    let mut first = Terminal::run("slipmaze play examples/curling.maze");
    first.expect("Moves 0   Best 6   Limit 12").press(DOWN).expect("fell off the board");
    first.press("i").expect("Undo 1 move").press("ui").expect("Hint: go left");
    first.press(&LEFT.repeat(2)).expect("Moves 2").resize(20, 6).expect("Too small");
    first.resize(100, 30).expect("Moves 2").press("q");
    let farewell = first.expect_exit(0);
    let command = farewell.lines().find(|line| line.contains("slipmaze play slip1-")).unwrap();

    let mut second = Terminal::run(command);
    second.expect("Six throws").expect("Moves 2").press(&["h", UP, "dl"].concat());
    second.expect("Solved in 6 throws: the shortest possible!").press("q").expect_exit(0);
}

#[test]
fn a_level_can_come_through_a_pipe() {
    let mut game = Terminal::run("slipmaze generate ice --seed 1 --moves 5 | slipmaze play -");
    game.expect("Best 5").press("i").expect("The goal is 5 moves away").press("q").expect_exit(0);
}

#[test]
fn the_menu_leads_to_a_level_and_ctrl_c_leaves_it() {
    let mut game = Terminal::run("slipmaze play");
    game.expect("Classroom maze").press("jjl\r").expect("Ice 1 (medium)").expect("Moves 0").press("\x03");
    assert!(game.expect_exit(130).replace('\n', "").contains("--kind ice --difficulty medium"));
}

#[test]
fn the_course_goes_on_from_the_last_run_and_explains_a_new_tile() {
    let folder = tempfile::tempdir().unwrap();
    let play = |flags| {
        Terminal::run(&format!("XDG_STATE_HOME={} slipmaze play --kind ice {flags}", folder.path().display()))
    };
    // The first level takes one move, and the walls of its door allow no other.
    play("").expect("Ice 1 of 53").press("hjkl").expect("Solved in 1 move").press("q").expect_exit(0);
    play("").expect("Ice 2 of 53").expect("Best 2").press("q").expect_exit(0);
    play("--wins 5").expect("Ice 6 of 53").expect("The stone stops on it.").press("q").expect_exit(0);

    let file = folder.path().join("slipmaze/progress.json");
    assert_eq!(std::fs::read_to_string(&file).unwrap(), r#"{"version":1,"wins":{"ice":1}}"#);
    std::fs::write(&file, "damaged").unwrap();
    let farewell = play("").expect("Ice 1 of 53").press("hjkl").expect("Solved").press("q").expect_exit(0);
    assert!(farewell.contains("progress is not kept"), "{farewell}");
    assert_eq!(std::fs::read_to_string(&file).unwrap(), "damaged");
}

#[test]
fn termination_gives_the_terminal_back() {
    let folder = tempfile::tempdir().unwrap();
    let id = folder.path().join("id");
    let mut game = Terminal::run(&format!("sh -c 'echo $$ > {}; exec slipmaze play'", id.display()));
    assert!(game.expect("Classroom maze").screen().alternate_screen());
    let kill = format!("kill {}", std::fs::read_to_string(id).unwrap());
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    game.expect_exit(143);
}

#[test]
fn ctrl_c_in_the_game_is_death_by_the_signal() {
    let mut game = Terminal::run("exec slipmaze play");
    assert_eq!(game.expect("Classroom maze").press("\x03").wait().signal(), Some(2));
}

#[test]
fn the_game_ends_with_its_terminal_even_if_hangups_are_ignored() {
    let (pty, other_end) = pty_process::blocking::open().unwrap();
    pty.resize(pty_process::Size::new(24, 80)).unwrap();
    let mut game = pty_process::blocking::Command::new("sh")
        .args(["-c", r#"trap '' HUP; exec "$0" play"#, env!("CARGO_BIN_EXE_slipmaze")])
        .env("TERM", "xterm")
        .spawn(other_end)
        .unwrap();
    let mut pieces = BufReader::new(&pty).split(0x1b).map(Result::unwrap);
    assert!(pieces.any(|piece| String::from_utf8_lossy(&piece).contains("Classroom")));
    drop(pty);
    assert!(!game.wait().unwrap().success());
}

#[test]
fn no_color_and_a_plain_locale_are_heeded() {
    let is_coloured = |game: &Terminal| game.screen().cell(0, 0).unwrap().bgcolor() != vt100::Color::Default;
    let mut rich = Terminal::run(&format!("slipmaze play {CODE}"));
    rich.expect("q quit");
    assert!(is_coloured(&rich) && !rich.screen().contents().is_ascii());
    let mut plain = Terminal::run(&format!("NO_COLOR=1 LC_ALL=C slipmaze play {CODE}"));
    plain.expect("q quit");
    assert!(!is_coloured(&plain) && plain.screen().contents().is_ascii());
}

#[test]
fn what_cannot_be_played_is_refused_with_the_reason() {
    let hex = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/hex.maze");
    let refusals: [(&[&str], &str); 6] = [
        (&[], "the game needs a terminal"),
        (&[hex], "slipmaze convert FILE -o maze.svg"),
        (&[CODE, "--played", "RRR"], "the game is won already"),
        (&[CODE, "--first", "1"], "no puzzle at index 1"),
        (&["--kind", "ice", "--method", "exhaustive"], "needs a limit"),
        (&["--limit", "3"], "apply to a file"),
    ];
    for (arguments, reason) in refusals {
        let (status, text) = run(&[&["play"], arguments].concat());
        assert!(status == 2 && text.contains(reason), "{arguments:?}: {text}");
    }
}

#[test]
fn every_command_takes_a_code_and_refuses_a_damaged_one() {
    let link = format!("https://example.org/play.html#{CODE}");
    let damaged = CODE.replace("ALK", "ALL");
    let commands: [(&[&str], &str); 5] = [
        (&["solve", "--json"], r#""directions":"RR""#),
        (&["convert"], "S..#G"),
        (&["analyze", "--json"], r#""shortest_solutions":1"#),
        (&["check", "RR"], "wins"),
        (&["judge"], "2\n"),
    ];
    for (command, answer) in commands {
        let with = |code| run(&[&[command[0], code], &command[1..]].concat());
        for (status, text) in [with(CODE), with(&link)] {
            assert!(status == 0 && text.contains(answer), "{command:?}: {text}");
        }
        let (status, text) = with(&damaged);
        assert!(status == 2 && text.contains("code is damaged"), "{command:?}: {text}");
    }
    assert!(!run(&["solve", "slip1-missing.maze"]).1.contains("damaged"));
}

#[test]
fn several_stones_are_chosen_with_tab_and_resumed() {
    let level = r"printf 'version: 2\nrules: ice\nfinish: stop\n\nS$G..\n....@\n...@#\n'";
    let mut first = Terminal::run(&format!("{level} | slipmaze play -"));
    first.expect("Gems left 1").press("\t").expect("another stone, at 1,4").press(UP).expect("Moves 1");
    first.press("\x1b[Z").expect("the main stone").press("\t\t").press(UP).expect("Moves 2").press("q");
    let text = first.expect_exit(0);
    let command = text.lines().find(|line| line.contains("slipmaze play slip")).unwrap();

    let mut second = Terminal::run(command);
    second.expect("Moves 2").press("i").expect("go right with the stone at 0,0").press("d");
    second.expect("Solved in 3 moves").expect("Gems left 0").press("q").expect_exit(0);
}
