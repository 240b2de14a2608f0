//! How much space the outline leaves in each cell, and on the way from each cell to the next.

use kurbo::{Line, Point as Xy, Vec2};

use super::{
    crossings::Crossings,
    fragments::{Border, Fragments},
    rings::{Pieces, Ring, distance_between, distance_to, encloses, meeting},
    tiles::{TileSide, Tiles},
};
use crate::{Grid, Point, Result, silhouette::PlacedSilhouette};

/// A new maze has only cells that hold a disc of this radius. A whole square holds one of 0.5.
pub(crate) const SMALLEST_ROOM: f64 = 0.28;
/// It has only passages through which a disc of this radius can go.
pub(crate) const NARROWEST_GATE: f64 = 0.24;

/// No part of a tile is farther from its centre.
const TILE_RADIUS: f64 = 0.87;
/// The middle of a room is looked for this many steps each way from the centre of its tile.
const SEARCH_STEPS: i32 = 3;
const SEARCH_STEP: f64 = 0.07;
/// Where a gate is looked for along a border, with the best place first.
const GATE_SHARES: [f64; 5] = [0.5, 0.4, 0.6, 0.3, 0.7];
/// No gate is looked for in a shorter border, which bounds the work for an outline like a comb.
const SHORTEST_BORDER: f64 = 0.1;
/// A place must be wider by this much to be preferred to one that was tried earlier.
const WORTH_MOVING: f64 = 0.01;

/// The biggest disc that was found in a cell.
#[derive(Clone, Copy, Debug)]
pub(super) struct Room {
    pub middle: Xy,
    pub radius: f64,
    pub fragment: usize,
}

/// The best place to cross from one room to the next.
#[derive(Clone, Copy, Debug)]
pub(super) struct Gate {
    pub place: Xy,
    /// That of the biggest disc that can go straight from the middle of one room to here, and on to the other.
    pub radius: f64,
    pub border: usize,
}

/// A grid, cut by an outline.
#[derive(Debug)]
pub(crate) struct CutGrid {
    pub(super) tiles: Tiles,
    pub(super) rings: Vec<Ring>,
    pub(super) bounds: [Xy; 2],
    pub(super) pieces: Pieces,
    pub(super) crossings: Crossings,
    pub(super) fragments: Fragments,
    /// By tile.
    pub(super) rooms: Vec<Option<Room>>,
    /// Sorted by the earlier tile and the number of its side.
    gates: Vec<((usize, usize), Gate)>,
}

impl CutGrid {
    pub fn new(grid: Grid, outline: &PlacedSilhouette) -> Result<Self> {
        outline.check(grid)?;
        let (tiles, rings): (_, Vec<_>) = (Tiles::new(grid)?, outline.rings().map(Ring::new).collect());
        let crossings = Crossings::new(&tiles, &rings);
        let (pieces, fragments) = (Pieces::new(&rings), Fragments::new(&tiles, &rings, &crossings));
        let mut cut = Self {
            tiles,
            rings,
            bounds: outline.bounds(),
            pieces,
            crossings,
            fragments,
            rooms: Vec::new(),
            gates: Vec::new(),
        };
        cut.rooms = (0..cut.tiles.count()).map(|tile| cut.find_room(tile)).collect();
        let gate_in = |(number, border): (usize, &Border)| {
            Some(((border.tiles[0], border.sides[0]), cut.find_gate(number, border)?))
        };
        let mut gates: Vec<_> = cut.fragments.borders.iter().enumerate().filter_map(gate_in).collect();
        gates.sort_by(|a, b| a.0.cmp(&b.0).then(b.1.radius.total_cmp(&a.1.radius)));
        gates.dedup_by_key(|&mut (side, _)| side);
        Ok(Self { gates, ..cut })
    }

    pub fn grid(&self) -> Grid {
        self.tiles.grid
    }

    pub(super) fn room(&self, cell: Point) -> Option<Room> {
        self.grid().contains(cell).then(|| self.rooms[self.tiles.of_cell(cell)])?
    }

    /// The radius of the biggest disc in `cell`, or 0 if it is outside.
    pub fn room_radius(&self, cell: Point) -> f64 {
        self.room(cell).map_or(0.0, |room| room.radius)
    }

