//! The start, which is a disc, and the goals, which are stars. Each has an arrow at its door.

use slipmaze::{Door, Point};

use super::line::Gate;
use crate::{
    Colour, Scene,
    figure::Figure,
    layout::Part,
    path::{Path, Xy, xy},
};

/// The radius of a mark.
fn radius(scene: &Scene) -> f64 {
    let room = if scene.puzzle.as_board().is_some() { 0.46 } else { scene.layout.room() };
    // Among a few pixels, a mark needs all of them to show its colour.
    room * if scene.layout.has_detail() { 0.78 } else { 1.0 }
}

fn shows(scene: &Scene, part: &Part, cell: Point) -> bool {
    let y = scene.layout.centre(cell).y;
    part.shows(cell.row, y, y)
}

pub(super) fn start(scene: &Scene, part: &Part) -> Vec<Figure> {
    let (cell, colour, radius) = (scene.puzzle.start(), scene.style.start, radius(scene));
    let home = scene.layout.centre(cell);
    let mut figures = arrows(scene, part, |owner| owner == cell, -1.0, colour);
    if scene.stone != Some(home) && shows(scene, part, cell) {
        figures.push(disc(home, 0.8 * radius).stroked(colour, 0.06));
    }
    if let Some(at) = scene.stone.filter(|at| part.shows(cell.row, at.y, at.y)) {
        if scene.slides && scene.layout.has_detail() {
            figures.extend(curling_stone(at, colour, colour.mix(scene.style.wall, 0.35)));
        } else {
            figures.push(disc(at, radius).filled(colour));
        }
        if at == home && scene.puzzle.is_goal(cell) {
            figures.push(stars(scene, std::iter::once(cell), 0.7 * radius));
        }
    }
    figures
}

/// From the side: a handle, a cap, and a body with a pale band.
fn curling_stone(at: Xy, colour: Colour, trim: Colour) -> [Figure; 4] {
    let [mut handle, mut cap, mut body, mut band] = [(); 4].map(|()| Path::default());
    handle.move_to(at + xy(-0.13, -0.12)).line_to(at + xy(-0.13, -0.2));
    handle.arc_to(at + xy(-0.04, -0.2), at + xy(-0.04, -0.29)).line_to(at + xy(0.2, -0.29));
    cap.rounded(at + xy(0.0, -0.07), xy(0.23, 0.08), 0.06);
    body.rounded(at + xy(0.0, 0.12), xy(0.38, 0.21), 0.19);
    band.line(at + xy(-0.3, 0.12), at + xy(0.3, 0.12));
    [
        handle.stroked(trim, 0.1),
        cap.filled(trim),
        body.filled(colour),
        band.stroked(colour.mix(Colour::WHITE, 0.85), 0.07),
    ]
}

pub(super) fn goals(scene: &Scene, part: &Part) -> Vec<Figure> {
    let goals = scene.puzzle.goals();
    let [first, end] =
        [part.rows().start, part.rows().end].map(|row| goals.partition_point(|goal| goal.row < row));
    let shown = goals[first..end].iter().copied().filter(|&goal| shows(scene, part, goal));
    let is_exit = |cell| cell != scene.puzzle.start() && scene.puzzle.is_goal(cell);
    let mut figures = arrows(scene, part, is_exit, 1.0, scene.style.goal);
    figures.push(stars(scene, shown, radius(scene)));
    figures
}

/// A star in each cell, or a square where a star would be a blur.
fn stars(scene: &Scene, cells: impl Iterator<Item = Point>, radius: f64) -> Figure {
    let (colour, mut path) = (scene.style.goal, Path::default());
    let centres = cells.map(|cell| scene.layout.centre(cell));
    if !scene.layout.has_detail() {
        let half = xy(0.8, 0.8) * radius;
        centres.for_each(|centre| _ = path.rectangle(centre - half, centre + half));
        return path.filled(colour);
    }
    let corner =
        |nth: u32| Xy::heading(f64::from(nth) / 10.0) * [1.06, 0.5][nth as usize % 2] + xy(0.0, 0.06);
    for centre in centres {
        path.polygon((0..10).map(|nth| centre + corner(nth) * radius));
    }
    path.filled(colour).edged(colour, 0.16 * radius)
}

fn disc(centre: Xy, radius: f64) -> Path {
    let mut path = Path::default();
    path.circle(centre, radius);
    path
}

/// An arrow outside each door of the cells that `owns`. It points out if `way` is 1, and in if it is −1.
fn arrows(scene: &Scene, part: &Part, owns: impl Fn(Point) -> bool, way: f64, colour: Colour) -> Vec<Figure> {
    let layout = &scene.layout;
    let arrow = |&Door { cell, side }: &Door| {
        let gate = Gate::new(layout.grid, cell, side)?;
        if !part.shows(cell.row, gate.at.y - layout.porch, gate.at.y + layout.porch) {
            return None;
        }
        // A door in a notch of the outline has less room, and the arrow must not lie over the maze.
        let is_clear = |&size: &f64| {
            let along = (1..=8).map(|eighth| gate.at + gate.out * (0.11 * size * f64::from(eighth)));
            let wings =
                [-0.22, 0.22].map(|aside| gate.at + (gate.out * 0.48 + gate.out.turned() * aside) * size);
            !along.chain(wings).filter_map(|place| layout.cell_at(place)).any(|cell| scene.has(cell))
        };
        let size = [layout.porch, layout.porch.sqrt(), 1.0, 0.6].into_iter().find(is_clear)?;
        let (middle, ahead) = (gate.at + gate.out * (0.48 * size), gate.out * (way * size));
        let (tip, wing) = (middle + ahead * 0.3, ahead.turned() * 0.21);
        let mut path = Path::default();
        path.line(middle - ahead * 0.3, tip);
        path.move_to(tip - ahead * 0.23 + wing).line_to(tip).line_to(tip - ahead * 0.23 - wing);
        Some(path.stroked(colour, 0.11 * size))
    };
    let doors = scene.puzzle.as_maze().map_or(&[][..], |maze| maze.doors());
    doors.iter().filter(|door| owns(door.cell)).filter_map(arrow).collect()
}
