//! Making and writing a numbered series of puzzles, whatever their kind.

use std::hash::{BuildHasher, RandomState};

use clap::{Args, value_parser};
use slipmaze::{
    Budget, Puzzle,
    generate::{IndexRole, Seed},
};

use super::repeats::RepeatFlags;
use crate::{
    console,
    failure::{Failure, Result},
    file::InputFiles,
    flags::{Global, SolveFlags},
    ordered,
    output::{Output, OutputFlags, OutputItem, OutputSubject, Passages, Renderer},
    progress::ProgressCounter,
    status::ExitStatus,
};

/// The seed.
#[derive(Clone, Copy, Debug, Default, Args)]
pub struct SeedFlag {
    /// The same seed and flags give the same puzzles, on any machine [default: a random one, reported]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(..=Seed::MAX))]
    pub seed: Option<u64>,
}

impl SeedFlag {
    /// The seed that was given, or else a new one, which is reported.
    pub fn or_random(self) -> u64 {
        self.seed.unwrap_or_else(|| {
            let seed = random_seed();
            console::note(format_args!("seed {seed}"));
            seed.into()
        })
    }
}

/// A seed from the operating system's randomness, short enough to type.
pub fn random_seed() -> u32 {
    RandomState::new().hash_one(()) as u32
}

/// Makes the puzzle of a seed, and perhaps gives the order of its passages.
type Generator<'a> = dyn Fn(Seed, &mut Budget) -> slipmaze::Result<(Puzzle, Option<Passages>)> + Sync + 'a;

/// The flags that every kind of `generate` takes.
#[derive(Clone, Debug, Args)]
#[command(next_help_heading = "Sets")]
pub struct SetFlags {
    #[command(flatten)]
    pub seed: SeedFlag,
    /// How many puzzles to make
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u64).range(1..=Seed::MAX))]
    pub count: u64,
    /// The index of the first puzzle, so that a big set can be made in parts
    #[arg(long, value_name = "K", default_value_t = 0, value_parser = value_parser!(u64).range(..=Seed::MAX))]
    pub first: u64,
    #[command(flatten)]
    repeats: RepeatFlags,
    #[command(flatten)]
    pub solving: SolveFlags,
    #[command(flatten)]
    pub output: OutputFlags,
}

impl SetFlags {
    /// Writes the puzzles that `make` gives for each index. The first that cannot be made ends the run.
    pub fn run(
        &self,
        global: &Global,
        inputs: &InputFiles,
        make: impl Fn(Seed, &mut Budget) -> slipmaze::Result<Puzzle> + Sync,
    ) -> Result<ExitStatus> {
        self.run_as(IndexRole::Draw, global, inputs, make)
    }

    /// [`SetFlags::run`] for a `make` whose index may be a place in a pack.
    pub fn run_as(
        &self,
        role: IndexRole,
        global: &Global,
        inputs: &InputFiles,
        make: impl Fn(Seed, &mut Budget) -> slipmaze::Result<Puzzle> + Sync,
    ) -> Result<ExitStatus> {
        self.write(role, global, inputs, &|seed, budget| Ok((make(seed, budget)?, None)))
    }

    /// [`SetFlags::run`] for a `make` that may also give the order of a maze's passages.
    pub fn run_carving(
        &self,
        global: &Global,
        inputs: &InputFiles,
        make: impl Fn(Seed, &mut Budget) -> slipmaze::Result<(Puzzle, Option<Passages>)> + Sync,
    ) -> Result<ExitStatus> {
        self.write(IndexRole::Draw, global, inputs, &make)
    }

    fn write(
        &self,
        role: IndexRole,
        global: &Global,
        inputs: &InputFiles,
        generator: &Generator,
    ) -> Result<ExitStatus> {
        let threads = if self.count == 1 { 1 } else { global.threads() };
        let renderer = Renderer::new(&self.output, OutputSubject::Puzzles, threads)?;
        renderer.check_count(self.count)?;
        renderer.warn_of_unused_flags(self.solving)?;
        Seed::new(0, self.first + self.count - 1)?;
        let inputs = inputs.and(&self.repeats.exclude);
        let mut output = Output::open(&renderer, &inputs)?;
        let first = Seed::new(self.seed.or_random(), self.first)?;
        let open = || self.repeats.open(first, self.count, role, threads);
        let filtered = self.repeats.is_wanted().then(open).transpose()?;

        let make = |seed: Seed| {
            generator(seed, &mut self.solving.search.budget.fresh()).map_err(|error| match self.count {
                1 => error.into(),
                _ => Failure::from(error).in_file(format_args!("puzzle {}", seed.index())),
            })
        };
        let prepare = |seed: Seed, (puzzle, carving)| {
            let solution = self.solving.solution(&puzzle)?;
            renderer.prepare(OutputItem {
                original: None,
                puzzle,
                solution,
                seed: Some(seed),
                search: self.solving.search,
                carving,
                number: seed.index(),
                source: None,
            })
        };
        let progress = ProgressCounter::new(self.count);
        let mut emit = |prepared| {
            progress.advance();
            output.put(prepared)?;
            output.status_if_closed().map_or(Ok(()), |status| Err(Failure::closed_pipe(status)))
        };
        if let Some(set) = &filtered {
            set.run(make, prepare, emit)?;
        } else {
            let work = |index| {
                let seed = Seed::new(first.value(), index)?;
                prepare(seed, make(seed)?)
            };
            ordered::run(threads, self.first..self.first + self.count, work, |prepared| emit(prepared?))?;
        }
        let status = output.finish()?;
        drop(progress);
        if let Some(set) = filtered {
            set.report();
        }
        Ok(status)
    }
}
