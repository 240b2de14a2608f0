//! `slipmaze judge`.

use std::{
    io::{self, Read, Write},
    iter,
    path::PathBuf,
    sync::mpsc,
    thread,
};

use clap::Args;
use slipmaze::{
    Board, Error, ErrorKind, Puzzle,
    format::{ContestReader, Format, ReadOptions},
    solve::{self, Method, Outcome},
};

use crate::{
    console,
    failure::{Failure, InFile, Result},
    file::Sink,
    flags::{BudgetFlag, EncodingFlag, Global, Limit},
    input, ordered,
    status::ExitStatus,
};

const EXAMPLES: &str = "\
Examples:
  slipmaze judge < boards.in                     the contest's answers, one a line
  slipmaze judge boards.in --limit none          the fewest throws, however many
  slipmaze check boards.in --against mine.out    find the first board that your program gets wrong";

/// Answer the Curling 2.0 contest problem (POJ 3009, AOJ 1144)
///
/// The input is boards of `WIDTH HEIGHT` and then rows of 0 (ice), 1 (block), 2 (start) and 3 (goal), ending with
/// `0 0`. The output is one line a board: the fewest throws, or -1 if there is no win within the limit. At a board
/// that it cannot settle within the budget it stops with exit status 3, and prints nothing for that board.
#[derive(Clone, Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct JudgeCommand {
    /// The boards; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// The most throws that a win may take; it counts throws, not changes of direction
    #[arg(long, value_name = "N|none", default_value = "10")]
    limit: Limit,
    #[command(flatten)]
    budget: BudgetFlag,
    #[command(flatten)]
    encoding: EncodingFlag,
}

/// A board, and the line on which it begins.
type BoardAndLine = slipmaze::Result<(Board, usize)>;

/// The lines for a batch of boards, up to the one that failed, if any did.
struct BatchOutput(Vec<u8>, Result<()>);

impl JudgeCommand {
    pub fn run(self, global: &Global) -> Result<ExitStatus> {
        let (threads, source) = (global.threads(), self.source()?);
        if threads == 1 {
            return self.judge(1, source, |failure| failure).map(|()| ExitStatus::Done);
        }
        // One worker may be waiting for input when another fails. The failure must be reported without waiting for it.
        let (sender, receiver) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            let hand_over = |failure| {
                drop(sender.send(Err(failure)));
                Error::new(ErrorKind::GaveUp, "the failure was handed over").into()
            };
            drop(sender.send(self.judge(threads, source, hand_over)));
        })?;
        receiver.recv().expect("the workers end with a result").map(|()| ExitStatus::Done)
    }

    /// The contest's input. A puzzle code stands for what `convert --format contest` makes of it.
    fn source(&self) -> Result<Box<dyn Read + Send>> {
        let Some(code) = input::as_code(&self.file) else { return input::open(&self.file) };
        let name = input::name_of(&self.file);
        let puzzle: Puzzle = code.parse().in_file(&name)?;
        if puzzle.as_board().is_some_and(|board| !board.is_plain()) {
            let fault = "this board has tiles, pieces, fences or an edge that the contest lacks";
            return Err(Failure::usage(fault, "use `slipmaze solve`").in_file(&name));
        }
        Format::Contest.warnings(&puzzle).iter().map(console::with_flags).for_each(console::warn);
        Ok(Box::new(io::Cursor::new(Format::Contest.render(&puzzle).in_file(&name)?)))
    }

    fn judge(
        &self,
        threads: usize,
        source: impl Read + Send,
        on_failure: impl Fn(Failure) -> Failure + Sync,
    ) -> Result<()> {
        let mut options = ReadOptions::default();
        options.limit = Some(self.limit.0);
        options.encoding = self.encoding.given;
        // Under a low limit a board takes less time than handing it to a thread; under a high one it may take long.
        let most = if self.limit.0.is_some_and(|limit| limit <= 12) { 128 } else { 1 };
        let mut reader = ContestReader::new(source, options);
        let mut sink = Sink::stdout();
        let is_finite = input::is_finite(&self.file);
        let emit = |BatchOutput(lines, end)| {
            let result = if sink.is_closed() && !is_finite {
                end.and(Err(Failure::closed_pipe(ExitStatus::Done)))
            } else {
                sink.put_bytes(lines).and_then(|()| sink.flush()).and(end)
            };
            result.map_err(&on_failure)
        };
        ordered::run(threads, batches(&mut reader, most), |batch| self.answer_all(batch), emit)?;
        input::note_guess(&self.file, reader.guessed_encoding());
        Ok(())
    }

    fn answer_all(&self, batch: Vec<BoardAndLine>) -> BatchOutput {
        let mut lines = Vec::with_capacity(3 * batch.len());
        let end = batch.into_iter().try_for_each(|job| {
            let (board, line) = job?;
            match self.answer(board, line)? {
                Some(throws) => writeln!(lines, "{throws}"),
                None => writeln!(lines, "-1"),
            }
            .map_err(Error::from)
        });
        BatchOutput(lines, end.or_else(|error| Err(error).in_file(input::name_of(&self.file))))
    }

    fn answer(&self, board: Board, line: usize) -> slipmaze::Result<Option<usize>> {
        match solve::solve(&board.into(), Method::Shortest, &mut self.budget.fresh())? {
            Outcome::Unknown { lower_bound, .. } => {
                let message = format!(
                    "gave up on the board at line {line}: a win, if there is one, takes at least {}",
                    console::count(lower_bound, "throw")
                );
                Err(Error::new(ErrorKind::GaveUp, message).with_help("raise --budget, or lower --limit"))
            }
            outcome => Ok(outcome.moves()),
        }
    }
}

/// Up to `most` boards at a time, but never waiting for a board while others wait for their answers.
fn batches(reader: &mut ContestReader<impl Read>, most: usize) -> impl Iterator<Item = Vec<BoardAndLine>> {
    iter::from_fn(move || {
        let mut batch = Vec::with_capacity(most);
        batch.push(reader.next()?.map(|board| (board, reader.line())));
        while batch.len() < most
            && let Some(board) = reader.next_ready()
        {
            batch.push(board.map(|board| (board, reader.line())));
        }
        Some(batch)
    })
}
