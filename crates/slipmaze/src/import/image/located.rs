//! A picture, and where its maze lies.

use std::sync::Arc;

use super::{pixels::Pixels, rings};
use crate::{Grid, Point, Route, Shape, Size, Spot, silhouette::FloorPlan};

/// The picture that a maze was found in, and where its cells or tiles lie there. Clones share the pixels.
#[derive(Clone, Debug)]
pub struct Picture {
    pub(crate) pixels: Arc<Pixels>,
    placement: Placement,
    pub(crate) corridor: f64,
    dpi: Option<[f64; 2]>,
    /// For one of our own pictures of a maze with an outline, which cuts some cells.
    pub(crate) plan: Option<Arc<FloorPlan>>,
}

/// Where the cells or tiles lie, in pixels.
#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "pictures"), expect(dead_code, reason = "only a picture that is read has one"))]
pub(crate) enum Placement {
    /// Between these lines around the columns, and those around the rows.
    Lattice([Vec<f64>; 2]),
    /// Around these centres, in reading order, as in a photo.
    Centres(Size, Arc<[Spot]>),
    /// On a grid of any shape, which has its top left corner at `origin` and `cell` pixels to a unit.
    Grid { grid: Grid, origin: Spot, cell: f64 },
    /// The picture has no cells.
    None,
}

impl Placement {
    fn centre(&self, point: Point) -> Option<Spot> {
        let middle = |lines: &[f64], at: usize| Some(lines.get(at)?.midpoint(*lines.get(at + 1)?));
        match self {
            Self::Lattice([across, down]) => {
                Some(Spot { x: middle(across, point.col)?, y: middle(down, point.row)? })
            }
            Self::Centres(size, centres) => size.contains(point).then(|| centres[size.index(point)]),
            Self::Grid { grid, origin, cell } => Some(placed(grid.centre(point)?, *origin, *cell)),
            Self::None => None,
        }
    }

    /// As [`Picture::nearest`].
    #[cfg(feature = "pictures")]
    pub(crate) fn nearest(&self, pixel: [usize; 2], places: impl Iterator<Item = Point>) -> Option<Point> {
        let [x, y] = pixel.map(|at| at as f64 + 0.5);
        let squared_distance = |to: Spot| (to.x - x) * (to.x - x) + (to.y - y) * (to.y - y);
        let measured = places.filter_map(|place| Some((squared_distance(self.centre(place)?), place)));
        measured.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, place)| place)
    }
}

/// The pixel of a `spot` of a grid.
fn placed(spot: Spot, origin: Spot, cell: f64) -> Spot {
    Spot { x: origin.x + spot.x * cell, y: origin.y + spot.y * cell }
}

impl Picture {
    #[cfg(feature = "pictures")]
    pub(crate) fn new(pixels: Pixels, placement: Placement, corridor: f64) -> Self {
        Self { dpi: pixels.dpi, pixels: Arc::new(pixels), placement, corridor, plan: None }
    }

    /// The one of `places` whose middle is nearest to `pixel`; `None` if the picture shows none of them.
    #[cfg(feature = "pictures")]
    pub(crate) fn nearest(&self, pixel: [usize; 2], places: impl Iterator<Item = Point>) -> Option<Point> {
        self.placement.nearest(pixel, places)
    }

    /// Its resolution in pixels to the inch, across and down, if its file states one.
    pub fn dpi(&self) -> Option<[f64; 2]> {
        self.dpi
    }

    /// The same pixels at another resolution, and so of another size on paper.
    #[must_use]
    pub fn with_dpi(self, dpi: [f64; 2]) -> Self {
        Self { dpi: Some(dpi), ..self }
    }

    /// Its width in pixels.
    pub fn width(&self) -> usize {
        self.pixels.width()
    }

    /// Its height in pixels.
    pub fn height(&self) -> usize {
        self.pixels.height()
    }

    /// Its rows from the top, each as red, green, blue and opacity of its pixels from the left.
    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = [u8; 4]>> {
        (0..self.height()).map(|y| self.pixels.row(y))
    }

    /// The middle of a cell or tile, in pixels from the top left corner; `None` beyond the puzzle.
    pub fn centre(&self, point: Point) -> Option<Spot> {
        self.placement.centre(point)
    }

    /// A route as a line over the picture, from its start to its goal; `None` if it leaves the puzzle.
    pub fn line(&self, route: &Route) -> Option<Vec<Spot>> {
        let (line, origin, cell) = match (&self.placement, &self.plan) {
            (&Placement::Grid { origin, cell, .. }, Some(plan)) => (plan.line(route)?, origin, cell),
            (&Placement::Grid { grid, origin, cell }, _) if grid.shape() == Shape::Circle => {
                (rings::line(grid, route)?, origin, cell)
            }
            _ => return route.points().map(|point| self.centre(point)).collect(),
        };
        Some(line.into_iter().map(|spot| placed(spot, origin, cell)).collect())
    }

    /// The room between two walls, in pixels.
    pub fn corridor_width(&self) -> f64 {
        self.corridor
    }
}
