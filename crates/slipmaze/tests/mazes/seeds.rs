//! Golden seeds. A release that must change one says so in the changelog.

use std::fmt::Write;

use slipmaze::{
    Level, Shape,
    generate::{Algorithm, MazeOptions, Placement},
};

use crate::plain::{kinds, options, puzzle};

#[test]
fn each_seed_gives_the_maze_that_it_always_has() {
    let mut ids = String::new();
    let mut pin =
        |name: &str, options: &MazeOptions| writeln!(ids, "{} {name}", puzzle(options, 2026).id()).unwrap();
    for (algorithm, shape) in kinds().chain([(Algorithm::Scatter, Shape::Square)]) {
        let size = if shape == Shape::Circle { "13" } else { "70x9" };
        pin(&format!("{algorithm} {shape}"), &options(algorithm, shape, size));
    }
    for &shape in Shape::ALL {
        let mut options = MazeOptions::default();
        (options.shape, options.moves) = (shape, Some(199..=200));
        pin(&format!("moves {shape}"), &options);
        (options.moves, options.difficulty) = (None, Some(Level::Expert));
        pin(&format!("expert {shape}"), &options);
        (options.difficulty, options.mask, options.braid) = (None, ".##.\n####\n#..#".parse().ok(), 0.5);
        for &ends in Placement::ALL {
            options.ends = ends;
            pin(&format!("mask braid {ends} {shape}"), &options);
        }
    }
    assert!(ids == include_str!("seeds.txt"), "the seeds now give:\n{ids}");
}
