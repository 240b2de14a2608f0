//! `--distinct` and `--exclude`: the files and the threads around the library's [`RepeatFilter`].

use std::{
    path::PathBuf,
    sync::{Mutex, MutexGuard, PoisonError},
};

use clap::Args;
use slipmaze::{
    Puzzle, RepeatKey,
    generate::{IndexRole, Offer, RepeatFilter, Seed},
};

use crate::{
    console,
    failure::{InFile, Result},
    host,
    input::{Input, InputFlags},
    ordered,
};

/// Which puzzles to leave out of a set.
#[derive(Clone, Debug, Args)]
pub struct RepeatFlags {
    /// No two puzzles alike, counting turned and mirrored copies as one; exits with 3 if too few are found
    #[arg(long)]
    pub distinct: bool,
    /// None of the puzzles in this file, nor a turned or mirrored copy; repeat it for several
    #[arg(long, value_name = "FILE")]
    pub exclude: Vec<PathBuf>,
}

impl RepeatFlags {
    pub fn is_wanted(&self) -> bool {
        self.distinct
            || !self.exclude.is_empty()
            || host::with(|host| !host.excluded.is_empty()) == Some(true)
    }

    /// Calls `take` with the key of each excluded puzzle.
    pub fn read_excluded(
        &self,
        threads: usize,
        mut take: impl FnMut(RepeatKey) -> slipmaze::Result<()> + Send,
    ) -> Result<()> {
        host::with(|host| host.excluded.iter().copied().try_for_each(&mut take)).transpose()?;
        let work = |input: Result<Input>| input.map(|input| (input.puzzle().repeat_key(), input.file));
        ordered::run(threads, InputFlags::default().read_all(&self.exclude), work, |read| {
            let (key, file) = read?;
            take(key).in_file(file)
        })
    }

    /// The set of `count` puzzles from `first` on. It reads the excluded files.
    pub fn open(&self, first: Seed, count: u64, role: IndexRole, threads: usize) -> Result<FilteredSet> {
        let new = if self.distinct { RepeatFilter::distinct } else { RepeatFilter::new };
        let mut filter = new(first, count, role);
        self.read_excluded(threads, |key| filter.exclude(key))?;
        Ok(FilteredSet { filter: Mutex::new(filter), seed: first.value(), role, threads })
    }
}

/// A set that is ready to be made.
pub struct FilteredSet {
    filter: Mutex<RepeatFilter>,
    seed: u64,
    role: IndexRole,
    threads: usize,
}

impl FilteredSet {
    fn filter(&self) -> MutexGuard<'_, RepeatFilter> {
        self.filter.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Calls `make` for each seed that is needed, and `emit`, in order, with what `prepare` gives for those kept.
    pub fn run<Extra, Prepared: Send>(
        &self,
        make: impl Fn(Seed) -> Result<(Puzzle, Extra)> + Sync,
        prepare: impl Fn(Seed, (Puzzle, Extra)) -> Result<Prepared> + Sync,
        mut emit: impl FnMut(Prepared) -> Result<()> + Send,
    ) -> Result<()> {
        // A failure to prepare counts only if the puzzle is kept: whether a repeat is prepared depends on the threads.
        let draw = |seed: Seed| -> Result<_> {
            let made = make(seed)?;
            let key = made.0.repeat_key();
            let is_rejected = self.filter().rejects(key);
            Ok((key, (!is_rejected).then(|| prepare(seed, made))))
        };
        let mut decide = |mut drawn: Result<(RepeatKey, Option<Result<Prepared>>)>| loop {
            let (key, prepared) = drawn?;
            let offer = self.filter().offer(key)?;
            match offer {
                Offer::Keep => return emit(prepared.expect("a rejected puzzle is never kept")?),
                Offer::Skip => return Ok(()),
                Offer::Redraw(seed) => drawn = draw(seed),
            }
        };
        loop {
            let Some(indices) = self.filter().next_indices() else { return Ok(()) };
            ordered::run(self.threads, indices, |index| draw(Seed::new(self.seed, index)?), &mut decide)?;
        }
    }

    /// Says what was skipped, and where a further part would begin.
    pub fn report(&self) {
        let filter = self.filter();
        let verb = if self.role == IndexRole::Place { "replaced" } else { "skipped" };
        let repeats = console::count(filter.skipped() as usize, "repeat");
        console::note(format_args!("{verb} {repeats}; the next unused index is {}", filter.next_index()));
    }
}
