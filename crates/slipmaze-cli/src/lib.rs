//! The `slipmaze` command: arguments, files, threads and the terminal. The puzzles' logic is in the libraries.
//!
//! This is a library only so that the Python package can hold the command. Nothing in it is promised.

mod canvas;
mod cli;
mod commands;
mod console;
mod failure;
mod file;
mod flags;
#[doc(hidden)]
pub mod host;
mod input;
mod linked_files;
mod ordered;
mod output;
mod progress;
mod signals;
mod status;
mod view;

use std::ffi::OsString;

/// Runs the command, and gives its exit status. The first argument is the program's name.
#[doc(hidden)]
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    cli::Cli::from_arguments(arguments).run().unwrap_or_else(failure::Failure::report).code()
}
