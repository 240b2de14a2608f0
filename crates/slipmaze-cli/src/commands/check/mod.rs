//! `slipmaze check`: someone's route through one puzzle, or their program's answers to many.

use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;
use slipmaze::{
    Board, Error, Puzzle,
    solve::{Answer, AnswerReport, Method, Outcome, Verdict, solve},
};

use crate::{
    console,
    failure::{Failure, InFile, Result},
    file::{InputFiles, Sink},
    flags::{BudgetFlag, Global},
    input::{self, InputFlags},
    output::ReportFlags,
    status::ExitStatus,
    view,
};

mod against;
mod diagnosis;
#[cfg(target_os = "linux")]
mod orphans;
mod process;
mod run;

const EXAMPLES: &str = "\
Examples:
  slipmaze check level.maze ULDR                      letters
  slipmaze check maze.txt '(0,1) (1,1) (1,2)'         or the resting places
  slipmaze check robots.maze 3,4L 0,2D                with several stones, where each move begins
  slipmaze check Lab.java out.txt                     or what your program printed
  slipmaze check --run 'python3 curling.py'           find the mistake in a contest program
  slipmaze check boards.in --against mine.out         compare its output on your boards";

/// The longest answer that is read from a file.
const MOST_BYTES: u64 = 1 << 26;

/// Replay an answer and say where it fails, or find the mistake in a contest program
///
/// The exit status is 0 for a route that wins, shortest or not, or a program that is right, and 1 otherwise.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct CheckCommand {
    /// A puzzle file or code; - is standard input
    #[arg(required_unless_present = "run")]
    file: Option<PathBuf>,
    /// The letters U D L R, moves such as 3,4L, a list of ROW,COL, or a file that holds one of these or a marked matrix
    #[arg(required_unless_present_any = ["answer", "against", "run"])]
    moves: Vec<String>,
    /// The moves as text that is never taken for a file name
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, conflicts_with_all = ["moves", "against"])]
    answer: Option<String>,
    /// Compare the answers in OUTPUT (one a board: the fewest moves, or -1) and draw the first and the smallest
    /// wrong board
    #[arg(long, value_name = "OUTPUT", conflicts_with = "moves")]
    against: Option<PathBuf>,
    #[command(flatten)]
    program: run::RunFlags,
    #[command(flatten)]
    budget: BudgetFlag,
    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    report: ReportFlags,
}

impl CheckCommand {
    pub fn run(self, global: &Global) -> Result<ExitStatus> {
        let file = self.file.as_deref();
        if file == Some(Path::new("-")) && (self.moves == ["-"] || self.against == self.file) {
            return Err(Failure::usage(
                "standard input cannot be both the puzzle and the answer",
                "put one in a file",
            ));
        }
        self.program.warn_if_unused();
        if self.program.run.is_some() {
            process::end_on_signal();
        }
        let is_json = self.report.is_json()?;
        let answer_file = self.answer_file();
        let inputs = InputFiles::new(self.file.iter().chain(&self.against).chain(&answer_file));
        let mut sink = self.report.open(&inputs)?;
        let status = match (&self.program.run, &self.against, file) {
            (Some(line), ..) => self.test_program(line, &mut sink, is_json)?,
            (None, Some(answers), Some(file)) => {
                let answers = input::read_text(answers, MOST_BYTES, self.input.encoding)?;
                let comparison = against::compare(file, &answers, &self.input, self.budget, global)?;
                comparison.write(&mut sink, is_json, self.report.has_colour())?
            }
            (None, None, Some(file)) => self.replay(file, &mut sink, is_json)?,
            (None, _, None) => unreachable!("the arguments require a file"),
        };
        sink.finish().map(|()| status)
    }

    fn test_program(&self, line: &str, sink: &mut Sink, is_json: bool) -> Result<ExitStatus> {
        let diagnosis = self.program.diagnose(line, self.file.as_deref(), &self.input)?;
        if is_json {
            sink.put_bytes(json!(diagnosis).to_string() + "\n")?;
        } else {
            let (limit, has_colour) = (self.program.time_limit(), self.report.has_colour());
            sink.put(|out| Ok(diagnosis::explain(out, &diagnosis, limit, has_colour)?))?;
        }
        Ok(if diagnosis.smallest.is_none() { ExitStatus::Done } else { ExitStatus::No })
    }

