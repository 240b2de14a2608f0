//! The smooth shape that a maze can have for its outer wall.

mod placed;
mod plan;
mod simplify;

use std::sync::Arc;

pub(crate) use placed::{PARTS_OF_A_CELL, PlacedSilhouette, Position, check_grid};
pub use plan::FloorPlan;
pub(crate) use plan::{CutGrid, NARROWEST_GATE, PossibleDoor, SMALLEST_ROOM};

use crate::{Error, ErrorKind, Result, Spot};

/// A corner of a ring: across and down, each from 0 to [`SPAN`].
pub(crate) type Corner = [i32; 2];

/// The steps along the longer side of a silhouette. On a page, one step is about 0.025 mm.
pub(crate) const SPAN: i32 = 8000;

/// The most points that [`Silhouette::new`] takes.
const MAX_POINTS_GIVEN: usize = 1 << 20;
/// The most corners that a silhouette keeps.
pub(crate) const MAX_CORNERS: usize = 20_000;
/// The most rings that a silhouette keeps.
pub(crate) const MAX_RINGS: usize = 1000;

/// A filled shape, such as a cat or a name, whose edge can be the outer wall of a maze.
///
/// It is made of closed polygons, called rings. A place is inside if an odd number of rings surround it, so a ring
/// within another is a hole. It keeps its proportions, but not its scale or position.
///
/// ```
/// use slipmaze::Silhouette;
///
/// let roof = Silhouette::new(vec![vec![[0.0, 5.0], [10.0, 0.0], [20.0, 5.0]]])?;
/// assert_eq!((roof.extent().x, roof.extent().y), (1.0, 0.25));
/// # Ok::<(), slipmaze::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Silhouette {
    rings: Arc<[Vec<Corner>]>,
    /// The bottom right corner of the box around the rings.
    far_corner: Corner,
    /// See [`Silhouette::with_ends`].
    ends: Option<[Corner; 2]>,
}

impl Silhouette {
    /// A silhouette from rings of `[x, y]` points at any scale, with `y` growing downwards. A ring may run either
    /// way, and need not repeat its first point. Where rings cross, the maze is still right, but shading may spill.
    ///
    /// Points are rounded to 1/8000 of the longer side. Those that make no visible difference are dropped, and so
    /// are rings that enclose nothing.
    ///
    /// # Errors
    /// If a number is not finite, or nothing is enclosed. If more than 2^20 points are given, or more than 20,000
    /// points or 1,000 rings remain.
    pub fn new(rings: Vec<Vec<[f64; 2]>>) -> Result<Self> {
        if rings.iter().map(Vec::len).sum::<usize>() > MAX_POINTS_GIVEN {
            return Err(too_detailed(MAX_POINTS_GIVEN, "points"));
        }
        if !rings.iter().flatten().flatten().all(|number| number.is_finite()) {
            return Err(Error::invalid("a point of the outline is not a finite number"));
        }
        let rings = simplify::rounded(rings);
        if rings.is_empty() {
            return Err(Error::invalid("the outline encloses nothing")
                .with_help("give at least three points that are not in one line"));
        }
        Self::from_corners(rings)
    }

    /// A silhouette with exactly these corners, as a stored puzzle has them.
    pub(crate) fn from_corners(rings: Vec<Vec<Corner>>) -> Result<Self> {
        if rings.len() > MAX_RINGS {
            return Err(too_detailed(MAX_RINGS, "rings"));
        }
        if rings.iter().map(Vec::len).sum::<usize>() > MAX_CORNERS {
            return Err(too_detailed(MAX_CORNERS, "points"));
        }
        if rings.is_empty() || rings.iter().any(|ring| ring.len() < 3) {
            return Err(Error::invalid("the outline needs at least one ring, and three points in each"));
        }
        if rings.iter().flatten().flatten().any(|number| !(0..=SPAN).contains(number)) {
            return Err(Error::invalid(format!("a point of the outline is not within 0 to {SPAN}")));
        }
        let farthest = |axis: usize| rings.iter().flatten().map(|corner| corner[axis]).fold(1, i32::max);
        Ok(Self { far_corner: [farthest(0), farthest(1)], rings: rings.into(), ends: None })
    }

    /// Asks that a maze begin and end at the doors nearest to these places, such as the first and the last letter of a
    /// name. They are measured as [`Silhouette::rings`] are, and count with the default
    /// [placement](crate::generate::Placement::Opposite) of the ends.
    #[must_use]
    pub fn with_ends(self, start: Spot, goal: Spot) -> Self {
        let corner = |Spot { x, y }| [x, y].map(|at| libm::round(at * f64::from(SPAN)) as i32);
        Self { ends: Some([start, goal].map(corner)), ..self }
    }

    /// As a finished maze keeps it.
    pub(crate) fn without_ends(self) -> Self {
        Self { ends: None, ..self }
    }

    pub(crate) fn ends(&self) -> Option<[Corner; 2]> {
        self.ends
    }

    pub(crate) fn corners(&self) -> &[Vec<Corner>] {
        &self.rings
    }

    /// About how much it covers of a square as long as its longer side.
    pub(crate) fn area(&self) -> f64 {
        const ROWS: i32 = 64;
        let height = f64::from(self.far_corner[1]);
        let inside = (0..ROWS).map(|row| self.width_at((f64::from(row) + 0.5) / f64::from(ROWS) * height));
        inside.sum::<f64>() / f64::from(ROWS) * height / f64::from(SPAN * SPAN)
    }

    /// How many steps of the row at that height are inside.
    fn width_at(&self, y: f64) -> f64 {
        let edges = self.rings.iter().flat_map(|ring| ring.iter().zip(ring.iter().cycle().skip(1)));
        let crossing = |(from, to): (&Corner, &Corner)| {
            let ([x0, y0], [x1, y1]) = (from.map(f64::from), to.map(f64::from));
            ((y0 < y) != (y1 < y)).then(|| x0 + (y - y0) / (y1 - y0) * (x1 - x0))
        };
        let mut crossings: Vec<_> = edges.filter_map(crossing).collect();
        crossings.sort_by(f64::total_cmp);
        crossings.chunks_exact(2).map(|pair| pair[1] - pair[0]).sum()
    }

    /// Its width and height, of which the larger is 1, but for rounding.
    pub fn extent(&self) -> Spot {
        spot(self.far_corner)
    }

    /// Its rings, which lie between 0, 0 and [`Silhouette::extent`].
    pub fn rings(&self) -> Vec<Vec<Spot>> {
        self.rings.iter().map(|ring| ring.iter().copied().map(spot).collect()).collect()
    }
}

fn spot([x, y]: Corner) -> Spot {
    Spot { x: f64::from(x) / f64::from(SPAN), y: f64::from(y) / f64::from(SPAN) }
}

pub(crate) fn too_detailed(limit: usize, what: &str) -> Error {
    Error::new(ErrorKind::TooLarge, format!("the outline is past the limit of {limit} {what}"))
        .with_help("use a simpler shape, with a smooth edge and no specks")
}
