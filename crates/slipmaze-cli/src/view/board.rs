//! A plain board in characters.

use std::collections::BTreeMap;

use slipmaze::{Board, Edge, Point, Route, RuleSet, Tile, Trace};

use super::ink::{Ink, marks_and_ends};
use crate::canvas::TextCanvas;

pub fn tiles(board: &Board) -> impl Iterator<Item = (Point, Tile)> {
    (0..)
        .zip(board.rows())
        .flat_map(|(row, tiles)| (0..).zip(tiles).map(move |(col, &tile)| (Point::new(row, col), tile)))
}

/// A board of floor and walls. A tile is two characters wide, so that it looks square.
pub fn draw_as_maze(board: &Board, route: Option<&Route>, marks: &[(Point, char)]) -> TextCanvas<Ink> {
    let place = |point: Point| [2 * point.col as i64, point.row as i64];
    let mut canvas = TextCanvas::new([2 * board.size().width() as i64, board.size().height() as i64]);
    for (point, tile) in tiles(board) {
        let (text, ink) = if tile.is_obstacle() { ("██", Ink::Plain) } else { ("·", Ink::Faint) };
        canvas.put_text(place(point), text, ink);
    }
    let moves = route.into_iter().flat_map(|route| route.moves_on(board));
    let arrows = moves.map(|made| (made.from, made.direction.arrow(), Ink::Route));
    for (point, letter, ink) in arrows.chain(marks_and_ends(marks, board.start(), board.goals())) {
        canvas.put(place(point), letter, ink);
    }
    canvas
}

/// The letters of the puzzle file in a frame, with arrows along each move and its number where it ends.
pub fn draw_with_letters(board: &Board, traces: &[Trace], marks: &[(Point, char)]) -> TextCanvas<Ink> {
    let labels = move_numbers(board, traces);
    let tile_width = labels.values().map(String::len).max().unwrap_or(1) + 1;
    let mut canvas = frame(board, tile_width * board.size().width() + 3);
    let mut put = |point: Point, text: &str, ink| {
        let place = [1 + tile_width * point.col, 1 + point.row].map(|number| number as i64);
        canvas.put_text(place, &format!("{text:>tile_width$}"), ink);
    };
    let rule_set = board.rule_set();
    for (point, tile) in tiles(board) {
        let ink = if tile.is_ground() { Ink::Faint } else { Ink::Plain };
        put(point, &letter(rule_set, tile).to_string(), ink);
    }
    for &(point, direction) in traces.iter().flat_map(|trace| &trace.crossed) {
        put(point, &direction.arrow().to_string(), Ink::Route);
    }
    for &(point, _) in traces.iter().flat_map(|trace| &trace.changed) {
        put(point, "x", Ink::Alert);
    }
    for (&point, label) in &labels {
        put(point, label, Ink::Route);
    }
    for (point, letter, ink) in marks_and_ends(marks, board.start(), board.goals()) {
        put(point, &letter.to_string(), ink);
    }
    canvas
}

/// For each resting place, the number of the first move that ends there, with a `+` if a later one does too.
fn move_numbers(board: &Board, traces: &[Trace]) -> BTreeMap<Point, String> {
    let mut labels = BTreeMap::<Point, String>::new();
    for (number, trace) in (1..).zip(traces).filter(|(_, trace)| !board.is_goal(trace.made.to)) {
        let label = labels.entry(trace.made.to).or_default();
        *label =
            if label.is_empty() { number.to_string() } else { format!("{}+", label.trim_end_matches('+')) };
    }
    labels
}

/// An empty canvas with a solid frame if the edge is a wall, and a dotted one if it is not.
fn frame(board: &Board, width: usize) -> TextCanvas<Ink> {
    let (right, bottom) = (width as i64 - 1, board.size().height() as i64 + 1);
    let mut canvas = TextCanvas::new([right + 1, bottom + 1]);
    let (across, side, ink) = if board.rules().edge == Edge::Wall {
        ("─", '│', Ink::Plain)
    } else {
        ("┄", '┆', Ink::Faint)
    };
    canvas.put_text([0, 0], &format!("┌{}┐", across.repeat(width - 2)), ink);
    canvas.put_text([0, bottom], &format!("└{}┘", across.repeat(width - 2)), ink);
    for y in 1..bottom {
        canvas.put([0, y], side, ink);
        canvas.put([right, y], side, ink);
    }
    canvas
}

pub fn letter(rule_set: RuleSet, tile: Tile) -> char {
    match tile {
        _ if tile == rule_set.ground() => '.',
        _ if tile == rule_set.obstacle() => '#',
        _ => tile.letter(),
    }
}

/// What the characters of [`draw_with_letters`] mean.
pub fn legend(board: &Board, traces: &[Trace]) -> String {
    let rule_set = board.rule_set();
    let mut parts: Vec<_> =
        board.tile_kinds().map(|tile| format!("{} {tile}", letter(rule_set, tile))).collect();
    if traces.iter().any(|trace| trace.made.broke.is_some()) {
        parts.push("x broken block".to_owned());
    }
    if !traces.is_empty() {
        parts.push("1 where the first move ends".to_owned());
    }
    parts.join("   ")
}
