//! Shapes in pictures, as outlines and as masks.

use std::io::Cursor;

use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};
use slipmaze::{
    Shape, Silhouette, Spot,
    generate::{Mask, MazeOptions},
};

const WHITE: [u8; 4] = [255; 4];
const BLACK: [u8; 4] = [0, 0, 0, 255];

fn file(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/reading/masks/{name}.png", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn outline(name: &str) -> Silhouette {
    Silhouette::read(&file(name)[..]).unwrap()
}

fn encloses(ring: &[Spot], x: f64, y: f64) -> bool {
    let edges = ring.iter().zip(ring.iter().cycle().skip(1));
    let crosses =
        |(a, b): &(&Spot, &Spot)| (a.y < y) != (b.y < y) && x < a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x);
    edges.filter(crosses).count() % 2 == 1
}

fn pieces_and_holes(shape: &Silhouette) -> (usize, usize) {
    let rings = shape.rings();
    let depth = |at: usize| {
        let Spot { x, y } = rings[at][0];
        (0..rings.len()).filter(|&other| other != at && encloses(&rings[other], x, y)).count()
    };
    let pieces = (0..rings.len()).filter(|&at| depth(at) % 2 == 0).count();
    (pieces, rings.len() - pieces)
}

/// The share of the unit square on which `shape` and `expected` disagree.
fn error(shape: &Silhouette, expected: impl Fn(f64, f64) -> bool) -> f64 {
    let rings = shape.rings();
    let places = (0..2500).map(|at| ((f64::from(at % 50) + 0.5) / 50.0, (f64::from(at / 50) + 0.5) / 50.0));
    let is_inside = |x, y| rings.iter().filter(|ring| encloses(ring, x, y)).count() % 2 == 1;
    places.filter(|&(x, y)| is_inside(x, y) != expected(x, y)).count() as f64 / 2500.0
}

