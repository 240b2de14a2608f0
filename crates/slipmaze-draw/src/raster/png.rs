//! PNG, drawn and compressed one band at a time.

use std::io::Write;

use slipmaze::format::__PictureCode as PictureCode;

use super::{
    band::{Pixel, PixelBand},
    limits::SizeLimits,
    palette::Palette,
};
use crate::{Result, Scene, sheet::Sheet};

const LIMITS: SizeLimits = SizeLimits { format: "PNG", side: 200_000.0, area: 4e9 };

/// A band has about this many cells, or pixels if they are fewer.
const BAND_CELLS: f64 = 100_000.0;
const BAND_PIXELS: f64 = 2_000_000.0;

impl Scene<'_> {
    /// Writes the picture as a PNG, in little more memory than the puzzle takes.
    ///
    /// It states a resolution only if the style gives it a true size. A text chunk holds the puzzle's code, so that
    /// the picture reads back as the same puzzle.
    ///
    /// # Errors
    /// If writing fails, or the picture has more than 200,000 pixels a side or 4,000 million in all; then nothing
    /// is written.
    pub fn write_png(&self, out: impl Write) -> Result<()> {
        Sheet::of(self, Vec::new()).write_png(out)
    }
}

impl Sheet<'_> {
    pub fn write_png(&self, out: impl Write) -> Result<()> {
        let scene = self.scene();
        let pixels = BAND_PIXELS.min(BAND_CELLS * scene.cell_size() * scene.cell_size());
        let band = ((pixels / self.size.x) as usize).max(32);
        let (width, height) = LIMITS.check(self)?;
        let band = band.min(height as usize);
        let mut pixel_band = PixelBand::new(width as usize, band)?;
        let mut encoder =
            encoder(out, width, height, scene.printed_pixel().map(|pixel| [1.0 / pixel.inches(); 2]));
        // A palette makes the pictures of huge mazes half the size, and quicker to write and to read.
        let is_plain = !(scene.context.layout.has_detail()
            || scene.context.style.heat_map
            || scene.search.is_some()
            || scene.context.puzzle.as_board().is_some_and(|board| !board.is_plain())
            || scene.context.style.transparent);
        let mut palette = is_plain.then(|| Palette::new(&scene.context.style));
        if let Some(palette) = &palette {
            encoder.set_color(png::ColorType::Indexed);
            encoder.set_palette(palette.bytes());
        } else {
            encoder.set_color(if scene.context.style.transparent {
                png::ColorType::Rgba
            } else {
                png::ColorType::Rgb
            });
        }
        encoder.set_deflate_compression(png::DeflateCompression::Level(2));
        encoder.set_filter(if is_plain { png::Filter::NoFilter } else { png::Filter::Up });
        if let Some(title) = scene.context.puzzle.title() {
            encoder.add_itxt_chunk("Title".to_owned(), title.to_owned()).map_err(io_error)?;
        }
        let mut writer = encoder.write_header().map_err(io_error)?;
        let mut stream = writer.stream_writer_with_size(1 << 16).map_err(io_error)?;
        let (mut bytes, mut code) = (Vec::new(), self.new_code());
        for top in (0..height as usize).step_by(band) {
            pixel_band.render(self, top..(top + band).min(height as usize));
            for row in pixel_band.pixels().chunks(width as usize) {
                if let Some(palette) = &mut palette {
                    convert(row, &mut bytes, |pixel| [palette.index(pixel)]);
                } else if scene.context.style.transparent {
                    convert(row, &mut bytes, unmultiplied);
                } else {
                    convert(row, &mut bytes, |[red, green, blue, _]| [red, green, blue]);
                }
                stream.write_all(&bytes)?;
                if let Some(code) = &mut code {
                    add_row(code, &bytes, palette.as_ref(), scene.context.style.transparent);
                }
            }
        }
        stream.finish().map_err(io_error)?;
        if let Some(line) = code.and_then(|code| self.code_line(code)) {
            let chunk = png::text_metadata::TEXtChunk::new(PictureCode::PNG_KEYWORD, line);
            writer.write_text_chunk(&chunk).map_err(io_error)?;
        }
        Ok(writer.finish().map_err(io_error)?)
    }
}

/// Adds a row to `code` as a decoder will give it, from the `bytes` that are stored.
fn add_row(code: &mut PictureCode, bytes: &[u8], palette: Option<&Palette>, has_alpha: bool) {
    match palette {
        Some(palette) => code.add_row(bytes.iter().map(|&index| palette.entry(index))),
        None if has_alpha => code.add_row(bytes.as_chunks().0.iter().copied()),
        None => code.add_row(bytes.as_chunks().0.iter().map(|&[red, green, blue]| [red, green, blue, 255])),
    }
}

/// An encoder that states the resolution, if there is one: pixels to the inch, across and down.
pub(super) fn encoder<W: Write>(
    out: W,
    width: u32,
    height: u32,
    dpi: Option<[f64; 2]>,
) -> png::Encoder<'static, W> {
    const METRES_AN_INCH: f64 = 0.0254;
    let mut encoder = png::Encoder::new(out, width, height);
    encoder.set_pixel_dims(dpi.map(|dpi| {
        let [xppu, yppu] = dpi.map(|dpi| (dpi / METRES_AN_INCH).round() as u32);
        png::PixelDimensions { xppu, yppu, unit: png::Unit::Meter }
    }));
    encoder
}

fn convert<const N: usize>(row: &[Pixel], bytes: &mut Vec<u8>, mut stored: impl FnMut(Pixel) -> [u8; N]) {
    bytes.resize(N * row.len(), 0);
    bytes.as_chunks_mut().0.iter_mut().zip(row).for_each(|(bytes, &pixel)| *bytes = stored(pixel));
}

pub(super) fn unmultiplied(pixel @ [red, green, blue, alpha]: Pixel) -> Pixel {
    let part = |part: u8| (u32::from(part) * 255 / u32::from(alpha)).min(255) as u8;
    if alpha == 0 || alpha == 255 { pixel } else { [part(red), part(green), part(blue), alpha] }
}

/// Keeps the kind of a failed write, so that a closed pipe or a full disk is known as one.
pub(super) fn io_error(error: png::EncodingError) -> std::io::Error {
    match error {
        png::EncodingError::IoError(error) => error,
        other => std::io::Error::other(other),
    }
}
