//! Routes that turn, jump and push, still and moving.

use slipmaze::{Point, Puzzle, Spot};
use slipmaze_draw::{Animation, Scene, Style, Theme};

use crate::{
    animations::play,
    support::{Image, opaque, sized, special},
};

fn solved(puzzle: &Puzzle, style: &Style) -> Image {
    Image::of(&Scene::new(puzzle, puzzle.solve().unwrap().route(), style).unwrap())
}

#[test]
fn a_route_does_not_hide_the_signs_that_it_passes() {
    let (puzzle, style) = (special("ice", "S..$.K.>..1.\n.1.........G"), sized(40));
    let scene = Scene::new(&puzzle, None, &style).unwrap();
    let (plain, solved) = (Image::of(&scene), solved(&puzzle, &style));
    for (row, col) in [(0, 3), (0, 7), (0, 10), (1, 1)] {
        let centre = scene.centre(Point::new(row, col)).unwrap();
        assert_eq!(plain.greys(centre, 5), solved.greys(centre, 5), "{row},{col}");
    }
    assert!(plain != solved);
}

#[test]
fn the_ways_of_the_main_stone_another_stone_and_a_crate_differ_in_grey() {
    // The darkness along the middle of a tile that only that piece crosses.
    let along = |keys: &str, rows: &str| {
        let (puzzle, style) = (special(&format!("ice{keys}"), rows), Style::new(Theme::Print));
        let Spot { x, y } = Scene::new(&puzzle, None, &style).unwrap().centre(Point::new(0, 4)).unwrap();
        let image = solved(&puzzle, &style);
        let is_dark =
            |right: i32, down: f64| image.at(Spot { x: x + f64::from(right), y: y + down })[1] < 128;
        [0.0, 3.0].map(|down| (-20..20).filter(|&right| is_dark(right, down)).count())
    };
    assert_eq!(along("", "S......$\nXXXXXXXX")[0], 40, "solid");
    assert_eq!(along("\ngoal: 0,0", "@.......\nSXXXXXXX"), [0, 40], "hollow");
    assert!((15..35).contains(&along("", "S.B.....\nXGXXXXXX")[0]), "dashed");
}

#[test]
fn in_a_gif_the_stone_takes_its_real_way_and_each_tile_changes_as_it_passes() {
    let (puzzle, style) = (special("ice\nedge: wrap", "S.$.\\XX\nXXX11XX\n.GX\\...\nXXXXXXX"), sized(30));
    let scene = Scene::new(&puzzle, None, &style).unwrap();
    let route = puzzle.solve().unwrap().into_route().unwrap();
    let at = |screen: &Image, cell, down: f64| {
        let Spot { x, y } = scene.centre(cell).unwrap();
        screen.at(Spot { x, y: y + down })
    };
    let (gem, first) = (Point::new(0, 2), Image::of(&scene));
    let (mut visited, mut gem_was_taken_after) = (Vec::new(), None);
    play(&Animation::route(&puzzle, &route, &style).unwrap(), |screen| {
        let cells = (0..21).map(|nth| Point::new(nth / 7, nth % 7));
        visited.extend(cells.filter(|&cell| at(screen, cell, 7.0) == opaque(style.start)));
        visited.dedup();
        if at(screen, gem, -5.0) != at(&first, gem, -5.0) {
            gem_was_taken_after = gem_was_taken_after.or(visited.last().copied());
        }
    });
    let trace = route.traces_on(puzzle.as_board().unwrap()).next().unwrap();
    let crossed = trace.crossed.iter().map(|&(tile, _)| tile);
    assert_eq!(trace.jumps.len(), 2);
    assert_eq!(visited, crossed.chain([trace.made.to, puzzle.start()]).collect::<Vec<_>>());
    assert!([Some(Point::new(0, 1)), Some(gem)].contains(&gem_was_taken_after));
}

#[test]
fn a_gif_ends_on_the_board_as_the_last_move_leaves_it() {
    let (puzzle, style) = (special("ice", "S.K.K.B.O.\nXXXXXXXXX=\nG.......D<"), sized(40));
    let (board, route) = (puzzle.as_board().unwrap(), puzzle.solve().unwrap().into_route().unwrap());
    let mut state = board.initial_state();
    route.traces_on(board).for_each(|trace| state.apply_trace(&trace));
    assert_eq!((state.keys(), state.crates().len(), state.broken().len()), (1, 0, 5));
    let mut frames = Vec::new();
    play(&Animation::route(&puzzle, &route, &style).unwrap(), |screen| frames.push(screen.clone()));
    let (end, expected) =
        (&frames[frames.len() - 2], Scene::new(&puzzle, None, &style).unwrap().with_state(&state));
    let (still, first) = (Image::of(&expected), &frames[0]);
    for cell in state.broken().chain([Point::new(0, 6), state.position()]) {
        let look = |image: &Image| image.greys(expected.centre(cell).unwrap(), 19);
        // The route lies over them, so the frame is only nearer to the end than to the beginning.
        let gap = |image| look(end).iter().zip(look(image)).filter(|(a, b)| (*a - b).abs() > 20.0).count();
        assert!(gap(&still) < gap(first), "{cell}");
    }
}
