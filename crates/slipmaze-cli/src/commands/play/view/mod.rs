//! Drawing the screens.

mod board;
pub mod field;
pub mod help;
mod maze;
pub mod page;
mod sprites;
pub mod theme;

use ratatui::layout::Rect;
use slipmaze::{Size, game::Kind};
pub use theme::Theme;

/// The largest puzzle of that kind that is seen whole, and at a pleasant scale, in a window of that size.
pub fn room(kind: Kind, window: Rect) -> Option<Size> {
    /// Below this many rows of large tiles, small tiles make for better levels.
    const FEWEST_ROWS: usize = 8;
    let area = page::field_area(window);
    let [width, height] = match kind {
        Kind::Maze => maze::room(area, maze::PITCHES[1]),
        Kind::Classroom => board::room(area, 2),
        _ if board::room(area, 1).iter().all(|&tiles| tiles >= FEWEST_ROWS) => board::room(area, 1),
        _ => board::room(area, 2),
    };
    Size::new(width.max(1), height.max(1)).ok()
}
