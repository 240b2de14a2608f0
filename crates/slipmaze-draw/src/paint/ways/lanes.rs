//! Moving legs aside, so that those along the same tiles run side by side.

use crate::{
    path::{Xy, xy},
    timeline::{Leg, Way},
};

/// How far each lane lies from the middle of its tiles. After the last, they are used again.
const LANES: [f64; 5] = [0.0, 0.22, -0.22, 0.38, -0.38];

fn are_parallel(one: &Leg, other: &Leg) -> bool {
    one.ahead.cross(other.ahead).abs() < 0.5
}

/// Whether they run along the same tiles for some way.
fn overlap(one: &Leg, other: &Leg) -> bool {
    let [a, b] = [other.from, other.to].map(|end| (end - one.from).dot(one.ahead));
    are_parallel(one, other)
        && (other.from - one.from).cross(one.ahead).abs() < 0.5
        && a.max(b).min(one.length()) - a.min(b).max(0.0) > 0.25
}

/// `ways` with each leg in the first lane that is free all along it. A piece's legs still meet where it turns.
pub(super) fn in_lanes(ways: &[Way]) -> Vec<Way> {
    let legs: Vec<_> = ways.iter().flat_map(|way| way.legs.iter().map(|leg| (way.piece, leg))).collect();
    let (mut lanes, mut shifted): (Vec<usize>, Vec<Leg>) = (Vec::new(), Vec::new());
    let shift = |leg: &Leg, lane: usize| -> Xy { xy(leg.ahead.y.abs(), leg.ahead.x.abs()) * LANES[lane] };
    for (nth, &(piece, leg)) in legs.iter().enumerate() {
        let mut taken = [0; LANES.len()];
        for (_, &lane) in legs.iter().zip(&lanes).filter(|((_, other), _)| overlap(leg, other)) {
            taken[lane] += 1;
        }
        let before = legs[..nth].iter().rposition(|&(other, _)| other == piece);
        // A leg that carries straight on keeps its lane if it can.
        let kept = before.filter(|&before| are_parallel(legs[before].1, leg)).map(|before| lanes[before]);
        let lane = kept.into_iter().chain(0..LANES.len()).min_by_key(|&lane| taken[lane]).unwrap_or(0);
        let aside = shift(leg, lane);
        let mut from = leg.from + aside;
        if let Some(before) = before.filter(|_| kept.is_none()) {
            shifted[before].to = shifted[before].to + aside;
            from = from + shift(legs[before].1, lanes[before]);
        }
        lanes.push(lane);
        shifted.push(Leg { from, to: leg.to + aside, ..*leg });
    }
    let mut shifted = shifted.into_iter();
    ways.iter().map(|way| Way { legs: shifted.by_ref().take(way.legs.len()).collect(), ..*way }).collect()
}
