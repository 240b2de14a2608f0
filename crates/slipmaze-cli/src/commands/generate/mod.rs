//! `slipmaze generate`: one file for each kind's own flags, and [`set`] for what they share.

pub mod maze;
pub mod set;
pub mod sliding;

use clap::{Args, Subcommand};

use crate::{cli::Global, failure::Result, status::Status};

const EXAMPLES: &str = "\
Examples:
  slipmaze generate maze --shape hex --size 20 -o maze.svg
  slipmaze generate ice --moves 20 --unique --no-traps
  slipmaze generate curling --count 20 --ramp -o pack.maze";

/// Make mazes, ice puzzles or curling puzzles
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES, subcommand_value_name = "KIND", subcommand_help_heading = "Kinds")]
pub struct Generate {
    #[command(subcommand)]
    kind: Kind,
}

#[derive(Debug, Subcommand)]
enum Kind {
    Maze(maze::Maze),
    Ice(sliding::Ice),
    Curling(sliding::Curling),
}

impl Generate {
    pub fn run(self, global: &Global) -> Result<Status> {
        match self.kind {
            Kind::Maze(kind) => kind.run(global),
            Kind::Ice(kind) => kind.run(global),
            Kind::Curling(kind) => kind.run(global),
        }
    }
}
