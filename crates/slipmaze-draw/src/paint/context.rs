//! What every painter needs to know about the picture.

use std::{collections::BTreeSet, sync::Arc};

use slipmaze::{Board, Edge, Mechanic, Point, Puzzle, Tile};

use super::{outlined::OutlinedWalls, pieces::Pieces};
use crate::{Result, Style, layout::PictureLayout, path::Xy};

/// Whether a board is drawn as an ice rink, with grid lines and a curling stone, and not as a maze.
pub(crate) fn is_rink(board: &Board) -> bool {
    board.has_slippery_tiles() || board.has_tile(Tile::Block) || has_more_than_a_maze(board)
}

/// Whether a board has more than a maze can show: anything but plain tiles and fences.
fn has_more_than_a_maze(board: &Board) -> bool {
    board.rules().edge == Edge::Wrap
        || Mechanic::ALL.iter().any(|&mechanic| mechanic != Mechanic::Fences && board.has_mechanic(mechanic))
}

/// The board of `puzzle`, if its routes are drawn from a [`Timeline`](crate::timeline::Timeline).
pub(crate) fn board_with_timeline(puzzle: &Puzzle) -> Option<&Board> {
    puzzle.as_board().filter(|board| !board.is_plain() && is_rink(board))
}

pub(crate) fn outlined_walls(layout: &PictureLayout, puzzle: &Puzzle) -> Option<Arc<OutlinedWalls>> {
    Some(Arc::new(OutlinedWalls::new(layout.plan.as_ref()?, puzzle.as_maze()?)))
}

/// A puzzle as it stands at one moment, with the style and the sizes of its picture.
#[derive(Clone, Debug)]
pub(crate) struct PaintContext<'a> {
    pub puzzle: &'a Puzzle,
    pub style: Style,
    pub layout: PictureLayout,
    /// The walls of a maze with a smooth outline.
    pub outlined_walls: Option<Arc<OutlinedWalls>>,
    /// See [`is_rink`].
    pub is_rink: bool,
    /// The places whose tiles a move has changed, such as broken blocks.
    pub changed: BTreeSet<Point>,
    /// Where the stone is, measured in cells, unless it is left out.
    pub stone: Option<Xy>,
    pub pieces: Pieces,
    /// Whether the start has its disc and each goal its star. A book may put icons in their place.
    pub has_end_marks: bool,
    /// The places on the rim where the route leaves or enters the board, and stands in for the mark of the edge.
    pub rim_crossings: Vec<Xy>,
}

impl<'a> PaintContext<'a> {
    /// The puzzle before the first move.
    pub fn new(puzzle: &'a Puzzle, style: &Style) -> Result<Self> {
        let layout = PictureLayout::new(puzzle, style)?;
        Ok(Self {
            puzzle,
            style: style.clone(),
            outlined_walls: outlined_walls(&layout, puzzle),
            is_rink: puzzle.as_board().is_some_and(is_rink),
            changed: BTreeSet::new(),
            stone: Some(layout.centre(puzzle.start())),
            pieces: puzzle.as_board().map(Pieces::at_start).unwrap_or_default(),
            has_end_marks: true,
            rim_crossings: Vec::new(),
            layout,
        })
    }

    /// Where the pieces are that stand still.
    pub fn resting_pieces(&self) -> impl Iterator<Item = Xy> + '_ {
        self.stone.into_iter().chain(self.pieces.places()).filter(|&at| Some(at) != self.pieces.moving)
    }

    pub fn has_piece_at(&self, place: Xy) -> bool {
        self.resting_pieces().any(|at| at == place)
    }

    /// Whether `cell` is part of the puzzle.
    pub fn has(&self, cell: Point) -> bool {
        self.puzzle.as_maze().map_or_else(|| self.layout.grid.contains(cell), |maze| maze.contains(cell))
    }
}
