//! Reading and writing puzzles of version 2, and keeping them apart from version 1 and from other people's grids.

use slipmaze::{
    Board, Edge, Point, Puzzle, RuleSet, Tile,
    format::{Format, Loaded, ReadOptions, Reader},
};

use crate::faults::refused;

const EVERYTHING: &str = "\
version: 2
title: All
x-Author: Ann: \"A\"
x-empty:
rules: ice
edge: wrap
crate: 2,3
fence: 0,0 up
fence: 1,1 right
goal: 2,0

//^v<>\\
S1$KD=1
@.B_G#O
";

fn load(text: &str, options: ReadOptions) -> Vec<Loaded> {
    Reader::new(text.as_bytes(), options).map(Result::unwrap).collect()
}

fn board(text: &str) -> Board {
    text.parse::<Puzzle>().unwrap().as_board().unwrap().clone()
}

#[test]
fn a_file_with_everything_is_written_as_it_was_read() {
    let puzzle: Puzzle = EVERYTHING.parse().unwrap();
    assert_eq!(Format::Maze.render(&puzzle).unwrap(), EVERYTHING);
    let json = concat!(
        r#"{"version":2,"kind":"board","rules":{"edge":"wrap","finish":"catch","limit":null,"ground":"ice"},"#,
        r#""rows":["//^v<>\\","~1$KD=1","~~~_~XO"],"start":[1,0],"goals":[[2,0],[2,4]],"stones":[[2,0]],"#,
        r#""crates":[[2,2],[2,3]],"fences":[{"cell":[0,0],"side":"up"},{"cell":[1,1],"side":"right"}],"#,
        r#""title":"All","x-Author":"Ann: \"A\"","x-empty":""}"#,
        "\n"
    );
    assert_eq!(Format::Json.render(&puzzle).unwrap(), json);
}

