//! Mazes within random outlines. Each picture is flooded pixel by pixel, and must have exactly the ways of its maze.

use std::{
    collections::{BTreeMap, btree_map::Entry},
    f64::consts::TAU,
};

use slipmaze::{Budget, Maze, Point, Puzzle, Shape, Silhouette, Spot, generate::Algorithm};
use slipmaze_draw::{Colour, Scene, Style};

use crate::support::{Image, opaque, options, sized};

const WHITE: Colour = Colour::new(255, 255, 255);
const CELL: u32 = 24;
/// The radius of a pencil's line in pixels. With the walls, it takes 0.42 of a cell.
const PENCIL: isize = 4;

struct Random(u64);

impl Random {
    fn between(&mut self, low: f64, high: f64) -> f64 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        low + (high - low) * (self.0 >> 40) as f64 / f64::from(1 << 24)
    }

    /// A ring with that many corners, each at its own distance from `centre`.
    fn blob(&mut self, [x, y]: [f64; 2], radius: f64, roughness: f64, corners: u32) -> Vec<[f64; 2]> {
        let corner = |nth| {
            let angle = TAU * (f64::from(nth) + self.between(0.0, 0.9)) / f64::from(corners);
            let reach = radius * self.between(1.0 - roughness, 1.0);
            [x + reach * angle.cos(), y + reach * angle.sin()]
        };
        (0..corners).map(corner).collect()
    }
}

/// A shape with spikes, notches, holes and slits. Its rings may cross, which makes thin handles and loose pieces.
fn random_outline(random: &mut Random) -> Silhouette {
    let (roughness, corners) = (random.between(0.0, 0.6), random.between(5.0, 40.0));
    let mut rings = vec![random.blob([0.0, 0.0], 1.0, roughness, corners as u32)];
    for _ in 0..random.between(0.0, 5.0) as u32 {
        let (centre, radius) = ([(); 2].map(|()| random.between(-0.6, 0.6)), random.between(0.02, 0.3));
        rings.push(random.blob(centre, radius, 0.5, 8));
    }
    for _ in 0..random.between(0.0, 3.0) as u32 {
        let [x, y, far_x, far_y] = [(); 4].map(|()| random.between(-0.6, 0.6));
        rings.push(vec![[x, y], [far_x, far_y], [x + 0.02, y + 0.01]]);
    }
    Silhouette::new(rings).unwrap()
}

fn random_mazes(count: u32) -> impl Iterator<Item = (u32, Maze)> {
    (0..count).map(|seed: u32| {
        let mut random = Random(seed.into());
        let shape = [Shape::Square, Shape::Hex, Shape::Square, Shape::Triangle][seed as usize % 4];
        let mut options = options(shape, random.between(10.0, 17.0) as usize);
        options.outline = Some(random_outline(&mut random));
        options.algorithm =
            [Algorithm::Backtracker, Algorithm::Kruskal, Algorithm::Wilson][seed as usize % 3];
        options.braid = if seed.is_multiple_of(5) { 0.5 } else { 0.0 };
        (seed, options.generate_maze(seed, &mut Budget::default()).unwrap())
    })
}

/// Black walls, and marks that cannot be taken for them.
fn style() -> Style {
    let mut style = sized(CELL);
    style.line_width = Some(1.5);
    (style.wall, style.start, style.goal) = (Colour::new(0, 0, 0), WHITE, WHITE);
    style
}

fn is_ink(pixel: [u8; 4]) -> bool {
    pixel[0] < 140
}

/// For each pixel on which a disc of that radius touches no ink, the number of the area in which it can move.
fn flood(image: &Image, radius: isize) -> Vec<Option<usize>> {
    let (width, count) = (image.width as isize, image.pixels.len() as isize);
    let mut is_free = vec![true; image.pixels.len()];
    for at in (0..count).filter(|&at| is_ink(image.pixels[at as usize])) {
        for (x, y) in (-radius..=radius).flat_map(|x| (-radius..=radius).map(move |y| (x, y))) {
            if x * x + y * y <= radius * radius {
                is_free[(at + y * width + x) as usize] = false;
            }
        }
    }
    let mut areas = vec![None; image.pixels.len()];
    for first in 0..count {
        let mut stack = vec![first];
        while let Some(at) = stack.pop() {
            if (0..count).contains(&at) && std::mem::take(&mut is_free[at as usize]) {
                areas[at as usize] = Some(first as usize);
                stack.extend([at - 1, at + 1, at - width, at + width]);
            }
        }
    }
    areas
}

