//! Long work on threads of its own, while Python's thread stays free to show progress and to take Ctrl-C.

use std::{
    ops::ControlFlow,
    panic,
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use pyo3::prelude::*;
use slipmaze::Budget;
use slipmaze_cli::host::{Host, Progress};

use crate::errors::exception;

/// How often Python may handle signals and show progress.
const TICK: Duration = Duration::from_millis(50);

/// How long cancelled work gets to remove its temporary files. Work that cannot stop so soon is left to end by itself.
const TIME_TO_STOP: Duration = Duration::from_secs(1);

/// That of the command's main thread on most systems.
const STACK_BYTES: usize = 8 << 20;

/// The puzzles that a thread takes at a time.
const CHUNK: usize = 64;

/// Does `work` without the interpreter's lock. Now and then it calls `show(done, total, things)`.
pub fn wait_for<T: Send + 'static>(
    host: &Host,
    show: &Bound<'_, PyAny>,
    work: impl FnOnce() -> T + Send + 'static,
) -> PyResult<T> {
    let (py, (sender, mut receiver)) = (show.py(), mpsc::channel());
    let worker = thread::Builder::new().stack_size(STACK_BYTES).spawn(move || drop(sender.send(work())))?;
    let mut receive = |timeout| {
        let receiver = &mut receiver;
        py.detach(move || receiver.recv_timeout(timeout))
    };
    loop {
        match receive(TICK) {
            Ok(result) => {
                // No thread is left behind for a process that forks.
                drop(worker.join());
                return Ok(result);
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => {
                panic::resume_unwind(worker.join().expect_err("only a panic sends no result"));
            }
        }
        let Progress { done, total, things } = host.results().progress;
        if let Err(interruption) = py.check_signals().and_then(|()| show.call1((done, total, things))) {
            host.cancel();
            drop(receive(TIME_TO_STOP));
            return Err(interruption);
        }
    }
}

/// How to work through the puzzles of a batch.
#[derive(Clone)]
pub struct Workers {
    pub host: Arc<Host>,
    pub threads: usize,
    /// The steps for each puzzle, unless it is the default.
    pub steps: Option<u64>,
}

impl Workers {
    /// A fresh budget for one puzzle, which ends when the work is cancelled.
    pub fn budget(&self) -> Budget<'_> {
        self.steps.map_or_else(Budget::default, Budget::steps).watched_by(|_| {
            if self.host.is_cancelled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })
    }

    /// An array with `width` items for each of `count` puzzles. `write` gets the number of a puzzle and its items.
    ///
    /// On any number of threads, the error is that of the first puzzle that fails.
    pub fn fill<T: Clone + Default + Send>(
        &self,
        count: usize,
        width: usize,
        write: impl Fn(usize, &mut [T]) -> slipmaze::Result<()> + Sync,
    ) -> PyResult<Vec<T>> {
        let mut array = Vec::new();
        array
            .try_reserve_exact(count.saturating_mul(width))
            .map_err(|error| exception(&error.into(), None))?;
        array.resize(count * width, T::default());
        self.host.results().progress = Progress { done: 0, total: count as u64, things: "puzzles" };
        let chunks = Mutex::new(Some(array.chunks_mut(CHUNK * width).enumerate()));
        let lock = || chunks.lock().unwrap_or_else(PoisonError::into_inner);
        let next_chunk = || lock().as_mut()?.next().filter(|_| !self.host.is_cancelled());
        let first_failure = || {
            while let Some((chunk, items)) = next_chunk() {
                for (number, items) in (chunk * CHUNK..).zip(items.chunks_mut(width)) {
                    if let Err(error) = write(number, items) {
                        *lock() = None;
                        return Some((number, error));
                    }
                }
                self.host.results().progress.done += (items.len() / width) as u64;
            }
            None
        };
        let failure = thread::scope(|scope| {
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, first_failure).ok();
            let others: Vec<_> = (1..self.threads.min(count.div_ceil(CHUNK))).filter_map(spawn).collect();
            let own = first_failure();
            let others =
                others.into_iter().map(|other| other.join().unwrap_or_else(|it| panic::resume_unwind(it)));
            others.chain([own]).flatten().min_by_key(|(number, _)| *number)
        });
        match failure {
            Some((number, error)) => Err(exception(&error, Some(format!("puzzle {number}")))),
            None => Ok(array),
        }
    }
}
