//! The shortest route, and the maze as `blocks`.

use proptest::prelude::*;
use slipmaze::{
    Grid, Maze, MazeBuilder, Point, Puzzle, Shape, Size,
    format::{Format, Record},
    generate::Algorithm,
};

use crate::plain::{self, any_maze, fewest_moves, maze, options};

fn assert_solved_as_plainly(maze: &Maze) {
    let outcome = Puzzle::from(maze.clone()).solve().unwrap();
    assert_eq!(outcome.moves(), fewest_moves(maze));
    if let Some(route) = outcome.route() {
        let cells: Vec<_> = route.points().collect();
        assert!(cells[0] == maze.start() && maze.is_goal(cells[cells.len() - 1]));
        assert!(cells.windows(2).all(|pair| maze.ways_from(pair[0]).any(|next| next == pair[1])));
    }
}

/// The maze's board, written by the writer for boards, with the route put in tile by tile.
fn assert_written_as_its_board(maze: &Maze) {
    let puzzle = Puzzle::from(maze.clone());
    let expected = Format::Blocks.render(&Puzzle::from(maze.to_board().unwrap())).unwrap();
    assert_eq!(Format::Blocks.render(&puzzle).unwrap(), expected);

    let outcome = puzzle.solve().unwrap();
    let cells: Vec<_> = outcome.route().into_iter().flatten().collect();
    let (mut expected, line) = (expected.into_bytes(), 2 * puzzle.size().width() + 2);
    for (a, b) in cells.windows(2).flat_map(|pair| [(pair[0], pair[0]), (pair[0], pair[1])]) {
        let tile = &mut expected[(a.row + b.row + 1) * line + a.col + b.col + 1];
        *tile = if *tile == b'.' { b'+' } else { *tile };
    }
    let mut record = Record::from(&puzzle);
    record.outcome = Some(&outcome);
    assert_eq!(Format::Blocks.render(record).unwrap(), String::from_utf8(expected).unwrap());
}

proptest! {
    #![proptest_config(plain::seeded(1500))]

    #[test]
    fn routes_are_shortest_with_loops_rooms_holes_and_several_goals(maze in any_maze(Shape::ALL)) {
        assert_solved_as_plainly(&maze);
    }

    #[test]
    fn blocks_show_the_board_of_the_maze(maze in any_maze(&[Shape::Square])) {
        assert_written_as_its_board(&maze);
    }
}

#[test]
fn a_room_wider_than_the_first_queue_is_crossed_the_shortest_way() {
    for &shape in Shape::ALL {
        let grid = Grid::new(shape, Size::new(120, 120).unwrap()).unwrap();
        let mut builder = MazeBuilder::new(grid).unwrap();
        for cell in grid.cells() {
            grid.sides(cell).for_each(|side| builder.open(cell, side).unwrap());
        }
        assert_solved_as_plainly(&builder.build(Point::new(60, 60), vec![Point::new(119, 0)]).unwrap());
    }
}

#[test]
fn large_mazes_are_solved_and_written_in_batches() {
    for (size, seed) in ["150x250", "20000x3", "1x20000"].into_iter().flat_map(|size| [(size, 0), (size, 1)])
    {
        let mut options = options(Algorithm::Backtracker, Shape::Square, size);
        options.braid = 0.2 * f64::from(seed);
        let maze = maze(&options, seed);
        assert_solved_as_plainly(&maze);
        assert_written_as_its_board(&maze);
    }
}
