//! A report for people.

use std::{
    fmt::Display,
    io::{self, Write},
};

use slipmaze::{
    Board, Difficulty, Point, Puzzle, Tile,
    analyze::{Aim, BoardReport, IdleExtras, MazeReport, Report, Suggestion, Suggestions},
    solve::Outcome,
};

use crate::{console, input::Input, view};

const TRAP: char = '!';
const TRAP_UNDER_BLOCK: char = '%';
const IDLE: char = '=';
/// On a board that is not plain, `=` is a gate, and a mark stands beside the letter of its tile.
const IDLE_BESIDE: char = '?';
const UNKNOWN: &str = "unknown: the budget ran out";

/// The most places or moves that one line lists.
const MOST_PLACES: usize = 8;
const MOST_LETTERS: usize = 200;

/// The lines of a table: a name, and a value unless the budget ran out.
type TableRows = Vec<(&'static str, Option<String>)>;

pub(super) fn write(
    out: &mut dyn Write,
    input: &Input,
    report: &Report,
    suggestions: Option<&Suggestions>,
    has_colour: bool,
) -> io::Result<()> {
    let puzzle = input.puzzle();
    let (rows, marks) = match report {
        Report::Board(report) => (board_rows(puzzle, report), marks(puzzle, report)),
        Report::Maze(report) => (maze_rows(report), Vec::new()),
    };
    writeln!(out, "{}", view::heading(Some(&input.to_string()), puzzle))?;
    let extras = if let Report::Board(report) = report { report.idle_extras.as_ref() } else { None };
    let idle_fences = extras.map_or(&[][..], |extras| &extras.fences);
    view::draw(out, puzzle, None, &marks, idle_fences, has_colour)?;
    let meanings = [
        (TRAP, "trap"),
        (TRAP_UNDER_BLOCK, "block over a trap"),
        (IDLE, "obstacle that does not matter"),
        (IDLE_BESIDE, "does not matter"),
    ];
    let used = meanings.iter().filter(|(letter, _)| marks.iter().any(|(_, mark)| mark == letter));
    let mut legend: Vec<_> = used.map(|(letter, meaning)| format!("{letter} {meaning}")).collect();
    legend.extend(idle_fences.first().map(|_| "╏ fence that does not matter".to_owned()));
    if !legend.is_empty() {
        writeln!(out, "{}", legend.join("   "))?;
    }
    writeln!(out, "{}", view::summary(puzzle, report.outcome()))?;
    let letters = report.outcome().route().and_then(slipmaze::Route::notation);
    let solution = letters.filter(|letters| (1..=MOST_LETTERS).contains(&letters.len()));
    for (name, value) in solution.map(|letters| ("solution", Some(letters))).into_iter().chain(rows) {
        writeln!(out, "  {name:<20}{}", value.as_deref().unwrap_or(UNKNOWN))?;
    }
    match (suggestions, puzzle.as_board()) {
        (Some(suggestions), Some(board)) => write_suggestions(out, puzzle, board, suggestions),
        _ => Ok(()),
    }
}

/// A maze on tiles has walls that do not matter everywhere, so they are counted but not drawn.
fn marks(puzzle: &Puzzle, report: &BoardReport) -> Vec<(Point, char)> {
    if let Some(board) = puzzle.as_board().filter(|board| !board.is_plain()) {
        return marks_beside_letters(board, report);
    }
    let is_block =
        |point| puzzle.as_board().and_then(|board| board.tile(point)).is_some_and(Tile::is_obstacle);
    let trap = |&point| (point, if is_block(point) { TRAP_UNDER_BLOCK } else { TRAP });
    let traps = report.trap_tiles.iter().flatten().map(trap);
    let idle = report.idle_obstacles.iter().flatten().filter(|_| report.as_maze.is_none());
    idle.map(|&point| (point, IDLE)).chain(traps).collect()
}

fn marks_beside_letters(board: &Board, report: &BoardReport) -> Vec<(Point, char)> {
    let obstacles = report.idle_obstacles.iter().flatten().filter(|_| board.has_slippery_tiles());
    let extras =
        report.idle_extras.iter().flat_map(|idle| [&idle.tiles, &idle.stones, &idle.crates]).flatten();
    let traps = report.trap_tiles.iter().flatten().map(|&point| (point, TRAP));
    obstacles.chain(extras).map(|&point| (point, IDLE_BESIDE)).chain(traps).collect()
}

/// A row for each of special tiles, stones, crates and fences that the board has.
fn idle_rows(board: &Board, idle: Option<&IdleExtras>) -> TableRows {
    let named = |&at: &Point| format!("{} {at}", board.tile(at).map_or("", view::tile_name));
    let tiles = idle.map(|idle| listed(idle.tiles.iter().map(named), ", "));
    let rows = [
        (board.tile_kinds().any(|tile| tile.mechanic().is_some()), ("idle tiles", tiles)),
        (!board.stones().is_empty(), ("idle stones", idle.map(|idle| places(&idle.stones)))),
        (!board.crates().is_empty(), ("idle crates", idle.map(|idle| places(&idle.crates)))),
        (!board.fences().is_empty(), ("idle fences", idle.map(|idle| listed(idle.fences.iter(), ", ")))),
    ];
    rows.into_iter().filter_map(|(has_any, row)| has_any.then_some(row)).collect()
}

fn board_rows(puzzle: &Puzzle, report: &BoardReport) -> TableRows {
    let count = report.shortest_solutions.zip(report.shortest_solutions_exact);
    let mut rows = vec![("shortest solutions", count.map(|(count, is_exact)| solutions(count, is_exact)))];
    if !matches!(report.outcome, Outcome::Unsolvable(_)) {
        rows.push(("difficulty", report.difficulty.map(difficulty)));
        rows.push(("idle obstacles", report.idle_obstacles.as_deref().map(places)));
        rows.extend(
            puzzle.as_board().into_iter().flat_map(|board| idle_rows(board, report.idle_extras.as_ref())),
        );
    }
    rows.extend([
        ("traps", traps(report)),
        ("tiles never reached", report.unreached_tiles.as_deref().map(places)),
        ("dead ends", report.dead_ends.map(|count| count.to_string())),
    ]);
    rows.extend(report.as_maze.iter().flat_map(|maze| branching(maze)));
    rows
}

fn maze_rows(report: &MazeReport) -> TableRows {
    let count = solutions(report.shortest_solutions, report.shortest_solutions_exact);
    let mut rows = vec![("shortest solutions", Some(count))];
    rows.extend(report.difficulty.map(|rating| ("difficulty", Some(difficulty(rating)))));
    let counts =
        [("cells", report.cells), ("unreachable cells", report.unreachable), ("dead ends", report.dead_ends)];
    rows.extend(counts.map(|(name, count)| (name, Some(count.to_string()))));
    rows.extend(branching(report));
    rows
}

fn branching(report: &MazeReport) -> TableRows {
    vec![("junctions", Some(report.junctions.to_string())), ("loops", Some(report.loops.to_string()))]
}

fn solutions(count: u64, is_exact: bool) -> String {
    format!("{}{count}", if is_exact { "" } else { "over " })
}

fn difficulty(rating: Difficulty) -> String {
    format!("{} (score {:.1})", rating.level, rating.score)
}

fn traps(report: &BoardReport) -> Option<String> {
    let example = match report.way_into_trap_notation().filter(|way| way.len() <= MOST_LETTERS) {
        Some(letters) if letters.is_empty() => "; the start is one".to_owned(),
        Some(letters) => format!("; {letters} leads into one"),
        None => String::new(),
    };
    match report.traps.zip(report.states) {
        Some((traps, states)) => {
            Some(format!("{traps} of {}{example}", console::count(states, "resting state")))
        }
        None => {
            report.way_into_trap.as_ref().map(|_| format!("some, among too many states to count{example}"))
        }
    }
}

fn places(points: &[Point]) -> String {
    listed(points.iter(), " ")
}

/// How many there are, and the first few.
fn listed(items: impl ExactSizeIterator<Item: Display>, gap: &str) -> String {
    let count = items.len();
    let first: Vec<_> = items.take(MOST_PLACES).map(|item| item.to_string()).collect();
    match count {
        0 => "0".to_owned(),
        _ => format!("{count}: {}{}", first.join(gap), if count > MOST_PLACES { " ..." } else { "" }),
    }
}

fn write_suggestions(
    out: &mut dyn Write,
    puzzle: &Puzzle,
    board: &Board,
    suggestions: &Suggestions,
) -> io::Result<()> {
    let change = |edit: &Suggestion| {
        format!("{}: {} to {}", edit.at, board.tile(edit.at).map_or("", Tile::name), edit.tile)
    };
    let width = suggestions.edits.iter().map(|edit| change(edit).len()).fold(21, usize::max);
    for edits in suggestions.edits.chunk_by(|one, next| one.aim == next.aim) {
        let heading = match edits[0].aim {
            Aim::Solvable => "To make it solvable",
            Aim::Longer => "To lengthen the solution",
            Aim::Unique => "To make it unique",
            Aim::FewerTraps => "To remove traps",
            other => other.name(),
        };
        writeln!(out, "{heading}:")?;
        for edit in edits {
            writeln!(out, "  {:<width$} {}", change(edit), effect(puzzle, edit))?;
        }
    }
    match (suggestions.is_complete, suggestions.edits.is_empty()) {
        (false, _) => {
            writeln!(out, "The budget ran out on some edits; a larger --budget may find better edits.")
        }
        (true, true) => writeln!(out, "No edit of a single tile improves it."),
        (true, false) => Ok(()),
    }
}

fn effect(puzzle: &Puzzle, edit: &Suggestion) -> String {
    let solutions = match edit.shortest_solutions {
        1 => "unique".to_owned(),
        count => format!("{count} shortest solutions"),
    };
    let traps = edit.traps.map_or("traps unknown".to_owned(), |traps| console::count(traps, "trap"));
    format!("{}, {solutions}, {traps}", view::moves(puzzle, edit.moves))
}
