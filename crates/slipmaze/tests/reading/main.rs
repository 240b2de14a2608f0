//! Reading the files that people already have.

mod advice;
mod blocks;
mod cells;
#[cfg(feature = "documents")]
mod documents;
mod drawings;
mod faults;
mod grids;
mod json;
mod large_numbers;
mod limits;
mod misreads;
mod mutations;
#[cfg(feature = "pictures")]
mod picture_files;
#[cfg(feature = "pictures")]
mod pictures;
#[cfg(feature = "pictures")]
mod silhouettes;
#[cfg(feature = "pictures")]
mod straightening;
mod streams;
#[cfg(feature = "pictures")]
mod tracing;
mod weighing;

use slipmaze::{
    Puzzle, Result,
    format::{Loaded, ReadOptions, Reader},
};

/// The maze that most tests spell in one way or another. It is not square, so that swapped sides show.
const ROWS: [&str; 5] = ["#S#####", "#...#.#", "###.#.#", "#.....#", "#####G#"];

fn sample() -> Puzzle {
    format!("rules: walk\n\n{}", ROWS.join("\n")).parse().unwrap()
}

/// The sample, with those spellings of wall, floor, start and goal, and each row put into `row` in place of `@@`.
fn spell(cells: [&str; 4], separator: &str, row: &str) -> String {
    let cell = |letter| cells["#.SG".find(letter).unwrap()];
    let line =
        |letters: &&str| row.replace("@@", &letters.chars().map(cell).collect::<Vec<_>>().join(separator));
    ROWS.iter().map(line).collect()
}

fn digits(separator: &str, row: &str) -> String {
    spell(["1", "0", "0", "0"], separator, row)
}

fn with(change: impl FnOnce(&mut ReadOptions)) -> ReadOptions {
    let mut options = ReadOptions::default();
    change(&mut options);
    options
}

fn read_all(input: impl AsRef<[u8]>, options: ReadOptions) -> Result<Vec<Puzzle>> {
    Reader::new(input.as_ref(), options).map(|loaded| Ok(loaded?.puzzle)).collect()
}

#[track_caller]
fn read_with(input: impl AsRef<[u8]>, options: ReadOptions) -> Puzzle {
    let shown = String::from_utf8_lossy(input.as_ref());
    let mut puzzles = read_all(&input, options).unwrap_or_else(|error| panic!("{error}\n{shown}"));
    assert_eq!(puzzles.len(), 1, "{shown}");
    puzzles.remove(0)
}

#[track_caller]
fn read(input: impl AsRef<[u8]>) -> Puzzle {
    read_with(input, ReadOptions::default())
}

#[track_caller]
fn load_with(text: &str, options: ReadOptions) -> Loaded {
    let loaded = Reader::new(text.as_bytes(), options).collect::<Result<Vec<_>>>();
    let mut loaded = loaded.unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert_eq!(loaded.len(), 1, "{text}");
    loaded.remove(0)
}

/// The warnings on `text`, as they print.
#[track_caller]
fn warnings(text: &str) -> String {
    load_with(text, ReadOptions::default()).warnings.iter().map(|it| it.to_string() + "\n").collect()
}

/// The board to walk on that has those rows.
fn walk(rows: &str) -> Puzzle {
    slipmaze::Board::from_rows(slipmaze::RuleSet::Walk, rows).unwrap().into()
}

/// Checks that `text` is `expected`, with no warning.
#[track_caller]
fn assert_plainly(text: &str, expected: &Puzzle) {
    let loaded = load_with(text, ReadOptions::default());
    assert_eq!((&loaded.puzzle, &loaded.warnings[..]), (expected, &[][..]), "{text}\n{:?}", loaded.note);
}

/// Checks that `text` is `expected`, with a warning that contains `advice`.
#[track_caller]
fn assert_warned(text: &str, expected: &Puzzle, advice: &str) {
    assert_eq!(&read(text), expected, "{text}");
    assert!(warnings(text).contains(advice), "{text}\n{}", warnings(text));
}

/// The error that `input` is refused with, as it prints.
#[track_caller]
fn refusal(input: impl AsRef<[u8]>) -> String {
    match read_all(&input, ReadOptions::default()) {
        Ok(puzzles) => panic!("read as {puzzles:?}:\n{}", String::from_utf8_lossy(input.as_ref())),
        Err(error) => error.to_string(),
    }
}
