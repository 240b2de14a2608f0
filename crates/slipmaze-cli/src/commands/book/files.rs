//! The files that a book becomes: its inside, and perhaps its answers, its cover and its puzzles.

use std::{
    ops::ControlFlow,
    path::{Path, PathBuf},
};

use clap::Args;
use slipmaze::format::Format;
use slipmaze_draw::book::{Answers, Book};

use crate::{
    failure::{Failure, Result},
    file::{InputFiles, Sink, folder_of},
    output::{NUMBER, OutputFormat},
    progress::ProgressCounter,
    status::ExitStatus,
};

#[derive(Debug, Args)]
pub struct FileFlags {
    /// The PDF to write [default: standard output, unless that is a terminal]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Also write the cover to this PDF: back, spine and front on one sheet, with bleed
    #[arg(long, value_name = "FILE")]
    pub cover: Option<PathBuf>,
    /// Also write the puzzles, in the book's order, to this .maze or .json file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

/// The files, open for writing.
pub struct BookFiles {
    inside: Sink,
    answers: Option<Sink>,
    cover: Option<Sink>,
    puzzles: Option<(Sink, Format)>,
}

impl FileFlags {
    /// `book-answers.pdf` for `book.pdf`, if the answers are separate.
    pub fn answers_path(&self, answers: Answers) -> Option<PathBuf> {
        let path = self.output.as_deref().filter(|&path| answers == Answers::Separate && path != "-")?;
        let mut name = path.file_stem()?.to_owned();
        name.push("-answers.pdf");
        Some(path.with_file_name(name))
    }

    pub fn open(&self, answers: Answers, inputs: &InputFiles) -> Result<BookFiles> {
        let answers_path = self.answers_path(answers);
        if answers == Answers::Separate && answers_path.is_none() {
            return Err(Failure::usage("separate answers need a file of their own", "add -o book.pdf"));
        }
        let inside = self.output.as_deref().unwrap_or(Path::new("-"));
        let others = [&answers_path, &self.cover, &self.save].into_iter().flatten().map(PathBuf::as_path);
        check_names(std::iter::once(inside).chain(others))?;
        let open_pdf = |path: &Path| open_pdf(path, inputs);
        let open_puzzles =
            |path: &Path| -> Result<_> { Ok((Sink::open(Some(path), inputs)?, format_of(path)?)) };
        Ok(BookFiles {
            inside: open_pdf(inside)?,
            answers: answers_path.as_deref().map(open_pdf).transpose()?,
            cover: self.cover.as_deref().map(open_pdf).transpose()?,
            puzzles: self.save.as_deref().map(open_puzzles).transpose()?,
        })
    }
}

/// Refuses a pattern for numbered files, and one name for two files.
fn check_names<'a>(paths: impl Iterator<Item = &'a Path>) -> Result<()> {
    let mut seen = Vec::new();
    for path in paths {
        if path.to_string_lossy().contains(NUMBER) {
            let help =
                format!("leave {NUMBER} out of the name, or use `slipmaze generate` for a file a puzzle");
            return Err(Failure::usage("a book is one file", help));
        }
        let place = (folder_of(path).canonicalize().ok(), path.file_name());
        if seen.contains(&place) {
            let help = "give the book, its cover and its puzzles a name each";
            return Err(Failure::usage("two parts of the book would be written to one file", help)
                .in_file(path.display()));
        }
        seen.push(place);
    }
    Ok(())
}

fn open_pdf(path: &Path, inputs: &InputFiles) -> Result<Sink> {
    if let Some(other) = path.extension().filter(|extension| !extension.eq_ignore_ascii_case("pdf")) {
        let message = format!("a book is a PDF, not a .{} file", other.display());
        return Err(Failure::usage(message, "give a name that ends in .pdf").in_file(path.display()));
    }
    let sink = Sink::open(Some(path), inputs)?;
    if sink.is_terminal() {
        return Err(Failure::usage("a PDF cannot be shown in a terminal", "add -o book.pdf"));
    }
    Ok(sink)
}

/// The format for `--save`, which must keep every puzzle whole.
fn format_of(path: &Path) -> Result<Format> {
    match OutputFormat::of_file(path) {
        Ok(None) => Ok(Format::Maze),
        Ok(Some(OutputFormat::Data(format @ (Format::Maze | Format::Json | Format::Code)))) => Ok(format),
        _ => Err(Failure::usage(
            "this kind of file cannot hold a book's puzzles",
            "end the name in .maze or .json",
        )
        .in_file(path.display())),
    }
}

impl BookFiles {
    /// No file takes its place until all are written.
    pub fn write(self, book: &Book) -> Result<()> {
        let progress = ProgressCounter::of(book.page_count() as u64, "pages");
        let inside = book.to_pdf(|_| {
            progress.advance();
            ControlFlow::Continue(())
        })?;
        drop(progress);
        let mut parts = Vec::new();
        parts.extend(self.answers.zip(book.answers_to_pdf(|_| ControlFlow::Continue(()))?));
        parts.extend(self.cover.zip(book.cover_to_pdf()?));
        if let Some((sink, format)) = self.puzzles {
            let texts = book.entries().iter().map(|entry| format.render(entry.puzzle()));
            parts.push((
                sink,
                texts.collect::<slipmaze::Result<Vec<_>>>()?.join(format.separator()).into_bytes(),
            ));
        }
        parts.push((self.inside, inside));
        for (sink, bytes) in &mut parts {
            sink.put_bytes(bytes)?;
            sink.flush()?;
        }
        let is_closed = parts.iter().any(|(sink, _)| sink.is_closed());
        parts.into_iter().try_for_each(|(sink, _)| sink.finish())?;
        if is_closed { Err(Failure::closed_pipe(ExitStatus::Done)) } else { Ok(()) }
    }
}
