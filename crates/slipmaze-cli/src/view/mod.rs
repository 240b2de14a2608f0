//! The `text` format: puzzles and solutions for people. How it looks may change between releases.

mod board;
pub mod comparison;
mod ink;
mod labels;
mod maze;
mod move_list;
pub mod search;
mod spaced;
mod table;

use std::io::{self, Write};

use slipmaze::{
    Board, Edge, Fence, Finish, Landing, Point, Puzzle, Route, RuleSet, Tile, Trace,
    solve::{Outcome, Reason},
};

pub use labels::tile_name;

use crate::console;

/// The most cells that are drawn in characters. Nobody can read more than that on a terminal.
const MOST_CELLS: usize = 250_000;

/// The longest shortest route that is also listed move by move.
const MOST_LISTED: usize = 200;

/// The width to which keys and lists are wrapped.
const LINE_WIDTH: usize = 80;

/// A heading, the drawing, and the solution in words if there is one.
pub fn write(
    out: &mut dyn Write,
    source: Option<&str>,
    puzzle: &Puzzle,
    outcome: Option<&Outcome>,
    has_colour: bool,
) -> io::Result<()> {
    writeln!(out, "{}", heading(source, puzzle))?;
    draw(out, puzzle, outcome.and_then(Outcome::route), &[], &[], has_colour)?;
    outcome.map_or(Ok(()), |outcome| explain(out, puzzle, outcome))
}

/// One line: where the puzzle is from, its title, its size and its rules.
pub fn heading(source: Option<&str>, puzzle: &Puzzle) -> String {
    let size = puzzle.size();
    let what = match puzzle {
        Puzzle::Maze(maze) if maze.grid().shape() == slipmaze::Shape::Circle => {
            format!("circle maze of {}", console::count(size.height(), "ring"))
        }
        Puzzle::Maze(maze) => format!("{}×{} {} maze", size.width(), size.height(), maze.grid().shape()),
        Puzzle::Board(board) => format!("{}×{} {}", size.width(), size.height(), describe(board)),
    };
    let parts: Vec<_> = source.into_iter().chain(puzzle.title()).chain([what.as_str()]).collect();
    console::clean(&parts.join(": "))
}

