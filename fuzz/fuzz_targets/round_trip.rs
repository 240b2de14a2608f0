//! Any small board or maze, with any title and custom key, written and read back.
#![no_main]

use slipmaze::{
    Board, Direction, Edge, Fence, Finish, Grid, MazeBuilder, Point, Puzzle, Result, Rules, Shape, Size, Tile,
};

fn build([kind, width, height, limit, ends @ ..]: [u8; 10], cells: &[u8]) -> Result<Puzzle> {
    let size = Size::new(usize::from(width % 9), usize::from(height % 9))?;
    let mut ends = ends.chunks(2).map(|end| Point::new(usize::from(end[0] % 9), usize::from(end[1] % 9)));
    let (start, goals) = (ends.next().unwrap_or_default(), ends.collect());
    let bytes = cells.iter().copied().chain(std::iter::repeat(0));
    let Some(&shape) = Shape::ALL.get(usize::from(kind % 8)) else {
        let mut rules = Rules::default();
        rules.edge = Edge::ALL[usize::from(kind >> 4) % Edge::ALL.len()];
        rules.finish = Finish::ALL[usize::from(kind >> 1 & 1)];
        rules.limit = limit.checked_sub(1).map(u32::from);
        let tiles = bytes.take(size.area()).map(|byte| Tile::ALL[usize::from(byte) % Tile::ALL.len()]);
        let goals = if kind & 8 == 0 { goals } else { Vec::new() };
        let mut board = Board::new(size, tiles.collect(), start, goals, rules)?;
        board.set_ground(if kind & 1 == 0 { Tile::Ice } else { Tile::Floor })?;
        add_pieces_and_fences(&mut board, cells.get(size.area()..).unwrap_or_default())?;
        return Ok(board.into());
    };
    let grid = Grid::new(shape, size)?;
    let mut builder = MazeBuilder::new(grid)?;
    for (cell, byte) in grid.cells().zip(bytes) {
        if byte >= 0xc0 {
            builder.remove(cell)?;
        } else {
            grid.sides(cell)
                .filter(|side| byte >> side & 1 == 1)
                .try_for_each(|side| builder.open(cell, side))?;
        }
    }
    Ok(builder.build(start, goals)?.into())
}

/// Each pair of bytes is a place, and a stone, a crate or the side of a fence.
fn add_pieces_and_fences(board: &mut Board, bytes: &[u8]) -> Result<()> {
    let (mut stones, mut crates, mut fences) = (Vec::new(), Vec::new(), Vec::new());
    for pair in bytes.chunks_exact(2) {
        let cell = Point::new(usize::from(pair[0] >> 4), usize::from(pair[0] & 15));
        match usize::from(pair[1] % 6) {
            4 => stones.push(cell),
            5 => crates.push(cell),
            side => fences.push(Fence { cell, side: Direction::ALL[side] }),
        }
    }
    board.set_pieces(stones, crates)?;
    board.set_fences(fences)
}

libfuzzer_sys::fuzz_target!(|input: ([u8; 10], &str, &[u8])| {
    if let Ok(mut puzzle) = build(input.0, input.2) {
        puzzle.set_title(input.1);
        if let Some((name, text)) = input.1.split_once('=') {
            drop(puzzle.set_custom_keys(vec![(format!("x-{name}"), text.to_owned())]));
        }
        slipmaze_fuzz::examine(&puzzle);
    }
});
