//! `judge` as a contest, a pipeline and a person meet it.

use std::{
    fs,
    io::{BufRead, BufReader, Read, Write},
    process::Stdio,
};

use crate::shell::Shell;

/// A board that takes exactly that many throws.
fn tunnel(throws: usize) -> String {
    format!("{} 1\n2 0 {}3\n", throws + 2, "1 ".repeat(throws - 1))
}

fn with_boards(text: &str) -> Shell {
    let shell = Shell::new();
    fs::write(shell.path().join("boards.in"), text).unwrap();
    shell
}

#[test]
fn answers_keep_their_order_on_any_number_of_threads() {
    let throws = || (0..5000).map(|number| 1 + number * 7 % 13);
    let shell = with_boards(&throws().map(tunnel).collect::<String>());
    for (limit, most) in [("", 10), ("--limit 3", 3), ("--limit none", 13)] {
        let lines: Vec<_> =
            throws().map(|n| if n <= most { format!("{n}\n") } else { "-1\n".into() }).collect();
        for line in ["slipmaze judge boards.in --threads 1", "cat boards.in | slipmaze judge --threads 4"] {
            let ran = shell.run(&format!("{line} {limit}"));
            assert!(ran.status == 0 && ran.text == lines.concat(), "{line} {limit}");
        }
    }
}

#[test]
fn bad_input_keeps_the_answers_before_it() {
    let shell = with_boards(&(tunnel(2).repeat(300) + "3 1\n2 7 3\n" + &tunnel(1)));
    for threads in [1, 4] {
        let ran = shell.run(&format!("slipmaze judge boards.in --threads {threads}"));
        let error = ran.text.strip_prefix(&"2\n".repeat(300)).unwrap();
        assert!(ran.status == 2 && error.starts_with("error: boards.in, line 602, column 3"), "{error}");
    }
}

#[test]
fn an_unsettled_board_stops_it_and_is_never_called_unsolvable() {
    let shell = with_boards(&(tunnel(2) + "1 2\n2\n3\n" + &tunnel(70) + &tunnel(1)));
    let ran = shell.run("slipmaze judge boards.in --limit none --budget 9");
    assert!(ran.text.starts_with("2\n1\nerror: boards.in: gave up on the board at line 6"), "{ran:?}");
    assert_eq!(ran.status, 3);
}

#[test]
fn each_board_is_answered_before_the_next_is_sent() {
    for threads in [1, 4] {
        let shell = Shell::new();
        let mut command =
            shell.command(&format!("slipmaze judge --limit none --budget 9 --threads {threads}"));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut input, mut output) =
            (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
        for throws in 1..5 {
            input.write_all(tunnel(throws).as_bytes()).unwrap();
            let mut line = String::new();
            output.read_line(&mut line).unwrap();
            assert_eq!(line, format!("{throws}\n"));
        }
        // It gives up without waiting for the end of the input.
        input.write_all(tunnel(70).as_bytes()).unwrap();
        let mut rest = String::new();
        output.read_to_string(&mut rest).unwrap();
        assert!(rest.contains("gave up") && child.wait().unwrap().code() == Some(3), "{rest}");
    }
}
