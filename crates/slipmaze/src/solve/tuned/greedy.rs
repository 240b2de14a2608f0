//! Plays the best moves of the easier game of [`plane_bound`](super::plane_bound) in the real one.
//!
//! That alone wins most boards. It slides by counting bits, since a loop over tiles would end at a place that the processor
//! cannot foresee.

use smallvec::SmallVec;

use super::{
    bit_board::BitBoard,
    bits::{ByDirection, Rows, each_way, union, vectorized},
};
use crate::{Direction, Point, Route};

/// A win from `start` with one move for each of `levels`, if following them gives one.
#[inline(never)]
pub(super) fn win<V: Rows, const K: usize>(
    board: &BitBoard<V, K>,
    levels: &[ByDirection<V, K>],
    start: Point,
) -> Option<Route> {
    let mut moves = SmallVec::<[(Direction, Point); 16]>::new();
    let end = vectorized!(board.ground.simd(), {
        // This also holds the blocks that the route has broken.
        let (mut ground, mut at) = (board.ground, start);
        for level in levels.iter().rev() {
            let mut best_ways = union(each_way!(way => {
                let first = at.step(way);
                u32::from(level[way as usize].contains(first) & ground.contains(first)) << way as u32
            }));
            let way = loop {
                let way = *Direction::ALL.get(best_ways.trailing_zeros() as usize)?;
                let (tiles, (down, right)) =
                    ((ground & board.slippery).run_length(at, way) as isize, way.delta());
                let last = Point::new(
                    at.row.wrapping_add_signed(down * tiles),
                    at.col.wrapping_add_signed(right * tiles),
                );
                let ahead = last.step(way);
                if ground.contains(ahead) {
                    // Floor, or a goal that catches.
                    at = ahead;
                } else if board.blocks.contains(ahead) {
                    ground.insert(ahead);
                    at = last;
                } else if board.stops[way as usize].contains(last) {
                    at = last;
                } else {
                    // It loses, as the block that was to stop it is gone.
                    best_ways &= best_ways - 1;
                    continue;
                }
                break way;
            };
            moves.push((way, at));
        }
        Some(at)
    })?;
    (board.catching_goals.contains(end) || board.goals_on_ice.contains(end)).then(|| {
        let (directions, stops) = moves.iter().copied().unzip();
        Route::from_slides(start, directions, stops)
    })
}