/// For each cell, the first of the cells that it is connected to. Doors connect cells to `None`, the outside.
fn parts_of(maze: &Maze) -> BTreeMap<Point, Option<Point>> {
    let mut parts = BTreeMap::new();
    let from_outside = maze.doors().iter().map(|door| (door.cell, None));
    for (first, part) in from_outside.chain(maze.cells().map(|cell| (cell, Some(cell)))) {
        let mut stack = vec![first];
        while let Some(cell) = stack.pop() {
            if let Entry::Vacant(entry) = parts.entry(cell) {
                entry.insert(part);
                stack.extend(maze.ways_from(cell));
            }
        }
    }
    parts
}

fn assert_picture_is_true(maze: &Maze, case: &str) {
    let puzzle = Puzzle::from(maze.clone());
    let scene = Scene::new(&puzzle, None, &style()).unwrap();
    let image = Image::of(&scene);
    // A point can pass no wall, and a pencil can pass every passage.
    for radius in [0, PENCIL] {
        let areas = flood(&image, radius);
        let (mut first_in, mut drawn) = (BTreeMap::from([(areas[0].unwrap(), None)]), BTreeMap::new());
        for cell in maze.cells() {
            let Spot { x, y } = scene.centre(cell).unwrap();
            let area = areas[y as usize * image.width + x as usize];
            let area = area.unwrap_or_else(|| panic!("{case}: no space for a pencil in {cell}"));
            drawn.insert(cell, *first_in.entry(area).or_insert(Some(cell)));
        }
        let wrong: Vec<_> = parts_of(maze).into_iter().filter(|(cell, part)| drawn[cell] != *part).collect();
        assert!(wrong.is_empty(), "{case}, radius {radius}: {wrong:?}");
    }
}

#[test]
fn a_picture_has_exactly_the_ways_of_its_maze() {
    let mut with_two_doors = 0;
    for (seed, mut maze) in random_mazes(60) {
        with_two_doors += usize::from(maze.doors().len() == 2);
        let mut random = Random(seed.into());
        // A gap that the maze lacks shows only between parts that it does not connect, so more and more is closed.
        for share in [0.0, 0.1, 0.4, 1.0] {
            for cell in maze.cells().collect::<Vec<_>>() {
                for side in maze.grid().sides(cell) {
                    if maze.has_passage(cell, side) && random.between(0.0, 1.0) < share {
                        maze.set_wall(cell, side, true).unwrap();
                    }
                }
            }
            assert_picture_is_true(&maze, &format!("seed {seed}, {share} closed"));
        }
    }
    assert!(with_two_doors >= 54, "{with_two_doors}");
}

#[test]
fn every_wall_that_can_be_opened_leaves_space_for_a_pencil() {
    let mut refused = 0;
    for (seed, mut maze) in random_mazes(24) {
        let (grid, mut random) = (maze.grid(), Random(seed.into()));
        for cell in maze.cells().collect::<Vec<_>>() {
            for side in grid.sides(cell) {
                if grid.neighbour(cell, side).is_some_and(|other| maze.contains(other)) {
                    refused +=
                        usize::from(maze.set_wall(cell, side, random.between(0.0, 1.0) < 0.6).is_err());
                }
            }
        }
        assert_picture_is_true(&maze, &format!("seed {seed}"));
    }
    assert!(refused > 0);
}

