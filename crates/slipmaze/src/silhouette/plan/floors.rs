//! Sharing the inside of the outline among the cells of a maze.

use kurbo::Point as Xy;

use super::{
    crossings::tile_at,
    fragments::Border,
    rings::{encloses, signed_area},
    rooms::CutGrid,
    spot, spots, xy,
};
use crate::{Point, Route, Spot};

/// A wall that is shorter than this looks like a slip of the pen.
const SHORT_WALL: f64 = 0.3;

/// Where the cells of a maze with an outline lie. Everything is measured in cells, as on its grid.
///
/// The floor of a cell is its room, and the fragments that are joined to it.
#[derive(Debug)]
pub struct FloorPlan {
    pub(super) cut: CutGrid,
    /// For each fragment, the cell whose floor it is part of. A separate piece of the shape has none.
    pub(super) owners: Vec<Option<Point>>,
    /// The fragments, sorted by owner.
    by_owner: Vec<usize>,
    farthest_floor: f64,
}

impl FloorPlan {
    /// The plan of a maze with those cells.
    pub(crate) fn new(cut: CutGrid, cells: impl Iterator<Item = Point>) -> Self {
        let (count, borders) = (cut.fragments.all.len(), &cut.fragments.borders);
        let mut owners = vec![None; count];
        for (cell, room) in cells.filter_map(|cell| Some((cell, cut.room(cell)?))) {
            owners[room.fragment] = Some(cell);
        }
        // Fragments are joined across the longest borders first, so walls are left at the narrowest places.
        let mut open: Vec<_> =
            borders.iter().filter(|it| it.fragments.iter().any(|&it| owners[it].is_none())).collect();
        open.sort_by(|a, b| length(b).total_cmp(&length(a)));
        let mut leaders: Vec<_> = (0..count).collect();
        for border in open {
            let [a, b] = border.fragments.map(|fragment| leader_of(&mut leaders, fragment));
            if owners[a].is_none() {
                leaders[a] = b;
            } else if owners[b].is_none() {
                leaders[b] = a;
            }
        }
        let owners: Vec<_> = (0..count).map(|fragment| owners[leader_of(&mut leaders, fragment)]).collect();
        let mut by_owner: Vec<_> = (0..count).collect();
        by_owner.sort_by_key(|&fragment| owners[fragment]);
        let mut farthest_floor = 0.0;
        for (fragment, owner) in cut.fragments.all.iter().zip(&owners) {
            if let Some(room) = owner.and_then(|cell| cut.room(cell)) {
                let heights = fragment.corners.iter().map(|corner| (corner.y - room.middle.y).abs());
                farthest_floor = heights.fold(farthest_floor, f64::max);
            }
        }
        Self { cut, owners, by_owner, farthest_floor }
    }

    pub(crate) fn cut(&self) -> &CutGrid {
        &self.cut
    }

    /// The top left and the bottom right corner of the box around the outline.
    pub fn bounds(&self) -> [Spot; 2] {
        self.cut.bounds.map(spot)
    }

    /// The middle of the biggest disc in `cell`, and its radius.
    pub fn room(&self, cell: Point) -> Option<(Spot, f64)> {
        self.cut.room(cell).map(|room| (spot(room.middle), room.radius))
    }

    /// Where a route crosses that side of `cell`. A straight line from there to the room's middle meets no wall.
    pub fn gate(&self, cell: Point, side: usize) -> Option<Spot> {
        self.cut.gate(cell, side).map(|gate| spot(gate.place))
    }

    /// A route as a line through its rooms and gates; `None` if it leaves the maze.
    pub(crate) fn line(&self, route: &Route) -> Option<Vec<Spot>> {
        let mut line = vec![self.room(route.start())?.0];
        for (from, to) in route.points().zip(route.points().skip(1)) {
            line.extend([self.gate(from, self.cut.grid().side_towards(from, to)?)?, self.room(to)?.0]);
        }
        Some(line)
    }

    /// How far `place` is from the outline, or `most` if it is farther than that.
    pub fn clearance(&self, place: Spot, most: f64) -> f64 {
        self.cut.pieces.clearance(xy(place), most)
    }

