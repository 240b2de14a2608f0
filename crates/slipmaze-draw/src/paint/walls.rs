//! The thin walls of a maze, merged into long lines. No wall is drawn twice, so a laser cuts each once.

use slipmaze::{Direction, Maze, Outline, Point, Shape};

use super::context::PaintContext;
use crate::{
    figure::{Figure, LineCap},
    layout::Part,
    path::{Path, Xy, xy},
};

pub(super) fn paint(context: &PaintContext, maze: &Maze, part: &Part) -> Figure {
    let square = maze.grid().shape() == Shape::Square;
    let path = if square { runs(maze, part) } else { chains(&outlines(maze, part)) };
    let cap = if square && !context.layout.has_detail() { LineCap::Square } else { LineCap::Round };
    path.stroked(context.style.wall, context.layout.line).with_cap(cap)
}

/// Each straight stretch of a square maze's walls as one line.
fn runs(maze: &Maze, part: &Part) -> Path {
    let (rows, size) = (part.rows(), maze.grid().size());
    // The wall above or left of a place is that cell's, or else that of the cell before it.
    let has_wall = |cell: Point, side: Direction, before: Point| {
        !maze.has_passage(cell, side as usize)
            && (maze.has_wall(cell, side as usize) || maze.has_wall(before, side.opposite() as usize))
    };
    let corner = |row: usize, col: usize| xy(col as f64, row as f64);
    let mut path = Path::default();
    let mut vertical_since = vec![None; size.width() + 1];
    for row in rows.start..=rows.end {
        let mut horizontal_since = None;
        for (col, vertical_since) in vertical_since.iter_mut().enumerate() {
            let cell = Point::new(row, col);
            let horizontal = (row < rows.end || row == size.height())
                && has_wall(cell, Direction::Up, Point::new(row.wrapping_sub(1), col));
            let vertical =
                row < rows.end && has_wall(cell, Direction::Left, Point::new(row, col.wrapping_sub(1)));
            if horizontal {
                horizontal_since.get_or_insert(col);
            } else if let Some(first) = horizontal_since.take() {
                path.line(corner(row, first), corner(row, col));
            }
            if vertical {
                vertical_since.get_or_insert(row);
            } else if let Some(first) = vertical_since.take() {
                path.line(corner(first, col), corner(row, col));
            }
        }
    }
    path
}

/// Each wall once: one between two cells belongs to the earlier cell.
fn outlines(maze: &Maze, part: &Part) -> Vec<Outline> {
    let grid = maze.grid();
    let mut walls = Vec::new();
    for cell in part.cells() {
        for side in grid.sides(cell).filter(|&side| !maze.has_passage(cell, side)) {
            let belongs_to_neighbour =
                grid.neighbour(cell, side).is_some_and(|other| other < cell && maze.contains(other));
            if !belongs_to_neighbour && maze.has_wall(cell, side) {
                walls.extend(grid.outline(cell, side));
            }
        }
    }
    walls
}

/// Where an end of a wall is. Wall `n` has the ends `2n` and `2n + 1`, so `end ^ 1` is the other end of its wall.
fn place_of(walls: &[Outline], end: usize) -> Xy {
    Xy::from(if end.is_multiple_of(2) { walls[end / 2].from } else { walls[end / 2].to })
}

/// For each end of a wall, the end of another wall that continues it. At a corner the straightest pairs go first.
fn pair_ends(walls: &[Outline]) -> Vec<Option<u32>> {
    let place = |end: usize| place_of(walls, end);
    // Ends at one corner get the same key. The odd offset keeps every grid's corners away from a rounding boundary.
    let key = |end| [place(end).y, place(end).x].map(|at| (at * 64.0 + 0.371).floor() as i32);
    let mut ends: Vec<_> = (0..2 * walls.len()).map(|end| (key(end), end as u32)).collect();
    ends.sort_unstable();

    let direction = |end: u32| (place(end as usize ^ 1) - place(end as usize)).unit();
    // It is least for two walls that run straight on from each other.
    let bend = |a: u32, b: u32| (direction(a).dot(direction(b)) * 8.0).round() as i8;
    let mut partner = vec![None; ends.len()];
    let mut pairs = Vec::new();
    for corner in ends.chunk_by(|a, b| a.0 == b.0) {
        for (nth, &(_, a)) in corner.iter().enumerate() {
            pairs.extend(corner[..nth].iter().map(|&(_, b)| (bend(a, b), a, b)));
        }
        pairs.sort_unstable();
        for (_, a, b) in pairs.drain(..) {
            if partner[a as usize].is_none() && partner[b as usize].is_none() {
                (partner[a as usize], partner[b as usize]) = (Some(b), Some(a));
            }
        }
    }
    partner
}

/// Joins walls end to end into long lines.
pub(super) fn chains(walls: &[Outline]) -> Path {
    let (partner, place) = (pair_ends(walls), |end| place_of(walls, end));
    let mut path = Path::default();
    let mut drawn = vec![false; walls.len()];
    // Loose ends first; what is left after them is closed loops.
    for first in (0..partner.len()).filter(|&end| partner[end].is_none()).chain(0..partner.len()) {
        let mut next = Some(first);
        while let Some(end) = next.filter(|end| !drawn[end / 2]) {
            drawn[end / 2] = true;
            path.resume_at(place(end)).side_to(walls[end / 2].around.map(Xy::from), place(end ^ 1));
            next = partner[end ^ 1].map(|end| end as usize);
        }
    }
    path
}
