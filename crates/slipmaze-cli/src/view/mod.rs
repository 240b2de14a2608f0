//! The `text` format: puzzles and solutions for people. How it looks may change between releases.

mod board;
pub mod comparison;
mod ink;
mod maze;
pub mod search;
mod table;

use std::io::{self, Write};

use slipmaze::{
    Board, Edge, Finish, Landing, Point, Puzzle, Route, RuleSet, Trace,
    solve::{Outcome, Reason},
};

use crate::console;

/// The most cells that are drawn in characters. Nobody can read more than that on a terminal.
const MOST_CELLS: usize = 250_000;

/// The longest shortest route that is also listed move by move.
const MOST_LISTED: usize = 200;

/// A heading, the drawing, and the solution in words if there is one.
pub fn write(
    out: &mut dyn Write,
    source: Option<&str>,
    puzzle: &Puzzle,
    outcome: Option<&Outcome>,
    has_colour: bool,
) -> io::Result<()> {
    writeln!(out, "{}", heading(source, puzzle))?;
    draw(out, puzzle, outcome.and_then(Outcome::route), &[], has_colour)?;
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
    let edge = (rules.edge == Edge::Fall).then(|| "open edge".to_owned());
    let finish = (rules.finish == Finish::Stop).then(|| "stop on the goal".to_owned());
    let limit = rules.limit.map(|limit| format!("limit {limit}"));
    [Some(kind), edge, finish, limit].into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// Draws `puzzle` with `route`, and with each of `marks` as its character.
pub fn draw(
    out: &mut dyn Write,
    puzzle: &Puzzle,
    route: Option<&Route>,
    marks: &[(Point, char)],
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
        Puzzle::Board(board) => {
            let traces: Vec<_> = route.iter().flat_map(|route| route.traces_on(board)).collect();
            ink::write(out, &board::draw_with_letters(board, &traces, marks), has_colour)?;
            writeln!(out, "{}", board::legend(board, &traces))
        }
    }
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

fn write_move(out: &mut dyn Write, number: usize, Trace { made, changed, .. }: &Trace) -> io::Result<()> {
    write!(out, "{number:>3}. {:<5} to {}", made.direction, made.to)?;
    for &(point, tile) in changed {
        if made.broke == Some(point) {
            write!(out, ", breaking {point}")?;
        } else {
            write!(out, ", turning {point} into {tile}")?;
        }
    }
    writeln!(out, "{}", if made.landing == Landing::Goal { ", the goal" } else { "" })
}
