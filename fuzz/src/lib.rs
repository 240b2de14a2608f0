//! What the fuzz targets share: reading, and the properties that every puzzle which is read must have.

use slipmaze::{
    Board, Budget, Puzzle,
    format::{Format, InputFormat, ReadOptions, Reader},
    solve::{self, Answer, Method, Verdict},
};

/// Larger puzzles are read but not examined, to keep each run short.
const MOST_CELLS: usize = 4096;

/// Reads `bytes` as that kind of input, or by content, and examines the first few puzzles.
pub fn read(bytes: &[u8], input_format: Option<InputFormat>) {
    let mut options = ReadOptions::default();
    options.input_format = input_format;
    for loaded in Reader::new(bytes, options).take(4).flatten() {
        if loaded.puzzle.size().area() <= MOST_CELLS {
            examine(&loaded.puzzle);
        }
    }
}

/// Panics unless `puzzle` survives each whole format, and any route found through it wins.
pub fn examine(puzzle: &Puzzle) {
    for format in [Format::Maze, Format::Json, Format::Code] {
        let text = format.render(puzzle).expect("these formats hold any puzzle");
        assert_eq!(text.parse::<Puzzle>().as_ref().map_err(ToString::to_string), Ok(puzzle), "{text}");
    }
    let outcome = solve::solve(puzzle, Method::Shortest, &mut Budget::steps(2000)).expect("it is small");
    if let Some(route) = outcome.route() {
        let places: Vec<_> = route.points().map(|point| point.to_string()).collect();
        // On other boards, two moves may end in one place.
        let is_plain = puzzle.as_board().is_none_or(Board::is_plain);
        let text = route.notation().filter(|_| !is_plain).unwrap_or_else(|| places.join(" "));
        let verdict = text.parse::<Answer>().and_then(|answer| answer.check(puzzle));
        assert!(matches!(verdict, Ok(Verdict::Wins { moves, .. }) if moves == route.moves()), "{verdict:?}");
    }
}
