//! Comparing a contest program's output with the right answers.

use std::{io::Write, path::Path};

use serde_json::json;
use slipmaze::{
    Board, Error, ErrorKind, Puzzle,
    format::Format,
    solve::{self, Method, Outcome},
};

use crate::{
    console,
    failure::{InFile, Result},
    file::Sink,
    flags::{BudgetFlag, Global},
    input::{Input, InputFlags},
    ordered,
    status::ExitStatus,
    view,
};

/// How the two outputs compare.
#[derive(Debug, Default)]
pub struct Comparison {
    boards: usize,
    wrong: usize,
    first_wrong: Option<Difference>,
    /// The wrong board with the fewest tiles; of several, the first.
    smallest_wrong: Option<Difference>,
    /// The index of the first answer that is one over the limit, that limit, and how many such answers there are.
    one_over_limit: Option<(usize, u32, usize)>,
    /// Answers left over after the last board.
    extra: usize,
}

#[derive(Clone, Debug)]
struct Difference {
    /// The board's number in the file, from 0.
    index: usize,
    puzzle: Puzzle,
    right: Outcome,
    /// `None` if the output had ended.
    given: Option<String>,
}

fn as_answer(outcome: &Outcome) -> i64 {
    outcome.moves().map_or(-1, |moves| moves as i64)
}

/// The limit of `puzzle`, if the answer `given` is one more than that.
pub fn limit_just_passed(puzzle: &Puzzle, given: &str) -> Option<u32> {
    puzzle.limit().filter(|&limit| given.parse() == Ok(u64::from(limit) + 1))
}

/// Compares `answers`, the text of a program's output, with the right answers to the boards in `file`.
pub fn compare(
    file: &Path,
    answers: &str,
    flags: &InputFlags,
    budget: BudgetFlag,
    global: &Global,
) -> Result<Comparison> {
    let mut given = answers.split_whitespace().skip(flags.index.unwrap_or(0));
    let mut comparison = Comparison::default();
    let work = |input: Result<Input>| -> Result<_> {
        let input = input?;
        budget.warn_if_unused_on(input.puzzle());
        match solve::solve(input.puzzle(), Method::Shortest, &mut budget.fresh()).in_file(&input)? {
            outcome @ Outcome::Unknown { .. } => {
                Err(Error::new(ErrorKind::GaveUp, view::summary(input.puzzle(), &outcome))).in_file(&input)
            }
            outcome => Ok((input, outcome)),
        }
    };
    ordered::run(global.threads(), flags.read_all(&[file.to_owned()]), work, |solved| {
        let (input, right) = solved?;
        let given = given.next();
        comparison.boards += 1;
        if given != Some(&as_answer(&right).to_string()) {
            let given = given.map(|word| word.chars().take(40).collect());
            comparison.add(Difference { index: input.index, puzzle: input.loaded.puzzle, right, given });
        }
        Ok(())
    })?;
    comparison.extra = if flags.index.is_some() { 0 } else { given.count() };
    Ok(comparison)
}

impl Difference {
    fn to_json(&self) -> serde_json::Value {
        let Self { index, right, given, .. } = self;
        json!({"index": index, "given": given, "expected": as_answer(right), "solution": right})
    }

    fn explain(&self, out: &mut dyn Write, has_colour: bool) -> std::io::Result<()> {
        let given = self.given.as_deref().map_or_else(|| "missing".to_owned(), console::clean);
        let (number, index, expected) = (self.index + 1, self.index, as_answer(&self.right));
        writeln!(
            out,
            "Board {number} (--index {index}): your answer is {given}, and the right one is {expected}."
        )?;
        view::write(out, None, &self.puzzle, Some(&self.right), has_colour)
    }
}

impl Comparison {
    fn add(&mut self, difference: Difference) {
        self.wrong += 1;
        let Difference { index, puzzle, given, .. } = &difference;
        if let Some(limit) = given.as_ref().and_then(|given| limit_just_passed(puzzle, given)) {
            self.one_over_limit.get_or_insert((*index, limit, 0)).2 += 1;
        }
        self.first_wrong.get_or_insert_with(|| difference.clone());
        // A board after the end of the output says nothing about the program's search.
        let is_smaller =
            |smallest: &Difference| given.is_some() && puzzle.size().area() < smallest.puzzle.size().area();
        if self.smallest_wrong.as_ref().is_none_or(is_smaller) {
            self.smallest_wrong = Some(difference);
        }
    }

    pub fn write(&self, sink: &mut Sink, is_json: bool, has_colour: bool) -> Result<ExitStatus> {
        let is_right = self.wrong == 0 && self.extra == 0;
        if is_json {
            let smallest = self.smallest_wrong.as_ref().map(|smallest| {
                let mut object = smallest.to_json();
                let is_plain = smallest.puzzle.as_board().is_none_or(Board::is_plain);
                object["input"] = json!(Format::Contest.render(&smallest.puzzle).ok().filter(|_| is_plain));
                object
            });
            let object = json!({
                "status": if is_right { "same" } else { "different" },
                "boards": self.boards,
                "wrong": self.wrong,
                "extra": self.extra,
                "one_over_limit": self.one_over_limit.map_or(0, |(_, _, count)| count),
                "first_wrong": self.first_wrong.as_ref().map(Difference::to_json),
                "smallest": smallest,
            });
            sink.put_bytes(object.to_string() + "\n")?;
        } else {
            sink.put(|out| Ok(self.explain(out, has_colour)?))?;
        }
        Ok(if is_right { ExitStatus::Done } else { ExitStatus::No })
    }

    fn explain(&self, out: &mut dyn Write, has_colour: bool) -> std::io::Result<()> {
        if let (Some(first), Some(smallest)) = (&self.first_wrong, &self.smallest_wrong) {
            first.explain(out, has_colour)?;
            if smallest.index != first.index {
                writeln!(out, "\nThis is the smallest board that you get wrong.")?;
                smallest.explain(out, has_colour)?;
            }
        }
        if let Some((index, limit, count)) = self.one_over_limit {
            let others = if count > 1 {
                format!(", as on {}", console::count(count - 1, "other board"))
            } else {
                String::new()
            };
            writeln!(
                out,
                "Your answer to board {} is one over the limit of {limit}{others}. Past the limit, the answer is -1.",
                index + 1
            )?;
        }
        writeln!(out, "{} of {} right.", self.boards - self.wrong, console::count(self.boards, "answer"))?;
        if self.extra > 0 {
            let extra = console::count(self.extra, "answer");
            writeln!(
                out,
                "Your output has {extra} too many. Does your program also answer the closing `0 0`?"
            )?;
        }
        Ok(())
    }
}
