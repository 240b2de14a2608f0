//! A band of pixels to draw figures on.

use std::ops::Range;

use tiny_skia::{FillRule, Paint, PixmapMut, Transform};

use super::{skia::for_skia, stroke::Coverage};
use crate::{
    Colour, Result,
    figure::{Figure, LineCap},
    filled,
    layer::Layer,
    path::{Path, Segment, Xy, xy},
    sheet::{Panel, Sheet},
};

/// Red, green, blue and alpha, with the colour already multiplied by the alpha.
pub(super) type Pixel = [u8; 4];

/// The square of the distance between two colours.
pub(super) fn colour_distance(a: Pixel, b: Pixel) -> u32 {
    a.into_iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}

pub(super) fn opaque(colour: Colour) -> Pixel {
    [colour.red, colour.green, colour.blue, 255]
}

/// Some whole rows of a picture.
pub(super) struct PixelBand {
    width: usize,
    rows: Range<usize>,
    pixels: Vec<Pixel>,
    coverage: Coverage,
}

impl PixelBand {
    /// Room for that many rows.
    pub fn new(width: usize, height: usize) -> Result<Self> {
        let (pixels, coverage) = (filled([0; 4], width * height)?, Coverage::new(width, height)?);
        Ok(Self { width, rows: 0..height, pixels, coverage })
    }

    pub fn pixels(&self) -> &[Pixel] {
        &self.pixels[..self.width * self.rows.len()]
    }

    /// Draws those rows of the sheet.
    pub fn render(&mut self, sheet: &Sheet, rows: Range<usize>) {
        let [top, bottom] = [rows.start, rows.end].map(|row| row as f64);
        self.rows = rows;
        self.pixels.fill(sheet.scene().background().map_or([0; 4], opaque));
        for panel @ Panel { scene, corner, .. } in &sheet.panels {
            if corner.y >= bottom || corner.y + scene.height() <= top {
                continue;
            }
            let layout = &scene.context.layout;
            let in_cells = |row: f64| (row - corner.y - layout.origin.y) / layout.scale;
            let part = layout.band(in_cells(top), in_cells(bottom));
            for layer in Layer::ALL {
                let figures = scene.figures_in(layer, &part).into_iter().chain(panel.extra_in(layer));
                self.draw_all(figures, *corner - xy(0.0, top));
            }
        }
        self.draw_all(sheet.labels.iter().cloned(), xy(0.0, -top));
    }

    pub fn draw_all(&mut self, figures: impl Iterator<Item = Figure>, shift: Xy) {
        for mut figure in figures {
            figure.path.transform(1.0, shift);
            self.draw(&figure);
        }
    }

    fn draw(&mut self, Figure { path, fill, stroke }: &Figure) {
        if let Some(colour) = *fill {
            self.fill(path, colour);
        }
        let Some(stroke) = stroke else { return };
        let ink = opaque(stroke.colour);
        match stroke.cap {
            LineCap::Square => {
                let half = xy(0.5, 0.5) * stroke.width.round().max(1.0);
                for pair in path.segments().windows(2) {
                    if let (Some(from), Segment::Line(to)) = (pair[0].end(), pair[1]) {
                        self.fill_box(from.min(to) - half, from.max(to) + half, ink);
                    }
                }
            }
            LineCap::Round => {
                self.coverage.add(path, stroke.width);
                self.coverage.drain(|index, cover| blend(&mut self.pixels[index], ink, cover));
            }
        }
    }

    fn fill(&mut self, path: &Path, colour: Colour) {
        let boxes = path.segments().chunks(5).map(as_box);
        if boxes.clone().all(|found| found.is_some()) {
            return boxes.flatten().for_each(|(low, high)| self.fill_box(low, high, opaque(colour)));
        }
        let mut paint = Paint::default();
        paint.set_color_rgba8(colour.red, colour.green, colour.blue, 255);
        let height = self.pixels.len() / self.width;
        let pixmap = PixmapMut::from_bytes(self.pixels.as_flattened_mut(), self.width as u32, height as u32);
        if let (Some(mut pixmap), Some(path)) = (pixmap, for_skia(path)) {
            pixmap.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None);
        }
    }

    /// Fills to the nearest whole pixels, which keeps horizontal and vertical edges sharp and leaves no seams.
    fn fill_box(&mut self, low: Xy, high: Xy, ink: Pixel) {
        let nearest = |at: f64, most: usize| ((at + 0.501) as usize).min(most);
        let (left, right) = (nearest(low.x, self.width), nearest(high.x, self.width));
        for row in nearest(low.y, self.rows.len())..nearest(high.y, self.rows.len()) {
            self.pixels[row * self.width..][left..right].fill(ink);
        }
    }
}

fn blend(pixel: &mut Pixel, ink: Pixel, cover: u8) {
    let cover = u32::from(cover);
    for (under, over) in pixel.iter_mut().zip(ink) {
        *under = ((u32::from(over) * cover + u32::from(*under) * (255 - cover) + 127) / 255) as u8;
    }
}

/// The corners of what [`Path::rectangle`] drew.
fn as_box(segments: &[Segment]) -> Option<(Xy, Xy)> {
    use Segment::{Close, Line, Move};
    let &[Move(low), Line(second), Line(high), Line(fourth), Close] = segments else { return None };
    (second == xy(high.x, low.y) && fourth == xy(low.x, high.y)).then(|| (low.min(high), low.max(high)))
}
