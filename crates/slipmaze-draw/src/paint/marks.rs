//! The start, which is a disc, and the goals, which are stars. Each has an arrow at its door.

use slipmaze::{Door, Point};

use super::{
    context::{PaintContext, board_with_timeline},
    line::SideMiddle,
    pieces::Piece,
};
use crate::{
    Colour,
    figure::Figure,
    layout::Part,
    outline::stamped,
    path::{Path, Xy, xy},
};

/// The radius of a mark that fits in each of `cells`.
fn radius(context: &PaintContext, cells: &[Point]) -> f64 {
    let in_maze =
        || cells.iter().map(|&cell| context.layout.room_in(cell)).fold(context.layout.room(), f64::min);
    let room = if context.puzzle.as_board().is_some() { 0.46 } else { in_maze() };
    // Among a few pixels, a mark needs all of them to show its colour.
    room * if context.layout.has_detail() { 0.78 } else { 1.0 }
}

fn shows(context: &PaintContext, part: &Part, cell: Point) -> bool {
    let y = context.layout.centre(cell).y;
    part.shows(cell.row, y, y)
}

pub(super) fn start(context: &PaintContext, part: &Part) -> Vec<Figure> {
    let (cell, colour) = (context.puzzle.start(), context.style.start);
    let radius = radius(context, &[cell]);
    let start_centre = context.layout.centre(cell);
    let mut figures = arrows(context, part, |door_cell| door_cell == cell, -1.0, colour);
    if !context.has_end_marks {
        return figures;
    }
    if !context.has_piece_at(start_centre) && shows(context, part, cell) {
        figures.push(disc(start_centre, 0.8 * radius).stroked(colour, 0.06));
    }
    if let Some(at) = context.stone.filter(|at| part.shows(cell.row, at.y, at.y)) {
        if context.is_rink && context.layout.has_detail() {
            let stone = curling_stone(colour, colour.mix(context.style.wall, 0.35));
            figures.extend(stamped(stone.into(), &[at], context.pieces.size_of(Piece::MainStone)));
        } else {
            figures.push(disc(at, radius).filled(colour));
        }
        if at == start_centre && context.puzzle.is_goal(cell) && board_with_timeline(context.puzzle).is_none()
        {
            figures.push(stars(context, std::iter::once(cell), 0.7 * radius));
        }
    }
    figures
}

/// From the side: a handle, a cap, and a body with a pale band.
fn curling_stone(colour: Colour, trim: Colour) -> [Figure; 4] {
    let [mut handle, mut cap, mut body, mut band] = [(); 4].map(|()| Path::default());
    handle.move_to(xy(-0.13, -0.12)).line_to(xy(-0.13, -0.2));
    handle.arc_to(xy(-0.04, -0.2), xy(-0.04, -0.29)).line_to(xy(0.2, -0.29));
    cap.rounded(xy(0.0, -0.07), xy(0.23, 0.08), 0.06);
    body.rounded(xy(0.0, 0.12), xy(0.38, 0.21), 0.19);
    band.line(xy(-0.3, 0.12), xy(0.3, 0.12));
    [
        handle.stroked(trim, 0.1),
        cap.filled(trim),
        body.filled(colour),
        band.stroked(colour.mix(Colour::WHITE, 0.85), 0.07),
    ]
}

pub(super) fn goals(context: &PaintContext, part: &Part) -> Vec<Figure> {
    let goals = context.puzzle.goals();
    let [first, end] =
        [part.rows().start, part.rows().end].map(|row| goals.partition_point(|goal| goal.row < row));
    // A goal under a piece has a tag in place of its star.
    let has_tags = board_with_timeline(context.puzzle).is_some();
    let is_hidden = |goal| has_tags && context.has_piece_at(Xy::of_tile(goal));
    let shown =
        goals[first..end].iter().copied().filter(|&goal| shows(context, part, goal) && !is_hidden(goal));
    let is_exit = |cell| cell != context.puzzle.start() && context.puzzle.is_goal(cell);
    let mut figures = arrows(context, part, is_exit, 1.0, context.style.goal);
    figures.extend(context.has_end_marks.then(|| stars(context, shown, radius(context, goals))));
    figures
}

/// A star in each cell, or a square where a star would be too small to make out.
fn stars(context: &PaintContext, cells: impl Iterator<Item = Point>, radius: f64) -> Figure {
    let (colour, mut path) = (context.style.goal, Path::default());
    let centres = cells.map(|cell| context.layout.centre(cell));
    if !context.layout.has_detail() {
        let half = xy(0.8, 0.8) * radius;
        centres.for_each(|centre| _ = path.rectangle(centre - half, centre + half));
        return path.filled(colour);
    }
    star(colour, centres, radius)
}

pub(super) fn star(colour: Colour, centres: impl IntoIterator<Item = Xy>, radius: f64) -> Figure {
    let mut path = Path::default();
    let corner =
        |nth: u32| Xy::heading(f64::from(nth) / 10.0) * [1.06, 0.5][nth as usize % 2] + xy(0.0, 0.06);
    for centre in centres {
        path.polygon((0..10).map(|nth| centre + corner(nth) * radius));
    }
    path.filled(colour).with_stroke(colour, 0.16 * radius)
}

fn disc(centre: Xy, radius: f64) -> Path {
    let mut path = Path::default();
    path.circle(centre, radius);
    path
}

/// An arrow outside each door of the cells that `is_wanted`. It points out if `way` is 1, and in if it is −1.
fn arrows(
    context: &PaintContext,
    part: &Part,
    is_wanted: impl Fn(Point) -> bool,
    way: f64,
    colour: Colour,
) -> Vec<Figure> {
    let layout = &context.layout;
    let arrow = |&door: &Door| {
        let side_middle = SideMiddle::of_door(layout, door)?;
        if !part.shows(
            door.cell.row,
            side_middle.at.y - layout.door_margin,
            side_middle.at.y + layout.door_margin,
        ) {
            return None;
        }
        // A door in a notch of the outline has less room, and the arrow must not lie over the maze.
        let is_clear = |&size: &f64| {
            let along =
                (1..=8).map(|eighth| side_middle.at + side_middle.out * (0.11 * size * f64::from(eighth)));
            let wings = [-0.22, 0.22].map(|aside| {
                side_middle.at + (side_middle.out * 0.48 + side_middle.out.turned() * aside) * size
            });
            let mut cells = along.chain(wings).filter_map(|place| layout.cell_at(place));
            // Where an outline is round, the door's own cell bulges out of the gap.
            !cells.any(|cell| cell != door.cell && context.has(cell))
        };
        let size = [layout.door_margin, layout.door_margin.sqrt(), 1.0, 0.6].into_iter().find(is_clear)?;
        let (middle, ahead) =
            (side_middle.at + side_middle.out * (0.48 * size), side_middle.out * (way * size));
        let (tip, wing) = (middle + ahead * 0.3, ahead.turned() * 0.21);
        let mut path = Path::default();
        path.line(middle - ahead * 0.3, tip);
        path.move_to(tip - ahead * 0.23 + wing).line_to(tip).line_to(tip - ahead * 0.23 - wing);
        Some(path.stroked(colour, 0.11 * size))
    };
    let doors = context.puzzle.as_maze().map_or(&[][..], |maze| maze.doors());
    doors.iter().filter(|door| is_wanted(door.cell)).filter_map(arrow).collect()
}
