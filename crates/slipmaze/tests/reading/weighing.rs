//! Choosing among readings of the walls and the ends, and saying when the choice is a guess.

use slipmaze::{
    Point, Puzzle, RuleSet,
    format::{Format, ReadOptions},
    generate::{Algorithm, MazeOptions},
};

use crate::{
    assert_plainly, assert_warned, digits, load_with, read, refusal, sample, spell, walk, warnings, with,
};

const ARRAY: &str = "int maze[3][3] = {{0,1,0},{0,1,0},{0,0,0}};\n";
/// 1 is open, from corner to corner.
const RAT: &str = "int[][] maze = {{1,0,0,0},{1,1,0,1},{0,1,0,0},{1,1,1,1}};\n";
const RAT_ROWS: &str = "S###\n..#.\n#.##\n...G";

#[test]
fn one_is_open_where_that_explains_the_corners() {
    assert_warned(RAT, &walk(RAT_ROWS), "`wall: 1`");
    for words in [
        "// 1 = path",
        "// 1 is an open cell",
        "#define WALL 0",
        "// 0表示墙",
        "boolean safe() { return x < n && maze[x][y] == 1; }",
        "if (x < 0 || maze[x][y] == 0) return false;",
        "if (maze[x][y] != 1)\n  continue;",
        "solve(maze, 0, 0, 3, 3);",
    ] {
        assert_plainly(&format!("{words}\n{RAT}"), &walk(RAT_ROWS));
    }
}

#[test]
fn words_that_agree_or_say_nothing_change_nothing() {
    for words in [
        "int startX = 0, startY = 0;\nint endX = 2, endY = 2;",
        "src = (1, 1); dest = (3, 3)",
        "end = (len(maze) - 1, 2)",
        "int startX = 0, startY = 0, endX = 0, endY = 0;",
        "#define WALL 1\n#define ROAD 0",
        "// 0 = path, 1 = wall",
        "// 1 = wall 0 = path",
        "// Lab 1: path finding",
        "solve(maze, 0, 0, 3, 3);",
        "START_COLOR = (0, 2, 0)\nfor i in range(0, 2): pass",
        "int wallCount = 0, pathLength = 1;",
        "if (x >= 0 && visited[x][y] == 1) return true;",
    ] {
        assert_plainly(&format!("{words}\n{ARRAY}"), &walk("S#.\n.#.\n..G"));
    }
}

#[test]
fn the_outer_wall_shows_which_symbol_is_the_wall() {
    for (wall, floor) in
        [("0", "1"), ("-1", "0"), ("2", "1"), ("255", "0"), ("0", "255"), ("w", "c"), ("B", "p")]
    {
        assert_eq!(read(spell([wall, floor, floor, floor], " ", "@@\n")), sample(), "{wall} {floor}");
    }
    assert_eq!(read(spell([".", " ", "S", "G"], "", "@@\n")), sample());
    assert_plainly(&spell(["0", " ", " ", " "], "", "@@\n"), &sample());
    assert_plainly(&format!("{{{}}}", spell(["WALL", "FREE", "START", "EXIT"], ",", "{@@},")), &sample());
}

#[test]
fn a_border_is_a_wall_and_never_a_route() {
    for border in ["2", "4", "9", "-1"] {
        let text = "B B B B B\nB 0 1 0 B\nB 0 1 0 B\nB 0 0 0 B\nB B B B B".replace('B', border);
        assert_eq!(read(text), walk("#####\n#S#.#\n#.#.#\n#..G#\n#####"), "{border}");
    }
}

