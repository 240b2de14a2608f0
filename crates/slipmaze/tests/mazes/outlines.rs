//! Mazes within a smooth outline: making them, measuring the fit, and storing them.

use std::f64::consts::TAU;

use slipmaze::{
    Budget, ErrorKind, Level, Maze, Puzzle, Shape, Silhouette, Size, Spot,
    analyze::MazeReport,
    format::Format,
    generate::{Algorithm, MazeOptions, OutlineFit, Placement},
};

fn circle(x: f64, y: f64, radius: f64) -> Vec<[f64; 2]> {
    (0..200)
        .map(|nth| TAU * f64::from(nth) / 200.0)
        .map(|at| [x + radius * at.cos(), y + radius * at.sin()])
        .collect()
}

fn face() -> Silhouette {
    Silhouette::new(vec![circle(0.0, 0.0, 10.0), circle(-4.0, -3.0, 1.5), circle(4.0, -3.0, 1.5)]).unwrap()
}

/// Two boxes, and a bar between them that is a twentieth of the whole length wide.
fn weights() -> Silhouette {
    let top = [[0, 0], [8, 0], [8, 4], [12, 4], [12, 0], [20, 0]];
    let bottom = [[20, 9], [12, 9], [12, 5], [8, 5], [8, 9], [0, 9]];
    Silhouette::new(vec![top.iter().chain(&bottom).map(|point| point.map(f64::from)).collect()]).unwrap()
}

fn options(outline: Silhouette, side: usize) -> MazeOptions {
    let mut options = MazeOptions::default();
    (options.outline, options.size) = (Some(outline), Size::new(side, side).ok());
    options
}

fn make(options: &MazeOptions) -> Maze {
    options.generate_maze(1, &mut Budget::default()).unwrap()
}

#[test]
fn a_silhouette_keeps_only_its_proportions_and_refuses_nonsense() {
    let triangle = |scale: f64, shift: f64| {
        [[0.0, 0.0], [4.0, 0.0], [0.0, 1.0]].map(|it| it.map(|at| at * scale + shift)).to_vec()
    };
    let plain = Silhouette::new(vec![triangle(1.0, 0.0)]).unwrap();
    assert_eq!(plain.extent(), Spot { x: 1.0, y: 0.25 });
    assert_eq!(Silhouette::new(vec![triangle(1e300, -7.0)]).unwrap(), plain);
    assert_eq!(Silhouette::new(vec![triangle(1.0, 0.0), vec![[50.0, 50.0]], Vec::new()]).unwrap(), plain);
    for rings in [Vec::new(), vec![triangle(0.0, 1.0)], vec![triangle(f64::NAN, 0.0)]] {
        assert_eq!(Silhouette::new(rings).unwrap_err().kind(), ErrorKind::Invalid);
    }
    let specks = (0..1001).map(|nth| triangle(1.0, f64::from(nth))).collect();
    assert_eq!(Silhouette::new(specks).unwrap_err().kind(), ErrorKind::TooLarge);
}

#[test]
fn every_algorithm_for_masks_carves_a_tree_in_every_shape() {
    for &algorithm in Algorithm::ALL {
        for &shape in Shape::ALL {
            let mut options = options(face(), 12);
            (options.algorithm, options.shape) = (algorithm, shape);
            if !algorithm.suits_any_grid() || shape == Shape::Circle {
                assert_eq!(options.check().unwrap_err().kind(), ErrorKind::Invalid);
                continue;
            }
            let maze = make(&options);
            let (cells, size) = (maze.cells().count(), maze.grid().size());
            assert!(size.width().max(size.height()) == 12 && cells > 40, "{algorithm} {shape}");
            assert_eq!(maze.cells().flat_map(|cell| maze.ways_from(cell)).count(), 2 * (cells - 1));
            assert_eq!(
                slipmaze::analyze::Distances::from_cell(&maze, maze.start())
                    .map(|it| maze.cells().all(|cell| it.get(cell).is_some()))
                    .ok(),
                Some(true)
            );
            assert_eq!((maze.doors().len(), maze.outline()), (2, Some(&face())));
        }
    }
}

