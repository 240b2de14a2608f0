//! Painting the tiles of a board. What each looks like is in [`tile_pictures`] and [`signs`].

use slipmaze::{Board, Tile};

use super::{
    context::PaintContext,
    signs,
    tile_pictures::{self, TileFill, TilesOfOneKind},
};
use crate::{
    figure::Figure,
    layout::Part,
    path::{Path, xy},
};

/// Every stretch of a row that holds wanted tiles, as a rectangle.
fn stretches(board: &Board, part: &Part, wanted: impl Fn(Tile) -> bool) -> Path {
    let mut path = Path::default();
    for (row, tiles) in board.rows().enumerate().take(part.rows().end).skip(part.rows().start) {
        let mut left = 0.0;
        for stretch in tiles.chunk_by(|&a, &b| wanted(a) == wanted(b)) {
            let right = left + stretch.len() as f64;
            if wanted(stretch[0]) {
                path.rectangle(xy(left, row as f64), xy(right, row as f64 + 1.0));
            }
            left = right;
        }
    }
    path
}

/// On a rink: ice under everything, and then the tiles that have a ground of their own.
pub(super) fn ground(context: &PaintContext, board: &Board, part: &Part) -> Vec<Figure> {
    if !context.is_rink {
        return Vec::new();
    }
    let mut figures = vec![stretches(board, part, |_| true).filled(context.style.ice)];
    for (tile, picture) in tile_pictures::on(board) {
        if let TileFill::Ground(colour) = picture.fill {
            let is_ground = board.ground() == tile;
            let area = stretches(board, part, |other| other == tile || (is_ground && other.lies_on_ground()));
            figures.push(area.filled(colour(&context.style)));
        }
    }
    figures
}

/// The area of the tiles that are filled like walls.
pub(super) fn solid_area(board: &Board, part: &Part) -> Path {
    let mut is_solid = [false; Tile::ALL.len()];
    for (tile, picture) in tile_pictures::on(board) {
        is_solid[tile as usize] = matches!(picture.fill, TileFill::Solid);
    }
    stretches(board, part, |tile| is_solid[tile as usize])
}

/// The grid lines, and what is drawn on each tile.
pub(super) fn marks(context: &PaintContext, board: &Board, part: &Part) -> Vec<Figure> {
    let (style, has_detail) = (&context.style, context.layout.has_detail());
    let mut figures = Vec::new();
    if has_detail {
        figures.push(grid_lines(context, board, part).stroked(style.ice.mix(style.wall, 0.2), 0.02));
    }
    for (tile, picture) in tile_pictures::on(board) {
        let draw = if has_detail { picture.detailed } else { picture.small };
        figures.extend(draw(&TilesOfOneKind { context, board, part, tile }, style));
    }
    figures.extend(signs::paint(context, board, part, false));
    figures
}

fn grid_lines(context: &PaintContext, board: &Board, part: &Part) -> Path {
    let mut path = Path::default();
    let (rows, width) = (part.rows(), board.size().width());
    if context.is_rink {
        for row in rows.start.max(1)..rows.end {
            path.line(xy(0.0, row as f64), xy(width as f64, row as f64));
        }
        for col in 1..width {
            path.line(xy(col as f64, rows.start as f64), xy(col as f64, rows.end as f64));
        }
    }
    path
}
