//! The stones and the crates of a board, over its tiles.

use ratatui::style::Style;
use slipmaze::{Point, Spot};

use super::{
    board::BoardPainter,
    sprites::Sprite,
    theme::{TerminalTheme, palette},
};
use crate::commands::play::path::spot;

impl BoardPainter<'_> {
    pub(super) fn pieces(&mut self) {
        let (overlay, theme) = (self.overlay, self.theme);
        for &(sprite, point) in &overlay.resting {
            self.piece(spot(point), sprite, Style::new());
        }
        if let Some(at) = overlay.moving_crate {
            self.piece(at, Sprite::Crate, Style::new());
        }
        if !overlay.stone {
            return;
        }
        let sprite = if overlay.focus_is_other_stone { Sprite::OtherStone } else { Sprite::Stone };
        let style = if overlay.won { theme.fg(palette::STONE_ON_GOAL) } else { Style::new() };
        self.piece(overlay.focus, sprite, style);
        if overlay.marks_choice && !overlay.won {
            let ([left, top], scale) = (self.layout.corner(overlay.focus), self.layout.scale);
            let ([x, y], stars) = [([2, 1], "**"), ([1, 0], "**"), ([0, 0], "*")][scale];
            self.canvas.put_text([left + x, top + y], stars, chosen_style(theme));
        }
    }

    fn piece(&mut self, at: Spot, sprite: Sprite, extra: Style) {
        let (layout, corner) = (self.layout, self.layout.corner(at));
        // An underline does not show on a full block, so the pieces are then letters.
        let theme =
            TerminalTheme { unicode: self.theme.unicode && !layout.underlines_fences(), ..self.theme };
        let style = sprite.style(theme, layout.scale).patch(extra);
        let is_small_stone = layout.underlines_fences() && sprite != Sprite::Crate;
        let style = match style.fg {
            Some(colour) if is_small_stone => theme.bold(palette::TEXT).bg(colour),
            _ => style,
        };
        self.canvas.put_text(corner, &sprite.rows(theme, layout.scale), style);
        if let Some((letter, style)) = self.sign_under(at) {
            let [x, y] = [0, 1].map(|axis| corner[axis] + layout.tile()[axis] - 1);
            self.canvas.put([x, y], letter, style);
        }
    }

    /// The letter of the goal or the special tile that a piece at rest would hide.
    fn sign_under(&self, at: Spot) -> Option<(char, Style)> {
        if self.board.is_plain() || self.overlay.won || at.x.fract() != 0.0 || at.y.fract() != 0.0 {
            return None;
        }
        let point = Point::new(at.y as usize, at.x as usize);
        if self.board.is_goal(point) {
            return Some(('G', self.theme.pair([palette::TEXT, palette::GOAL])));
        }
        let tile = self.tile_now(point).filter(|tile| tile.mechanic().is_some())?;
        Some((tile.letter(), self.theme.pair(palette::OTHER_TILE)))
    }
}

/// The look of the stars on the chosen stone.
pub fn chosen_style(theme: TerminalTheme) -> Style {
    theme.banner(palette::GOLD).patch(theme.bg(palette::BACKGROUND))
}
