//! slipmaze's own pictures, which hold the code of their puzzle.

use std::{io::Cursor, sync::Arc};

use crate::{
    Error, Point, Puzzle, Result,
    format::{
        Format, ReadOptions, code, native,
        picture_code::{PictureCode, PictureLayout, grid_of},
    },
    import::{
        image::{Picture, Pixels, Placement},
        loaded::{Found, Loaded},
    },
};

/// The most text that is unpacked from a chunk of a PNG.
const MAX_LINE_BYTES: usize = 1 << 26;

/// What a picture says of itself, if it has not been changed since.
pub(super) struct OwnPicture {
    pub layout: PictureLayout,
    code: String,
}

impl OwnPicture {
    /// `pixels` are those of `file`, which may be of any kind.
    pub fn in_png(file: &[u8], pixels: &Pixels, options: &ReadOptions) -> Option<Self> {
        let line = line_in_png(file)?;
        let mut hash = PictureCode::default();
        (0..pixels.height()).for_each(|y| hash.add_row(pixels.row(y)));
        Self::new(hash, &line, options).filter(|own| own.layout.size == [pixels.width(), pixels.height()])
    }

    pub fn in_svg(text: &str, options: &ReadOptions) -> Option<Self> {
        let [opening, closing] = PictureCode::SVG_TAGS;
        let (before, rest) = text.rsplit_once(opening)?;
        let (line, after) = rest.split_once(closing)?;
        let mut hash = PictureCode::default();
        hash.add_text(before);
        hash.add_text(after);
        Self::new(hash, line, options)
    }

    fn new(hash: PictureCode, line: &str, options: &ReadOptions) -> Option<Self> {
        // To name the colour of the walls is to ask for the pixels to be read.
        let (layout, code) = hash.check(line).filter(|_| options.wall.is_none())?;
        Some(Self { layout, code: code.to_owned() })
    }

    /// The puzzle, with `options` applied. It comes with its picture if there are `pixels`.
    pub fn read(&self, pixels: Option<Pixels>, options: &ReadOptions) -> Result<Found> {
        let stored = code::read_code(&self.code).map_err(Error::without_place)?;
        let PictureLayout { origin, cell, corridor, .. } = self.layout;
        let placement = Placement::Grid { grid: grid_of(&stored), origin, cell };
        let nearest = |pixel: Option<[usize; 2]>| {
            pixel.map_or(Ok(None), |pixel| self.nearest_free(&stored, &placement, pixel))
        };
        let mut options = options.clone();
        options.start = options.start.or(nearest(options.start_pixel)?);
        options.goals.extend(nearest(options.goal_pixel)?.filter(|_| options.goals.is_empty()));
        let puzzle = apply(stored, &options)?;
        let note = format!("{}, from the puzzle code in the picture", describe(&puzzle));
        let mut picture = pixels.map(|pixels| Picture::new(pixels, placement, corridor));
        if let (Some(picture), Some(maze)) = (&mut picture, puzzle.as_maze()) {
            picture.plan = maze.__floor_plan().map(Arc::new);
        }
        Ok(Found::Puzzle(Loaded { picture, ..Loaded::new(puzzle, Some(note)) }))
    }

    fn nearest_free(
        &self,
        puzzle: &Puzzle,
        placement: &Placement,
        [x, y]: [usize; 2],
    ) -> Result<Option<Point>> {
        let [width, height] = self.layout.size;
        if x >= width || y >= height {
            return Err(Error::invalid(format!(
                "the pixel {x},{y} is outside the picture of {width}×{height}"
            ))
            .with_help("give x and then y, from the top left corner"));
        }
        let is_free = |&place: &Point| match puzzle {
            Puzzle::Board(board) => board.tile(place).is_some_and(crate::Tile::is_ground),
            Puzzle::Maze(maze) => maze.contains(place),
        };
        Ok(placement.nearest([x, y], grid_of(puzzle).cells().filter(is_free)))
    }
}

/// Another rule set changes what the ground and the obstacles of a board are, as it does in a puzzle file.
fn apply(puzzle: Puzzle, options: &ReadOptions) -> Result<Puzzle> {
    if puzzle.as_board().zip(options.rules).is_some_and(|(board, asked)| board.rule_set() != asked) {
        return native::parse(&Format::Maze.render(&puzzle)?, 1, options).map_err(Error::without_place);
    }
    options.apply(puzzle)
}

fn describe(puzzle: &Puzzle) -> String {
    let (width, height) = (puzzle.size().width(), puzzle.size().height());
    match puzzle {
        Puzzle::Board(board) => format!("{width}×{height} board, rules {}", board.rule_set()),
        Puzzle::Maze(maze) => format!("{width}×{height} {} maze", maze.grid().shape()),
    }
}

/// The text of slipmaze's chunk, which another program may have moved or compressed.
fn line_in_png(file: &[u8]) -> Option<String> {
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().ok()?;
    reader.finish().ok()?;
    let (info, keyword) = (reader.info(), PictureCode::PNG_KEYWORD);
    if let Some(chunk) = info.uncompressed_latin1_text.iter().find(|chunk| chunk.keyword == keyword) {
        return Some(chunk.text.clone());
    }
    if let Some(mut chunk) =
        info.compressed_latin1_text.iter().find(|chunk| chunk.keyword == keyword).cloned()
    {
        return chunk.decompress_text_with_limit(MAX_LINE_BYTES).and_then(|()| chunk.get_text()).ok();
    }
    let mut chunk = info.utf8_text.iter().find(|chunk| chunk.keyword == keyword)?.clone();
    chunk.decompress_text_with_limit(MAX_LINE_BYTES).and_then(|()| chunk.get_text()).ok()
}
