//! Mazes in an outline.

use proptest::prelude::*;
use slipmaze::{
    Maze, Point, Shape, Size,
    generate::{Algorithm, Mask, MazeOptions, Placement},
};

use crate::plain::{self, assert_spanning_tree, kinds, maze, options};

fn masked(drawing: &str) -> MazeOptions {
    let mut options = MazeOptions::default();
    options.mask = Some(drawing.parse().unwrap());
    options
}

fn outline(maze: &Maze) -> String {
    let size = maze.grid().size();
    let row = |row| {
        (0..size.width()).map(|col| if maze.contains(Point::new(row, col)) { '#' } else { '.' }).collect()
    };
    (0..size.height()).map(row).collect::<Vec<String>>().join("\n")
}

proptest! {
    #![proptest_config(plain::seeded(24))]

    #[test]
    fn every_algorithm_spans_the_largest_piece_of_any_mask(
        drawing in "([#.]{1,6}\n){0,3}#####\n#####\n([#.]{1,6}\n){0,3}",
        ends in prop::sample::select(Placement::ALL),
        seed: u32,
    ) {
        for (algorithm, shape) in kinds().filter(|kind| kind.0.suits_any_grid()) {
            let mut options = options(algorithm, shape, "9");
            (options.mask, options.ends) = (Some(drawing.parse().unwrap()), ends);
            assert_spanning_tree(&maze(&options, seed));
        }
    }
}

#[test]
fn a_drawing_gives_a_cell_a_character_or_is_scaled_to_the_size() {
    let mut options = masked("\u{feff}\r\n█ 1\r\nXo#  \r\n-x0\r\n\r\n");
    assert_eq!(outline(&maze(&options, 1)), "#.#\n###\n.#.");
    assert!(options.check().unwrap().is_empty());
    options.size = "6x3".parse().ok();
    assert_eq!(outline(&maze(&options, 1)), "##..##\n######\n..##..");
}

#[test]
fn of_several_pieces_the_largest_is_used_and_that_is_said() {
    let options = masked("#.##.#\n..##.#");
    assert_eq!(outline(&maze(&options, 1)), "..##..\n..##..");
    assert_eq!(
        options.check().unwrap(),
        ["the mask falls into 3 pieces; using the largest, with 4 of its 7 cells"]
    );
}

#[test]
fn no_door_opens_into_a_hole_and_no_end_lies_in_one() {
    let mut options = masked("#####\n#####\n##.##\n#####\n#####");
    (options.start, options.goals) = (Some(Point::new(2, 1)), vec![Point::new(1, 2)]);
    assert_eq!(maze(&options, 1).doors(), []);
    options.start = Some(Point::new(2, 2));
    assert!(options.check().unwrap_err().message().ends_with("is outside the mask"));
}

#[test]
fn a_picture_keeps_its_proportions() {
    let mut options = options(Algorithm::Prim, Shape::Square, "4");
    options.mask = Mask::from_fn(Size::new(200, 100).unwrap(), |pixel| pixel.col >= 50).ok();
    assert_eq!(outline(&maze(&options, 1)), "....\n.###\n.###\n....");
    options.mask = options.mask.map(Mask::inverted);
    assert_eq!(outline(&maze(&options, 1)), "....\n#...\n#...\n....");
}

#[test]
fn what_is_no_mask_is_refused() {
    for (file, expected) in [
        (&b""[..], "blank"),
        (b". .\n", "blank"),
        (b"\n#\n#\t#", "line 3, column 2"),
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "SVG"),
    ] {
        let message = Mask::read(file).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
    assert!(Mask::read(std::io::repeat(b'#')).unwrap_err().message().contains("past the limit"));
    assert!(Mask::read(&[0; 99][..]).is_err());
}

#[test]
fn a_drawing_reads_the_same_in_utf_16_and_with_any_line_end() {
    let expected: Mask = "█.\n██".parse().unwrap();
    let utf_16: Vec<_> = "\u{feff}█.\r\n██\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(Mask::read(&utf_16[..]).unwrap(), expected);
    assert_eq!(Mask::read("█.\r██".as_bytes()).unwrap(), expected);
}

#[cfg(feature = "pictures")]
#[test]
fn the_shape_in_a_picture_is_dark_or_opaque() {
    for (shape, background) in
        [([0, 0, 0, 255], [255; 4]), ([255, 220, 0, 255], [255; 4]), ([255; 4], [0; 4])]
    {
        let picture = image::RgbaImage::from_fn(30, 20, |x, y| {
            image::Rgba(if x < 10 || y < 10 { shape } else { background })
        });
        let mut file = std::io::Cursor::new(Vec::new());
        picture.write_to(&mut file, image::ImageFormat::Png).unwrap();
        let mut options = options(Algorithm::Prim, Shape::Square, "3x2");
        options.mask = Some(Mask::read(&file.get_ref()[..]).unwrap());
        assert_eq!(outline(&maze(&options, 1)), "###\n#..");
        assert!(Mask::read(&file.get_ref()[..60]).is_err());
    }
}
