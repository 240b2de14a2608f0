//! The arrays of a batch: the shape of each, which puzzles have it, and how one puzzle's part is written.
#![expect(clippy::unnecessary_wraps, reason = "every writer has the same type")]
use std::sync::Arc;

use slipmaze::{Board, Maze, Message, Point, Puzzle, Result, Route, Shape, Size, analyze::GoalDistances};

use super::Puzzles;
use crate::{errors::invalid, maze_dataset, planes, work::Workers};

#[derive(Clone, Copy)]
pub struct NumberType {
    /// As `numpy` calls it.
    pub name: &'static str,
    bytes: usize,
}

const BOOL: NumberType = NumberType { name: "bool", bytes: 1 };
const BYTE: NumberType = NumberType { name: "uint8", bytes: 1 };
const INT: NumberType = NumberType { name: "int32", bytes: 4 };
const ID: NumberType = NumberType { name: "S16", bytes: 16 };

/// Stands for a number of moves where there is no way.
const NO_WAY: i32 = -1;

/// Writes the part of the puzzle of that number, into bytes that are all zero.
type Writer = fn(&Puzzles, usize, &Workers, &mut [u8]) -> Result<()>;

pub struct Layout {
    pub number_type: NumberType,
    /// That of one puzzle's part.
    pub shape: Vec<usize>,
    pub write: Writer,
}

impl Layout {
    /// The length of one puzzle's part.
    pub fn bytes(&self) -> usize {
        self.shape.iter().product::<usize>() * self.number_type.bytes
    }
}

/// The layout of the array of that name, if these puzzles have it.
pub fn layout(name: &str, puzzles: &[Arc<Puzzle>]) -> Result<Layout> {
    let plane = |size: Size| vec![size.height(), size.width()];
    let square_plane = || square_size(name, puzzles).map(plane);
    let maze_size = || first_square_maze(name, puzzles).map(|maze| maze.grid().size());
    let picture = || maze_size().map(|size| vec![2 * size.height() + 1, 2 * size.width() + 1, 3]);
    let (number_type, shape, write): (_, _, Writer) = match name {
        "start" => (INT, vec![2], start),
        "goal" => (INT, vec![2], goal),
        "moves" => (INT, vec![], moves),
        "canonical_id" => (ID, vec![], canonical_id),
        "distance" => (INT, square_plane()?, distance),
        "optimal_actions" => (BYTE, square_plane()?, optimal_actions),
        "tiles" => (BYTE, square_plane()?, tiles),
        "walls" => (BYTE, square_plane()?, walls),
        "pieces" => (BYTE, square_plane()?, pieces),
        "connection_list" => (BOOL, [vec![2], plane(maze_size()?)].concat(), connection_list),
        "pixels" => (BYTE, picture()?, pixels::<true>),
        "unsolved_pixels" => (BYTE, picture()?, pixels::<false>),
        _ => unreachable!("the package asks for no array called {name}"),
    };
    Ok(Layout { number_type, shape, write })
}

/// The size of puzzles that all have the same one, and square cells.
fn square_size(name: &str, puzzles: &[Arc<Puzzle>]) -> Result<Size> {
    let size = puzzles.first().ok_or_else(|| invalid("there are no puzzles", "give at least one"))?.size();
    for puzzle in puzzles {
        if let Some(shape) =
            puzzle.as_maze().map(|maze| maze.grid().shape()).filter(|&it| it != Shape::Square)
        {
            let name = name.trim_start_matches("unsolved_");
            return Err(invalid(format!("`{name}` is for square cells, not {shape}"), "leave out `shape`"));
        }
        if puzzle.size() != size {
            let message =
                format!("an array needs one size, and there are puzzles of {size} and {}", puzzle.size());
            return Err(invalid(message, Message::template("give a {size}")));
        }
    }
    Ok(size)
}

/// The first of the puzzles, if all are square mazes of one size.
pub fn first_square_maze<'a>(name: &str, puzzles: &'a [Arc<Puzzle>]) -> Result<&'a Maze> {
    if puzzles.iter().any(|puzzle| puzzle.as_maze().is_none()) {
        let name = name.trim_start_matches("unsolved_");
        return Err(invalid(format!("`{name}` is for mazes of cells, and not for boards"), "use `tiles`"));
    }
    square_size(name, puzzles).map(|_| maze(&puzzles[0]))
}

