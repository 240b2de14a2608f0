//! Input that never ends, or that claims far more than it holds.

use std::io::{self, Read};

use slipmaze::{
    Board, ErrorKind, Point, Puzzle, Rules, Size, Tile,
    format::{Format, ReadOptions, Reader, Record},
    generate::{self, Mask},
};

use crate::{read, refusal};

const MIB: u64 = 1 << 20;

/// Gives a block of bytes over and over.
struct Endless(io::Cursor<String>);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.0.position() == self.0.get_ref().len() as u64 {
            self.0.set_position(0);
        }
        self.0.read(buffer)
    }
}

/// Checks that `start` and then `pattern` for ever is refused for its length, soon after the limit.
#[track_caller]
fn assert_refused(start: &str, pattern: &str) {
    let block = pattern.repeat((1 << 16) / pattern.len());
    let mut input = start.as_bytes().chain(Endless(io::Cursor::new(block))).take(81 * MIB);
    let error = Reader::new(&mut input, ReadOptions::default()).find_map(Result::err).unwrap().to_string();
    assert!(input.limit() > 0, "{start}: {error}");
    assert!(error.contains("64 MiB") || error.contains("too long"), "{start}: {error}");
}

#[test]
fn an_endless_puzzle_file_is_refused() {
    assert_refused("title: ", "a");
    assert_refused("rules: ice\n", &format!("goal: 0,{:01000}\n", 0));
    assert_refused("rules: ice\n", &format!("// {}\n", "a".repeat(1000)));
    assert_refused("rules: ice\n\nS.G\n", " ");
    assert_refused("rules: ice\n\nS.G\n", ".");
    assert_refused("rules: ice\n\n", &format!("S{}G\n", ".".repeat(1000)));
    assert_refused("rules: ice\nsize: 3x9\n\n", &format!("{}\n", ".".repeat(20)));
    assert_refused("rules: ice\n\nS..G\n", "....\n");
    assert_refused("rules: ice\n\nS", ".");
    assert_refused("version: 2\n", &format!("fence: 0,{:01000} up\n", 0));
    assert_refused("version: 2\n", &format!("x-a: {}\n", "a".repeat(1000)));
    assert_refused("// solution in 2 moves: ", "R");
}

#[test]
fn an_endless_code_is_refused() {
    assert_refused("slip1-AFBAABEBALKE", "A");
}