    pub(super) fn gate(&self, cell: Point, side: usize) -> Option<Gate> {
        let (other, back) = self.grid().across(cell, side)?;
        let earlier = (self.tiles.of_cell(cell), side).min((self.tiles.of_cell(other), back));
        self.gates.binary_search_by_key(&earlier, |&(side, _)| side).ok().map(|found| self.gates[found].1)
    }

    /// The radius of the biggest disc that can leave `cell` by that side, or 0 if the outline is in the way.
    pub fn gate_radius(&self, cell: Point, side: usize) -> f64 {
        self.gate(cell, side).map_or(0.0, |gate| gate.radius)
    }

    fn find_room(&self, tile: usize) -> Option<Room> {
        let fragments = self.fragments.of_tile[tile].clone();
        if fragments.is_empty() || self.tiles.cell(tile).is_none() {
            return None;
        }
        let (centre, sides) = (self.tiles.centre(tile), self.tiles.sides(tile));
        let near: Vec<_> = self.pieces.near(centre, TILE_RADIUS).collect();
        let mut best: Option<Room> = None;
        for middle in search_places(centre, if near.is_empty() { 0 } else { SEARCH_STEPS }) {
            let to_beat = best.map_or(0.0, |room| room.radius + WORTH_MOVING);
            let to_sides = sides.iter().map(|side: &TileSide| side.depth_of(middle));
            let to_outline = near.iter().map(|piece| distance_to(piece.line, middle));
            let Some(radius) = least_above(to_beat, to_sides.chain(to_outline)) else { continue };
            let holds = |&fragment: &usize| encloses(&self.fragments.all[fragment].corners, middle);
            // A hole that crosses no side is not left out of its fragment.
            let from_side = Line::new(sides[0].line.p0, middle);
            let in_small_rings = near.iter().filter(|piece| self.crossings.of_ring[piece.ring].is_empty());
            let is_in_hole =
                in_small_rings.filter(|piece| meeting(from_side, piece.line).is_some()).count() % 2 == 1;
            if let Some(fragment) = fragments.clone().find(holds).filter(|_| !is_in_hole) {
                best = Some(Room { middle, radius, fragment });
            }
        }
        best
    }

    fn find_gate(&self, number: usize, border: &Border) -> Option<Gate> {
        let rooms = [self.rooms[border.tiles[0]]?, self.rooms[border.tiles[1]]?];
        let Line { p0: from, p1: to } = border.line;
        if rooms.map(|room| room.fragment) != border.fragments || from.distance(to) < SHORTEST_BORDER {
            return None;
        }
        let near: Vec<_> = self.pieces.near(from.midpoint(to), TILE_RADIUS + NARROWEST_GATE).collect();
        let mut best: Option<Gate> = None;
        for place in GATE_SHARES.map(|share| from.lerp(to, share)) {
            let to_beat = best.map_or(0.0, |gate| gate.radius + WORTH_MOVING);
            let limits = [place.distance(from), place.distance(to), rooms[0].radius, rooms[1].radius];
            let to_outline = near.iter().flat_map(|piece| {
                rooms.map(|room| distance_between(Line::new(room.middle, place), piece.line))
            });
            if let Some(radius) = least_above(to_beat, limits.into_iter().chain(to_outline)) {
                best = Some(Gate { place, radius, border: number });
            }
        }
        best
    }
}

/// The places in a square around `centre`, from the centre outwards.
fn search_places(centre: Xy, steps: i32) -> impl Iterator<Item = Xy> {
    let around = |far: i32| {
        let square = (-far..=far).flat_map(move |down| (-far..=far).map(move |across| (across, down)));
        square.filter(move |(across, down)| across.abs().max(down.abs()) == far)
    };
    (0..=steps)
        .flat_map(around)
        .map(move |(across, down)| centre + Vec2::new(across.into(), down.into()) * SEARCH_STEP)
}

/// The least of the distances, if all are above `limit`.
fn least_above(limit: f64, mut distances: impl Iterator<Item = f64>) -> Option<f64> {
    distances.try_fold(f64::MAX, |least, distance| (distance > limit).then(|| least.min(distance)))
}
