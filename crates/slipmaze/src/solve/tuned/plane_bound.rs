//! The lower bound, for all tiles of a board up to 64×64 at once.
//!
//! The bound is the length of a shortest win in an easier game. There, blocks grow back behind the stone; but
//! having hit one, the stone may go on through it with its next throw, or cross it sideways with its third.
//!
//! That game is solved backwards from the goals, a *level* at a time. Level `k` has a plane for each direction: the
//! tiles that the stone can enter that way, and then win with `k` more throws.

use smallvec::SmallVec;

use super::{
    a_star::{BoundQuery, Heuristic, NEVER},
    bit_board::{BitBoard, Reach},
    bits::{ByDirection, Plane, Rows, each_way, union, vectorized},
    forward_bound::ForwardBound,
    greedy, hits,
    key_blocks::{KeyBlockBound, Reachable},
    plain_board::PlainBoard,
};
use crate::{
    Board, Budget, Direction, Point, Result, Route,
    solve::{conclusion::Conclusion, index::TileIndex},
};

/// Levels worked out beyond those needed now. They give a move that must wait a higher bound, so it waits longer.
const LOOK_AHEAD: u32 = 2;

/// The same for the forward bound.
const FORWARD_LOOK_AHEAD: u32 = 4;

/// The size of the planes, summed over the levels, that costs one step.
const BYTES_A_STEP: usize = 2048;

/// The throws that it takes to enter a block from the side after hitting it.
pub(super) const SIDEWAYS_THROWS: usize = 3;

/// What a [`PlaneBound`] can say before a search begins. As a trait object, it keeps the search itself from being
/// compiled once for each size and instruction set.
pub(super) trait PerStateBound: Heuristic {
    /// The bound from the start: exact up to `most`, else `most + 1` or [`NEVER`].
    fn bound_at_start(&mut self, most: u32) -> u32;

    /// A win in exactly `moves` from `at`, if playing what the latest bound recommends is one.
    fn greedy_win(&self, at: Point, moves: u32) -> Option<Route>;

    /// Works out which tiles the stone might ever enter, which tightens the bound. Says whether it might win.
    fn restrict_to_reachable(&mut self) -> bool;
}

pub(super) struct PlaneBound<V, const K: usize> {
    board: BitBoard<V, K>,
    start: Point,
    /// The tiles that the stone might ever enter.
    enterable: ByDirection<V, K>,
    levels: SmallVec<[ByDirection<V, K>; 12]>,
    /// Whether no further level would hold more.
    is_complete: bool,
    has_narrowed_hits: bool,
    key_blocks: KeyBlockBound,
}

impl<V: Rows, const K: usize> PlaneBound<V, K> {
    #[inline]
    pub fn new(simd: V::S, board: &Board) -> Self {
        Self {
            board: BitBoard::new(simd, board),
            start: board.start(),
            enterable: vectorized!(simd, [!Plane::empty(simd); 4]),
            levels: SmallVec::new(),
            is_complete: false,
            has_narrowed_hits: false,
            key_blocks: KeyBlockBound::new(fearless_simd::Simd::level(simd)),
        }
    }

    /// Appends the next level.
    #[inline(never)]
    fn add_level(&mut self) {
        let Self { board, enterable, levels, is_complete, .. } = self;
        vectorized!(board.ground.simd(), {
            let (empty, count) = (&[board.ground.cleared(); 4], levels.len());
            let one_back = if count >= 1 { &levels[count - 1] } else { empty };
            let three_back = if count >= SIDEWAYS_THROWS { &levels[count - SIDEWAYS_THROWS] } else { empty };

            // Resting here is good enough: it has won, or its next throw enters the level before.
            let throws_on = each_way!(way => (one_back[way as usize] & board.ground).before(way));
            let good_rests = board.goals_on_ice | union(throws_on);
            let good_crossings = each_way!(way => three_back[way as usize] & enterable[way as usize]);

            let level = each_way!(way => {
                let ahead = way as usize;
                let sideways = good_crossings[ahead ^ 1] | good_crossings[ahead ^ 3];
                // The stone hits a block from here, and then throws on from this tile or through the block.
                let rests_at_block = board.blocks.before(way) & good_rests;
                let passes_block = (board.blocks & (one_back[ahead] | sideways)).before(way);
                let good_hits = board.hits_from[ahead] & (rests_at_block | passes_block);
                // The tiles on which a good slide ends, and then all the ice that leads up to them.
                let ends = board.catching_goals | board.stops[ahead] & good_rests | good_hits;
                ends.run(way.opposite(), board.slippery & board.ground.before(way))
            });

            // A level depends on the three before it, so once those are all alike nothing more is added.
            let added = union(each_way!(way => level[way as usize] & !three_back[way as usize]));
            *is_complete = count >= SIDEWAYS_THROWS && added.is_empty();
            levels.push(level);
        });
    }