    /// The file that holds the answer, unless the moves themselves were given.
    fn answer_file(&self) -> Option<PathBuf> {
        let text = self.moves.join(" ");
        let has_extension = text.rsplit_once('.').is_some_and(|(_, end)| {
            (1..=5).contains(&end.len()) && end.bytes().all(|byte| byte.is_ascii_alphabetic())
        });
        // `java.awt.Point[x=0,y=1]` has dots too.
        let is_like_path =
            text.contains(['.', '/', '\\']) && (has_extension || !text.contains(['(', '[', ',', '\n']));
        let may_be_file = is_like_path || Path::new(&text).exists();
        (text == "-" || (may_be_file && text.parse::<Answer>().is_err())).then(|| text.into())
    }

    fn answer(&self, puzzle: &Puzzle) -> Result<Answer> {
        let (text, name) = match self.answer_file() {
            Some(path) => (input::read_text(&path, MOST_BYTES, self.input.encoding)?, input::name_of(&path)),
            None => (self.answer.clone().unwrap_or_else(|| self.moves.join(" ")), "the moves".to_owned()),
        };
        let with_help = |error: Error| {
            if self.has_no_way_out(puzzle) {
                error.with_help("this maze has no way out, so a program that finds no path is right")
            } else {
                error
            }
        };
        let loaded = Answer::read(&text, puzzle).map_err(with_help).in_file(&name)?;
        if let Some(how) = &loaded.how_read {
            console::note(format_args!("{name}: read {how}"));
        }
        for warning in &loaded.warnings {
            console::warn(format_args!("{name}: {warning}"));
        }
        Ok(loaded.answer)
    }

    /// It is not asked of a sliding puzzle, where the proof may take much longer than the check.
    fn has_no_way_out(&self, puzzle: &Puzzle) -> bool {
        puzzle.as_board().is_none_or(Board::has_only_floor_and_walls)
            && puzzle.limit().is_none()
            && matches!(solve(puzzle, Method::Shortest, &mut self.budget.fresh()), Ok(Outcome::Unsolvable(_)))
    }

    fn replay(&self, file: &Path, sink: &mut Sink, is_json: bool) -> Result<ExitStatus> {
        let input = self.input.read_one(file)?;
        let puzzle = input.puzzle();
        self.budget.warn_if_unused_on(puzzle);
        let report = self.answer(puzzle)?.report(puzzle, &mut self.budget.fresh()).in_file(&input)?;
        let line = if is_json { json!(report).to_string() } else { describe(puzzle, report) };
        sink.put_bytes(line + "\n")?;
        if !is_json && !report.wins() && self.has_no_way_out(puzzle) {
            sink.put_bytes("This maze has no way out, so no path can win.\n")?;
        }
        Ok(if report.wins() { ExitStatus::Done } else { ExitStatus::No })
    }
}

fn describe(puzzle: &Puzzle, report: AnswerReport) -> String {
    let Some(other) = report.other_reading else {
        return describe_verdict(puzzle, report.verdict, report.fewest);
    };
    let start = puzzle.start();
    let rule = format!("A path begins at the start, {start}, and a place is ROW,COL, counted from 0.");
    match other.verdict {
        Verdict::Wins { moves, .. } => {
            format!(
                "It wins in {} when read {other}, but not as it is written.\n{rule}",
                view::moves(puzzle, moves)
            )
        }
        verdict => format!(
            "It does not win as it is written, and gets further when read {other}:\n{}\n{rule}",
            describe_verdict(puzzle, verdict, None)
        ),
    }
}

fn describe_verdict(puzzle: &Puzzle, verdict: Verdict, fewest: Option<usize>) -> String {
    match verdict {
        Verdict::Wins { moves, .. } => {
            let comparison = match fewest {
                Some(fewest) if fewest == moves => ", which is shortest".to_owned(),
                Some(fewest) => format!(", but it is not shortest: {fewest} will do"),
                None => "; the budget ran out before it was known whether that is shortest".to_owned(),
            };
            format!("It wins in {}{comparison}.", view::moves(puzzle, moves))
        }
        Verdict::Fails { number, at, fault, .. } => format!("Move {number} fails, from {at}: {fault}."),
        Verdict::Unfinished { moves, at, unmet: Some(unmet), .. } => {
            let place = if puzzle.is_goal(at) { "on the goal at" } else { "at" };
            format!("It does not win: after {} S is {place} {at}, but {unmet}.", view::moves(puzzle, moves))
        }
        Verdict::Unfinished { moves, at, .. } => {
            format!("It does not reach a goal: after {} it ends at {at}.", view::moves(puzzle, moves))
        }
    }
}
