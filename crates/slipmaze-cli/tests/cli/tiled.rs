//! Tiled maps: written, read back, and saved by Tiled itself.

#[path = "../../../slipmaze/tests/support/mixes.rs"]
mod mixes;

use std::{fs, sync::LazyLock};

use slipmaze::{
    Board, Direction, Fence, Point, Puzzle, RuleSet, Tile,
    format::{Format, ReadOptions, Reader},
};
use slipmaze_draw::{Style, TiledFormat, Tileset};

use crate::shell::Shell;

const FORMATS: [(TiledFormat, &str); 2] = [(TiledFormat::Tmx, "tmx"), (TiledFormat::Tmj, "tmj")];

/// Every tile, piece and mix of fences, and texts that look like markup. The keys are sorted, as Tiled sorts them.
fn everything() -> Puzzle {
    let rows = "S_~X*O>v<^\n/\\$KD=@B.G\n123456789.\n123456789.\n..........\n..........\n..........";
    let mut board = Board::from_rows(RuleSet::Ice, rows).unwrap();
    assert!(Tile::ALL.iter().all(|&tile| board.has_tile(tile)));
    let cells = [4, 6].into_iter().flat_map(|row| (0..10).map(move |col| Point::new(row, col)));
    let fences = cells.zip(0..).flat_map(|(cell, sides)| {
        Direction::ALL
            .into_iter()
            .filter(move |&side| sides >> side as u8 & 1 == 1)
            .map(move |side| Fence { cell, side })
    });
    board.set_fences(fences.collect()).unwrap();
    board.set_title("</map> & \"迷宫\" 'x'\t\\n ]]> <!ENTITY {goal} <svg");
    let keys = [("x-author", "Zoë <z@example.org>"), ("x-empty", ""), ("x-par", "12")];
    board.set_custom_keys(keys.map(|(name, text)| (name.to_owned(), text.to_owned())).into()).unwrap();
    board.into()
}

fn written(format: TiledFormat, puzzle: &Puzzle) -> Vec<u8> {
    static TILESET: LazyLock<Tileset> = LazyLock::new(|| Tileset::new(&Style::default()).unwrap());
    let mut bytes = Vec::new();
    format.write(&mut bytes, puzzle, &TILESET).unwrap();
    bytes
}

#[track_caller]
fn assert_reads_back(map: &[u8], puzzle: &Puzzle) {
    let loaded = Reader::new(map, ReadOptions::default()).next().unwrap().unwrap();
    assert_eq!((&loaded.puzzle, loaded.note, loaded.warnings), (puzzle, None, Vec::new()));
}

/// Whether Tiled is installed. If not, it says that the test is skipped.
fn has_tiled(shell: &Shell) -> bool {
    let is_installed = shell.run("command -v tiled && command -v tmxrasterizer").status == 0;
    if !is_installed {
        // The test runner would hide what `eprintln!` prints.
        std::io::Write::write_all(&mut std::io::stderr(), b"skipped: the program `tiled` is not installed\n")
            .unwrap();
    }
    is_installed
}

/// Runs a program of Tiled with no screen, and with its settings in the scratch folder.
#[track_caller]
fn run_tiled(shell: &Shell, line: &str) {
    let ran = shell.run(&format!("QT_QPA_PLATFORM=offscreen HOME=$PWD XDG_CONFIG_HOME=$PWD {line}"));
    assert_eq!(ran.status, 0, "{line}: {}", ran.text);
}

#[test]
fn any_board_reads_back_with_nothing_to_tell() {
    for puzzle in (0..2000).map(|seed| mixes::mixed_board(seed, 7).into()).chain([everything()]) {
        for (format, _) in FORMATS {
            assert_reads_back(&written(format, &puzzle), &puzzle);
        }
    }
}

#[test]
fn a_map_that_tiled_has_saved_is_the_same_puzzle() {
    let shell = Shell::new();
    if !has_tiled(&shell) {
        return;
    }
    for puzzle in [everything(), mixes::mixed_board(3, 7).into()] {
        for (format, extension) in FORMATS {
            fs::write(shell.path().join(format!("a.{extension}")), written(format, &puzzle)).unwrap();
            for (name, saved) in [("tmx", "b.tmx"), ("json", "b.tmj")] {
                run_tiled(&shell, &format!("tiled --export-map {name} a.{extension} {saved}"));
                assert_reads_back(&fs::read(shell.path().join(saved)).unwrap(), &puzzle);
            }
        }
    }
}