#[test]
fn moves_difficulty_braid_and_ends_combine_with_an_outline() {
    let with = |change: &dyn Fn(&mut MazeOptions)| {
        let mut options = options(face(), 16);
        change(&mut options);
        let maze = make(&options);
        // Reading checks that no passage runs through the outline.
        let puzzle = Puzzle::from(maze.clone());
        assert_eq!(Format::Code.render(&puzzle).unwrap().parse::<Puzzle>().unwrap(), puzzle);
        (maze, puzzle.solve().unwrap().moves().unwrap())
    };
    assert_eq!(with(&|it| it.moves = Some(61..=61)).1, 61);
    let (hard, _) = with(&|it| it.difficulty = Some(Level::Hard));
    assert_eq!(MazeReport::new(&hard).unwrap().difficulty.unwrap().level, Level::Hard);
    let (braided, _) = with(&|it| it.braid = 1.0);
    assert!(braided.cells().flat_map(|cell| braided.ways_from(cell)).count() > 2 * braided.cells().count());
    for &ends in Placement::ALL {
        assert!(with(&|it| it.ends = ends).1 > 0);
    }
}

#[test]
fn the_ends_go_where_the_silhouette_asks() {
    let maze = make(&options(weights().with_ends(Spot { x: 1.0, y: 0.0 }, Spot { x: 0.6, y: 0.45 }), 20));
    let (start, goal) = (maze.start(), maze.goals()[0]);
    assert!(
        start.row <= 1 && start.col >= 18 && goal.row >= 7 && (11..=13).contains(&goal.col),
        "{start} {goal}"
    );
    assert_eq!(maze.outline(), Some(&weights()));
}

#[test]
fn a_size_that_loses_the_shape_gets_a_warning_whose_cure_works() {
    let warning = options(weights(), 8).warnings().unwrap().pop().unwrap().to_string();
    let cure = warning.split("`size: ").nth(1).unwrap().trim_end_matches('`');
    let mut cured = options(weights(), 8);
    cured.size = Some(cure.parse().unwrap());
    let mut by_default = cured.clone();
    by_default.size = None;
    for options in [cured, by_default] {
        assert_eq!(options.check().unwrap(), [""; 0]);
        let maze = make(&options);
        let columns: std::collections::BTreeSet<_> = maze.cells().map(|cell| cell.col).collect();
        assert!(columns.len() + 1 >= maze.grid().size().width());
    }
    assert!(options(weights(), 1).check().unwrap_err().to_string().contains("use `size: "));
    assert_eq!(options(face(), 501).check().unwrap_err().kind(), ErrorKind::TooLarge);

    let apart = Silhouette::new(vec![circle(0.0, 0.0, 1.0), circle(3.0, 0.0, 1.0)]).unwrap();
    assert!(OutlineFit::at_size(&apart, Shape::Square, Size::new(30, 30).unwrap()).unwrap().coverage < 0.6);
    let with_a_dot = Silhouette::new(vec![circle(0.0, 0.0, 1.0), circle(2.0, 0.0, 0.3)]).unwrap();
    assert_eq!(options(with_a_dot, 16).check().unwrap(), [""; 0]);
}

#[test]
fn our_formats_keep_the_outline_and_the_others_say_that_they_lose_it() {
    for shape in [Shape::Square, Shape::Hex, Shape::Triangle] {
        let mut options = options(face(), 12);
        options.shape = shape;
        let puzzle = Puzzle::from(make(&options));
        for format in [Format::Maze, Format::Json, Format::Code] {
            assert_eq!(
                format.render(&puzzle).unwrap().parse::<Puzzle>().unwrap(),
                puzzle,
                "{shape} {format}"
            );
            assert_eq!(format.losses(&puzzle), [""; 0]);
        }
        assert!(Format::Code.render(&puzzle).unwrap().starts_with("slip2-"));
        assert!(Format::Blocks.losses(&puzzle).concat().contains("not the outline"));

        let text = Format::Maze.render(&puzzle).unwrap();
        let lines: Vec<_> = text.lines().filter(|line| !line.starts_with("outline")).collect();
        let bare: Puzzle = lines.join("\n").parse().unwrap();
        assert_ne!(bare.id(), puzzle.id());
        assert_eq!(bare.canonical_id(), puzzle.canonical_id());
    }
}

