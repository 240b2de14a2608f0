//! Seeded boards with any mix of tiles, pieces, fences and rules. Several test programs share this file.

use rand_xoshiro::{
    Xoshiro256PlusPlus,
    rand_core::{Rng, SeedableRng},
};
use slipmaze::{Board, Direction, Edge, Fence, Finish, Point, Rules, Size, Tile};

/// What a board may get, as letters. `|` is a fence, and a digit comes with its twin.
const KINDS: [&str; 13] =
    ["XXX", "**", "OO", "_~", "^v<>", "/\\", "19", "$$$", "KDKD", "==", "@@", "BB", "||||"];

/// A board with sides up to `longest_side`, walls, and up to four further kinds.
pub fn mixed_board(seed: u64, longest_side: usize) -> Board {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut below = |bound: usize| (random.next_u64() % bound as u64) as usize;
    let size = Size::new(1 + below(longest_side), 2 + below(longest_side - 1)).unwrap();
    let ground = [Tile::Ice, Tile::Ice, Tile::Ice, Tile::Floor][below(4)];
    let mut free: Vec<_> =
        (0..size.area()).map(|index| Point::new(index / size.width(), index % size.width())).collect();
    let start = free.swap_remove(below(free.len()));
    let goal = if below(20) == 0 { start } else { free[below(free.len())] };
    let mut rules = Rules::default();
    (rules.edge, rules.finish) = (Edge::ALL[below(Edge::ALL.len())], Finish::ALL[below(2)]);
    rules.limit = (below(4) == 0).then(|| below(10) as u32);
    let mut board = Board::new(size, vec![ground; size.area()], start, vec![goal], rules).unwrap();

    let mut kinds: Vec<_> = (0..4).map(|_| KINDS[below(KINDS.len())]).chain([KINDS[0]]).collect();
    kinds.sort_unstable();
    kinds.dedup();
    let (mut stones, mut crates, mut fences) = (Vec::new(), Vec::new(), Vec::new());
    for letter in kinds.concat().chars() {
        let needed = 1 + usize::from(letter.is_ascii_digit());
        if free.len() < needed || below(3) == 0 {
            continue;
        }
        let places: Vec<_> = (0..needed).map(|_| free.swap_remove(below(free.len()))).collect();
        match (letter, Tile::from_letter(letter)) {
            ('@', _) => stones.push(places[0]),
            ('B', _) => crates.push(places[0]),
            (_, None) => fences.push(Fence {
                cell: [start, places[0], places[0]][below(3)],
                side: Direction::ALL[below(4)],
            }),
            _ if places.contains(&goal) => {}
            (_, Some(tile)) => {
                board.set_tiles(&places.iter().map(|&at| (at, tile)).collect::<Vec<_>>()).unwrap();
            }
        }
    }
    board.set_pieces(stones, crates).unwrap();
    board.set_fences(fences).unwrap();
    board.set_ground(ground).unwrap();
    if board.has_tile(Tile::Gem) && below(3) == 0 {
        board.set_ends(start, Vec::new()).unwrap();
    }
    board
}
