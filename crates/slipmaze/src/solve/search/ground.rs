//! The moves of either kind of puzzle, and the memory of where a search has been.

use super::Step;
use crate::{
    Direction, Puzzle, Result, Shape, memory,
    solve::{
        Method,
        field::{Field, Slide},
        states::{ROOT, States},
    },
};

/// What a search may not return to.
#[derive(Clone, Debug)]
enum Seen {
    /// The exhaustive search remembers nothing.
    Nothing,
    /// Whether each place was reached.
    Places(Vec<bool>),
    /// Under a limit, the fewest moves in which each place was reached.
    Moves(Vec<u32>),
    /// With blocks, whole states; and the one that the search is in.
    States(States, u32),
}

/// A puzzle as it stands during a search. A *place* is a maze's cell index, or a place of the [`Field`].
#[derive(Clone, Debug)]
pub(super) struct Ground {
    /// `None` for a maze.
    field: Option<Field>,
    seen: Seen,
}

impl Ground {
    /// The ground, and the place of the start.
    pub fn new(puzzle: &Puzzle, method: Method) -> Result<(Self, usize)> {
        let (field, start, places) = match puzzle {
            Puzzle::Board(board) => {
                let field = Field::new(board)?;
                let (start, places) = (field.place(board.start()), field.cells().len());
                (Some(field), start, places)
            }
            Puzzle::Maze(maze) => (None, maze.grid().index(maze.start()), maze.grid().cell_count()),
        };
        let mut seen = match &field {
            _ if method == Method::Exhaustive => Seen::Nothing,
            Some(field) if field.has_blocks() => Seen::States(States::new(field, start), ROOT),
            _ if puzzle.limit().is_some() => Seen::Moves(memory::filled(u32::MAX, places)?),
            _ => Seen::Places(memory::filled(false, places)?),
        };
        match &mut seen {
            Seen::Places(reached) => reached[start] = true,
            Seen::Moves(fewest) => fewest[start] = 0,
            Seen::Nothing | Seen::States(..) => {}
        }
        Ok((Self { field, seen }, start))
    }

    /// Whether its memory grows with every move.
    pub fn stores_states(&self) -> bool {
        matches!(self.seen, Seen::States(..))
    }

    /// The steps owed for long slides and comparisons since the last call.
    pub fn take_effort(&mut self) -> u64 {
        let comparing = if let Seen::States(states, _) = &mut self.seen { states.take_effort() } else { 0 };
        comparing + self.field.as_mut().map_or(0, Field::take_effort)
    }

    /// One more than the number of the last way that any place has.
    pub fn ways(&self) -> u8 {
        if self.field.is_some() { 4 } else { 6 }
    }

    /// The move from `from` by way number `way`, unless it is illegal or loses.
    #[inline]
    pub fn slide(&mut self, puzzle: &Puzzle, from: usize, way: u8) -> Option<Slide> {
        if let Some(field) = &mut self.field {
            return field.slide(from, Direction::ALL[usize::from(way)]);
        }
        let maze = puzzle.as_maze().filter(|maze| maze.bytes()[from] >> way & 1 == 1)?;
        let cell = maze.grid().neighbour(maze.grid().point(from), way.into())?;
        Some(Slide { to: maze.grid().index(cell), breaks: false, wins: maze.is_goal(cell) })
    }

    /// Makes `slide` as move number `moves`, unless it returns to a state. Says whether it did.
    #[inline]
    pub fn enter(&mut self, way: u8, slide: Slide, moves: usize, has_limit: bool) -> Result<bool> {
        self.toggle(way, slide);
        let is_new = match (&mut self.seen, &self.field) {
            (Seen::Places(reached), _) => !std::mem::replace(&mut reached[slide.to], true),
            (Seen::Moves(fewest), _) => {
                let before = fewest[slide.to];
                fewest[slide.to] = before.min(moves as u32);
                fewest[slide.to] < before
            }
            (Seen::States(states, current), Some(field)) => {
                let added =
                    states.add(field, *current, Direction::ALL[usize::from(way)], slide, has_limit)?;
                *current = added.unwrap_or(*current);
                added.is_some()
            }
            _ => true,
        };
        if !is_new {
            self.toggle(way, slide);
        }
        Ok(is_new)
    }

    /// Takes back the move that was made last.
    #[inline]
    pub fn leave(&mut self, way: u8, slide: Slide) {
        self.toggle(way, slide);
        if let Seen::States(states, current) = &mut self.seen {
            *current = states.node(*current).parent;
        }
    }

    #[inline]
    fn toggle(&mut self, way: u8, slide: Slide) {
        if let Some(field) = self.field.as_mut().filter(|_| slide.breaks) {
            field.toggle(field.beside(slide.to, Direction::ALL[usize::from(way)]));
        }
    }

    /// The move in the puzzle's own terms.
    pub fn step(&self, puzzle: &Puzzle, from: usize, way: u8, slide: Slide) -> Step {
        let point = |place| match (&self.field, puzzle) {
            (Some(field), _) => field.point(place),
            (None, Puzzle::Maze(maze)) => maze.grid().point(place),
            (None, Puzzle::Board(_)) => unreachable!("every board has a field"),
        };
        let is_square = puzzle.as_maze().is_none_or(|maze| maze.grid().shape() == Shape::Square);
        let direction = is_square.then(|| Direction::ALL[usize::from(way)]);
        let to = point(slide.to);
        Step {
            from: point(from),
            to,
            direction,
            block: direction.filter(|_| slide.breaks).map(|way| to.step(way)),
        }
    }
}
