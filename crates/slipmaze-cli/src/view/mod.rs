//! The `text` format: puzzles and solutions for people. How it looks is no contract.

mod board;
mod canvas;
mod maze;

use std::io::{self, Write};

use canvas::Ink;
use slipmaze::{
    Board, Direction, Edge, Finish, Landing, Move, Point, Puzzle, Route, RuleSet, Tile,
    solve::{Outcome, Reason},
};

use crate::{console, output::Item};

/// The most cells that are drawn in characters. Nobody can read more than that on a terminal.
const MOST_CELLS: usize = 250_000;

/// The longest shortest route that is also listed move by move.
const MOST_LISTED: usize = 200;

fn arrow(direction: Direction) -> char {
    ['→', '↓', '←', '↑'][direction as usize]
}

/// What is drawn last, over the route: marks, then the ends.
fn overlay<'a>(
    marks: &'a [(Point, char)],
    start: Point,
    goals: &'a [Point],
) -> impl Iterator<Item = (Point, char, Ink)> + 'a {
    let marks = marks.iter().map(|&(point, letter)| (point, letter, Ink::Alert));
    marks.chain(goals.iter().map(|&goal| (goal, 'G', Ink::Goal))).chain([(start, 'S', Ink::Start)])
}

/// A heading, the drawing, and the solution in words if there is one.
pub fn write(out: &mut dyn Write, item: &Item, has_colour: bool) -> io::Result<()> {
    let seed = item.seed.map(|seed| match seed.index() {
        0 => format!("seed {}", seed.value()),
        index => format!("seed {}, index {index}", seed.value()),
    });
    writeln!(out, "{}", heading(item.source.as_deref().or(seed.as_deref()), &item.puzzle))?;
    draw(out, &item.puzzle, item.record().route(), &[], has_colour)?;
    item.outcome.as_ref().map_or(Ok(()), |outcome| explain(out, &item.puzzle, outcome))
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
        Puzzle::Maze(maze) => maze::draw(maze, route, marks).write(out, has_colour),
        Puzzle::Board(board) => {
            let moves: Vec<_> = route.iter().flat_map(|route| route.moves_on(board)).collect();
            board::draw(board, &moves, marks).write(out, has_colour)?;
            if board::is_walked(board) { Ok(()) } else { writeln!(out, "{}", board::legend(board, &moves)) }
        }
    }
}

/// `3 throws` in curling, and `3 moves` anywhere else.
pub fn moves(puzzle: &Puzzle, number: usize) -> String {
    let is_curling = puzzle.as_board().is_some_and(|board| board.rule_set() == RuleSet::Curling);
    console::count(number, if is_curling { "throw" } else { "move" })
}

/// The outcome in one line.
pub fn verdict(puzzle: &Puzzle, outcome: &Outcome) -> String {
    let is_walked = puzzle.as_board().is_none_or(|board| !board.tiles().contains(&Tile::Ice));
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
        Outcome::Unsolvable(_) if is_walked => "No solution: there is no way out.".to_owned(),
        Outcome::Unsolvable(reason) => format!("No solution: {reason}, so there is no way out."),
        Outcome::Unknown { lower_bound, .. } => format!(
            "Unknown: the budget ran out. Any solution takes at least {}; a larger --budget may settle it.",
            moves(puzzle, *lower_bound)
        ),
    }
}

/// The verdict, and the route as letters and move by move.
pub fn explain(out: &mut dyn Write, puzzle: &Puzzle, outcome: &Outcome) -> io::Result<()> {
    writeln!(out, "{}", verdict(puzzle, outcome))?;
    let Outcome::Solved { route, shortest, .. } = outcome else { return Ok(()) };
    let letters = route.letters();
    if let Some(letters) = letters.as_ref().filter(|letters| !letters.is_empty()) {
        writeln!(out, "{letters}")?;
    }
    match puzzle.as_board().filter(|board| !board::is_walked(board)) {
        // The list is what a student's backtracking program prints, so that one is never left out.
        _ if *shortest && letters.is_some() && route.moves() > MOST_LISTED => Ok(()),
        Some(board) if *shortest => {
            (1..).zip(route.moves_on(board)).try_for_each(|(number, made)| list(out, number, &made))
        }
        _ => {
            for (number, point) in route.points().enumerate() {
                write!(out, "{}({point})", if number == 0 { "" } else { " → " })?;
            }
            writeln!(out)
        }
    }
}

fn list(out: &mut dyn Write, number: usize, made: &Move) -> io::Result<()> {
    write!(out, "{number:>3}. {:<5} to {}", made.direction, made.to)?;
    if let Some(block) = made.broke {
        write!(out, ", breaking {block}")?;
    }
    writeln!(out, "{}", if made.landing == Landing::Goal { ", the goal" } else { "" })
}
