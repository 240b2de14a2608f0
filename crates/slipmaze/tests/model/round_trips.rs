//! What is written reads back the same.

use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use slipmaze::{
    Board, Budget, Direction, Edge, Fence, Finish, Grid, MazeBuilder, Point, Puzzle, RuleSet, Rules, Shape,
    Size, Tile,
    format::{Format, ReadOptions, Reader, Record},
    solve::{Method, solve},
};

fn pick(places: &[Point], ends: &[Index]) -> (Point, Vec<Point>) {
    (*ends[0].get(places), ends[1..].iter().map(|end| *end.get(places)).collect())
}

prop_compose! {
    fn boards(kinds: &'static [Tile])(
        (width, height) in (1..8usize, 1..8usize),
        mut tiles in prop::collection::vec(prop::sample::select(kinds), 49),
        ends in prop::collection::vec(any::<Index>(), 2..5),
        (falls, stops, limit) in (any::<bool>(), any::<bool>(), prop::option::of(0..12u32)),
    ) -> Puzzle {
        let size = Size::new(width, height).unwrap();
        tiles.truncate(size.area());
        *ends[0].get_mut(&mut tiles) = kinds[0];
        let free: Vec<_> = Grid::square(size).cells().zip(&tiles).filter(|(_, tile)| tile.is_ground()).map(|(at, _)| at).collect();
        let (start, goals) = pick(&free, &ends);
        let mut rules = Rules::default();
        rules.edge = if falls { Edge::Fall } else { Edge::Wall };
        rules.finish = if stops { Finish::Stop } else { Finish::Catch };
        rules.limit = limit;
        Board::new(size, tiles, start, goals, rules).unwrap().into()
    }
}

const PLAIN: &[Tile] = &[Tile::Floor, Tile::Ice, Tile::Wall, Tile::Block, Tile::Hole];

prop_compose! {
    /// Any tiles, pieces and fences, on either ground. What the board refuses is left out.
    fn mixes()(
        puzzle in boards(PLAIN),
        tiles in prop::collection::vec((prop::sample::select(Tile::ALL), any::<[Index; 2]>()), 0..12),
        pieces in prop::collection::vec((any::<bool>(), any::<Index>()), 0..4),
        fences in prop::collection::vec((any::<Index>(), prop::sample::select(&Direction::ALL[..])), 0..4),
        (edge, ground) in (prop::sample::select(Edge::ALL), prop::sample::select(&PLAIN[..2])),
        (has_goals, begins_with_mirrors) in any::<(bool, bool)>(),
    ) -> Puzzle {
        let mut board = puzzle.as_board().unwrap().clone();
        let places: Vec<_> = Grid::square(board.size()).cells().collect();
        for (tile, at) in tiles {
            let count = if Tile::PORTALS.contains(&tile) { 2 } else { 1 };
            board.set_tiles(&at.map(|at| (*at.get(&places), tile))[..count]).ok();
        }
        if begins_with_mirrors {
            board.set_tiles(&[0, 1].map(|col| (Point::new(0, col), Tile::RisingMirror))).ok();
        }
        for (is_crate, at) in pieces {
            let mut lists = [board.stones().to_vec(), board.crates().to_vec()];
            lists[usize::from(is_crate)].push(*at.get(&places));
            let [stones, crates] = lists;
            board.set_pieces(stones, crates).ok();
        }
        board.set_fences(fences.into_iter().map(|(at, side)| Fence { cell: *at.get(&places), side }).collect()).unwrap();
        board.set_ground(ground).unwrap();
        let mut rules = board.rules();
        rules.edge = edge;
        board.set_rules(rules);
        if !has_goals && board.has_tile(Tile::Gem) {
            board.set_ends(board.start(), Vec::new()).unwrap();
        }
        board.into()
    }
}

