//! Filled areas as polygons: uniting them, cutting holes and making them fatter.

use i_overlay::{
    core::{fill_rule::FillRule, overlay_rule::OverlayRule},
    float::{simplify::SimplifyShape, single::SingleFloatOverlay},
    mesh::float::{
        outline::offset::OutlineOffset,
        style::{LineJoin, OutlineStyle},
    },
};
use slipmaze::{Result, Silhouette};

/// Across and down.
pub(crate) type Vertex = [f64; 2];
/// A closed polygon.
pub(crate) type Ring = Vec<Vertex>;

/// The turn between two edges of a rounded corner, in radians.
const ROUNDING_STEP: f64 = 0.25;

/// Pieces that do not overlap. Each is its outer ring, followed by the rings of its holes.
#[derive(Clone, Debug, Default)]
pub(super) struct Area {
    pieces: Vec<Vec<Ring>>,
}

impl Area {
    /// What the rings of a glyph fill: rings that run the same way add up, and one that runs the other way is a hole.
    pub(super) fn of_glyph(rings: &[Ring]) -> Self {
        Self { pieces: rings.simplify_shape(FillRule::NonZero) }
    }

    /// All that is inside `ring`.
    pub(super) fn inside(ring: Ring) -> Self {
        Self::of_glyph(&[ring])
    }

    pub(super) fn union(areas: impl IntoIterator<Item = Self>) -> Self {
        let rings: Vec<Ring> = areas.into_iter().flat_map(|area| area.pieces).flatten().collect();
        Self::of_glyph(&rings)
    }

    pub(super) fn without(&self, other: &Self) -> Self {
        Self { pieces: self.pieces.overlay(&other.pieces, OverlayRule::Difference, FillRule::NonZero) }
    }

    pub(super) fn with_holes_filled(self) -> Self {
        Self::union(self.pieces.into_iter().filter_map(|piece| piece.into_iter().next()).map(Self::inside))
    }

    /// With every edge moved outwards by `distance`, or inwards if that is negative.
    pub(super) fn grown(&self, distance: f64) -> Self {
        Self {
            pieces: self
                .pieces
                .outline(&OutlineStyle::new(distance).line_join(LineJoin::Round(ROUNDING_STEP))),
        }
    }

    pub(super) fn rings(&self) -> impl Iterator<Item = &Ring> {
        self.pieces.iter().flatten()
    }

    pub(super) fn to_silhouette(&self) -> Result<Silhouette> {
        Silhouette::new(self.rings().cloned().collect())
    }
}

/// What only lettering needs.
#[cfg(feature = "pdf")]
impl Area {
    pub(super) fn rectangle([left, top]: Vertex, [right, bottom]: Vertex) -> Self {
        Self::inside(vec![[left, top], [right, top], [right, bottom], [left, bottom]])
    }

    /// With each vertex moved to `place(vertex)`, which may mirror the area.
    pub(super) fn mapped(&self, place: impl Fn(Vertex) -> Vertex) -> Self {
        let rings: Vec<Ring> = self.rings().map(|ring| ring.iter().copied().map(&place).collect()).collect();
        Self::of_glyph(&rings)
    }

    pub(super) fn piece_count(&self) -> usize {
        self.pieces.len()
    }

    pub(super) fn into_pieces(self) -> impl Iterator<Item = Self> {
        self.pieces.into_iter().map(|piece| Self { pieces: vec![piece] })
    }

    pub(super) fn edges(&self) -> impl Iterator<Item = (Vertex, Vertex)> {
        self.rings().flat_map(|ring| ring.iter().copied().zip(ring.iter().copied().cycle().skip(1)))
    }

    /// The top left and the bottom right corner of the box around it.
    pub(super) fn bounds(&self) -> [Vertex; 2] {
        let along = |axis: usize| self.rings().flatten().map(move |vertex| vertex[axis]);
        [
            [0, 1].map(|axis| along(axis).fold(f64::MAX, f64::min)),
            [0, 1].map(|axis| along(axis).fold(f64::MIN, f64::max)),
        ]
    }

    pub(super) fn width_and_height(&self) -> [f64; 2] {
        let [least, most] = self.bounds();
        [most[0] - least[0], most[1] - least[1]]
    }

    /// How much it covers.
    pub(super) fn size(&self) -> f64 {
        self.edges().map(|(from, to)| from[0] * to[1] - to[0] * from[1]).sum::<f64>().abs() / 2.0
    }

    pub(super) fn perimeter(&self) -> f64 {
        self.edges().map(|(from, to)| distance(from, to)).sum()
    }
}

#[cfg(feature = "pdf")]
pub(super) fn distance(from: Vertex, to: Vertex) -> f64 {
    libm::hypot(to[0] - from[0], to[1] - from[1])
}
