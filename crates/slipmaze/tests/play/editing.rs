//! Changing a maze's walls and a board's size.

use proptest::prelude::*;
use slipmaze::{Door, Maze, MazeBuilder, Point, Size};

use crate::puzzles::{boards, mazes, mixed_boards, seeded};

/// `maze` built anew, with the wall along one side of a cell as `has_wall` says.
fn rebuilt(maze: &Maze, changed: Door, has_wall: bool) -> Maze {
    let grid = maze.grid();
    let beyond = grid.neighbour(changed.cell, changed.side);
    let mut builder = MazeBuilder::new(grid).unwrap();
    grid.cells().filter(|&cell| !maze.contains(cell)).for_each(|cell| builder.remove(cell).unwrap());
    for (cell, side) in maze.cells().flat_map(|cell| grid.sides(cell).map(move |side| (cell, side))) {
        let is_other_face = Some(cell) == beyond && grid.neighbour(cell, side) == Some(changed.cell);
        let is_changed = Door { cell, side } == changed || is_other_face;
        let is_closed = if is_changed { has_wall } else { maze.has_wall(cell, side) };
        if !is_closed {
            builder.open(cell, side).unwrap();
        }
    }
    builder.build(maze.start(), maze.goals().to_vec()).unwrap()
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn setting_a_wall_changes_that_wall_alone(puzzle in mazes(), number in 0..1000_usize, side in 0..7_usize, has_wall: bool) {
        let before = puzzle.as_maze().unwrap();
        let grid = before.grid();
        let cell = grid.cells().nth(number % grid.cell_count()).unwrap();
        let mut maze = before.clone();
        let result = maze.set_wall(cell, side, has_wall);
        if before.contains(cell) && grid.sides(cell).contains(&side) {
            prop_assert!(result.is_ok());
            prop_assert_eq!(maze, rebuilt(before, Door { cell, side }, has_wall));
        } else {
            prop_assert!(result.is_err());
            prop_assert_eq!(&maze, before);
        }
    }

    #[test]
    fn growing_and_cutting_back_gives_the_same_board(puzzle in mixed_boards(), width in 1..7_usize, height in 1..7_usize) {
        let before = puzzle.as_board().unwrap();
        let mut board = before.clone();
        board.resize(Size::new(before.size().width() + width, before.size().height() + height).unwrap()).unwrap();
        board.resize(before.size()).unwrap();
        prop_assert_eq!(&board, before);
        // Cutting into it may part a pair of portals, take the last gem, or move the start onto a piece.
        prop_assert!(board.resize(Size::new(width.div_ceil(2), height.div_ceil(2)).unwrap()).is_ok());
    }

    #[test]
    fn resizing_keeps_what_fits(puzzle in boards(), width in 1..9_usize, height in 1..9_usize) {
        let before = puzzle.as_board().unwrap();
        let mut board = before.clone();
        board.set_title("Kept");
        let size = Size::new(width, height).unwrap();
        board.resize(size).unwrap();
        prop_assert_eq!((board.size(), board.rules(), board.title()), (size, before.rules(), Some("Kept")));
        prop_assert!(!size.contains(before.start()) || board.start() == before.start());
        prop_assert!(before.goals().iter().all(|&goal| !size.contains(goal) || board.is_goal(goal)));
        let ground = before.rule_set().ground();
        for point in (0..height).flat_map(|row| (0..width).map(move |col| Point::new(row, col))) {
            let is_end = point == board.start() || board.is_goal(point);
            let kept = before.tile(point).filter(|tile| tile.is_ground() || !is_end);
            prop_assert_eq!(board.tile(point), Some(kept.unwrap_or(ground)));
        }
    }
}
