//! Drawing the screens.

mod board;
mod camera;
mod edges;
pub mod frame;
pub mod help;
mod layout;
mod legend;
mod maze;
pub mod overlay;
mod pieces;
mod sprites;
pub mod theme;

pub use camera::Camera;
use overlay::Overlay;
use ratatui::{buffer::Buffer, layout::Rect};
use slipmaze::{Puzzle, Size, game::Kind};
pub use theme::TerminalTheme;

/// Draws as much of `puzzle` as fits in `area`, and says whether some is out of view.
pub fn draw_puzzle(
    puzzle: &Puzzle,
    overlay: &Overlay,
    theme: TerminalTheme,
    camera: &mut Camera,
    buffer: &mut Buffer,
    area: Rect,
) -> bool {
    let canvas = match puzzle {
        Puzzle::Board(board) => board::draw(board, overlay, theme, area, camera),
        Puzzle::Maze(maze) => maze::draw(maze, overlay, theme, area, camera),
    };
    camera.show(&canvas, buffer, area);
    canvas.is_clipped()
}

/// Whether all of `board` can be seen in `area`.
pub fn fits(board: &slipmaze::Board, area: Rect) -> bool {
    camera::fits(layout::BoardLayout::choose(board, area).extent(board.size()), area)
}

/// The largest puzzle of that kind that is seen whole, and at a pleasant scale, in a window of that size.
pub fn room(kind: Kind, window: Rect) -> Option<Size> {
    /// Below this many rows of large tiles, small tiles make for better levels.
    const FEWEST_ROWS: usize = 8;
    let area = frame::puzzle_area(window);
    let [width, height] = match kind {
        Kind::Maze => maze::room(area, maze::CELL_WIDTHS[1]),
        Kind::Classroom => layout::room(area, 2),
        _ if layout::room(area, 1).iter().all(|&tiles| tiles >= FEWEST_ROWS) => layout::room(area, 1),
        _ => layout::room(area, 2),
    };
    Size::new(width.max(1), height.max(1)).ok()
}
