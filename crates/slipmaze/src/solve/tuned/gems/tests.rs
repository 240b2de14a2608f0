//! The search for gems against the general one.

use super::shortest;
use crate::{
    Board, Budget, Direction, Landing, Mechanic, Point, Rules, Size, Tile,
    board::Family,
    random::Random,
    solve::{conclusion::Conclusion, tuned::agreement::compare},
};

/// Puts up to `count` more gems on tiles that a random walk crosses, so that the board often has a win.
fn add_gems(board: &mut Board, count: usize, random: &mut Random) {
    let (mut state, mut crossed) = (board.initial_state(), Vec::new());
    for _ in 0..12 * count {
        let Some(trace) = board.trace(&state, random.pick(&Direction::ALL)) else { continue };
        if trace.made.landing == Landing::Rest {
            crossed.extend(trace.crossed.iter().map(|&(point, _)| point));
            state.apply_trace(&trace);
        }
    }
    crossed.sort_unstable();
    crossed.dedup();
    crossed.retain(|&at| {
        board.tile(at).is_some_and(Tile::is_ground) && at != board.start() && !board.is_goal(at)
    });
    random.shuffle(&mut crossed);
    board.set_tiles(&crossed.into_iter().take(count).map(|at| (at, Tile::Gem)).collect::<Vec<_>>()).unwrap();
}

/// Boards with gems and up to three of `mechanics`. Unless `has_blocks`, every block is a wall.
fn boards(seed: u64, mechanics: &[Mechanic], has_blocks: bool) -> impl Iterator<Item = Board> {
    let (mut random, mut mechanics) = (Random::new(seed, 0), mechanics.to_vec());
    let boards = std::iter::repeat_with(move || {
        random.shuffle(&mut mechanics);
        let count = random.below(4);
        let mut board = Board::random_with(&mut random, 8, &mechanics[..count]);
        let points = (0..board.size().area()).map(|index| board.size().point(index));
        let blocks = points.filter(|&at| !has_blocks && board.tile(at) == Some(Tile::Block));
        board.set_tiles(&blocks.map(|at| (at, Tile::Wall)).collect::<Vec<_>>()).unwrap();
        add_gems(&mut board, 1 + random.below(10), &mut random);
        if board.has_tile(Tile::Gem) && random.chance(0.4) {
            board.set_ends(board.start(), Vec::new()).unwrap();
        }
        board
    });
    boards.filter(|board| board.family() == Some(Family::Gems))
}

#[test]
fn it_agrees_with_the_general_search_where_only_gems_change() {
    use Mechanic::{Arrows, Fences, Gems, Mirrors, Portals};
    let tally =
        compare(shortest, boards(1, &[Arrows, Mirrors, Portals, Fences, Gems], false).take(2500), 20_000);
    assert!(
        tally.solved > 1000 && tally.unsolvable > 300 && tally.cut_short > 300 && tally.longest > 15,
        "{tally:?}"
    );
}

#[test]
fn it_agrees_with_blocks_doors_and_gates() {
    use Mechanic::{Arrows, Fences, Gates, Gems, Keys, Mirrors, Portals};
    let mechanics = [Arrows, Mirrors, Portals, Fences, Gems, Keys, Keys, Gates, Gates];
    let tally = compare(shortest, boards(2, &mechanics, true).take(2500), 20_000);
    assert!(tally.solved > 1000 && tally.unsolvable > 300 && tally.cut_short > 300, "{tally:?}");
}

#[test]
fn thirty_gems_are_settled_in_a_hundredth_of_the_default_budget() {
    let (mut random, size, mut full) = (Random::new(3, 0), Size::new(15, 12).unwrap(), 0);
    for _ in 0..40 {
        let mut tiles: Vec<_> =
            (0..size.area()).map(|_| if random.chance(0.18) { Tile::Wall } else { Tile::Ice }).collect();
        let (start, goal) = (Point::new(6, 7), Point::new(0, 0));
        (tiles[size.index(start)], tiles[size.index(goal)]) = (Tile::Ice, Tile::Ice);
        let mut board = Board::new(size, tiles, start, vec![goal], Rules::default()).unwrap();
        add_gems(&mut board, 30, &mut random);
        if board.count(Tile::Gem) == 30 {
            let conclusion = shortest(&board, &mut Budget::steps(160_000)).unwrap().unwrap();
            assert!(!matches!(conclusion, Conclusion::AtLeast(_)), "{board:?}");
            conclusion.into_outcome(&board).unwrap();
            full += 1;
        }
    }
    assert!(full > 15, "{full}");
}
