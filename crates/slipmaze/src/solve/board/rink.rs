//! A board up to 64×64 as bit planes, and where on it the stone might ever go.

use fearless_simd::{SimdBase, SimdMask, u8x64};

use super::bits::{Plane, Rows, each_way, vectorized};
use crate::{Board, Edge, Finish, Point, Tile};

/// One plane for each direction.
pub(super) type Ways<V, const K: usize> = [Plane<V, K>; 4];

pub(super) struct Rink<V, const K: usize> {
    /// Tiles that the stone keeps going on, once any block on them is broken.
    pub slippery: Plane<V, K>,
    pub blocks: Plane<V, K>,
    /// Floor and ice.
    pub open: Plane<V, K>,
    /// Goals that win on being entered.
    pub catching: Plane<V, K>,
    /// Goals that win only on being stopped on.
    pub slipping: Plane<V, K>,
    /// The tiles where floor or a wall stops the stone.
    pub stops: Ways<V, K>,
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
    pub fn at(rink: &Rink<V, K>, start: Point) -> Self {
        let mut rests = rink.open.cleared();
        rests.toggle(start);
        Self { rests, passable: rink.open }
    }
}

impl<V: Rows, const K: usize> Rink<V, K> {
    pub fn new(simd: V::S, board: &Board) -> Self {
        let (width, rules) = (board.size().width(), board.rules());
        // With room to load a whole vector at the last row.
        let mut bytes = [0; 65 * 64];
        bytes.iter_mut().zip(board.tiles()).for_each(|(byte, &tile)| *byte = tile as u8);
        vectorized!(simd, {
            let mut planes = [Plane::empty(simd); 5];
            let mut goals = Plane::empty(simd);
            for &goal in board.goals() {
                goals.toggle(goal);
            }
            for row in 0..board.size().height() {
                let tiles = u8x64::from_slice(simd, &bytes[row * width..][..64]);
                for (kind, plane) in (0..).zip(&mut planes) {
                    plane.set_row(row, tiles.simd_eq(kind).to_bitmask() & u64::MAX >> (64 - width));
                }
            }
            let (floor, ice, blocks) =
                (planes[Tile::Floor as usize], planes[Tile::Ice as usize], planes[Tile::Block as usize]);
            let slipping = if rules.finish == Finish::Stop { goals & ice } else { goals.cleared() };
            let catching = goals & !slipping;
            let slippery = ice & !catching | blocks;
            let stops = if rules.edge == Edge::Wall {
                let others = floor | ice | blocks | planes[Tile::Hole as usize];
                each_way!(way => floor | slippery & !others.before(way))
            } else {
                each_way!(way => floor | slippery & planes[Tile::Wall as usize].before(way))
            };
            Self { slippery, blocks, open: floor | ice, catching, slipping, stops }
        })
    }

    /// Widens `reach` to all that the stone might do if each of the `loose` blocks, once it might have been hit, could
    /// be both passed and stopped against. Any other block that is not passable ends a slide for good.
    ///
    /// Gives the tiles that it might enter each way, whether it might win, and the rounds that this took.
    pub fn spread(&self, reach: &mut Reach<V, K>, loose: &Plane<V, K>) -> (Ways<V, K>, bool, usize) {
        vectorized!(loose.simd(), {
            let (Reach { mut rests, mut passable }, mut rounds) = (*reach, 0);
            loop {
                let before = Reach { rests, passable };
                let entered = each_way!(way => {
                    let entered = (rests.moved(way) & passable).run(way, self.slippery.moved(way) & passable);
                    let hitting = entered & self.slippery & loose.before(way);
                    rests = rests | entered & self.stops[way as usize] | hitting;
                    passable = passable | hitting.moved(way);
                    entered
                });
                rounds += 1;
                if (rests & !before.rests | passable & !before.passable).is_empty() {
                    *reach = before;
                    let [a, b, c, d] = entered;
                    let wins = (a | b | c | d) & self.catching | rests & self.slipping;
                    break (entered, !wins.is_empty(), rounds);
                }
            }
        })
    }
}
