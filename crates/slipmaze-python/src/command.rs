//! Running the command's own code: as the `slipmaze` program, or for a function of the package.

use std::{ffi::OsString, mem, sync::Arc};

use pyo3::{
    prelude::*,
    types::{PyBytes, PyDict},
};
use slipmaze_cli::host::{self, Host, Request};

use crate::{
    batch::Batch,
    errors::{Error, exception, with_keywords},
    work::wait_for,
};

/// Runs the program and ends the process. The first argument is the program's name.
#[pyfunction]
pub fn main(py: Python<'_>, arguments: Vec<OsString>) {
    std::process::exit(py.detach(|| slipmaze_cli::run(arguments)).into());
}

/// The flags of a command, such as `["generate", "maze"]`.
#[pyfunction]
pub fn flags(py: Python<'_>, command: Vec<String>) -> PyResult<Vec<Bound<'_, PyDict>>> {
    let describe = |flag: host::Flag| {
        let fields = PyDict::new(py);
        fields.set_item("name", flag.name)?;
        fields.set_item("aliases", flag.aliases)?;
        fields.set_item("value_name", flag.value_name)?;
        fields.set_item("choices", flag.choices)?;
        fields.set_item("is_repeatable", flag.is_repeatable)?;
        fields.set_item("is_value_optional", flag.is_value_optional)?;
        fields.set_item("heading", flag.heading)?;
        Ok(fields)
    };
    host::flags(&command).into_iter().map(describe).collect()
}

/// What a command gave.
#[pyclass(frozen, get_all, module = "_slipmaze.native")]
pub struct Results {
    output: Py<PyBytes>,
    puzzles: Py<Batch>,
    /// The seed and the index of each puzzle, if they were generated.
    seed: Option<u64>,
    indices: Vec<u64>,
    notes: Vec<String>,
    warnings: Vec<String>,
}

/// Runs a command on `input`, which is its standard input. With `keeps_puzzles`, it gives puzzles and writes none.
#[pyfunction]
pub fn run(
    arguments: Vec<OsString>,
    input: &[u8],
    input_name: String,
    excluded: Vec<PyRef<'_, Batch>>,
    keeps_puzzles: bool,
    show: &Bound<'_, PyAny>,
) -> PyResult<Results> {
    let (py, mut host) = (show.py(), Host::new(with_keywords));
    (host.input, host.input_name, host.keeps_puzzles) = (input.into(), input_name, keeps_puzzles);
    let excluded: Vec<&Batch> = excluded.iter().map(|batch| &**batch).collect();
    host.excluded = py.detach(|| excluded.into_iter().flat_map(Batch::repeat_keys).copied().collect());
    let host = Arc::new(host);
    // This takes a lock. It does so under the interpreter's, so that no other thread forks meanwhile.
    let request = Request::new(host.clone(), arguments).map_err(Error::new_err)?;
    wait_for(&host, show, || request.run())?;
    let results = mem::take(&mut *host.results());
    if let Some((error, file)) = results.error {
        return Err(exception(&error, file));
    }
    Ok(Results {
        output: PyBytes::new(py, &results.output).unbind(),
        puzzles: Py::new(py, Batch::of(results.puzzles.into_iter().map(Arc::new).collect()))?,
        seed: results.seeds.first().map(|seed| seed.value()),
        indices: results.seeds.iter().map(|seed| seed.index()).collect(),
        notes: results.notes,
        warnings: results.warnings,
    })
}
