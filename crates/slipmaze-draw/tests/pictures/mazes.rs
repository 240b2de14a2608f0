//! Mazes of every shape.

use slipmaze::{ErrorKind, Point, Shape, Spot};
use slipmaze_draw::{Scene, Style};

use crate::support::{Image, maze, opaque, sized};

/// The pictures are several bands high, so this also finds what a band drops at its edge.
#[test]
fn walls_ends_and_the_route_are_where_the_maze_has_them() {
    for (&shape, (side, cell_size)) in
        Shape::ALL.iter().flat_map(|shape| [(shape, (1, 40)), (shape, (60, 30))])
    {
        let puzzle = maze(shape, if shape == Shape::Circle { side / 2 + 2 } else { side + 1 }, 3);
        let (maze, style) = (puzzle.as_maze().unwrap(), sized(cell_size));
        let route = puzzle.solve().unwrap().into_route().unwrap();
        let scene = Scene::new(&puzzle, Some(&route), &style).unwrap();
        let (image, grid, points) = (Image::of(&scene), maze.grid(), route.points().collect::<Vec<_>>());
        for (cell, side) in maze.cells().flat_map(|cell| grid.sides(cell).map(move |side| (cell, side))) {
            let is_on_route = grid.neighbour(cell, side).is_some_and(|other| {
                points.contains(&cell)
                    && points.windows(2).any(|pair| pair == [cell, other] || pair == [other, cell])
            });
            let expected = match () {
                () if maze.has_wall(cell, side) => style.wall,
                () if is_on_route => style.route,
                () => style.background,
            };
            assert_eq!(
                image.at(middle(&scene, grid, cell, side)),
                opaque(expected),
                "{shape} {cell} side {side}"
            );
        }
        assert_eq!(image.at(scene.centre(maze.start()).unwrap()), opaque(style.start));
        assert_eq!(image.at(scene.centre(maze.goals()[0]).unwrap()), opaque(style.goal));
    }
}

/// The pixel in the middle of a side.
fn middle(scene: &Scene, grid: slipmaze::Grid, cell: Point, side: usize) -> Spot {
    let outline = grid.outline(cell, side).unwrap();
    let (mut x, mut y) = (outline.from.x.midpoint(outline.to.x), outline.from.y.midpoint(outline.to.y));
    if let Some(around) = outline.around {
        let stretch =
            (outline.to.x - around.x).hypot(outline.to.y - around.y) / (x - around.x).hypot(y - around.y);
        (x, y) = (around.x + (x - around.x) * stretch, around.y + (y - around.y) * stretch);
    }
    let (centre, pixel) = (grid.centre(cell).unwrap(), scene.centre(cell).unwrap());
    Spot { x: pixel.x + (x - centre.x) * scene.cell_size(), y: pixel.y + (y - centre.y) * scene.cell_size() }
}

#[test]
fn pixels_map_back_to_their_cells() {
    for &shape in Shape::ALL {
        let puzzle = maze(shape, 13, 1);
        let (scene, grid) =
            (Scene::new(&puzzle, None, &Style::default()).unwrap(), puzzle.as_maze().unwrap().grid());
        for (cell, side) in grid.cells().flat_map(|cell| grid.sides(cell).map(move |side| (cell, side))) {
            let (centre, gate) = (scene.centre(cell).unwrap(), middle(&scene, grid, cell, side));
            let along = |share: f64| Spot {
                x: centre.x + (gate.x - centre.x) * share,
                y: centre.y + (gate.y - centre.y) * share,
            };
            assert_eq!(scene.cell_at(along(0.95)), Some(cell), "{shape}");
            assert_eq!(scene.cell_at(along(1.05)), grid.neighbour(cell, side), "{shape} {cell} {side}");
        }
        for x in [-5.0, 1e300, f64::NAN, f64::INFINITY] {
            assert_eq!(scene.cell_at(Spot { x, y: x }), None);
        }
        assert_eq!(scene.centre(Point::new(13, 0)), None);
    }
}

#[test]
fn a_transparent_picture_has_no_paper_and_no_fringe() {
    let (puzzle, mut style) = (maze(Shape::Circle, 4, 1), Style::default());
    style.transparent = true;
    (style.wall, style.start, style.goal) = ["white".parse().unwrap(); 3].into();
    let image = Image::of(&Scene::new(&puzzle, None, &style).unwrap());
    assert_eq!(image.pixels[0][3], 0);
    assert!(image.pixels.iter().any(|pixel| (1..255).contains(&pixel[3])));
    assert!(image.pixels.iter().all(|pixel| pixel[3] == 0 || pixel[..3].iter().all(|&part| part > 250)));
}

#[test]
fn absurd_sizes_are_refused_before_a_byte_is_written() {
    let (puzzle, mut file) = (maze(Shape::Square, 300, 1), Vec::new());
    let error = Scene::new(&puzzle, None, &sized(1000)).unwrap().write_png(&mut file).unwrap_err();
    assert_eq!((error.kind(), file.len()), (ErrorKind::TooLarge, 0));
    for (cell_size, line_width) in [(0, 1.0), (1001, 1.0), (20, 0.0), (20, 10.5), (20, f64::NAN), (20, -1.0)]
    {
        let mut style = sized(cell_size);
        style.line_width = Some(line_width);
        assert_eq!(Scene::new(&puzzle, None, &style).unwrap_err().kind(), ErrorKind::Invalid);
    }
}

#[test]
fn another_puzzles_route_is_refused() {
    let route = maze(Shape::Square, 9, 1).solve().unwrap().into_route().unwrap();
    assert!(Scene::new(&maze(Shape::Square, 9, 2), Some(&route), &Style::default()).is_err());
}
