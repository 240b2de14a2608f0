//! The fewest moves to a win from every place, for every set of broken key blocks.
//!
//! A *page* has 64 sets, which differ in the first six key blocks, and one vector of 64 bytes for each place. Breaking a
//! block leads to a higher set, so the pages are filled from the last. Each is swept along all lines until nothing
//! gets shorter.

use fearless_simd::{Level, Simd, SimdBase, SimdMask, u8x64};

use super::{
    KeySet,
    lines::{Condition, Lines},
    reachable::Reachable,
};
use crate::{
    Budget, Result, memory,
    solve::{
        index::TileIndex,
        tuned::{a_star::NEVER, bits::vectorized},
    },
};

const SETS_A_PAGE: usize = 64;

/// The entry of a place from which nothing wins.
const NO_WAY: u8 = u8::MAX;

/// The entry for that many moves or more.
pub(super) const MOST_MOVES: u8 = NO_WAY - 1;

/// Sweeping this many waypoints costs one step.
const WAYPOINTS_A_STEP: usize = 256;

/// Making the lines costs as much as this many sweeps.
const SWEEPS_FOR_LINES: usize = 8;

pub(super) struct Table {
    place_of: Vec<u16>,
    page_len: usize,
    moves: Vec<u8>,
}

/// A [`Condition`] on one page.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct PageCondition {
    /// [`NO_WAY`] for the sets for which it fails, and 0 for the others.
    fails: [u8; SETS_A_PAGE],
    /// How much further on a set's entry lies once the key block of the condition is broken too.
    offset: usize,
}

/// The conditions on the first page, without their offsets.
static FIRST_PAGE: [PageCondition; Condition::COUNT] = {
    let mut conditions = [PageCondition { fails: [0; SETS_A_PAGE], offset: 0 }; Condition::COUNT];
    let mut entry = 0;
    while entry < Condition::COUNT * SETS_A_PAGE {
        let (number, set) = (entry / SETS_A_PAGE, entry % SETS_A_PAGE);
        conditions[number].fails[set] = fails(Condition(number as u8), set);
        entry += 1;
    }
    conditions
};

impl Table {
    /// `None` if the budget runs out.
    pub fn new(
        level: Level,
        reachable: &Reachable,
        keys: &[TileIndex],
        budget: &mut Budget,
    ) -> Result<Option<Self>> {
        let (board, lines) = (&reachable.board, Lines::new(reachable, keys));
        let steps_for = |sweeps: usize| (1 + sweeps * lines.waypoints.len() / WAYPOINTS_A_STEP) as u64;
        budget.spend(steps_for(SWEEPS_FOR_LINES));
        let (mut place_of, mut goals) = (vec![u16::MAX; board.grid().len()], Vec::new());
        for (place, &tile) in lines.places.iter().enumerate() {
            place_of[tile] = place as u16;
            goals.extend(board.tile(tile).is_goal().then_some(place));
        }
        let (pages, page_len) =
            ((1usize << keys.len()).div_ceil(SETS_A_PAGE), lines.places.len() * SETS_A_PAGE);
        // An offset within a page may read a little beyond it, in sets that fail anyway.
        let mut moves = memory::filled(NO_WAY, pages * page_len + SETS_A_PAGE)?;
        let mut conditions = FIRST_PAGE;
        for page in (0..pages).rev() {
            let first_set = page * SETS_A_PAGE;
            for (number, on_page) in conditions[..2 * keys.len()].iter_mut().enumerate() {
                let condition = Condition(number as u8);
                on_page.offset = index(page_len, 0, condition.key() & !first_set);
                if condition.key() >= SETS_A_PAGE {
                    on_page.fails = [fails(condition, first_set); SETS_A_PAGE];
                }
            }
            let from_page = &mut moves[page * page_len..];
            for &goal in &goals {
                from_page[goal * SETS_A_PAGE..][..SETS_A_PAGE].fill(0);
            }
            let mut sweeps = 1;
            while fearless_simd::dispatch!(level, simd => sweep(simd, &lines, &conditions, from_page)) {
                sweeps += 1;
            }
            if !budget.spend(steps_for(sweeps)) {
                return Ok(None);
            }
        }
        Ok(Some(Self { place_of, page_len, moves }))
    }

    /// From a tile that the stone might rest on: at most [`MOST_MOVES`], or else [`NEVER`].
    #[inline]
    pub fn fewest_moves(&self, tile: TileIndex, broken: KeySet) -> u32 {
        match self.moves[index(self.page_len, self.place_of[tile], broken)] {
            NO_WAY => NEVER,
            moves => moves.into(),
        }
    }

    pub fn bytes(&self) -> usize {
        self.moves.len()
    }
}

#[inline]
fn index(page_len: usize, place: u16, broken: KeySet) -> usize {
    broken / SETS_A_PAGE * page_len + usize::from(place) * SETS_A_PAGE + broken % SETS_A_PAGE
}

#[inline]
const fn fails(condition: Condition, broken: KeySet) -> u8 {
    if condition.holds(broken) { 0 } else { NO_WAY }
}

/// Offers every throw to the page with which `moves` begins. Says whether that shortened any entry.
fn sweep<S: Simd>(
    simd: S,
    lines: &Lines,
    conditions: &[PageCondition; Condition::COUNT],
    moves: &mut [u8],
) -> bool {
    vectorized!(simd, {
        let all = |moves: u8| u8x64::splat(simd, moves);
        // The moves that are left after a slide which arrives at the latest waypoint.
        let (mut onwards, mut changes) = (all(NO_WAY), all(0));
        for waypoint in &lines.waypoints {
            let [arrives, stops, slides_on] = [waypoint.arrives, waypoint.stops, waypoint.slides_on]
                .map(|condition| &conditions[usize::from(condition.0) % Condition::COUNT]);
            let first = usize::from(waypoint.place) * SETS_A_PAGE;
            let after_stop = u8x64::from_slice(simd, &moves[first + stops.offset..][..SETS_A_PAGE]);

            let entries = &mut moves[first..][..SETS_A_PAGE];
            let known = u8x64::from_slice(simd, entries);
            let by_throw = onwards.max(onwards.min(all(MOST_MOVES - 1)) + all(1));
            let best = known.min(by_throw);
            best.store_slice(entries);
            changes |= best ^ known;

            let cannot_arrive = u8x64::from_slice(simd, &arrives.fails);
            let cannot_stop = cannot_arrive | u8x64::from_slice(simd, &stops.fails);
            let cannot_pass = cannot_arrive | u8x64::from_slice(simd, &slides_on.fails);
            onwards = (after_stop | cannot_stop).min(onwards | cannot_pass);
        }
        !changes.simd_eq(0).all_true()
    })
}
