//! The tuned searches against the general one, and against each other.

use fearless_simd::Level;

use super::{
    Method, Outcome, Search,
    general::{Mover, SearchBoard, Way},
    solve,
    store::Changeable,
    tuned::{self, PlainBoard},
};
use crate::{Board, Budget, Direction, Puzzle, Rules, Tile, board::Class, random::Random};

fn boards(seed: u64, count: usize, longest_side: usize) -> impl Iterator<Item = Board> {
    let mut random = Random::new(seed, 0);
    (0..count).map(move |_| Board::random(&mut random, longest_side))
}

#[test]
fn both_tuned_slides_are_the_rule_of_movement() {
    let mut random = Random::new(1, 1);
    for board in boards(1, 1000, 9).chain(boards(2, 30, 100)).filter(|board| board.class() != Class::General)
    {
        let (mut searched, mut plain) = (SearchBoard::new(&board).unwrap(), PlainBoard::new(&board).unwrap());
        let (grid, plain_grid) = (searched.grid(), plain.grid());
        let same_tile = |index| plain_grid.index(grid.point(index));
        for index in grid.indices() {
            if searched.tile(index) == Tile::Block && board.class() == Class::Blocks && random.chance(0.3) {
                searched.toggle(index);
                plain.toggle(same_tile(index));
            }
        }
        for from in
            grid.indices().filter(|&from| searched.tile(from).is_ground() || searched.is_changed(from))
        {
            for direction in Direction::ALL {
                let mut mover = Mover::default();
                let expected = mover.try_move(&searched, from, Way(direction as u8)).unwrap();
                assert_eq!(searched.tuned_move(from, direction), expected, "{direction} on {board:?}");
                let breaks = expected.slide.is_some_and(|slide| slide.breaks);
                assert_eq!(mover.changed, [expected.hit][..usize::from(breaks)]);
                let expected = expected.slide.map(|slide| (same_tile(slide.to), slide.breaks, slide.wins));
                let slide = plain.slide(same_tile(from), direction);
                assert_eq!(slide.map(|slide| (slide.to, slide.breaks, slide.wins)), expected, "{board:?}");
            }
        }
    }
}

#[test]
fn the_general_search_finds_as_few_moves_as_the_tuned_ones() {
    let (mut solved, mut unsolvable, mut unknown) = (0, 0, 0);
    let mut random = Random::new(3, 1);
    for board in boards(3, 6000, 8) {
        let general = board.without_tuning().into();
        let mut budget = Budget::steps(random.pick(&[5, 20_000, 20_000]));
        let fewest = Puzzle::from(board.clone()).solve().unwrap().moves();
        match solve(&general, Method::Shortest, &mut budget).unwrap() {
            Outcome::Unknown { lower_bound } => {
                assert!(fewest.is_none_or(|fewest| lower_bound <= fewest), "{board:?}");
                unknown += 1;
            }
            outcome => {
                assert_eq!(outcome.moves(), fewest, "{board:?}");
                *if fewest.is_some() { &mut solved } else { &mut unsolvable } += 1;
            }
        }
    }
    assert!(solved > 1000 && unsolvable > 1000 && unknown > 100, "{solved}, {unsolvable} and {unknown}");
}

#[test]
fn breadth_first_search_and_the_default_method_agree_on_every_mix() {
    let (mut random, mut solved) = (Random::new(8, 1), 0);
    for _ in 0..3000 {
        let puzzle = Puzzle::from(Board::random_mix(&mut random, 6));
        let [shortest, plain] = [Method::Shortest, Method::Bfs]
            .map(|method| solve(&puzzle, method, &mut Budget::default()).unwrap());
        assert_eq!(shortest.moves(), plain.moves(), "{puzzle:?}");
        solved += usize::from(plain.moves().is_some());
    }
    assert!(solved > 500, "{solved}");
}

#[test]
fn a_watched_search_makes_the_same_moves_without_tuning() {
    let mut events = 0;
    for mut board in boards(4, 2000, 7) {
        board.set_rules(Rules { limit: board.rules().limit.or(Some(6)), ..board.rules() });
        for method in [Method::Backtrack, Method::Exhaustive, Method::Bfs] {
            let watch = |board: Board| {
                Search::new(Puzzle::from(board), method).unwrap().take(500).collect::<Vec<_>>()
            };
            let tuned = watch(board.clone());
            assert_eq!(watch(board.without_tuning()), tuned, "{method} on {board:?}");
            events += tuned.len();
        }
    }
    assert!(events > 50_000, "{events}");
}

/// Every set of vector instructions that this processor has.
fn vector_levels() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![Level::baseline(), best];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    levels.extend(best.as_avx2().map(Level::Avx2));
    levels
}

#[test]
fn every_set_of_vector_instructions_gives_the_same_route_in_the_same_steps() {
    let (levels, mut searched) = (vector_levels(), 0);
    // These sizes lie on both sides of the largest for each kind of plane.
    let mut random = Random::new(7, 0);
    let sizes = [(32, 24), (32, 25), (33, 24), (32, 32), (64, 64)].repeat(60);
    let rinks = sizes.into_iter().map(|(width, height)| Board::random_rink(&mut random, width, height));
    let boards = boards(5, 2500, 20).chain(boards(6, 400, 64)).chain(rinks);
    for board in boards.filter(|board| board.class() == Class::Blocks && !board.is_goal(board.start())) {
        let run = |&level| {
            let mut budget = Budget::steps(3000);
            (tuned::with_blocks(&board, level, &mut budget).unwrap(), budget.spent())
        };
        let results: Vec<_> = levels.iter().map(run).collect();
        assert!(results.iter().all(|result| *result == results[0]), "{results:?} on {board:?}");
        searched += usize::from(results[0].1 > 1);
    }
    assert!(searched > 30, "the bound alone settled all but {searched}");
}
