//! What a code holds, in order. Codes last for ever, so the lists here may only grow at their ends.

use super::{
    bits::{BitReader, BitWriter},
    error::{as_damage, damaged},
    sections,
};
use crate::{
    Board, Door, Edge, Error, Finish, Grid, MAX_CELLS, Maze, Point, Puzzle, Result, Rules, Shape, Size, Tile,
    format::version::Version, grid::lattice::Links, maze::ABSENT, memory,
};

/// A board, or the shape of a maze.
const KINDS: [Option<Shape>; 5] =
    [None, Some(Shape::Square), Some(Shape::Hex), Some(Shape::Triangle), Some(Shape::Circle)];
const EDGES: [Edge; 3] = [Edge::Wall, Edge::Fall, Edge::Wrap];
const FINISHES: [Finish; 2] = [Finish::Catch, Finish::Stop];

/// A column of triangles has the fewest inner walls of any grid: one for two cells.
const MAX_CELLS_PER_BIT: u64 = 2;

pub(super) fn write(out: &mut BitWriter, puzzle: &Puzzle, version: Version) -> Result<()> {
    let grid = puzzle.as_maze().map_or(Grid::square(puzzle.size()), Maze::grid);
    write_choice(out, &KINDS, &puzzle.as_maze().map(|_| grid.shape()))?;
    out.size(grid.size().width())?;
    out.size(grid.size().height())?;
    out.text(puzzle.title().unwrap_or_default())?;
    out.size(grid.index(puzzle.start()))?;
    out.size(puzzle.goals().len())?;
    puzzle.goals().iter().try_for_each(|&goal| out.size(grid.index(goal)))?;
    match puzzle {
        Puzzle::Board(board) => write_board(out, board)?,
        Puzzle::Maze(maze) => write_maze(out, maze)?,
    }
    if version == Version::Two { sections::write(out, puzzle) } else { Ok(()) }
}

/// The first fields: the shape, or `None` for a board, and the grid.
pub(super) fn read_grid(input: &mut BitReader) -> Result<(Option<Shape>, Grid)> {
    let kind = read_choice(input, &KINDS, "kind of puzzle")?;
    let size = Size::new(input.below(MAX_CELLS + 1, "width")?, input.below(MAX_CELLS + 1, "height")?);
    let grid = size.and_then(|size| Grid::new(kind.unwrap_or(Shape::Square), size)).map_err(as_damage)?;
    Ok((kind, grid))
}

pub(super) fn read(mut input: BitReader, version: Version) -> Result<Puzzle> {
    let (kind, grid) = read_grid(&mut input)?;
    if grid.cell_count() as u64 > MAX_CELLS_PER_BIT * input.bits_left() {
        return Err(damaged(format!("it is too short for a puzzle of {}", grid.size())));
    }
    let title = input.text("title")?;
    let start = read_cell(&mut input, grid)?;
    let goals = input.list(|input| read_cell(input, grid))?;
    let mut puzzle: Puzzle = match kind {
        None => read_board(&mut input, version, grid.size(), start, goals)?.into(),
        Some(_) => read_maze(&mut input, grid, start, goals)?.into(),
    };
    if version == Version::Two {
        sections::read(&mut input, grid, &mut puzzle)?;
    }
    input.finish()?;
    puzzle.set_title(&title);
    Ok(puzzle)
}

pub(super) fn write_choice<T: PartialEq>(out: &mut BitWriter, choices: &[T], chosen: &T) -> Result<()> {
    out.size(choices.iter().position(|choice| choice == chosen).expect("every variant has a number"))
}

pub(super) fn read_choice<T: Copy>(input: &mut BitReader, choices: &[T], what: &str) -> Result<T> {
    Ok(choices[input.below(choices.len(), what)?])
}

pub(super) fn read_cell(input: &mut BitReader, grid: Grid) -> Result<Point> {
    Ok(grid.point(input.below(grid.cell_count(), "position")?))
}

/// The tiles whose bits are set in `used`, and how many bits it takes to name one of them.
///
/// The bit of a tile is its number in [`Tile::ALL`].
fn palette(used: usize) -> (Vec<Tile>, u32) {
    let tiles: Vec<_> = Tile::ALL.iter().copied().filter(|&tile| used >> tile as u8 & 1 == 1).collect();
    let width = tiles.len().max(2).next_power_of_two().ilog2();
    (tiles, width)
}

fn write_board(out: &mut BitWriter, board: &Board) -> Result<()> {
    let rules = board.rules();
    write_choice(out, &EDGES, &rules.edge)?;
    write_choice(out, &FINISHES, &rules.finish)?;
    out.number(rules.limit.map_or(0, |limit| u64::from(limit) + 1))?;
    let used = board.tile_kinds().map(|tile| 1 << tile as u8).sum();
    out.size(used)?;
    let (palette, width) = palette(used);
    board.tiles().iter().try_for_each(|tile| {
        let number = palette.iter().position(|used| used == tile).expect("every tile has a number");
        out.bits(number as u32, width)
    })
}

fn read_board(
    input: &mut BitReader,
    version: Version,
    size: Size,
    start: Point,
    goals: Vec<Point>,
) -> Result<Board> {
    let edges = EDGES.iter().take_while(|&&edge| version.has_edge(edge)).count();
    let rules = Rules {
        edge: read_choice(input, &EDGES[..edges], "edge")?,
        finish: read_choice(input, &FINISHES, "finish")?,
        limit: input.number(1 << 32, "limit")?.checked_sub(1).map(|limit| limit as u32),
    };
    let (palette, width) = palette(input.below(1 << version.tiles().len(), "list of tiles")?);
    let mut tiles = memory::reserved(size.area())?;
    for _ in 0..size.area() {
        tiles.push(*palette.get(input.bits(width)? as usize).ok_or_else(|| damaged("a tile is unknown"))?);
    }
    Board::new(size, tiles, start, goals, rules).map_err(as_damage)
}

fn write_maze(out: &mut BitWriter, maze: &Maze) -> Result<()> {
    let (grid, cells) = (maze.grid(), maze.bytes());
    out.size(maze.doors().len())?;
    for door in maze.doors() {
        out.size(grid.index(door.cell))?;
        out.size(door.side)?;
    }
    let masked = cells.contains(&ABSENT);
    out.flag(masked)?;
    if masked {
        cells.iter().try_for_each(|&cell| out.flag(cell != ABSENT))?;
    }
    Links::new(grid)?.for_each_inner_side(|cell, side, next| {
        if cells[cell] == ABSENT || cells[next] == ABSENT {
            return Ok(());
        }
        out.flag(cells[cell] & side.bit() != 0)
    })
}

fn read_maze(input: &mut BitReader, grid: Grid, start: Point, goals: Vec<Point>) -> Result<Maze> {
    let doors =
        input.list(|input| Ok(Door { cell: read_cell(input, grid)?, side: input.below(6, "door")? }))?;
    let mut cells = memory::filled(0, grid.cell_count())?;
    if input.flag()? {
        for cell in &mut cells {
            *cell = if input.flag()? { 0 } else { ABSENT };
        }
    }
    let links = Links::new(grid)?;
    links.for_each_inner_side(|cell, side, next| {
        if cells[cell] != ABSENT && cells[next] != ABSENT && input.flag()? {
            links.toggle(&mut cells, cell, side);
        }
        Ok::<_, Error>(())
    })?;
    Maze::from_bytes(grid, cells, doors, start, goals).map_err(as_damage)
}