prop_compose! {
    /// Masks, loops, unreachable cells and doors anywhere.
    fn mazes(shapes: &'static [Shape])(
        shape in prop::sample::select(shapes),
        (width, height) in (1..6usize, 1..6usize),
        bytes in prop::collection::vec(any::<(u8, u8)>(), 70),
        ends in prop::collection::vec(any::<Index>(), 2..5),
    ) -> Puzzle {
        let grid = Grid::new(shape, Size::new(if shape == Shape::Circle { height } else { width }, height).unwrap()).unwrap();
        let mut builder = MazeBuilder::new(grid).unwrap();
        let is_kept = |&(cell, &(_, mask)): &(Point, &(u8, u8))| mask > 40 || cell == Point::default();
        let (kept, removed): (Vec<_>, Vec<_>) = grid.cells().zip(&bytes).partition(is_kept);
        for (cell, _) in removed {
            builder.remove(cell).unwrap();
        }
        for &(cell, (open, _)) in &kept {
            grid.sides(cell).filter(|side| open >> side & 1 == 1).for_each(|side| builder.open(cell, side).unwrap());
        }
        let (start, goals) = pick(&kept.iter().map(|&(cell, _)| cell).collect::<Vec<_>>(), &ends);
        builder.build(start, goals).unwrap().into()
    }
}

fn titles() -> impl Strategy<Value = String> {
    let letters = ['a', ' ', '"', '\\', 'n', ':', '/', '-', '\n', '\t', '\x1b', '\u{9b}', '迷', '，', '<'];
    prop::collection::vec(prop::sample::select(letters.to_vec()), 0..6).prop_map(String::from_iter)
}

fn solved(format: Format, puzzle: &Puzzle) -> slipmaze::Result<String> {
    let outcome = solve(puzzle, Method::Shortest, &mut Budget::steps(20_000)).unwrap();
    let mut record = Record::from(puzzle);
    record.outcome = Some(&outcome);
    format.render(record)
}

fn obstacles(board: &Board) -> (Size, Vec<bool>) {
    (board.size(), board.tiles().iter().map(|tile| tile.is_obstacle()).collect())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn whole_formats_give_the_same_puzzle(
        mut puzzle in boards(PLAIN).boxed().prop_union(mazes(Shape::ALL).boxed()).or(mixes().boxed()).or(mixes().boxed()),
        title in titles(),
        custom_keys in prop::option::weighted(0.3, prop::collection::btree_map("x-[aA迷1._-]{1,3}", titles(), 1..3)),
    ) {
        let id = puzzle.id();
        puzzle.set_title(&title);
        puzzle.set_custom_keys(custom_keys.into_iter().flatten().collect()).unwrap();
        prop_assert_eq!(puzzle.id(), id);
        for format in [Format::Maze, Format::Json, Format::Code] {
            let text = solved(format, &puzzle).unwrap();
            prop_assert!(!text.contains(|letter: char| letter.is_control() && letter != '\n'));
            let pack = [text.as_str(); 2].join(format.separator());
            let read: Result<Vec<_>, _> = Reader::new(pack.as_bytes(), ReadOptions::default()).map(|loaded| loaded.map(|loaded| loaded.puzzle)).collect();
            prop_assert_eq!(read.map_err(|error| error.to_string()), Ok(vec![puzzle.clone(); 2]), "{}", text);
        }
    }

    #[test]
    fn tile_formats_give_the_same_obstacles(
        puzzle in boards(&[Tile::Floor, Tile::Wall]).boxed().prop_union(boards(&[Tile::Ice, Tile::Block]).boxed()).or(mazes(&[Shape::Square]).boxed()),
    ) {
        let board = puzzle.as_maze().map_or_else(|| puzzle.as_board().unwrap().clone(), |maze| maze.to_board().unwrap());
        let has_plain_ends = board.goals().len() == 1 && !board.is_goal(board.start());
        for format in [Format::Blocks, Format::Matrix, Format::Contest] {
            let text = solved(format, &puzzle);
            prop_assert_eq!(text.is_ok(), format != Format::Contest || has_plain_ends);
            let Ok(text) = text else { continue };
            let mut options = ReadOptions::default();
            if format == Format::Matrix || board.is_goal(board.start()) {
                options.start = Some(board.start());
                options.goals = board.goals().to_vec();
            }
            let read = Reader::new(text.as_bytes(), options).next().unwrap().map_err(|error| error.to_string());
            let read = read.map(|loaded| loaded.puzzle.as_board().map(|read| (obstacles(read), read.start(), read.goals().to_vec())));
            prop_assert_eq!(read, Ok(Some((obstacles(&board), board.start(), board.goals().to_vec()))), "{}", text);
        }
    }
}

