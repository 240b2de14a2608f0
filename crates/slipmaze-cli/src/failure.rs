//! Errors as people see them: the file, the place, what is wrong and the cure.

use std::{fmt::Display, io};

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use slipmaze::{Error, ErrorKind};

use crate::{console, host, status::ExitStatus};

pub type Result<T, E = Failure> = std::result::Result<T, E>;

/// An error, and the file that it is about.
#[derive(Debug)]
pub struct Failure {
    error: Error,
    file: Option<String>,
    /// The status to exit with, if nothing is to be printed.
    quiet_status: Option<ExitStatus>,
}

impl Failure {
    /// A request that makes no sense.
    pub fn usage(message: impl Into<String>, help: impl Into<String>) -> Self {
        Error::new(ErrorKind::Invalid, message).with_help(help).into()
    }

    /// Ends a run quietly with `status`, because the reader of its output wants no more.
    pub fn closed_pipe(status: ExitStatus) -> Self {
        Self { quiet_status: Some(status), ..io::Error::from(io::ErrorKind::BrokenPipe).into() }
    }

    /// [`Failure::closed_pipe`] for a run whose input may never end. It has puzzles left to check, and so must not
    /// report success.
    pub fn unfinished_check(status_so_far: ExitStatus) -> Self {
        Self::closed_pipe(if status_so_far == ExitStatus::Done { ExitStatus::Bad } else { status_so_far })
    }

    /// Names the file, unless one is named.
    pub fn in_file(mut self, name: impl Display) -> Self {
        self.file.get_or_insert_with(|| name.to_string());
        self
    }

    /// Prints it or hands it to the host, and gives the status to exit with.
    pub fn report(self) -> ExitStatus {
        if let Some(status) = self.quiet_status {
            return status;
        }
        let status =
            if self.error.kind() == ErrorKind::GaveUp { ExitStatus::GaveUp } else { ExitStatus::Bad };
        match host::current() {
            Some(host) => _ = host.results().error.get_or_insert((self.error, self.file)),
            None => console::print(self.render()),
        }
        status
    }

    fn render(&self) -> String {
        let file = self.file.as_deref().map(console::clean);
        let place = self.error.place().map(|place| format!("line {}, column {}", place.line, place.column));
        let location: Vec<_> = file.iter().chain(&place).map(String::as_str).collect();
        let mut title = console::clean(&console::with_flags(self.error.message_parts()));
        if !location.is_empty() {
            title = format!("{}: {title}", location.join(", "));
        }
        let mut group = Group::with_title(Level::ERROR.primary_title(title));
        let excerpt = self.error.excerpt().map(|line| console::clean(&line.replace('\t', " ")) + " ");
        if let (Some(place), Some(file)) = (self.error.place(), file.as_deref()) {
            let letter =
                excerpt.as_ref().and_then(|line| line.char_indices().nth(place.column.saturating_sub(1)));
            group = match (&excerpt, letter) {
                (Some(line), Some((at, letter))) => {
                    let mark = AnnotationKind::Primary.span(at..at + letter.len_utf8());
                    group.element(Snippet::source(line).line_start(place.line).path(file).annotation(mark))
                }
                _ => group.element(Origin::path(file).line(place.line).char_column(place.column)),
            };
        }
        let cure = self.error.help_parts().map(console::with_flags);
        if let Some(help) = cure.as_deref().or_else(|| self.error.io_kind().and_then(io_cure)) {
            group = group.element(Level::HELP.message(console::clean(help)));
        }
        let renderer = if console::has_colour(io::stderr()) { Renderer::styled() } else { Renderer::plain() };
        renderer.render(&[group])
    }
}

fn io_cure(kind: io::ErrorKind) -> Option<&'static str> {
    Some(match kind {
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => {
            "check the spelling, and that the folder exists"
        }
        io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => {
            "choose a place that you may use"
        }
        io::ErrorKind::IsADirectory => "name a file in it",
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => {
            "free some space, or write somewhere else"
        }
        _ => return None,
    })
}

impl<E: Into<Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self { error: error.into(), file: None, quiet_status: None }
    }
}

/// Names the file in the error of a result.
pub trait InFile<T> {
    fn in_file(self, name: impl Display) -> Result<T>;
}

impl<T, E: Into<Failure>> InFile<T> for Result<T, E> {
    fn in_file(self, name: impl Display) -> Result<T> {
        self.map_err(|error| error.into().in_file(name))
    }
}
