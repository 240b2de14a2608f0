//! Line drawings.

use slipmaze::{Point, Puzzle, format::Format, generate};

use crate::read;

fn native(rows: &str) -> Puzzle {
    format!("shape: square\n\n{rows}").parse().unwrap()
}

pub const WITH_DOORS: [&str; 8] = [
    "+ +-+-+\n|   | |\n+-+ + +\n|     |\n+-+-+ +",
    "+S+-+-+\n|   | |\n+-+ + +\n|     |\n+-+-+e+",
    "Maze 3\n======\n  +  +--+--+\n  |* * *|  |\n  +--+ *+  +\n  |    * * |\n  +--+--+  +\n\nmade by me",
    "o   o---o---o\n| S     |   |\no---o   o   o\n|         G |\no---o---o   o",
    ".  .--.--.\n|     |  |\n|     |  |\n:--:  :  :\n|        |\n|        |\n:--:--:  :",
    "╷   ╶───┬───┐\n│       │   │\n├───╴   ╵   │\n│           │\n└───────╴   ╵",
    "╷ ╶─┬─┐\n├─╴ ╵ │\n└───╴ ╵",
    "   ___\n|_  | |\n|___  |",
];

#[test]
fn every_style_is_the_same_maze() {
    let expected = native("+   +---+---+\n| S     |   |\n+---+   +   +\n|         G |\n+---+---+   +");
    for text in WITH_DOORS {
        assert_eq!(read(text), expected, "{text}");
    }
}

#[test]
fn a_micromouse_goal_has_several_cells() {
    let maze = read("o---o---o---o\r\n|     G   G |\r\no   o   o   o\r\n| S | G   G |\r\no---o---o---o\r\n");
    assert_eq!((maze.start(), maze.goals().len()), (Point::new(1, 0), 4));
    assert_eq!(maze.solve().unwrap().moves(), Some(2));
}

#[test]
fn a_missing_outer_wall_is_no_pair_of_doors() {
    let maze = read("+--+--+\n|\n+  +--+\n|\n+--+  +\n|\n+--+--+");
    assert_eq!((maze.start(), maze.goals()), (Point::new(0, 0), &[Point::new(2, 1)][..]));
}

#[test]
fn a_square_maze_needs_no_header() {
    for seed in 0..40u32 {
        let maze = generate::maze(1 + seed as usize % 7, 2 + seed as usize % 5, seed).unwrap();
        let text = Format::Maze.render(&maze).unwrap();
        assert_eq!(read(text.split_once("\n\n").unwrap().1), maze, "{text}");
    }
}
