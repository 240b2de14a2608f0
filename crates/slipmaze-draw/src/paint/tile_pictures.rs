//! What the ground and the plain obstacles look like. Every other tile has a [sign](super::signs).

use slipmaze::{Board, Point, Tile};

use super::context::PaintContext;
use crate::{
    Colour, Style,
    figure::Figure,
    layout::Part,
    path::{Path, Xy, xy},
};

/// How one kind of tile is drawn.
pub(super) struct TilePicture {
    pub fill: TileFill,
    /// What is drawn on the tiles where cells are 12 pixels wide or more.
    pub detailed: DrawMarks,
    /// What is drawn on them where cells are smaller.
    pub small: DrawMarks,
}

/// What covers the whole square of a tile.
pub(super) enum TileFill {
    /// Nothing: ice on a rink, and the background elsewhere.
    None,
    /// On a rink, that colour in place of the ice.
    Ground(fn(&Style) -> Colour),
    /// The colour of the walls.
    Solid,
}

type DrawMarks = fn(&TilesOfOneKind, &Style) -> Vec<Figure>;

const NO_MARKS: DrawMarks = |_, _| Vec::new();

/// The picture of each tile. They are painted in this order.
const PICTURES: &[(Tile, TilePicture)] = &[
    (
        Tile::Ice,
        TilePicture {
            fill: TileFill::None,
            detailed: |tiles, style| {
                // Where all the ground is ice, a few glints show that without clutter.
                let is_mixed = shows(tiles.board, Tile::Floor);
                let has_glint =
                    |cell: Point| is_mixed || (3 * cell.row + 5 * cell.col + cell.row * cell.col) % 7 == 2;
                let mut glints = tiles.draw_where(|cell| tiles.shows_texture(cell) && has_glint(cell), glint);
                if is_mixed {
                    glints.append(tiles.draw_under_signs(corner_glint));
                }
                vec![glints.stroked(style.ice.mix(style.wall, 0.26), 0.028)]
            },
            small: NO_MARKS,
        },
    ),
    (
        Tile::Floor,
        TilePicture {
            fill: TileFill::Ground(|style| style.floor),
            detailed: |tiles, style| {
                let mut texture = tiles.draw_where(|cell| tiles.shows_texture(cell), dots);
                texture.append(tiles.draw_under_signs(corner_dots));
                vec![texture.filled(style.floor.mix(style.wall, 0.42))]
            },
            small: NO_MARKS,
        },
    ),
    (Tile::Wall, TilePicture { fill: TileFill::Solid, detailed: NO_MARKS, small: NO_MARKS }),
    (
        Tile::Block,
        TilePicture {
            fill: TileFill::None,
            detailed: |tiles, style| {
                let mortar = style.block.mix(Colour::BLACK, 0.62);
                vec![
                    tiles.draw_unchanged(rounded_square).filled(style.block).with_stroke(mortar, 0.045),
                    tiles.draw_unchanged(bricks).stroked(mortar, 0.03),
                    tiles
                        .draw_changed(shards)
                        .filled(style.block.mix(style.ice, 0.55))
                        .with_stroke(style.block.mix(style.wall, 0.4), 0.025),
                ]
            },
            small: |tiles, style| {
                vec![
                    tiles.draw_unchanged(whole_square).filled(style.block),
                    tiles.draw_changed(whole_square).filled(style.block.mix(style.ice, 0.7)),
                ]
            },
        },
    ),
    (
        Tile::Hole,
        TilePicture {
            fill: TileFill::None,
            detailed: |tiles, style| {
                let discs = tiles.draw_unchanged(|path, at| _ = path.circle(at, 0.4));
                vec![
                    discs.filled(style.hole).with_stroke(style.hole.mix(style.wall, 0.5), 0.03),
                    tiles
                        .draw_unchanged(spiral)
                        .stroked(style.hole.mix(style.hole.contrasting(), 0.62), 0.04),
                ]
            },
            small: |tiles, style| {
                vec![tiles.draw_unchanged(|path, at| _ = path.circle(at, 0.45)).filled(style.hole)]
            },
        },
    ),
];

pub(super) fn has_picture(tile: Tile) -> bool {
    PICTURES.iter().any(|&(other, _)| other == tile)
}

