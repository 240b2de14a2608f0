//! How well whole cells show the shape of a mask, and how many it takes.

use super::Mask;
use crate::{Grid, Message, Result, Shape, Size, Spot, generate::maze::region::Region};

/// The likeness at which a shape is easy to know.
const GOOD_LIKENESS: f64 = 0.9;
/// With less likeness than this, the shape is lost. Likeness wavers from one size to the next, so this is lower.
const LEAST_LIKENESS: f64 = 0.85;
/// A picture whose shape fills more of it than this makes a plain rectangle.
const FULL_SHARE: f64 = 0.98;
/// The longer sides, in cells, among which a size is looked for.
const SHORTEST: usize = 4;
const LONGEST: usize = 200;
/// Each side that is tried is longer than the last by one cell in this many, and by at least one.
const GROWTH_DIVISOR: usize = 16;
/// Where a cell is compared with the mask, across and down from its centre.
const OFFSETS: [f64; 3] = [-1.0 / 3.0, 0.0, 1.0 / 3.0];

impl Mask {
    /// The smallest [size](crate::generate::MazeOptions::size) at which cells of that shape show the mask well: the
    /// maze and the mask differ by at most a tenth of the mask's area. It has the proportions of the mask.
    ///
    /// There is none if the mask is in pieces or is only a thin line, or if it would take over 200 cells a side.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn smallest_size(&self, shape: Shape) -> Result<Option<Size>> {
        self.first_good_size(shape, SHORTEST)
    }

    fn first_good_size(&self, shape: Shape, shortest: usize) -> Result<Option<Size>> {
        let sides = std::iter::successors(Some(shortest), |side| Some(side + (side / GROWTH_DIVISOR).max(1)));
        for side in sides.take_while(|&side| side <= LONGEST) {
            let grid = self.grid_with_longer_side(shape, side)?;
            // A grid may be so coarse that the mask covers none of its cells.
            if Region::new(grid, Some(self)).is_ok_and(|region| self.likeness(&region) >= GOOD_LIKENESS) {
                return Ok(Some(grid.size()));
            }
        }
        Ok(None)
    }

    fn grid_with_longer_side(&self, shape: Shape, side: usize) -> Result<Grid> {
        let even = Grid::new(shape, Size::new(side, side)?)?;
        let aspect = self.size.width() as f64 / self.size.height() as f64 * even.extent().y / even.extent().x;
        let [width, height] =
            [aspect, 1.0 / aspect].map(|share| libm::ceil(side as f64 * share.min(1.0)) as usize);
        // A shape that has only one proportion refuses another.
        Ok(Grid::new(shape, Size::new(width, height)?).unwrap_or(even))
    }

    /// 1 less the area that is in only one of the mask and `region`, as a share of the mask's area.
    fn likeness(&self, region: &Region) -> f64 {
        let grid = region.grid();
        let is_inside = self.sampler(grid);
        let (mut inside, mut wrong) = (0usize, 0usize);
        for (id, cell) in grid.numbered_cells() {
            let Some(Spot { x, y }) = grid.centre(cell) else { continue };
            for (dx, dy) in OFFSETS.into_iter().flat_map(|dx| OFFSETS.map(|dy| (dx, dy))) {
                let sample = is_inside(x + dx, y + dy);
                inside += usize::from(sample);
                wrong += usize::from(sample != region.contains(id));
            }
        }
        1.0 - wrong as f64 / inside.max(1) as f64
    }

    /// A warning with its cure, if a maze on `region` would not show the shape.
    pub(in crate::generate::maze) fn lost_shape(&self, region: &Region) -> Result<Option<Message>> {
        let (shape, size) = (region.grid().shape(), region.grid().size());
        let longer_side = size.width().max(size.height());
        if !self.is_drawing && self.share() > FULL_SHARE {
            return Ok(Some(Message::template(
                "the mask is dark or opaque nearly everywhere, so the maze has no shape; \
                 {outline FILE} finds the shape on any background",
            )));
        }
        let has_cell_for_each_character =
            self.is_drawing && size.width() >= self.size.width() && size.height() >= self.size.height();
        if has_cell_for_each_character || longer_side > LONGEST || self.likeness(region) >= LEAST_LIKENESS {
            return Ok(None);
        }
        let larger = self.first_good_size(shape, longer_side + 1)?;
        let cure = match larger.or(self.is_drawing.then_some(self.size)) {
            Some(size) if self.is_drawing => Message::from("use ") + Message::option("size", size),
            Some(size) => {
                Message::from("use ")
                    + Message::option("size", size)
                    + Message::template(", or {outline FILE}")
            }
            None => Message::template("use {outline FILE}, which fills line drawings and joins pieces"),
        };
        Ok(Some(Message::from(format!("at a size of {size} the maze loses the shape of its mask; ")) + cure))
    }
}
