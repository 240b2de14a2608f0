//! Several searches of one puzzle: their drawings side by side, and a table of their figures.

use std::{
    collections::HashSet,
    io::{self, Write},
};

use slipmaze::{
    Board, Point, Puzzle, Route,
    solve::{Comparison, Mark, MethodRun},
};

use super::{
    MOST_CELLS, board, heading,
    ink::{self, Ink},
    labels, maze, spaced, table, wrapped,
};
use crate::{canvas::TextCanvas, console};

/// Columns between two drawings.
const GAP: usize = 3;

/// The widths of a square maze's cell to choose from. The first looks square.
const CELL_WIDTHS: [i64; 3] = [4, 3, 2];

/// Each mark's character, and what it means.
const SYMBOLS: [(char, &str); 3] = [('o', "visited"), ('+', "still in the queue"), ('x', "filled dead end")];

/// The room that the text has.
#[derive(Clone, Copy, Debug)]
pub struct TextWidth {
    columns: usize,
    /// Whether a longer line would be folded, as on a terminal.
    is_strict: bool,
}

impl TextWidth {
    /// What `COLUMNS` says, or else the width of the terminal, or else 80.
    pub fn find(is_terminal: bool) -> Self {
        let stated = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
        let measured = || crossterm::terminal::size().ok().map(|(columns, _)| usize::from(columns));
        let columns = stated.or_else(|| is_terminal.then(measured).flatten());
        Self { columns: columns.filter(|&columns| columns > 0).unwrap_or(80), is_strict: is_terminal }
    }
}

/// The table comes last, so that it is still on the screen after tall drawings.
pub fn write(
    out: &mut dyn Write,
    source: Option<&str>,
    puzzle: &Puzzle,
    comparison: &Comparison,
    (width, has_colour): (TextWidth, bool),
) -> io::Result<()> {
    writeln!(out, "{}\n", heading(source, puzzle))?;
    match panels(puzzle, comparison.runs(), width) {
        Some(panels) => {
            let slot = panels.iter().map(|panel| panel.size()[0]).max().unwrap_or(0) as usize + GAP;
            for row in panels.chunks((width.columns.saturating_add(GAP) / slot).max(1)) {
                ink::write(out, &side_by_side(row, slot as i64), has_colour)?;
                writeln!(out)?;
            }
            write_wrapped(out, legend(puzzle, comparison), "   ", width)?;
        }
        None => writeln!(out, "(too large to draw here: use -o FILE.png)")?,
    }
    writeln!(out)?;
    table::write(out, comparison, width.columns)?;
    let gave_up = comparison.runs().iter().filter_map(|run| {
        run.report.unknown_reason.map(|reason| format!("The method {} gave up: {reason}.", run.method))
    });
    let refused =
        comparison.refused().iter().map(|(_, why)| format!("Left out: {}.", console::with_flags(why)));
    let repeats = comparison
        .has_repeated_places()
        .then(|| "A tile is marked once, however many states were visited there.".to_owned());
    repeats
        .into_iter()
        .chain(gave_up)
        .chain(refused)
        .try_for_each(|note| write_wrapped(out, note.split(' '), " ", width))
}

/// A drawing for each run under its name, unless they are too large.
fn panels(puzzle: &Puzzle, runs: &[MethodRun], width: TextWidth) -> Option<Vec<TextCanvas<Ink>>> {
    if puzzle.size().area() > MOST_CELLS {
        return None;
    }
    let fits = |count: usize, cell_width: i64| {
        count * (puzzle.size().width() * cell_width as usize + 1 + GAP) - GAP <= width.columns
    };
    let widest_for = |count| CELL_WIDTHS.into_iter().find(|&cell_width| fits(count, cell_width));
    let cell_width = widest_for(runs.len().min(2)).or_else(|| widest_for(1)).unwrap_or(CELL_WIDTHS[2]);
    let panel = |run: &MethodRun| {
        let (route, marks) = (run.report.outcome.route(), marks_beside_route(puzzle, run));
        let drawing = match puzzle {
            Puzzle::Maze(maze) => maze::draw_with_cell_width(maze, route, &marks, cell_width),
            Puzzle::Board(board) if board.has_only_floor_and_walls() => {
                board::draw_as_maze(board, route, &marks)
            }
            Puzzle::Board(board) => {
                let traces: Vec<_> = route.iter().flat_map(|route| route.traces_on(board)).collect();
                if board.is_plain() {
                    board::draw_with_letters(board, &traces, &marks)
                } else {
                    spaced::draw(board, &traces, &marks, &[])
                }
            }
        };
        let ([across, down], title) = (drawing.size(), run.method.title());
        let mut panel = TextCanvas::new([across.max(title.len() as i64), down + 1]);
        panel.put_text([0, 0], title, Ink::Heading);
        panel.put_canvas([0, 1], &drawing);
        (!width.is_strict || across as usize <= width.columns).then_some(panel)
    };
    runs.iter().map(panel).collect()
}

