//! A puzzle as arrays with one number for each cell, in reading order.

use slipmaze::{Direction, Point, Puzzle, Size, State, Tile};

/// The directions in the order of their numbers and bits in Python.
pub const ACTIONS: [Direction; 4] = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];

const PLAYER: u8 = 1;
const OTHER_STONE: u8 = 2;
const CRATE: u8 = 3;

pub fn index(size: Size, point: Point) -> usize {
    point.row * size.width() + point.col
}

/// Sets each item of `plane` to the `value` of its place.
pub fn write<T>(size: Size, plane: &mut [T], value: impl Fn(Point) -> T) {
    for (row, items) in plane.chunks_mut(size.width()).enumerate() {
        for (col, item) in items.iter_mut().enumerate() {
            *item = value(Point::new(row, col));
        }
    }
}

/// A bit for each of the [`ACTIONS`] that passes the `test`.
pub fn action_bits(test: impl Fn(Direction) -> bool) -> u8 {
    (0..).zip(ACTIONS).map(|(bit, direction)| u8::from(test(direction)) << bit).sum()
}

/// The number of each tile, at the start or in `state`. A maze is floor, and wall where a mask leaves it out.
pub fn write_tiles(puzzle: &Puzzle, state: Option<&State>, plane: &mut [u8]) {
    write(puzzle.size(), plane, |point| {
        let tile = match (puzzle, state) {
            (Puzzle::Board(board), Some(state)) => board.tile_in(state, point),
            (Puzzle::Board(board), None) => board.tile(point),
            (Puzzle::Maze(maze), _) => maze.contains(point).then_some(Tile::Floor),
        };
        tile.unwrap_or(Tile::Wall) as u8
    });
}

/// The sides that a thin wall closes. A maze's doors are only drawn, and so count as closed.
pub fn write_walls(puzzle: &Puzzle, plane: &mut [u8]) {
    write(puzzle.size(), plane, |point| {
        action_bits(|side| match puzzle {
            Puzzle::Board(board) => board.is_stopped_by_fence(point, side),
            Puzzle::Maze(maze) => !maze.has_passage(point, side as usize),
        })
    });
}

/// Marks the player, the other stones and the crates in a plane of zeros.
pub fn write_pieces(size: Size, player: Point, stones: &[Point], crates: &[Point], plane: &mut [u8]) {
    for (points, number) in [(stones, OTHER_STONE), (crates, CRATE), (&[player][..], PLAYER)] {
        for &point in points {
            plane[index(size, point)] = number;
        }
    }
}
