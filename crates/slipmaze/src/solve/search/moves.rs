//! The moves of any puzzle, between places that are known by number.

use super::event::Step;
use crate::{
    Direction, Maze, Point, Puzzle, Result, Shape,
    board::Class,
    solve::{
        general::{Mover, SearchBoard, Way},
        index::TileIndex,
        slide::Slide,
        store::Changeable,
        tuned::PlainBoard,
    },
};

/// The end of a move that is legal and does not lose.
#[derive(Clone, Copy, Debug)]
pub(super) struct Arrival {
    /// A place of the [`Mover`], or the number of a maze's cell.
    pub at: TileIndex,
    /// The side on which it has just broken a block.
    pub broke: Option<Direction>,
    pub wins: bool,
}

/// Where the moves come from.
#[derive(Clone, Debug)]
pub(super) enum MoveSource {
    Maze,
    Tuned(PlainBoard),
    General(Box<SearchBoard>),
}

impl Changeable for MoveSource {
    #[inline]
    fn is_changed(&self, tile: TileIndex) -> bool {
        match self {
            Self::Maze => false,
            Self::Tuned(board) => board.is_changed(tile),
            Self::General(board) => board.is_changed(tile),
        }
    }

    #[inline]
    fn toggle(&mut self, tile: TileIndex) {
        match self {
            Self::Maze => {}
            Self::Tuned(board) => board.toggle(tile),
            Self::General(board) => board.toggle(tile),
        }
    }
}

/// A puzzle as it stands during a search. A *way* is the number of a [`Way`], or of a side of a maze's cell.
#[derive(Clone, Debug)]
pub(super) struct Moves {
    pub source: MoveSource,
    /// It tells what the move that was tried last would change.
    pub mover: Mover,
    /// The place before the first move.
    pub start: TileIndex,
    /// One more than the highest number of a tile or a cell.
    pub places: usize,
    /// Whether a move can change a tile or move another piece, so that a state is more than a tile.
    pub can_change: bool,
}

impl Moves {
    pub fn new(puzzle: &Puzzle) -> Result<Self> {
        let mut mover = Mover::default();
        let (source, places, start) = match puzzle {
            Puzzle::Maze(maze) => (
                MoveSource::Maze,
                maze.grid().cell_count(),
                TileIndex(maze.grid().index(maze.start()) as u32),
            ),
            Puzzle::Board(board) if board.class() == Class::General => {
                let searched = SearchBoard::new(board)?;
                let grid = searched.grid();
                let start = mover.restart(&searched, grid.index(board.start()))?;
                (MoveSource::General(Box::new(searched)), grid.len(), start)
            }
            Puzzle::Board(board) => {
                let plain = PlainBoard::new(board)?;
                let grid = plain.grid();
                (MoveSource::Tuned(plain), grid.len(), grid.index(board.start()))
            }
        };
        let can_change =
            puzzle.as_board().is_some_and(|board| board.class() != Class::Walk && board.can_change());
        Ok(Self { source, mover, start, places, can_change })
    }

    /// The steps of the budget not yet charged for long slides.
    #[inline]
    pub fn take_steps(&mut self) -> u64 {
        match &mut self.source {
            MoveSource::Tuned(board) => board.take_steps(),
            _ => self.mover.take_steps(),
        }
    }

    /// One more than the number of the last way that any place has.
    pub fn ways(&self) -> u8 {
        if matches!(self.source, MoveSource::Maze) { 6 } else { self.mover.ways() }
    }

    /// The move from `from` by that way, unless it is illegal or loses.
    #[expect(clippy::inline_always, reason = "it is the inner loop of the searches")]
    #[inline(always)]
    pub fn try_move(&mut self, puzzle: &Puzzle, from: TileIndex, way: u8) -> Result<Option<Arrival>> {
        Ok(match &mut self.source {
            MoveSource::Maze => puzzle.as_maze().and_then(|maze| step_in_maze(maze, from, way)),
            MoveSource::Tuned(board) => {
                let direction = Way(way).direction();
                let Some(slide) = board.slide(from, direction) else { return Ok(None) };
                self.mover.changed.clear();
                if slide.breaks {
                    self.mover.changed.push(board.grid().beside(slide.to, direction));
                }
                Some(Arrival { at: slide.to, broke: slide.breaks.then_some(direction), wins: slide.wins })
            }
            MoveSource::General(board) => general_move(board, &mut self.mover, from, Way(way))?,
        })
    }

    /// [`Moves::try_move`] where there is one piece, and so a move takes no memory.
    pub fn try_step(&mut self, puzzle: &Puzzle, from: TileIndex, way: u8) -> Option<Arrival> {
        self.try_move(puzzle, from, way).expect("only the placements of several pieces take memory")
    }

    /// A move with points in place of indices.
    pub fn step(
        &self,
        puzzle: &Puzzle,
        from: TileIndex,
        way: u8,
        to: TileIndex,
        broke: Option<Direction>,
    ) -> Step {
        let is_square = puzzle.as_maze().is_none_or(|maze| maze.grid().shape() == Shape::Square);
        let [from, to] = match &self.source {
            MoveSource::General(board) => {
                [self.mover.origin(from, Way(way)), self.mover.destination(from, Way(way), to)]
                    .map(|tile| board.grid().point(tile))
            }
            _ => [from, to].map(|place| self.point(puzzle, place)),
        };
        Step {
            from,
            to,
            direction: is_square.then(|| Way(way).direction()),
            block: broke.map(|side| puzzle.size().wrap(to.step(side))),
        }
    }

    /// The cell of a place, or the tile of its main stone.
    pub fn point(&self, puzzle: &Puzzle, place: TileIndex) -> Point {
        match (&self.source, puzzle) {
            (MoveSource::Tuned(board), _) => board.grid().point(place),
            (MoveSource::General(board), _) => board.grid().point(self.mover.pieces(&place)[0]),
            (MoveSource::Maze, Puzzle::Maze(maze)) => maze.grid().point(place.get()),
            (MoveSource::Maze, Puzzle::Board(_)) => unreachable!("a board has moves of its own"),
        }
    }

    /// The inverse of [`Moves::point`], where there is one piece.
    pub fn place(&self, puzzle: &Puzzle, point: Point) -> TileIndex {
        match &self.source {
            MoveSource::Tuned(board) => board.grid().index(point),
            MoveSource::General(board) => board.grid().index(point),
            MoveSource::Maze => TileIndex(puzzle.grid().index(point) as u32),
        }
    }
}

#[inline]
fn step_in_maze(maze: &Maze, from: TileIndex, side: u8) -> Option<Arrival> {
    if maze.bytes()[from.get()] >> side & 1 == 0 {
        return None;
    }
    let cell = maze.grid().neighbour(maze.grid().point(from.get()), side.into())?;
    Some(Arrival { at: TileIndex(maze.grid().index(cell) as u32), broke: None, wins: maze.is_goal(cell) })
}

#[inline(never)]
fn general_move(
    board: &SearchBoard,
    mover: &mut Mover,
    from: TileIndex,
    way: Way,
) -> Result<Option<Arrival>> {
    let attempt = mover.try_move(board, from, way)?;
    let grid = board.grid();
    let side_of_block = |to| {
        let stone = grid.point(mover.destination(from, way, to));
        Direction::ALL.into_iter().find(|&side| grid.size().wrap(stone.step(side)) == grid.point(attempt.hit))
    };
    let arrival = |Slide { to, breaks, wins }| Arrival {
        at: to,
        broke: breaks.then(|| side_of_block(to)).flatten(),
        wins,
    };
    Ok(attempt.slide.map(arrival))
}
