//! The line of one way. A *stretch* is the corners of a part of it that has no jump.

use crate::{
    path::{Path, Xy},
    timeline::{Leg, Way},
};

/// The radius of a turn. It lets the line just touch a mirror.
const TURN: f64 = 0.26;

/// The stretches of `way` as far as its piece has come at `time`, leaving `head` free at the end. `before` is the
/// last leg of the same piece.
pub(super) fn stretches(before: Option<&Leg>, way: &Way, time: f64, head: f64) -> Vec<Vec<Xy>> {
    let first = &way.legs[0];
    let is_beside = |end: &Xy| (first.from - *end).dot(first.ahead).abs() < 0.01;
    let mut stretches = vec![before.map(|leg| leg.to).filter(is_beside).into_iter().collect::<Vec<_>>()];
    let mut legs = way.legs.iter().take_while(|leg| leg.begins < time).peekable();
    while let Some(leg) = legs.next() {
        if leg.jump.is_some() {
            stretches.push(Vec::new());
        }
        let to = match legs.peek() {
            Some(_) => leg.to,
            None if head > 0.0 => leg.to - leg.ahead * head.min(leg.length()),
            None => leg.place_at(time),
        };
        if let Some(corners) = stretches.last_mut() {
            corners.extend([leg.from, to]);
            corners.dedup_by(|one, other| one.is_near(*other));
        }
    }
    stretches.retain(|corners| corners.len() > 1);
    stretches
}

/// `stretches`, each shorter by up to `length` at both ends.
pub(super) fn without_ends(stretches: &[Vec<Xy>], length: f64) -> Vec<Vec<Xy>> {
    let mut stretches = stretches.to_vec();
    for corners in &mut stretches {
        let last = corners.len() - 1;
        for (end, next) in [(0, 1), (last, last - 1)] {
            let step = corners[next] - corners[end];
            corners[end] = corners[end] + step * (length / step.length()).min(0.45);
        }
    }
    stretches
}

/// A line through the corners, with round turns.
pub(super) fn rounded(stretches: &[Vec<Xy>]) -> Path {
    let mut path = Path::default();
    for corners in stretches {
        path.move_to(corners[0]);
        for three in corners.windows(3) {
            let (corner, back, on) = (three[1], three[0] - three[1], three[2] - three[1]);
            let radius = TURN.min(back.length() / 2.0).min(on.length() / 2.0);
            let (back, on) = (back.unit() * radius, on.unit() * radius);
            path.line_to(corner + back).curve_to(corner + back * 0.45, corner + on * 0.45, corner + on);
        }
        path.line_to(corners[corners.len() - 1]);
    }
    path
}

/// Dashes from each corner to the next.
pub(super) fn dashed(stretches: &[Vec<Xy>]) -> Path {
    const PITCH: f64 = 0.25;
    let mut path = Path::default();
    for pair in stretches.iter().flat_map(|corners| corners.windows(2)) {
        let (length, ahead) = ((pair[1] - pair[0]).length(), (pair[1] - pair[0]).unit());
        for along in (0..(length / PITCH).ceil() as u32).map(|nth| PITCH * f64::from(nth)) {
            path.line(pair[0] + ahead * along, pair[0] + ahead * (along + 0.38 * PITCH).min(length));
        }
    }
    path
}

/// An open arrowhead at the end of `leg`, for a way that goes on elsewhere.
pub(super) fn chevron(leg: &Leg) -> Path {
    let (base, wing, mut path) = (leg.to - leg.ahead * 0.15, leg.ahead.turned() * 0.15, Path::default());
    path.move_to(base - wing).line_to(leg.to).line_to(base + wing);
    path
}

/// How far the bow from a portal to its twin bends. It bends towards `middle`, and so stays on the board.
pub(super) fn bulge(from: Xy, to: Xy, middle: Xy) -> Xy {
    let step = to - from;
    let side = if step.cross(middle - from) < 0.0 { -1.0 } else { 1.0 };
    step.turned() * (side * (0.85 / step.length()).min(0.2))
}

/// That bow, in dots.
pub(super) fn hop(from: Xy, to: Xy, middle: Xy) -> Path {
    let (step, bulge, mut path) = (to - from, bulge(from, to, middle), Path::default());
    let dots = (step.length() / 0.17) as u32;
    for share in (1..dots).map(|nth| f64::from(nth) / f64::from(dots)) {
        path.circle(from + step * share + bulge * (4.0 * share * (1.0 - share)), 0.028);
    }
    path
}
