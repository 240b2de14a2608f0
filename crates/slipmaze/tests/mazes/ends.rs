//! Where the start, the goals and the doors go.

use std::collections::BTreeSet;

use slipmaze::{
    Maze, Point, Shape,
    generate::{Algorithm, Placement},
};

use crate::plain::{fewest_moves, maze, options, reach};

fn door_cells(maze: &Maze) -> BTreeSet<Point> {
    maze.doors().iter().map(|door| door.cell).collect()
}

#[test]
fn by_default_they_lie_on_opposite_sides_in_any_direction_and_have_doors() {
    for &shape in Shape::ALL {
        let mut directions = BTreeSet::new();
        for seed in 0..40 {
            let maze = maze(&options(Algorithm::Backtracker, shape, "12"), seed);
            assert_eq!(door_cells(&maze), BTreeSet::from([maze.start(), maze.goals()[0]]));
            let extent = maze.grid().extent();
            let [from, to] = [maze.start(), maze.goals()[0]].map(|end| maze.grid().centre(end).unwrap());
            let (across, down) = ((to.x - from.x) / extent.x, (to.y - from.y) / extent.y);
            assert!(across.abs().max(down.abs()) > 0.8, "{shape} {seed}");
            directions.insert(if across.abs() > down.abs() { (0, across > 0.0) } else { (1, down > 0.0) });
        }
        assert_eq!(directions.len(), 4, "{shape}");
    }
}

#[test]
fn a_strip_is_walked_from_end_to_end() {
    for (size, seed) in ["1x9", "9x1"].into_iter().flat_map(|size| (0..10).map(move |seed| (size, seed))) {
        assert_eq!(fewest_moves(&maze(&options(Algorithm::Prim, Shape::Square, size), seed)), Some(8));
    }
}

#[test]
fn they_share_a_cell_only_if_there_is_no_other() {
    for (&shape, &ends) in
        Shape::ALL.iter().flat_map(|shape| Placement::ALL.iter().map(move |ends| (shape, ends)))
    {
        for seed in 0..60 {
            let mut options = options(Algorithm::Kruskal, shape, if seed == 0 { "1" } else { "2" });
            options.ends = ends;
            assert_eq!(fewest_moves(&maze(&options, seed)) == Some(0), seed == 0, "{shape} {ends} {seed}");
        }
    }
}

#[test]
fn no_two_cells_are_farther_apart_than_the_farthest_ends() {
    for (&shape, seed) in Shape::ALL.iter().flat_map(|shape| (0..18).map(move |seed| (shape, seed))) {
        let mut options =
            options(Algorithm::Backtracker, shape, if shape == Shape::Circle { "5" } else { "8" });
        options.ends = Placement::Farthest;
        options.braid = [0.0, 0.4, 1.0][seed as usize % 3];
        let maze = maze(&options, seed);
        let diameter =
            maze.cells().flat_map(|cell| reach(&maze, cell).into_values()).map(|(moves, _)| moves).max();
        assert_eq!(fewest_moves(&maze), diameter, "{shape} {seed}");
    }
}

#[test]
fn the_centre_is_the_goal() {
    for (shape, middle) in
        [(Shape::Square, Point::new(4, 4)), (Shape::Hex, Point::new(4, 4)), (Shape::Circle, Point::new(0, 0))]
    {
        let mut options = options(Algorithm::Wilson, shape, "9");
        options.ends = Placement::Centre;
        let maze = maze(&options, 2);
        assert_eq!((maze.goals(), door_cells(&maze)), (&[middle][..], BTreeSet::from([maze.start()])));
    }
}

#[test]
fn given_ends_are_kept_and_the_rule_places_the_other() {
    let mut options = options(Algorithm::Backtracker, Shape::Square, "9x7");
    options.start = Some(Point::new(3, 0));
    assert_eq!(maze(&options, 1).goals()[0].col, 8);

    options.ends = Placement::Farthest;
    let far = maze(&options, 1);
    assert_eq!(fewest_moves(&far), reach(&far, Point::new(3, 0)).into_values().map(|(moves, _)| moves).max());

    options.goals = vec![Point::new(2, 2), Point::new(6, 4)];
    let given = maze(&options, 1);
    assert_eq!((Some(given.start()), given.goals()), (options.start, &options.goals[..]));
    assert_eq!(door_cells(&given), BTreeSet::from([Point::new(3, 0), Point::new(6, 4)]));
}
