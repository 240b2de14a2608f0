//! Working on several threads with the results in order, in constant memory.
//!
//! Rayon's bridge from an iterator keeps neither the order nor a bound on what waits, and batches would hold
//! back answers while the input is slow. So each worker takes the next job itself, and whoever finishes the
//! oldest one hands on all that is ready.

use std::{
    collections::VecDeque,
    sync::{
        Condvar, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

use crate::{
    failure::{Failure, Result},
    host,
};

/// How many jobs for each thread may be begun but not yet handed on.
const WINDOW: usize = 4;

static ABANDONED: AtomicBool = AtomicBool::new(false);

/// Whether a run has failed, so that the work still going on is of no use.
pub fn is_abandoned() -> bool {
    with_abandoned_flag(|flag| flag.load(Ordering::Relaxed))
}

fn abandon_if(has_failed: bool) {
    with_abandoned_flag(|flag| flag.fetch_or(has_failed, Ordering::Relaxed));
}

/// A command that runs in a host has a flag of its own.
fn with_abandoned_flag(use_flag: impl Fn(&AtomicBool) -> bool) -> bool {
    host::with(|host| use_flag(&host.is_abandoned)).unwrap_or_else(|| use_flag(&ABANDONED))
}

struct Results<T, F> {
    /// The results from number `first` on; `None` is one still being worked on.
    waiting: VecDeque<Option<T>>,
    first: usize,
    emit: F,
    failure: Option<Failure>,
}

/// Wakes the other workers when one leaves, and stops them if it left by a panic.
struct WakeOnExit<'a>(&'a Condvar);

impl Drop for WakeOnExit<'_> {
    fn drop(&mut self) {
        abandon_if(thread::panicking());
        self.0.notify_all();
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Calls `work` on each job and `emit` on each result, in the order of the jobs, until `emit` fails or the host
/// cancels.
pub fn run<J, T: Send>(
    threads: usize,
    jobs: impl Iterator<Item = J> + Send,
    work: impl Fn(J) -> T + Sync,
    mut emit: impl FnMut(T) -> Result<()> + Send,
) -> Result<()> {
    let emit = |result| {
        host::check_cancelled()?;
        emit(result)
    };
    let threads = threads.min(jobs.size_hint().1.unwrap_or(usize::MAX));
    if threads <= 1 {
        return jobs.map(work).try_for_each(emit);
    }
    let jobs = Mutex::new(jobs.fuse().enumerate());
    let results = Mutex::new(Results { waiting: VecDeque::new(), first: 0, emit, failure: None });
    let moved_on = Condvar::new();
    let next_job = || if is_abandoned() { None } else { lock(&jobs).next() };
    let worker = || {
        let _wake_on_exit = WakeOnExit(&moved_on);
        while let Some((number, job)) = next_job() {
            let result = work(job);
            let mut results = lock(&results);
            if results.put(number, result) {
                moved_on.notify_all();
            }
            let is_ahead = |results: &mut Results<_, _>| number >= results.first + WINDOW * threads;
            drop(moved_on.wait_while(results, |results| is_ahead(results) && !is_abandoned()));
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            // If the system has no more threads to give, those that there are do all the work.
            let host = host::current();
            drop(thread::Builder::new().spawn_scoped(scope, move || host::enter(host, worker)));
        }
        worker();
    });
    host::check_cancelled()?;
    results.into_inner().unwrap_or_else(PoisonError::into_inner).failure.map_or(Ok(()), Err)
}

impl<T, F: FnMut(T) -> Result<()>> Results<T, F> {
    /// Stores a result, and emits all that are now next in order. Says whether there were any.
    fn put(&mut self, number: usize, result: T) -> bool {
        let place = number - self.first;
        if self.waiting.len() <= place {
            self.waiting.resize_with(place + 1, || None);
        }
        self.waiting[place] = Some(result);
        while let Some(due) = self.waiting.front_mut().and_then(Option::take) {
            self.waiting.pop_front();
            self.first += 1;
            if self.failure.is_none() {
                self.failure = (self.emit)(due).err();
                abandon_if(self.failure.is_some());
            }
        }
        place == 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn uneven_jobs_come_out_in_order() {
        let mut seen = Vec::new();
        let work = |job: u64| (0..job % 7 * 3000).fold(job, |job, _| std::hint::black_box(job));
        let emit = |result| {
            seen.push(result);
            Ok(())
        };
        run(5, 0..2000, work, emit).unwrap();
        assert_eq!(seen, (0..2000).collect::<Vec<_>>());
    }
}
