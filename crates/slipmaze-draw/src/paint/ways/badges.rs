//! Where the numbers of the moves go.

use slipmaze::Jump;

use super::{HEAD, WIDTH};
use crate::{
    path::Xy,
    timeline::{Leg, Way},
};

/// The radius of a number's badge.
pub(super) const BADGE: f64 = 0.19;

/// How far along a leg a badge may lie.
const FURTHEST: f64 = 5.0;

/// A number on the way of that index, and the time at which the piece has passed it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Badge {
    pub way: usize,
    pub at: Xy,
    pub time: f64,
}

/// A badge near the beginning of each way that `is_numbered`. It is repeated after each jump, and on each long leg
/// after a turn. `hides` tells how much a badge at some place would hide of the board.
pub(super) fn place(
    ways: &[Way],
    is_numbered: impl Fn(usize) -> bool,
    hides: impl Fn(Xy) -> f64,
) -> Vec<Badge> {
    let mut badges: Vec<Badge> = Vec::new();
    for (nth, way) in ways.iter().enumerate() {
        for stretch in way.legs.chunk_by(|_, next| next.jump.is_none() && next.length() < 3.5) {
            let is_needed = match stretch[0].jump {
                // The arrowhead on a portal's twin says all that a number would.
                Some(Jump::Portal) => stretch.len() > 1 || stretch[0].length() > 0.5,
                Some(_) => true,
                None => is_numbered(nth) || stretch[0] != way.legs[0],
            };
            if is_needed {
                let (at, time) = best_place(ways, stretch, &badges, &hides);
                badges.push(Badge { way: nth, at, time });
            }
        }
    }
    badges
}

fn distance(leg: &Leg, place: Xy) -> f64 {
    (place - leg.place_at(leg.begins + (place - leg.from).dot(leg.ahead))).length()
}

/// The place on or beside the first legs of `stretch`, early if it can be, where a number hides the least.
fn best_place(ways: &[Way], stretch: &[Leg], badges: &[Badge], hides: impl Fn(Xy) -> f64) -> (Xy, f64) {
    let (mut best, mut travelled) = ((f64::MAX, stretch[0].from, 0.0), 0.0);
    for leg in stretch.iter().take(3) {
        let length = leg.length().clamp(0.0, FURTHEST);
        let (middle, reach) = (leg.from + leg.ahead * (length / 2.0), length / 2.0 + 1.0);
        let is_near = |place: &Xy| (*place - middle).length() < reach;
        let all_legs = ways.iter().flat_map(|way| &way.legs);
        let others: Vec<_> =
            all_legs.filter(|&other| other != leg && distance(other, middle) < reach).collect();
        let heads = ways.iter().map(Way::last_leg).map(|last| last.to - last.ahead * (0.6 * HEAD));
        let heads: Vec<_> = heads.filter(is_near).collect();
        let numbers: Vec<_> = badges.iter().map(|badge| badge.at).filter(is_near).collect();
        for along in (0..=(length * 10.0) as u32).map(|tenths| 0.1 * f64::from(tenths)) {
            for (aside, penalty) in [(0.0, 0.0), (-0.24, 0.25), (0.24, 0.26), (-0.34, 0.5), (0.34, 0.51)] {
                let place = leg.from + leg.ahead * along + leg.ahead.turned() * aside;
                let overlap = |distance: f64, clear: f64| (clear - distance).max(0.0);
                let with = |places: &[Xy], clear| -> f64 {
                    places.iter().map(|&other| overlap((place - other).length(), clear)).sum()
                };
                let mut cost = penalty + 0.02 * (travelled + along - 0.6).abs();
                if cost < best.0 {
                    cost += 10.0 * with(&numbers, 2.2 * BADGE) + 8.0 * with(&heads, BADGE + 0.6 * HEAD);
                    cost += others
                        .iter()
                        .map(|other| overlap(distance(other, place), BADGE + WIDTH))
                        .sum::<f64>();
                    cost += 6.0 * hides(place);
                }
                if cost < best.0 {
                    best = (cost, place, (leg.begins + along + 0.5).min(leg.ends()));
                }
            }
        }
        travelled += length;
    }
    (best.1, best.2)
}
