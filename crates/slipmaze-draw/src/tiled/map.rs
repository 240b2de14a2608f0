//! What a map holds, in either syntax.

use std::borrow::Cow;

use slipmaze::{Board, Direction, Error, ErrorKind, Message, Point, Puzzle, Shape, Size};

use super::{Brush, Tileset};
use crate::{Result, invalid};

/// The most tiles that `slipmaze` reads back.
const MOST_TILES: usize = 1 << 22;

/// The name of the tileset.
pub(super) const TILESET: &str = "slipmaze";

/// The version of Tiled's formats.
pub(super) const VERSION: &str = "1.8";

pub(super) struct Map {
    pub size: Size,
    /// In pixels.
    pub tile_size: u32,
    pub properties: Vec<(String, String)>,
    /// The name of the tileset's picture.
    pub image: String,
    /// Its width and its height.
    pub image_size: [u32; 2],
    /// From the bottom: the name, and the number of each tile in reading order.
    pub layers: [(&'static str, Vec<u8>); 5],
}

impl Map {
    pub fn new(puzzle: &Puzzle, tileset: &Tileset) -> Result<Self> {
        let board = board_of(puzzle)?;
        let rules = board.rules();
        let limit = rules.limit.map_or_else(|| "none".to_owned(), |limit| limit.to_string());
        let settings = [
            ("rules", board.rule_set().name()),
            ("edge", rules.edge.name()),
            ("finish", rules.finish.name()),
            ("limit", limit.as_str()),
            ("title", puzzle.title().unwrap_or_default()),
        ];
        let properties = settings.into_iter().chain(puzzle.custom_keys());
        Ok(Self {
            size: board.size(),
            tile_size: tileset.tile_size,
            properties: properties.map(|(name, text)| (name.to_owned(), text.to_owned())).collect(),
            image: tileset.file_name(),
            image_size: tileset.image_size,
            layers: layers(&board),
        })
    }

    /// The numbers of a layer with commas between them, and a line for each row.
    pub fn csv(&self, numbers: &[u8]) -> String {
        let row = |row: &[u8]| row.iter().map(u8::to_string).collect::<Vec<_>>().join(",");
        numbers.chunks(self.size.width()).map(row).collect::<Vec<_>>().join(",\n")
    }
}

fn board_of(puzzle: &Puzzle) -> Result<Cow<'_, Board>> {
    let check_size = |size: Size| {
        let fault = || Error::new(ErrorKind::TooLarge, format!("a Tiled map has at most {MOST_TILES} tiles"));
        if size.area() <= MOST_TILES { Ok(()) } else { Err(fault().with_help("use a smaller puzzle")) }
    };
    check_size(puzzle.size())?;
    let board = match puzzle {
        Puzzle::Board(board) => Cow::Borrowed(board),
        Puzzle::Maze(maze) if maze.grid().shape() == Shape::Square => Cow::Owned(maze.to_board()?),
        Puzzle::Maze(maze) => {
            return Err(invalid(
                format!(
                    "a Tiled map holds square tiles, and the shape of this maze is {}",
                    maze.grid().shape()
                ),
                Message::template("use a square maze, or {format json}, which holds every shape"),
            ));
        }
    };
    check_size(board.size()).map(|()| board)
}

/// Ground lies under everything, so that erasing a tile leaves ground. A piece may stand on a goal.
fn layers(board: &Board) -> [(&'static str, Vec<u8>); 5] {
    let index = |place: Point| place.row * board.size().width() + place.col;
    let [mut ground, mut tiles, mut goals, mut pieces, mut fences] =
        [(); 5].map(|()| vec![0; board.size().area()]);
    for (at, &tile) in board.tiles().iter().enumerate() {
        ground[at] = Brush::Tile(if tile.is_ground() { tile } else { board.ground() }).number();
        tiles[at] = if tile.is_ground() { 0 } else { Brush::Tile(tile).number() };
    }
    for &goal in board.goals() {
        goals[index(goal)] = Brush::Goal.number();
    }
    let start = [board.start()];
    for (brush, places) in
        [(Brush::Start, &start[..]), (Brush::Stone, board.stones()), (Brush::Crate, board.crates())]
    {
        for &place in places {
            pieces[index(place)] = brush.number();
        }
    }
    // A fence is on one of its two tiles only, so that one stroke of the eraser takes it away.
    for same_cell in board.fences().chunk_by(|a, b| a.cell == b.cell) {
        let has_side = |side: &Direction| same_cell.iter().any(|fence| fence.side == *side);
        let sides = Direction::ALL.into_iter().filter(has_side).map(|side| 1 << side as u8).sum();
        fences[index(same_cell[0].cell)] = Brush::Fences(sides).number();
    }
    [("ground", ground), ("tiles", tiles), ("goals", goals), ("pieces", pieces), ("fences", fences)]
}
