//! Many puzzles, and arrays of them. Each array is made on several threads, and `numpy` takes it as bytes.

mod arrays;

use std::sync::{Arc, OnceLock};

use pyo3::{prelude::*, types::PyByteArray};
use slipmaze::{
    ErrorKind, Message, RepeatKey, Result, Route,
    format::Format,
    solve::{Method, Outcome, solve},
};
use slipmaze_cli::host::Host;
use xxhash_rust::xxh3::xxh3_64;

use crate::{
    errors::{Error, OrRaise, with_keywords},
    maze_dataset,
    puzzle::Puzzle,
    score::Score,
    work::{Workers, wait_for},
};

/// How Python wants the work done.
#[derive(FromPyObject)]
pub struct Job<'py> {
    threads: usize,
    budget: Option<u64>,
    show: Bound<'py, PyAny>,
}

#[pyclass(frozen, module = "_slipmaze.native")]
pub struct Batch(Arc<Puzzles>);

struct Puzzles {
    all: Vec<Arc<slipmaze::Puzzle>>,
    /// Each is solved when that is first needed.
    outcomes: Vec<OnceLock<Outcome>>,
    /// An environment excludes the same puzzles in every episode.
    repeat_keys: OnceLock<Vec<RepeatKey>>,
}

fn out_of_budget() -> slipmaze::Error {
    slipmaze::Error::new(ErrorKind::GaveUp, "the budget ran out before a shortest solution was proved")
        .with_help(Message::template("allow a larger {budget}"))
}

impl Puzzles {
    /// A shortest route, or `None` if it is proved that there is none.
    fn route(&self, number: usize, workers: &Workers) -> Result<Option<&Route>> {
        if let Some(outcome) = self.outcomes[number].get() {
            return Ok(outcome.route());
        }
        match solve(&self.all[number], Method::Shortest, &mut workers.budget())? {
            Outcome::Unknown { .. } | Outcome::Solved { shortest: false, .. } => Err(out_of_budget()),
            outcome => Ok(self.outcomes[number].get_or_init(|| outcome).route()),
        }
    }
}

impl Batch {
    pub fn of(all: Vec<Arc<slipmaze::Puzzle>>) -> Self {
        let outcomes = all.iter().map(|_| OnceLock::new()).collect();
        Self(Arc::new(Puzzles { all, outcomes, repeat_keys: OnceLock::new() }))
    }

    pub fn puzzles(&self) -> &[Arc<slipmaze::Puzzle>] {
        &self.0.all
    }

    pub fn repeat_keys(&self) -> &[RepeatKey] {
        self.0.repeat_keys.get_or_init(|| self.0.all.iter().map(|puzzle| puzzle.repeat_key()).collect())
    }

    /// [`Workers::fill`], while Python waits.
    fn fill<T: Clone + Default + Send + 'static>(
        &self,
        job: &Job<'_>,
        width: usize,
        write: impl Fn(&Puzzles, usize, &Workers, &mut [T]) -> Result<()> + Send + Sync + 'static,
    ) -> PyResult<Vec<T>> {
        let (host, puzzles) = (Arc::new(Host::new(with_keywords)), self.0.clone());
        let workers = Workers { host: host.clone(), threads: job.threads, steps: job.budget };
        wait_for(&host, &job.show, move || {
            workers.fill(puzzles.all.len(), width, |number, items| write(&puzzles, number, &workers, items))
        })?
    }

    /// One `value` for each puzzle.
    fn map<T: Clone + Default + Send + 'static>(
        &self,
        job: &Job<'_>,
        value: impl Fn(&Puzzles, usize, &Workers) -> Result<T> + Send + Sync + 'static,
    ) -> PyResult<Vec<T>> {
        self.fill(job, 1, move |puzzles, number, workers, items| {
            value(puzzles, number, workers).map(|value| items[0] = value)
        })
    }
}

/// A `bytearray` of those `parts`. Unlike [`PyByteArray::new`], it raises an exception if memory runs out.
fn joined<'py>(py: Python<'py>, parts: &[impl AsRef<[u8]>]) -> PyResult<Bound<'py, PyByteArray>> {
    PyByteArray::new_with(py, parts.iter().map(|part| part.as_ref().len()).sum(), |mut bytes| {
        parts.iter().try_for_each(|part| Ok(std::io::Write::write_all(&mut bytes, part.as_ref())?))
    })
}

#[pymethods]
impl Batch {
    #[new]
    fn new(puzzles: Vec<PyRef<'_, Puzzle>>) -> Self {
        Self::of(puzzles.iter().map(|puzzle| puzzle.0.clone()).collect())
    }

    fn __len__(&self) -> usize {
        self.0.all.len()
    }

    fn get(&self, number: usize) -> Option<Puzzle> {
        self.0.all.get(number).cloned().map(Puzzle)
    }

    /// The code of each puzzle, on a line of its own.
    fn codes<'py>(&self, job: Job<'py>) -> PyResult<Bound<'py, PyByteArray>> {
        let codes = self.map(&job, |puzzles, number, _| Format::Code.render(&*puzzles.all[number]))?;
        joined(job.show.py(), &codes)
    }

    /// The array of that name: its bytes, `numpy`'s name for their type, and the shape for one puzzle.
    fn array<'py>(
        &self,
        name: &str,
        job: Job<'py>,
    ) -> PyResult<(Bound<'py, PyByteArray>, &'static str, Vec<usize>)> {
        let layout = arrays::layout(name, self.puzzles()).or_raise()?;
        let bytes = self.fill(&job, layout.bytes(), layout.write)?;
        Ok((joined(job.show.py(), &[bytes])?, layout.number_type.name, layout.shape))
    }

    /// The moves of a shortest solution of each. It is `None` if there is none, or if the cells are not squares.
    fn directions(&self, job: Job<'_>) -> PyResult<Vec<Option<String>>> {
        self.map(&job, |puzzles, number, workers| {
            Ok(puzzles.route(number, workers)?.and_then(Route::notation))
        })
    }

    /// The text of each token's number, and for each maze its numbers as `uint32`.
    fn tokens(
        &self,
        has_solution: bool,
        is_shuffled: bool,
        job: Job<'_>,
    ) -> PyResult<(Vec<String>, Vec<Vec<u8>>)> {
        let first = arrays::first_square_maze("tokens", self.puzzles()).or_raise()?;
        let numbers = self.map(&job, move |puzzles, number, workers| {
            let puzzle = &puzzles.all[number];
            let route = has_solution.then(|| puzzles.route(number, workers)).transpose()?;
            let path = route.map(|route| route.into_iter().flatten().collect());
            let seed = is_shuffled.then(|| xxh3_64(puzzle.id().as_bytes()));
            let tokens = maze_dataset::tokens(arrays::maze(puzzle), path, seed);
            Ok(tokens.into_iter().flat_map(u32::to_ne_bytes).collect())
        })?;
        Ok((maze_dataset::vocabulary(first), numbers))
    }

    fn score(&self, answers: Vec<String>, job: Job<'_>) -> PyResult<Vec<Score>> {
        let (given, count) = (answers.len(), self.0.all.len());
        if given != count {
            return Err(Error::new_err(format!(
                "`answers` has {given} for {count} puzzles; give one for each"
            )));
        }
        self.map(&job, move |puzzles, number, workers| {
            let is_shortest = |moves| Ok(puzzles.route(number, workers)?.map(Route::moves) == Some(moves));
            Score::of(&answers[number], &puzzles.all[number], is_shortest)
        })
    }
}
