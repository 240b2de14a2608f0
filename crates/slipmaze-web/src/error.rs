//! Errors on their way to JavaScript.

use serde_json::json;
use slipmaze::{Error, ErrorKind, Message};
use wasm_bindgen::prelude::*;

use crate::{
    module::USE_FULL,
    phrase::{key_of, phrase},
};

/// An error. JavaScript catches the JSON of the package's `ErrorDetails`.
#[derive(Debug)]
pub struct Fault {
    error: Error,
    /// The option whose value is wrong.
    option: Option<&'static str>,
}

pub(crate) type Result<T> = std::result::Result<T, Fault>;

impl Fault {
    pub(crate) fn invalid(message: impl Into<Message>, help: impl Into<Message>) -> Self {
        Error::new(ErrorKind::Invalid, message).with_help(help).into()
    }

    pub(crate) fn in_option(self, flag: &'static str) -> Self {
        Self { option: Some(flag), ..self }
    }

    pub(crate) fn to_json(&self) -> String {
        let Self { error, option } = self;
        let kind = match error.kind() {
            ErrorKind::TooLarge => "too-large",
            ErrorKind::GaveUp => "gave-up",
            _ => "invalid",
        };
        json!({
            "kind": kind,
            "option": option.map(key_of),
            "statement": phrase(error.message_parts()),
            "help": error.help_parts().map(phrase),
            "place": error.place().map(|place| json!({ "line": place.line, "column": place.column })),
        })
        .to_string()
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        // JavaScript's users choose a module, and not the library's Cargo features.
        let names_feature = error.help().is_some_and(|help| help.starts_with("build slipmaze with"));
        Self { error: if names_feature { error.with_help(USE_FULL) } else { error }, option: None }
    }
}

impl From<serde_json::Error> for Fault {
    fn from(error: serde_json::Error) -> Self {
        Error::new(ErrorKind::Invalid, format!("a value cannot be passed to or from the engine: {error}"))
            .into()
    }
}

impl From<Fault> for JsValue {
    fn from(fault: Fault) -> Self {
        fault.to_json().into()
    }
}
