//! The canonical id of a maze, against mazes that are turned as drawings in the plane.

use std::{collections::HashMap, f64::consts::TAU};

use rand_xoshiro::{
    Xoshiro256PlusPlus,
    rand_core::{Rng, SeedableRng},
};
use slipmaze::{Grid, Maze, MazeBuilder, Point, Puzzle, Shape, Size, Spot};

/// A side of a cell.
type Face = (Point, usize);

/// Each side of each cell, by a place just inside it: mirrored, turned, and measured from the middle of them all.
fn drawing(grid: Grid, mirrors: bool, twelfths: u32) -> Vec<(Face, [f64; 2])> {
    let (sin, cos) = (TAU * f64::from(twelfths) / 12.0).sin_cos();
    let place = |(cell, side): Face| {
        let (line, centre) = (grid.outline(cell, side).unwrap(), grid.centre(cell).unwrap());
        let sum = |part: fn(Spot) -> f64| part(line.from) + part(line.to) + part(centre);
        let (x, y) = (sum(|spot| spot.x) * if mirrors { -1.0 } else { 1.0 }, sum(|spot| spot.y));
        ((cell, side), [x * cos - y * sin, x * sin + y * cos])
    };
    let faces: Vec<_> =
        grid.cells().flat_map(|cell| grid.sides(cell).map(move |side| (cell, side))).map(place).collect();
    let mean = [0, 1].map(|axis| faces.iter().map(|(_, at)| at[axis]).sum::<f64>() / faces.len() as f64);
    faces.into_iter().map(|(face, [x, y])| (face, [x - mean[0], y - mean[1]])).collect()
}

/// Every way to lay the drawing of `grid` exactly on that of one of `grids`.
fn symmetries(grid: Grid, grids: &[Grid]) -> Vec<(Grid, HashMap<Face, Face>)> {
    let mut found = Vec::new();
    for &other in grids.iter().filter(|other| other.cell_count() == grid.cell_count()) {
        let target = drawing(other, false, 0);
        let lands = |(face, [x, y]): (Face, [f64; 2])| {
            Some((face, target.iter().find(|(_, at)| (at[0] - x).abs() + (at[1] - y).abs() < 1e-6)?.0))
        };
        for way in 0..24 {
            let faces: Option<_> = drawing(grid, way >= 12, way % 12).into_iter().map(lands).collect();
            found.extend(faces.map(|faces| (other, faces)));
        }
    }
    found
}

/// Any passages, doors and ends, and half of the time a mask.
fn random_maze(grid: Grid, random: &mut Xoshiro256PlusPlus) -> Maze {
    let mut below = |bound: usize| (random.next_u64() % bound as u64) as usize;
    let mut cells: Vec<_> = grid.cells().collect();
    let mut builder = MazeBuilder::new(grid).unwrap();
    for _ in 0..below(2) * cells.len() / 4 {
        builder.remove(cells.swap_remove(below(cells.len()))).unwrap();
    }
    for _ in 0..below(3 * cells.len() + 1) {
        let cell = cells[below(cells.len())];
        builder.open(cell, below(grid.sides(cell).len())).unwrap();
    }
    let goals = (0..=below(2)).map(|_| cells[below(cells.len())]).collect();
    builder.build(cells[below(cells.len())], goals).unwrap()
}

fn turned(maze: &Maze, grid: Grid, faces: &HashMap<Face, Face>) -> Puzzle {
    let to = |cell: Point| faces[&(cell, 0)].0;
    let mut builder = MazeBuilder::new(grid).unwrap();
    for cell in maze.grid().cells().filter(|&cell| !maze.contains(cell)) {
        builder.remove(to(cell)).unwrap();
    }
    for (&(cell, side), &(new_cell, new_side)) in faces {
        if maze.contains(cell) && !maze.has_wall(cell, side) {
            builder.open(new_cell, new_side).unwrap();
        }
    }
    builder.build(to(maze.start()), maze.goals().iter().map(|&goal| to(goal)).collect()).unwrap().into()
}

#[test]
fn mazes_share_an_id_exactly_if_they_are_copies() {
    let (mut random, mut by_id) = (Xoshiro256PlusPlus::seed_from_u64(1), HashMap::new());
    for &shape in Shape::ALL {
        let sizes = (1..=8).flat_map(|width| (1..=8).map(move |height| Size::new(width, height).unwrap()));
        let grids: Vec<_> = sizes.filter_map(|size| Grid::new(shape, size).ok()).collect();
        for &grid in &grids {
            let symmetries = symmetries(grid, &grids);
            let usual = match shape {
                Shape::Square => 8..=8,
                Shape::Circle => 12..=12,
                _ => 1..=12,
            };
            assert!(usual.contains(&symmetries.len()), "{grid:?} has {}", symmetries.len());
            for _ in 0..if grid.cell_count() <= 6 { 300 } else { 12 } {
                let maze = random_maze(grid, &mut random);
                let copies: Vec<_> = symmetries.iter().map(|(to, faces)| turned(&maze, *to, faces)).collect();
                let class = copies.iter().map(Puzzle::id).min().unwrap();
                let maze = Puzzle::from(maze);
                let (id, moves) = (maze.canonical_id(), maze.solve().unwrap().moves());
                let mut doorless = maze.as_maze().unwrap().clone();
                doorless.close_doors();
                let key = Puzzle::from(doorless).repeat_key();
                for copy in copies {
                    assert_eq!(copy.repeat_key(), key, "{maze:?}");
                    assert_eq!((copy.canonical_id(), copy.solve().unwrap().moves()), (id, moves), "{maze:?}");
                }
                assert_eq!(*by_id.entry(id).or_insert_with(|| class.clone()), class, "{maze:?}");
            }
        }
    }
    assert!(by_id.len() > 5000, "{}", by_id.len());
}
