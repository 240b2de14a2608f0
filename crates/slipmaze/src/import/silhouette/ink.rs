//! Telling a drawing from its background, and bringing it to one size.

use image::{
    Rgba, RgbaImage,
    imageops::{self, FilterType},
};

use super::bitmap::{Bitmap, Bounds, Pixel};
use crate::import::image::Pixels;

/// A larger picture is first shrunk to at most this many pixels a side.
const LARGEST_SIDE: usize = 2000;
/// The pixels along the longer side of a drawing.
pub(super) const DRAWING_SIDE: f64 = 1000.0;
/// The empty pixels around a drawing, into which it can grow.
const PADDING: u32 = 64;
/// The pixels of the picture that are kept around the ink, so that its soft edge is whole.
const SOFT_EDGE: u32 = 3;
/// The background is transparent or white if this much of the picture's edge is. The shape may cover the rest.
const BACKGROUND_SHARE: f64 = 0.25;
/// In each channel, out of 255: how far from the background's colour ink is, besides the background's own noise.
const LEAST_CONTRAST: u8 = 32;
/// The noise of the background is the difference that this share of the picture's edge stays within.
const NOISE_QUANTILE: f64 = 0.7;
/// A mark shorter than this share of the longest is a speck, and does not widen the drawing's box.
const SPECK_LENGTH: f64 = 0.08;
/// How far within a frame to look for the shape, as shares of the frame's shorter side. The first that shows one counts.
const FRAME_WIDTHS: [f64; 2] = [0.03, 0.07];

/// Red, green and blue, each multiplied by the opacity, and the opacity.
pub(super) type Colour = [u8; 4];

const CLEAR: Colour = [0; 4];
const WHITE: Colour = [u8::MAX; 4];

/// The part of a picture that has ink, at the size [`DRAWING_SIDE`], with padding.
pub(super) struct Drawing {
    colours: RgbaImage,
    pub(super) ink: Bitmap,
}

impl Drawing {
    /// `None` if nothing stands out from the background.
    pub(super) fn find(picture: &RgbaImage) -> Option<Self> {
        let background = Background::of(picture)?;
        let marks = background.ink_of(picture).pieces();
        let length = |mark: &Vec<Pixel>| Bounds::of(mark.iter().copied()).longer_side();
        let longest = marks.iter().map(length).reduce(f64::max)?;
        let kept = marks.iter().filter(|mark| length(mark) >= SPECK_LENGTH * longest);
        let bounds = Bounds::of(kept.flatten().copied());

        let [left, top] = bounds.first.map(|edge| edge.saturating_sub(SOFT_EDGE));
        let [width, height] = bounds.size().map(|side| side + 2 * SOFT_EDGE);
        let cropped = imageops::crop_imm(picture, left, top, width, height).to_image();
        let scale = DRAWING_SIDE / f64::from(cropped.width().max(cropped.height()));
        let [width, height] =
            [cropped.width(), cropped.height()].map(|side| (f64::from(side) * scale) as u32 + 1);
        let resized = imageops::resize(&cropped, width, height, FilterType::Triangle);

        let mut colours =
            RgbaImage::from_pixel(width + 2 * PADDING, height + 2 * PADDING, Rgba(background.colour));
        imageops::replace(&mut colours, &resized, PADDING.into(), PADDING.into());
        let ink = background.ink_of(&colours);
        (ink.area() > 0.0).then_some(Self { colours, ink })
    }

    /// The drawing within this one, which is a frame or a card.
    pub(super) fn within_frame(&self) -> Option<Self> {
        let bounds = self.ink.bounds();
        FRAME_WIDTHS.into_iter().find_map(|share| {
            let inset = (share * bounds.shorter_side()) as u32;
            let ([left, top], [width, height]) = (bounds.first, bounds.size().map(|side| side - 2 * inset));
            let inner =
                imageops::crop_imm(&self.colours, left + inset, top + inset, width, height).to_image();
            Self::find(&inner).filter(|inner| inner.ink.filled().share_of_box() < super::FRAME_SHARE)
        })
    }

    pub(super) fn colour(&self, [x, y]: Pixel) -> Colour {
        self.colours.get_pixel(x, y).0
    }
}

