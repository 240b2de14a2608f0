//! The list of keys, and what the things on a board do.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
};
use slipmaze::Board;

use super::{
    frame::{self, ScreenFrame},
    legend,
    theme::{TerminalTheme, palette},
};
use crate::commands::play::keys;

/// The characters of a line of keys, and of the gap after it.
const KEYS_WIDTH: usize = 44;
const GAP: usize = 3;

/// What the help shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HelpPage {
    /// The keys, and the legend beside them if there is room.
    Keys,
    /// The legend alone, which leads on to the keys.
    Legend,
}

impl HelpPage {
    /// The page to begin with. `board` is the level, if it is a board that is not plain.
    pub fn first(board: Option<&Board>, window: Rect, theme: TerminalTheme) -> Self {
        let area = frame::puzzle_area(window);
        if board.is_some() && legend_beside_keys(board, area, theme).is_none() {
            Self::Legend
        } else {
            Self::Keys
        }
    }
}

fn legend_beside_keys(
    board: Option<&Board>,
    area: Rect,
    theme: TerminalTheme,
) -> Option<Vec<Vec<Span<'static>>>> {
    let lines = legend::lines(board, area.height.into(), theme);
    let width = lines.iter().map(|line| line.iter().map(Span::width).sum()).max().unwrap_or(0);
    let is_tall = usize::from(area.height) >= keys::HELP.len().max(lines.len());
    (is_tall && KEYS_WIDTH + GAP + width <= area.width.into()).then_some(lines)
}

/// `board` is the level, if it is a board that is not plain.
pub fn draw(page: HelpPage, board: Option<&Board>, buffer: &mut Buffer, theme: TerminalTheme) {
    let area = frame::puzzle_area(buffer.area);
    let (title, lines, first_key) = match page {
        HelpPage::Keys => ("Keys", key_lines(board, area, theme), ("Esc", "back")),
        HelpPage::Legend => {
            let lines = legend::lines(board, area.height.into(), theme);
            ("On this board", lines.into_iter().map(Line::from).collect(), ("?", "keys"))
        }
    };
    frame::draw_centred(&lines, buffer, area);
    ScreenFrame { title: title.to_owned(), keys: vec![first_key, ("q", "quit")], ..ScreenFrame::default() }
        .draw(buffer, theme);
}

fn key_lines(board: Option<&Board>, area: Rect, theme: TerminalTheme) -> Vec<Line<'static>> {
    let line = |(key, meaning): (&str, &str)| {
        let meaning = Span::styled(format!("{meaning:<24}"), theme.fg(palette::TEXT));
        Line::from(vec![Span::styled(format!("{key:>18}  "), theme.bold(palette::ACCENT)), meaning])
    };
    let keys = keys::help(board.is_some_and(|board| !board.stones().is_empty()));
    let is_tall = usize::from(area.height) >= keys.len();
    let mut lines: Vec<_> =
        keys.into_iter().filter(|(key, _)| is_tall || !key.is_empty()).map(line).collect();
    for (row, legend) in legend_beside_keys(board, area, theme).into_iter().flatten().enumerate() {
        if row == lines.len() {
            lines.push(line(("", "")));
        }
        lines[row].extend([Span::raw(" ".repeat(GAP))].into_iter().chain(legend));
    }
    lines
}