#[test]
fn ends_that_the_file_names_are_used() {
    let text = |words: &str| format!("int maze[3][4] = {{{{0,1,0,0}},{{0,1,0,1}},{{0,0,0,0}}}};\n{words}");
    for words in [
        "int startRow=0, startCol=3, endRow=2, endCol=0;",
        "start = (0, 3); end = (2, 0)",
        "start = (1, 4); end = (3, 1)",
        "// Go from (0,3) to (2,0)",
        "start, end = (0, 3), (2, 0)",
        "int start[2] = {0, 3};\nint end[2] = {2, 0};",
        "let start: (usize, usize) = (0, 3);\nlet goal1: (usize, usize) = (2, 0);",
        "ENTRY=0,3\nEXIT=2,0",
        "// start = (0, 0)\nstart = (0, 3); end = (2, 0)",
        "int startX = 3, startY = 0, goalX = 0, goalY = 2;",
        "findPath(maze, new Point(0, 3), new Point(2, 0));",
        "\"start\": {\n\"y\": 0,\n\"x\": 3},\n\"goal\": {\n\"y\": 2,\n\"x\": 0}",
    ] {
        assert_plainly(&text(words), &walk(".#.S\n.#.#\nG..."));
    }
    assert_warned(&text("start = (0, 0); end = (7, 7)"), &walk("S#..\n.#.#\n...G"), "`start: ");
    // Either number may be the row.
    assert_warned(&format!("{ARRAY}start = (0, 0); end = (0, 2)"), &walk("S#G\n.#.\n..."), "`goal: 2,0`");
    assert_plainly("4 3\n0 3\n2 0\n.#..\n.#.#\n....", &walk(".#.S\n.#.#\nG..."));
}

#[test]
fn a_place_that_guessed_ends_leave_unexplained_is_warned_of() {
    for words in [
        "inicio = (2, 0)",
        "int x1 = 2, y1 = 0;",
        "if (r == 0 && c == 2) return true;",
        "go(2, 1);",
        "start = (len(maze) - 1, 0)",
    ] {
        assert_warned(&format!("{ARRAY}{words}"), &walk("S#.\n.#.\n..G"), "the ends are a guess");
    }
}

#[test]
fn a_guessed_start_is_doubted_even_if_the_goal_is_named() {
    assert_warned(&format!("{ARRAY}init = [2, 0]\ngoal = [2, 1]"), &walk("S#.\n.#.\n.G."), "the place 2,0");
}

#[test]
fn a_frame_may_also_be_named_as_the_wall() {
    assert_plainly("// w = wall\nwwww\nwccw\nwccw\nwwww", &walk("####\n#S.#\n#.G#\n####"));
}

#[test]
fn the_usual_walls_stand_if_they_explain_the_file_as_well() {
    let field = "0 0 0 0 0 0 0\n0 1 1 1 1 1 0\n0 1 0 0 0 1 0\n0 1 0 1 1 1 0\n0 0 0 0 0 0 0";
    let shut = "1 1 1 1 1 1 1\n1 1 0 1 1 1 1\n1 1 1 1 0 1 1\n1 1 1 1 1 1 1\n1 1 1 1 1 1 1";
    assert_plainly("0 0 0\n0 0 0\n2 0 3", &walk("...\n...\nS.G"));
    for text in [field, shut] {
        assert!(load_with(text, ReadOptions::default()).note.unwrap().contains("grid, 1 is wall"), "{text}");
    }
}

#[test]
fn rare_symbols_are_the_missing_ends_with_a_warning() {
    for ends in [["m", "k"], ["5", "9"], ["@", "@"], ["S", "X"]] {
        assert_warned(&spell(["#", " ", ends[0], ends[1]], "", "@@\n"), &sample(), "`start: ");
    }
    assert_warned("m = [[0,1,9],[0,1,0],[0,0,0]]", &walk("S#G\n.#.\n..."), "`9` marks the goal");
}

