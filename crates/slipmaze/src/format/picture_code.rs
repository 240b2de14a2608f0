//! The line of text that slipmaze stores in a PNG or an SVG, so that the picture reads back as its puzzle.
//! `docs/formats.md` specifies it.
//!
//! ```text
//! 1 332 108 26 26 56 56 slip1-AFBAABEBALKEQG7Ylg 0123456789abcdef
//! │ └────────┬────────┘ └──────────┬───────────┘ └──────┬───────┘
//! version  layout             puzzle code      hash of the picture and of all that stands before it
//! ```

use xxhash_rust::xxh3::Xxh3Default;

use crate::{Grid, Maze, Puzzle, Spot};

const VERSION: &str = "1";
/// The code of a larger puzzle would take more than about 10 MB, and is not stored.
const MAX_CELLS: usize = 1 << 24;

/// Where a puzzle lies in its picture, in pixels.
#[derive(Clone, Copy, Debug)]
pub struct PictureLayout {
    /// The width and the height of the picture.
    pub size: [usize; 2],
    /// The top left corner of the box around the grid.
    pub origin: Spot,
    /// The length of one unit of the grid.
    pub cell: f64,
    /// The room between two walls.
    pub corridor: f64,
}

/// Hashes a picture piece by piece, and then makes or checks its line.
#[derive(Clone, Default)]
pub struct PictureCode {
    hash: Xxh3Default,
    row: Vec<[u8; 4]>,
}

impl PictureCode {
    /// The keyword of the PNG text chunk that holds the line.
    pub const PNG_KEYWORD: &str = "slipmaze";
    /// What stands before and after the line in an SVG.
    pub const SVG_TAGS: [&str; 2] = [r#"<metadata id="slipmaze">"#, "</metadata>"];

    /// Whether `puzzle` is small enough to be stored.
    pub fn can_hold(puzzle: &Puzzle) -> bool {
        grid_of(puzzle).cell_count() <= MAX_CELLS
    }

    /// Adds the next row of a PNG, as red, green, blue and opacity.
    pub fn add_row(&mut self, pixels: impl Iterator<Item = [u8; 4]>) {
        self.row.clear();
        // A program that recompresses a picture may change the colour of a pixel that cannot be seen.
        self.row.extend(pixels.map(|pixel| if pixel[3] == 0 { [0; 4] } else { pixel }));
        self.hash.update(self.row.as_flattened());
    }

    /// Adds the next piece of an SVG. Line ends do not count.
    pub fn add_text(&mut self, text: &str) {
        for part in text.split('\n').flat_map(|line| line.split('\r')) {
            self.hash.update(part.as_bytes());
        }
    }

    /// The line for the picture that was added; `None` if there is too little memory for it.
    pub fn into_line(self, puzzle: &Puzzle, layout: PictureLayout) -> Option<String> {
        let PictureLayout { size: [width, height], origin: Spot { x, y }, cell, corridor } = layout;
        let code = super::write_code(puzzle).ok()?;
        let fields = format!("{VERSION} {width} {height} {x} {y} {cell} {corridor} {code}");
        let hash = self.finish(&fields);
        Some(fields + " " + &hash)
    }

    /// The layout and the puzzle code in `line`, if it was made for the picture that was added.
    #[cfg(feature = "pictures")]
    pub(crate) fn check(self, line: &str) -> Option<(PictureLayout, &str)> {
        let (fields, _) = line.rsplit_once(' ').filter(|&(fields, hash)| self.finish(fields) == hash)?;
        let [VERSION, width, height, x, y, cell, corridor, code] =
            fields.splitn(8, ' ').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let length = |text: &str| text.parse().ok().filter(|length| (0.0..1e9).contains(length));
        let size = [width.parse().ok()?, height.parse().ok()?];
        // The grid of a maze with an outline may begin outside the picture.
        let place = |text: &str| text.parse().ok().filter(|place| (-1e9..1e9).contains(place));
        let origin = Spot { x: place(x)?, y: place(y)? };
        Some((PictureLayout { size, origin, cell: length(cell)?, corridor: length(corridor)? }, code))
    }

    fn finish(mut self, fields: &str) -> String {
        self.hash.update(fields.as_bytes());
        format!("{:016x}", self.hash.digest())
    }
}

/// The grid of a maze, or the squares of a board.
pub(crate) fn grid_of(puzzle: &Puzzle) -> Grid {
    puzzle.as_maze().map_or(Grid::square(puzzle.size()), Maze::grid)
}
