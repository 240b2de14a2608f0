//! The `slipmaze` program.

use std::process::ExitCode;

fn main() -> ExitCode {
    // On Windows, where the shell leaves that to the program, this expands patterns such as `levels/*.maze`.
    slipmaze_cli::run(wild::args_os()).into()
}
