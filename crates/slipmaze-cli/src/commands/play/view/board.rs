//! A board, in the largest tiles that fit.

use ratatui::{layout::Rect, style::Style};
use slipmaze::{Board, Point, Tile};

use super::{
    camera::Camera,
    layout::BoardLayout,
    overlay::{Overlay, TileMark},
    sprites::Sprite,
    theme::{TerminalTheme, palette},
};
use crate::{
    canvas::{CharExtent, TextCanvas},
    commands::play::path::spot,
};

pub fn draw(
    board: &Board,
    overlay: &Overlay,
    theme: TerminalTheme,
    area: Rect,
    camera: &mut Camera,
) -> TextCanvas<Style> {
    let (layout, size) = (BoardLayout::choose(board, area), board.size());
    let canvas = camera.aim(area, layout.extent(size), layout.corner(overlay.focus));
    let cols = layout.tiles_within(canvas.visible(0), 0, size.width());
    let rows = layout.tiles_within(canvas.visible(1), 1, size.height());
    let points = || rows.clone().flat_map(|row| cols.clone().map(move |col| Point::new(row, col)));
    let mut painter = BoardPainter { canvas, board, overlay, theme, layout, slides: has_ice(board) };
    painter.rim();
    points().for_each(|point| painter.tile(point));
    if !board.fences().is_empty() {
        points().for_each(|point| painter.gaps(point));
    }
    painter.pieces();
    if layout.underlines_fences() {
        points().for_each(|point| painter.underline_fence(point));
    }
    painter.canvas
}

/// Whether the board has ice, bare or under other tiles.
pub fn has_ice(board: &Board) -> bool {
    board.has_tile(Tile::Ice) || board.ground() == Tile::Ice && board.tile_kinds().any(Tile::lies_on_ground)
}

pub(super) struct BoardPainter<'a> {
    pub canvas: TextCanvas<Style>,
    pub board: &'a Board,
    pub overlay: &'a Overlay,
    pub theme: TerminalTheme,
    pub layout: BoardLayout,
    /// Whether this board has ice, so that floor must look different from it.
    pub slides: bool,
}

impl BoardPainter<'_> {
    /// The tile at `point`, after the changes that are shown.
    pub(super) fn tile_now(&self, point: Point) -> Option<Tile> {
        self.overlay.changed.get(&point).copied().or(self.board.tile(point))
    }

    fn tile(&mut self, point: Point) {
        let (theme, mark) = (self.theme, self.overlay.mark(point));
        let at = self.layout.corner(spot(point));
        let Some(tile) = self.tile_now(point) else { return };
        match (tile, Sprite::of(tile)) {
            (Tile::Floor | Tile::Ice, _) => self.ground(point),
            (Tile::Block, _) if mark == Some(TileMark::Restored) => {
                self.sprite(at, Sprite::Block, theme.banner(palette::GOLD));
            }
            (_, Some(sprite)) => {
                self.ground(point);
                self.sprite(at, sprite, Style::new());
            }
            // A tile that has no sprite shows as its letter.
            (_, None) => self.fill(at, tile.letter(), theme.pair(palette::OTHER_TILE)),
        }
        if self.board.is_goal(point) {
            self.sprite(at, Sprite::Goal, Style::new());
        }
        match mark {
            Some(TileMark::Breaking) => self.sprite(at, Sprite::Breaking, Style::new()),
            Some(TileMark::Fall) => self.sprite(at, Sprite::Fall, Style::new()),
            _ if self.board.is_goal(point) => {}
            Some(mark) if tile.is_ground() => self.mark(at, mark),
            Some(mark) if tile.mechanic().is_some() => self.mark_in_corner(at, mark),
            _ => {}
        }
    }

    /// The character of a mark, its style, and the ground that it gives to a whole tile.
    fn sign(&self, mark: TileMark) -> Option<(char, Style, Option<u8>)> {
        let theme = self.theme;
        let patch = |glyph, [symbol, ground]: [u8; 2]| (glyph, theme.fg(symbol), Some(ground));
        Some(match mark {
            TileMark::Arrow(way) => (theme.arrow(way), theme.bold(palette::ARROW), None),
            TileMark::Hint(way) => (theme.arrow(way), theme.bold(palette::HINT), None),
            TileMark::DeadEnd => (theme.pick('×', 'x'), theme.fg(palette::DEAD_END), None),
            TileMark::Visited => patch(theme.pick('•', 'o'), palette::VISITED),
            TileMark::Queued => patch('+', palette::QUEUED),
            TileMark::Filled => patch(theme.pick('×', 'x'), palette::FILLED),
            TileMark::Trail if !theme.colour => (theme.pick('•', 'o'), Style::new(), None),
            _ => return None,
        })
    }

    fn mark(&mut self, at: CharExtent, mark: TileMark) {
        let Some((glyph, style, ground)) = self.sign(mark) else { return };
        if let Some(ground) = ground {
            self.fill(at, ' ', self.theme.bg(ground));
        }
        self.symbol(at, glyph, style);
    }

    /// A mark on a tile that has a sprite. The smallest tiles have no room for one.
    fn mark_in_corner(&mut self, [left, top]: CharExtent, mark: TileMark) {
        let [_, height] = self.layout.tile();
        if let Some((glyph, style, ground)) =
            self.sign(mark).filter(|_| height > 1 && mark != TileMark::Trail)
        {
            let style = ground.map_or(style, |ground| style.patch(self.theme.bg(ground)));
            self.canvas.put([left, top], glyph, style);
        }
    }

    /// Whether floor, and not ice, is shown on that tile or around its sprite.
    fn is_on_floor(&self, point: Point) -> bool {
        match self.tile_now(point) {
            Some(tile) if tile.is_ground() => tile == Tile::Floor,
            Some(tile) if tile.lies_on_ground() => self.board.ground() == Tile::Floor,
            _ => !self.slides,
        }
    }

    pub(super) fn ground_colour(&self, point: Point) -> u8 {
        let (shades, trail) = if self.is_on_floor(point) {
            (palette::FLOOR, palette::FLOOR_TRAIL)
        } else {
            (palette::ICE, palette::ICE_TRAIL)
        };
        let on_trail = matches!(self.overlay.mark(point), Some(TileMark::Trail | TileMark::Arrow(_)));
        if on_trail { trail } else { shades[(point.row + point.col) % 2] }
    }

    fn ground(&mut self, point: Point) {
        let (theme, at) = (self.theme, self.layout.corner(spot(point)));
        match (self.is_on_floor(point), self.slides) {
            _ if theme.colour => self.fill(at, ' ', theme.bg(self.ground_colour(point))),
            (true, true) => self.sprite(at, Sprite::Floor, Style::new()),
            (true, false) => {}
            (false, _) => self.symbol(at, theme.pick('·', '.'), Style::new()),
        }
    }

    /// Fills a tile with one character.
    fn fill(&mut self, [left, top]: CharExtent, glyph: char, style: Style) {
        let [width, height] = self.layout.tile();
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            self.canvas.put([left + x, top + y], glyph, style);
        }
    }

    fn sprite(&mut self, at: CharExtent, sprite: Sprite, extra: Style) {
        let (theme, scale) = (self.theme, self.layout.scale);
        self.canvas.put_text(at, &sprite.rows(theme, scale), sprite.style(theme, scale).patch(extra));
    }

    /// One character in the middle of a tile.
    fn symbol(&mut self, [left, top]: CharExtent, glyph: char, style: Style) {
        let [width, height] = self.layout.tile();
        self.canvas.put([left + (width - 1) / 2, top + (height - 1) / 2], glyph, style);
    }
}
