//! Seeded boards for the unit tests.

use crate::{Board, Direction, Edge, Fence, Finish, Mechanic, Point, Rules, Size, Tile, random::Random};

impl Board {
    /// A plain board with sides up to `longest_side`, any rules, one or two goals, and ice with some mix of tiles.
    pub(crate) fn random(random: &mut Random, longest_side: usize) -> Self {
        let size = Size::new(1 + random.below(longest_side), 1 + random.below(longest_side)).unwrap();
        let mut bag = vec![if random.chance(0.9) { Tile::Ice } else { Tile::Floor }; 6 + random.below(10)];
        for &tile in Tile::ALL.iter().filter(|tile| tile.is_plain()) {
            bag.extend(std::iter::repeat_n(tile, random.pick(&[0, 0, 1, 3])));
        }
        let mut tiles: Vec<_> = (0..size.area()).map(|_| random.pick(&bag)).collect();
        let ends: Vec<Point> =
            (0..2 + random.below(2)).map(|_| size.point(random.below(size.area()))).collect();
        for &end in &ends {
            let tile = &mut tiles[size.index(end)];
            *tile = if tile.is_ground() { *tile } else { bag[0] };
        }
        let limit = random.chance(0.5).then(|| random.below(12) as u32);
        let edge = random.pick(&[Edge::Wall, Edge::Fall]);
        let rules = Rules { edge, finish: random.pick(Finish::ALL), limit };
        Self::new(size, tiles, ends[0], ends[1..].to_vec(), rules).unwrap()
    }

    /// A board like the contest's, with 10% to 60% blocks and no limit.
    pub(crate) fn random_rink(random: &mut Random, width: usize, height: usize) -> Self {
        let (size, density) = (Size::new(width, height).unwrap(), 0.1 + 0.5 * random.unit());
        let mut tiles: Vec<_> =
            (0..size.area()).map(|_| if random.chance(density) { Tile::Block } else { Tile::Ice }).collect();
        let ends = [(); 2].map(|()| random.below(size.area()));
        for end in ends {
            tiles[end] = Tile::Ice;
        }
        let rules = Rules { edge: Edge::Fall, finish: Finish::Catch, limit: None };
        Self::new(size, tiles, size.point(ends[0]), vec![size.point(ends[1])], rules).unwrap()
    }

    /// A [random](Board::random) board with any edge, and a few of each of `mechanics` where there is room.
    pub(crate) fn random_with(random: &mut Random, longest_side: usize, mechanics: &[Mechanic]) -> Self {
        let mut board = Self::random(random, longest_side);
        board.set_rules(Rules { edge: random.pick(Edge::ALL), ..board.rules() });
        let size = board.size();
        let places = (0..size.area()).map(|index| size.point(index));
        let mut free: Vec<_> = places.filter(|&at| at != board.start() && !board.is_goal(at)).collect();
        random.shuffle(&mut free);
        let (ground, mut pieces, mut fences) = (board.ground(), [Vec::new(), Vec::new()], Vec::new());
        for &mechanic in mechanics {
            let kinds: Vec<_> =
                Tile::ALL.iter().copied().filter(|tile| tile.mechanic() == Some(mechanic)).collect();
            for number in 0..=random.below(if kinds.is_empty() { 2 } else { 4 }) {
                let needed = if mechanic == Mechanic::Portals { 2 } else { 1 };
                let Some(left) = free.len().checked_sub(needed) else { break };
                let places = free.split_off(left);
                let tile = match mechanic {
                    Mechanic::Fences => {
                        let cells = [places[0], size.point(random.below(size.area()))];
                        fences.extend(cells.map(|cell| Fence { cell, side: random.pick(&Direction::ALL) }));
                        continue;
                    }
                    Mechanic::Stones | Mechanic::Crates => {
                        pieces[usize::from(mechanic == Mechanic::Crates)].push(places[0]);
                        ground
                    }
                    Mechanic::Portals => kinds[number],
                    _ => random.pick(&kinds),
                };
                board.set_tiles(&places.into_iter().map(|at| (at, tile)).collect::<Vec<_>>()).unwrap();
            }
        }
        let [stones, crates] = pieces;
        board.set_pieces(stones, crates).unwrap();
        board.set_fences(fences).unwrap();
        if board.has_tile(Tile::Gem) && random.chance(0.4) {
            board.set_ends(board.start(), Vec::new()).unwrap();
        }
        board
    }

    /// [`Board::random_with`] up to four mechanics.
    pub(crate) fn random_mix(random: &mut Random, longest_side: usize) -> Self {
        let mut mechanics = Mechanic::ALL.to_vec();
        random.shuffle(&mut mechanics);
        mechanics.truncate(random.below(5));
        Self::random_with(random, longest_side, &mechanics)
    }
}
