//! The signs of the tiles that have a rule of their own, each drawn around 0, 0 on a tile that is 1 wide.
//!
//! A sign lies over the route, so that the route never hides it. What is left of it once the tile has changed lies
//! under the route. A new tile needs one arm in [`sign`]. Give it a form of its own, so that it does not depend on
//! colour. Until it has one it is drawn as a crossed square, and a test fails.

use slipmaze::{Board, Direction, Mechanic, Point, Tile};

use super::{context::PaintContext, digits, tile_pictures};
use crate::{
    Colour, Style,
    figure::Figure,
    layout::Part,
    outline::{outline, stamped},
    path::{Path, Xy},
};

/// The width of the line around a sign.
const LINE: f64 = 0.04;

const GEM: &str = "M-17 -24 17 -24 31 -7 0 30 -31 -7Z";
const KEY: &str = "O-20 0 14 M-6 0 34 0 34 16 M17 0 17 13";
const DOOR: &str = "M-29 39 -29 -10 C-29 -27 -16 -39 0 -39 C16 -39 29 -27 29 -10 L29 39";
/// The frame and the braces of a crate.
pub(super) const PLANKS: &str = "M-24 -24 24 -24 24 24 -24 24Z M-24 -24 24 24 M24 -24 -24 24";

/// The sign of `tile`. It is empty for a tile that has a [picture](tile_pictures) in its place.
pub(super) fn sign(tile: Tile, style: &Style) -> Vec<Figure> {
    let colours = &style.signs;
    let solid = |text, colour| outline(text).filled(colour).with_stroke(colours.ink, LINE);
    match (tile, tile.mechanic()) {
        _ if tile_pictures::has_picture(tile) => Vec::new(),
        (_, Some(Mechanic::Arrows)) => {
            let mut arrow = solid("M-34 -13 2 -13 2 -31 37 0 2 31 2 13 -34 13Z", colours.arrow);
            let ahead = Xy::from(tile.turn(Direction::Right));
            arrow.path.map(|place| ahead * place.x + ahead.turned() * place.y);
            vec![arrow]
        }
        (Tile::RisingMirror | Tile::FallingMirror, _) => {
            let mut mirror = vec![
                solid("M-40 30 30 -40 40 -30 -30 40Z", colours.mirror),
                outline("M-40 30 -33 23 -23 33 -30 40Z M40 -30 33 -23 23 -33 30 -40Z")
                    .filled(colours.ink.mix(style.wall, 0.5)),
            ];
            if tile == Tile::FallingMirror {
                for figure in &mut mirror {
                    figure.path.map(Xy::turned);
                }
            }
            mirror
        }
        (_, Some(Mechanic::Portals)) => portal(tile as usize - Tile::Portal1 as usize, style),
        (Tile::Gem, _) => vec![
            outline(GEM).filled(colours.gem),
            outline("M-17 -24 17 -24 31 -7 -31 -7Z").filled(colours.gem.mix(Colour::WHITE, 0.6)),
            outline("M-31 -7 31 -7 M0 -24 -12 -7 0 30 12 -7Z").stroked(colours.ink, 0.02),
            outline(GEM).stroked(colours.ink, LINE),
        ],
        (Tile::Key, _) => {
            vec![
                outline("O-20 0 14").filled(style.background),
                outline(KEY).stroked(colours.ink, 0.13),
                outline(KEY).stroked(colours.key, 0.13 - 1.6 * LINE),
            ]
        }
        (Tile::Door, _) => {
            let mut door = solid(DOOR, colours.door);
            door.path.close();
            vec![door, outline("O0 -5 10 M4 -3 9 22 -9 22 -4 -3Z").filled(colours.ink)]
        }
        (Tile::Gate, _) => vec![
            outline("M-29 -20 29 -20 M-16 -33 -16 -9 M0 -33 0 -9 M16 -33 16 -9").stroked(style.wall, 0.05),
            outline("M-31 33 -31 -34 31 -34 31 33").stroked(style.wall, 0.1),
        ],
        _ => vec![outline(PLANKS).stroked(style.wall, 0.06)],
    }
}