fn describe(board: &Board) -> String {
    let rules = board.rules();
    let kind = match board.rule_set() {
        RuleSet::Walk => "board".to_owned(),
        rule_set => format!("{rule_set} board"),
    };
    let edge = match rules.edge {
        Edge::Fall => Some("open edge".to_owned()),
        Edge::Wrap => Some("wrapping edge".to_owned()),
        _ => None,
    };
    let finish =
        (rules.finish == Finish::Stop && !board.goals().is_empty()).then(|| "stop on the goal".to_owned());
    let limit = rules.limit.map(|limit| format!("limit {limit}"));
    [Some(kind), edge, finish, limit].into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// Draws `puzzle` with `route`, and with each of `marks` as its character.
pub fn draw(
    out: &mut dyn Write,
    puzzle: &Puzzle,
    route: Option<&Route>,
    marks: &[(Point, char)],
    idle_fences: &[Fence],
    has_colour: bool,
) -> io::Result<()> {
    if puzzle.size().area() > MOST_CELLS {
        return writeln!(out, "(too large to draw here: use --format blocks, or -o FILE.png)");
    }
    match puzzle {
        Puzzle::Maze(maze) => ink::write(out, &maze::draw(maze, route, marks), has_colour),
        Puzzle::Board(board) if board.has_only_floor_and_walls() => {
            ink::write(out, &board::draw_as_maze(board, route, marks), has_colour)
        }
        Puzzle::Board(board) if !board.is_plain() => {
            let traces: Vec<_> = route.iter().flat_map(|route| route.traces_on(board)).collect();
            ink::write(out, &spaced::draw(board, &traces, marks, idle_fences), has_colour)?;
            writeln!(out, "{}", wrapped(labels::key(board, &[traces]), "   ", LINE_WIDTH).join("\n"))
        }
        Puzzle::Board(board) => {
            let traces: Vec<_> = route.iter().flat_map(|route| route.traces_on(board)).collect();
            ink::write(out, &board::draw_with_letters(board, &traces, marks), has_colour)?;
            writeln!(out, "{}", board::legend(board, &traces))
        }
    }
}

/// `parts` with `gap` between them, in as few lines as fit `width`.
pub fn wrapped(parts: impl IntoIterator<Item: AsRef<str>>, gap: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for part in parts {
        let part = part.as_ref();
        let has_room = |line: &&mut String| line.chars().count() + gap.len() + part.chars().count() <= width;
        match lines.last_mut().filter(has_room) {
            Some(line) => line.extend([gap, part]),
            None => lines.push(part.to_owned()),
        }
    }
    lines
}

/// Why `puzzle` has no solution. On a board with gems, the goal alone may well be in reach.
pub fn why_unsolvable(puzzle: &Puzzle, reason: Reason) -> String {
    if reason != Reason::NoWay || !has_gems(puzzle) {
        return reason.to_string();
    }
    let goal = if puzzle.goals().is_empty() { "" } else { " and then reaches the goal" };
    format!("no sequence of moves takes every gem{goal}")
}

fn has_gems(puzzle: &Puzzle) -> bool {
    puzzle.as_board().is_some_and(|board| board.has_tile(Tile::Gem))
}

/// `3 throws` in curling, and `3 moves` anywhere else.
pub fn moves(puzzle: &Puzzle, number: usize) -> String {
    let is_curling = puzzle.as_board().is_some_and(|board| board.rule_set() == RuleSet::Curling);
    console::count(number, if is_curling { "throw" } else { "move" })
}

/// The outcome in one line.
pub fn summary(puzzle: &Puzzle, outcome: &Outcome) -> String {
    let slides = puzzle.as_board().is_some_and(Board::has_slippery_tiles);
    match outcome {
        Outcome::Solved { route, shortest: true, .. } => {
            format!("Solved in {}, the fewest possible.", moves(puzzle, route.moves()))
        }
        Outcome::Solved { route, .. } => {
            format!("Solved in {}; there may be a shorter way.", moves(puzzle, route.moves()))
        }
        Outcome::Unsolvable(reason @ Reason::BeyondLimit(_)) => {
            format!("No solution: {reason}, so there is no way out. --limit none looks further.")
        }
        Outcome::Unsolvable(reason) if has_gems(puzzle) => {
            format!("No solution: {}.", why_unsolvable(puzzle, *reason))
        }
        Outcome::Unsolvable(_) if !slides => "No solution: there is no way out.".to_owned(),
        Outcome::Unsolvable(reason) => format!("No solution: {reason}, so there is no way out."),
        Outcome::Unknown { lower_bound, .. } => format!(
            "Unknown: the budget ran out. Any solution takes at least {}; a larger --budget may settle it.",
            moves(puzzle, *lower_bound)
        ),
    }
}

/// The summary, and the route as letters and move by move.
fn explain(out: &mut dyn Write, puzzle: &Puzzle, outcome: &Outcome) -> io::Result<()> {
    writeln!(out, "{}", summary(puzzle, outcome))?;
    let Outcome::Solved { route, shortest, .. } = outcome else { return Ok(()) };
    let letters = route.notation();
    if let Some(letters) = letters.as_ref().filter(|letters| !letters.is_empty()) {
        writeln!(out, "{letters}")?;
    }
    match puzzle.as_board().filter(|board| !board.has_only_floor_and_walls()) {
        Some(board) if !board.is_plain() && route.moves() <= MOST_LISTED => {
            move_list::write(out, board, route)
        }
        Some(board) if !board.is_plain() => Ok(()),
        // The list is what a student's backtracking program prints, so that one is never left out.
        _ if *shortest && letters.is_some() && route.moves() > MOST_LISTED => Ok(()),
        Some(board) if *shortest => {
            (1..).zip(route.traces_on(board)).try_for_each(|(number, trace)| write_move(out, number, &trace))
        }
        _ => {
            for (number, point) in route.points().enumerate() {
                write!(out, "{}({point})", if number == 0 { "" } else { " → " })?;
            }
            writeln!(out)
        }
    }
}

fn write_move(out: &mut dyn Write, number: usize, Trace { made, .. }: &Trace) -> io::Result<()> {
    write!(out, "{number:>3}. {:<5} to {}", made.direction, made.to)?;
    if let Some(block) = made.broke {
        write!(out, ", breaking {block}")?;
    }
    writeln!(out, "{}", if made.landing == Landing::Goal { ", the goal" } else { "" })
}
