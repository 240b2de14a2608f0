//! Square mazes in the layouts of the Python package maze-dataset.

use slipmaze::{Direction, Maze, Point, Route};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::planes;

const OPEN: [u8; 3] = [255, 255, 255];
const PATH: [u8; 3] = [0, 0, 255];
const START: [u8; 3] = [0, 255, 0];
const GOAL: [u8; 3] = [255, 0, 0];

/// A token's number is its place in this list. Those of the cells follow, in reading order.
const WORDS: [&str; 10] = [
    "<ADJLIST_START>",
    "<ADJLIST_END>",
    "<ORIGIN_START>",
    "<ORIGIN_END>",
    "<TARGET_START>",
    "<TARGET_END>",
    PATH_START,
    PATH_END,
    "<-->",
    ";",
];
const PATH_START: &str = "<PATH_START>";
const PATH_END: &str = "<PATH_END>";

/// Two planes: whether each cell is open downward, and to the right.
pub fn write_connections(maze: &Maze, planes: &mut [u8]) {
    let size = maze.grid().size();
    for (plane, side) in planes.chunks_mut(size.area()).zip([Direction::Down, Direction::Right]) {
        planes::write(size, plane, |cell| maze.has_passage(cell, side as usize).into());
    }
}

fn passages(maze: &Maze) -> impl Iterator<Item = [Point; 2]> {
    maze.cells().flat_map(move |cell| {
        let ways = [
            (Direction::Down, Point::new(cell.row + 1, cell.col)),
            (Direction::Right, Point::new(cell.row, cell.col + 1)),
        ];
        let open = ways.into_iter().filter(move |&(side, _)| maze.has_passage(cell, side as usize));
        open.map(move |(_, beyond)| [cell, beyond])
    })
}

/// Paints a black picture of 2×height+1 rows, 2×width+1 columns and three colours.
pub fn write_pixels(maze: &Maze, route: Option<&Route>, picture: &mut [u8]) {
    let width = 2 * maze.grid().size().width() + 1;
    // Paints the pixel halfway between two cells, which may be the same.
    let mut paint = |[a, b]: [Point; 2], colour: [u8; 3]| {
        let pixel = (a.row + b.row + 1) * width + a.col + b.col + 1;
        picture[3 * pixel..][..3].copy_from_slice(&colour);
    };
    maze.cells().map(|cell| [cell; 2]).chain(passages(maze)).for_each(|pair| paint(pair, OPEN));
    let mut last = maze.start();
    for cell in route.into_iter().flatten() {
        paint([last, cell], PATH);
        paint([cell; 2], PATH);
        last = cell;
    }
    paint([maze.start(); 2], START);
    maze.goals().iter().for_each(|&goal| paint([goal; 2], GOAL));
}

/// The text of each token's number, for mazes of the size of `maze`.
pub fn vocabulary(maze: &Maze) -> Vec<String> {
    let cells = maze.grid().cells().map(|cell| format!("({},{})", cell.row, cell.col));
    WORDS.into_iter().map(str::to_owned).chain(cells).collect()
}

/// The numbers of the tokens. `path` is left out if it is `None`.
///
/// With a `shuffle` seed, the passages come in a random order and each from a random end, as in maze-dataset.
pub fn tokens(maze: &Maze, path: Option<Vec<Point>>, shuffle: Option<u64>) -> Vec<u32> {
    let [
        list_start,
        list_end,
        origin_start,
        origin_end,
        target_start,
        target_end,
        path_start,
        path_end,
        link,
        end,
    ] = std::array::from_fn(|number| number as u32);
    let token = |cell| (WORDS.len() + planes::index(maze.grid().size(), cell)) as u32;
    let mut pairs: Vec<_> = passages(maze).map(|pair| (0, pair.map(token))).collect();
    if let Some(seed) = shuffle {
        for (number, (key, pair)) in (0_u64..).zip(&mut pairs) {
            *key = xxh3_64_with_seed(&number.to_le_bytes(), seed);
            pair.rotate_left((*key % 2) as usize);
        }
        pairs.sort_unstable();
    }
    let mut tokens = vec![list_start];
    tokens.extend(pairs.into_iter().flat_map(|(_, [a, b])| [a, link, b, end]));
    tokens.extend([list_end, origin_start, token(maze.start()), origin_end, target_start]);
    tokens.extend(maze.goals().iter().copied().map(token).chain([target_end]));
    if let Some(path) = path {
        tokens.push(path_start);
        tokens.extend(path.into_iter().map(token).chain([path_end]));
    }
    tokens
}

/// The path in a text of tokens, which may lack either of its marks. Any other text stays whole.
pub fn path_in(text: &str) -> &str {
    let rest = text.split_once(PATH_START).map_or(text, |(_, rest)| rest);
    rest.split_once(PATH_END).map_or(rest, |(path, _)| path)
}