/// Each kind of tile on `board`, or under its signs, that has a picture. They come in the order of painting.
pub(super) fn on(board: &Board) -> impl Iterator<Item = (Tile, &'static TilePicture)> + '_ {
    let shown = PICTURES.iter().filter(|&&(tile, _)| shows(board, tile));
    shown.map(|(tile, picture)| (*tile, picture))
}

/// Whether `tile` is on `board`, or is the ground under a tile that is.
pub(crate) fn shows(board: &Board, tile: Tile) -> bool {
    board.has_tile(tile) || (board.ground() == tile && board.tile_kinds().any(Tile::lies_on_ground))
}

/// The tiles of one kind in the part of a board that is being painted.
pub(super) struct TilesOfOneKind<'a> {
    pub context: &'a PaintContext<'a>,
    pub board: &'a Board,
    pub part: &'a Part,
    pub tile: Tile,
}

/// Adds a shape to a path, given the middle of a tile. A tile is 1 wide.
type AddShape = fn(&mut Path, Xy);

impl TilesOfOneKind<'_> {
    /// `shape` on each tile that lies on the ground, if this kind is the ground.
    fn draw_under_signs(&self, shape: AddShape) -> Path {
        let mut path = Path::default();
        if self.board.ground() == self.tile && self.board.tile_kinds().any(Tile::lies_on_ground) {
            for cell in
                self.part.cells().filter(|&cell| self.board.tile(cell).is_some_and(Tile::lies_on_ground))
            {
                shape(&mut path, self.context.layout.centre(cell));
            }
        }
        path
    }

    /// `shape` on each that no move has changed.
    fn draw_unchanged(&self, shape: AddShape) -> Path {
        self.draw_where(|cell| !self.context.changed.contains(&cell), shape)
    }

    /// `shape` on each that a move has changed.
    fn draw_changed(&self, shape: AddShape) -> Path {
        self.draw_where(|cell| self.context.changed.contains(&cell), shape)
    }

    fn draw_where(&self, is_wanted: impl Fn(Point) -> bool, shape: AddShape) -> Path {
        let mut path = Path::default();
        for cell in
            self.part.cells().filter(|&cell| self.board.tile(cell) == Some(self.tile) && is_wanted(cell))
        {
            shape(&mut path, self.context.layout.centre(cell));
        }
        path
    }

    /// Ice and floor have a texture only on a rink, and not under the start or a goal.
    fn shows_texture(&self, cell: Point) -> bool {
        self.context.is_rink && cell != self.board.start() && !self.board.is_goal(cell)
    }
}

fn whole_square(path: &mut Path, at: Xy) {
    path.rectangle(at - xy(0.5, 0.5), at + xy(0.5, 0.5));
}

fn rounded_square(path: &mut Path, at: Xy) {
    path.rounded(at, xy(0.42, 0.42), 0.09);
}

fn glint(path: &mut Path, at: Xy) {
    path.line(at + xy(-0.34, -0.12), at + xy(-0.12, -0.34));
    path.line(at + xy(-0.27, -0.04), at + xy(-0.15, -0.16));
}

fn dots(path: &mut Path, at: Xy) {
    for (x, y) in [(-0.25, -0.25), (0.25, -0.25), (0.0, 0.0), (-0.25, 0.25), (0.25, 0.25)] {
        path.circle(at + xy(x, y), 0.035);
    }
}

/// The texture of ice, where a sign leaves only the corners free.
fn corner_glint(path: &mut Path, at: Xy) {
    path.line(at + xy(-0.44, -0.3), at + xy(-0.3, -0.44)).line(at + xy(0.44, 0.3), at + xy(0.3, 0.44));
}

/// The same for floor.
fn corner_dots(path: &mut Path, at: Xy) {
    for (x, y) in [(-0.41, -0.41), (0.41, -0.41), (-0.41, 0.41), (0.41, 0.41)] {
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
fn spiral(path: &mut Path, at: Xy) {
    const GROWTH: f64 = 0.032;
    let (mut around, mut outwards) = (at + xy(0.0, GROWTH / 2.0), xy(0.0, -1.0));
    path.move_to(around + outwards * GROWTH);
    for quarter in 1..=9 {
        outwards = outwards.turned();
        path.arc_to(around, around + outwards * (GROWTH * f64::from(quarter)));
        around = around - outwards * GROWTH;
    }
}
