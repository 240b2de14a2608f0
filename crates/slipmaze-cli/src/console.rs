//! Words for people on standard error, and making other people's text safe to show.

use std::{
    fmt::Display,
    io::Write,
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
};

use anstream::{AutoStream, ColorChoice, stream::RawStream};
use indicatif::ProgressBar;

use crate::host;

static QUIET: AtomicBool = AtomicBool::new(false);

/// The progress bar that is on the screen, if any.
static PROGRESS_BAR: Mutex<Option<ProgressBar>> = Mutex::new(None);

pub fn set_progress_bar(bar: Option<ProgressBar>) {
    *PROGRESS_BAR.lock().unwrap_or_else(PoisonError::into_inner) = bar;
}

/// Runs `write` with the progress bar off the screen.
pub fn without_progress_bar<T>(write: impl FnOnce() -> T) -> T {
    let bar = PROGRESS_BAR.lock().unwrap_or_else(PoisonError::into_inner).clone();
    match bar {
        Some(bar) => bar.suspend(write),
        None => write(),
    }
}

pub fn set_quiet() {
    QUIET.store(true, Ordering::Relaxed);
}

pub fn is_quiet() -> bool {
    QUIET.load(Ordering::Relaxed)
}

/// Whether to write colour codes to that stream.
pub fn has_colour(stream: impl RawStream) -> bool {
    !host::is_present() && AutoStream::auto(stream).current_choice() == ColorChoice::AlwaysAnsi
}

/// `text` without the characters that could control a terminal or reorder what it shows.
pub fn clean(text: &str) -> String {
    let is_unsafe = |letter: char| {
        letter.is_control()
            || matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.replace(is_unsafe, "\u{fffd}")
}

/// `message`, with each option that it names spelled as its flag, or else as the host spells it.
pub fn with_flags(message: &slipmaze::Message) -> String {
    if let Some(spelled) = host::with(|host| host.spell(message)) {
        return spelled;
    }
    message.spell(|name, value| {
        value.map_or_else(|| format!("--{name}"), |value| format!("--{name} {}", shell_word(value)))
    })
}

/// `text` as one word of this system's shell.
pub fn shell_word(text: &str) -> String {
    let text = clean(text);
    if text.chars().all(|letter| letter.is_alphanumeric() || "-_./,=…".contains(letter)) {
        text
    } else if cfg!(windows) {
        format!("\"{text}\"")
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}

/// Prints `text` as it is. There is nowhere to report it if standard error fails.
pub fn print(text: impl Display) {
    match host::current() {
        Some(host) => host.results().notes.push(text.to_string()),
        None => without_progress_bar(|| drop(writeln!(std::io::stderr(), "{text}"))),
    }
}

/// A line that `--quiet` drops.
pub fn note(text: impl Display) {
    if !is_quiet() {
        print(clean(&text.to_string()));
    }
}

/// A line that `--quiet` keeps.
pub fn warn(text: impl Display) {
    let text = clean(&text.to_string());
    match host::current() {
        Some(host) => host.results().warnings.push(text),
        None => print(format_args!("warning: {text}")),
    }
}

/// Warns that `flag` was given and changes nothing.
pub fn warn_of_no_effect(flag: &str, reason: impl Display) {
    warn(format_args!("{flag} has no effect: {reason}"));
}

/// A number with its noun: `1 move`, `2 moves`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
