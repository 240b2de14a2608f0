//! `slipmaze generate`: one file for each kind's own flags, and [`set`] for what they share.

pub mod maze;
pub mod outline;
pub mod repeats;
pub mod set;
pub mod sliding;

use clap::{Args, Subcommand};

use crate::{failure::Result, flags::Global, status::ExitStatus};

const EXAMPLES: &str = "\
Examples:
  slipmaze generate maze --shape hex --size 20 -o maze.svg
  slipmaze generate ice --moves 20 --unique --no-traps
  slipmaze generate curling --count 20 --ramp -o pack.maze";

/// Make mazes, ice puzzles or curling puzzles
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES, subcommand_value_name = "KIND", subcommand_help_heading = "Kinds")]
pub struct GenerateCommand {
    #[command(subcommand)]
    kind: Generator,
}

#[derive(Debug, Subcommand)]
enum Generator {
    Maze(maze::MazeCommand),
    Ice(sliding::IceCommand),
    Curling(sliding::CurlingCommand),
}

impl From<maze::MazeCommand> for GenerateCommand {
    fn from(maze: maze::MazeCommand) -> Self {
        Self { kind: Generator::Maze(maze) }
    }
}

impl GenerateCommand {
    pub fn run(self, global: &Global) -> Result<ExitStatus> {
        match self.kind {
            Generator::Maze(kind) => kind.run(global),
            Generator::Ice(kind) => kind.run(global),
            Generator::Curling(kind) => kind.run(global),
        }
    }
}
