//! Puzzles to draw, and decoded pictures.

use std::io::Cursor;

use slipmaze::{Budget, Puzzle, Shape, Size, Spot, generate::MazeOptions};
use slipmaze_draw::{Colour, Scene, Style};

pub fn options(shape: Shape, side: usize) -> MazeOptions {
    let mut options = MazeOptions::default();
    options.shape = shape;
    options.size = Some(Size::new(side, side).unwrap());
    options
}

pub fn maze(shape: Shape, side: usize, seed: u32) -> Puzzle {
    options(shape, side).generate(seed, &mut Budget::default()).unwrap()
}

pub fn board(rules: &str, rows: &str) -> Puzzle {
    format!("rules: {rules}\n\n{rows}").parse().unwrap()
}

/// A board of version 2.
pub fn special(rules: &str, rows: &str) -> Puzzle {
    format!("version: 2\nrules: {rules}\n\n{rows}").parse().unwrap()
}

pub fn sized(cell_size: u32) -> Style {
    let mut style = Style::default();
    style.cell_size = Some(cell_size);
    style
}

pub fn opaque(colour: Colour) -> [u8; 4] {
    [colour.red, colour.green, colour.blue, 255]
}

#[derive(Clone, PartialEq)]
pub struct Image {
    pub width: usize,
    pub pixels: Vec<[u8; 4]>,
}

impl Image {
    /// The scene's PNG, decoded.
    pub fn of(scene: &Scene) -> Self {
        let mut file = Vec::new();
        scene.write_png(&mut file).unwrap();
        let image = Self::decode(file);
        assert_eq!(
            [image.width, image.pixels.len() / image.width],
            [scene.width(), scene.height()].map(|side| side as usize)
        );
        image
    }

    pub fn decode(file: Vec<u8>) -> Self {
        let mut decoder = png::Decoder::new(Cursor::new(file));
        decoder.set_transformations(png::Transformations::ALPHA);
        let mut reader = decoder.read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut bytes).unwrap();
        Self { width: frame.width as usize, pixels: bytes.as_chunks().0.to_vec() }
    }

    pub fn at(&self, spot: Spot) -> [u8; 4] {
        self.pixels[spot.y as usize * self.width + spot.x as usize]
    }

    /// The grey of each pixel in a square around `centre`.
    pub fn greys(&self, centre: Spot, half: i32) -> Vec<f64> {
        let offsets = (-half..half).flat_map(|y| (-half..half).map(move |x| (f64::from(x), f64::from(y))));
        let pixels = offsets.map(|(x, y)| self.at(Spot { x: centre.x + x, y: centre.y + y }).map(f64::from));
        pixels.map(|[red, green, blue, _]| 0.3 * red + 0.59 * green + 0.11 * blue).collect()
    }
}
