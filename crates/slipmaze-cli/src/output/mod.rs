//! Writing puzzles and their solutions: to a stream, to one file, or to a file each.

mod flags;
mod format;
mod item;
mod picture;
mod pixels;
mod renderer;
mod solution;
mod tileset;
mod traced;
mod unused_flags;

use std::{collections::BTreeSet, io::Write, path::Path};

pub use flags::{OutputFlags, ReportFlags};
pub use format::{OutputFormat, PictureFormat};
pub use item::{NUMBER, OutputItem, Passages, number_in_help};
pub use renderer::{OutputSubject, PreparedItem, Renderer};
use slipmaze::format::Format;
pub use solution::Solution;
pub use traced::TracedItem;

use crate::{
    console,
    failure::{Failure, InFile, Result},
    file::{InputFiles, Sink},
    host,
    status::ExitStatus,
    view,
};

/// Takes the prepared items in order.
pub struct Output<'a> {
    renderer: &'a Renderer<'a>,
    inputs: &'a InputFiles<'a>,
    /// `None` when each puzzle has a file of its own.
    sink: Option<Sink>,
    written: u64,
    status: ExitStatus,
    warned: BTreeSet<String>,
}

impl<'a> Output<'a> {
    pub fn open(renderer: &'a Renderer<'a>, inputs: &'a InputFiles<'a>) -> Result<Self> {
        let sink =
            renderer.pattern().is_none().then(|| Sink::open(renderer.flags.file(), inputs)).transpose()?;
        Ok(Self { renderer, inputs, sink, written: 0, status: ExitStatus::Done, warned: BTreeSet::new() })
    }

    pub fn put(&mut self, PreparedItem { item, bytes, losses }: PreparedItem) -> Result<()> {
        let renderer = self.renderer;
        if let Some(host) = host::current().filter(|host| host.keeps_puzzles) {
            let mut results = host.results();
            results.puzzles.try_reserve(1)?;
            results.puzzles.push(item.puzzle);
            results.seeds.extend(item.seed);
            return Ok(());
        }
        self.write_next(item.number, item.source.as_deref(), |out| match &bytes {
            Some(bytes) => Ok(out.write_all(bytes)?),
            None => renderer.write(out, &item),
        })?;
        self.warn_of_omissions(&item, losses);
        self.status = self.status.max(item.status());
        Ok(())
    }

    pub fn put_traced(&mut self, item: &TracedItem) -> Result<()> {
        let renderer = self.renderer;
        self.write_next(item.number, Some(&item.source), |out| renderer.write_traced(out, item))
    }

    /// Writes the result of that `number` after the others, or to its own file. An error names its `source`.
    fn write_next(
        &mut self,
        number: u64,
        source: Option<&str>,
        write: impl FnOnce(&mut dyn Write) -> slipmaze::Result<()>,
    ) -> Result<()> {
        let renderer = self.renderer;
        let (separator, terminator) = renderer.separator_and_terminator();
        let name_source = |result: Result<()>| match source {
            Some(source) => result.in_file(source),
            None => result,
        };
        name_source(renderer.check_count(self.written + 1))?;
        if let Some(sink) = &mut self.sink {
            sink.put_bytes(if self.written > 0 { separator } else { renderer.opening() })?;
            name_source(sink.put(write))?;
        } else {
            let name = renderer.pattern().unwrap_or_default().replace(NUMBER, &number.to_string());
            let mut sink = Sink::open(Some(Path::new(&name)), self.inputs)?;
            sink.put_bytes(renderer.opening())?;
            name_source(sink.put(write))?;
            sink.put_bytes(terminator)?;
            renderer.finish_file(sink, self.inputs)?;
        }
        self.written += 1;
        Ok(())
    }

    /// Reports a bad input among good ones. The run goes on, but an output file will not be kept.
    pub fn skip(&mut self, failure: Failure) -> Result<()> {
        self.flush()?;
        self.status = self.status.max(failure.report());
        Ok(())
    }

    /// Passes on what has been written, for a reader who waits for it.
    pub fn flush(&mut self) -> Result<()> {
        self.sink.as_mut().map_or(Ok(()), Sink::flush)
    }

    /// Takes only the status of an item, which is all that matters once the pipe has closed.
    pub fn count_unwritten(&mut self, prepared: &PreparedItem) {
        self.status = self.status.max(prepared.item.status());
    }

    /// The status of all that has gone through, if the reader of the output has closed the pipe.
    pub fn status_if_closed(&self) -> Option<ExitStatus> {
        self.sink.as_ref().is_some_and(Sink::is_closed).then_some(self.status)
    }

    /// Ends the output, and gives the status of all that went through it.
    pub fn finish(self) -> Result<ExitStatus> {
        if let Some(mut sink) = self.sink.filter(|_| self.status != ExitStatus::Bad) {
            sink.put_bytes(self.renderer.separator_and_terminator().1)?;
            self.renderer.finish_file(sink, self.inputs)?;
        }
        Ok(self.status)
    }

    fn warn_of_omissions(&mut self, item: &OutputItem, losses: Vec<String>) {
        const MOST_WARNINGS: usize = 10;
        let form = self.renderer.form;
        for loss in losses {
            if self.warned.len() < MOST_WARNINGS && self.warned.insert(loss.clone()) {
                console::warn(loss);
            }
        }
        if let Some(outcome) = item.outcome().filter(|outcome| outcome.route().is_none())
            && !matches!(form, OutputFormat::Text | OutputFormat::Data(Format::Json))
        {
            let source = item.source.clone().unwrap_or_else(|| format!("puzzle {}", item.number));
            let summary = match &item.solution {
                Some(Solution::Search(_, report)) => view::search::summary(&item.puzzle, report),
                Some(Solution::Comparison(comparison)) if comparison.runs().len() == 1 => {
                    view::search::summary(&item.puzzle, &comparison.runs()[0].report)
                }
                _ => view::summary(&item.puzzle, outcome),
            };
            // A host gives no exit status, so only a warning would be noticed there.
            let tell = if host::is_present() { console::warn } else { console::print };
            tell(format!("{source}: {summary}"));
        }
    }
}
