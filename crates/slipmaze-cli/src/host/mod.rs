//! Running a command inside another program, such as Python.
//!
//! The flags and the work are those of the command line. A [`Host`] stands in for the process: it has the standard
//! input, takes the output and the messages, and can cancel. Each thread of the command finds it with [`current`].

mod request;

use std::{
    cell::RefCell,
    io::{self, Write},
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
};

pub use request::{Flag, Request, flags};
use slipmaze::{Error, ErrorKind, Message, Puzzle, RepeatKey, generate::Seed};

thread_local! {
    static CURRENT: RefCell<Option<Arc<Host>>> = const { RefCell::new(None) };
}

/// What one run of a command has in place of its process.
#[derive(Debug)]
pub struct Host {
    /// The standard input.
    pub input: Arc<[u8]>,
    /// What messages call the standard input.
    pub input_name: String,
    /// Puzzles to leave out, besides those of `--exclude`.
    pub excluded: Vec<RepeatKey>,
    /// Whether to keep puzzles as they are, and not to write them.
    pub keeps_puzzles: bool,
    spell: fn(&Message) -> String,
    is_cancelled: AtomicBool,
    /// Set once the work still going on is of no use, because the run has failed or was cancelled.
    pub(crate) is_abandoned: AtomicBool,
    results: Mutex<Results>,
}

/// All that a command has given so far.
#[derive(Debug, Default)]
pub struct Results {
    /// The standard output.
    pub output: Vec<u8>,
    /// With [`Host::keeps_puzzles`], the puzzles in order.
    pub puzzles: Vec<Puzzle>,
    /// The seed of each, if they were generated.
    pub seeds: Vec<Seed>,
    /// What `--quiet` would drop.
    pub notes: Vec<String>,
    /// What it would keep.
    pub warnings: Vec<String>,
    /// The first error, and the file that it is about. A command may go on after one.
    pub error: Option<(Error, Option<String>)>,
    /// How far the present stage of the work has come.
    pub progress: Progress,
}

/// So many `things` of a `total` are done.
#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    /// How many are done.
    pub done: u64,
    /// How many there are, or 0 if nothing is being counted.
    pub total: u64,
    /// What they are, such as `puzzles`.
    pub things: &'static str,
}

impl Host {
    /// A host with no input. `spell` writes the options in a message as its users know them.
    pub fn new(spell: fn(&Message) -> String) -> Self {
        Self {
            input: Arc::default(),
            input_name: String::new(),
            excluded: Vec::new(),
            keeps_puzzles: false,
            spell,
            is_cancelled: AtomicBool::new(false),
            is_abandoned: AtomicBool::new(false),
            results: Mutex::default(),
        }
    }

    /// What the command has given so far. It waits while this is held.
    pub fn results(&self) -> MutexGuard<'_, Results> {
        self.results.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Asks the command to stop. It then puts no further file in its place.
    pub fn cancel(&self) {
        self.is_cancelled.store(true, Ordering::SeqCst);
        self.is_abandoned.store(true, Ordering::SeqCst);
    }

    /// Whether it was asked to stop.
    pub fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Ordering::SeqCst)
    }

    pub(crate) fn spell(&self, message: &Message) -> String {
        (self.spell)(message)
    }
}

/// The host of the command that this thread works for, unless that is the program itself.
pub(crate) fn current() -> Option<Arc<Host>> {
    CURRENT.with_borrow(Clone::clone)
}

/// Calls `ask` with the [`current`] host, if there is one.
pub(crate) fn with<T>(ask: impl FnOnce(&Host) -> T) -> Option<T> {
    CURRENT.with_borrow(|host| host.as_deref().map(ask))
}

pub(crate) fn is_present() -> bool {
    with(|_| ()).is_some()
}

/// Does `work` with `host` as the current one.
pub(crate) fn enter<T>(host: Option<Arc<Host>>, work: impl FnOnce() -> T) -> T {
    let outer = CURRENT.replace(host);
    let result = work();
    CURRENT.set(outer);
    result
}

/// Fails if the host has cancelled the command.
pub(crate) fn check_cancelled() -> slipmaze::Result<()> {
    match with(Host::is_cancelled) {
        Some(true) => Err(Error::new(ErrorKind::GaveUp, "the work was cancelled")),
        _ => Ok(()),
    }
}

/// The standard output of a host.
pub(crate) struct HostOutput(pub Arc<Host>);

impl Write for HostOutput {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let output = &mut self.0.results().output;
        output.try_reserve(bytes.len())?;
        output.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
