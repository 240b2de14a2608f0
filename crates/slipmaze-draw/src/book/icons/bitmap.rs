//! A user's own picture, made ready for print.

use std::{fmt, sync::Arc};

use image::{RgbImage, imageops};
use krilla::{
    geom::{Size, Transform},
    image::{BitsPerComponent, CustomImage, Image, ImageColorspace},
};
use slipmaze::format::Picture;

use crate::{Colour, Result, book::painter::Painter, invalid, path::Xy};

/// An icon is at most two inches wide, and printers ask for 300 pixels to the inch.
const MOST_PIXELS_ACROSS: u32 = 900;

/// A pixel whose parts are all above this is blank paper, even in a noisy JPEG.
const BLANK: u8 = 240;

/// It is opaque, because print-on-demand services ask for no transparency.
pub(super) struct Bitmap {
    in_colour: Samples,
    in_grey: Samples,
}

/// Pixels as a PDF holds them.
#[derive(Clone, Hash)]
struct Samples {
    size: (u32, u32),
    is_grey: bool,
    bytes: Arc<[u8]>,
}

impl Bitmap {
    pub fn new(picture: &Picture) -> Result<Self> {
        let on_white = |[red, green, blue, opacity]: [u8; 4]| {
            let colour = Colour::WHITE.mix(Colour::new(red, green, blue), f64::from(opacity) / 255.0);
            [colour.red, colour.green, colour.blue]
        };
        let bytes = picture.rows().flatten().flat_map(on_white).collect();
        let whole = RgbImage::from_raw(picture.width() as u32, picture.height() as u32, bytes)
            .expect("a picture has a pixel for each place");
        let [left, top, right, bottom] = whole
            .enumerate_pixels()
            .filter(|(.., pixel)| pixel.0.iter().any(|&part| part <= BLANK))
            .map(|(x, y, _)| [x, y, x + 1, y + 1])
            .reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])
            .ok_or_else(|| {
                invalid("this picture is blank on white paper", "use one that is dark or has colours")
            })?;
        let (width, height) = (right - left, bottom - top);
        let shrinking = width.max(height).div_ceil(MOST_PIXELS_ACROSS);
        let size = (width.div_ceil(shrinking), height.div_ceil(shrinking));
        let small =
            imageops::thumbnail(&*imageops::crop_imm(&whole, left, top, width, height), size.0, size.1);
        Ok(Self {
            in_grey: Samples { size, is_grey: true, bytes: imageops::grayscale(&small).into_raw().into() },
            in_colour: Samples { size, is_grey: false, bytes: small.into_raw().into() },
        })
    }

    pub fn paint(&self, painter: &mut dyn Painter, centre: Xy, side: f64, is_grey: bool) -> Result<()> {
        let samples = if is_grey { &self.in_grey } else { &self.in_colour };
        let scale = side as f32 / samples.size.0.max(samples.size.1) as f32;
        let (width, height) = (samples.size.0 as f32 * scale, samples.size.1 as f32 * scale);
        let image = Image::from_custom(samples.clone(), false).map_err(|fault| {
            invalid(format!("an icon could not be embedded: {fault}"), "use another picture")
        })?;
        let Some(size) = Size::from_wh(width, height) else { return Ok(()) };
        let (left, top) = (centre.x as f32 - width / 2.0, centre.y as f32 - height / 2.0);
        painter.begin_transform(Transform::from_translate(left, top));
        let painted = painter.image(image, size);
        painter.end();
        painted
    }
}

impl fmt::Debug for Bitmap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Bitmap").field("size", &self.in_grey.size).finish_non_exhaustive()
    }
}

impl CustomImage for Samples {
    fn color_channel(&self) -> &[u8] {
        &self.bytes
    }

    fn alpha_channel(&self) -> Option<&[u8]> {
        None
    }

    fn bits_per_component(&self) -> BitsPerComponent {
        BitsPerComponent::Eight
    }

    fn size(&self) -> (u32, u32) {
        self.size
    }

    fn icc_profile(&self) -> Option<&[u8]> {
        None
    }

    fn color_space(&self) -> ImageColorspace {
        if self.is_grey { ImageColorspace::Luma } else { ImageColorspace::Rgb }
    }
}