#[test]
fn tiled_shows_each_tile_in_its_own_way_after_saving() {
    let shell = Shell::new();
    if !has_tiled(&shell) {
        return;
    }
    fs::write(shell.path().join("a.maze"), Format::Maze.render(&everything()).unwrap()).unwrap();
    fs::create_dir(shell.path().join("maps")).unwrap();
    for (_, extension) in FORMATS {
        assert_eq!(shell.run(&format!("slipmaze convert a.maze -o maps/a.{extension}")).status, 0);
        run_tiled(&shell, &format!("tiled --export-map tmx maps/a.{extension} b.tmx"));
        run_tiled(&shell, "tmxrasterizer b.tmx b.png");
        let picture = image::open(shell.path().join("b.png")).unwrap();
        let tile = |nth: u32| picture.crop_imm(nth % 10 * 32, nth / 10 * 32, 32, 32).into_bytes();
        let different: std::collections::BTreeSet<_> = (0..30).map(tile).collect();
        assert_eq!(different.len(), Tile::ALL.len() + 4, "{extension}");
    }
}

#[test]
fn the_picture_of_the_tiles_is_written_once_and_only_beside_a_file() {
    let (shell, name) = (Shell::new(), Tileset::new(&Style::default()).unwrap().file_name());
    let piped = shell.run("slipmaze convert examples/curling.maze --format tmj | slipmaze solve -").text;
    assert!(piped.contains(&format!("needs the picture {name}")) && piped.contains("LLLURR"), "{piped}");
    assert_eq!(shell.names(), ["examples"]);

    assert!(shell.run("slipmaze convert examples/curling.maze -o a.tmx").text.contains(&name));
    fs::write(shell.path().join(&name), "repainted").unwrap();
    assert_eq!(shell.run("slipmaze convert examples/curling.maze -o b.tmx").text, "");
    assert_eq!(fs::read(shell.path().join(&name)).unwrap(), b"repainted");
    assert!(shell.run("slipmaze convert examples/curling.maze --theme dark -o c.tmx").text.contains("wrote"));
}

#[test]
fn a_pack_goes_to_numbered_maps_that_a_command_can_guard() {
    let shell = Shell::new();
    let generate = "slipmaze generate ice --unique --count 2 --seed 1";
    assert!(shell.run(&format!("{generate} --format tmx")).text.contains("one tmx file holds one puzzle"));
    assert_eq!(shell.run(&format!("{generate} -o 'level-{{n}}.tmx'")).status, 0);
    assert_eq!(shell.run("slipmaze analyze level-*.tmx --require unique").status, 0);
    let codes = shell.run(&format!("{generate} --format code")).text;
    assert_eq!(shell.run("slipmaze convert level-*.tmx --format code").text, codes);
}

#[test]
fn a_tileset_is_found_beside_its_map_and_a_map_is_never_replaced() {
    let shell = Shell::new();
    assert_eq!(shell.run("slipmaze solve examples/tiled/cave.tmx").status, 0);
    let piped = shell.run("slipmaze solve - < examples/tiled/cave.tmx");
    assert!(piped.status == 2 && piped.text.contains("without its folder"), "{piped:?}");

    assert_eq!(shell.run("slipmaze convert examples/curling.maze -o a.tmx").status, 0);
    for map in ["a.tmx", "examples/tiled/cave.tmx"] {
        let before = fs::read(shell.path().join(map)).unwrap();
        let ran = shell.run(&format!("slipmaze convert {map} --theme dark -o {map}"));
        assert!(ran.status == 2 && ran.text.contains("it is an input"), "{ran:?}");
        assert_eq!(fs::read(shell.path().join(map)).unwrap(), before);
    }
}

#[test]
fn what_a_map_cannot_hold_is_told_and_leaves_no_file() {
    let shell = Shell::new();
    fs::write(shell.path().join("bell.maze"), "title: \"a\\u0007b\"\n\nS.G\n").unwrap();
    for (arguments, fault) in [
        ("convert examples/hex.maze", "the shape of this maze is hex"),
        ("convert bell.maze", "--format tmj"),
        ("convert examples/curling.maze --heat-map", "no heat map"),
        ("solve examples/square.maze --compare", "cannot show a comparison"),
    ] {
        let ran = shell.run(&format!("slipmaze {arguments} -o a.tmx"));
        assert!(ran.status == 2 && ran.text.contains(fault), "{ran:?}");
        assert_eq!(shell.names(), ["bell.maze", "examples"]);
    }
    assert!(
        shell.run("slipmaze convert examples/square.maze -o a.tmx").text.contains("reads back as a board")
    );
    let blocks = |file: &str| shell.run(&format!("slipmaze convert {file} --format blocks")).text;
    assert_eq!(blocks("a.tmx"), blocks("examples/square.maze"));
}
