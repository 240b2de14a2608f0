//! Boards: tiles, edges and broken blocks.

use slipmaze::{Direction, Edge, Point, Spot, Tile};
use slipmaze_draw::{Scene, Style, Theme};

use crate::support::{Image, board, opaque, sized, special};

/// How many pixels of two patches differ clearly in grey.
fn differences(a: &[f64], b: &[f64]) -> usize {
    a.iter().zip(b).filter(|(a, b)| (*a - *b).abs() > 30.0).count()
}

/// The greys of every piece, of the goal, of every tile, and of each tile once a move has changed it.
fn greys_of_everything(style: &Style) -> Vec<(String, Vec<f64>)> {
    let greys = |scene: &Scene, col| {
        let half = (0.47 * scene.cell_size()) as i32;
        Image::of(scene).greys(scene.centre(Point::new(0, col)).unwrap(), half)
    };
    let pieces = special("ice", "SG@B");
    let scene = Scene::new(&pieces, None, style).unwrap();
    let names = ["the start", "the goal", "a stone", "a crate"];
    let mut found: Vec<_> =
        (0..).zip(names).map(|(col, name)| (name.to_owned(), greys(&scene, col))).collect();
    for &tile in Tile::ALL {
        // Beside floor, every tile of ice has its texture. The second of the tile is a portal's twin.
        let puzzle = special("ice", &format!("SK{0}~_G{0}", tile.letter()));
        let scene = Scene::new(&puzzle, None, style).unwrap();
        found.push((tile.to_string(), greys(&scene, 2)));
        if [Tile::Block, Tile::Hole, Tile::Gem, Tile::Key, Tile::Door, Tile::Gate].contains(&tile) {
            found.push((format!("changed {tile}"), greys(&scene.with_broken([Point::new(0, 2)]), 2)));
        }
    }
    found
}

#[test]
fn every_tile_and_mark_differs_from_every_other_in_grey() {
    for &theme in Theme::ALL {
        let all = greys_of_everything(&Style::new(theme));
        for (nth, (name, greys)) in all.iter().enumerate() {
            for (other, other_greys) in &all[..nth] {
                assert!(differences(greys, other_greys) > 60, "{theme}: {name} looks like {other}");
            }
        }
    }
}

#[test]
fn every_tile_and_mark_differs_from_every_other_in_small_cells() {
    let all = greys_of_everything(&sized(8));
    for (nth, (name, greys)) in all.iter().enumerate() {
        for (other, other_greys) in &all[..nth] {
            assert_ne!(greys, other_greys, "{name} looks like {other}");
        }
    }
}

#[test]
fn a_wall_is_an_unbroken_edge_and_a_fall_is_not() {
    let has_gap = |rules: &str| {
        let (puzzle, style) = (board(rules, "S..G"), sized(40));
        let scene = Scene::new(&puzzle, None, &style).unwrap();
        let (image, start) = (Image::of(&scene), scene.centre(Point::new(0, 0)).unwrap());
        (0..120)
            .any(|x| image.at(Spot { x: start.x + f64::from(x), y: start.y - 21.0 }) != opaque(style.wall))
    };
    assert!(has_gap("curling") && !has_gap("ice"));
}

#[test]
fn a_sign_shows_the_ground_that_it_lies_on() {
    for (&theme, tile) in Theme::ALL.iter().flat_map(|theme| "1$KD=".chars().map(move |tile| (theme, tile))) {
        let style = Style::new(theme);
        for (rules, ground) in [("ice", style.ice), ("walk", style.floor)] {
            let puzzle = special(rules, &format!("S{tile}{tile}~_G"));
            let scene = Scene::new(&puzzle, None, &style).unwrap();
            let Spot { x, y } = scene.centre(Point::new(0, 1)).unwrap();
            assert_eq!(
                Image::of(&scene).at(Spot { x: x + 25.0, y: y - 6.0 }),
                opaque(ground),
                "{tile}, {rules}"
            );
        }
    }
}