/// The picture of a maze with no doors, the areas of its pixels, and the area that the maze fills.
fn plain_picture(puzzle: &Puzzle) -> (Image, Vec<Option<usize>>, Option<usize>) {
    let scene = Scene::new(puzzle, None, &style()).unwrap();
    let (image, Spot { x, y }) = (Image::of(&scene), scene.centre(puzzle.start()).unwrap());
    let areas = flood(&image, 0);
    let inside = areas[y as usize * image.width + x as usize];
    (image, areas, inside)
}

#[test]
fn a_route_touches_no_wall() {
    for (seed, mut maze) in random_mazes(30) {
        maze.close_doors();
        let (puzzle, style) = (Puzzle::from(maze), style());
        let route = puzzle.solve().unwrap().into_route().unwrap();
        let (_, areas, inside) = plain_picture(&puzzle);
        let solved = Image::of(&Scene::new(&puzzle, Some(&route), &style).unwrap());
        let on_route: Vec<_> =
            (0..areas.len()).filter(|&at| solved.pixels[at] == opaque(style.route)).collect();
        assert!(on_route.len() > 20 * route.moves(), "seed {seed}");
        assert!(on_route.iter().all(|&at| areas[at] == inside), "seed {seed}");
    }
}

#[test]
fn a_heat_map_fills_the_outline_and_no_more() {
    for seed in 0..9_u32 {
        let mut random = Random(seed.into());
        let mut options = options([Shape::Square, Shape::Hex, Shape::Triangle][seed as usize % 3], 16);
        let rings = vec![random.blob([0.0, 0.0], 1.0, 0.6, 30), random.blob([0.0, 0.0], 0.2, 0.5, 8)];
        options.outline = Some(Silhouette::new(rings).unwrap());
        let mut maze = options.generate_maze(seed, &mut Budget::default()).unwrap();
        maze.close_doors();
        let (puzzle, mut style) = (Puzzle::from(maze), style());
        style.heat_map = true;
        let heated = Image::of(&Scene::new(&puzzle, None, &style).unwrap());
        let (plain, areas, inside) = plain_picture(&puzzle);
        let whites_in = |image: &Image, area| {
            (0..areas.len()).filter(|&at| areas[at] == area && image.pixels[at] == opaque(WHITE)).count()
        };
        assert_eq!(whites_in(&heated, areas[0]), whites_in(&plain, areas[0]), "seed {seed}");
        // The start and the goal are white.
        assert!(whites_in(&heated, inside) < (CELL * CELL) as usize, "seed {seed}");
    }
}

#[test]
fn a_hole_is_shaded_and_an_island_in_it_is_not() {
    let square = |half: f64| vec![[-half, -half], [half, -half], [half, half], [-half, half]];
    let mut options = options(Shape::Square, 20);
    options.outline = Some(Silhouette::new(vec![square(10.0), square(4.0), square(1.0)]).unwrap());
    let puzzle = options.generate(1, &mut Budget::default()).unwrap();
    let scene = Scene::new(&puzzle, None, &style()).unwrap();
    let at = |cells: f64| Spot { x: scene.width() / 2.0 + cells * f64::from(CELL), y: scene.height() / 2.0 };
    let image = Image::of(&scene);
    assert_eq!(image.at(at(0.0)), opaque(WHITE));
    assert!((150..220).contains(&image.at(at(2.5))[0]));
    assert_eq!(scene.cell_at(at(2.5)), None);
    for cell in puzzle.as_maze().unwrap().cells() {
        assert_eq!(scene.cell_at(scene.centre(cell).unwrap()), Some(cell));
    }
}

#[test]
fn a_png_and_an_svg_read_back_with_the_outline() {
    for (_, maze) in random_mazes(4) {
        let puzzle = Puzzle::from(maze);
        let (scene, mut png) = (Scene::new(&puzzle, None, &style()).unwrap(), Vec::new());
        scene.write_png(&mut png).unwrap();
        for file in [png, scene.to_svg().into_bytes()] {
            let mut reader =
                slipmaze::format::Reader::new(&file[..], slipmaze::format::ReadOptions::default());
            assert_eq!(reader.next().unwrap().unwrap().puzzle, puzzle);
        }
    }
}
