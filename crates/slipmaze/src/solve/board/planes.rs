//! The lower bound, for all tiles of a board up to 64×64 at once.
//!
//! The bound is the length of a shortest win in an easier game. There, blocks grow back behind the stone; but
//! having hit one, the stone may go on through it with its next throw, or cross it sideways with its third.

use super::{
    best_first::{Guide, NEVER, Question},
    bits::{Plane, Rows, each_way, vectorized},
    refute::Refuter,
    rink::{Reach, Rink, Ways},
};
use crate::{
    Board, Budget, Direction, Point, Result,
    solve::{field::Field, states::States},
};

/// Levels worked out beyond those needed now, so that a move that is put off is put off for longer.
const LOOK_AHEAD: u32 = 2;

/// The size of the planes, summed over the levels, that costs one step.
const BYTES_A_STEP: usize = 2048;

/// What [`Planes`] can say before a search begins. As a trait object, it keeps the search itself from being compiled
/// once for each size and instruction set.
pub(super) trait Renewing: Guide {
    /// The bound from the start: exact up to `most`, else `most + 1` or [`NEVER`].
    fn first_bound(&mut self, most: u32) -> u32;

    /// Works out which tiles the stone might ever enter, which tightens the bound. Says whether it might win.
    fn narrow(&mut self) -> bool;
}

pub(super) struct Planes<V, const K: usize> {
    rink: Rink<V, K>,
    start: Point,
    /// The tiles that the stone might ever enter.
    enterable: Ways<V, K>,
    /// Level `k` holds the tiles on entering which the stone can win with `k` more throws.
    levels: Vec<Ways<V, K>>,
    /// Whether no further level would hold more.
    is_complete: bool,
    refuter: Refuter,
}

impl<V: Rows, const K: usize> Planes<V, K> {
    pub fn new(simd: V::S, board: &Board) -> Self {
        Self {
            rink: Rink::new(simd, board),
            start: board.start(),
            enterable: vectorized!(simd, [!Plane::empty(simd); 4]),
            levels: Vec::with_capacity(10),
            is_complete: false,
            refuter: Refuter::default(),
        }
    }

    /// Appends the next level.
    #[inline(never)]
    fn deepen(&mut self) {
        let Self { rink, enterable, levels, is_complete, .. } = self;
        vectorized!(rink.open.simd(), {
            let (empty, count) = (&[rink.open.cleared(); 4], levels.len());
            let last = if count >= 1 { &levels[count - 1] } else { empty };
            let third = if count >= 3 { &levels[count - 3] } else { empty };
            let [a, b, c, d] = each_way!(way => (last[way as usize] & rink.open).before(way));
            let rests = rink.slipping | a | b | c | d;
            let crossings = each_way!(way => third[way as usize] & enterable[way as usize]);
            let level = each_way!(way => {
                let (own, sideways) = (way as usize, crossings[way as usize ^ 1] | crossings[way as usize ^ 3]);
                let hits = rink.blocks.before(way) & rests | (rink.blocks & (last[own] | sideways)).before(way);
                let ends = rink.catching | rink.stops[own] & rests | rink.slippery & hits;
                ends.run(way.opposite(), rink.slippery & rink.open.before(way))
            });
            let [a, b, c, d] = each_way!(way => level[way as usize] & !third[way as usize]);
            *is_complete = count >= 3 && (a | b | c | d).is_empty();
            levels.push(level);
        });
    }

    /// Whether the easier game is won in at most `moves`, beginning that way from `at`.
    #[inline]
    fn wins(&self, at: Point, direction: Direction, moves: u32) -> bool {
        self.levels[moves as usize - 1][direction as usize].contains(at.step(direction))
    }

    /// The blocks that the easier game uses, from those nearest to its end.
    fn blocks_from_the_end(&mut self) -> Vec<Point> {
        self.levels.clear();
        let (mut blocks, mut unused) = (Vec::new(), self.rink.blocks);
        while (self.levels.is_empty() || !self.is_complete) && self.levels.len() < 64 && blocks.len() < 64 {
            self.deepen();
            let level = &self.levels[self.levels.len() - 1];
            let used = vectorized!(unused.simd(), {
                let [a, b, c, d] = each_way!(way => {
                    let entered = level[way as usize] & self.enterable[way as usize];
                    entered | (entered & self.rink.slippery).moved(way)
                });
                let used = unused & (a | b | c | d);
                unused = unused & !used;
                used
            });
            blocks.extend(used.points());
        }
        blocks
    }
}

impl<V: Rows, const K: usize> Renewing for Planes<V, K> {
    fn first_bound(&mut self, most: u32) -> u32 {
        let is_open = Direction::ALL.map(|way| self.rink.open.contains(self.start.step(way)));
        for moves in 1..=most {
            self.deepen();
            let [a, b, c, d] = each_way!(way => is_open[way as usize] & self.wins(self.start, way, moves));
            if a | b | c | d {
                return moves;
            }
            if self.is_complete {
                return NEVER;
            }
        }
        most + 1
    }

    fn narrow(&mut self) -> bool {
        let mut reach = Reach::at(&self.rink, self.start);
        let might_win;
        (self.enterable, might_win, _) = self.rink.spread(&mut reach, &self.rink.blocks);
        might_win
    }
}

impl<V: Rows, const K: usize> Guide for Planes<V, K> {
    fn toggle(&mut self, field: &Field, place: usize) {
        self.rink.blocks.toggle(field.point(place));
        self.rink.open.toggle(field.point(place));
    }

    fn bounds(&mut self, field: &Field, _: &States, question: &Question) -> Result<([u32; 4], u64)> {
        let (at, most) = (field.point(question.at), question.allowed.min(question.hoped + LOOK_AHEAD));
        let mut bounds = question.is_open.map(|is_open| if is_open { most + 1 } else { NEVER });
        self.levels.clear();
        for moves in 1..=most {
            self.deepen();
            let beyond = if self.is_complete { NEVER } else { most + 1 };
            for way in Direction::ALL {
                let found = if self.wins(at, way, moves) { moves } else { beyond };
                bounds[way as usize] =
                    if bounds[way as usize] == most + 1 { found } else { bounds[way as usize] };
            }
            if !bounds.contains(&(most + 1)) {
                break;
            }
        }
        Ok((bounds, (self.levels.len() * Plane::<V, K>::BYTES / BYTES_A_STEP) as u64))
    }

    /// Plays the easier game's best moves in the real one.
    fn follow(&self, field: &mut Field, mut at: usize, moves: u32) -> Option<Vec<Direction>> {
        let (mut directions, mut broken) =
            (Vec::with_capacity(moves as usize), Vec::with_capacity(moves as usize));
        let mut has_won = false;
        for left in (1..=moves).rev() {
            let point = field.point(at);
            let mut hopeful = Direction::ALL.into_iter().filter(|&way| self.wins(point, way, left));
            let Some((way, slide)) = hopeful.find_map(|way| Some((way, field.slide(at, way)?))) else {
                break;
            };
            directions.push(way);
            (at, has_won) = (slide.to, slide.wins);
            if slide.breaks {
                broken.push(field.beside(at, way));
                field.toggle(field.beside(at, way));
            }
        }
        for block in broken {
            field.toggle(block);
        }
        has_won.then_some(directions)
    }

    fn refute(&mut self, budget: &mut Budget) -> bool {
        let blocks = self.blocks_from_the_end();
        self.refuter.refute(&self.rink, self.start, &blocks, &mut self.enterable, budget)
    }
}
