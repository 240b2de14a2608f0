//! The gap that a door leaves in the outline.

use kurbo::{Line, Point as Xy, Vec2};

use super::{
    floors::FloorPlan,
    rings::{Ring, distance_between, distance_to, meeting},
    rooms::NARROWEST_GATE,
    spot,
};
use crate::{Door, Spot};

/// The length of a gap, if the floor of its cell lies along that much of the outline.
const GAP: f64 = 0.9;
/// A gap grows by up to this much to reach a wall, rather than leave a stub of the outline.
const SHORTEST_STUB: f64 = 0.2;
/// How far from the middle of its room a door may be.
const REACH: f64 = 1.5;

/// The least width of a door in a new maze.
const NARROWEST_DOOR: f64 = 0.7;
/// The least share of its length that a gap is wide. A gap that bends more would cut the tip off an ear.
const STRAIGHTNESS: f64 = 0.95;
/// The least cosine of the angle between the way out of the room and the way out of the gap.
const SQUARENESS: f64 = 0.7;
/// Discs outside a door that must be free: how far out each is, and its radius.
const FREE_DISCS: [(f64, f64); 3] = [(0.6, 0.45), (1.2, 0.9), (2.0, 1.3)];
/// A gap is in a smooth place if the outline stays nearly straight for this far on either side.
const SMOOTH_LENGTH: f64 = 0.6;
/// A distance that is beyond every outline.
const FAR: f64 = 2000.0;

/// Where a door is in the outline.
#[derive(Clone, Copy, Debug)]
pub struct Doorway {
    /// The middle of the gap.
    pub middle: Spot,
    /// The step of length 1 that leaves the maze there.
    pub out: Spot,
}

/// A door that a new maze may have.
pub(crate) struct PossibleDoor {
    pub door: Door,
    /// The middle of its gap.
    pub middle: Spot,
    /// Whether it is away from the tips and corners by which the shape is known.
    pub is_in_smooth_place: bool,
}

/// A part of a ring that is not drawn.
pub(super) struct Gap {
    pub ring: usize,
    /// The distance along the ring at which it begins.
    pub from: f64,
    pub length: f64,
    /// The line across it.
    chord: Line,
    /// The middle of its room.
    room: Xy,
    /// The step of length 1 that leaves the room by the door's side.
    ahead: Vec2,
}

impl Gap {
    fn out(&self) -> Vec2 {
        let across = (self.chord.p1 - self.chord.p0).turn_90().normalize();
        if across.dot(self.ahead) < 0.0 { -across } else { across }
    }
}

impl FloorPlan {
    /// Where `door` is, unless its cell's floor does not reach the outline on that side.
    pub fn doorway(&self, door: Door) -> Option<Doorway> {
        self.gap(door)
            .map(|gap| Doorway { middle: spot(gap.chord.midpoint()), out: spot(gap.out().to_point()) })
    }

    /// The gap is where the way straight out of the room meets the outline. It lies along the cell's own floor.
    pub(super) fn gap(&self, Door { cell, side }: Door) -> Option<Gap> {
        let (cut, room) = (&self.cut, self.cut.room(cell)?.middle);
        let ahead = cut.tiles.sides(cut.tiles.of_cell(cell)).iter().find(|it| it.number == side)?.outwards();
        let way = Line::new(room, room + ahead * REACH);
        let met = cut.pieces.near(room, REACH).filter_map(|piece| Some((meeting(way, piece.line)?, piece)));
        let (share, piece) = met.min_by(|a, b| a.0.total_cmp(&b.0))?;
        let distance = piece.distance + piece.line.p0.distance(way.p0.lerp(way.p1, share));

        let (mut before, mut after) = self.floor_along(piece.ring, distance, Door { cell, side })?;
        let wanted = GAP.min(before + after);
        let wanted_before = (wanted / 2.0).max(wanted - after).min(before);
        for (part, wanted) in [(&mut before, wanted_before), (&mut after, wanted - wanted_before)] {
            if *part > wanted + SHORTEST_STUB {
                *part = wanted;
            }
        }
        let ring = &cut.rings[piece.ring];
        let (from, length) = ((distance - before).rem_euclid(ring.length()), before + after);
        let chord = Line::new(ring.place_at(from), ring.place_at(from + length));
        (chord.p0 != chord.p1).then_some(Gap { ring: piece.ring, from, length, chord, room, ahead })
    }

