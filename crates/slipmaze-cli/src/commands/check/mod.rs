//! `slipmaze check`: someone's route through one puzzle, or their program's answers to many.

use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;
use slipmaze::{
    Puzzle,
    solve::{self, Answer, Method, Outcome, Verdict},
};

use crate::{
    cli::Global,
    failure::{Failure, InFile, Result},
    file::Sink,
    flags::BudgetFlag,
    input::{self, InputFlags},
    output::ReportFlags,
    status::Status,
    view,
};

mod against;

const EXAMPLES: &str = "\
Examples:
  slipmaze check level.maze ULDR                      letters
  slipmaze check maze.txt '(0,1) (1,1) (1,2)'         or the resting places
  slipmaze check maze.txt my-route.txt                or a file that holds either
  slipmaze check boards.in --against mine.out         a contest program's output";

/// The longest answer that is read from a file.
const MOST_BYTES: u64 = 1 << 26;

/// Replay an answer and say where it fails, or compare a program's output with the right one
///
/// The exit status is 0 for a route that wins, shortest or not, and 1 for one that does not.
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Check {
    /// A puzzle file or code; - is standard input
    file: PathBuf,
    /// The letters U D L R, a list of ROW,COL, or a file that holds either
    #[arg(required_unless_present = "against")]
    moves: Vec<String>,
    /// Compare the answers in OUTPUT (one a board: the fewest moves, or -1) and draw the first wrong board
    #[arg(long, value_name = "OUTPUT", conflicts_with = "moves")]
    against: Option<PathBuf>,
    #[command(flatten)]
    budget: BudgetFlag,
    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    report: ReportFlags,
}

impl Check {
    pub fn run(self, global: &Global) -> Result<Status> {
        if self.file == Path::new("-") && (self.moves == ["-"] || self.against == Some(self.file.clone())) {
            return Err(Failure::usage(
                "standard input cannot be both the puzzle and the answer",
                "put one in a file",
            ));
        }
        let is_json = self.report.is_json()?;
        let mut sink = Sink::open(self.report.output.as_deref())?;
        let status = match &self.against {
            Some(answers) => against::compare(&self, answers, global)?.write(
                &mut sink,
                is_json,
                self.report.has_colour(),
            )?,
            None => self.replay(&mut sink, is_json)?,
        };
        sink.finish().map(|()| status)
    }

    fn answer(&self) -> Result<Answer> {
        let text = self.moves.join(" ");
        let path = Path::new(&text);
        match text.parse() {
            Ok(answer) if text != "-" => Ok(answer),
            Err(error) if !path.exists() && !text.contains(['.', '/', '\\']) => {
                Err(error).in_file("the moves")
            }
            _ => String::from_utf8_lossy(&input::read_whole(path, MOST_BYTES)?)
                .parse::<Answer>()
                .in_file(input::name_of(path)),
        }
    }

    fn best(&self, puzzle: &Puzzle) -> slipmaze::Result<Outcome> {
        solve::solve(puzzle, Method::Shortest, &mut self.budget.fresh())
    }

    fn replay(&self, sink: &mut Sink, is_json: bool) -> Result<Status> {
        let input = self.input.read_one(&self.file)?;
        let puzzle = input.puzzle();
        let verdict = self.answer()?.check(puzzle).in_file(&input)?;
        let (status, line, object) = match verdict {
            Verdict::Wins { moves, .. } => {
                let best = match self.best(puzzle).in_file(&input)? {
                    Outcome::Unknown { lower_bound, .. } => Some(moves).filter(|&moves| moves <= lower_bound),
                    outcome => outcome.moves(),
                };
                let comparison = match best {
                    Some(best) if best == moves => ", which is shortest".to_owned(),
                    Some(best) => format!(", but it is not shortest: {best} will do"),
                    None => "; the budget ran out before it was known whether that is shortest".to_owned(),
                };
                let line = format!("It wins in {}{comparison}.", view::moves(puzzle, moves));
                let shortest = best.map(|best| best == moves);
                (
                    Status::Done,
                    line,
                    json!({"status": "wins", "moves": moves, "shortest": shortest, "fewest": best}),
                )
            }
            Verdict::Fails { number, at, fault, .. } => {
                let line = format!("Move {number} fails, from {at}: {fault}.");
                let reason = fault.to_string();
                (
                    Status::No,
                    line,
                    json!({"status": "fails", "move": number, "at": [at.row, at.col], "reason": reason}),
                )
            }
            Verdict::Unfinished { moves, at, .. } => {
                let line = format!(
                    "It does not reach a goal: after {} it ends at {at}.",
                    view::moves(puzzle, moves)
                );
                (Status::No, line, json!({"status": "unfinished", "moves": moves, "at": [at.row, at.col]}))
            }
        };
        sink.put_bytes(if is_json { object.to_string() } else { line } + "\n")?;
        Ok(status)
    }
}
