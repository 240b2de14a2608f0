//! The commands, and the flags that all of them take.

use std::num::NonZeroUsize;

use clap::{Args, Parser, Subcommand};

use crate::{commands, console, failure::Result, status::Status};

const EXAMPLES: &str = "\
Examples:
  slipmaze generate maze --solve           make a maze and show the way through
  slipmaze solve homework.txt              solve a maze in almost any format
  slipmaze judge < boards.in               answer the Curling 2.0 contest problem
  slipmaze book --count 50 -o book.pdf     make a puzzle book with answers
  slipmaze play                            play in the terminal

Exit status: 0 done; 1 no solution, or a wrong answer; 2 bad usage, input or I/O; 3 gave up at the budget.";

/// Generate, solve, play and print mazes and sliding puzzles.
#[derive(Debug, Parser)]
#[command(name = "slipmaze", bin_name = "slipmaze", version, after_help = EXAMPLES, max_term_width = 110)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    global: Global,
}

#[derive(Debug, Subcommand)]
enum Command {
    Generate(commands::generate::Generate),
    Solve(commands::solve::Solve),
    Judge(commands::judge::Judge),

    Check(commands::check::Check),
    #[command(alias = "analyse")]
    Analyze(commands::analyze::Analyze),

    Convert(commands::convert::Convert),
    Book(Box<commands::book::Book>),

    Play(commands::play::Play),
    Completions(commands::completions::Completions),
    Man(commands::man::Man),
}

/// The flags that every command takes.
#[derive(Debug, Args)]
#[command(next_help_heading = "General")]
pub struct Global {
    /// Work on at most N puzzles at once; the output is the same for any N [default: every core]
    #[arg(long, global = true, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Leave out notes and progress; warnings and errors stay
    #[arg(short, long, global = true)]
    quiet: bool,
}

impl Global {
    /// How many threads to use.
    pub fn threads(&self) -> usize {
        const MOST: usize = 256;
        self.threads
            .or_else(|| std::thread::available_parallelism().ok())
            .map_or(1, |count| count.get().min(MOST))
    }
}

impl Cli {
    pub fn run(self) -> Result<Status> {
        let global = &self.global;
        console::set_quiet(global.quiet);
        match self.command {
            Command::Generate(command) => command.run(global),
            Command::Solve(command) => command.run(global),
            Command::Judge(command) => command.run(global),

            Command::Check(command) => command.run(global),
            Command::Analyze(command) => command.run(global),

            Command::Convert(command) => command.run(global),
            Command::Book(command) => command.run(global),

            Command::Play(command) => command.run(),
            Command::Completions(command) => command.run(),
            Command::Man(command) => command.run(),
        }
    }
}
