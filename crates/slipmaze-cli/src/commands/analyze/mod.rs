//! `slipmaze analyze`: a report on each puzzle, or a guard for a game's levels.

mod guard;
mod text;

use std::path::PathBuf;

use clap::Args;
use serde::Serialize;
use slipmaze::{
    Puzzle,
    analyze::{BoardReport, MazeReport, Requirement, Suggestions},
    solve::Outcome,
};

use crate::{
    cli::Global,
    console,
    failure::{InFile, Result},
    file::Sink,
    flags::BudgetFlag,
    input::{Input, InputFlags},
    ordered,
    output::ReportFlags,
    status::Status,
};
use guard::{Check, Tally};

const EXAMPLES: &str = "\
Examples:
  slipmaze analyze level.maze                         the figures, with traps drawn on the board
  slipmaze analyze level.maze --suggest               and the best single-tile edits
  slipmaze analyze pack.maze --json                   one line of JSON a puzzle
  slipmaze analyze levels/*.maze --require unique,no-traps,moves=10..20";

/// Count solutions, find traps and rate difficulty
///
/// A figure that the budget left open is null, never a guess. The exit status is 1 if a puzzle has no solution
/// or fails a requirement, and 3 if the budget ran out before that was known.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Analyze {
    /// Puzzle files or codes; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// List the single-tile edits that most lengthen the solution, make it unique or remove traps
    #[arg(long)]
    suggest: bool,
    /// Name only the puzzles that lack any of: solvable, unique, no-traps, minimal, moves=A..B, difficulty=A..B
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = guard::parse)]
    require: Vec<Requirement>,
    #[command(flatten)]
    budget: BudgetFlag,
    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    report: ReportFlags,
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
enum Report {
    Board(BoardReport),
    Maze(MazeReport),
}

impl Report {
    fn outcome(&self) -> &Outcome {
        match self {
            Self::Board(report) => &report.outcome,
            Self::Maze(report) => &report.outcome,
        }
    }
}

/// All that is said about one puzzle. It serialises as one line of `--json`.
#[derive(Debug, Serialize)]
struct Review {
    #[serde(flatten)]
    report: Report,
    #[serde(flatten)]
    suggestions: Option<Suggestions>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    requirements: Vec<Check>,
    file: String,
    index: usize,
}

impl Review {
    fn status(&self) -> Status {
        guard::status(&self.requirements).unwrap_or_else(|| self.report.outcome().into())
    }
}

impl Analyze {
    pub fn run(self, global: &Global) -> Result<Status> {
        let is_json = self.report.is_json()?;
        let mut sink = Sink::open(self.report.output.as_deref())?;
        let (mut status, mut tally, mut has_drawn) = (Status::Done, Tally::default(), false);
        let work = |input: Result<Input>| {
            let input = input?;
            self.review(&input).in_file(&input).map(|review| (input, review))
        };
        ordered::run(global.threads(), self.input.read_all(&self.files), work, |reviewed: Result<_>| {
            match reviewed {
                Ok((input, review)) => {
                    status = status.max(review.status());
                    tally.add(review.status());
                    self.write(&mut sink, &input, &review, is_json, &mut has_drawn)?;
                }
                Err(failure) => status = status.max(failure.report()),
            }
            sink.flush()
        })?;
        if !self.require.is_empty() {
            console::note(tally);
        }
        if status != Status::Bad {
            sink.finish()?;
        }
        Ok(status)
    }

    fn review(&self, input: &Input) -> slipmaze::Result<Review> {
        let (report, suggestions) = match input.puzzle() {
            Puzzle::Board(board) => (
                Report::Board(BoardReport::new(board, &mut self.budget.fresh())?),
                self.suggest.then(|| Suggestions::new(board, &mut self.budget.fresh())).transpose()?,
            ),
            Puzzle::Maze(maze) => (Report::Maze(MazeReport::new(maze)?), None),
        };
        let requirements = self.require.iter().map(|requirement| Check::new(requirement, &report)).collect();
        Ok(Review {
            report,
            suggestions,
            requirements,
            file: console::clean(&input.file),
            index: input.index,
        })
    }

    fn write(
        &self,
        sink: &mut Sink,
        input: &Input,
        review: &Review,
        is_json: bool,
        has_drawn: &mut bool,
    ) -> Result<()> {
        if self.suggest && review.suggestions.is_none() {
            console::warn(format_args!(
                "{input}: --suggest edits tiles, and this is a maze of cells; `convert --format blocks` makes tiles"
            ));
        }
        let complaints = guard::complaints(input, &review.requirements);
        if is_json {
            complaints.iter().for_each(console::print);
            return sink.put(|out| {
                serde_json::to_writer(&mut *out, review).map_err(std::io::Error::from)?;
                Ok(writeln!(out)?)
            });
        }
        // A guard is brief: it shows a board only where it fails and edits were asked for.
        if self.require.is_empty() || (self.suggest && !complaints.is_empty()) {
            sink.put_bytes(if std::mem::replace(has_drawn, true) { "\n" } else { "" })?;
            sink.put(|out| Ok(text::write(out, input, review, self.report.has_colour())?))?;
        }
        complaints.into_iter().try_for_each(|line| sink.put_bytes(line + "\n"))
    }
}
