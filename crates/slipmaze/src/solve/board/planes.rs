//! The lower bound, for all tiles of a board up to 64×64 at once.
//!
//! The bound is the length of a shortest win in an easier game. There, blocks grow back behind the stone; but
//! having hit one, the stone may go on through it with its next throw, or cross it sideways with its third.

use super::{
    best_first::{Guide, NEVER, Question},
    bits::{Plane, Word},
};
use crate::{
    Board,
    Direction::{self, Down, Left, Right, Up},
    Edge, Finish, Point, Result, Tile,
    solve::{field::Field, states::States},
};

/// Levels worked out beyond those needed now, so that a move that is put off is put off for longer.
const LOOK_AHEAD: u32 = 2;

/// Level `k` holds, for each direction, the tiles on entering which the stone can win with `k` more throws.
type Level<W, const N: usize> = [Plane<W, N>; 4];

/// An array of `$body` for each direction, which is a constant in it.
macro_rules! each_way {
    ($way:ident => $body:expr) => {
        [
            {
                let $way = Right;
                $body
            },
            {
                let $way = Down;
                $body
            },
            {
                let $way = Left;
                $body
            },
            {
                let $way = Up;
                $body
            },
        ]
    };
}

pub(super) struct Planes<W, const N: usize> {
    /// Tiles that the stone keeps going on, once any block on them is broken.
    slippery: Plane<W, N>,
    blocks: Plane<W, N>,
    /// Floor and ice.
    open: Plane<W, N>,
    /// Goals that win on being entered, and those that win only on being stopped on.
    catching: Plane<W, N>,
    slipping: Plane<W, N>,
    /// For each direction, the tiles where floor or a wall stops the stone.
    stops: Level<W, N>,
    /// For each direction, the tiles that the stone might ever enter that way.
    enterable: Level<W, N>,
    levels: Vec<Level<W, N>>,
}

impl<W: Word, const N: usize> Planes<W, N> {
    pub fn new(board: &Board) -> Self {
        let [floor, ice, walls, blocks, holes] = tile_planes(board);
        let mut goals = Plane::EMPTY;
        board.goals().iter().for_each(|&goal| goals.toggle(goal));
        let slipping = if board.rules().finish == Finish::Stop { goals & ice } else { Plane::EMPTY };
        let catching = goals & !slipping;
        let slippery = ice & !catching | blocks;
        let stops = if board.rules().edge == Edge::Wall {
            each_way!(way => floor | slippery & !(floor | ice | blocks | holes).before(way))
        } else {
            each_way!(way => floor | slippery & walls.before(way))
        };
        let (enterable, levels) = ([!Plane::EMPTY; 4], Vec::new());
        Self { slippery, blocks, open: floor | ice, catching, slipping, stops, enterable, levels }
    }

    /// Appends the next level.
    fn deepen(&mut self) {
        let empty = &[Plane::EMPTY; 4];
        let ago = |levels| self.levels.len().checked_sub(levels).map_or(empty, |level| &self.levels[level]);
        let (last, third) = (ago(1), ago(3));
        let [a, b, c, d] = each_way!(way => (last[way as usize] & self.open).before(way));
        let rests = self.slipping | a | b | c | d;
        let crossings = each_way!(way => third[way as usize] & self.enterable[way as usize]);
        let level = each_way!(way => {
            let (own, sideways) = (way as usize, crossings[way as usize ^ 1] | crossings[way as usize ^ 3]);
            let hits = self.blocks.before(way) & rests | (self.blocks & (last[own] | sideways)).before(way);
            let ends = self.catching | self.stops[own] & rests | self.slippery & hits;
            ends.run(way.opposite(), self.slippery & self.open.before(way))
        });
        self.levels.push(level);
    }

    /// Whether no further level would hold more.
    fn is_complete(&self) -> bool {
        matches!(&self.levels[..], [.., old, _, _, new] if self.levels.len().is_multiple_of(2) && old == new)
    }

    /// Whether the easier game is won in at most `moves`, beginning that way from `at`.
    #[inline]
    fn wins(&self, at: Point, direction: Direction, moves: usize) -> bool {
        self.levels[moves - 1][direction as usize].contains(at.step(direction))
    }

    /// The bound from `start`: exact up to `most`, else `most + 1` or [`NEVER`].
    pub fn bound(&mut self, start: Point, most: u32) -> u32 {
        self.levels.reserve(10);
        let is_open = each_way!(way => self.open.contains(start.step(way)));
        for moves in 1..=most {
            self.deepen();
            if Direction::ALL
                .into_iter()
                .any(|way| is_open[way as usize] && self.wins(start, way, moves as usize))
            {
                return moves;
            }
            if self.is_complete() {
                return NEVER;
            }
        }
        most + 1
    }

