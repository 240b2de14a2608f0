//! Fences, and the marks of an edge that wraps.

use slipmaze::{Board, Direction, Edge, Fence, Point, Tile};

use super::context::PaintContext;
use crate::{
    figure::Figure,
    layout::Part,
    path::{Path, Xy},
};

/// Where a stone comes in that leaves `cell` over the edge on `side`; `None` if that side is not on the rim.
fn across_edge(board: &Board, Fence { cell, side }: Fence) -> Option<Fence> {
    let (bottom, right) = (board.size().height() - 1, board.size().width() - 1);
    let (is_on_rim, cell) = match side {
        Direction::Right => (cell.col == right, Point::new(cell.row, 0)),
        Direction::Down => (cell.row == bottom, Point::new(0, cell.col)),
        Direction::Left => (cell.col == 0, Point::new(cell.row, right)),
        Direction::Up => (cell.row == 0, Point::new(bottom, cell.col)),
    };
    is_on_rim.then_some(Fence { cell, side: side.opposite() })
}

/// A thick line for each fence. On an edge that wraps, a fence shuts both ends of its row or column.
pub(super) fn paint(context: &PaintContext, board: &Board, part: &Part) -> Figure {
    let (rows, mut path) = (part.rows(), Path::default());
    let wraps = board.rules().edge == Edge::Wrap;
    for &fence in board.fences() {
        let far_end = across_edge(board, fence).filter(|far| wraps && !board.has_fence(far.cell, far.side));
        for Fence { cell, side } in
            far_end.into_iter().chain([fence]).filter(|it| rows.contains(&it.cell.row))
        {
            let half = Xy::from(side) * 0.5;
            let middle = Xy::of_tile(cell) + half;
            path.line(middle - half.turned(), middle + half.turned());
        }
    }
    path.stroked(context.style.wall, context.layout.whole(1.4 * context.layout.line))
}

/// A hairline around the board, and an arrowhead outside each tile on the rim but for walls and fenced sides.
pub(super) fn wrapping_edge(context: &PaintContext, board: &Board, part: &Part) -> [Figure; 2] {
    let (mut rim, mut heads) = (Path::default(), Path::default());
    let (bottom, right) = (board.size().height() - 1, board.size().width() - 1);
    let is_outermost = |cell: &Point| [0, bottom].contains(&cell.row) || [0, right].contains(&cell.col);
    for cell in part.cells().filter(is_outermost) {
        for end in Direction::ALL.map(|side| Fence { cell, side }) {
            let Some(far_end) = across_edge(board, end) else { continue };
            let out = Xy::from(end.side);
            let (middle, along) = (Xy::of_tile(cell) + out * 0.5, out.turned());
            rim.line(middle - along * 0.5, middle + along * 0.5);
            let is_fenced = [end, far_end].iter().any(|end| board.has_fence(end.cell, end.side));
            if !is_fenced && board.tile(cell) != Some(Tile::Wall) && !context.rim_crossings.contains(&middle)
            {
                let base = middle + out * 0.12;
                heads.move_to(base - along * 0.15).line_to(base + out * 0.14).line_to(base + along * 0.15);
            }
        }
    }
    let style = &context.style;
    [
        rim.stroked(style.ice.mix(style.wall, 0.4), 0.02),
        heads.stroked(style.background.mix(style.wall, 0.7), 0.05),
    ]
}
