//! A maze's outline in a code: its position, and then each corner as a step from the one before.

use super::{
    bits::{BitReader, BitWriter},
    error::as_damage,
};
use crate::{
    Result, Silhouette,
    silhouette::{MAX_CORNERS, MAX_RINGS, PlacedSilhouette, Position},
};

/// No position and no step is larger, either way. The steps of all corners then add up within 32 bits.
const MAX_STEP: u64 = 100_000;

pub(super) fn write(out: &mut BitWriter, outline: &PlacedSilhouette) -> Result<()> {
    let (Position { left, top, span }, rings) = (outline.position, outline.silhouette.corners());
    [left, top, span].into_iter().try_for_each(|number| write_signed(out, number))?;
    out.size(rings.len())?;
    let mut last = [0, 0];
    for ring in rings {
        out.size(ring.len())?;
        for &corner in ring {
            (0..2).try_for_each(|axis| write_signed(out, corner[axis] - last[axis]))?;
            last = corner;
        }
    }
    Ok(())
}

pub(super) fn read(input: &mut BitReader) -> Result<PlacedSilhouette> {
    let position =
        Position { left: read_signed(input)?, top: read_signed(input)?, span: read_signed(input)? };
    let (mut rings, mut last, mut corners_left) = (Vec::new(), [0, 0], MAX_CORNERS);
    for _ in 0..input.below(MAX_RINGS + 1, "number of rings")? {
        let mut ring = Vec::new();
        for _ in 0..input.below(corners_left + 1, "number of points")? {
            last = [last[0] + read_signed(input)?, last[1] + read_signed(input)?];
            ring.push(last);
        }
        corners_left -= ring.len();
        rings.push(ring);
    }
    Ok(PlacedSilhouette { silhouette: Silhouette::from_corners(rings).map_err(as_damage)?, position })
}

/// 0, −1, 1, −2, 2 … are written as 0, 1, 2, 3, 4 …
fn write_signed(out: &mut BitWriter, number: i32) -> Result<()> {
    out.number(2 * u64::from(number.unsigned_abs()) - u64::from(number < 0))
}

fn read_signed(input: &mut BitReader) -> Result<i32> {
    let number = input.number(2 * MAX_STEP, "outline")? as i32;
    Ok(if number % 2 == 0 { number / 2 } else { -(number + 1) / 2 })
}