#[test]
fn a_matrix_marks_the_route_with_its_directions() {
    let puzzle: Puzzle = "rules: walk\n\nS..\n##.\nG#.\n...".parse().unwrap();
    assert_eq!(solved(Format::Matrix, &puzzle).unwrap(), "2 2 3\n1 1 3\n0 1 3\n5 4 4\n");
    assert_eq!(solved(Format::Blocks, &puzzle).unwrap(), "S++\n##+\nG#+\n+++\n");
}

#[test]
fn a_slide_is_marked_on_every_tile_but_a_broken_block() {
    let puzzle: Puzzle = "rules: curling\n\nS..#..G".parse().unwrap();
    assert_eq!(solved(Format::Blocks, &puzzle).unwrap(), "S++#++G\n");
    assert_eq!(solved(Format::Matrix, &puzzle).unwrap(), "2 2 2 1 2 2 0\n");
}

#[test]
fn every_tile_reads_back_or_is_refused() {
    for (&tile, &rule_set) in
        Tile::ALL.iter().flat_map(|tile| RuleSet::ALL.iter().map(move |set| (tile, set)))
    {
        let puzzle = Puzzle::from(Board::from_rows(rule_set, &format!("S.{0}{0}.G", tile.letter())).unwrap());
        for &format in Format::ALL {
            let Ok(text) = format.render(&puzzle) else {
                assert!(![Format::Maze, Format::Json, Format::Code].contains(&format), "{tile} as {format}");
                continue;
            };
            let reads_back = |&rules: &RuleSet| {
                let mut options = ReadOptions::default();
                options.rules = Some(rules);
                let read = Reader::new(text.as_bytes(), options).next().unwrap().unwrap().puzzle;
                read.as_board().unwrap().tiles() == puzzle.as_board().unwrap().tiles()
            };
            // Nothing slides on floor, so a block there acts as the wall that it reads back as.
            let is_as_wall = (rule_set, tile) == (RuleSet::Walk, Tile::Block);
            assert!(is_as_wall || RuleSet::ALL.iter().any(reads_back), "{tile} as {format}: {text}");
        }
    }
}

#[test]
fn a_matrix_warns_exactly_if_a_reader_takes_other_ends() {
    for rows in ["S.#\n#.G", "G.#\n#.S", "#S#\n#.#\n#G#", "#.#\n#S#\n#G#", "###\n#S#\n#G#\n###", "S.G\n..G"] {
        let puzzle = Puzzle::from(Board::from_rows(RuleSet::Walk, rows).unwrap());
        let read: Puzzle = Format::Matrix.render(&puzzle).unwrap().parse().unwrap();
        assert_eq!(Format::Matrix.warnings(&puzzle).is_empty(), read == puzzle, "{rows}");
    }
}

#[test]
fn tile_formats_refuse_what_they_cannot_hold() {
    for text in [
        "rules: ice\n\nS_G",
        "rules: ice\n\nSOG",
        "rules: ice\n\nS*#G",
        "shape: hex\nstart: 0,0\ngoal: 0,1\n\n0 3",
    ] {
        let puzzle: Puzzle = text.parse().unwrap();
        for format in [Format::Blocks, Format::Matrix, Format::Contest] {
            assert!(format.render(&puzzle).is_err(), "{text} as {format}");
        }
    }
    let limited: Puzzle = "rules: curling\nlimit: 12\n\nS.#G".parse().unwrap();
    assert!(Format::Contest.losses(&limited)[0].contains("`limit: 12`"));
}
