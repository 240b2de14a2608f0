//! The built-in animals and things.

use std::collections::HashSet;

use slipmaze::{
    Budget, Shape, Size,
    generate::{MazeOptions, OutlineFit, Seed},
};
use slipmaze_draw::outlines::{self, Outlines};

#[test]
fn each_is_different_and_holds_a_maze_for_a_small_child() {
    let mut seen = HashSet::new();
    for name in outlines::names() {
        let shape = outlines::built_in(name).unwrap();
        let fit = OutlineFit::at_size(&shape, Shape::Square, "16".parse().unwrap()).unwrap();
        assert!(fit.cells >= 60 && fit.coverage >= OutlineFit::ENOUGH_COVERAGE, "{name}: {fit:?}");
        assert!(seen.insert(shape), "{name}");
    }
    assert!(seen.len() >= 50);
}

#[test]
fn eyes_and_windows_are_holes() {
    for (name, holes) in [("heart", 0), ("rocket", 1), ("cat", 3), ("pumpkin", 4)] {
        assert_eq!(outlines::built_in(name).unwrap().rings().len(), 1 + holes, "{name}");
    }
}

#[test]
fn a_name_may_be_typed_in_several_ways() {
    for (typed, name) in [(" Ice Cream", "ice-cream"), ("TSHIRT", "t-shirt"), ("bunny", "rabbit")] {
        assert_eq!(outlines::built_in(typed).unwrap(), outlines::built_in(name).unwrap());
    }
}

#[test]
fn an_unknown_name_gets_the_nearest() {
    for (typed, meant) in [("elefant", "elephant"), ("cats", "cat"), ("dinasour", "dinosaur")] {
        let message = outlines::built_in(typed).unwrap_err().to_string();
        assert!(message.contains(&format!("the nearest are {meant},")), "{message}");
    }
}

#[test]
fn puzzles_take_the_outlines_in_turn() {
    let mut shapes = Outlines::default();
    assert_eq!(shapes.for_puzzle(0), None);
    assert!(shapes.add("cat,nothing").is_err() && shapes.is_empty());
    shapes.add("star, cat").unwrap();
    shapes.push(outlines::built_in("fish").unwrap());
    let names: Vec<_> = (0..4).map(|index| shapes.name_for_puzzle(index)).collect();
    assert_eq!(names, [Some("star"), Some("cat"), None, Some("star")]);
    assert_eq!(shapes.for_puzzle(5), Some(&outlines::built_in("fish").unwrap()));
    shapes.add("all").unwrap();
    assert_eq!(shapes.len(), 3 + outlines::names().len());
}

#[test]
fn the_ends_are_apart_even_where_doors_have_few_places() {
    for name in ["giraffe", "sun"] {
        let mut options = MazeOptions::default();
        (options.outline, options.size) = (outlines::built_in(name).ok(), Size::new(8, 8).ok());
        let generate = options.generator().unwrap();
        for index in 0..20 {
            let maze = generate(Seed::new(1, index).unwrap(), &mut Budget::default()).unwrap();
            assert!(maze.solve().unwrap().moves() >= Some(3), "{name} {index}");
        }
    }
}