    /// How far the floor of the door's cell runs along a ring before and after that place, as far as a gap can need.
    fn floor_along(&self, ring: usize, distance: f64, door: Door) -> Option<(f64, f64)> {
        let (crossings, rings) = (&self.cut.crossings, &self.cut.rings);
        let is_ours =
            |arc: usize| self.owners.get(self.cut.fragments.beside_arc[arc]) == Some(&Some(door.cell));
        let arc = crossings.before(ring, distance).filter(|&arc| is_ours(arc))?;
        let run = |mut length: f64, step: &dyn Fn(usize) -> usize| {
            let mut next = step(arc);
            while next != arc && is_ours(next) && length <= GAP + SHORTEST_STUB {
                (length, next) = (length + crossings.arc_length(next, rings), step(next));
            }
            length
        };
        let into_arc = (distance - crossings.all[arc].distance).rem_euclid(rings[ring].length());
        let before = run(into_arc, &|arc| crossings.previous(arc));
        Some((before, run(crossings.arc_length(arc, rings) - into_arc, &|arc| crossings.next(arc))))
    }

    /// Those of `doors` that suit a new maze: wide, easy to reach from the room, and open to the free outside.
    pub(crate) fn possible_doors(&self, doors: impl Iterator<Item = Door>) -> Vec<PossibleDoor> {
        let walls: Vec<_> = self
            .dividing_borders()
            .map(|(_, border)| border)
            .filter(|border| !(0..2).all(|which| self.is_room(border.fragments[which], border.tiles[which])))
            .map(|border| border.line)
            .collect();
        let gaps = doors.filter_map(|door| Some((door, self.gap(door)?)));
        gaps.filter(|(_, gap)| is_wide(gap) && self.leads_outside(gap) && self.is_easy_to_reach(gap, &walls))
            .map(|(door, gap)| PossibleDoor {
                door,
                middle: spot(gap.chord.midpoint()),
                is_in_smooth_place: self.is_in_smooth_place(&gap),
            })
            .collect()
    }

    fn is_in_smooth_place(&self, gap: &Gap) -> bool {
        let (ring, length) = (&self.cut.rings[gap.ring], gap.length + 2.0 * SMOOTH_LENGTH);
        let from = gap.from - SMOOTH_LENGTH;
        ring.place_at(from).distance(ring.place_at(from + length)) >= STRAIGHTNESS * length
    }

    fn leads_outside(&self, gap: &Gap) -> bool {
        let outside = |distance: f64| gap.chord.midpoint() + gap.out() * distance;
        let way_off = Line::new(outside(FREE_DISCS[0].0), outside(FAR));
        FREE_DISCS
            .iter()
            .all(|&(distance, radius)| self.cut.pieces.near(outside(distance), radius).next().is_none())
            && self.cut.rings.iter().flat_map(Ring::edges).all(|edge| meeting(way_off, edge).is_none())
    }

    /// Whether a pencil can go straight from the room to the gap. `walls` are those that may stand on the way.
    fn is_easy_to_reach(&self, gap: &Gap, walls: &[Line]) -> bool {
        let (ring, way) = (&self.cut.rings[gap.ring], Line::new(gap.room, gap.chord.midpoint()));
        let is_clear = |line: Line| distance_between(way, line) >= NARROWEST_GATE;
        let mut outline = self.cut.pieces.near(way.midpoint(), REACH).filter(|piece| {
            let length = piece.line.p0.distance(piece.line.p1);
            let ends_after_gap_begins = (piece.distance + length - gap.from).rem_euclid(ring.length());
            piece.ring != gap.ring || ends_after_gap_begins > gap.length + length
        });
        outline.all(|piece| is_clear(piece.line))
            && [gap.chord.p0, gap.chord.p1].iter().all(|&end| distance_to(way, end) >= NARROWEST_GATE)
            && walls
                .iter()
                .filter(|wall| wall.p0.distance(gap.room) < 2.0 * REACH)
                .all(|&wall| is_clear(wall))
    }
}

fn is_wide(gap: &Gap) -> bool {
    let width = gap.chord.p0.distance(gap.chord.p1);
    width >= NARROWEST_DOOR.max(STRAIGHTNESS * gap.length) && gap.out().dot(gap.ahead) >= SQUARENESS
}
