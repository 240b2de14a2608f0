//! The edge of a board: a solid frame if it is a wall, dashes if it is a fall, and arrowheads if it wraps.

use slipmaze::{Board, Edge, Point, Tile};

use super::{context::PaintContext, fences};
use crate::{
    figure::Figure,
    layout::Part,
    path::{Path, Xy, xy},
};

/// `solid` is the area of the wall tiles. The frame is added to it, so that no seam shows between the two.
pub(super) fn paint(context: &PaintContext, board: &Board, part: &Part, mut solid: Path) -> Vec<Figure> {
    let (layout, colour) = (&context.layout, context.style.wall);
    let (rows, size) = (part.rows(), board.size());
    let (top, bottom, right) = (rows.start as f64, rows.end as f64, size.width() as f64);
    let ends = [(rows.start == 0, top, -1.0), (rows.end == size.height(), bottom, 1.0)];
    let ends = ends.into_iter().filter(|end| end.0).map(|(_, y, outwards)| (y, outwards));

    let (mut figures, mut dashes) = (Vec::new(), Path::default());
    if board.rules().edge == Edge::Wrap {
        figures.extend(fences::wrapping_edge(context, board, part));
    } else if board.rules().edge == Edge::Fall {
        let mut dash = |corner: Xy, along: Xy| {
            let marks: &[f64] = if layout.has_detail() { &[0.14, 0.64] } else { &[0.39] };
            for &mark in marks {
                dashes.line(corner + along * mark, corner + along * (mark + 0.22));
            }
        };
        for (y, _) in ends {
            (0..size.width()).for_each(|col| dash(xy(col as f64, y), xy(1.0, 0.0)));
        }
        for x in [0.0, right] {
            rows.clone().for_each(|row| dash(xy(x, row as f64), xy(0.0, 1.0)));
        }
    } else if context.is_rink || !is_walled(board) {
        let thick = layout.whole(1.5 * layout.line).min(layout.origin.x / layout.scale);
        for (y, outwards) in ends {
            let outer = y + outwards * thick;
            solid.rectangle(xy(-thick, y.min(outer)), xy(right + thick, y.max(outer)));
        }
        solid
            .rectangle(xy(-thick, top), xy(0.0, bottom))
            .rectangle(xy(right, top), xy(right + thick, bottom));
    }
    figures.extend([solid.filled(colour), dashes.stroked(colour, 0.4 * layout.line)]);
    figures.push(fences::paint(context, board, part));
    figures
}

/// Whether the outermost tiles are walls but for single gaps, so that a frame would only shut the maze's doors.
fn is_walled(board: &Board) -> bool {
    let (right, bottom) = (board.size().width() - 1, board.size().height() - 1);
    let along_rows =
        [0, bottom].into_iter().flat_map(|row| (0..right).map(move |col| [(row, col), (row, col + 1)]));
    let along_columns =
        [0, right].into_iter().flat_map(|col| (0..bottom).map(move |row| [(row, col), (row + 1, col)]));
    let is_wall = |(row, col)| board.tile(Point::new(row, col)) == Some(Tile::Wall);
    right.min(bottom) >= 2 && along_rows.chain(along_columns).all(|pair| pair.into_iter().any(is_wall))
}
