//! The library's errors as Python's exceptions, with options spelled as keywords.

use std::io;

use pyo3::{create_exception, exceptions::PyValueError, prelude::*};
use slipmaze::{ErrorKind, Message};

create_exception!(slipmaze, Error, PyValueError, "Bad input, or a request that cannot be met.");
create_exception!(slipmaze, GaveUpError, Error, "The budget ran out before the request was met.");

/// `message`, with each option as a keyword: `limit=12`, `rules="ice"`, or just its name in backticks.
pub fn with_keywords(message: &Message) -> String {
    message.spell(|name, value| {
        let is_reserved = matches!(name, "from" | "with");
        let keyword = name.replace('-', "_") + if is_reserved { "_" } else { "" };
        match value {
            None => format!("`{keyword}`"),
            Some(number) if number.parse::<u64>().is_ok() => format!("{keyword}={number}"),
            Some(text) => format!("{keyword}={text:?}"),
        }
    })
}

/// The exception for an `error` about `subject`, which is a file or a puzzle.
pub fn exception(error: &slipmaze::Error, subject: Option<String>) -> PyErr {
    let place = error.place().map(|place| format!("line {}, column {}", place.line, place.column));
    let location = subject.into_iter().chain(place).reduce(|subject, place| format!("{subject}, {place}"));
    let location = location.map(|location| location + ": ").unwrap_or_default();
    let cure = error.help_parts().map(|help| format!("; {}", with_keywords(help))).unwrap_or_default();
    let text = format!("{location}{}{cure}", with_keywords(error.message_parts()));
    match (error.io_kind(), error.kind()) {
        (Some(kind), _) => io::Error::new(kind, text).into(),
        (None, ErrorKind::GaveUp) => GaveUpError::new_err(text),
        (None, _) => Error::new_err(text),
    }
}

/// A request that makes no sense.
pub fn invalid(message: impl Into<Message>, help: impl Into<Message>) -> slipmaze::Error {
    slipmaze::Error::new(ErrorKind::Invalid, message).with_help(help)
}

/// Turns the error of a result into an exception.
pub trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T> OrRaise<T> for slipmaze::Result<T> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|error| exception(&error, None))
    }
}