/// A picture of 300 pixels a side, whose middle half is the unit square of `colour`.
fn picture(format: ImageFormat, colour: impl Fn(f64, f64) -> [u8; 4]) -> Vec<u8> {
    let unit = |pixel: u32| f64::from(pixel) / 150.0 - 0.5;
    let image = DynamicImage::from(RgbaImage::from_fn(300, 300, |x, y| Rgba(colour(unit(x), unit(y)))));
    let mut file = Cursor::new(Vec::new());
    let image = if format == ImageFormat::Jpeg { image.to_rgb8().into() } else { image };
    image.write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn radius(x: f64, y: f64) -> f64 {
    (x - 0.5).hypot(y - 0.5)
}

fn is_eye(x: f64, y: f64) -> bool {
    ((x - 0.5).abs() - 0.2).hypot(y - 0.35) < 0.07
}

#[track_caller]
fn assert_is_face(file: &[u8]) {
    let shape = Silhouette::read(file).unwrap();
    assert_eq!(pieces_and_holes(&shape), (1, 2));
    assert!(error(&shape, |x, y| radius(x, y) < 0.5 && !is_eye(x, y)) < 0.025);
}

#[test]
fn one_heart_is_the_same_however_it_is_drawn() {
    let heart = outline("wide-margin").rings().remove(0);
    assert!(encloses(&heart, 0.25, 0.15) && !encloses(&heart, 0.5, 0.05) && !encloses(&heart, 0.1, 0.8));
    for name in ["clear-corners", "light-on-dark", "line-drawing"] {
        assert!(error(&outline(name), |x, y| encloses(&heart, x, y)) < 0.02, "{name}");
    }
}

#[test]
fn pieces_are_joined_and_holes_are_kept() {
    for (name, holes) in [("anchor", 1), ("cat", 0), ("pumpkin-with-holes", 3), ("three-letters", 1)] {
        assert_eq!(pieces_and_holes(&outline(name)), (1, holes), "{name}");
    }
}

#[test]
fn coloured_clip_art_keeps_its_eyes_on_any_background() {
    let face = |x, y, background| match radius(x, y) {
        _ if is_eye(x, y) => BLACK,
        ..0.5 => [255, 225, 90, 255],
        _ => background,
    };
    assert_is_face(&picture(ImageFormat::Png, |x, y| face(x, y, [0; 4])));
    assert_is_face(&picture(ImageFormat::Jpeg, |x, y| face(x, y, [120, 190, 255, 255])));
    // The squares that stand for transparency in a screenshot.
    let square = |x: f64, y: f64| ((x * 15.0).floor() + (y * 15.0).floor()) % 2.0 == 0.0;
    assert_is_face(&picture(ImageFormat::Png, |x, y| {
        face(x, y, if square(x, y) { WHITE } else { [204, 204, 204, 255] })
    }));
    let is_frame = |x: f64, y: f64| (0.8..0.82).contains(&(x - 0.5).abs().max((y - 0.5).abs()));
    assert_is_face(&picture(ImageFormat::Png, |x, y| face(x, y, if is_frame(x, y) { BLACK } else { WHITE })));
}

#[test]
fn a_scanned_line_with_a_gap_and_specks_is_filled() {
    assert_is_face(&picture(ImageFormat::Jpeg, |x, y| {
        let is_line = (0.48..0.5).contains(&radius(x, y)) && !(x > 0.5 && (0.49..0.51).contains(&y));
        let is_speck = [(-0.3, 0.1), (1.2, 1.3)].iter().any(|speck| (x - speck.0).hypot(y - speck.1) < 0.01);
        let paper = 225 + ((x * 7919.0 + y * 104_729.0).sin() * 12.0 + 12.0) as u8;
        if is_line || is_speck || is_eye(x, y) { BLACK } else { [paper, paper, paper, 255] }
    }));
}

#[test]
fn what_has_no_shape_is_refused_with_a_cure() {
    let cat = file("cat");
    for (file, expected) in [
        (&picture(ImageFormat::Png, |_, _| WHITE)[..], "no shape stands out"),
        (&picture(ImageFormat::Png, |_, _| [0; 4]), "no shape stands out"),
        (&picture(ImageFormat::Png, |x, y| if x > 0.0 && y > 0.0 { BLACK } else { WHITE }), "no shape"),
        (b"##\n##\n", "a text drawing needs"),
        (b"", "not a picture"),
        (&cat[..cat.len() / 2], "picture"),
    ] {
        let message = Silhouette::read(file).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

fn mask_warnings(name: &str, size: Option<&str>) -> String {
    let mut options = MazeOptions::default();
    options.mask = Some(Mask::read(&file(name)[..]).unwrap());
    options.size = size.map(|size| size.parse().unwrap());
    options.check().unwrap().join("\n")
}

#[test]
fn a_mask_that_loses_its_shape_says_so_and_the_cure_works() {
    assert!(mask_warnings("clear-corners", None).contains("no shape; `outline: FILE`"));
    assert!(mask_warnings("three-letters", None).contains("joins pieces"));
    for name in ["anchor", "cat", "pumpkin-with-holes", "wide-margin"] {
        let warning = mask_warnings(name, Some("9"));
        let cure = warning.split("`size: ").nth(1).and_then(|rest| rest.split('`').next());
        assert!(cure.is_some(), "{name}: {warning}");
        assert_eq!(mask_warnings(name, cure), "", "{name}");
        assert_eq!(mask_warnings(name, None), "", "{name}");
    }
}

#[test]
fn a_thin_mask_needs_more_cells_than_a_plump_one() {
    let width =
        |name| Some(Mask::read(&file(name)[..]).unwrap().smallest_size(Shape::Square).unwrap()?.width());
    assert!((10..25).contains(&width("cat").unwrap()));
    assert!(width("anchor").unwrap() > 30);
    assert_eq!(width("three-letters"), None);
}
