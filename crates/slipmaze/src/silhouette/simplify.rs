//! Rounding the points of rings, and dropping those that make no visible difference.

use super::{Corner, SPAN};

/// How far a dropped point may lie from the line that replaces it, in steps.
const TOLERANCE: f64 = 1.5;
/// Rings are thinned in runs of this many points, as the time for a run can grow with the square of its length.
const RUN: usize = 1024;

/// The rings, moved to 0, 0 and scaled to [`SPAN`], without those that enclose nothing.
pub(super) fn rounded(mut rings: Vec<Vec<[f64; 2]>>) -> Vec<Vec<Corner>> {
    // A stray point or line must not count towards the box, so the box is found again when one has been dropped.
    loop {
        let corners = scaled(&rings);
        if corners.iter().all(|ring| encloses_something(ring)) {
            return corners;
        }
        let mut is_kept = corners.iter().map(|ring| encloses_something(ring));
        rings.retain(|_| is_kept.next().unwrap_or_default());
    }
}

fn scaled(rings: &[Vec<[f64; 2]>]) -> Vec<Vec<Corner>> {
    // Halved, so that the difference of two finite numbers is finite.
    let along = |axis: usize| rings.iter().flatten().map(move |point| point[axis] / 2.0);
    let least = [0, 1].map(|axis| along(axis).fold(f64::MAX, f64::min));
    let [width, height] = [0, 1].map(|axis| along(axis).fold(f64::MIN, f64::max) - least[axis]);
    let longer = width.max(height).max(f64::MIN_POSITIVE);
    let in_steps =
        |point: &[f64; 2]| [0, 1].map(|axis| (point[axis] / 2.0 - least[axis]) / longer * f64::from(SPAN));
    rings.iter().map(|ring| thinned(ring.iter().map(in_steps).collect())).collect()
}

/// The Douglas-Peucker algorithm, on a closed ring.
fn thinned(mut ring: Vec<[f64; 2]>) -> Vec<Corner> {
    let Some(&first) = ring.first() else { return Vec::new() };
    ring.push(first);
    let last = ring.len() - 1;
    let mut runs: Vec<_> = (0..last).step_by(RUN).map(|from| (from, last.min(from + RUN))).collect();
    let mut is_kept = vec![false; last];
    while let Some((from, to)) = runs.pop() {
        is_kept[from] = true;
        let distances = (from + 1..to).map(|at| (at, squared_distance(ring[at], ring[from], ring[to])));
        let farthest = distances.max_by(|a, b| a.1.total_cmp(&b.1));
        if let Some((at, _)) = farthest.filter(|&(_, squared)| squared > TOLERANCE * TOLERANCE) {
            runs.extend([(from, at), (at, to)]);
        }
    }
    let kept = ring.iter().zip(is_kept).filter(|&(_, is_kept)| is_kept);
    let mut corners: Vec<Corner> = kept.map(|(point, _)| point.map(|it| libm::round(it) as i32)).collect();
    corners.dedup();
    if corners.len() > 1 && corners.first() == corners.last() {
        corners.pop();
    }
    corners
}

/// The square of the distance from `point` to the line between `from` and `to`.
fn squared_distance(point: [f64; 2], from: [f64; 2], to: [f64; 2]) -> f64 {
    let (line, offset) = ([to[0] - from[0], to[1] - from[1]], [point[0] - from[0], point[1] - from[1]]);
    let dot = |a: [f64; 2], b: [f64; 2]| a[0] * b[0] + a[1] * b[1];
    let share = (dot(offset, line) / dot(line, line).max(f64::MIN_POSITIVE)).clamp(0.0, 1.0);
    let away = [offset[0] - share * line[0], offset[1] - share * line[1]];
    dot(away, away)
}

/// Whether its corners are not all in one line.
fn encloses_something(ring: &[Corner]) -> bool {
    let [a, b, rest @ ..] = ring else { return false };
    rest.iter().any(|c| (b[0] - a[0]) * (c[1] - a[1]) != (b[1] - a[1]) * (c[0] - a[0]))
}
