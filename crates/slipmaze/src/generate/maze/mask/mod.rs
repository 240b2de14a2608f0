//! A shape that decides which cells a maze has.

mod likeness;
mod read;

use crate::{Grid, Point, Result, Size, Spot, memory};

/// A shape to which a maze keeps.
///
/// It parses from a text drawing, in which spaces and `.`, `0`, `_` and `-` are outside the shape and every other
/// character is inside. A drawing is stretched over the whole grid, as characters have no fixed proportions. A
/// picture keeps its proportions.
///
/// ```
/// use slipmaze::{Budget, generate::MazeOptions};
///
/// let mut options = MazeOptions::default();
/// options.mask = Some("###\n#.#\n###".parse()?);
/// options.size = Some("9x9".parse()?);
/// let puzzle = options.generate(1, &mut Budget::default())?;
/// assert_eq!(puzzle.as_maze().map(|maze| maze.cells().count()), Some(72));
/// # Ok::<(), slipmaze::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Mask {
    size: Size,
    inside: Vec<bool>,
    is_drawing: bool,
}

impl Mask {
    /// A picture of `size` pixels, with the shape where `is_inside` says so.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn from_fn(size: Size, mut is_inside: impl FnMut(Point) -> bool) -> Result<Self> {
        let mut inside = memory::reserved(size.area())?;
        for row in 0..size.height() {
            inside.extend((0..size.width()).map(|col| is_inside(Point::new(row, col))));
        }
        Ok(Self { size, inside, is_drawing: false })
    }

    /// The mask with inside and outside swapped.
    #[must_use]
    pub fn inverted(mut self) -> Self {
        for inside in &mut self.inside {
            *inside = !*inside;
        }
        self
    }

    /// Its size in characters or pixels.
    pub fn size(&self) -> Size {
        self.size
    }

    pub(in crate::generate) fn is_drawing(&self) -> bool {
        self.is_drawing
    }

    /// The part of its box that the shape fills.
    pub(in crate::generate) fn share(&self) -> f64 {
        self.inside.iter().filter(|&&inside| inside).count() as f64 / self.inside.len() as f64
    }

    /// Whether a place on `grid`, across and down in cells, lies in the shape.
    fn sampler(&self, grid: Grid) -> impl Fn(f64, f64) -> bool {
        let (extent, width, height) = (grid.extent(), self.size.width() as f64, self.size.height() as f64);
        let (across, down) = (width / extent.x, height / extent.y);
        let (across, down) =
            if self.is_drawing { (across, down) } else { (across.max(down), across.max(down)) };
        move |x: f64, y: f64| {
            let col = (x - extent.x / 2.0) * across + width / 2.0;
            let row = (y - extent.y / 2.0) * down + height / 2.0;
            (0.0..width).contains(&col)
                && (0.0..height).contains(&row)
                && self.inside[self.size.index(Point::new(row as usize, col as usize))]
        }
    }

    /// Whether each cell of `grid` lies in the shape.
    pub(in crate::generate) fn cover(&self, grid: Grid) -> Result<Vec<bool>> {
        let is_inside = &self.sampler(grid);
        // A cell is inside if most of nine sample points are, so that a speck in a picture makes no hole.
        let offsets: &[f64] = if self.is_drawing { &[0.0] } else { &[-0.3, 0.0, 0.3] };
        let covers = |Spot { x, y }| {
            let samples_inside =
                offsets.iter().flat_map(|dy| offsets.iter().filter(move |&dx| is_inside(x + dx, y + dy)));
            2 * samples_inside.count() > offsets.len() * offsets.len()
        };
        let mut covered = memory::reserved(grid.cell_count())?;
        covered.extend(grid.cells().filter_map(|cell| grid.centre(cell)).map(covers));
        Ok(covered)
    }
}
