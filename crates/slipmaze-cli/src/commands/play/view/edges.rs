//! What lies around and between the tiles of a board: its rim and its fences.

use ratatui::style::{Modifier, Style};
use slipmaze::{Direction, Edge, Point, Tile};

use super::{board::BoardPainter, layout::RIM, theme::palette};
use crate::{canvas::CharExtent, commands::play::path::spot};

/// Where fences meet, indexed by those that leave the place: 1 right, 2 down, 4 left, 8 up.
const FENCE_CORNERS: [char; 16] =
    [' ', '╺', '╻', '┏', '╸', '━', '┓', '┳', '╹', '┗', '┃', '┣', '┛', '┻', '┫', '╋'];

impl BoardPainter<'_> {
    /// A wall around the board, or waves if the edge wraps. An open edge has neither.
    pub(super) fn rim(&mut self) {
        let (theme, [width, height]) = (self.theme, self.canvas.size());
        let ([top, bottom, side], style) = match self.board.rules().edge {
            Edge::Wall => (theme.pick(['▄', '▀', '█'], ['=', '=', '|']), theme.fg(palette::WALL[0])),
            Edge::Wrap => ([theme.pick('≈', '~'); 3], theme.fg(palette::WRAP)),
            _ => return,
        };
        for (y, glyph) in [(0, top), (height - 1, bottom)] {
            self.canvas.visible(0).for_each(|x| self.canvas.put([x, y], glyph, style));
        }
        for y in self.canvas.visible(1).filter(|y| (RIM..height - RIM).contains(y)) {
            for x in [0, width - 1] {
                self.canvas.put([x, y], side, style);
            }
        }
    }

    /// Draws the gaps to the right of a tile and below it, and its fences on the rim.
    pub(super) fn gaps(&mut self, point: Point) {
        let (theme, layout) = (self.theme, self.layout);
        let ([left, top], [width, height]) = (layout.corner(spot(point)), layout.tile());
        let [right, bottom] = [left + width, top + height];
        let [fenced_right, fenced_down, fenced_left, fenced_up] =
            Direction::ALL.map(|side| self.board.is_stopped_by_fence(point, side));
        let [beside, below, across_corner] =
            [(0, 1), (1, 0), (1, 1)].map(|(down, right)| Point::new(point.row + down, point.col + right));
        let (upright, level) = (theme.pick('┃', '|'), theme.pick('━', '-'));
        for y in top..bottom {
            self.gap([right, y], fenced_right.then_some(upright), &[point, beside]);
            if point.col == 0 {
                self.gap([left - 1, y], fenced_left.then_some(upright), &[point]);
            }
        }
        for x in left..right {
            if point.row == 0 {
                self.gap([x, top - 1], fenced_up.then_some(level), &[point]);
            }
            if !layout.underlines_fences() || below.row == self.board.size().height() {
                self.gap([x, bottom], fenced_down.then_some(level), &[point, below]);
            }
        }
        if !layout.underlines_fences() && self.is_inside([right, bottom]) {
            let [goes_right, goes_down] =
                [Direction::Up, Direction::Left].map(|side| self.board.has_fence(across_corner, side));
            let arms = [goes_right, goes_down, fenced_down, fenced_right];
            let arms: usize = (0..4).map(|arm| usize::from(arms[arm]) << arm).sum();
            let is_shown = arms.count_ones() >= theme.pick(1, 2);
            let glyph = is_shown.then(|| theme.pick(FENCE_CORNERS[arms], '+'));
            self.gap([right, bottom], glyph, &[point, beside, below, across_corner]);
        }
    }

    /// Shows the fence below a tile where the rows have no gap between them. It goes over whatever stands there.
    pub(super) fn underline_fence(&mut self, point: Point) {
        if point.row + 1 == self.board.size().height() || !self.board.has_fence(point, Direction::Down) {
            return;
        }
        let [left, y] = self.layout.corner(spot(point));
        for x in left..left + self.layout.tile()[0] {
            match self.canvas.get([x, y]) {
                ' ' | '·' | '.' | ':' => {
                    self.canvas.put([x, y], self.theme.pick('▂', '_'), self.theme.fg(palette::FENCE));
                }
                glyph => self.canvas.put([x, y], glyph, Style::new().add_modifier(Modifier::UNDERLINED)),
            }
        }
    }

    fn is_inside(&self, at: CharExtent) -> bool {
        (0..2).all(|axis| (RIM..self.canvas.size()[axis] - RIM).contains(&at[axis]))
    }

    /// One character between `tiles`, or on the rim. A rim that is a wall shows no fence, as it stops a piece itself.
    fn gap(&mut self, at: CharExtent, fence: Option<char>, tiles: &[Point]) {
        let theme = self.theme;
        if !self.is_inside(at) {
            if let Some(glyph) = fence.filter(|_| self.board.rules().edge != Edge::Wall) {
                self.canvas.put(at, glyph, theme.bold(palette::FENCE_ON_RIM));
            }
            return;
        }
        // Gaps between the columns alone would look like stripes, so they then look like the tile to their left.
        let is_part_of_tile = self.layout.underlines_fences();
        let tiles = if is_part_of_tile { &tiles[..1] } else { tiles };
        if fence.is_none() && tiles.iter().all(|&point| self.tile_now(point) == Some(Tile::Wall)) {
            return self.canvas.put(at, theme.pick('▒', '#'), theme.pair(palette::WALL));
        }
        let ground = match (is_part_of_tile, self.slides) {
            (true, _) => self.ground_colour(tiles[0]),
            (false, true) => palette::ICE_GAP,
            (false, false) => palette::FLOOR_GAP,
        };
        self.canvas.put(at, fence.unwrap_or(' '), theme.pair([palette::FENCE, ground]));
    }
}
