//! A board in characters.

use std::collections::BTreeMap;

use slipmaze::{Board, Edge, Move, Point, RuleSet, Tile};

use super::{
    arrow,
    canvas::{Canvas, Ink},
};

/// Whether every move on `board` is one step, as in a maze.
pub fn is_walked(board: &Board) -> bool {
    board.tiles().iter().all(|tile| matches!(tile, Tile::Floor | Tile::Wall))
}

/// A board with `moves` and `marks` on it.
pub fn draw(board: &Board, moves: &[Move], marks: &[(Point, char)]) -> Canvas {
    if is_walked(board) { draw_walk(board, moves, marks) } else { draw_rink(board, moves, marks) }
}

fn tiles(board: &Board) -> impl Iterator<Item = (Point, Tile)> {
    (0..)
        .zip(board.rows())
        .flat_map(|(row, tiles)| (0..).zip(tiles).map(move |(col, &tile)| (Point::new(row, col), tile)))
}

/// Solid walls, two characters wide so that tiles look square, and an arrow on each tile of the route.
fn draw_walk(board: &Board, moves: &[Move], marks: &[(Point, char)]) -> Canvas {
    let mut canvas = Canvas::new(2 * board.size().width(), board.size().height());
    for (point, tile) in tiles(board) {
        let (text, ink) = if tile == Tile::Wall { ("██", Ink::Plain) } else { ("·", Ink::Faint) };
        canvas.put(2 * point.col, point.row, text, ink);
    }
    let arrows = moves.iter().map(|made| (made.from, arrow(made.direction), Ink::Route));
    for (point, letter, ink) in arrows.chain(super::overlay(marks, board.start(), board.goals())) {
        canvas.put_char(2 * point.col, point.row, letter, ink);
    }
    canvas
}

/// The letters of the puzzle file in a frame, with arrows along each slide and its number where it ends.
fn draw_rink(board: &Board, moves: &[Move], marks: &[(Point, char)]) -> Canvas {
    // Where the stone rests more than once, the first number stands, with a `+`.
    let mut stops = BTreeMap::<Point, String>::new();
    for (number, made) in (1..).zip(moves).filter(|(_, made)| !board.is_goal(made.to)) {
        let label = stops.entry(made.to).or_default();
        *label =
            if label.is_empty() { number.to_string() } else { format!("{}+", label.trim_end_matches('+')) };
    }
    let pitch = stops.values().map(String::len).max().unwrap_or(1) + 1;
    let mut canvas = frame(board, pitch * board.size().width() + 3);
    let mut put = |point: Point, text: &str, ink| {
        canvas.put(1 + pitch * point.col, 1 + point.row, &format!("{text:>pitch$}"), ink);
    };
    let rule_set = board.rule_set();
    for (point, tile) in tiles(board) {
        put(
            point,
            &letter(rule_set, tile).to_string(),
            if tile.is_ground() { Ink::Faint } else { Ink::Plain },
        );
    }
    for made in moves {
        let (down, right) = made.direction.delta();
        let step = |at: &Point| {
            Some(Point::new(at.row.checked_add_signed(down)?, at.col.checked_add_signed(right)?))
        };
        for point in std::iter::successors(Some(made.from), step).take_while(|&point| point != made.to) {
            put(point, &arrow(made.direction).to_string(), Ink::Route);
        }
    }
    moves.iter().filter_map(|made| made.broke).for_each(|block| put(block, "x", Ink::Alert));
    for (&point, label) in &stops {
        put(point, label, Ink::Route);
    }
    for (point, letter, ink) in super::overlay(marks, board.start(), board.goals()) {
        put(point, &letter.to_string(), ink);
    }
    canvas
}

/// An empty canvas with a solid frame if the edge is a wall, and a dotted one if it is a fall.
fn frame(board: &Board, width: usize) -> Canvas {
    let height = board.size().height();
    let mut canvas = Canvas::new(width, height + 2);
    let (across, side, ink) = if board.rules().edge == Edge::Wall {
        ("─", "│", Ink::Plain)
    } else {
        ("┄", "┆", Ink::Faint)
    };
    canvas.put(0, 0, &format!("┌{}┐", across.repeat(width - 2)), ink);
    canvas.put(0, height + 1, &format!("└{}┘", across.repeat(width - 2)), ink);
    for y in 1..=height {
        canvas.put(0, y, side, ink);
        canvas.put(width - 1, y, side, ink);
    }
    canvas
}

fn letter(rule_set: RuleSet, tile: Tile) -> char {
    match tile {
        _ if tile == rule_set.ground() => '.',
        _ if tile == rule_set.obstacle() => '#',
        _ => tile.letter(),
    }
}

/// What the letters of a rink mean.
pub fn legend(board: &Board, moves: &[Move]) -> String {
    let rule_set = board.rule_set();
    let used = Tile::ALL.iter().filter(|tile| board.tiles().contains(tile));
    let mut parts: Vec<_> = used.map(|&tile| format!("{} {tile}", letter(rule_set, tile))).collect();
    if moves.iter().any(|made| made.broke.is_some()) {
        parts.push("x broken block".to_owned());
    }
    if !moves.is_empty() {
        parts.push("1 where the first move ends".to_owned());
    }
    parts.join("   ")
}
