//! The canonical id of a board, against boards that are really turned.

use std::collections::HashMap;

use slipmaze::{Board, Direction, Edge, Fence, Point, Puzzle, Size, Tile};

use crate::mixes::mixed_board;

fn places(size: Size) -> impl Iterator<Item = Point> {
    (0..size.height()).flat_map(move |row| (0..size.width()).map(move |col| Point::new(row, col)))
}

/// A copy with each place, each letter of `from` and each direction replaced.
fn rebuilt(board: &Board, size: Size, to: impl Fn(Point) -> Point, letters: [&str; 2], ways: &str) -> Board {
    let mut tiles = vec![Tile::Floor; size.area()];
    for at in places(board.size()) {
        let letter = board.tile(at).unwrap().letter();
        let letter = letters[0].find(letter).map_or(letter, |found| letters[1].as_bytes()[found] as char);
        tiles[to(at).row * size.width() + to(at).col] = Tile::from_letter(letter).unwrap();
    }
    let all = |points: &[Point]| points.iter().map(|&at| to(at)).collect::<Vec<_>>();
    let way = |side: Direction| Direction::from_letter(ways.as_bytes()[side as usize] as char).unwrap();
    let mut copy = Board::new(size, tiles, to(board.start()), all(board.goals()), board.rules()).unwrap();
    copy.set_pieces(all(board.stones()), all(board.crates())).unwrap();
    let fences = board.fences().iter().map(|fence| Fence { cell: to(fence.cell), side: way(fence.side) });
    copy.set_fences(fences.collect()).unwrap();
    copy.set_ground(board.ground()).unwrap();
    copy
}

/// The board and its seven turned and mirrored copies.
fn copies(board: &Board) -> Vec<Board> {
    let turned = |board: &Board| {
        let (width, height) = (board.size().width(), board.size().height());
        let to = |at: Point| Point::new(at.col, height - 1 - at.row);
        Some(rebuilt(board, Size::new(height, width).unwrap(), to, [r">v<^/\", r"v<^>\/"], "DLUR"))
    };
    let to = |at: Point| Point::new(at.row, board.size().width() - 1 - at.col);
    let mirrored = rebuilt(board, board.size(), to, [r"></\19", r"<>\/41"], "LDRU");
    [board.clone(), mirrored]
        .into_iter()
        .flat_map(|it| std::iter::successors(Some(it), turned).take(4))
        .collect()
}

/// The plain id, with the portals numbered in reading order and both ends of a wrapping line fenced.
fn id_without_labels(board: &Board) -> String {
    let (size, mut digits) = (board.size(), String::new());
    for tile in board.tiles().iter().filter(|tile| Tile::PORTALS.contains(tile)) {
        digits.extend(Some(tile.letter()).filter(|&digit| !digits.contains(digit)));
    }
    let mut board = rebuilt(board, size, |at| at, [&digits, "123456789"], "RDLU");
    let mut fences = board.fences().to_vec();
    for &Fence { cell, side } in board.fences().iter().filter(|_| board.rules().edge == Edge::Wrap) {
        let (down, right) = side.delta();
        let beyond = |at: usize, step, len: usize| (at + len).wrapping_add_signed(step) % len;
        let cell = Point::new(beyond(cell.row, down, size.height()), beyond(cell.col, right, size.width()));
        fences.push(Fence { cell, side: side.opposite() });
    }
    board.set_fences(fences).unwrap();
    Puzzle::from(board).id()
}

#[test]
fn boards_share_an_id_exactly_if_they_are_copies() {
    let (mut by_id, mut by_class, mut repeats) = (HashMap::new(), HashMap::new(), 0);
    for seed in 0..12_000 {
        let copies = copies(&mixed_board(seed, [2, 3, 7][seed as usize % 3]));
        let class = copies.iter().map(id_without_labels).min().unwrap();
        repeats += usize::from(by_class.contains_key(&class));
        for copy in copies {
            let id = Puzzle::from(copy).canonical_id();
            assert_eq!(*by_class.entry(class.clone()).or_insert(id), id, "seed {seed}");
            assert_eq!(*by_id.entry(id).or_insert_with(|| class.clone()), class, "seed {seed}");
        }
    }
    assert!(repeats > 100 && by_id.len() > 6000, "{repeats} repeats of {}", by_id.len());
}

#[test]
fn copies_need_the_same_fewest_moves() {
    let mut solved = 0;
    for seed in 0..400 {
        let solve = |copy: Board| Puzzle::from(copy).solve().unwrap().moves();
        let moves: Vec<_> = copies(&mixed_board(seed, 5)).into_iter().map(solve).collect();
        assert_eq!(moves, [moves[0]; 8], "seed {seed}");
        solved += usize::from(moves[0] > Some(1));
    }
    assert!(solved > 40, "{solved}");
}

fn id(text: &str) -> String {
    format!("version: 2\n{text}").parse::<Puzzle>().unwrap().canonical_id().to_string()
}

#[test]
fn labels_do_not_count_and_all_else_does() {
    let ice = |keys: &str| id(&format!("rules: ice\n{keys}\n\nS12.\n.21G"));
    assert_eq!(ice("title: A\nx-author: B"), ice("edge: wall"));
    assert_eq!(ice("edge: wall"), id("rules: ice\n\nS73.\n.37G"));
    assert_ne!(ice("edge: wall"), id("rules: ice\n\nS12.\n.12G"));
    let rim_fences = ["fence: 0,0 left", "fence: 0,3 right", "fence: 0,0 left\nfence: 0,3 right"];
    let wrapped = rim_fences.map(|fences| ice(&format!("edge: wrap\n{fences}")));
    assert!(wrapped.iter().all(|id| *id == wrapped[0]));
    let others =
        ["edge: wall", "edge: wrap", "finish: stop", "limit: 0", "limit: 9", "stone: 1,0", "crate: 1,0"];
    let mut ids: Vec<_> = rim_fences.iter().chain(&others).map(|keys| ice(keys)).collect();
    ids.extend([wrapped[0].clone(), id("rules: walk\n\nS12~\n~21G")]);
    assert_eq!(ids.iter().collect::<std::collections::HashSet<_>>().len(), ids.len());
}
