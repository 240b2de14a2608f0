//! A set of pixels, and the usual operations on one.

use image::{GrayImage, Luma};
use imageproc::{
    distance_transform::euclidean_squared_distance_transform,
    region_labelling::{Connectivity, connected_components},
};

/// A column and a row.
pub(super) type Pixel = [u32; 2];

/// White where the set is, and black elsewhere.
#[derive(Clone)]
pub(super) struct Bitmap(pub(super) GrayImage);

impl Bitmap {
    pub(super) fn from_fn(width: u32, height: u32, has: impl Fn(Pixel) -> bool) -> Self {
        Self(GrayImage::from_fn(width, height, |x, y| Luma([u8::MAX * u8::from(has([x, y]))])))
    }

    /// Another set in a picture of the same size.
    pub(super) fn select(&self, has: impl Fn(Pixel) -> bool) -> Self {
        Self::from_fn(self.0.width(), self.0.height(), has)
    }

    /// A set of just `pixels` in a picture of the same size.
    pub(super) fn only<'a>(&self, pixels: impl IntoIterator<Item = &'a Pixel>) -> Self {
        let mut only = Self(GrayImage::new(self.0.width(), self.0.height()));
        pixels.into_iter().for_each(|&pixel| only.add(pixel));
        only
    }

    pub(super) fn has(&self, [x, y]: Pixel) -> bool {
        self.0.get_pixel_checked(x, y).is_some_and(|pixel| pixel[0] > 0)
    }

    pub(super) fn add(&mut self, [x, y]: Pixel) {
        self.0.put_pixel(x, y, Luma([u8::MAX]));
    }

    pub(super) fn pixels(&self) -> impl Iterator<Item = Pixel> {
        self.0.enumerate_pixels().filter(|(.., pixel)| pixel[0] > 0).map(|(x, y, _)| [x, y])
    }

    pub(super) fn area(&self) -> f64 {
        self.pixels().count() as f64
    }

    pub(super) fn inverted(&self) -> Self {
        self.select(|pixel| !self.has(pixel))
    }

    pub(super) fn without(&self, other: &Self) -> Self {
        self.select(|pixel| self.has(pixel) && !other.has(pixel))
    }

    /// The square of the distance from any pixel to the set.
    pub(super) fn squared_distances(&self) -> impl Fn(Pixel) -> f64 + use<> {
        let distances = euclidean_squared_distance_transform(&self.0);
        move |[x, y]| distances.get_pixel(x, y)[0]
    }

    pub(super) fn grown(&self, radius: f64) -> Self {
        let distance = self.squared_distances();
        self.select(|pixel| distance(pixel) <= radius * radius)
    }

    pub(super) fn shrunk(&self, radius: f64) -> Self {
        self.inverted().grown(radius).inverted()
    }

    /// With all that it encloses. The top left pixel must be outside.
    pub(super) fn filled(&self) -> Self {
        let labels = connected_components(&self.0, Connectivity::Four, Luma([u8::MAX]));
        self.select(|[x, y]| labels.get_pixel(x, y) != labels.get_pixel(0, 0))
    }

    /// The pixels of each connected piece, the largest first.
    pub(super) fn pieces(&self) -> Vec<Vec<Pixel>> {
        let labels = connected_components(&self.0, Connectivity::Eight, Luma([0]));
        let mut pieces = vec![Vec::new(); labels.iter().max().map_or(0, |&most| most as usize)];
        for [x, y] in self.pixels() {
            pieces[labels.get_pixel(x, y)[0] as usize - 1].push([x, y]);
        }
        pieces.sort_by_key(|piece| std::cmp::Reverse(piece.len()));
        pieces
    }

    pub(super) fn is_edge(&self, [x, y]: Pixel) -> bool {
        let around = [[x.wrapping_sub(1), y], [x + 1, y], [x, y.wrapping_sub(1)], [x, y + 1]];
        self.has([x, y]) && !around.into_iter().all(|pixel| self.has(pixel))
    }

    /// The mean width of its parts. For a line, that is the width of the pen.
    pub(super) fn thickness(&self) -> f64 {
        2.0 * self.area() / self.pixels().filter(|&pixel| self.is_edge(pixel)).count().max(1) as f64
    }

    pub(super) fn bounds(&self) -> Bounds {
        Bounds::of(self.pixels())
    }

    pub(super) fn share_of_box(&self) -> f64 {
        let [width, height] = self.bounds().size();
        self.area() / (f64::from(width) * f64::from(height))
    }
}

/// The box around some pixels.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub(super) first: Pixel,
    pub(super) last: Pixel,
}

impl Bounds {
    pub(super) fn of(pixels: impl IntoIterator<Item = Pixel>) -> Self {
        pixels.into_iter().fold(Self { first: [u32::MAX; 2], last: [0; 2] }, |bounds, pixel| Self {
            first: [0, 1].map(|axis| bounds.first[axis].min(pixel[axis])),
            last: [0, 1].map(|axis| bounds.last[axis].max(pixel[axis])),
        })
    }

    /// Its width and height, at least 1.
    pub(super) fn size(self) -> [u32; 2] {
        [0, 1].map(|axis| self.last[axis].saturating_sub(self.first[axis]) + 1)
    }

    pub(super) fn longer_side(self) -> f64 {
        self.size()[0].max(self.size()[1]).into()
    }

    pub(super) fn shorter_side(self) -> f64 {
        self.size()[0].min(self.size()[1]).into()
    }
}
