//! The figures of a maze, and the difficulty model.

use std::collections::BTreeSet;

use proptest::prelude::*;
use slipmaze::{Board, Level, Puzzle, RuleSet, Shape, analyze::MazeReport, generate::Algorithm};

use crate::plain::{self, any_maze, dead_ends, fewest_moves, maze, options, passages, reach};

fn of_rows(rows: &str) -> MazeReport {
    MazeReport::of_board(&Board::from_rows(RuleSet::Walk, rows).unwrap()).unwrap()
}

proptest! {
    #![proptest_config(plain::seeded(400))]

    #[test]
    fn the_figures_are_those_of_plain_counting(maze in any_maze(Shape::ALL)) {
        let report = MazeReport::new(&maze).unwrap();
        let (cells, reached, fewest) = (maze.cells().count(), reach(&maze, maze.start()), fewest_moves(&maze));
        let to_goals = maze.goals().iter().filter_map(|goal| reached.get(goal));
        let routes: u64 = to_goals.filter(|&&(moves, _)| Some(moves) == fewest).map(|&(_, routes)| routes).sum();
        let (mut pieces, mut seen) = (0, BTreeSet::new());
        for cell in maze.cells() {
            if !seen.contains(&cell) {
                pieces += 1;
                seen.extend(reach(&maze, cell).into_keys());
            }
        }
        assert_eq!((report.outcome.moves(), report.shortest_solutions), (fewest, routes));
        assert_eq!((report.cells, report.unreachable), (cells, cells - reached.len()));
        assert_eq!(report.dead_ends, dead_ends(&maze).count());
        assert_eq!(report.junctions, maze.cells().filter(|&cell| maze.ways_from(cell).count() > 2).count());
        assert_eq!(report.loops, passages(&maze).len() + pieces - cells);
        assert_eq!(report.difficulty.map(|difficulty| difficulty.score >= 0.0), fewest.map(|_| true));
    }
}

#[test]
fn the_count_of_solutions_stops_where_javascript_would_round() {
    let room = |side: usize| {
        let rows = vec![".".repeat(side); side].join("\n");
        let report = of_rows(&format!("S{}G", &rows[1..rows.len() - 1]));
        (report.shortest_solutions, report.shortest_solutions_exact)
    };
    // The binomial coefficient 56 over 28 is the last that fits.
    assert_eq!(room(29), (7_648_690_600_760_440, true));
    assert_eq!([room(30), room(60)], [((1 << 53) - 1, false); 2]);
}

/// The score of a route that goes down, along and up again, with more floor dug out at those tiles.
fn score_with(dug: impl IntoIterator<Item = (usize, usize)>) -> f64 {
    let mut rows = vec![vec!['#'; 41]; 41];
    let route = (0..=10).flat_map(|row| [(row, 10), (row, 30)]).chain((10..30).map(|col| (10, col)));
    route.chain(dug).for_each(|(row, col)| rows[row][col] = '.');
    (rows[0][10], rows[0][30]) = ('S', 'G');
    let rows: Vec<String> = rows.into_iter().map(String::from_iter).collect();
    of_rows(&rows.join("\n")).difficulty.unwrap().score
}

#[test]
#[expect(clippy::float_cmp, reason = "scores are cut to two decimals")]
fn a_fork_counts_beyond_a_glance_and_more_if_it_misleads_from_both_ends() {
    let along_row = |cols: std::ops::Range<usize>| cols.map(|col| (2, col));
    let (none, glance) = (score_with([]), score_with(along_row(6..10)));
    let away = score_with(along_row(0..10));
    assert!(none == glance && glance < away, "{none} {glance} {away}");
    // This way heads for the goal, but whoever comes from there is nearly at the start and is not misled.
    assert_eq!(score_with(along_row(11..19)), away);
    let both = score_with(along_row(11..19).chain(along_row(22..30)));
    assert!(both > score_with(along_row(0..10).chain(along_row(31..41))));
}

#[test]
fn open_floor_is_harder_with_fewer_routes_and_much_harder_with_a_detour() {
    let score = |middle: &str| {
        of_rows(&format!("S.....\n......\n{middle}\n......\n.....G")).difficulty.unwrap().score
    };
    let [empty, gap, detour] = ["......", "###.##", "#####.\n......\n.#####"].map(score);
    assert!(empty < gap && 4.0 * gap < detour, "{empty} {gap} {detour}");
}

#[test]
fn size_alone_does_not_make_a_maze_hard() {
    let corridor = MazeReport::new(&maze(&options(Algorithm::Prim, Shape::Square, "1x5000"), 1)).unwrap();
    assert_eq!(corridor.difficulty.unwrap().level, Level::Easy);
}

#[test]
fn a_maze_and_its_tiles_score_about_the_same() {
    let (mut cells, mut tiles) = (0.0, 0.0);
    for seed in 0..30 {
        let maze = maze(&options(Algorithm::Kruskal, Shape::Square, "20"), seed);
        cells += MazeReport::new(&maze).unwrap().difficulty.unwrap().score;
        tiles += MazeReport::of_board(&maze.to_board().unwrap()).unwrap().difficulty.unwrap().score;
    }
    assert!((tiles / cells - 1.0).abs() < 0.15, "{cells} {tiles}");
}

#[test]
fn a_board_keeps_its_limit_and_has_no_ice() {
    let report = |text: &str| MazeReport::of_board(text.parse::<Puzzle>().unwrap().as_board().unwrap());
    assert_eq!(report("limit: 3\n\nS..G").unwrap().shortest_solutions, 1);
    let beyond = report("limit: 2\n\nS..G").unwrap();
    assert_eq!((beyond.outcome.moves(), beyond.shortest_solutions, beyond.difficulty), (None, 0, None));
    assert!(report("rules: ice\n\nS..G").is_err());
}

#[test]
fn the_json_keeps_its_keys() {
    assert_eq!(
        serde_json::to_string(&of_rows("SG#.")).unwrap(),
        concat!(
            r#"{"status":"solved","moves":1,"shortest":true,"directions":"R","path":[[0,0],[0,1]],"#,
            r#""shortest_solutions":1,"shortest_solutions_exact":true,"cells":3,"dead_ends":2,"junctions":0,"#,
            r#""loops":0,"unreachable":1,"traps":0,"difficulty":{"level":"easy","score":0.18}}"#,
        )
    );
}
