//! One puzzle, which never changes.

use std::sync::Arc;

use pyo3::prelude::*;
use slipmaze::{Point, Shape, format::Format};

use crate::{edit::Edits, errors::OrRaise};

/// A row and a column.
pub type Place = (usize, usize);

pub fn place(point: Point) -> Place {
    (point.row, point.col)
}

#[derive(PartialEq, Eq, Hash)]
#[pyclass(frozen, eq, hash, module = "_slipmaze.native")]
pub struct Puzzle(pub Arc<slipmaze::Puzzle>);

#[pymethods]
impl Puzzle {
    fn id(&self) -> String {
        self.0.id()
    }

    fn canonical_id(&self) -> String {
        self.0.canonical_id().to_string()
    }

    fn code(&self, py: Python<'_>) -> PyResult<String> {
        py.detach(|| Format::Code.render(&*self.0)).or_raise()
    }

    /// `maze`, or the nearest of a board's named rules.
    fn kind(&self) -> &'static str {
        self.0.as_board().map_or("maze", |board| board.rule_set().name())
    }

    fn shape(&self) -> &'static str {
        self.0.as_maze().map_or(Shape::Square, |maze| maze.grid().shape()).name()
    }

    fn width(&self) -> usize {
        self.0.size().width()
    }

    fn height(&self) -> usize {
        self.0.size().height()
    }

    fn start(&self) -> Place {
        place(self.0.start())
    }

    fn goals(&self) -> Vec<Place> {
        self.0.goals().iter().copied().map(place).collect()
    }

    fn limit(&self) -> Option<u32> {
        self.0.limit()
    }

    fn title(&self) -> Option<&str> {
        self.0.title()
    }

    /// A copy with those edits.
    fn edit(&self, edits: Edits) -> PyResult<Self> {
        let mut puzzle = (*self.0).clone();
        edits.apply(&mut puzzle).or_raise()?;
        Ok(Self(Arc::new(puzzle)))
    }
}
