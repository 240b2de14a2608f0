//! A maze within a smooth outline: how much of the shape a size keeps, and which size to choose.

mod fit;

pub(super) use fit::Fit;
use fit::size_to_hold;

use super::options::MazeOptions;
use crate::{Error, Grid, Message, Result, Shape, Silhouette, Size, Spot, silhouette::check_grid};

/// The cells of a maze with an outline, when no option calls for another number.
const USUAL_CELLS: f64 = 300.0;
/// A size that is chosen for the user grows until it has this coverage, or twice the length.
const WANTED_COVERAGE: f64 = 0.97;
/// The lengths of the shape's longer side, in cells, among which a size is looked for.
const SHORTEST: f64 = 4.0;
const LONGEST: f64 = 240.0;
/// Nearly every picture fits a grid of this length.
const LARGE: f64 = 64.0;
/// Each length that is tried is longer than the last by this share, and by at least one cell.
const GROWTH: f64 = 0.06;

/// How well a grid fills a [`Silhouette`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct OutlineFit {
    /// The size to ask for.
    pub size: Size,
    /// The number of cells in the maze.
    pub cells: usize,
    /// The share of the shape's area that is a cell of the maze or lies beside one, from 0 to 1. The rest is drawn,
    /// but is empty: thin parts, and whatever lies beyond a thin neck. Small separate pieces do not count.
    pub coverage: f64,
}

impl OutlineFit {
    /// With less coverage than this, [`MazeOptions::check`] warns that the shape is lost.
    pub const ENOUGH_COVERAGE: f64 = 0.9;

    /// The fit that a maze gets with that [size](MazeOptions::size) and shape of cell.
    ///
    /// # Errors
    /// For [`Shape::Circle`], and if the size is over 500.
    pub fn at_size(outline: &Silhouette, shape: Shape, size: Size) -> Result<Self> {
        let fit = Fit::best(outline, shape, size)?;
        Ok(Self { size, cells: fit.cells.len(), coverage: fit.coverage })
    }

    /// The smallest fit with at least that coverage, if there is one up to 240 cells long. Its size has the
    /// proportions of the outline. Use [`OutlineFit::ENOUGH_COVERAGE`] for a picture, and 0.98 for letters.
    ///
    /// ```
    /// use slipmaze::{Shape, Silhouette, generate::OutlineFit};
    ///
    /// // Two boxes, and a thin bar between them.
    /// let top = [[0, 0], [8, 0], [8, 4], [12, 4], [12, 0], [20, 0]];
    /// let bottom = [[20, 9], [12, 9], [12, 5], [8, 5], [8, 9], [0, 9]];
    /// let ring = top.iter().chain(&bottom).map(|point| point.map(f64::from)).collect();
    /// let weights = Silhouette::new(vec![ring])?;
    /// assert!(OutlineFit::at_size(&weights, Shape::Square, "8x8".parse()?)?.coverage < 0.7);
    /// let least = OutlineFit::smallest(&weights, Shape::Square, 0.98)?.expect("the bar can hold cells");
    /// assert!((11..=16).contains(&least.size.width()));
    /// # Ok::<(), slipmaze::Error>(())
    /// ```
    ///
    /// # Errors
    /// For [`Shape::Circle`].
    pub fn smallest(outline: &Silhouette, shape: Shape, coverage: f64) -> Result<Option<Self>> {
        Self::first_between(outline, shape, coverage, SHORTEST, LONGEST)
    }

    fn first_between(
        outline: &Silhouette,
        shape: Shape,
        coverage: f64,
        shortest: f64,
        longest: f64,
    ) -> Result<Option<Self>> {
        let at_length = |length| Self::at_size(outline, shape, size_at(outline, shape, length)?);
        let (mut length, mut is_possible) = (shortest, false);
        while length <= longest {
            // Large grids take long, so the largest is tried first.
            if length > LARGE
                && !std::mem::replace(&mut is_possible, true)
                && at_length(longest)?.coverage < coverage
            {
                break;
            }
            let fit = at_length(length)?;
            if fit.coverage >= coverage {
                return Ok(Some(fit));
            }
            length += libm::floor(length * GROWTH).max(1.0);
        }
        Ok(None)
    }
}

/// The size at which the longer side of the outline is `length` cells long.
fn size_at(outline: &Silhouette, shape: Shape, length: f64) -> Result<Size> {
    check_grid(Grid::new(shape, Size::new(1, 1)?)?)?;
    size_to_hold(shape, Spot { x: length * outline.extent().x, y: length * outline.extent().y })
}

impl MazeOptions {
    /// The cells of the maze within `outline`. There are at least two.
    pub(super) fn fit(&self, outline: &Silhouette) -> Result<Fit> {
        let size = self.size.map_or_else(|| self.size_for(outline), Ok)?;
        let fit = Fit::best(outline, self.shape, size)?;
        if fit.cells.len() < 2 {
            return Err(Error::invalid(format!("the outline has no space for a maze at a size of {size}"))
                .with_help(self.cure(outline, &fit)?));
        }
        Ok(fit)
    }

    /// A size with the cells that the other options call for, or a larger one if that keeps more of the shape.
    fn size_for(&self, outline: &Silhouette) -> Result<Size> {
        let cells = if self.has_target() { self.fitting_cells() } else { USUAL_CELLS };
        let length = libm::ceil((cells / outline.area()).sqrt()).clamp(SHORTEST, LONGEST);
        let first_with =
            |coverage, longest| OutlineFit::first_between(outline, self.shape, coverage, length, longest);
        let fit = match first_with(WANTED_COVERAGE, LONGEST.min(2.0 * length))? {
            Some(fit) => Some(fit),
            None => first_with(OutlineFit::ENOUGH_COVERAGE, LONGEST)?,
        };
        fit.map_or_else(|| size_at(outline, self.shape, length), |fit| Ok(fit.size))
    }

    /// A warning, if the maze leaves much of the shape empty.
    pub(super) fn lost_shape(&self, fit: &Fit) -> Result<Option<Message>> {
        if fit.coverage >= OutlineFit::ENOUGH_COVERAGE {
            return Ok(None);
        }
        let (size, percent) = (fit.grid().size(), libm::floor(100.0 * fit.coverage));
        let fault = format!("at a size of {size} the maze fills only {percent}% of its outline; ");
        Ok(Some(Message::from(fault) + self.cure(&fit.placed.silhouette, fit)?))
    }

    fn cure(&self, outline: &Silhouette, fit: &Fit) -> Result<Message> {
        let [near, far] = fit.placed.bounds();
        let length = libm::ceil((far.x - near.x).max(far.y - near.y));
        let larger =
            OutlineFit::first_between(outline, self.shape, OutlineFit::ENOUGH_COVERAGE, length, LONGEST)?;
        Ok(match larger {
            Some(fit) => Message::from("use ") + Message::option("size", fit.size),
            None => "use a bolder shape that is all in one piece".into(),
        })
    }
}
