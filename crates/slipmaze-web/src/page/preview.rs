//! A picture as the engine sees it, small enough for a screen. A browser might turn the same file another way.

use slipmaze::format::Picture;
use wasm_bindgen::prelude::*;

/// What shows through a clear pixel: a grey on which both black and white walls can be seen.
const BACKDROP: u64 = 0xd8;

/// An upright picture, and a copy of it that is `shrink` times smaller.
#[wasm_bindgen]
pub struct Preview {
    pub width: usize,
    pub height: usize,
    pub shrink: usize,
    pixels: Vec<u8>,
}

#[wasm_bindgen]
impl Preview {
    /// There is none if the file is no picture that can be decoded. Reading it says why.
    pub fn of(file: Vec<u8>, longest_side: usize) -> Option<Self> {
        let picture = Picture::from_bytes(file).ok()?;
        let (width, height) = (picture.width(), picture.height());
        let shrink = width.max(height).div_ceil(longest_side);
        Some(Self { width, height, shrink, pixels: shrunk(&picture, shrink) })
    }

    /// The red, green, blue and opacity of the copy. This frees the preview.
    #[wasm_bindgen(js_name = intoPixels)]
    pub fn into_pixels(self) -> Vec<u8> {
        self.pixels
    }
}

/// The average of each square of `shrink` pixels a side. The squares at the right and the bottom may be cut short.
fn shrunk(picture: &Picture, shrink: usize) -> Vec<u8> {
    // For each square of a row: its red, green and blue, each times 255, and its number of pixels.
    let mut sums = vec![[0_u64; 4]; picture.width().div_ceil(shrink)];
    let mut pixels = Vec::new();
    for (y, row) in picture.rows().enumerate() {
        for (x, pixel) in row.enumerate() {
            let (sum, opacity) = (&mut sums[x / shrink], u64::from(pixel[3]));
            for (total, &part) in sum.iter_mut().zip(&pixel[..3]) {
                *total += u64::from(part) * opacity + BACKDROP * (255 - opacity);
            }
            sum[3] += 1;
        }
        if (y + 1) % shrink == 0 || y + 1 == picture.height() {
            for [red, green, blue, count] in sums.iter_mut().map(std::mem::take) {
                pixels.extend([red, green, blue].map(|total| (total / (255 * count)) as u8));
                pixels.push(u8::MAX);
            }
        }
    }
    pixels
}
