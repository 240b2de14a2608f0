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
    let mut figures = Vec::new();
    if shows(scene, part, cell) {
        figures.push(arrows(scene, cell, -1.0, Path::default()).stroked(colour, ARROW));
        if scene.stone != Some(home) {
            figures.push(disc(home, 0.8 * radius).stroked(colour, 0.06));
        }
    }
    if let Some(at) = scene.stone.filter(|at| part.shows(cell.row, at.y, at.y)) {
        if scene.slides && scene.layout.has_detail() {
            figures.extend(curling_stone(at, radius, colour));
        } else {
            figures.push(disc(at, radius).filled(colour));
        }
    }
    figures
}

/// From above: a granite rim, a coloured cap and a handle.
fn curling_stone(at: Xy, radius: f64, colour: Colour) -> [Figure; 4] {
    let (dark, pivot) = (colour.mix(Colour::BLACK, 0.5), at + xy(-0.085, 0.05));
    let mut handle = Path::default();
    handle.line(pivot, at + xy(0.26, -0.15));
    [
        disc(at, radius).filled(colour.mix(Colour::WHITE, 0.8)).edged(dark, 0.045),
        disc(at, 0.68 * radius).filled(colour),
        handle.clone().stroked(dark, 0.16),
        handle.stroked(Colour::WHITE, 0.09),
    ]
}

pub(super) fn goals(scene: &Scene, part: &Part) -> Vec<Figure> {
    let (colour, radius, detail) = (scene.style.goal, radius(scene), scene.layout.has_detail());
    let (mut stars, mut exits) = (Path::default(), Path::default());
    let goals = scene.puzzle.goals();
    let [first, end] =
        [part.rows().start, part.rows().end].map(|row| goals.partition_point(|goal| goal.row < row));
    for &goal in goals[first..end].iter().filter(|&&goal| shows(scene, part, goal)) {
        let centre = scene.layout.centre(goal);
        if detail {
            stars.polygon((0..10).map(|nth| {
                let reach = if nth % 2 == 0 { 1.06 } else { 0.5 };
                centre + (Xy::heading(f64::from(nth) / 10.0) * reach + xy(0.0, 0.06)) * radius
            }));
        } else {
            stars.rectangle(centre - xy(radius, radius) * 0.8, centre + xy(radius, radius) * 0.8);
        }
        if goal != scene.puzzle.start() {
            exits = arrows(scene, goal, 1.0, exits);
        }
    }
    let stars = stars.filled(colour);
    vec![exits.stroked(colour, ARROW), if detail { stars.edged(colour, 0.16 * radius) } else { stars }]
}

fn disc(centre: Xy, radius: f64) -> Path {
    let mut path = Path::default();
    path.circle(centre, radius);
    path
}

/// The width of the line of an arrow at a door.
const ARROW: f64 = 0.1;

/// Adds an arrow outside each door of `cell`. It points out if `way` is 1, and in if it is −1.
fn arrows(scene: &Scene, cell: Point, way: f64, mut path: Path) -> Path {
    let doors = scene.puzzle.as_maze().map_or(&[][..], |maze| maze.doors());
    let doors = doors[doors.partition_point(|door| door.cell < cell)..].iter();
    for &Door { side, .. } in doors.take_while(|door| door.cell == cell) {
        let Some(gate) = Gate::new(scene.layout.grid, cell, side) else { continue };
        let (middle, ahead) = (gate.at + gate.out * 0.48, gate.out * way);
        let (tip, wing) = (middle + ahead * 0.3, ahead.turned() * 0.21);
        path.line(middle - ahead * 0.3, tip);
        path.move_to(tip - ahead * 0.23 + wing).line_to(tip).line_to(tip - ahead * 0.23 - wing);
    }
    path
}
