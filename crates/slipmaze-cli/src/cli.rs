//! The list of commands.

use std::ffi::OsString;

use clap::{
    Args, CommandFactory, Parser, Subcommand,
    error::{ContextKind, ContextValue},
};

use crate::{
    commands::{self, generate::maze::MazeCommand},
    console,
    failure::Result,
    flags::Global,
    status::ExitStatus,
};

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
    Generate(commands::generate::GenerateCommand),
    Solve(commands::solve::SolveCommand),
    Judge(commands::judge::JudgeCommand),
    Check(commands::check::CheckCommand),
    #[command(alias = "analyse")]
    Analyze(commands::analyze::AnalyzeCommand),
    Convert(commands::convert::ConvertCommand),
    Book(Box<commands::book::BookCommand>),
    Play(commands::play::PlayCommand),
    Completions(commands::completions::CompletionsCommand),
    Man(commands::man::ManCommand),
}

/// One command with its flags, and no other.
#[derive(Parser)]
struct OneCommand<C: Args> {
    #[command(flatten)]
    command: C,
    #[command(flatten)]
    global: Global,
}

impl Cli {
    /// Reads the program's arguments, or exits with a usage error or the help.
    pub fn from_arguments(arguments: impl IntoIterator<Item = OsString>) -> Self {
        let arguments: Vec<_> = arguments.into_iter().collect();
        let parsed = Self::of_short_job(&arguments).map_or_else(|| Self::try_parse_from(&arguments), Ok);
        parsed.unwrap_or_else(|error| with_clean_arguments(error).exit())
    }

    /// These commands are often over in less time than it takes to set up the flags of all the others. It leaves
    /// the help and every error to the whole parser.
    fn of_short_job(arguments: &[OsString]) -> Option<Self> {
        let word = |place: usize| arguments.get(place).and_then(|word| word.to_str());
        let first = if word(1) == Some("--threads") { 3 } else { 1 };
        let without_name = |words: usize| arguments[..first].iter().chain(&arguments[first + words..]);
        match (word(first)?, word(first + 1)) {
            ("generate", Some("maze")) => {
                Self::of_one(without_name(2), |maze: MazeCommand| Command::Generate(maze.into()))
            }
            ("judge", _) => Self::of_one(without_name(1), Command::Judge),
            ("solve", _) => Self::of_one(without_name(1), Command::Solve),
            _ => None,
        }
    }

    fn of_one<'a, C: Args>(
        arguments: impl Iterator<Item = &'a OsString>,
        wrap: fn(C) -> Command,
    ) -> Option<Self> {
        let OneCommand { command, global } = OneCommand::try_parse_from(arguments).ok()?;
        Some(Self { command: wrap(command), global })
    }

    pub fn run(self) -> Result<ExitStatus> {
        let global = &self.global;
        if global.quiet {
            console::set_quiet();
        }
        match self.command {
            Command::Generate(command) => command.run(global),
            Command::Solve(command) => command.run(global),
            Command::Judge(command) => command.run(global),
            Command::Check(command) => command.run(global),
            Command::Analyze(command) => command.run(global),
            Command::Convert(command) => command.run(global),
            Command::Book(command) => command.run(global),
            Command::Play(command) => command.run(),
            Command::Completions(command) => command.run(Self::command()),
            Command::Man(command) => command.run(Self::command()),
        }
    }
}

/// `error`, with the arguments that it quotes made safe to show. Clap's own colours stay.
fn with_clean_arguments(mut error: clap::Error) -> clap::Error {
    let cleaned: Vec<_> = error
        .context()
        .filter_map(|(kind, value)| match value {
            ContextValue::String(text) => {
                Some((kind, console::clean(text))).filter(|(_, clean)| clean != text)
            }
            _ => None,
        })
        .collect();
    for (kind, text) in cleaned {
        error.insert(kind, ContextValue::String(text));
        // A tip quotes the argument again, mixed with colour codes from which it cannot be told apart.
        error.remove(ContextKind::Suggested);
    }
    error
}
