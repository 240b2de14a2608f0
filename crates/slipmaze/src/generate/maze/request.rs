//! Checking a request for a maze, and choosing a size where it gives none.

use super::{Algorithm, MazeOptions, Placement};
use crate::{Error, Grid, Level, Point, Result, Shape, Size};

/// The cells of a maze when nothing speaks for another number.
const USUAL_CELLS: f64 = 256.0;
/// The cells that it takes to show an outline.
const MASK_CELLS: f64 = 600.0;
const SCATTER_TILES: f64 = 100.0;

/// Whether an option was asked for, its flag, and the algorithms that it works with.
type Need<'a> = (bool, &'a dyn std::fmt::Display, fn(Algorithm) -> bool);

impl MazeOptions {
    /// The start and the goals that were asked for, each with its role.
    pub(super) fn given_ends(&self) -> impl Iterator<Item = (&'static str, Point)> + '_ {
        self.start
            .map(|start| ("start", start))
            .into_iter()
            .chain(self.goals.iter().map(|&goal| ("goal", goal)))
    }

    pub(super) fn is_to_order(&self) -> bool {
        self.moves.is_some() || self.difficulty.is_some()
    }

    /// Refuses values and combinations that cannot work, and gives the grid.
    pub(super) fn checked_grid(&self) -> Result<Grid> {
        for (name, share) in [("braid", self.braid), ("density", self.density.unwrap_or_default())] {
            if !(0.0..=1.0).contains(&share) {
                return Err(Error::invalid(format!("a {name} of {share} is not a share"))
                    .with_help("give a number from 0 to 1, such as 0.3"));
            }
        }
        if let Some(moves) = self.moves.as_ref().filter(|moves| moves.is_empty()) {
            return Err(Error::invalid(format!(
                "no solution has from {} to {} moves",
                moves.start(),
                moves.end()
            ))
            .with_help("put the smaller number first"));
        }
        self.check_algorithm()?;
        self.size.map_or_else(|| self.fitting_grid(), |size| Grid::new(self.shape, size))
    }

    fn check_algorithm(&self) -> Result<()> {
        let algorithm = self.algorithm;
        let (carves, scatters) = (|it| it != Algorithm::Scatter, |it| it == Algorithm::Scatter);
        let shape = format_args!("--shape {}", self.shape);
        let needs: [Need; 7] = [
            (self.shape != Shape::Square, &shape, Algorithm::suits_any_grid),
            (self.mask.is_some(), &"--mask", Algorithm::suits_any_grid),
            (self.pick.is_some(), &"--pick", |it| it == Algorithm::GrowingTree),
            (self.braid > 0.0, &"--braid", carves),
            (self.ends != Placement::default(), &"--ends", carves),
            (self.density.is_some(), &"--density", scatters),
            (self.allow_unsolvable, &"--allow-unsolvable", scatters),
        ];
        if let Some((_, flag, suits)) =
            needs.into_iter().find(|&(asked, _, suits)| asked && !suits(algorithm))
        {
            let names: Vec<_> = Algorithm::ALL.iter().filter(|&&it| suits(it)).map(|it| it.name()).collect();
            return Err(Error::invalid(format!("the algorithm {algorithm} does not work with {flag}"))
                .with_help(format!("use --algorithm {}", names.join(", "))));
        }
        if self.allow_unsolvable && self.is_to_order() {
            return Err(Error::invalid("a maze with --moves or --difficulty always has a solution")
                .with_help("leave out --allow-unsolvable"));
        }
        Ok(())
    }

    /// The number of cells at which the request is easy to meet.
    fn fitting_cells(&self) -> f64 {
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
    fn fitting_grid(&self) -> Result<Grid> {
        let (mut cells, mut aspect) = (self.fitting_cells(), 1.0);
        if let Some(mask) = &self.mask {
            if mask.is_drawing() && self.shape == Shape::Square && !self.is_to_order() {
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
