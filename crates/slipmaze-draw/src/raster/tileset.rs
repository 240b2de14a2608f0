//! The picture of a tileset. Each tile is cut from the picture of a small board, so it looks as it does elsewhere.

use slipmaze::{Board, Fence, Point, Puzzle, RuleSet, Tile};

use super::{
    band::{Pixel, PixelBand},
    png::{encoder, io_error, unmultiplied},
};
use crate::{Result, Scene, Style, filled, layer::Layer, path::xy, tiled::Brush};

/// Where the tile stands on its board: away from the rim and from all else.
const PLACE: Point = Point::new(1, 1);

/// A PNG with every brush, and its width and height. All but the ground are transparent around their signs.
pub(crate) fn png(style: &Style, tile_size: u32) -> Result<(Vec<u8>, [u32; 2])> {
    let side = tile_size as usize;
    let (width, height) = (Brush::COLUMNS * side, Brush::all().count().div_ceil(Brush::COLUMNS) * side);
    let mut pixels: Vec<Pixel> = filled([0; 4], width * height)?;
    for (nth, brush) in Brush::all().enumerate() {
        let corner = (nth / Brush::COLUMNS * width + nth % Brush::COLUMNS) * side;
        for (at, &pixel) in draw(brush, style, tile_size)?.pixels().iter().enumerate() {
            pixels[corner + at / side * width + at % side] = unmultiplied(pixel);
        }
    }
    let (mut bytes, size) = (Vec::new(), [width as u32, height as u32]);
    let mut encoder = encoder(&mut bytes, size[0], size[1], None);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header().map_err(io_error)?;
    writer.write_image_data(pixels.as_flattened()).map_err(io_error)?;
    writer.finish().map_err(io_error)?;
    Ok((bytes, size))
}

fn draw(brush: Brush, style: &Style, tile_size: u32) -> Result<PixelBand> {
    let (side, mut style) = (f64::from(tile_size), style.clone());
    // Only the inner half of a fence is on its tile.
    style.line_width = Some((2.0 * style.line_width.unwrap_or(side / 10.0)).max(1.0).min(side / 2.0));
    style.cell_size = Some(tile_size);
    let layers: &[Layer] = match brush {
        Brush::Tile(tile) if tile.is_ground() => &[Layer::Ground, Layer::Tiles],
        Brush::Tile(_) => &[Layer::Tiles, Layer::Walls, Layer::Signs],
        Brush::Fences(_) => &[Layer::Walls],
        Brush::Start | Brush::Goal | Brush::Stone | Brush::Crate => {
            &[Layer::Goals, Layer::Crates, Layer::Stones, Layer::Start]
        }
    };
    let board = board_with(brush)?;
    let (state, puzzle) = (board.initial_state(), Puzzle::from(board));
    let scene = Scene::new(&puzzle, None, &style)?.with_state(&state);
    let corner = scene.context.layout.origin + xy(PLACE.col as f64, PLACE.row as f64) * side;
    let mut band = PixelBand::new(tile_size as usize, tile_size as usize)?;
    band.draw_all(layers.iter().flat_map(|&layer| scene.figures(layer)), corner * -1.0);
    Ok(band)
}

/// A board of ice with `brush` at [`PLACE`].
fn board_with(brush: Brush) -> Result<Board> {
    let (letter, last_row) = match brush {
        Brush::Start => ('S', "..G".to_owned()),
        Brush::Goal => ('G', "S..".to_owned()),
        Brush::Stone => ('@', "S.G".to_owned()),
        Brush::Crate => ('B', "S.G".to_owned()),
        Brush::Fences(_) => ('.', "S.G".to_owned()),
        // Ice has its texture on every tile only on a board that has floor too.
        Brush::Tile(Tile::Ice) => ('.', "S_G".to_owned()),
        // A portal needs its twin.
        Brush::Tile(tile) => (tile.letter(), format!("S{}G", tile.letter())),
    };
    let mut board = Board::from_rows(RuleSet::Ice, &format!("...\n.{letter}.\n...\n{last_row}"))?;
    board.set_fences(brush.fenced_sides().map(|side| Fence { cell: PLACE, side }).collect())?;
    Ok(board)
}