    /// Works out which tiles the stone might ever enter from `start`, if every block that it might hit could be both
    /// passed and stopped against. Says whether it might win.
    pub fn narrow(&mut self, start: Point) -> bool {
        let (mut rests, mut passable, mut entered) = (Plane::EMPTY, self.open, [Plane::EMPTY; 4]);
        rests.toggle(start);
        loop {
            let before = (rests, passable);
            each_way!(way => {
                let own = way as usize;
                entered[own] = (rests.moved(way) & passable).run(way, self.slippery.moved(way) & passable);
                let hits = (entered[own] & self.slippery).moved(way) & self.blocks;
                rests = rests | entered[own] & self.stops[own] | hits.before(way);
                passable = passable | hits;
            });
            if (rests, passable) == before {
                break;
            }
        }
        self.enterable = entered;
        let [a, b, c, d] = entered;
        (a | b | c | d) & self.catching | rests & self.slipping != Plane::EMPTY
    }

    /// Plays the easier game's best moves in the real one, for a win in `moves`. Leaves `field` as it was.
    pub fn follow(&self, field: &mut Field, mut at: usize, moves: u32) -> Option<Vec<Direction>> {
        let (mut directions, mut broken) =
            (Vec::with_capacity(moves as usize), Vec::with_capacity(moves as usize));
        let mut has_won = false;
        for left in (1..=moves as usize).rev() {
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
}

impl<W: Word, const N: usize> Guide for Planes<W, N> {
    fn toggle(&mut self, field: &Field, place: usize) {
        self.blocks.toggle(field.point(place));
        self.open.toggle(field.point(place));
    }

    fn bounds(&mut self, field: &Field, _: &States, question: &Question) -> Result<([u32; 4], u64)> {
        let (at, most) = (field.point(question.at), question.allowed.min(question.hoped + LOOK_AHEAD));
        let mut bounds = question.is_open.map(|is_open| if is_open { most + 1 } else { NEVER });
        self.levels.clear();
        for moves in 1..=most {
            self.deepen();
            for way in Direction::ALL {
                if bounds[way as usize] == most + 1 && self.wins(at, way, moves as usize) {
                    bounds[way as usize] = moves;
                }
            }
            if self.is_complete() {
                bounds = bounds.map(|bound| if bound > most { NEVER } else { bound });
            }
            if !bounds.contains(&(most + 1)) {
                break;
            }
        }
        Ok((bounds, (self.levels.len() * N * W::BITS / 16_384) as u64))
    }

    fn follow(&self, field: &mut Field, at: usize, moves: u32) -> Option<Vec<Direction>> {
        self.follow(field, at, moves)
    }
}

/// The tiles of each kind, in the order of [`Tile`].
fn tile_planes<W: Word, const N: usize>(board: &Board) -> [Plane<W, N>; 5] {
    const _: () = assert!(
        Tile::Ice as u8 == 1 && Tile::Wall as u8 == 2 && Tile::Block as u8 == 3 && Tile::Hole as u8 == 4
    );
    // Bit `n` of every tile's number, in reading order, with room to read past the end.
    let mut packed = [[0u8; 64 * 64 / 8 + 16]; 3];
    let (eights, rest) = board.tiles().as_chunks::<8>();
    let mut last = [Tile::Floor; 8];
    last[..rest.len()].copy_from_slice(rest);
    for (index, eight) in eights.iter().chain([&last]).enumerate() {
        let bytes = u64::from_le_bytes(eight.map(|tile| tile as u8));
        for (bit, packed) in packed.iter_mut().enumerate() {
            // The multiplication gathers the low bit of each byte in the top byte.
            packed[index] =
                ((bytes >> bit & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8;
        }
    }
    let (width, height) = (board.size().width(), board.size().height());
    let (mut inside, mut bits) = (Plane::EMPTY, [Plane::EMPTY; 3]);
    for row in 0..height {
        inside.0[row] = W::truncate(u64::MAX >> (64 - width));
        for (plane, packed) in bits.iter_mut().zip(&packed) {
            let window = packed[row * width / 8..].first_chunk().expect("there is room past the end");
            plane.0[row] =
                W::truncate((u128::from_le_bytes(*window) >> (row * width % 8)) as u64) & inside.0[row];
        }
    }
    let [ones, twos, holes] = bits;
    [inside & !(ones | twos | holes), ones & !twos, twos & !ones, ones & twos, holes]
}
