//! The levels of a file.

use std::path::Path;

use slipmaze::{Puzzle, Shape};

use crate::{
    console,
    failure::{Failure, Result},
    input::{self, InputFlags},
};

/// The most levels that are read from one file, which may be an endless pipe.
const MOST_LEVELS: usize = 10_000;

const CURE: &str = "draw it as a picture instead, with `slipmaze convert FILE -o maze.svg` (or .png or .pdf)";

/// The puzzles at `path` that can be played, from index `first` on, each with its index. There is at least one.
pub fn read(path: &Path, flags: &InputFlags, first: usize) -> Result<Vec<(usize, Puzzle)>> {
    let paths = [path.to_owned()];
    let inputs =
        flags.read_all(&paths).filter(|input| !input.as_ref().is_ok_and(|input| input.index < first));
    let (mut pack, mut other_shape) = (Vec::new(), None);
    for input in inputs.take(MOST_LEVELS) {
        let input = input?;
        match input.puzzle().as_maze().map_or(Shape::Square, |maze| maze.grid().shape()) {
            Shape::Square => pack.push((input.index, input.loaded.puzzle)),
            shape => other_shape = Some(shape),
        }
    }
    let fault = other_shape
        .map(|shape| format!("a {shape} maze cannot be played here, only boards and square mazes"));
    if pack.is_empty() {
        let missing =
            || Failure::usage(format!("there is no puzzle at index {first}"), "use a lower --first");
        return Err(fault
            .map_or_else(missing, |fault| Failure::usage(fault, CURE))
            .in_file(input::name_of(path)));
    }
    if let Some(fault) = fault {
        console::warn(format_args!("{fault}, so it is left out; {CURE}"));
    }
    Ok(pack)
}
