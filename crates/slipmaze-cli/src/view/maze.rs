//! A maze in characters: box-drawing lines for squares, and Braille dots for any other shape.

use slipmaze::{Direction, Maze, Outline, Point, Route, Shape, Spot};

use super::{
    arrow,
    canvas::{Canvas, Ink},
};

/// A maze with `route` and `marks` on it.
pub fn draw(maze: &Maze, route: Option<&Route>, marks: &[(Point, char)]) -> Canvas {
    let grid = maze.grid();
    let is_square = grid.shape() == Shape::Square;
    let mut canvas = if is_square { lines(maze) } else { dots(maze) };
    let place = |cell: Point| match grid.centre(cell) {
        Some(centre) if !is_square => {
            let (x, y) = dot_at(centre);
            (x / 2, y / 4)
        }
        _ => (4 * cell.col + 2, 2 * cell.row + 1),
    };
    let steps = route.into_iter().flat_map(|route| route.points().enumerate()).map(|(number, cell)| {
        let direction = route.and_then(Route::directions).and_then(|directions| directions.get(number));
        (cell, direction.map_or('•', |&direction| arrow(direction)), Ink::Route)
    });
    for (cell, letter, ink) in steps.chain(super::overlay(marks, maze.start(), maze.goals())) {
        let (x, y) = place(cell);
        canvas.put_char(x, y, letter, ink);
    }
    canvas
}

fn lines(maze: &Maze) -> Canvas {
    /// Indexed by the arms that a post has: bit 0 right, 1 down, 2 left, 3 up.
    const POSTS: [char; 16] =
        [' ', '╶', '╷', '┌', '╴', '─', '┐', '┬', '╵', '└', '│', '├', '┘', '┴', '┤', '┼'];
    let size = maze.grid().size();
    let mut canvas = Canvas::new(4 * size.width() + 1, 2 * size.height() + 1);
    for cell in maze.cells() {
        let (x, y) = (4 * cell.col, 2 * cell.row);
        for side in Direction::ALL.into_iter().filter(|&side| maze.has_wall(cell, side as usize)) {
            let (x, y) =
                (x + 4 * usize::from(side == Direction::Right), y + 2 * usize::from(side == Direction::Down));
            let posts = if matches!(side, Direction::Up | Direction::Down) {
                canvas.put(x + 1, y, "───", Ink::Plain);
                [(x, y, Direction::Right), (x + 4, y, Direction::Left)]
            } else {
                canvas.put(x, y + 1, "│", Ink::Plain);
                [(x, y, Direction::Down), (x, y + 2, Direction::Up)]
            };
            for (x, y, arm) in posts {
                let arms = POSTS.iter().position(|&post| post == canvas.get(x, y)).unwrap_or(0);
                canvas.put_char(x, y, POSTS[arms | 1 << arm as usize], Ink::Plain);
            }
        }
    }
    canvas
}

/// Dots from one cell to the next. A character holds two dots across and four down.
const DOTS: f64 = 8.0;

fn dot_at(spot: Spot) -> (usize, usize) {
    ((spot.x * DOTS).round() as usize, (spot.y * DOTS).round() as usize)
}

fn dots(maze: &Maze) -> Canvas {
    const BRAILLE: u32 = 0x2800;
    const BITS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
    const SAMPLES: u8 = 16;
    let grid = maze.grid();
    let (right, bottom) = dot_at(grid.extent());
    let mut canvas = Canvas::new(right / 2 + 1, bottom / 4 + 1);
    for cell in maze.cells() {
        let walls = grid.sides(cell).filter(|&side| maze.has_wall(cell, side));
        for wall in walls.filter_map(|side| grid.outline(cell, side)) {
            for sample in 0..=SAMPLES {
                let (x, y) = dot_at(along(wall, f64::from(sample) / f64::from(SAMPLES)));
                let (x, y) = (x.min(right), y.min(bottom));
                let before = u32::from(canvas.get(x / 2, y / 4)).max(BRAILLE);
                canvas.put_char(
                    x / 2,
                    y / 4,
                    char::from_u32(before | BITS[y % 4][x % 2]).unwrap_or(' '),
                    Ink::Plain,
                );
            }
        }
    }
    canvas
}

/// The place that share of the way along a wall.
fn along(Outline { from, to, around, .. }: Outline, share: f64) -> Spot {
    let on_chord = Spot { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
    let Some(centre) = around else { return on_chord };
    let radius = |spot: Spot| (spot.x - centre.x).hypot(spot.y - centre.y);
    let stretch = radius(from) / radius(on_chord);
    Spot { x: centre.x + (on_chord.x - centre.x) * stretch, y: centre.y + (on_chord.y - centre.y) * stretch }
}
