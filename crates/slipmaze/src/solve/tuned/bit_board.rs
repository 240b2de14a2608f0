//! A board of plain tiles up to 64×64 as bit planes, and where on it the stone might ever go.

use fearless_simd::{SimdBase, SimdMask, u8x64};

use super::bits::{ByDirection, Plane, Rows, each_way, union, vectorized};
use crate::{Board, Edge, Finish, Point, Tile};

#[derive(Clone, Copy)]
pub(super) struct BitBoard<V, const K: usize> {
    /// Tiles that the stone keeps going on, once any block on them is broken.
    pub slippery: Plane<V, K>,
    pub blocks: Plane<V, K>,
    /// Floor and ice.
    pub ground: Plane<V, K>,
    /// Goals that win on being entered.
    pub catching_goals: Plane<V, K>,
    /// Goals that win only on being stopped on.
    pub goals_on_ice: Plane<V, K>,
    /// The tiles where floor or a wall stops the stone.
    pub stops: ByDirection<V, K>,
    /// The tiles from which the stone might ever hit a block, if there is one ahead.
    pub hits_from: ByDirection<V, K>,
}

/// Where the stone might be.
#[derive(Clone, Copy)]
pub(super) struct Reach<V, const K: usize> {
    /// The tiles that it might rest on.
    pub rests: Plane<V, K>,
    /// The tiles that might be free to enter.
    pub passable: Plane<V, K>,
}

impl<V: Rows, const K: usize> Reach<V, K> {
    /// Before the first move.
    pub fn at(board: &BitBoard<V, K>, start: Point) -> Self {
        let mut rests = board.ground.cleared();
        rests.toggle(start);
        Self { rests, passable: board.ground }
    }
}

/// What [`BitBoard::spread`] found.
pub(super) struct Spread<V, const K: usize> {
    /// The tiles that the stone might enter.
    pub entered: ByDirection<V, K>,
    pub might_win: bool,
    /// How often it went round the four directions.
    rounds: usize,
}

impl<V: Rows, const K: usize> Spread<V, K> {
    /// What it cost, in steps of the budget.
    pub fn steps(&self) -> u64 {
        /// The size of the planes, summed over the rounds, that costs one step.
        const BYTES_A_STEP: usize = 1024;
        (1 + self.rounds * Plane::<V, K>::BYTES / BYTES_A_STEP) as u64
    }
}

impl<V: Rows, const K: usize> BitBoard<V, K> {
    pub fn new(simd: V::S, board: &Board) -> Self {
        const KINDS: [Tile; 5] = [Tile::Floor, Tile::Ice, Tile::Wall, Tile::Block, Tile::Hole];
        let (width, rules) = (board.size().width(), board.rules());
        // A board with fewer tiles than a vector holds is filled up.
        let mut padded = [Tile::Wall; 64];
        let tiles = match padded.get_mut(..board.tiles().len()) {
            Some(room) => {
                room.copy_from_slice(board.tiles());
                &padded
            }
            None => board.tiles(),
        };
        vectorized!(simd, {
            let mut planes = [Plane::empty(simd); KINDS.len()];
            let mut goals = Plane::empty(simd);
            for &goal in board.goals() {
                goals.toggle(goal);
            }
            for (kind, plane) in KINDS.into_iter().zip(&mut planes) {
                if !board.has_tile(kind) {
                    continue;
                }
                for row in 0..board.size().height() {
                    // A vector holds 64 tiles, so for the last rows it begins before the row does.
                    let first = (row * width).min(tiles.len() - 64);
                    let bytes = tiles[first..]
                        .first_chunk::<64>()
                        .expect("there are 64 tiles")
                        .map(|tile| tile as u8);
                    let matches = u8x64::from_slice(simd, &bytes).simd_eq(kind as u8).to_bitmask();
                    plane.set_row(row, matches >> (row * width - first) & u64::MAX >> (64 - width));
                }
            }
            let [floor, ice, walls, blocks, holes] = planes;
            let goals_on_ice = if rules.finish == Finish::Stop { goals & ice } else { goals.cleared() };
            let catching_goals = goals & !goals_on_ice;
            let slippery = ice & !catching_goals | blocks;
            let stops = if rules.edge == Edge::Wall {
                // Whatever is none of these is a wall, or lies beyond the edge.
                let others = floor | ice | blocks | holes;
                each_way!(way => floor | slippery & !others.before(way))
            } else {
                each_way!(way => floor | slippery & walls.before(way))
            };
            let (ground, hits_from) = (floor | ice, [slippery; 4]);
            Self { slippery, blocks, ground, catching_goals, goals_on_ice, stops, hits_from }
        })
    }

    /// Widens `reach` to all that the stone might do if each of the `relaxed` blocks, once it might have been hit,
    /// could be both passed and stopped against. Any other block that is not passable ends a slide for good.
    #[inline(never)]
    pub fn spread(&self, reach: &mut Reach<V, K>, relaxed: &Plane<V, K>) -> Spread<V, K> {
        vectorized!(relaxed.simd(), {
            let (Reach { mut rests, mut passable }, mut rounds) = (*reach, 0);
            loop {
                let before = Reach { rests, passable };
                let entered = each_way!(way => {
                    let first_tiles = rests.moved(way) & passable;
                    let entered = first_tiles.run(way, self.slippery.moved(way) & passable);
                    let hitting = entered & self.hits_from[way as usize] & relaxed.before(way);
                    rests = rests | entered & self.stops[way as usize] | hitting;
                    passable = passable | hitting.moved(way);
                    entered
                });
                rounds += 1;
                if (rests & !before.rests | passable & !before.passable).is_empty() {
                    *reach = before;
                    let wins = union(entered) & self.catching_goals | rests & self.goals_on_ice;
                    break Spread { entered, might_win: !wins.is_empty(), rounds };
                }
            }
        })
    }
}