struct Background {
    colour: Colour,
    /// A pixel that differs by more is ink.
    tolerance: u8,
}

impl Background {
    fn of(picture: &RgbaImage) -> Option<Self> {
        let (width, height) = picture.dimensions();
        let is_edge = |x: u32, y: u32| x == 0 || y == 0 || x == width - 1 || y == height - 1;
        let edge: Vec<Colour> = picture
            .enumerate_pixels()
            .filter(|&(x, y, _)| is_edge(x, y))
            .map(|(.., pixel)| pixel.0)
            .collect();
        let near =
            |colour: Colour| edge.iter().copied().filter(move |&it| difference(it, colour) < LEAST_CONTRAST);
        let is_common =
            |&colour: &Colour| near(colour).count() as f64 >= BACKGROUND_SHARE * edge.len() as f64;
        let colour = match [CLEAR, WHITE].into_iter().find(is_common) {
            Some(usual) => median(near(usual)),
            None => median(edge.iter().copied()),
        };

        let mut noise: Vec<u8> = edge.iter().map(|&it| contrast(it, colour)).collect();
        noise.sort_unstable();
        let noise = *noise.get((noise.len() as f64 * NOISE_QUANTILE) as usize)?;
        let strongest = picture.pixels().map(|pixel| contrast(pixel.0, colour)).max()?;
        // Pale colours beside black lines are ink too, so halfway is too far, except for the opacity of a cut-out.
        let least = if colour == CLEAR { u8::MAX } else { LEAST_CONTRAST.saturating_add(noise) };
        (strongest >= LEAST_CONTRAST).then_some(Self { colour, tolerance: least.min(strongest / 2) })
    }

    fn ink_of(&self, picture: &RgbaImage) -> Bitmap {
        let is_ink = |[x, y]: Pixel| contrast(picture.get_pixel(x, y).0, self.colour) > self.tolerance;
        Bitmap::from_fn(picture.width(), picture.height(), is_ink)
    }
}

/// How much a colour stands out when it is laid over `background`.
fn contrast(colour: Colour, background: Colour) -> u8 {
    let clearness = u16::from(u8::MAX - colour[3]);
    let showing = background.map(|channel| (u16::from(channel) * clearness / u16::from(u8::MAX)) as u8);
    difference([0, 1, 2, 3].map(|channel| colour[channel].saturating_add(showing[channel])), background)
}

/// The largest difference in any channel.
pub(super) fn difference(a: Colour, b: Colour) -> u8 {
    (0..4).map(|channel| a[channel].abs_diff(b[channel])).fold(0, u8::max)
}

/// The median of each channel.
pub(super) fn median(colours: impl Iterator<Item = Colour>) -> Colour {
    let mut colours: Vec<_> = colours.collect();
    let middle = colours.len() / 2;
    if colours.is_empty() {
        return CLEAR;
    }
    [0, 1, 2, 3]
        .map(|channel| colours.select_nth_unstable_by_key(middle, |colour| colour[channel]).1[channel])
}

/// The picture in [`Colour`]s, at most [`LARGEST_SIDE`] a side. Each pixel is the mean of a square of the old ones.
pub(super) fn shrunk(pixels: &Pixels) -> RgbaImage {
    let step = pixels.width().max(pixels.height()).div_ceil(LARGEST_SIDE);
    let (width, height) = (pixels.width().div_ceil(step), pixels.height().div_ceil(step));
    let mut picture = RgbaImage::new(width as u32, height as u32);
    for (top, row) in (0..pixels.height()).step_by(step).zip(picture.rows_mut()) {
        let mut sums = vec![([0u64; 4], 0u64); width];
        for y in top..pixels.height().min(top + step) {
            for (x, pixel) in pixels.row(y).enumerate() {
                let [red, green, blue, opacity] = pixel.map(u64::from);
                let (sum, count) = &mut sums[x / step];
                let channels = [red, green, blue, u8::MAX.into()];
                *sum = [0, 1, 2, 3].map(|channel| sum[channel] + channels[channel] * opacity);
                *count += u64::from(u8::MAX);
            }
        }
        row.zip(sums).for_each(|(pixel, (sum, count))| pixel.0 = sum.map(|channel| (channel / count) as u8));
    }
    picture
}
