//! Running shell lines in a scratch folder, with the built `slipmaze` on the path.

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use tempfile::TempDir;

pub fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

pub struct Shell(TempDir);

/// Standard output and error as they were interleaved, and the exit status.
#[derive(Debug)]
pub struct Ran {
    pub text: String,
    pub status: i32,
}

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

impl Shell {
    /// A folder that holds a copy of the repository's `examples`.
    pub fn new() -> Self {
        Self::with(&repository().join("examples"), "examples")
    }

    /// A folder that holds a copy of `folder` under `name`.
    pub fn with(folder: &Path, name: &str) -> Self {
        let shell = Self(TempDir::new().unwrap());
        copy(folder, &shell.path().join(name));
        shell
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn command(&self, line: &str) -> Command {
        let folder = Path::new(env!("CARGO_BIN_EXE_slipmaze")).parent().unwrap();
        let path = format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
        let mut command = Command::new("sh");
        command.args(["-c", &format!("exec 2>&1\n{line}")]).env("PATH", path).current_dir(self.path());
        command.stdin(Stdio::null());
        command
    }

    pub fn run(&self, line: &str) -> Ran {
        let output = self.command(line).output().unwrap();
        Ran {
            text: String::from_utf8_lossy(&output.stdout).into_owned(),
            status: output.status.code().unwrap_or(-1),
        }
    }

    /// The names in the folder, hidden ones too.
    pub fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.path()).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }
}
