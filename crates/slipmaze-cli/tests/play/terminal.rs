//! A shell line in a pseudo-terminal, and the screen that it draws.

use std::{
    io::{Read, Write},
    path::Path,
    process::{Child, ExitStatus},
    sync::{Arc, mpsc},
    thread,
    time::Duration,
};

use pty_process::{
    Size,
    blocking::{Command, Pty},
};

/// How long the screen may stay silent. It only bounds a failing test, so it suits the slowest machine.
const PATIENCE: Duration = Duration::from_mins(2);

fn side(length: u16) -> std::num::NonZeroU16 {
    length.try_into().unwrap()
}

pub struct Terminal {
    pty: Arc<Pty>,
    shell: Child,
    output: mpsc::Receiver<Vec<u8>>,
    parser: vt100::Parser,
    /// Where the game keeps its progress.
    _state: tempfile::TempDir,
}

impl Terminal {
    /// Runs `line` at the root of the repository, in 80×24.
    pub fn run(line: &str) -> Self {
        let (pty, other_end) = pty_process::blocking::open().unwrap();
        pty.resize(Size::new(24, 80)).unwrap();
        let programs = Path::new(env!("CARGO_BIN_EXE_slipmaze")).parent().unwrap();
        // The shell stays until it is dropped. If it ended at once, a read could report the closed terminal while
        // the last lines were still on their way.
        let script = format!(
            r#"before=$(stty -g); {line}; status=$?
            [ "$before" = "$(stty -g)" ] && echo "status $status, modes restored"; echo "the end"
            exec cat >/dev/null"#
        );
        let state = tempfile::tempdir().unwrap();
        let shell = Command::new("sh")
            .args(["-c", &script])
            .current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."))
            .env("PATH", format!("{}:{}", programs.display(), std::env::var("PATH").unwrap()))
            .envs([("TERM", "xterm-256color"), ("LC_ALL", "C.UTF-8"), ("NO_COLOR", "")])
            .env("XDG_STATE_HOME", state.path())
            .spawn(other_end)
            .unwrap();
        let pty = Arc::new(pty);
        let (sender, output) = mpsc::channel();
        let reader = Arc::clone(&pty);
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(len @ 1..) = (&*reader).read(&mut bytes) {
                drop(sender.send(bytes[..len].to_vec()));
            }
        });
        Self { pty, shell, output, parser: vt100::Parser::new(side(24), side(80), 0), _state: state }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        (&*self.pty).write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.parser.set_size(side(height), side(width));
        self.pty.resize(Size::new(height, width)).unwrap();
        self
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    #[track_caller]
    pub fn expect(&mut self, words: &str) -> &mut Self {
        while !self.screen().contents().contains(words) {
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) => self.parser.process(&bytes),
                Err(fault) => panic!("no {words:?} ({fault}) in\n{}", self.screen().contents()),
            }
        }
        self
    }

    /// Waits for the shell, or the program that it became, to end.
    pub fn wait(&mut self) -> ExitStatus {
        self.shell.wait().unwrap()
    }

    /// Waits for the line to end with that status and the terminal as it was, and gives what it printed.
    #[track_caller]
    pub fn expect_exit(&mut self, status: i32) -> String {
        let text = self.expect("the end").screen().contents();
        assert!(text.contains(&format!("status {status}, modes restored")), "{text}");
        assert!(!self.screen().alternate_screen() && !self.screen().hide_cursor());
        text
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        // The end of the shell hangs up on a game that a failed test has left running.
        drop(self.shell.kill());
        drop(self.shell.wait());
    }
}
