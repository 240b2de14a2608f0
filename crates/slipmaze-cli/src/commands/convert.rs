//! `slipmaze convert`, whose work `solve` shares: read, perhaps solve, write.

use std::path::PathBuf;

use clap::Args;
use slipmaze::format::Found;

use crate::{
    console,
    failure::{Failure, InFile, Result},
    file::InputFiles,
    flags::{Global, SolveFlags},
    input::{self, Input, InputFlags},
    ordered,
    output::{
        Output, OutputFlags, OutputItem, OutputSubject, PreparedItem, Renderer, TracedItem, number_in_help,
    },
    status::ExitStatus,
};

fn examples() -> String {
    format!(
        "\
Examples:
  slipmaze convert level.maze --json                  JSON, for a game to load
  slipmaze convert maze.png -o maze.maze              a picture as an editable file
  slipmaze convert level.maze --solve -o answer.svg   a picture with the solution
  slipmaze convert pack.maze -o 'level-{}.png'       one picture a puzzle",
        number_in_help()
    )
}

/// Write puzzles in another format, or as pictures
#[derive(Debug, Args)]
#[command(after_help = examples())]
pub struct ConvertCommand {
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

/// What is to be written for one input.
#[expect(clippy::large_enum_variant, reason = "nearly every one is a puzzle")]
enum Prepared {
    Puzzle(PreparedItem),
    Traced(TracedItem),
}

impl ConvertCommand {
    pub fn run(self, global: &Global) -> Result<ExitStatus> {
        self.write(global, OutputSubject::Puzzles)
    }

    pub(super) fn write(self, global: &Global, subject: OutputSubject) -> Result<ExitStatus> {
        let renderer = Renderer::new(&self.output, subject, global.threads())?;
        if self.solving.compare {
            renderer.check_comparison()?;
        }
        renderer.warn_of_unused_flags(self.solving)?;
        let budget = self.solving.search.budget;
        let may_solve = self.solving.is_wanted() || renderer.may_animate_route() || renderer.rates_puzzles();
        if budget.budget.is_some() && !may_solve {
            console::warn_of_no_effect("--budget", "nothing is solved without --solve");
        }
        let inputs = InputFiles::new(&self.files).rewritten_with(self.input.options());
        let mut output = Output::open(&renderer, &inputs)?;
        let work = |(number, input): (u64, Result<Input<Found>>)| {
            let input = input?;
            let source = input.to_string();
            let loaded = match input.loaded {
                Found::Puzzle(loaded) => loaded,
                Found::Traced(traced) => {
                    budget.warn_if_given_for_traced();
                    return Ok(Prepared::Traced(TracedItem { traced, number, source }));
                }
            };
            if may_solve && self.solving.is_shortest() {
                budget.warn_if_unused_on(&loaded.puzzle);
            }
            let solution = self.solving.solution(&loaded.puzzle).in_file(&source)?;
            let item = OutputItem {
                puzzle: loaded.puzzle,
                solution,
                seed: None,
                search: self.solving.search,
                carving: None,
                original: loaded.picture.filter(|_| subject == OutputSubject::Solutions),
                number,
                source: Some(source),
            };
            renderer.prepare(item).map(Prepared::Puzzle)
        };
        // A program at the other end of a pipe may wait for each answer before it sends the next puzzle.
        let is_interactive = self.files.iter().any(|file| file == "-");
        // If the pipe closes, input that is sure to end is still read through, so that the status is true.
        let is_finite = self.files.iter().all(|file| input::is_finite(file));
        let refusal = renderer.refusal_of_traced(self.solving)?;
        let found = self.input.find_all(&self.files, refusal.as_deref());
        ordered::run(global.threads(), (0..).zip(found), work, |prepared| {
            match (prepared, output.status_if_closed()) {
                (Ok(Prepared::Puzzle(prepared)), Some(_)) if is_finite => output.count_unwritten(&prepared),
                (Ok(Prepared::Traced(_)), Some(_)) if is_finite => {}
                (Ok(_), Some(status)) => return Err(Failure::unfinished_check(status)),
                (Ok(Prepared::Puzzle(prepared)), None) => output.put(prepared)?,
                (Ok(Prepared::Traced(traced)), None) => output.put_traced(&traced)?,
                (Err(failure), _) => output.skip(failure)?,
            }
            if is_interactive {
                output.flush()?;
            }
            // A run that solves goes on to the next puzzle, to learn whether its check is finished.
            let status = output.status_if_closed().filter(|_| !is_finite && !self.solving.is_wanted());
            status.map_or(Ok(()), |status| Err(Failure::closed_pipe(status)))
        })?;
        output.finish()
    }
}
