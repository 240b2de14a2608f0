//! Making one piece of a shape, with bridges between its pieces.

use super::{
    bitmap::{Bitmap, Bounds, Pixel},
    ink::DRAWING_SIDE,
};

/// The width of a bridge, as a share of the thickness of the shape.
const BRIDGE_SHARE: f64 = 0.65;
/// The widest bridge, as a share of the drawing's longer side.
const WIDEST_BRIDGE: f64 = 0.11;
/// In pixels: gaps that differ by less count as equally narrow.
const SAME_GAP: f64 = 2.0;

/// `shape` with a bridge from its largest piece to the nearest other, then from those to the next, and so on.
pub(super) fn joined(shape: &Bitmap) -> Bitmap {
    let radius = (BRIDGE_SHARE * shape.thickness()).min(WIDEST_BRIDGE * DRAWING_SIDE) / 2.0;
    let bounds = shape.bounds();
    // A bridge moves in from the edge of the box by less than its radius, so that it still meets its pieces.
    let inset = (radius - 1.0) as u32;
    let within_box = |at: Pixel| {
        [0, 1]
            .map(|axis| at[axis].max(bounds.first[axis] + inset).min(bounds.last[axis].saturating_sub(inset)))
    };
    let mut whole = shape.clone();
    for _ in 1..shape.pieces().len() {
        let Some([from, to]) = narrowest_gap(&whole) else { break };
        let bridge = whole.only(&line(within_box(from), within_box(to))).grown(radius);
        whole = whole.select(|pixel| whole.has(pixel) || bridge.has(pixel));
    }
    whole
}

/// A pixel of the largest piece, and the nearest of another piece.
fn narrowest_gap(shape: &Bitmap) -> Option<[Pixel; 2]> {
    let pieces = shape.pieces();
    let (largest, others) = pieces.split_first()?;
    let squared_distance = shape.only(largest).squared_distances();
    let distance = |pixel: Pixel| libm::sqrt(squared_distance(pixel));
    let gap = |piece: &Vec<Pixel>| piece.iter().copied().map(distance).fold(f64::MAX, f64::min);
    let (least, nearest) =
        others.iter().map(|piece| (gap(piece), piece)).min_by(|a, b| a.0.total_cmp(&b.0))?;
    let shore: Vec<_> =
        nearest.iter().copied().filter(|&pixel| distance(pixel) <= least + SAME_GAP).collect();
    // Pieces that stand side by side are joined low down, as a bar halfway up makes an `H` of two letters.
    let [width, height] = Bounds::of(shore.iter().copied()).size();
    let to = if height > width { *shore.last()? } else { shore[shore.len() / 2] };
    let from =
        largest.iter().min_by_key(|from| from[0].abs_diff(to[0]).pow(2) + from[1].abs_diff(to[1]).pow(2))?;
    Some([*from, to])
}

fn line(from: Pixel, to: Pixel) -> Vec<Pixel> {
    let steps = from[0].abs_diff(to[0]).max(from[1].abs_diff(to[1])).max(1);
    (0..=steps)
        .map(|step| [0, 1].map(|axis| (from[axis] * (steps - step) + to[axis] * step) / steps))
        .collect()
}