    /// Works out which tiles the stone might ever enter. Gives those that it might rest on, or `None` if it cannot win.
    fn update_enterable(&mut self) -> Option<Plane<V, K>> {
        let mut reach = Reach::at(&self.board, self.start);
        let spread = self.board.spread(&mut reach, &self.board.blocks);
        self.enterable = spread.entered;
        spread.might_win.then_some(reach.rests)
    }

    /// Whether the easier game is won in at most `moves`, beginning that way from `at`.
    #[inline]
    fn wins(&self, at: Point, direction: Direction, moves: u32) -> bool {
        self.levels[moves as usize - 1][direction as usize].contains(at.step(direction))
    }
}

impl<V: Rows, const K: usize> PerStateBound for PlaneBound<V, K> {
    fn bound_at_start(&mut self, most: u32) -> u32 {
        let is_open = Direction::ALL.map(|way| self.board.ground.contains(self.start.step(way)));
        self.levels.clear();
        for moves in 1..=most {
            self.add_level();
            if union(each_way!(way => is_open[way as usize] & self.wins(self.start, way, moves))) {
                return moves;
            }
            if self.is_complete {
                return NEVER;
            }
        }
        most + 1
    }

    fn greedy_win(&self, at: Point, moves: u32) -> Option<Route> {
        greedy::win(&self.board, self.levels.get(..moves as usize)?, at)
    }

    fn restrict_to_reachable(&mut self) -> bool {
        self.update_enterable().is_some()
    }
}

impl<V: Rows, const K: usize> Heuristic for PlaneBound<V, K> {
    fn toggle(&mut self, board: &PlainBoard, block: TileIndex) {
        let block = board.grid().point(block);
        self.board.blocks.toggle(block);
        self.board.ground.toggle(block);
    }

    fn bounds(&mut self, board: &PlainBoard, query: &BoundQuery) -> Result<([u32; 4], u64)> {
        let by_keys = self.key_blocks.bounds(board, &query.slides);
        // The table costs each state a step. That halves the states that a budget allows, and so leaves memory for it.
        let steps_for = |levels: usize| {
            (levels * Plane::<V, K>::BYTES / BYTES_A_STEP) as u64 + u64::from(by_keys.is_some())
        };
        if let Some(bounds) = by_keys.filter(|bounds| bounds.iter().all(|&bound| bound > query.target_moves))
        {
            return Ok((bounds, steps_for(0)));
        }
        self.key_blocks.note_state(board, query.at);
        let with_keys = |bounds: [u32; 4]| {
            by_keys.map_or(bounds, |by_keys| std::array::from_fn(|way| bounds[way].max(by_keys[way])))
        };
        let at = board.grid().point(query.at);
        let most_forwards = query.allowed_moves.min(query.target_moves + FORWARD_LOOK_AHEAD);
        let forward = ForwardBound::new(&self.board, at, most_forwards);
        if forward.moves > query.target_moves {
            return Ok((with_keys([forward.moves; 4]), steps_for(forward.levels)));
        }

        let most = query.allowed_moves.min(query.target_moves + LOOK_AHEAD);
        // A placeholder until the bound of a direction is found. It is a valid lower bound itself.
        let unsettled = most + 1;
        let mut bounds = query.slides.map(|slide| if slide.is_some() { unsettled } else { NEVER });
        self.levels.clear();
        for moves in 1..=most {
            self.add_level();
            let if_no_win = if self.is_complete { NEVER } else { unsettled };
            for way in Direction::ALL {
                let found = if self.wins(at, way, moves) { moves } else { if_no_win };
                let bound = &mut bounds[way as usize];
                *bound = if *bound == unsettled { found } else { *bound };
            }
            if !bounds.contains(&unsettled) {
                break;
            }
        }
        Ok((with_keys(bounds), steps_for(forward.levels + self.levels.len())))
    }

    fn try_greedy_win(&self, board: &PlainBoard, at: TileIndex, moves: u32) -> Option<Vec<Direction>> {
        self.greedy_win(board.grid().point(at), moves)?.directions().map(<[_]>::to_vec)
    }

    fn improve(
        &mut self,
        board: &PlainBoard,
        limit: u32,
        steps: u64,
        budget: &mut Budget,
    ) -> Result<Option<Conclusion>> {
        if !self.has_narrowed_hits {
            self.has_narrowed_hits =
                budget.share(2 * steps, |budget| hits::narrow(&mut self.board, self.start, budget));
        }
        let Some(rests) = self.update_enterable() else { return Ok(Some(Conclusion::NoWay)) };
        let reachable = Reachable {
            board: board.clone(),
            start: board.grid().index(self.start),
            rests_and_goals: vectorized!(rests.simd(), rests | self.board.catching_goals).rows(),
            entered: self.enterable.map(|plane| plane.rows()),
            hits_from: self.board.hits_from.map(|plane| plane.rows()),
        };
        self.key_blocks.grow(&reachable, limit, steps / 2, budget)
    }
}
