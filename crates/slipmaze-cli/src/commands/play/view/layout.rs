//! Where the tiles of a board lie on the screen.

use std::ops::Range;

use ratatui::layout::Rect;
use slipmaze::{Board, Size, Spot};

use super::{camera::fits, sprites::SCALES};
use crate::canvas::CharExtent;

/// The rim around the tiles, in characters.
pub const RIM: i64 = 1;

/// The size of the tiles, and the gaps between them in which fences stand.
#[derive(Clone, Copy, Debug)]
pub struct BoardLayout {
    /// An index into [`SCALES`].
    pub scale: usize,
    pub gap: CharExtent,
}

impl BoardLayout {
    const WITHOUT_GAPS: [Self; 3] = [Self::new(0, [0, 0]), Self::new(1, [0, 0]), Self::new(2, [0, 0])];
    const WITH_GAPS: [Self; 4] =
        [Self::new(0, [1, 1]), Self::new(1, [1, 1]), Self::new(2, [1, 1]), Self::new(2, [1, 0])];

    const fn new(scale: usize, gap: CharExtent) -> Self {
        Self { scale, gap }
    }

    /// The largest that fits `area`, or else the smallest.
    pub fn choose(board: &Board, area: Rect) -> Self {
        let all: &[Self] = if board.fences().is_empty() { &Self::WITHOUT_GAPS } else { &Self::WITH_GAPS };
        *all.iter().find(|layout| fits(layout.extent(board.size()), area)).unwrap_or(&all[all.len() - 1])
    }

    /// Whether there is no gap between the rows, so that a fence below a tile is shown by underlining it.
    pub fn underlines_fences(self) -> bool {
        self.gap == [1, 0]
    }

    pub fn tile(self) -> CharExtent {
        SCALES[self.scale]
    }

    /// The characters from one tile to the next.
    fn pitch(self, axis: usize) -> i64 {
        self.tile()[axis] + self.gap[axis]
    }

    /// The size of a whole board with its rim.
    pub fn extent(self, size: Size) -> CharExtent {
        let along = |tiles: usize, axis: usize| tiles as i64 * self.pitch(axis) - self.gap[axis] + 2 * RIM;
        [along(size.width(), 0), along(size.height(), 1)]
    }

    /// The top left character of the tile at that place.
    pub fn corner(self, at: Spot) -> CharExtent {
        let along = |place: f64, axis: usize| (place * self.pitch(axis) as f64).round() as i64 + RIM;
        [along(at.x, 0), along(at.y, 1)]
    }

    /// Which of `count` columns (axis 0) or rows (axis 1) reach into those characters.
    pub fn tiles_within(self, characters: Range<i64>, axis: usize, count: usize) -> Range<usize> {
        let pitch = self.pitch(axis);
        ((characters.start - RIM).max(0) / pitch) as usize..count.min((characters.end / pitch + 1) as usize)
    }
}

/// The columns and rows of tiles that fit `area` at the scale with that number, on a board with no fence.
pub fn room(area: Rect, scale: usize) -> [usize; 2] {
    let along = |length: u16, tile: i64| ((i64::from(length) - 2 * RIM) / tile).max(0) as usize;
    [along(area.width, SCALES[scale][0]), along(area.height, SCALES[scale][1])]
}
