//! The edges of a set of pixels as smooth polygons.

use imageproc::contours::find_contours;

use super::bitmap::Bitmap;

/// In pixels: hairs and cracks up to twice this wide are removed, so that two edges never touch.
const HAIR_RADIUS: f64 = 2.0;
/// An edge of fewer pixels is a speck.
const SHORTEST_EDGE: usize = 30;
/// How often each point moves towards its neighbours. This hides steps about four pixels long.
const SMOOTHING_PASSES: usize = 40;

pub(super) fn rings(shape: &Bitmap) -> Vec<Vec<[f64; 2]>> {
    let clean = shape.grown(HAIR_RADIUS).shrunk(2.0 * HAIR_RADIUS).grown(HAIR_RADIUS);
    find_contours::<u32>(&clean.0)
        .iter()
        .filter(|contour| contour.points.len() >= SHORTEST_EDGE)
        .map(|contour| {
            smoothed(contour.points.iter().map(|point| [point.x.into(), point.y.into()]).collect())
        })
        .collect()
}

fn smoothed(mut ring: Vec<[f64; 2]>) -> Vec<[f64; 2]> {
    let len = ring.len();
    for _ in 0..SMOOTHING_PASSES {
        let mean = |at: usize| {
            let (before, after) = (ring[(at + len - 1) % len], ring[(at + 1) % len]);
            [0, 1].map(|axis| ring[at][axis].midpoint(before[axis].midpoint(after[axis])))
        };
        ring = (0..len).map(mean).collect();
    }
    ring
}
