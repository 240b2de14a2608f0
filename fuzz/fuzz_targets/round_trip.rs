//! Any small board or maze, with any title, written and read back.
#![no_main]

use slipmaze::{Board, Edge, Finish, Grid, MazeBuilder, Point, Puzzle, Result, Rules, Shape, Size, Tile};

fn build([kind, width, height, limit, ends @ ..]: [u8; 10], cells: &[u8]) -> Result<Puzzle> {
    let size = Size::new(usize::from(width % 9), usize::from(height % 9))?;
    let mut ends = ends.chunks(2).map(|end| Point::new(usize::from(end[0] % 9), usize::from(end[1] % 9)));
    let (start, goals) = (ends.next().unwrap_or_default(), ends.collect());
    let bytes = cells.iter().copied().chain(std::iter::repeat(0));
    let Some(&shape) = Shape::ALL.get(usize::from(kind % 8)) else {
        let tiles = bytes.take(size.area()).map(|byte| Tile::ALL[usize::from(byte) % Tile::ALL.len()]);
        let mut rules = Rules::default();
        rules.edge = Edge::ALL[usize::from(kind & 1)];
        rules.finish = Finish::ALL[usize::from(kind >> 1 & 1)];
        rules.limit = limit.checked_sub(1).map(u32::from);
        return Ok(Board::new(size, tiles.collect(), start, goals, rules)?.into());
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

libfuzzer_sys::fuzz_target!(|input: ([u8; 10], &str, &[u8])| {
    if let Ok(mut puzzle) = build(input.0, input.2) {
        puzzle.set_title(input.1);
        slipmaze_fuzz::examine(&puzzle);
    }
});
