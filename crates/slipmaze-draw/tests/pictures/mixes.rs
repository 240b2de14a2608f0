//! Seeded boards with every tile, piece and edge, in every format.

use slipmaze::{
    Board, Budget, Direction, Edge, Fence, Finish, Point, Puzzle, Route, Rules, Size, Tile,
    format::{ReadOptions, Reader},
    solve::{Method, solve},
};
use slipmaze_draw::{Animation, Scene, Style, Theme};

use crate::{
    animations::play,
    support::{Image, sized},
};

fn mix(seed: u64) -> Puzzle {
    let mut word = seed;
    let mut below = |bound: usize| {
        word = word.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (word >> 33) as usize % bound
    };
    let size = Size::new(2 + below(5), 1 + below(6)).unwrap();
    let point = |index: usize| Point::new(index / size.width(), index % size.width());
    let mut free: Vec<_> = (0..size.area()).collect();
    for last in 1..free.len() {
        free.swap(last, below(last + 1));
    }
    let ground = if below(4) == 0 { Tile::Floor } else { Tile::Ice };
    let mut tiles = vec![ground; size.area()];
    let (start, goal) = (point(free[0]), point(free[1]));
    let (mut pieces, mut free) = ([Vec::new(), Vec::new()], &free[2..]);
    while let [place, twin, rest @ ..] = free {
        match Tile::ALL.get(below(Tile::ALL.len() + 14)) {
            Some(&tile) if !Tile::PORTALS.contains(&tile) => tiles[*place] = tile,
            Some(&tile) if below(3) == 0 && !tiles.contains(&tile) => {
                (tiles[*place], tiles[*twin]) = (tile, tile);
            }
            None if pieces.concat().len() < 2 => pieces[below(2)].push(point(*place)),
            _ => {}
        }
        free = rest;
    }
    let goals = if tiles.contains(&Tile::Gem) && below(2) == 0 { Vec::new() } else { vec![goal] };
    let mut rules = Rules::default();
    (rules.edge, rules.finish) = (Edge::ALL[below(Edge::ALL.len())], Finish::ALL[below(Finish::ALL.len())]);
    let mut board = Board::new(size, tiles, start, goals, rules).unwrap();
    let [stones, crates] = pieces;
    board.set_pieces(stones, crates).unwrap();
    let fences =
        (0..below(4)).map(|_| Fence { cell: point(below(size.area())), side: Direction::ALL[below(4)] });
    board.set_fences(fences.collect()).unwrap();
    board.into()
}

fn route_of(puzzle: &Puzzle) -> Option<Route> {
    solve(puzzle, Method::Shortest, &mut Budget::steps(200_000)).unwrap().into_route()
}

#[test]
fn a_route_marks_every_bare_tile_that_its_traces_cross_and_none_far_from_them() {
    let (style, mut checked) = (sized(24), 0);
    for puzzle in (0..400).map(mix) {
        let (board, Some(route)) = (puzzle.as_board().unwrap(), route_of(&puzzle)) else { continue };
        let (mut crossed, mut changed) = (Vec::new(), Vec::new());
        for trace in route.traces_on(board) {
            crossed.extend(trace.crossed.iter().map(|&(tile, _)| tile).chain([trace.made.to]));
            if let Some(push) = &trace.pushed {
                crossed.extend(push.crossed.iter().map(|&(tile, _)| tile).chain([push.to]));
            }
            changed.extend(trace.changed.iter().map(|&(tile, _)| tile));
        }
        let has_portal = crossed.iter().any(|&tile| board.twin_of(tile).is_some());
        let scene = Scene::new(&puzzle, Some(&route), &style).unwrap();
        let (plain, solved) = (Image::of(&Scene::new(&puzzle, None, &style).unwrap()), Image::of(&scene));
        let size = board.size();
        for cell in (0..size.area()).map(|index| Point::new(index / size.width(), index % size.width())) {
            let centre = scene.centre(cell).unwrap();
            let is_marked = |half| plain.greys(centre, half) != solved.greys(centre, half);
            let is_bare = board.tile(cell).is_some_and(Tile::is_ground)
                && ![&[board.start()], board.goals(), board.stones(), board.crates()]
                    .concat()
                    .contains(&cell);
            if crossed.contains(&cell) {
                assert!(!is_bare || is_marked(10), "{cell} of {board:?}");
                checked += 1;
            } else if !has_portal && !changed.contains(&cell) {
                assert!(!is_marked(4), "{cell} of {board:?}");
            }
        }
    }
    assert!(checked > 800, "{checked}");
}

#[test]
fn every_mix_is_drawn_in_every_format() {
    for seed in 1000..1060 {
        let (puzzle, mut style) = (mix(seed), Style::new(Theme::ALL[seed as usize % Theme::ALL.len()]));
        style.cell_size = Some([2, 7, 12, 13, 16][seed as usize % 5]);
        let route = route_of(&puzzle);
        let scene = Scene::new(&puzzle, route.as_ref(), &style).unwrap();
        let (svg, still) = (scene.to_svg(), Image::of(&scene));
        assert!(svg.contains(r#"<g id="start">"#), "{seed}");
        assert_eq!(
            Reader::new(svg.as_bytes(), ReadOptions::default()).next().unwrap().unwrap().puzzle,
            puzzle
        );
        #[cfg(feature = "pdf")]
        {
            let mut pdf = Vec::new();
            scene.write_pdf(&mut pdf).unwrap();
            assert!(pdf.starts_with(b"%PDF"));
        }
        let routes = route.iter().map(|route| Animation::route(&puzzle, route, &style));
        let search =
            Animation::search(&puzzle, [Method::Bfs, Method::Dfs, Method::AStar][seed as usize % 3], &style);
        for animation in routes.chain([search]) {
            assert_eq!(play(&animation.unwrap(), |_| ()).pixels.len(), still.pixels.len(), "{seed}");
        }
        #[cfg(feature = "comparisons")]
        {
            use slipmaze::solve::Comparison;
            let comparison =
                Comparison::new(&puzzle, &Comparison::usual_methods(&puzzle), Budget::default).unwrap();
            let svg = slipmaze_draw::ComparisonScene::new(&puzzle, &comparison, &style).unwrap().to_svg();
            assert!(svg.contains(r#"<g id="bfs-start">"#), "{seed}");
        }
        style.heat_map = true;
        assert!(Scene::new(&puzzle, None, &style).unwrap().to_svg().contains(r#"<g id="heat">"#), "{seed}");
    }
}
