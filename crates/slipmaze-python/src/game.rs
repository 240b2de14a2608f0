//! A puzzle in play, for the Gymnasium environments.

use pyo3::{prelude::*, types::PyByteArray};
use slipmaze::{
    Budget, Shape,
    game::{self, Hint, Status},
};

use crate::{
    errors::{OrRaise, invalid},
    planes::{self, ACTIONS},
    puzzle::Puzzle,
};

/// Tiles, walls, pieces and goals.
const PLANES: usize = 4;

#[pyclass(module = "_slipmaze.native")]
pub struct Game(game::Game);

#[pymethods]
impl Game {
    #[new]
    fn new(puzzle: &Puzzle) -> PyResult<Self> {
        let refuse = |fault, cure| Err(invalid(format!("four actions cannot play {fault}"), cure)).or_raise();
        match &*puzzle.0 {
            slipmaze::Puzzle::Maze(maze) if maze.grid().shape() != Shape::Square => {
                refuse("a maze whose cells are not squares", "leave out `shape`")
            }
            slipmaze::Puzzle::Board(board) if !board.stones().is_empty() => {
                refuse("a board with several stones", "leave them out of `with_`")
            }
            puzzle => Ok(Self(game::Game::new(puzzle.clone()))),
        }
    }

    /// Makes the move of that number, from 0 to 3, if it is legal. Says whether it was.
    fn go(&mut self, action: usize) -> bool {
        ACTIONS.get(action).is_some_and(|&direction| self.0.go(direction).is_some())
    }

    fn is_won(&self) -> bool {
        self.0.status() == Status::Won
    }

    /// Whether it is won or lost, or no move is legal.
    fn is_over(&self) -> bool {
        self.0.ways().is_empty()
    }

    fn moves_left(&self) -> Option<usize> {
        self.0.moves_left()
    }

    /// Whether each action is legal. One that loses is.
    fn legal_actions(&self) -> [bool; 4] {
        let ways = self.0.ways();
        ACTIONS.map(|direction| ways.iter().any(|turn| turn.direction == Some(direction)))
    }

    /// The fewest moves that win from here: -1 if none do, and -2 if the budget ran out.
    fn distance(&self, py: Python<'_>) -> PyResult<i64> {
        Ok(match py.detach(|| self.0.hint(&mut Budget::default())).or_raise()? {
            Hint::Won => 0,
            Hint::Move { to_go, .. } => to_go as i64,
            Hint::Undo { .. } | Hint::Unsolvable => -1,
            Hint::Unknown => -2,
        })
    }

    fn planes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyByteArray>> {
        let (puzzle, state, size) = (self.0.puzzle(), self.0.state(), self.0.puzzle().size());
        PyByteArray::new_with(py, PLANES * size.area(), |bytes| {
            let mut all = bytes.chunks_mut(size.area());
            let [tiles, walls, pieces, goals]: [_; PLANES] =
                std::array::from_fn(|_| all.next().unwrap_or_default());
            planes::write_tiles(puzzle, state, tiles);
            planes::write_walls(puzzle, walls);
            planes::write_pieces(
                size,
                self.0.position(),
                &[],
                state.map_or(&[], |state| state.crates()),
                pieces,
            );
            planes::write(size, goals, |point| puzzle.is_goal(point).into());
            Ok(())
        })
    }
}