#[test]
fn a_puzzle_that_needs_nothing_new_is_written_as_version_1() {
    let puzzle: Puzzle = "version: 2\nrules: ice\n\nS.G".parse().unwrap();
    assert_eq!(Format::Maze.render(&puzzle).unwrap(), "rules: ice\n\nS.G\n");
    assert!(Format::Json.render(&puzzle).unwrap().starts_with(r#"{"version":1,"#));
    assert!(Format::Code.render(&puzzle).unwrap().starts_with("slip1-"));
}

#[test]
fn several_stones_are_named_in_a_solution() {
    let puzzle: Puzzle = "version: 2\nrules: ice\nfinish: stop\n\nS.G.\n...@".parse().unwrap();
    let outcome = puzzle.solve().unwrap();
    let json = serde_json::json!(outcome);
    assert_eq!(json["from"], serde_json::json!([[1, 3], [0, 0]]));
    assert_eq!(json["path"], serde_json::json!([[0, 0], [0, 0], [0, 2]]));
    let mut record = slipmaze::format::Record::from(&puzzle);
    record.outcome = Some(&outcome);
    assert!(
        Format::Maze.render(record).unwrap().starts_with("// solution in 2 moves: 1,3U 0,0R\nversion: 2\n")
    );
}

#[test]
fn two_mirrors_begin_a_row_and_a_space_makes_a_comment() {
    let read = board("//a\nversion: 2\n//\n//limit: 1\nrules: ice\n\n//..\n// b\nS..G\n////\n// \n");
    assert_eq!((read.size().height(), read.rules().limit), (3, None));
    assert_eq!(board("version: 2\n\n//\nSG\n//").size().height(), 3);
    assert_eq!(
        Board::from_rows(RuleSet::Ice, "//..\n//note\nS@BG").unwrap(),
        board("version: 2\nrules: ice\n\n//..\nS@BG")
    );
    refused("version: 2\n\nSG\n// \n", 4, 1, "empty comment");
    let error = "version: 2\n\nS..G\n//note".parse::<Puzzle>().unwrap_err();
    assert!(error.help().unwrap().contains("a comment needs a space"), "{error}");
}

#[test]
fn version_1_warns_of_a_comment_that_would_fit_as_a_row() {
    let warnings = |text| load(text, ReadOptions::default()).remove(0).warnings;
    assert!(warnings("rules: ice\n\n//..\nS..G")[0].to_string().contains("line 3 is read as a comment"));
    assert_eq!(warnings("////\nrules: ice\n\n//S..#\nS..G"), []);
}

#[test]
fn each_puzzle_of_a_pack_has_its_own_version() {
    let pack = "version: 2\n\n//.\nS$G\n---\nrules: ice\n\n//note\nS.G\n---\n1 0 1\n1 0 1\n---\nx-a: b\nversion: 2\n\nS$";
    let read = load(pack, ReadOptions::default());
    let sizes: Vec<_> = read.iter().map(|it| (it.puzzle.size().height(), it.puzzle.goals().len())).collect();
    assert_eq!(sizes, [(2, 1), (1, 1), (2, 1), (1, 0)]);
}

#[test]
fn other_grids_keep_their_meaning() {
    for text in [
        "S11\n..G",
        "Name: lab\nVersion: 2\n111\n000",
        "Title: lab\n\n101\n101",
        "X-axis: columns\nY-axis: rows\nS.#\n..G",
        "x-size: 3\n1 0 1\n1 0 1",
    ] {
        assert!(board(text).has_only_floor_and_walls(), "{text}");
    }
}

#[test]
fn options_override_a_file_of_version_2() {
    let text = "version: 2\nrules: ice\n\nS$.@.";
    let mut options = ReadOptions::default();
    options.rules = Some(RuleSet::Walk);
    options.edge = Some(Edge::Wrap);
    options.start = Some(Point::new(0, 2));
    options.goals = vec![Point::new(0, 3)];
    let expected = board("version: 2\nrules: walk\nedge: wrap\ngoal: 0,3\n\n.$S@.");
    assert_eq!((board(text).ground(), expected.ground()), (Tile::Ice, Tile::Floor));
    assert_eq!(load(text, options.clone())[0].puzzle, expected.into());

    options.start = Some(Point::new(0, 3));
    for format in [Format::Maze, Format::Json, Format::Code] {
        let text = format.render(&text.parse::<Puzzle>().unwrap()).unwrap();
        let error = Reader::new(text.as_bytes(), options.clone()).next().unwrap().unwrap_err();
        assert!(error.message().contains("shares its tile"), "{error}");
    }
}

#[test]
fn a_file_of_version_1_is_told_to_add_the_version() {
    for (text, line, column) in [
        ("rules: ice\n\nS$G", 3, 2),
        ("title: t\n\nS.@G", 3, 3),
        ("start: 0,0\n\n.11G", 3, 2),
        ("version: 1\n\nSBG", 3, 2),
        ("edge: wrap\n\nSG", 1, 7),
        ("fence: 0,0 right\n\nSG", 1, 1),
        ("title: t\nstone: 0,1\n\nS.G", 2, 1),
        ("x-author: Ann\n\nSG", 1, 1),
    ] {
        refused(text, line, column, "of version 1");
        assert!(text.parse::<Puzzle>().unwrap_err().help().unwrap().contains("`version: 2`"), "{text}");
    }
    let help = "rules: ice\n\nSqG".parse::<Puzzle>().unwrap_err().help().unwrap().to_owned();
    assert_eq!(help, "use . # S G, or _ floor, ~ ice, X wall, * block, O hole");
}

#[test]
fn faulty_files() {
    for (rest, line, column, words) in [
        ("\nS.1G", 3, 3, "no twin"),
        ("\nS2.2\n.2.G", 4, 2, "third portal"),
        ("\nS...", 3, 1, "no goal and no gem"),
        ("stone: 0,1\n\nSBG", 4, 2, "shares its tile"),
        ("crate: 0,0\n\nS.G", 2, 8, "with the start"),
        ("crate: 0,1\n\nS>G", 2, 8, "plain floor or ice"),
        ("goal: 0,1\n\nS$G", 2, 7, "on a gem"),
        ("stone: 1,1\n\nS.G", 2, 8, "off the 3x1 board"),
        ("fence: 0,0 up\nfence: 0,3 up\n\nS.G", 3, 8, "off the 3x1 board"),
        ("fence: 0,1 north\n\nS.G", 2, 12, "not a fence"),
        (&format!("\nSG{}", "@".repeat(400)), 3, 34, "more than 31 stones"),
        ("author: Ann\n\nSG", 2, 1, "not a key"),
        ("x-a b: c\n\nSG", 2, 1, "name of a custom key"),
        ("x-a: b\nX-a: c\n\nSG", 3, 1, "twice"),
        ("version: 1\n\nSG", 2, 10, "twice"),
        ("\nS$G\nfence: 0,0 up", 4, 1, "below a row"),
        ("shape: hex\nfence: 0,0 up\n\n0 3", 3, 1, "maze of cells"),
    ] {
        refused(&format!("version: 2\n{rest}"), line, column, words);
    }
    refused("# My level\nversion: 2\n\nS$G", 1, 1, "above the key on line 2");
    refused("author: Ann\nversion: 3\n\nS$G", 2, 10, "version 3");
    refused("author: Ann\nversion: 2\n\nS$G", 1, 1, "not a key");
}

#[test]
fn faulty_json() {
    let object = |version: u32, rest: &str| {
        format!(r#"{{"version":{version},"kind":"board","start":[0,0],"goals":[[0,2]],{rest}}}"#)
    };
    for rest in [
        r#""rows":["~$~"]"#,
        r#""rows":["~~~"],"rules":{"edge":"wrap"}"#,
        r#""rows":["~~~"],"rules":{"ground":"ice"}"#,
        r#""rows":["~~~"],"crates":[[0,1]]"#,
    ] {
        refused(&object(1, rest), 1, 1, "of version 1");
        assert!(object(2, rest).parse::<Puzzle>().is_ok(), "{rest}");
    }
    for (rest, column, words) in [
        (r#""rows":["~@~"]"#, 1, "not a tile"),
        (r#""rows":["~1~"]"#, 1, "no twin"),
        (r#""rows":["~~~"],"rules":{"ground":"wall"}"#, 1, "not a ground"),
        (r#""rows":["~~~"],"fences":[{"cell":[0,0],"side":"north"}]"#, 1, "no side"),
        (r#""rows":["~~~"],"stones":[[0,0]]"#, 1, "shares its tile"),
        (r#""rows":["~~~"],"stone":[[0,1]]"#, 80, "`stone`"),
        (r#""rows":["~~~"],"x-a":1"#, 80, "expected a string"),
    ] {
        refused(&object(2, rest), 1, column, words);
    }
    let old = load(&object(1, r#""rows":["~~~"],"stones":7,"x-a":1"#), ReadOptions::default()).remove(0);
    assert!(old.warnings[0].to_string().contains("x- keys are passed over"));
}

#[test]
fn the_other_formats_refuse_or_warn() {
    let lossy = Format::ALL
        .iter()
        .filter(|format| ![Format::Maze, Format::Json, Format::JsonArray, Format::Code].contains(format));
    for format in lossy {
        for (rest, words) in [
            ("\nS@G", "several stones"),
            ("\nSBG", "crates"),
            ("fence: 0,0 up\n\nS.G", "fences"),
            ("\nS$", "gem"),
        ] {
            let error = format.render(&Puzzle::from(board(&format!("version: 2\n{rest}")))).unwrap_err();
            assert!(error.message().contains(words), "{format}: {error}");
        }
        let losses = format.losses(&"version: 2\nedge: wrap\nx-a: b\n\nS.G".parse().unwrap()).join("\n");
        assert!(losses.contains("`edge: wrap`") && losses.contains("x- keys"), "{format}: {losses}");
    }
}
