//! What every screen has: a bar at the top, a message, and the keys that matter now.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::Widget,
};

use super::theme::{TerminalTheme, palette};
use crate::{console, view::wrapped};

/// The smallest window in which anything can be played.
pub const SMALLEST: (u16, u16) = (24, 8);

/// What kind of message it is, which decides its colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Quiet,
    Advice,
    Good,
    Bad,
}

#[derive(Clone, Debug, Default)]
pub struct StatusLine {
    pub tone: Tone,
    pub text: String,
}

impl Tone {
    pub fn says(self, text: impl Into<String>) -> StatusLine {
        StatusLine { tone: self, text: text.into() }
    }
}

#[derive(Debug, Default)]
pub struct ScreenFrame {
    pub title: String,
    /// Names and values, for the right of the bar.
    pub figures: Vec<(&'static str, String)>,
    pub message: StatusLine,
    /// Keys and what they do. In a narrow window the last two stay, and others go from the end.
    pub keys: Vec<(&'static str, &'static str)>,
}

/// What is left of the window for the puzzle.
pub fn puzzle_area(window: Rect) -> Rect {
    Rect { y: window.y + 1, height: window.height.saturating_sub(3), ..window }
}

/// Text that is safe to show and that this terminal can show.
pub fn printable(text: &str, theme: TerminalTheme) -> String {
    let text = console::clean(text);
    if theme.unicode { text } else { text.replace(|letter: char| !letter.is_ascii(), "?") }
}

impl ScreenFrame {
    pub fn draw(mut self, buffer: &mut Buffer, theme: TerminalTheme) {
        let window = buffer.area;
        let row = |y| Rect { y, height: 1, ..window };
        self.draw_bar(buffer, row(window.top()), theme);
        self.draw_message(buffer, window, theme);
        while self.keys.len() > 2 && self.key_line(theme).width() > window.width.into() {
            self.keys.remove(self.keys.len() - 3);
        }
        self.key_line(theme)
            .centered()
            .style(theme.bg(palette::BAR))
            .render(row(window.bottom() - 1), buffer);
    }

    fn draw_bar(&self, buffer: &mut Buffer, bar: Rect, theme: TerminalTheme) {
        let figures = |gap: &'static str, name_len: usize| -> Line {
            let figure = |(name, value): &(&'static str, String)| {
                let name = Span::styled(format!("{gap}{name:.name_len$} "), theme.fg(palette::FAINT));
                [name, Span::styled(value.clone(), theme.bold(palette::TEXT))]
            };
            self.figures.iter().flat_map(figure).chain([Span::raw(" ")]).collect()
        };
        let full = figures("   ", 20);
        let figures = if full.width() <= bar.width.into() { full } else { figures(" ", 1) };
        buffer.set_style(bar, theme.bg(palette::BAR));
        let room = usize::from(bar.width).saturating_sub(figures.width() + 1);
        buffer.set_stringn(
            bar.x + 1,
            bar.y,
            printable(&self.title, theme),
            room,
            theme.bold(palette::ACCENT),
        );
        figures.right_aligned().render(bar, buffer);
    }

    /// A message too long for its row grows upwards, over the puzzle.
    fn draw_message(&self, buffer: &mut Buffer, window: Rect, theme: TerminalTheme) {
        let style = match self.message.tone {
            Tone::Quiet => theme.fg(palette::FAINT),
            Tone::Advice => theme.bold(palette::GOLD),
            Tone::Good => theme.banner(palette::GOOD),
            Tone::Bad => theme.banner(palette::BAD),
        };
        let rows = message_rows(&printable(&self.message.text, theme), window);
        for (y, text) in (window.y + 1..window.bottom() - 1).rev().zip(rows.iter().rev()) {
            let line =
                Line::from(Span::styled(format!(" {text} "), theme.bg(palette::BACKGROUND).patch(style)));
            line.centered().render(Rect { y, height: 1, ..window }, buffer);
        }
    }

    fn key_line(&self, theme: TerminalTheme) -> Line<'static> {
        let spans = |&(key, meaning)| {
            [
                Span::styled(format!(" {key} "), theme.bold(palette::ACCENT)),
                Span::styled(format!("{meaning} "), theme.fg(palette::FAINT)),
            ]
        };
        self.keys.iter().flat_map(spans).collect()
    }
}

/// The rows that a message takes in `window`.
pub fn message_rows(text: &str, window: Rect) -> Vec<String> {
    wrapped(text.split_whitespace(), " ", usize::from(window.width).saturating_sub(2))
}

/// Draws `lines` as one block in the middle of `area`.
pub fn draw_centred(lines: &[Line], buffer: &mut Buffer, area: Rect) {
    let width = lines.iter().map(Line::width).max().unwrap_or(0).min(area.width.into()) as u16;
    let top = area.y + area.height.saturating_sub(lines.len() as u16) / 2;
    for (y, line) in (top..area.bottom()).zip(lines) {
        line.render(Rect::new(area.x + (area.width - width) / 2, y, width, 1), buffer);
    }
}
