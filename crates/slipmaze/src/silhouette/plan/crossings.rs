//! Where the rings of an outline cross the sides of the tiles.

use std::ops::Range;

use kurbo::{Line, Point as Xy};

use super::{
    rings::Ring,
    tiles::{TileSide, Tiles},
};

#[derive(Clone, Copy, Debug)]
pub(super) struct Crossing {
    pub place: Xy,
    pub ring: usize,
    /// How far along the ring it is.
    pub distance: f64,
    /// The tile that the ring enters here.
    pub entered: usize,
    /// The earlier of the two tiles, and the number of its side.
    side: (usize, usize),
}

/// Crossings are numbered ring by ring, in the order in which each ring meets them.
#[derive(Debug)]
pub(super) struct Crossings {
    pub all: Vec<Crossing>,
    pub of_ring: Vec<Range<usize>>,
    /// Their numbers, sorted by side.
    by_side: Vec<usize>,
}

impl Crossings {
    pub fn new(tiles: &Tiles, rings: &[Ring]) -> Self {
        let (mut all, mut of_ring) = (Vec::new(), Vec::new());
        for (number, ring) in rings.iter().enumerate() {
            let (first, mut tile) = (all.len(), tile_at(tiles, ring.corners[0]));
            let mut sides = tiles.sides(tile);
            for (edge, distances) in ring.edges().zip(ring.distances.windows(2)) {
                while let Some(Exit { side, entered, back, share }) = exit(&sides, edge) {
                    all.push(Crossing {
                        place: edge.p0.lerp(edge.p1, share),
                        ring: number,
                        distance: distances[0] + share * (distances[1] - distances[0]),
                        entered,
                        side: (tile, side).min((entered, back)),
                    });
                    (tile, sides) = (entered, tiles.sides(entered));
                }
            }
            of_ring.push(first..all.len());
        }
        let mut by_side: Vec<_> = (0..all.len()).collect();
        by_side.sort_by_key(|&crossing| all[crossing].side);
        Self { all, of_ring, by_side }
    }

    /// Those on a side of `tile` that leads to a later tile, in clockwise order.
    pub fn on_side(&self, tile: usize, side: &TileSide) -> Vec<usize> {
        let first = self.by_side.partition_point(|&it| self.all[it].side < (tile, side.number));
        let mut found: Vec<_> = self.by_side[first..]
            .iter()
            .copied()
            .take_while(|&it| self.all[it].side == (tile, side.number))
            .collect();
        let along = |crossing: usize| self.all[crossing].place.distance(side.line.p0);
        found.sort_by(|&a, &b| along(a).total_cmp(&along(b)));
        found
    }

    /// The next one along its ring.
    pub fn next(&self, crossing: usize) -> usize {
        let ring = &self.of_ring[self.all[crossing].ring];
        if crossing + 1 == ring.end { ring.start } else { crossing + 1 }
    }

    pub fn previous(&self, crossing: usize) -> usize {
        let ring = &self.of_ring[self.all[crossing].ring];
        if crossing == ring.start { ring.end - 1 } else { crossing - 1 }
    }

    /// The length of the ring from a crossing to the next. That part of the ring is called its arc.
    pub fn arc_length(&self, crossing: usize, rings: &[Ring]) -> f64 {
        let (from, next) = (&self.all[crossing], self.next(crossing));
        self.all[next].distance - from.distance
            + if next <= crossing { rings[from.ring].length() } else { 0.0 }
    }

    /// The crossing whose arc holds that place on a ring.
    pub fn before(&self, ring: usize, distance: f64) -> Option<usize> {
        let range = self.of_ring[ring].clone();
        let passed = self.all[range.clone()].partition_point(|crossing| crossing.distance <= distance);
        if passed == 0 { range.last() } else { Some(range.start + passed - 1) }
    }
}

/// Where a line leaves a tile.
struct Exit {
    side: usize,
    entered: usize,
    /// The side of the tile that is entered.
    back: usize,
    /// How far along the line it is, from 0 to 1.
    share: f64,
}

/// Where `line`, which passes through a tile with these sides, leaves it, unless it ends there.
fn exit(sides: &[TileSide], line: Line) -> Option<Exit> {
    let is_to_the_right = |post: Xy| (line.p1 - line.p0).cross(post - line.p0) > 0.0;
    let side = sides.iter().find(|side| !is_to_the_right(side.line.p0) && is_to_the_right(side.line.p1))?;
    let (entered, back) = side.beyond?;
    let (from, to) = (side.depth_of(line.p0), side.depth_of(line.p1));
    (to < 0.0).then(|| Exit { side: side.number, entered, back, share: (from / (from - to)).clamp(0.0, 1.0) })
}

/// The tile that holds `place`, or one at the edge if none does. It is found by walking there from the middle.
pub(super) fn tile_at(tiles: &Tiles, place: Xy) -> usize {
    let size = tiles.grid.size();
    let mut tile = tiles.of_cell(crate::Point::new(size.height() / 2, size.width() / 2));
    let way = Line::new(tiles.centre(tile), place);
    while let Some(exit) = exit(&tiles.sides(tile), way) {
        tile = exit.entered;
    }
    tile
}
