//! Pictures made of stripes of any widths and shades, which reach the lattice finder and not only the decoders.
#![no_main]

use image::{ImageFormat, Rgb, RgbImage};

const SHADES: [[u8; 3]; 8] =
    [[0; 3], [255; 3], [0; 3], [255; 3], [0, 160, 0], [220, 0, 0], [0, 0, 255], [128; 3]];

/// For each pixel along one axis, the number of its stripe.
fn stripes(widths: &[u8]) -> Vec<usize> {
    widths
        .iter()
        .take(24)
        .enumerate()
        .flat_map(|(stripe, width)| vec![stripe; usize::from(width % 8) + 1])
        .collect()
}

libfuzzer_sys::fuzz_target!(|input: (&[u8], &[u8], &[u8])| {
    let (columns, rows, shades) = (stripes(input.0), stripes(input.1), input.2);
    let (Some(&last), false) = (columns.last(), rows.is_empty() || shades.is_empty()) else { return };
    let picture = RgbImage::from_fn(columns.len() as u32, rows.len() as u32, |x, y| {
        let patch = rows[y as usize] * (last + 1) + columns[x as usize];
        Rgb(SHADES[usize::from(shades[patch % shades.len()]) % SHADES.len()])
    });
    let mut file = std::io::Cursor::new(Vec::new());
    picture.write_to(&mut file, ImageFormat::Bmp).expect("writing to memory cannot fail");
    slipmaze_fuzz::read(file.get_ref(), None);
});