fn symbol(mark: Mark) -> char {
    match mark {
        Mark::Queued => SYMBOLS[1].0,
        Mark::Filled => SYMBOLS[2].0,
        _ => SYMBOLS[0].0,
    }
}

/// The marks that hide neither the route nor a tile that is in the way, such as a block that only some state breaks.
fn marks_beside_route(puzzle: &Puzzle, run: &MethodRun) -> Vec<(Point, char)> {
    let (board, route) = (puzzle.as_board(), run.report.outcome.route());
    let mut on_route: HashSet<Point> = route.into_iter().flat_map(Route::points).collect();
    if let Some((board, route)) = board.zip(route) {
        on_route.extend(route.traces_on(board).flat_map(|trace| trace.crossed).map(|(point, _)| point));
    }
    let has_room = |board: &Board, point| {
        // Beside the letter of a special tile there is room for a mark.
        board.tile(point).is_some_and(|tile| tile.is_ground() || tile.mechanic().is_some())
    };
    let is_free = |point| board.is_none_or(|board| has_room(board, point));
    let marks = run.marks.iter().filter(|&(point, _)| is_free(point) && !on_route.contains(&point));
    marks.map(|(point, mark)| (point, symbol(mark))).collect()
}

fn side_by_side(panels: &[TextCanvas<Ink>], slot: i64) -> TextCanvas<Ink> {
    let mut row = TextCanvas::new([slot * panels.len() as i64, panels[0].size()[1]]);
    for (nth, panel) in (0..).zip(panels) {
        row.put_canvas([nth * slot, 0], panel);
    }
    row
}

/// What each character of the drawings means.
fn legend(puzzle: &Puzzle, comparison: &Comparison) -> Vec<String> {
    let runs = comparison.runs();
    let routes = || runs.iter().filter_map(|run| run.report.outcome.route());
    let mut parts = Vec::new();
    parts.extend(routes().next().map(|route| format!("{} route", route.directions().map_or('•', |_| '→'))));
    let shown: HashSet<_> =
        runs.iter().flat_map(|run| marks_beside_route(puzzle, run)).map(|mark| mark.1).collect();
    let symbols = SYMBOLS.iter().filter(|(symbol, _)| shown.contains(symbol));
    parts.extend(symbols.map(|(symbol, meaning)| format!("{symbol} {meaning}")));
    if let Some(board) = puzzle.as_board().filter(|board| !board.is_plain()) {
        let routes: Vec<_> = routes().map(|route| route.traces_on(board).collect()).collect();
        parts.extend(labels::key(board, &routes));
    } else if let Some(board) = puzzle.as_board().filter(|board| !board.has_only_floor_and_walls()) {
        let traces: Vec<_> = routes().flat_map(|route| route.traces_on(board)).collect();
        parts.extend(board::legend(board, &traces).split("   ").map(str::to_owned));
    }
    parts
}

/// Writes `parts` with `gap` between them, in as few lines as fit.
fn write_wrapped(
    out: &mut dyn Write,
    parts: impl IntoIterator<Item: AsRef<str>>,
    gap: &str,
    width: TextWidth,
) -> io::Result<()> {
    wrapped(parts, gap, width.columns).iter().try_for_each(|line| writeln!(out, "{line}"))
}