#[test]
fn each_edge_and_a_fence_on_it_look_different() {
    let mut rims: Vec<Vec<f64>> = Vec::new();
    for (edge, fence) in Edge::ALL.iter().flat_map(|edge| ["", "\nfence: 0,1 up"].map(|fence| (edge, fence)))
    {
        let puzzle = special(&format!("ice\nedge: {edge}{fence}"), "S.G\n$..");
        let scene = Scene::new(&puzzle, None, &Style::new(Theme::Print)).unwrap();
        let Spot { x, y } = scene.centre(Point::new(0, 1)).unwrap();
        let rim = Image::of(&scene).greys(Spot { x, y: y - 28.0 }, 20);
        assert!(rims.iter().all(|other| differences(&rim, other) > 60), "{edge}{fence}");
        if fence.is_empty() {
            rims.push(rim);
        }
    }
}

#[test]
fn a_fence_on_a_wrapping_edge_shows_at_both_ends() {
    let (puzzle, style) = (special("ice\nedge: wrap\nfence: 0,2 right", "S.G"), sized(40));
    let scene = Scene::new(&puzzle, None, &style).unwrap();
    let Spot { x, y } = scene.centre(Point::new(0, 1)).unwrap();
    assert_eq!(
        [-60.0, 60.0].map(|aside| Image::of(&scene).at(Spot { x: x + aside, y })),
        [opaque(style.wall); 2]
    );
}

#[test]
fn a_piece_does_not_hide_the_goal_under_it() {
    for piece in ["stone", "crate"] {
        let (puzzle, style) = (special(&format!("ice\n{piece}: 0,2"), "S.G"), Style::default());
        assert!(Image::of(&Scene::new(&puzzle, None, &style).unwrap()).pixels.contains(&opaque(style.goal)));
    }
}

#[test]
fn a_state_shows_the_pieces_where_they_rest_and_the_tiles_that_have_changed() {
    let (before, after) = (special("ice", "S$.B..\n.....G"), special("ice", ".$S..B\n.....G"));
    let board = before.as_board().unwrap();
    let mut state = board.initial_state();
    state.apply_trace(&board.trace(&state, Direction::Right).unwrap());
    let scene = Scene::new(&before, None, &sized(40)).unwrap().with_state(&state);
    let expected = Scene::new(&after, None, &sized(40)).unwrap().with_broken([Point::new(0, 1)]);
    let look = |scene: &Scene, col| Image::of(scene).greys(scene.centre(Point::new(0, col)).unwrap(), 18);
    for col in 1..6 {
        assert!(differences(&look(&scene, col), &look(&expected, col)) < 40, "column {col}");
    }
    assert!(!scene.without_pieces().to_svg().contains(r#"<g id="crates">"#));
}

#[test]
fn a_route_breaks_the_blocks_that_it_hits_and_no_others() {
    let puzzle = board("curling", "S.#.\n....\n.G.#");
    let route = puzzle.solve().unwrap().into_route().unwrap();
    let plain = Scene::new(&puzzle, None, &sized(40)).unwrap();
    let solved = Image::of(&Scene::new(&puzzle, Some(&route), &sized(40)).unwrap());
    let (hit, spared) = (Point::new(0, 2), Point::new(2, 3));
    let broken = Image::of(&plain.clone().with_broken([hit]));
    let look = |image: &Image, block| image.greys(plain.centre(block).unwrap(), 18);
    assert_eq!(look(&solved, hit), look(&broken, hit));
    assert_ne!(look(&solved, hit), look(&Image::of(&plain), hit));
    assert_eq!(look(&solved, spared), look(&Image::of(&plain), spared));
}

#[test]
fn the_stone_can_be_left_out() {
    let (puzzle, style) = (board("ice", "S.G"), Style::default());
    let scene = Scene::new(&puzzle, None, &style).unwrap();
    let centre = scene.centre(puzzle.start()).unwrap();
    assert_ne!(Image::of(&scene).at(centre), opaque(style.ice));
    assert_eq!(Image::of(&scene.without_stone()).at(centre), opaque(style.ice));
}

#[test]
fn a_start_that_is_the_goal_shows_the_goal_at_every_size() {
    for (rules, cell_size) in
        ["walk", "ice", "curling"].into_iter().flat_map(|rules| [2, 11, 12].map(|size| (rules, size)))
    {
        let (puzzle, mut style) = (board(&format!("{rules}\ngoal: 0,0"), "S"), sized(cell_size));
        style.heat_map = true;
        let route = puzzle.solve().unwrap().into_route().unwrap();
        let image = Image::of(&Scene::new(&puzzle, Some(&route), &style).unwrap());
        assert!(image.pixels.contains(&opaque(style.goal)), "{rules} at {cell_size}");
    }
}
