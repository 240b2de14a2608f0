//! The tiles and the edge of a board. Each tile has a form of its own, so that none depends on colour.

use slipmaze::{Board, Edge, Point, Tile};

use crate::{
    Colour, Scene,
    figure::Figure,
    layout::Part,
    path::{Path, Xy, xy},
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

pub(super) fn ground(scene: &Scene, board: &Board, part: &Part) -> Vec<Figure> {
    if !scene.slides {
        return Vec::new();
    }
    vec![
        stretches(board, part, |_| true).filled(scene.style.ice),
        stretches(board, part, |tile| tile == Tile::Floor).filled(scene.style.floor),
    ]
}

/// Grid lines, textures, blocks and holes.
pub(super) fn features(scene: &Scene, board: &Board, part: &Part) -> Vec<Figure> {
    let style = &scene.style;
    let standing = |tile| part.cells().filter(move |&cell| board.tile(cell) == Some(tile));
    let each = |cells: &mut dyn Iterator<Item = Point>, draw: fn(&mut Path, Xy)| {
        let mut path = Path::default();
        cells.for_each(|cell| draw(&mut path, scene.layout.centre(cell)));
        path
    };
    let whole = || standing(Tile::Block).filter(|cell| !scene.broken.contains(cell));
    let broken = || standing(Tile::Block).filter(|cell| scene.broken.contains(cell));
    if !scene.layout.has_detail() {
        let square: fn(&mut Path, Xy) = |path, at| _ = path.rectangle(at - xy(0.5, 0.5), at + xy(0.5, 0.5));
        return vec![
            each(&mut whole(), square).filled(style.block),
            each(&mut broken(), square).filled(style.block.mix(style.ice, 0.7)),
            each(&mut standing(Tile::Hole), |path, at| _ = path.circle(at, 0.45)).filled(style.hole),
        ];
    }

    let bare = |cell: &Point| scene.slides && *cell != board.start() && !board.is_goal(*cell);
    // Where all the ground is ice, a glint here and there says so without clutter.
    let glints = |cell: &Point| scene.mixed || (3 * cell.row + 5 * cell.col + cell.row * cell.col) % 7 == 2;
    let mortar = style.block.mix(Colour::BLACK, 0.62);
    vec![
        grid_lines(scene, board, part).stroked(style.ice.mix(style.wall, 0.2), 0.02),
        each(&mut standing(Tile::Ice).filter(bare).filter(glints), glint)
            .stroked(style.ice.mix(style.wall, 0.26), 0.028),
        each(&mut standing(Tile::Floor).filter(bare), grit).filled(style.floor.mix(style.wall, 0.42)),
        each(&mut whole(), |path, at| _ = path.rounded(at, xy(0.42, 0.42), 0.09))
            .filled(style.block)
            .edged(mortar, 0.045),
        each(&mut whole(), bricks).stroked(mortar, 0.03),
        each(&mut broken(), shards)
            .filled(style.block.mix(style.ice, 0.55))
            .edged(style.block.mix(style.wall, 0.4), 0.025),
        each(&mut standing(Tile::Hole), |path, at| _ = path.circle(at, 0.4))
            .filled(style.hole)
            .edged(style.hole.mix(style.wall, 0.5), 0.03),
        each(&mut standing(Tile::Hole), whirl).stroked(style.hole.mix(style.hole.ink(), 0.62), 0.04),
    ]
}

fn grid_lines(scene: &Scene, board: &Board, part: &Part) -> Path {
    let mut path = Path::default();
    let (rows, width) = (part.rows(), board.size().width());
    if scene.slides {
        for row in rows.start.max(1)..rows.end {
            path.line(xy(0.0, row as f64), xy(width as f64, row as f64));
        }
        for col in 1..width {
            path.line(xy(col as f64, rows.start as f64), xy(col as f64, rows.end as f64));
        }
    }
    path
}

fn glint(path: &mut Path, at: Xy) {
    path.line(at + xy(-0.34, -0.12), at + xy(-0.12, -0.34));
    path.line(at + xy(-0.27, -0.04), at + xy(-0.15, -0.16));
}

fn grit(path: &mut Path, at: Xy) {
    for (x, y) in [(-0.25, -0.25), (0.25, -0.25), (0.0, 0.0), (-0.25, 0.25), (0.25, 0.25)] {
        path.circle(at + xy(x, y), 0.035);
    }
}

fn bricks(path: &mut Path, at: Xy) {
    for y in [-0.14, 0.14] {
        path.line(at + xy(-0.42, y), at + xy(0.42, y));
    }
    for (x, top) in [(0.0, -0.42), (-0.2, -0.14), (0.2, -0.14), (0.0, 0.14)] {
        path.line(at + xy(x, top), at + xy(x, top + 0.28));
    }
}

/// What is left of a block: its four corners, with room between them for the stone to pass.
fn shards(path: &mut Path, at: Xy) {
    let mut shard = [
        xy(-0.41, -0.41),
        xy(-0.1, -0.41),
        xy(-0.2, -0.29),
        xy(-0.15, -0.17),
        xy(-0.3, -0.2),
        xy(-0.41, -0.09),
    ];
    for _ in 0..4 {
        path.polygon(shard.map(|corner| at + corner));
        shard = shard.map(Xy::turned);
    }
}

/// A spiral of quarter circles, each wider than the last.
fn whirl(path: &mut Path, at: Xy) {
    const GROWTH: f64 = 0.032;
    let (mut around, mut outwards) = (at + xy(0.0, GROWTH / 2.0), xy(0.0, -1.0));
    path.move_to(around + outwards * GROWTH);
    for quarter in 1..=9 {
        outwards = outwards.turned();
        path.arc_to(around, around + outwards * (GROWTH * f64::from(quarter)));
        around = around - outwards * GROWTH;
    }
}

/// Wall tiles, and the edge: a solid frame if it is a wall, and dashes if it is a fall.
pub(super) fn walls(scene: &Scene, board: &Board, part: &Part) -> Vec<Figure> {
    let (layout, colour) = (&scene.layout, scene.style.wall);
    let (rows, size) = (part.rows(), board.size());
    let (top, bottom, right) = (rows.start as f64, rows.end as f64, size.width() as f64);
    let ends = [(rows.start == 0, top, -1.0), (rows.end == size.height(), bottom, 1.0)];
    let ends = ends.into_iter().filter(|end| end.0).map(|(_, y, outwards)| (y, outwards));
    let mut solid = stretches(board, part, |tile| tile == Tile::Wall);
    let mut dashes = Path::default();
    if board.rules().edge == Edge::Fall {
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
    } else if scene.slides || !is_walled(board) {
        let thick = layout.whole(1.5 * layout.line).min(layout.origin.x / layout.scale);
        for (y, outwards) in ends {
            let outer = y + outwards * thick;
            solid.rectangle(xy(-thick, y.min(outer)), xy(right + thick, y.max(outer)));
        }
        solid
            .rectangle(xy(-thick, top), xy(0.0, bottom))
            .rectangle(xy(right, top), xy(right + thick, bottom));
    }
    vec![solid.filled(colour), dashes.stroked(colour, 0.4 * layout.line)]
}

/// Whether the outermost tiles are walls but for single gaps, so that a frame would only shut the maze's doors.
fn is_walled(board: &Board) -> bool {
    let (right, bottom) = (board.size().width() - 1, board.size().height() - 1);
    let level =
        [0, bottom].into_iter().flat_map(|row| (0..right).map(move |col| [(row, col), (row, col + 1)]));
    let upright =
        [0, right].into_iter().flat_map(|col| (0..bottom).map(move |row| [(row, col), (row + 1, col)]));
    let is_wall = |(row, col)| board.tile(Point::new(row, col)) == Some(Tile::Wall);
    right.min(bottom) >= 2 && level.chain(upright).all(|pair| pair.into_iter().any(is_wall))
}
