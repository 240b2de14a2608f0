//! A second lower bound, worked out forwards from one state.
//!
//! Level `k` holds all that the stone might have done in `k` throws, by any route. It may enter a block if some route has
//! hit that block early enough. So, unlike the easier game of [`plane_bound`](super::plane_bound), it crosses a block
//! sideways only once it can also get in line with it. That is what the hardest boards turn on.

use super::{
    a_star::NEVER,
    bit_board::BitBoard,
    bits::{Rows, each_way, union, vectorized},
    plane_bound::SIDEWAYS_THROWS,
};
use crate::Point;

pub(super) struct ForwardBound {
    /// No win is shorter than this. It is [`NEVER`] if there is none.
    pub moves: u32,
    /// How many levels it took.
    pub levels: usize,
}

impl ForwardBound {
    /// The bound from `at`, or `most + 1` if it is higher than `most`.
    #[inline(never)]
    pub fn new<V: Rows, const K: usize>(board: &BitBoard<V, K>, at: Point, most: u32) -> Self {
        vectorized!(board.ground.simd(), {
            let none = board.ground.cleared();
            let mut rests = none;
            rests.toggle(at);
            // The blocks that might have been hit, in the latest levels. The newest takes the place of the oldest.
            let mut hits = [[none; 4]; SIDEWAYS_THROWS];
            let mut idle_levels = 0;
            for level in 1..=most as usize {
                let (one_back, three_back) =
                    (&hits[(level - 1) % SIDEWAYS_THROWS], &hits[level % SIDEWAYS_THROWS]);
                let (origins, mut entered) = (rests, none);
                let new_hits = each_way!(way => {
                    let ahead = way as usize;
                    // Going back through a block gains nothing, as `docs/solver.md` shows.
                    let hit_from_a_side = three_back[ahead ^ 1] | three_back[ahead ^ 3];
                    let passable = board.ground | one_back[ahead] | hit_from_a_side;
                    let slides = (origins.moved(way) & passable).run(way, board.slippery.moved(way) & passable);
                    let hit = (slides & board.hits_from[ahead]).moved(way) & board.blocks;
                    rests = rests | slides & board.stops[ahead] | hit.before(way);
                    entered = entered | slides;
                    hit
                });
                if !(entered & board.catching_goals | rests & board.goals_on_ice).is_empty() {
                    return Self { moves: level as u32, levels: level };
                }
                let added = rests & !origins
                    | union(each_way!(way => new_hits[way as usize] & !one_back[way as usize]));
                idle_levels = if added.is_empty() { idle_levels + 1 } else { 0 };
                if idle_levels == SIDEWAYS_THROWS {
                    return Self { moves: NEVER, levels: level };
                }
                hits[level % SIDEWAYS_THROWS] = new_hits;
            }
            Self { moves: most + 1, levels: most as usize }
        })
    }
}