/// Three cells in a row. A slit comes down between the second and the third.
const SLIT: &str = "version: 2
outline: 0,0 300
outline-ring: 0,0 5300,0 5333,2600 5400,0 8000,0 8000,2667 0,2667
shape: square

+---+---+---+
| S   G |   |
+---+---+---+
";

#[test]
fn editing_keeps_the_outline_and_opens_no_passage_through_it() {
    let puzzle: Puzzle = SLIT.parse().unwrap();
    let mut maze = puzzle.as_maze().unwrap().clone();
    let (start, goal) = (maze.start(), maze.goals()[0]);
    maze.set_wall(start, 0, true).unwrap();
    maze.set_wall(start, 0, false).unwrap();
    assert!(maze.set_wall(goal, 0, false).unwrap_err().message().contains("no space for a passage"));
    assert_eq!(Puzzle::from(maze), puzzle);
}

#[test]
fn a_faulty_outline_is_refused_with_its_cause() {
    let zigzag = format!("outline-ring:{}\nshape", " 0,0 8000,2667".repeat(9000));
    let endless = format!("outline-ring:{}\nshape", " 0,0".repeat(30_000));
    for (right, wrong, cause) in [
        ("G |", "G  ", "no space for a passage"),
        ("0,0 300", "0,0 150", "not inside the outline"),
        ("0,0 300", "0,0 2000000000", "does not lie on"),
        ("0,0 300", "-2147483648,0 300", "does not lie on"),
        ("0,0 300", "0,0 0", "does not lie on"),
        ("0,0 300", "300", "not the position"),
        ("8000,0", "8001,0", "not within 0 to 8000"),
        ("8000,0", "8000;0", "not a point"),
        ("outline: 0,0 300\n", "", "needs both"),
        ("version: 2", "version: 1", "not a key of version 1"),
        ("shape", "outline-ring: 1,1 2,2\nshape", "three points"),
        ("shape", &zigzag, "cells in length"),
        ("shape", &endless, "20000 points"),
    ] {
        let error = SLIT.replacen(right, wrong, 1).parse::<Puzzle>().unwrap_err();
        assert!(error.message().contains(cause) && error.place().is_some(), "{cause}: {error}");
    }
    let json = Format::Json.render(&SLIT.parse::<Puzzle>().unwrap()).unwrap();
    assert_eq!(
        json.replace("300,\"rings", "300.0,\"rings").parse::<Puzzle>().unwrap(),
        SLIT.parse().unwrap()
    );
    for (right, wrong, cause) in
        [(r#""version":2"#, r#""version":1"#, "of version 1"), ("[8000,0]", "[8000,0.5]", "whole")]
    {
        let error = json.replace(right, wrong).parse::<Puzzle>().unwrap_err();
        assert!(error.message().contains(cause), "{error}");
    }
}

#[test]
fn rings_that_touch_overlap_or_double_back_never_panic() {
    let mut state = 1_u64;
    let mut below = |end: u64| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) % end
    };
    let mut made = 0;
    for round in 0..60 {
        let mut rings = vec![Vec::new(); 1 + below(3) as usize];
        for ring in &mut rings {
            ring.extend((0..3 + below(6)).map(|_| [below(4) as f64, below(4) as f64]));
        }
        let Ok(outline) = Silhouette::new(rings) else { continue };
        let mut options = options(outline, 12 + below(5) as usize);
        options.shape = [Shape::Square, Shape::Hex, Shape::Triangle][round % 3];
        if let Ok(puzzle) = options.generate(1, &mut Budget::default()) {
            assert_eq!(Format::Maze.render(&puzzle).unwrap().parse::<Puzzle>().unwrap(), puzzle);
            made += 1;
        }
    }
    assert!(made > 40, "{made}");
}