    /// The polygons of the floor of `cell`. They may lie under small holes.
    pub fn floor(&self, cell: Point) -> impl Iterator<Item = Vec<Spot>> + '_ {
        let first = self.by_owner.partition_point(|&fragment| self.owners[fragment] < Some(cell));
        let fragments = self.by_owner[first..].iter().take_while(move |&&it| self.owners[it] == Some(cell));
        fragments.map(|&fragment| spots(&self.cut.fragments.all[fragment].corners))
    }

    /// How far the floor of a cell reaches above or below the middle of its room, at most.
    pub fn farthest_floor(&self) -> f64 {
        self.farthest_floor
    }

    /// The cell whose floor holds `place`.
    pub fn cell_at(&self, place: Spot) -> Option<Point> {
        let place = Some(xy(place)).filter(|place| place.is_finite())?;
        let mut fragments = self.cut.fragments.of_tile[tile_at(&self.cut.tiles, place)].clone();
        self.owners[fragments.find(|&fragment| encloses(&self.cut.fragments.all[fragment].corners, place))?]
    }

    /// Every ring of the outline.
    pub fn rings(&self) -> Vec<Vec<Spot>> {
        self.cut.rings.iter().map(|ring| spots(&ring.corners)).collect()
    }

    /// Polygons that cover the holes when they are filled together by the non-zero rule.
    pub fn holes(&self) -> Vec<Vec<Spot>> {
        let rings = &self.cut.rings;
        let mut holes = Vec::new();
        for (number, ring) in rings.iter().enumerate() {
            let others = rings.iter().enumerate().filter(|&(other, _)| other != number);
            // Rings may touch at a corner, so a place on an edge is tested.
            let place: Xy = ring.corners[0].midpoint(ring.corners[1]);
            let depth = others.filter(|(_, other)| encloses(&other.corners, place)).count();
            if depth > 0 {
                let mut corners = spots(&ring.corners);
                if (signed_area(&ring.corners) > 0.0) != (depth % 2 == 1) {
                    corners.reverse();
                }
                holes.push(corners);
            }
        }
        holes
    }

    /// Whether a fragment is the room of a cell of the maze. `tile` is its tile.
    pub(super) fn is_room(&self, fragment: usize, tile: usize) -> bool {
        self.cut.rooms[tile].is_some_and(|room| room.fragment == fragment)
            && self.owners[fragment] == self.cut.tiles.cell(tile)
    }

    /// The share of the shape's area that is a room of the maze or lies beside one. Separate pieces of the shape count
    /// only if they are big enough to matter, as the dot of an i is not.
    pub(crate) fn coverage(&self) -> f64 {
        /// The share of the area that separate pieces may have without counting.
        const LOOSE_SHARE: f64 = 0.15;
        let fragments = &self.cut.fragments;
        let mut is_covered = vec![false; fragments.all.len()];
        for border in &fragments.borders {
            if (0..2).any(|which| self.is_room(border.fragments[which], border.tiles[which])) {
                border.fragments.iter().for_each(|&fragment| is_covered[fragment] = true);
            }
        }
        let area = |counts: &dyn Fn(usize) -> bool| {
            (0..fragments.all.len()).filter(|&it| counts(it)).map(|it| fragments.all[it].area).sum::<f64>()
        };
        let (whole, loose) = (area(&|_| true), area(&|it| self.owners[it].is_none()));
        let counted = if loose <= LOOSE_SHARE * whole { whole - loose } else { whole };
        area(&|it| is_covered[it]) / counted.max(f64::MIN_POSITIVE)
    }

    /// How many walls could come out too short to look right.
    pub(crate) fn short_walls(&self) -> usize {
        self.dividing_borders().filter(|(_, border)| length(border) < SHORT_WALL).count()
    }

    /// The borders between the floors of two cells, with their numbers.
    pub(super) fn dividing_borders(&self) -> impl Iterator<Item = (usize, &Border)> {
        let borders = self.cut.fragments.borders.iter().enumerate();
        borders.filter(|(_, border)| self.owners[border.fragments[0]] != self.owners[border.fragments[1]])
    }
}

pub(super) fn length(border: &Border) -> f64 {
    border.line.p0.distance(border.line.p1)
}

/// The fragment that stands for all that are joined to `fragment`.
fn leader_of(leaders: &mut [usize], mut fragment: usize) -> usize {
    while leaders[fragment] != fragment {
        leaders[fragment] = leaders[leaders[fragment]];
        fragment = leaders[fragment];
    }
    fragment
}