/// A toothed ring around the digit. Pairs are counted from 0.
fn portal(pair: usize, style: &Style) -> Vec<Figure> {
    const TEETH: u32 = 12;
    let colour = style.signs.portal(pair);
    let (mut ring, mut digit) = (Path::default(), Path::default());
    let corner =
        |nth: u32| Xy::heading(f64::from(nth) / f64::from(2 * TEETH)) * [0.42, 0.33][nth as usize % 2];
    ring.polygon((0..2 * TEETH).map(corner));
    digits::write(&mut digit, pair + 1, Xy::default(), 0.31);
    vec![
        ring.filled(colour).with_stroke(colour, 0.02),
        outline("O0 0 28").filled(style.background),
        digit.stroked(style.wall, 0.065),
    ]
}

/// What is left of `tile` once a move has changed it, unless its [picture](tile_pictures) shows that.
fn remains(tile: Tile, style: &Style) -> Vec<Figure> {
    let faint = style.ice.mix(style.wall, 0.24);
    match tile {
        Tile::Gem => vec![outline(GEM).stroked(faint, 0.03)],
        Tile::Key => vec![outline(KEY).stroked(faint, 0.035)],
        Tile::Door => vec![
            outline(DOOR).stroked(style.ice.mix(style.wall, 0.6), LINE),
            outline("M-29 39 -29 -10 C-29 -20 -22 -27 -13 -27 L-13 32Z")
                .filled(style.signs.door)
                .with_stroke(style.ice.mix(style.wall, 0.6), LINE),
        ],
        Tile::Gate => vec![
            outline("R0 0 5 47 47").filled(style.wall),
            outline("M-27 -33 -27 33 M-9 -33 -9 33 M9 -33 9 33 M27 -33 27 33 M-35 -17 35 -17 M-35 17 35 17")
                .stroked(style.wall.mix(style.background, 0.62), 0.05),
        ],
        Tile::Hole => {
            let line = style.signs.wood.mix(style.wall, 0.4).mix(style.ice, 0.35);
            vec![
                outline("O0 0 40").filled(style.signs.wood.mix(style.ice, 0.7)).with_stroke(line, 0.03),
                outline(PLANKS).stroked(line, 0.03),
            ]
        }
        _ => Vec::new(),
    }
}

/// Whether a sign stands at `cell`, and has not changed.
pub(super) fn stands_at(context: &PaintContext, board: &Board, cell: Point) -> bool {
    board.tile(cell).is_some_and(|tile| !tile_pictures::has_picture(tile)) && !context.changed.contains(&cell)
}

/// What lies over the route, or else what lies under it. An open door leaves room for the route, and lies over it.
pub(super) fn paint(context: &PaintContext, board: &Board, part: &Part, over_route: bool) -> Vec<Figure> {
    let mut figures = Vec::new();
    for tile in board.tile_kinds() {
        let (sign, remains) = (sign(tile, &context.style), remains(tile, &context.style));
        let can_change = !remains.is_empty();
        for (drawing, changed, is_over) in [(sign, false, true), (remains, true, tile == Tile::Door)] {
            if is_over == over_route && !drawing.is_empty() {
                let is_wanted = |cell: &Point| {
                    board.tile(*cell) == Some(tile)
                        && (can_change && context.changed.contains(cell)) == changed
                };
                let places: Vec<_> = part.cells().filter(is_wanted).map(Xy::of_tile).collect();
                figures.extend(stamped(drawing, &places, 1.0));
            }
        }
    }
    figures
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_tile_has_a_picture_or_a_sign_of_its_own() {
        let style = Style::default();
        let placeholder = [outline(PLANKS).stroked(style.wall, 0.06)];
        for &tile in Tile::ALL {
            assert_ne!(sign(tile, &style), placeholder, "{tile} needs an arm in `sign`");
        }
    }
}
