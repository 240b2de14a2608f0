//! The search for several stones against the general one.

use std::ops::RangeInclusive;

use super::shortest;
use crate::{
    Board, Budget, Direction, Edge, Fence, Finish, Puzzle, Rules, Size, Tile, board::Family, random::Random,
    solve::tuned::agreement::compare,
};

/// Boards of ice with any mix of floor, walls, holes and fences, and any rules that the search takes.
fn boards(
    seed: u64,
    sides: RangeInclusive<usize>,
    stones: RangeInclusive<usize>,
) -> impl Iterator<Item = Board> {
    let mut random = Random::new(seed, 0);
    let next = move || {
        let mut among = |range: &RangeInclusive<usize>| range.start() + random.below(range.clone().count());
        let (size, stones) = (Size::new(among(&sides), among(&sides)).unwrap(), among(&stones));
        let mut bag = vec![if random.chance(0.95) { Tile::Ice } else { Tile::Floor }; 20];
        for tile in [Tile::Floor, Tile::Wall, Tile::Hole] {
            bag.extend(std::iter::repeat_n(tile, random.pick(&[0, 0, 1, 3])));
        }
        let tiles: Vec<_> = (0..size.area()).map(|_| random.pick(&bag)).collect();
        let ground = (0..size.area()).filter(|&index| tiles[index].is_ground());
        let mut free: Vec<_> = ground.map(|index| size.point(index)).collect();
        random.shuffle(&mut free);
        let placed = free.get(..stones)?;
        // Another stone may begin on a goal.
        let goals = (0..=random.pick(&[0, 0, 2])).map(|_| random.pick(&free[1..])).collect();
        let edge = random.pick(&[Edge::Wall, Edge::Wall, Edge::Fall]);
        let rules =
            Rules { edge, finish: random.pick(&[Finish::Stop, Finish::Stop, Finish::Catch]), limit: None };
        let mut board = Board::new(size, tiles, placed[0], goals, rules).unwrap();
        board.set_pieces(placed[1..].to_vec(), Vec::new()).unwrap();
        let fences = (0..size.area() * random.below(3) / 6).map(|_| Fence {
            cell: size.point(random.below(size.area())),
            side: random.pick(&Direction::ALL),
        });
        board.set_fences(fences.collect()).unwrap();
        assert_eq!(board.family(), Some(Family::Stones));
        Some(board)
    };
    std::iter::repeat_with(next).flatten()
}

#[test]
fn it_agrees_with_the_general_search_on_small_boards() {
    let tally = compare(shortest, boards(1, 1..=8, 2..=4).take(2500), 20_000);
    assert!(
        tally.solved > 1000 && tally.unsolvable > 500 && tally.cut_short > 500 && tally.longest > 12,
        "{tally:?}"
    );
}

#[test]
fn it_agrees_with_up_to_eight_stones() {
    let tally = compare(shortest, boards(2, 3..=6, 5..=8).take(300), 20_000);
    assert!(tally.solved > 100 && tally.unsolvable > 10, "{tally:?}");
}

#[test]
fn it_agrees_where_the_bound_comes_late_or_never() {
    let large = boards(3, 23..=28, 2..=3).take(30).chain(boards(4, 65..=128, 2..=2).take(20));
    let tally = compare(shortest, large, 50_000);
    assert!(tally.solved > 5 && tally.unsolvable > 5, "{tally:?}");
}

#[test]
fn a_route_may_be_longer_than_the_bound_can_count() {
    let size = Size::new(400, 1).unwrap();
    let (tiles, goals) = (vec![Tile::Floor; 400], vec![size.point(398)]);
    let mut board = Board::new(size, tiles, size.point(0), goals, Rules::default()).unwrap();
    board.set_pieces(vec![size.point(398)], Vec::new()).unwrap();
    assert_eq!(Puzzle::from(board).solve().unwrap().moves(), Some(399));
}

#[test]
fn stones_that_do_not_fit_a_position_are_left_to_the_general_search() {
    for board in boards(5, 5..=5, 9..=9).take(1).chain(boards(6, 17..=17, 8..=8).take(1)) {
        assert_eq!(shortest(&board, &mut Budget::default()).unwrap(), None);
    }
}
