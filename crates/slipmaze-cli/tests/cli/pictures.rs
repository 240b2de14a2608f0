//! Pictures from the command line, and reading them back.

use std::fs;

use slipmaze::{
    Budget, Puzzle, Size,
    format::{ReadOptions, Reader},
    generate::{Algorithm, MazeOptions, Placement},
};
use slipmaze_draw::{Scene, Style, Theme};

use crate::shell::Shell;

/// Whether the PNG of `puzzle` reads back with the same walls and ends.
fn reads_back(puzzle: &Puzzle, is_solved: bool, style: &Style) -> Result<(), String> {
    let (outcome, mut png) = (puzzle.solve().unwrap(), Vec::new());
    Scene::new(puzzle, outcome.route().filter(|_| is_solved), style).unwrap().write_png(&mut png).unwrap();
    let loaded =
        Reader::new(&png[..], ReadOptions::default()).next().unwrap().map_err(|error| error.to_string())?;
    if loaded.puzzle == *puzzle { Ok(()) } else { Err("it is another puzzle".to_owned()) }
}

#[test]
fn a_png_of_a_square_maze_reads_back() {
    let sizes = [(12, 9), (2, 2), (5, 3), (1, 6), (31, 27), (7, 1), (3, 3)];
    let cells = [None, Some(3), Some(4), Some(5), Some(8), Some(11), Some(12), Some(17), Some(25)];
    let algorithms = [
        Algorithm::Backtracker,
        Algorithm::Wilson,
        Algorithm::BinaryTree,
        Algorithm::Division,
        Algorithm::Prim,
    ];
    let mut faults = Vec::new();
    for seed in 0..252 {
        let mut options = MazeOptions::default();
        let (width, height) = sizes[seed % sizes.len()];
        options.size = Some(Size::new(width, height).unwrap());
        options.algorithm = algorithms[seed % algorithms.len()];
        options.ends = Placement::ALL[seed / 8 % Placement::ALL.len()];
        // A tiny maze with loops may have no inner wall, and then nothing shows where its cells are.
        options.braid = if seed % 11 == 0 && width * height > 4 { 0.5 } else { 0.0 };
        let puzzle = options.generate(seed as u32, &mut Budget::default()).unwrap();
        let (theme, is_solved) = (Theme::ALL[seed % 4], seed / 4 % 2 == 1);
        let mut style = Style::new(theme);
        style.cell_size = cells[seed % cells.len()];
        if let Err(fault) = reads_back(&puzzle, is_solved, &style) {
            let cell = style.cell_size;
            faults.push(format!(
                "{seed}: {width}x{height}, {theme}, cells of {cell:?}, solved {is_solved}: {fault}"
            ));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn each_command_writes_each_format() {
    let shell = Shell::new();
    let commands = [
        "generate maze --size 4 --seed 1",
        "generate maze --algorithm scatter --size 6 --seed 1",
        "generate ice --size 6 --seed 1 --solve",
        "solve examples/curling.maze",
        "convert examples/hex.maze",
    ];
    for command in commands {
        for (extension, magic) in
            [("svg", &b"<svg"[..]), ("png", b"\x89PNG"), ("pdf", b"%PDF"), ("gif", b"GIF8")]
        {
            let ran = shell.run(&format!("slipmaze {command} --cell-size 12 -o out.{extension}"));
            assert_eq!((ran.status, ran.text.as_str()), (0, ""), "{command} as {extension}");
            assert!(fs::read(shell.path().join(format!("out.{extension}"))).unwrap().starts_with(magic));
        }
    }
}

#[test]
fn the_flags_reach_the_picture() {
    let flags = "--colour wall=navy,route=f80 --colour goal=#123456 --cell-size 50 --line-width 7 --transparent --heat-map";
    let svg = Shell::new().run(&format!("slipmaze solve examples/square.maze --format svg {flags}")).text;
    for expected in
        [r##"stroke="#000080" stroke-width="7""##, "#ff8800", "#123456", r#"<g id="heat">"#, r#"width="259""#]
    {
        assert!(svg.contains(expected), "no {expected} in {svg}");
    }
    assert!(!svg.contains("background"));
}

#[test]
fn a_gif_shows_what_the_command_did() {
    let shell = Shell::new();
    let sum = |flags: &str| {
        shell
            .run(&format!(
                "slipmaze generate maze --size 5 --seed 2 --cell-size 6 --format gif {flags} | cksum"
            ))
            .text
    };
    let [carving, search, route] =
        ["carving", "search", "route"].map(|story| sum(&format!("--animate {story}")));
    assert!(carving != search && search != route && route != carving);
    assert_eq!([sum(""), sum("--method backtrack"), sum("--solve")], [carving, search, route]);
}

#[test]
fn a_picture_that_cannot_be_made_leaves_no_file() {
    let shell = Shell::new();
    for (line, cure) in [
        ("generate maze --size 300 --cell-size 1000 -o out.png", "use a cell size of"),
        ("generate maze --size 2049 --algorithm binary-tree -o out.pdf", "use PNG or SVG"),
        ("generate maze --cell-size 0 -o out.svg", "use 2 to 1000"),
        ("generate maze --colour wall=reddish -o out.svg", "hex digits"),
        ("generate maze --theme dark -o out.maze", "use -o out.svg"),
        ("generate maze --animate route -o out.png", "use -o out.gif"),
        ("generate maze --transparent -o out.gif", "as its background"),
        ("convert examples/square.maze --animate carving -o out.gif", "--animate search"),
    ] {
        let ran = shell.run(&format!("slipmaze {line}"));
        assert!(ran.status == 2 && ran.text.contains(cure), "{line}: {ran:?}");
        assert_eq!(shell.names(), ["examples"]);
    }
}
