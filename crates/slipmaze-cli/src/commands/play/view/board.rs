//! A board, in the largest tiles that fit.

use ratatui::{buffer::Buffer, layout::Rect, style::Style};
use slipmaze::{Board, Edge, Point, Size, Spot, Tile};

use super::{
    field::{Camera, Canvas, Extent, Field, Mark, fits, spot},
    sprites::{SCALES, Sprite},
    theme::ink,
};

/// The rim around the tiles, in characters.
const RIM: i64 = 1;

fn extent(size: Size, [width, height]: Extent) -> Extent {
    [size.width() as i64 * width + 2 * RIM, size.height() as i64 * height + 2 * RIM]
}

/// The columns and rows of tiles that fit `area` at the scale with that number.
pub fn room(area: Rect, scale: usize) -> [usize; 2] {
    let along = |length: u16, tile: i64| ((i64::from(length) - 2 * RIM) / tile).max(0) as usize;
    [along(area.width, SCALES[scale][0]), along(area.height, SCALES[scale][1])]
}

pub fn draw<'a>(
    field: Field,
    board: &Board,
    buffer: &'a mut Buffer,
    area: Rect,
    camera: &mut Camera,
) -> Canvas<'a> {
    let scale = SCALES.iter().position(|&tile| fits(extent(board.size(), tile), area));
    let scale = scale.unwrap_or(SCALES.len() - 1);
    let whole = extent(board.size(), SCALES[scale]);
    let canvas = camera.aim(buffer, area, whole, corner(field.overlay.focus, scale));
    let tiles_along = |axis: usize, count: usize| {
        let (visible, tile) = (canvas.visible(axis), SCALES[scale][axis]);
        ((visible.start - RIM).max(0) / tile) as usize..count.min((visible.end / tile + 1) as usize)
    };
    let (cols, rows) = (tiles_along(0, board.size().width()), tiles_along(1, board.size().height()));
    let points = || rows.clone().flat_map(|row| cols.clone().map(move |col| Point::new(row, col)));
    let slippery = points().any(|point| matches!(board.tile(point), Some(Tile::Ice | Tile::Block)));
    let mut painter = Painter { canvas, field, board, scale, slippery };
    painter.rim(whole);
    points().for_each(|point| painter.tile(point));
    painter.stone();
    painter.canvas
}

/// The top left character of the tile at that place.
fn corner(at: Spot, scale: usize) -> Extent {
    let along = |place: f64, axis: usize| (place * SCALES[scale][axis] as f64).round() as i64 + RIM;
    [along(at.x, 0), along(at.y, 1)]
}

struct Painter<'a, 'b> {
    canvas: Canvas<'a>,
    field: Field<'b>,
    board: &'b Board,
    scale: usize,
    /// Whether there is ice in view, from which floor must be told.
    slippery: bool,
}

impl Painter<'_, '_> {
    /// A wall around the board. An open edge has none.
    fn rim(&mut self, [width, height]: Extent) {
        let theme = self.field.theme;
        if self.board.rules().edge != Edge::Wall {
            return;
        }
        let style = theme.fg(ink::WALL[0]);
        for (y, glyph) in [0, height - 1].into_iter().zip(theme.pick(['▄', '▀'], ['=', '='])) {
            self.canvas.visible(0).for_each(|x| self.canvas.put([x, y], glyph, style));
        }
        for y in self.canvas.visible(1).filter(|y| (RIM..height - RIM).contains(y)) {
            for x in [0, width - 1] {
                self.canvas.put([x, y], theme.pick('█', '|'), style);
            }
        }
    }

    fn tile(&mut self, point: Point) {
        let (theme, mark) = (self.field.theme, self.field.mark(point));
        let at = corner(spot(point), self.scale);
        let tile = self.board.tile(point).filter(|_| !self.field.overlay.broken.contains(&point));
        match tile.unwrap_or(Tile::Ice) {
            Tile::Wall => self.sprite(at, Sprite::Wall, Style::new()),
            Tile::Block if mark == Some(Mark::Restored) => {
                self.sprite(at, Sprite::Block, theme.banner(ink::GOLD));
            }
            Tile::Block => self.sprite(at, Sprite::Block, Style::new()),
            Tile::Hole => {
                self.ground(point, !self.slippery);
                self.sprite(at, Sprite::Hole, Style::new());
            }
            ground => self.ground(point, ground == Tile::Floor),
        }
        if self.board.is_goal(point) {
            self.sprite(at, Sprite::Goal, Style::new());
        }
        match mark {
            Some(Mark::Shards) => self.sprite(at, Sprite::Shards, Style::new()),
            Some(Mark::Fall) => self.sprite(at, Sprite::Fall, Style::new()),
            _ if tile.is_some_and(|tile| !tile.is_ground()) || self.board.is_goal(point) => {}
            Some(Mark::Arrow(way)) => self.sign(at, theme.arrow(way), theme.bold(ink::ARROW)),
            Some(Mark::Hint(way)) => self.sign(at, theme.arrow(way), theme.bold(ink::HINT)),
            Some(Mark::DeadEnd) => self.sign(at, theme.pick('×', 'x'), theme.fg(ink::DEAD_END)),
            Some(Mark::Trail) if !theme.colour => self.sign(at, theme.pick('•', 'o'), Style::new()),
            _ => {}
        }
    }

    fn ground(&mut self, point: Point, floor: bool) {
        let theme = self.field.theme;
        let at = corner(spot(point), self.scale);
        if !theme.colour {
            match (floor, self.slippery) {
                (true, true) => self.sprite(at, Sprite::Floor, Style::new()),
                (true, false) => {}
                (false, _) => self.sign(at, theme.pick('·', '.'), Style::new()),
            }
            return;
        }
        let (shades, trail) = if floor { (ink::FLOOR, ink::FLOOR_TRAIL) } else { (ink::ICE, ink::ICE_TRAIL) };
        let on_trail = matches!(self.field.mark(point), Some(Mark::Trail | Mark::Arrow(_)));
        let style = theme.bg(if on_trail { trail } else { shades[(point.row + point.col) % 2] });
        let [width, height] = SCALES[self.scale];
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            self.canvas.put([at[0] + x, at[1] + y], ' ', style);
        }
    }

    fn stone(&mut self) {
        let overlay = self.field.overlay;
        if overlay.stone {
            let shine = if overlay.won { self.field.theme.fg(ink::STONE_HOME) } else { Style::new() };
            self.sprite(corner(overlay.focus, self.scale), Sprite::Stone, shine);
        }
    }

    fn sprite(&mut self, at: Extent, sprite: Sprite, extra: Style) {
        let theme = self.field.theme;
        self.canvas.sprite(at, sprite.rows(theme, self.scale), sprite.style(theme, self.scale).patch(extra));
    }

    /// One character in the middle of a tile.
    fn sign(&mut self, [left, top]: Extent, glyph: char, style: Style) {
        let [width, height] = SCALES[self.scale];
        self.canvas.put([left + (width - 1) / 2, top + (height - 1) / 2], glyph, style);
    }
}
