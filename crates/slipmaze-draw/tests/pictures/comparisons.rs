//! Several searches in one picture.

use slipmaze::{Budget, Puzzle, Shape, solve::Comparison};
use slipmaze_draw::{Animation, ComparisonScene, Style};

use crate::{
    animations::play,
    support::{Image, board, maze, opaque, sized},
};

fn compare(puzzle: &Puzzle) -> Comparison {
    Comparison::new(puzzle, &Comparison::usual_methods(puzzle), Budget::default).unwrap()
}

fn still(puzzle: &Puzzle, style: &Style) -> Image {
    let mut file = Vec::new();
    ComparisonScene::new(puzzle, &compare(puzzle), style).unwrap().write_png(&mut file).unwrap();
    Image::decode(file)
}

#[test]
fn each_search_that_fits_has_a_panel_with_groups_of_its_own() {
    let groups = |puzzle: &Puzzle| {
        let svg = ComparisonScene::new(puzzle, &compare(puzzle), &Style::default()).unwrap().to_svg();
        assert!(svg.contains(r#"<g id="labels">"#) && !svg.contains("<text") && !svg.contains("NaN"));
        let ids =
            svg.split(r#"<g id=""#).filter_map(|rest| rest.split('"').next()?.strip_suffix("-solution"));
        ids.collect::<Vec<_>>().join(" ")
    };
    for &shape in Shape::ALL {
        assert_eq!(groups(&maze(shape, 6, 1)), "bfs dfs astar wall-follower dead-end-filling");
    }
    assert_eq!(groups(&board("curling", "S..#G")), "bfs dfs astar exhaustive");
    // Only the wall follower has a walk to show where there is no route.
    assert_eq!(groups(&board("walk", "S..#G")), "wall-follower");
}

#[test]
fn a_panel_alone_has_its_shading_and_its_line_but_no_labels() {
    let puzzle = board("walk", "S..#G");
    let comparison = compare(&puzzle);
    let scene = ComparisonScene::new(&puzzle, &comparison, &Style::default()).unwrap();
    let has = |group: &str| {
        scene.panels_to_svg().map(|svg| svg.contains(&format!(r#"<g id="{group}">"#))).collect::<Vec<_>>()
    };
    assert_eq!(has("heat"), [true; 5]);
    assert_eq!(has("solution"), [false, false, false, true, false]);
    assert_eq!(has("labels"), [false; 5]);
}

#[test]
fn no_panel_is_cut_off_or_lost_between_the_bands_of_a_png() {
    let (puzzle, style) = (maze(Shape::Square, 30, 1), sized(30));
    let mut one = Vec::new();
    slipmaze_draw::Scene::new(&puzzle, None, &style).unwrap().write_png(&mut one).unwrap();
    let stars = |image: Image| image.pixels.iter().filter(|&&pixel| pixel == opaque(style.goal)).count();
    let (one, all) = (stars(Image::decode(one)), stars(still(&puzzle, &style)));
    assert!(one > 100 && all.abs_diff(5 * one) < one / 10, "{one} and {all}");
}

#[test]
fn the_animation_begins_bare_and_ends_on_the_still_picture() {
    let (puzzle, style) = (board("walk", "S...#\n.##..\n..#.G"), sized(20));
    let comparison = compare(&puzzle);
    let mut route_pixels = Vec::new();
    let last = play(&Animation::comparison(&puzzle, &comparison, &style).unwrap(), |screen| {
        route_pixels.push(screen.pixels.iter().filter(|&&pixel| pixel == opaque(style.route)).count());
    });
    assert!(route_pixels.len() > 10 && 4 * route_pixels[0] < route_pixels[route_pixels.len() - 1]);
    let still = still(&puzzle, &style);
    let gaps =
        last.pixels.as_flattened().iter().zip(still.pixels.as_flattened()).map(|(a, &b)| a.abs_diff(b));
    assert!(last.pixels.len() == still.pixels.len() && gaps.max() < Some(48));
}
