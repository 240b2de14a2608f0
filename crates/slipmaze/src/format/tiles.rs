//! The formats that know only free tiles and obstacles: `blocks`, `matrix` and `contest`.

use std::{borrow::Cow, io::Write};

use super::{Format, Record, rows};
use crate::{Board, Error, Point, Puzzle, Result, Route, RuleSet, Tile};

/// The puzzle and its route on tiles.
fn on_tiles<'a>(record: &Record<'a>, format: Format) -> Result<(Cow<'a, Board>, Option<Cow<'a, Route>>)> {
    match record.puzzle {
        Puzzle::Maze(maze) => Ok((
            Cow::Owned(maze.to_board()?),
            record.route().map(Route::on_tiles).transpose()?.map(Cow::Owned),
        )),
        Puzzle::Board(board) => {
            let has = |tile| board.tiles().contains(&tile);
            let mixed = match () {
                () if has(Tile::Hole) => "holes",
                () if has(Tile::Floor) && has(Tile::Ice) => "both floor and ice",
                () if has(Tile::Wall) && has(Tile::Block) => "both walls and blocks",
                () => return Ok((Cow::Borrowed(board), record.route().map(Cow::Borrowed))),
            };
            Err(Error::invalid(format!("the {format} format cannot hold a board with {mixed}"))
                .with_help("use the format maze, json or code"))
        }
    }
}

/// Every tile that a route leaves, with the direction in which it leaves.
fn trail(route: &Route) -> impl Iterator<Item = (Point, crate::Direction)> + '_ {
    let moves = route.points().zip(route.points().skip(1)).zip(route.directions().unwrap_or_default());
    moves.flat_map(|((from, to), &direction)| {
        let tiles = std::iter::successors(Some(from), move |tile| Some(tile.step(direction)));
        tiles.take_while(move |&tile| tile != to).map(move |tile| (tile, direction))
    })
}

/// The trail, but not where it crosses a broken block: the obstacles must read back as they were.
fn free_trail<'a>(board: &'a Board, route: Option<&'a Route>) -> impl Iterator<Item = (Point, u8)> + 'a {
    let is_free = |tile| board.tile(tile).is_some_and(Tile::is_ground);
    route
        .into_iter()
        .flat_map(trail)
        .filter(move |&(tile, _)| is_free(tile))
        .map(|(tile, way)| (tile, way as u8))
}

fn either(free: u8, obstacle: u8) -> impl Fn(Tile) -> u8 {
    move |tile| if tile.is_obstacle() { obstacle } else { free }
}

/// `#`, `.`, `S` and `G`, with the route as `+`.
pub(super) fn write_blocks(out: &mut dyn Write, record: &Record) -> Result<()> {
    if let Puzzle::Maze(maze) = record.puzzle {
        return super::maze_blocks::write(out, maze, record.route());
    }
    let (board, route) = on_tiles(record, Format::Blocks)?;
    let route = free_trail(&board, route.as_deref()).map(|(tile, _)| (tile, b'+'));
    let goals = board.goals().iter().map(|&goal| (goal, b'G'));
    rows::write(out, &board, either(b'.', b'#'), route.chain(goals).chain([(board.start(), b'S')]), false)
}

/// 0 and 1, with the route as 2 right, 3 down, 4 left and 5 up.
pub(super) fn write_matrix(out: &mut dyn Write, record: &Record) -> Result<()> {
    let (board, route) = on_tiles(record, Format::Matrix)?;
    let route = free_trail(&board, route.as_deref()).map(|(tile, way)| (tile, b'2' + way));
    rows::write(out, &board, either(b'0', b'1'), route, true)
}

/// A size line, then 0 ice, 1 block, 2 start and 3 goal.
pub(super) fn write_contest(out: &mut dyn Write, record: &Record) -> Result<()> {
    let (board, _) = on_tiles(record, Format::Contest)?;
    let goal = match *board.goals() {
        [goal] if goal != board.start() => goal,
        _ => {
            return Err(Error::invalid("the contest format needs exactly one goal, apart from the start")
                .with_help("choose one with --goal ROW,COL, or use the format maze"));
        }
    };
    writeln!(out, "{} {}", board.size().width(), board.size().height())?;
    rows::write(out, &board, either(b'0', b'1'), [(board.start(), b'2'), (goal, b'3')].into_iter(), true)
}

/// What reading back would not restore, given the rule set that the format is read under.
pub(super) fn losses(puzzle: &Puzzle, format: Format, read_as: RuleSet) -> Vec<String> {
    let mut flags = Vec::new();
    let (rule_set, rules) = match puzzle {
        Puzzle::Board(board) => (board.rule_set(), board.rules()),
        Puzzle::Maze(_) => (RuleSet::Walk, RuleSet::Walk.rules()),
    };
    let defaults = rule_set.rules();
    if rule_set != read_as {
        flags.push(format!("--rules {rule_set}"));
    }
    if rules.edge != defaults.edge {
        flags.push(format!("--edge {}", rules.edge));
    }
    if rules.finish != defaults.finish {
        flags.push(format!("--finish {}", rules.finish));
    }
    if rules.limit != defaults.limit {
        flags.push(rules.limit.map_or_else(|| "--limit none".to_owned(), |limit| format!("--limit {limit}")));
    }
    let mut losses = Vec::new();
    if !flags.is_empty() {
        losses.push(format!("the {format} format does not hold the rules; read it with {}", flags.join(" ")));
    }
    if format == Format::Matrix && !has_evident_ends(puzzle) {
        losses.push(
            "the matrix format does not mark the ends; a reader takes the doors, or --start and --goal"
                .into(),
        );
    } else if format != Format::Matrix && puzzle.is_goal(puzzle.start()) {
        losses.push(format!("the {format} format cannot show a goal under the start; read it with --goal"));
    }
    losses
}

/// Whether a reader of the bare matrix chooses the puzzle's own ends. A large one is not worth the trial.
fn has_evident_ends(puzzle: &Puzzle) -> bool {
    const MOST_TILES: usize = 1 << 16;
    let read_back = || Format::Matrix.render(puzzle)?.parse::<Puzzle>();
    puzzle.as_board().is_some_and(|board| board.size().area() <= MOST_TILES)
        && read_back().is_ok_and(|read| (read.start(), read.goals()) == (puzzle.start(), puzzle.goals()))
}