/// One of the puzzles that [`first_square_maze`] has accepted.
pub fn maze(puzzle: &Puzzle) -> &Maze {
    puzzle.as_maze().expect("all are mazes")
}

fn write_point(point: Point, bytes: &mut [u8]) {
    bytes.copy_from_slice([point.row, point.col].map(|number| (number as i32).to_ne_bytes()).as_flattened());
}

fn start(puzzles: &Puzzles, number: usize, _: &Workers, bytes: &mut [u8]) -> Result<()> {
    write_point(puzzles.all[number].start(), bytes);
    Ok(())
}

fn goal(puzzles: &Puzzles, number: usize, _: &Workers, bytes: &mut [u8]) -> Result<()> {
    match puzzles.all[number].goals() {
        &[goal] => write_point(goal, bytes),
        goals => return Err(invalid(format!("it has {} goals", goals.len()), "use each puzzle's `goals`")),
    }
    Ok(())
}

fn moves(puzzles: &Puzzles, number: usize, workers: &Workers, bytes: &mut [u8]) -> Result<()> {
    let moves = puzzles.route(number, workers)?.map(Route::moves);
    bytes.copy_from_slice(&moves.map_or(NO_WAY, |moves| moves as i32).to_ne_bytes());
    Ok(())
}

fn canonical_id(puzzles: &Puzzles, number: usize, _: &Workers, bytes: &mut [u8]) -> Result<()> {
    bytes.copy_from_slice(puzzles.all[number].canonical_id().to_string().as_bytes());
    Ok(())
}

fn distance(puzzles: &Puzzles, number: usize, workers: &Workers, bytes: &mut [u8]) -> Result<()> {
    let puzzle = &puzzles.all[number];
    let distances = GoalDistances::new(puzzle, &mut workers.budget())?;
    planes::write(puzzle.size(), bytes.as_chunks_mut().0, |point| {
        distances.get(point).map_or(NO_WAY, |moves| moves as i32).to_ne_bytes()
    });
    Ok(())
}

fn optimal_actions(puzzles: &Puzzles, number: usize, workers: &Workers, bytes: &mut [u8]) -> Result<()> {
    let puzzle = &puzzles.all[number];
    let distances = GoalDistances::new(puzzle, &mut workers.budget())?;
    planes::write(puzzle.size(), bytes, |point| planes::action_bits(|way| distances.is_optimal(point, way)));
    Ok(())
}

fn tiles(puzzles: &Puzzles, number: usize, _: &Workers, bytes: &mut [u8]) -> Result<()> {
    let puzzle = &puzzles.all[number];
    if puzzle.as_maze().is_some() {
        return Err(invalid(
            "a maze of cells has no `tiles`",
            "use `connection_list`, `walls` or `pixels()`",
        ));
    }
    planes::write_tiles(puzzle, None, bytes);
    Ok(())
}

fn walls(puzzles: &Puzzles, number: usize, _: &Workers, bytes: &mut [u8]) -> Result<()> {
    planes::write_walls(&puzzles.all[number], bytes);
    Ok(())
}

fn pieces(puzzles: &Puzzles, number: usize, _: &Workers, bytes: &mut [u8]) -> Result<()> {
    let (puzzle, board) = (&puzzles.all[number], puzzles.all[number].as_board());
    let (stones, crates) = (board.map_or(&[][..], Board::stones), board.map_or(&[][..], Board::crates));
    planes::write_pieces(puzzle.size(), puzzle.start(), stones, crates, bytes);
    Ok(())
}

fn connection_list(puzzles: &Puzzles, number: usize, _: &Workers, bytes: &mut [u8]) -> Result<()> {
    maze_dataset::write_connections(maze(&puzzles.all[number]), bytes);
    Ok(())
}

fn pixels<const HAS_SOLUTION: bool>(
    puzzles: &Puzzles,
    number: usize,
    workers: &Workers,
    bytes: &mut [u8],
) -> Result<()> {
    let route = if HAS_SOLUTION { puzzles.route(number, workers)? } else { None };
    maze_dataset::write_pixels(maze(&puzzles.all[number]), route, bytes);
    Ok(())
}
