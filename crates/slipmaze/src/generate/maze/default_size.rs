//! Choosing a size for a maze when the options give none.

use super::{algorithms::Algorithm, options::MazeOptions};
use crate::{Grid, Level, Result, Shape, Size};

/// The cells of a maze when no option calls for another number.
const USUAL_CELLS: f64 = 256.0;
/// The cells that it takes to show an outline.
const MASK_CELLS: f64 = 600.0;
const SCATTER_TILES: f64 = 100.0;

impl MazeOptions {
    /// The number of cells at which the request is easy to meet.
    pub(super) fn fitting_cells(&self) -> f64 {
        let usual = match self.difficulty {
            Some(Level::Easy) => 100.0,
            Some(Level::Medium) => 225.0,
            Some(Level::Hard) => 484.0,
            Some(Level::Expert) => 1024.0,
            None if self.algorithm == Algorithm::Scatter => SCATTER_TILES,
            None => USUAL_CELLS,
        };
        let usual = if self.mask.is_some() { usual.max(MASK_CELLS) } else { usual };
        let Some(moves) = &self.moves else { return usual };
        // The longest route allowed should cross the maze twice, and the shortest need only a part of its cells.
        let (least, side) = (*moves.start() as f64, *moves.end() as f64 / 2.0);
        // Where there are loops a route does not wind, so it is long only in a maze that is wide.
        let needed = match self.algorithm {
            Algorithm::Scatter => (least / 2.2 + 2.0) * (least / 2.2 + 2.0),
            _ => least * (least * self.braid / 4.0).max(4.0),
        };
        usual.min(side * side).max(needed).max(if self.algorithm == Algorithm::Scatter { 9.0 } else { 2.0 })
    }

    /// The smallest grid with enough cells that is as broad as it is high, or has the proportions of the mask.
    pub(super) fn fitting_grid(&self) -> Result<Grid> {
        let (mut cells, mut aspect) = (self.fitting_cells(), 1.0);
        if let Some(mask) = &self.mask {
            if mask.is_drawing() && self.shape == Shape::Square && !self.has_target() {
                return Ok(Grid::square(mask.size()));
            }
            cells /= mask.share().max(0.05);
            aspect = mask.size().width() as f64 / mask.size().height() as f64;
        }
        let mut height = 0;
        loop {
            height += 1;
            let even = Grid::new(self.shape, Size::new(height, height)?)?;
            let width = libm::round(height as f64 * aspect * even.extent().y / even.extent().x).max(1.0);
            // A shape that has only one proportion refuses another.
            let grid = Grid::new(self.shape, Size::new(width as usize, height)?).unwrap_or(even);
            if grid.cell_count() as f64 >= cells {
                return Ok(grid);
            }
        }
    }
}