#[test]
fn no_route_on_a_guess_says_so_and_tells_of_the_other_reading() {
    let shut = digits(" ", "@@\n").replace("1 1 1 0 1 0 1", "1 1 1 1 1 1 1");
    let warning = warnings(&shut);
    assert!(warning.contains("rests on the guess that 1 is the wall"), "{warning}");
    assert!(warning.contains("a route of 10 moves with `wall: 0`"), "{warning}");
    let warning = warnings("..#..\n..#..\n..#..");
    assert!(warning.contains("from 0,0 to 2,4; no other likely reading has a route"), "{warning}");
    // Here nothing is guessed.
    assert_plainly("S.#..\n..#.G", &walk("S.#..\n..#.G"));
    assert_plainly("S  X \n X   \nXXXXX\n    G", &walk("S..#.\n.#...\n#####\n....G"));
    let given = with(|it| {
        (it.wall, it.start, it.goals) = (Some("1".into()), Some(Point::new(0, 1)), vec![Point::new(4, 5)]);
    });
    assert_eq!(load_with(&shut, given).warnings, []);
}

#[test]
fn readings_that_are_equally_good_and_differ_are_refused() {
    let error = refusal("S q q q\nk k k q\nk q q q\nk k G k".replace("k k G k", "k G q k"));
    assert!(error.contains("`wall: k`") && error.contains("`wall: q`"), "{error}");
}

#[test]
fn one_long_row_is_folded_if_that_explains_it() {
    assert_warned("S.#.#.#.#...#.#G", &walk("S.#.\n#.#.\n#...\n#.#G"), "`width: ");
    assert_eq!(read(digits("", "@@")), sample());
    assert_eq!(read(format!("5 7\n{}", digits(" ", "@@ "))), sample());
    assert_plainly(&digits("", "@@ "), &sample());
    assert_plainly(&format!("WIDTH = 7\nmaze = [{}]", digits(",", "@@,")), &sample());
    assert_plainly("S.......G", &walk("S.......G"));
    let curling = load_with("S..#..#..#..#..G", with(|it| it.rules = Some(RuleSet::Curling)));
    assert_eq!(curling.puzzle.size().height(), 1);
}

#[test]
fn holes_that_may_be_boulders_are_warned_of() {
    let on_ice = |text: &str| load_with(text, with(|it| it.rules = Some(RuleSet::Ice)));
    let loaded = on_ice("S..O\n....\n.O.G");
    assert_eq!(loaded.puzzle, "rules: ice\n\nS..O\n....\n.O.G".parse().unwrap());
    assert!(loaded.warnings.iter().any(|it| it.to_string().ends_with("`wall: O`")));
    assert_eq!(on_ice("S..#\n....\n.O.G").warnings, []);
}

#[test]
fn with_named_walls_all_else_is_floor_and_is_listed() {
    let loaded = load_with("#S###\n#kq #\n###G#", with(|it| it.wall = Some("#".into())));
    assert_eq!(loaded.puzzle, walk("#S###\n#...#\n###G#"));
    assert!(loaded.note.unwrap().contains("floor is space and k and q"));
    let values = load_with("0 10 1\n0 11 1\n0 0 0", with(|it| it.wall = Some("10,11".into())));
    assert_eq!(values.puzzle, walk("S#.\n.#.\n..G"));
}

#[test]
fn generated_mazes_read_back_with_no_warning() {
    for seed in 0..300u32 {
        let size = slipmaze::Size::new(4 + seed as usize % 9, 4 + seed as usize % 7).unwrap();
        let mut options = MazeOptions::default();
        options.size = Some(size);
        options.algorithm = [Algorithm::Scatter, Algorithm::Backtracker, Algorithm::Prim][seed as usize % 3];
        let puzzle = options.generate(seed, &mut slipmaze::Budget::default()).unwrap();
        let walls = |puzzle: &Puzzle| Format::Matrix.render(puzzle).unwrap();
        for format in [Format::Matrix, Format::Blocks] {
            let text = format.render(&puzzle).unwrap();
            let loaded = load_with(&text, ReadOptions::default());
            assert_eq!((walls(&loaded.puzzle), &loaded.warnings[..]), (walls(&puzzle), &[][..]), "{text}");
        }
    }
}
