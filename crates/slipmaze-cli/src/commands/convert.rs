//! `slipmaze convert`, whose work `solve` shares: read, perhaps solve, write.

use std::path::PathBuf;

use clap::Args;

use crate::{
    cli::Global,
    failure::{InFile, Result},
    flags::SolveFlags,
    input::{Input, InputFlags},
    ordered,
    output::{Item, Output, OutputFlags, Renderer, Subject},
    status::Status,
};

const EXAMPLES: &str = "\
Examples:
  slipmaze convert level.maze --json                  JSON, for a game to load
  slipmaze convert maze.png -o maze.maze              a picture as an editable file
  slipmaze convert level.maze --solve -o answer.svg   a picture with the solution
  slipmaze convert pack.maze -o 'level-{\x1b[0mn}.png'       one picture a puzzle";

/// Write puzzles in another format, or as pictures
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Convert {
    /// Puzzle files or codes; - is standard input
    #[arg(required = true, value_name = "FILE")]
    pub(super) files: Vec<PathBuf>,
    #[command(flatten)]
    pub(super) solving: SolveFlags,
    #[command(flatten)]
    pub(super) input: InputFlags,
    #[command(flatten)]
    pub(super) output: OutputFlags,
}

impl Convert {
    pub fn run(self, global: &Global) -> Result<Status> {
        self.write(global, Subject::Puzzles)
    }

    pub(super) fn write(self, global: &Global, subject: Subject) -> Result<Status> {
        let renderer = Renderer::new(&self.output, subject, global.threads())?;
        let mut output = Output::open(&renderer)?;
        let work = |(number, input): (u64, Result<Input>)| {
            let input = input?;
            let outcome = self.solving.outcome(input.puzzle()).in_file(&input)?;
            let source = Some(input.to_string());
            renderer.prepare(Item {
                puzzle: input.loaded.puzzle,
                outcome,
                seed: None,
                search: self.solving.search,
                carving: None,
                original: input.loaded.picture.filter(|_| subject == Subject::Solutions),
                number,
                source,
            })
        };
        // A program at the other end of a pipe may wait for each answer before it sends the next puzzle.
        let is_dialogue = self.files.iter().any(|file| file == "-");
        ordered::run(global.threads(), (0..).zip(self.input.read_all(&self.files)), work, |prepared| {
            match prepared {
                Ok(prepared) => output.put(prepared)?,
                Err(failure) => output.skip(&failure)?,
            }
            if is_dialogue { output.flush() } else { Ok(()) }
        })?;
        output.finish()
    }
}
