//! The `slipmaze` command: arguments, files, threads and the terminal. The puzzles' logic is in the libraries.

mod canvas;
mod cli;
mod commands;
mod console;
mod failure;
mod file;
mod flags;
mod input;
mod linked_files;
mod ordered;
mod output;
mod progress;
mod signals;
mod status;
mod view;

use std::process::ExitCode;

fn main() -> ExitCode {
    cli::Cli::from_arguments().run().unwrap_or_else(|failure| failure.report()).into()
}