#[test]
fn endless_json_is_refused() {
    assert_refused(r#"{"title":""#, "a");
    assert_refused(r#"{"kind":"board","rows":["#, r#""~~~~","#);
    assert_refused(r#"{"kind":"board","rows":[""#, "~");
    assert_refused(r#"{"kind":"board","rows":["~~"],"goals":["#, &format!("{:100}", "[0,1],"));
    assert_refused(r#"{"kind":"maze","size":[30000,30000],"cells":["#, &format!("{:100}", "[0,0],"));
    assert_refused("{\n\"kind\":\"board\",\"title\":\"", "a");
    assert_refused(r#"{"kind":"board","rows":["~~"],"start":[0,0],"goals":[[0,1]]}"#, " ");
}

#[test]
fn endless_comments_among_contest_boards_are_refused() {
    assert_refused("3 1\n2 0 3\n3 1\n", &format!("// {}\n", "a".repeat(4000)));
}

#[test]
fn rows_do_not_count_against_the_limit() {
    let rows = format!("{}\n", ".".repeat(1 << 16)).repeat(1300);
    let rows_in_json = format!("\"{}\",", "~".repeat(1 << 16)).repeat(1300);
    // Each has a fault that is found early, but only once all of the text has been read.
    assert!(refusal(format!("rules: none\n\n{rows}")).contains("`none`"));
    let json = format!(r#"{{"kind":"none","rows":[{rows_in_json}"~"]}}"#);
    assert!(refusal(json).contains("`none` is not a kind"));
}

#[test]
fn mirrors_crates_and_fences_do_not_count_against_the_limit() {
    let rows = format!("//{}B\n", ".".repeat(1 << 16)).repeat(1300);
    assert!(refusal(format!("version: 2\nrules: none\n\n{rows}")).contains("`none`"));
    let fences: Vec<_> = (0..68_000).map(|col| format!("fence: 0,{col:01000} right\n")).collect();
    assert!(refusal(format!("version: 2\nrules: none\n{}\nSG", fences.concat())).contains("`none`"));
    let rows = format!(",\"{}\"", r"~~\\~".repeat(1 << 14)).repeat(1100);
    let json = format!(r#"{{"version":2,"kind":"none","rows":["{}"{rows}]}}"#, "~".repeat(1 << 16));
    assert!(refusal(json).contains("`none` is not a kind"));
}

#[test]
fn a_file_that_begins_with_a_long_solution_opens() {
    let corridor: Puzzle = format!("rules: walk\n\nS{}G", ".".repeat(70_000)).parse().unwrap();
    for puzzle in [corridor, generate::maze(70_000, 1, 1).unwrap()] {
        let (outcome, mut record) = (puzzle.solve().unwrap(), Record::from(&puzzle));
        record.outcome = Some(&outcome);
        assert!(read(Format::Maze.render(record).unwrap()) == puzzle);
    }
}

const TWO_CELLS: &str = r#"{"kind":"maze","shape":"square","size":[SIZE],"cells":[[0,0],[0,1]],"passages":[[0,1]],
    "doors":[{"cell":[0,0],"side":"left"}],"start":[0,0],"goals":[[0,1]]}"#;

#[test]
fn few_cells_on_a_large_grid_are_read_and_refused_as_on_a_small_one() {
    let sparse = read(TWO_CELLS.replace("SIZE", "3000,3000"));
    assert_eq!((sparse.size().width(), sparse.as_maze().unwrap().cells().count()), (3000, 2));
    for (old, new) in [
        ("[[0,0],[0,1]]", "[[0,0],[0,0]]"),
        ("[[0,0],[0,1]]", "[[0,0],[1,1]]"),
        ("[[0,0],[0,1]]", "[[0,0],[0,40000]]"),
        ("\"passages\":[[0,1]]", "\"passages\":[[0,2]]"),
        ("left", "right"),
        ("left", "out"),
        ("\"start\":[0,0]", "\"start\":[1,0]"),
    ] {
        let faulty = |size| refusal(TWO_CELLS.replace(old, new).replace("SIZE", size));
        assert_eq!(faulty("30000,30000"), faulty("2,2"));
    }
}

#[test]
fn a_huge_grid_for_a_few_cells_is_past_the_limit() {
    let error = TWO_CELLS.replace("SIZE", "30000,30000").parse::<Puzzle>().unwrap_err();
    assert!(error.kind() == ErrorKind::TooLarge && error.message().contains("maze of 2 cells"), "{error}");
}

#[test]
fn a_very_long_board_is_written_with_its_size_and_opens() {
    // The first is longer than any text that is read without a size.
    for (width, height) in [(90 << 20, 1), (1, 1 << 21)] {
        let (size, tiles) = (Size::new(width, height).unwrap(), vec![Tile::Ice; width * height]);
        let goal = Point::new(height - 1, width - 1);
        let puzzle =
            Puzzle::from(Board::new(size, tiles, Point::default(), vec![goal], Rules::default()).unwrap());
        for format in [Format::Maze, Format::Json] {
            let text = format.render(&puzzle).unwrap();
            assert!(text[..200].contains("size") && read(text) == puzzle, "{size} as {format}");
        }
    }
}

#[test]
fn a_small_drawing_cannot_claim_a_huge_mask() {
    let drawing = "#".repeat(30_000) + &"\n#".repeat(29_999);
    assert!(drawing.parse::<Mask>().unwrap_err().message().contains("past the limit"));
}
