//! `slipmaze analyze`: a report on each puzzle, or a check that a game's levels meet requirements.

mod require;
mod text;

use std::path::PathBuf;

use clap::Args;
use serde::Serialize;
use slipmaze::analyze::{PackCheck, Report, Requirement, Suggestions};

use crate::{
    console,
    failure::{Failure, InFile, Result},
    file::{InputFiles, Sink},
    flags::{BudgetFlag, Global, parsed},
    input::{self, Input, InputFlags},
    ordered,
    output::ReportFlags,
    status::ExitStatus,
};
use require::{RequirementCheck, Tally};

const EXAMPLES: &str = "\
Examples:
  slipmaze analyze level.maze                         the figures, with traps drawn on the board
  slipmaze analyze level.maze --suggest               and the best single-tile edits
  slipmaze analyze pack.maze --json                   one line of JSON a puzzle
  slipmaze analyze levels/*.maze --require unique,no-traps,moves=10..20
  slipmaze analyze pack.maze --require distinct,ramp  no repeats, and from easy to hard";

/// Count solutions, find traps and rate difficulty
///
/// A figure that the budget did not reach is null, never a guess. The exit status is 1 if a puzzle has no solution
/// or fails a requirement, and 3 if the budget ran out before that was known.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct AnalyzeCommand {
    /// Puzzle files or codes; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// List the single-tile edits that most lengthen the solution, make it unique or remove traps
    #[arg(long)]
    suggest: bool,
    /// Name only the puzzles that lack any of: solvable, unique, no-traps, minimal, moves=A..B, difficulty=A..B,
    /// distinct, ramp
    ///
    /// The last two take all the files, in order, as one pack. distinct: no level is a turned or mirrored copy of an
    /// earlier one. ramp: the difficulty rises, and never falls by more than a tenth or 1 point.
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = parsed::<Requirement>)]
    require: Vec<Requirement>,
    #[command(flatten)]
    budget: BudgetFlag,
    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    report: ReportFlags,
}

/// All that is said about one puzzle. It serialises as one line of `--json`.
#[derive(Debug, Serialize)]
struct Analysis {
    #[serde(flatten)]
    report: Report,
    #[serde(flatten)]
    suggestions: Option<Suggestions>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    requirements: Vec<RequirementCheck>,
    file: String,
    index: usize,
}

impl Analysis {
    fn status(&self) -> ExitStatus {
        require::status(&self.requirements).unwrap_or_else(|| self.report.outcome().into())
    }
}

impl AnalyzeCommand {
    pub fn run(self, global: &Global) -> Result<ExitStatus> {
        let is_json = self.report.is_json()?;
        let mut sink = self.report.open(&InputFiles::new(&self.files))?;
        let (mut status, mut tally, mut has_drawn) = (ExitStatus::Done, Tally::default(), false);
        let work = |(input, is_last): (Result<Input>, bool)| {
            let input = input?;
            self.analysis(&input).in_file(&input).map(|analysis| (input, analysis, is_last))
        };
        let mut pack = PackCheck::new(self.require.clone());
        let mut check = |(input, mut analysis, is_last): (Input, Analysis, bool)| {
            let name = format!("{}, index {}", analysis.file, analysis.index);
            let findings = pack.check(&name, input.puzzle(), &analysis.report, is_last).in_file(&input)?;
            let checks = self.require.iter().zip(findings);
            analysis.requirements =
                checks.map(|(required, finding)| RequirementCheck::new(required, finding)).collect();
            Ok((input, analysis))
        };
        let inputs = require::mark_last(self.input.read_all(&self.files), &self.require);
        let is_finite = self.files.iter().all(|file| input::is_finite(file));
        ordered::run(global.threads(), inputs, work, |analysed: Result<_>| {
            match analysed.and_then(&mut check) {
                Ok((_, analysis)) if sink.is_closed() => {
                    status = status.max(analysis.status());
                    if !is_finite {
                        return Err(Failure::unfinished_check(status));
                    }
                }
                Ok((input, analysis)) => {
                    status = status.max(analysis.status());
                    tally.add(analysis.status());
                    self.write(&mut sink, &input, &analysis, is_json, &mut has_drawn)?;
                }
                Err(failure) => status = status.max(failure.report()),
            }
            sink.flush()
        })?;
        if !self.require.is_empty() && !sink.is_closed() {
            console::note(tally);
        }
        if status != ExitStatus::Bad {
            sink.finish()?;
        }
        Ok(status)
    }

    fn analysis(&self, input: &Input) -> slipmaze::Result<Analysis> {
        self.budget.warn_if_unused_on(input.puzzle());
        let report = Report::new(input.puzzle(), &mut self.budget.fresh())?;
        let board = input.puzzle().as_board().filter(|_| self.suggest);
        let suggestions = board.map(|board| Suggestions::new(board, &mut self.budget.fresh())).transpose()?;
        Ok(Analysis {
            report,
            suggestions,
            requirements: Vec::new(),
            file: console::clean(&input.file),
            index: input.index,
        })
    }

    fn write(
        &self,
        sink: &mut Sink,
        input: &Input,
        analysis: &Analysis,
        is_json: bool,
        has_drawn: &mut bool,
    ) -> Result<()> {
        if self.suggest && analysis.suggestions.is_none() {
            console::warn(format_args!(
                "{input}: --suggest edits tiles, and this is a maze of cells; `convert --format blocks` makes tiles"
            ));
        }
        let failure_lines = require::failure_lines(input, &analysis.requirements);
        if is_json {
            failure_lines.iter().for_each(console::print);
            return sink.put(|out| {
                serde_json::to_writer(&mut *out, analysis).map_err(std::io::Error::from)?;
                Ok(writeln!(out)?)
            });
        }
        // With requirements, a board is shown only if it fails and edits were asked for.
        if self.require.is_empty() || (self.suggest && !failure_lines.is_empty()) {
            sink.put_bytes(if std::mem::replace(has_drawn, true) { "\n" } else { "" })?;
            sink.put(|out| {
                Ok(text::write(
                    out,
                    input,
                    &analysis.report,
                    analysis.suggestions.as_ref(),
                    self.report.has_colour(),
                )?)
            })?;
        }
        failure_lines.into_iter().try_for_each(|line| sink.put_bytes(line + "\n"))
    }
}
