//! Mazes in the shape of a picture or of a word, sized so that the shape is kept.

use slipmaze::{
    Shape, Silhouette, Size,
    generate::{Mask, OutlineFit},
};

use super::{Font, chooser::size_to_fill, frame::PageFrame, paper::MM};
use crate::{Result, outlines::Lettering};

/// To keep its shape, a maze may get cells this narrow, whatever the age. Below that a pencil no longer fits.
pub(super) const NARROWEST_CELL: f32 = 3.8 * MM;

/// A word must have a maze in every letter.
const COVERAGE_OF_LETTERS: f64 = 0.98;

/// The largest part of `room` that has those proportions.
pub(super) fn fitted(room: PageFrame, width: f32, height: f32) -> PageFrame {
    let scale = (room.width / width).min(room.height / height);
    room.centred(scale * width, scale * height)
}

/// The first size that `keeps_shape`, for cells from `widest_cell` down, when the maze fills `room`. If none does, it is
/// the finest that a pencil can follow.
pub(super) fn size_that_keeps_shape(
    shape: Shape,
    room: PageFrame,
    widest_cell: f32,
    keeps_shape: impl Fn(Size) -> Result<bool>,
) -> Result<Size> {
    const STEP: f32 = 0.93;
    let mut cell = widest_cell;
    loop {
        let size = size_to_fill(shape, room, cell, 0.0)?;
        cell *= STEP;
        if cell < NARROWEST_CELL || keeps_shape(size)? {
            return Ok(size);
        }
    }
}

/// The size of a maze within `outline`, with cells of at most that width.
pub(super) fn outline_size(
    outline: &Silhouette,
    shape: Shape,
    room: PageFrame,
    widest_cell: f32,
    is_word: bool,
) -> Result<Size> {
    let extent = outline.extent();
    let coverage = if is_word { COVERAGE_OF_LETTERS } else { OutlineFit::ENOUGH_COVERAGE };
    let room = fitted(room, extent.x as f32, extent.y as f32);
    size_that_keeps_shape(shape, room, widest_cell, |size| {
        Ok(OutlineFit::at_size(outline, shape, size)?.coverage >= coverage)
    })
}

/// `text` as joined letters, and whether it is for the `landscape` room, which it is if that suits it clearly better.
pub(super) fn lettering(
    text: &str,
    fonts: &[Font],
    upright: PageFrame,
    landscape: Option<PageFrame>,
) -> Result<(Lettering, bool)> {
    let within = |room: PageFrame| Lettering::new(text, fonts, [room.width.into(), room.height.into()]);
    let (upright, turned) = (within(upright)?, landscape.map(within).transpose()?);
    Ok(turned
        .filter(|turned| turned.is_better_than(&upright))
        .map_or((upright, false), |turned| (turned, true)))
}

/// The size of a maze within `mask`, with cells of at most that width.
pub(super) fn mask_size(mask: &Mask, shape: Shape, room: PageFrame, widest_cell: f32) -> Result<Size> {
    let room = fitted(room, mask.size().width() as f32, mask.size().height() as f32);
    let least = mask.smallest_size(shape)?.map_or(0, Size::area);
    size_that_keeps_shape(shape, room, widest_cell, |size| Ok(size.area() >= least))
}
