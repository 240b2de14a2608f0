//! Output appears whole or not at all, whatever goes wrong.

use std::{
    fs,
    os::unix::fs::PermissionsExt,
    time::{Duration, Instant},
};

use crate::shell::Shell;

const ENDLESS: &str = "slipmaze generate maze --seed 1 --count 1000000000000";

fn with_old_file() -> Shell {
    let shell = Shell::new();
    fs::write(shell.path().join("out.maze"), "old").unwrap();
    shell
}

#[track_caller]
fn assert_untouched(shell: &Shell) {
    assert_eq!(shell.names(), ["examples", "out.maze"]);
    assert_eq!(fs::read_to_string(shell.path().join("out.maze")).unwrap(), "old");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for threads in [1, 3] {
        let ran =
            Shell::new().run(&format!("({ENDLESS} --threads {threads}; echo $? >&2) | head -n 1 >/dev/null"));
        assert_eq!(ran.text, "0\n");
    }
}

#[test]
fn bad_input_leaves_the_old_file() {
    let shell = with_old_file();
    let ran = shell.run("slipmaze convert examples/curling.maze missing.maze -o out.maze");
    assert_eq!(ran.status, 2);
    assert!(ran.text.contains("missing.maze"), "{ran:?}");
    assert_untouched(&shell);
}

#[test]
fn a_failed_write_leaves_the_old_file() {
    let shell = with_old_file();
    // With the signal ignored, a cap on file size fails a write half-way, as a full disk does.
    let ran = shell.run(&format!("trap '' XFSZ; ulimit -f 8; {ENDLESS} -o out.maze"));
    assert_eq!(ran.status, 2, "{ran:?}");
    assert!(ran.text.contains("out.maze"), "{ran:?}");
    assert_untouched(&shell);
}

#[test]
fn a_missing_folder_is_named() {
    let ran = Shell::new().run("slipmaze convert examples/curling.maze -o nowhere/out.json");
    assert_eq!(ran.status, 2);
    assert!(ran.text.contains("nowhere/out.json") && !ran.text.contains(".slipmaze-"), "{ran:?}");
}

#[test]
fn an_interruption_leaves_the_old_file() {
    for signal in ["INT", "TERM"] {
        let shell = with_old_file();
        let mut child = shell.command(&format!("exec {ENDLESS} -o out.maze")).spawn().unwrap();
        let began = Instant::now();
        while shell.names().len() < 3 && began.elapsed() < Duration::from_mins(1) {
            std::thread::sleep(Duration::from_millis(2));
        }
        shell.run(&format!("kill -{signal} {}", child.id()));
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert_untouched(&shell);
    }
}

#[test]
fn a_link_and_its_file_s_permissions_survive() {
    let shell = with_old_file();
    let ran = shell.run(
        "chmod 600 out.maze; ln -s out.maze link.maze; slipmaze convert examples/curling.maze -o link.maze",
    );
    assert_eq!(ran.status, 0, "{ran:?}");
    assert!(shell.path().join("link.maze").is_symlink());
    let file = shell.path().join("out.maze");
    assert!(fs::read_to_string(&file).unwrap().contains("rules: curling"));
    assert_eq!(fs::metadata(file).unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn a_set_is_the_same_on_any_number_of_threads_and_in_parts() {
    let shell = Shell::new();
    let set = |flags: &str| {
        shell.run(&format!("slipmaze generate maze --size 6 --seed 3 --json --solve {flags}")).text
    };
    let whole = set("--count 90 --threads 1");
    assert_eq!(whole.lines().count(), 90);
    assert_eq!(set("--count 90 --threads 5"), whole);
    assert_eq!(set("--count 40") + &set("--first 40 --count 50"), whole);
}

#[test]
fn a_title_cannot_steer_the_terminal() {
    let shell = Shell::new();
    fs::write(shell.path().join("evil.maze"), "title: a\x1b[2Jb\u{9b}c\n\nSG").unwrap();
    fs::write(shell.path().join("bad.maze"), "rules: \x1b[2J\n\nSG").unwrap();
    for command in [
        "solve evil.maze",
        "analyze evil.maze",
        "convert evil.maze",
        "convert evil.maze --json",
        "solve bad.maze",
    ] {
        let text = shell.run(&format!("slipmaze {command}")).text;
        assert!(text.contains("[2J") && !text.contains(['\x1b', '\u{9b}']), "{command}: {text:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn endless_or_absurd_input_is_refused_within_a_gigabyte() {
    let shell = Shell::new();
    for line in [
        "slipmaze solve /dev/zero",
        "slipmaze judge /dev/zero",
        "yes '[' | slipmaze solve -",
        "echo '99999999 99999999' | slipmaze judge",
        "slipmaze generate maze --seed 1 --size 32768",
        "slipmaze generate maze --seed 1 --size 32769",
        "slipmaze generate maze --seed 1 --size 99999999999999999999",
        "slipmaze generate maze --seed 1 --size 0",
    ] {
        let ran = shell.run(&format!("ulimit -v 1000000; {line}"));
        assert_eq!(ran.status, 2, "{line}: {ran:?}");
    }
}
