//! The formats that know only free tiles and obstacles: `blocks`, `matrix` and `contest`.

use std::{borrow::Cow, io::Write};

use super::{Record, maze_blocks, rows};
use crate::{Board, Direction, Error, Mechanic, Message, Point, Puzzle, Result, Route, RuleSet, Tile};

/// The puzzle as a board that the format of that name can hold.
pub(super) fn as_board<'a>(puzzle: &'a Puzzle, format: &str) -> Result<Cow<'a, Board>> {
    let board = match puzzle {
        Puzzle::Maze(maze) => return Ok(Cow::Owned(maze.to_board()?)),
        Puzzle::Board(board) => board,
    };
    let lost = unwritable_tiles(board).map(|tiles| tiles + " tiles").or_else(|| {
        let mechanic = Mechanic::ALL.iter().find(|&&mechanic| board.has_mechanic(mechanic))?;
        Some(if *mechanic == Mechanic::Stones { "several stones".to_owned() } else { mechanic.to_string() })
    });
    let Some(lost) = lost else { return Ok(Cow::Borrowed(board)) };
    Err(Error::invalid(format!("the {format} format cannot hold a board with {lost}"))
        .with_help("use the format maze, json or code"))
}

/// Names the tiles that could not be read back. A reader gets one ground and one obstacle, each from a rule set.
fn unwritable_tiles(board: &Board) -> Option<String> {
    let is_in_rule_set =
        |tile| RuleSet::ALL.iter().any(|rules| [rules.ground(), rules.obstacle()].contains(&tile));
    if let Some(other) = board.tile_kinds().find(|&tile| !is_in_rule_set(tile)) {
        return Some(other.to_string());
    }
    [Tile::is_ground, Tile::is_obstacle].into_iter().find_map(|is_in_group| {
        let mut kinds = board.tile_kinds().filter(|&tile| is_in_group(tile));
        Some(format!("both {} and {}", kinds.next()?, kinds.next()?))
    })
}

/// Every free tile that `route` leaves, with the direction in which it leaves.
///
/// A broken block that it crosses is left out, because the obstacles must read back as they were.
fn route_tiles<'a>(
    board: &'a Board,
    route: Option<&'a Route>,
) -> impl Iterator<Item = (Point, Direction)> + 'a {
    // Where nothing slides, a move leaves only the tile that it starts on. That spares a huge maze a trace a move.
    let walked = route.filter(|_| !board.has_slippery_tiles()).into_iter();
    let steps =
        walked.flat_map(|route| route.points().zip(route.directions().unwrap_or_default().iter().copied()));
    let slid = route.filter(|_| board.has_slippery_tiles()).into_iter();
    let slides = slid.flat_map(|route| route.traces_on(board)).flat_map(|trace| trace.crossed);
    steps.chain(slides).filter(|&(point, _)| board.tile(point).is_some_and(Tile::is_ground))
}

/// Gives each tile one of two characters.
fn either(free: u8, obstacle: u8) -> impl Fn(Tile) -> u8 {
    move |tile| if tile.is_obstacle() { obstacle } else { free }
}

/// `#`, `.`, `S` and `G`, with the route as `+`.
pub(super) fn write_blocks(out: &mut dyn Write, record: &Record) -> Result<()> {
    if let Puzzle::Maze(maze) = record.puzzle {
        return maze_blocks::write(out, maze, record.route());
    }
    let board = as_board(record.puzzle, "blocks")?;
    let route = route_tiles(&board, record.route()).map(|(tile, _)| (tile, b'+'));
    let goals = board.goals().iter().map(|&goal| (goal, b'G'));
    rows::write(out, &board, either(b'.', b'#'), route.chain(goals).chain([(board.start(), b'S')]), false)
}

/// 0 and 1, with the route as 2 right, 3 down, 4 left and 5 up.
pub(super) fn write_matrix(out: &mut dyn Write, record: &Record) -> Result<()> {
    let board = as_board(record.puzzle, "matrix")?;
    let maze_route =
        record.route().filter(|_| record.puzzle.as_maze().is_some()).map(Route::on_tiles).transpose()?;
    let route = route_tiles(&board, maze_route.as_ref().or(record.route()))
        .map(|(tile, way)| (tile, b'2' + way as u8));
    rows::write(out, &board, either(b'0', b'1'), route, true)
}

/// A size line, then 0 ice, 1 block, 2 start and 3 goal.
pub(super) fn write_contest(out: &mut dyn Write, record: &Record) -> Result<()> {
    let board = as_board(record.puzzle, "contest")?;
    let goal = match *board.goals() {
        [goal] if goal != board.start() => goal,
        _ => {
            return Err(Error::invalid("the contest format needs exactly one goal, apart from the start")
                .with_help(Message::template("choose one with {goal ROW,COL}, or use the format maze")));
        }
    };
    writeln!(out, "{} {}", board.size().width(), board.size().height())?;
    rows::write(out, &board, either(b'0', b'1'), [(board.start(), b'2'), (goal, b'3')].into_iter(), true)
}
