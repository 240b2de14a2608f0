//! The one error type: what is wrong, where, and the cure.

use std::{collections::TryReserveError, fmt, io};

use crate::Message;

/// A result whose error is [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The broad cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input or the request is wrong, or can never be met.
    Invalid,
    /// The puzzle is past a stated limit, or there is too little memory for it.
    TooLarge,
    /// The [`Budget`](crate::Budget) ran out, or was cancelled, before the request was met.
    GaveUp,
    /// Reading or writing failed; [`Error::io_kind`] says how.
    Io,
}

/// A place in a text, counted from 1. Columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    /// The line.
    pub line: usize,
    /// The column.
    pub column: usize,
}

/// Why something could not be done.
///
/// It prints as one line with the place, the message and the cure. The wording is for people and may change;
/// programs should go by [`Error::kind`]. Where it names an option, a front end can spell that in its own way: see
/// [`Error::message_parts`] and [`Error::help_parts`].
#[derive(Debug)]
pub struct Error(Box<Details>);

#[derive(Debug)]
struct Details {
    kind: ErrorKind,
    message: Wording,
    help: Option<Wording>,
    place: Option<Place>,
    excerpt: Option<String>,
    io_kind: Option<io::ErrorKind>,
}

/// A message, and the text that it prints as.
#[derive(Debug)]
struct Wording {
    message: Message,
    text: String,
}

impl Wording {
    fn new(message: Message) -> Self {
        Self { text: message.to_string(), message }
    }
}

impl Error {
    /// An error of that kind. The message starts in lower case and has no full stop.
    pub fn new(kind: ErrorKind, message: impl Into<Message>) -> Self {
        let message = Wording::new(message.into());
        Self(Box::new(Details { kind, message, help: None, place: None, excerpt: None, io_kind: None }))
    }

    pub(crate) fn invalid(message: impl Into<Message>) -> Self {
        Self::new(ErrorKind::Invalid, message)
    }

    pub(crate) fn too_large(size: impl fmt::Display) -> Self {
        Self::new(ErrorKind::TooLarge, format!("a size of {size} is past the limit of 2^30 cells a puzzle"))
            .with_help("use a smaller size; the largest square is 32768x32768")
    }

    /// Adds the cure.
    #[must_use]
    pub fn with_help(mut self, help: impl Into<Message>) -> Self {
        self.0.help = Some(Wording::new(help.into()));
        self
    }

    /// Adds the place in the input, unless the error has one.
    #[must_use]
    pub(crate) fn at(mut self, line: usize, column: usize) -> Self {
        self.0.place.get_or_insert(Place { line, column });
        self
    }

    /// Drops the place and its line, if they are in a text that the user has never seen.
    #[cfg(feature = "pictures")]
    #[must_use]
    pub(crate) fn without_place(mut self) -> Self {
        (self.0.place, self.0.excerpt) = (None, None);
        self
    }

    /// Adds the text of the faulty line, if it is short enough to show.
    #[must_use]
    pub(crate) fn in_line(mut self, text: &str) -> Self {
        if text.len() <= 1000 {
            self.0.excerpt.get_or_insert_with(|| text.to_owned());
        }
        self
    }

    /// The broad cause.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// What is wrong, without the place or the cure.
    pub fn message(&self) -> &str {
        &self.0.message.text
    }

    /// What to do about it.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_ref().map(|help| help.text.as_str())
    }

    /// [`Error::message`], with its options not yet spelled.
    pub fn message_parts(&self) -> &Message {
        &self.0.message.message
    }

    /// [`Error::help`], with its options not yet spelled.
    pub fn help_parts(&self) -> Option<&Message> {
        self.0.help.as_ref().map(|help| &help.message)
    }

    /// Where in the input the fault is.
    pub fn place(&self) -> Option<Place> {
        self.0.place
    }

    /// The line at [`Error::place`], as it was read. It may hold control characters.
    pub fn excerpt(&self) -> Option<&str> {
        self.0.excerpt.as_deref()
    }

    /// How reading or writing failed, for [`ErrorKind::Io`].
    pub fn io_kind(&self) -> Option<io::ErrorKind> {
        self.0.io_kind
    }
}

impl std::error::Error for Error {}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Place { line, column }) = self.place() {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(self.message())?;
        self.help().map_or(Ok(()), |help| write!(f, "; {help}"))
    }
}

impl From<io::Error> for Error {
    fn from(fault: io::Error) -> Self {
        fault.downcast::<Self>().unwrap_or_else(|fault| {
            let mut error = Self::new(ErrorKind::Io, fault.to_string());
            error.0.io_kind = Some(fault.kind());
            error
        })
    }
}

impl From<TryReserveError> for Error {
    fn from(_: TryReserveError) -> Self {
        Self::new(ErrorKind::TooLarge, "there is not enough memory for this puzzle")
            .with_help("use a smaller one, or give the program more memory")
    }
}

/// The ending of a noun that follows the number `count`.
pub(crate) fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}

/// Someone's text, made short and printable for a message, in backticks.
pub(crate) fn quote(text: &str) -> String {
    const SHOWN: usize = 40;
    let mut quoted = String::from("`");
    for letter in text.chars().take(SHOWN) {
        if letter.is_control() {
            quoted.extend(letter.escape_default());
        } else {
            quoted.push(letter);
        }
    }
    if text.chars().nth(SHOWN).is_some() {
        quoted.push('…');
    }
    quoted + "`"
}
