//! Where each piece goes in some moves, and when each tile changes, taken from the moves' traces.
//!
//! It is for boards on which a move may turn, jump or push. Time is counted in tiles crossed.

use slipmaze::{Board, Direction, Jump, Landing, Point, Tile, Trace};

use crate::{paint::pieces::Piece, path::Xy};

/// The time that a piece takes to vanish into a portal and to come out of its twin.
const PORTAL_TIME: f64 = 2.0;

/// A straight part of a way. It runs between the middles of two tiles, or to the rim, and may have no length.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Leg {
    pub from: Xy,
    pub to: Xy,
    /// The step of length 1 in its direction.
    pub ahead: Xy,
    /// How the piece came to `from`, unless it began or turned there.
    pub jump: Option<Jump>,
    pub begins: f64,
}

impl Leg {
    pub fn length(&self) -> f64 {
        (self.to - self.from).dot(self.ahead)
    }

    pub fn ends(&self) -> f64 {
        self.begins + self.length()
    }

    /// Where the piece is at `time`, or else the nearer end.
    pub fn place_at(&self, time: f64) -> Xy {
        self.from + self.ahead * (time - self.begins).min(self.length()).max(0.0)
    }
}

/// Where one piece goes in one move.
#[derive(Clone, Debug)]
pub(crate) struct Way {
    pub piece: Piece,
    /// Counted from 0.
    pub move_index: usize,
    /// Never empty.
    pub legs: Vec<Leg>,
    pub landing: Landing,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Timeline {
    /// In order. A stone that only pushes has none.
    pub ways: Vec<Way>,
    /// The places whose tiles change, in order, each after its time.
    pub changes: Vec<(f64, Point)>,
    /// Those of them that a picture of the whole route shows as changed.
    pub changed_in_picture: Vec<Point>,
    /// When the last move and the rest after it are over.
    pub duration: f64,
}

/// The tiles that a piece leaves, its jumps, its last tile, its last direction and its landing, as a trace has them.
type Course<'a> = (&'a [(Point, Direction)], &'a [(usize, Jump)], Point, Direction, Landing);

impl Timeline {
    pub fn new(board: &Board, traces: impl Iterator<Item = Trace>) -> Self {
        let mut timeline = Self::default();
        let mut stones = board.stones().to_vec();
        let mut crates: Vec<_> = board.crates().iter().copied().map(Some).collect();
        let mut closed = std::collections::BTreeSet::new();
        for (move_index, trace) in traces.enumerate() {
            let (made, mut changed) = (trace.made, &trace.changed[..]);
            let stone =
                stones.iter().position(|&stone| stone == made.from).inspect(|&nth| stones[nth] = made.to);
            let course = (&trace.crossed[..], &trace.jumps[..], made.to, trace.last_direction, made.landing);
            timeline.add_way(stone.map_or(Piece::MainStone, Piece::Stone), move_index, course, &mut changed);
            let mut stops = vec![(made.to, trace.last_direction)];
            if let Some(push) = &trace.pushed
                && let Some(nth) = crates.iter().position(|&at| at == Some(push.from))
            {
                crates[nth] = Some(push.to).filter(|_| push.landing == Landing::Rest);
                let course = (&push.crossed[..], &push.jumps[..], push.to, push.last_direction, push.landing);
                timeline.add_way(Piece::Crate(nth), move_index, course, &mut &[][..]);
                stops.push((push.to, push.last_direction));
            }
            timeline.changes.extend(changed.iter().map(|&(place, _)| (timeline.duration, place)));
            timeline.duration += if trace.crossed.len() == 1 && trace.pushed.is_none() { 1.0 } else { 2.0 };

            // The picture shows what was in the way as cleared, and a gate as closed only if it then stops a piece.
            for &(place, tile) in &trace.changed {
                if tile.is_obstacle() {
                    closed.insert(place);
                } else if !matches!(board.tile(place), Some(Tile::Gem | Tile::Key)) {
                    timeline.changed_in_picture.push(place);
                }
            }
            let faced = stops.into_iter().filter_map(|(at, side)| tile_ahead(board, at, side));
            timeline.changed_in_picture.extend(faced.filter(|place| closed.contains(place)));
        }
        timeline
    }

    /// Adds the way of one piece, and takes the changes that it makes in passing off the front of `changed`.
    fn add_way(&mut self, piece: Piece, move_index: usize, course: Course, changed: &mut &[(Point, Tile)]) {
        let (crossed, mut jumps, end, last_direction, landing) = course;
        let mut legs = Vec::new();
        let entered = crossed.iter().skip(1).map(|&(tile, _)| tile).chain([end]);
        for (nth, (&(from, direction), to)) in crossed.iter().zip(entered).enumerate() {
            let (ahead, jump) =
                (Xy::from(direction), jumps.first().filter(|jump| jump.0 == nth).map(|jump| jump.1));
            match jump {
                None => self.go(&mut legs, Xy::of_tile(from), ahead, 1.0, None),
                Some(Jump::Wrap) => {
                    self.go(&mut legs, Xy::of_tile(from), ahead, 0.5, None);
                    self.go(&mut legs, Xy::of_tile(to) - ahead * 0.5, ahead, 0.5, jump);
                }
                Some(_) => {
                    self.duration += PORTAL_TIME;
                    self.go(&mut legs, Xy::of_tile(to), ahead, 0.0, jump);
                }
            }
            jumps = &jumps[usize::from(jump.is_some())..];
            // A gate closes once the stone is clear of it. Anything else changes as the stone comes to it.
            for (place, closes, before) in [(from, true, 0.0), (to, false, 0.4)] {
                if changed.first().is_some_and(|&(at, tile)| at == place && tile.is_obstacle() == closes) {
                    self.changes.push((self.duration - before, place));
                    *changed = &changed[1..];
                }
            }
        }
        if landing == Landing::OffBoard {
            self.go(&mut legs, Xy::of_tile(end), last_direction.into(), 0.5, None);
        }
        if !legs.is_empty() {
            self.ways.push(Way { piece, move_index, legs, landing });
        }
    }

    /// Goes straight on for `length`, on the last leg if it can.
    fn go(&mut self, legs: &mut Vec<Leg>, from: Xy, ahead: Xy, length: f64, jump: Option<Jump>) {
        let to = from + ahead * length;
        match legs.last_mut() {
            Some(leg) if jump.is_none() && leg.ahead == ahead => leg.to = to,
            _ => legs.push(Leg { from, to, ahead, jump, begins: self.duration }),
        }
        self.duration += length;
    }

    /// The places at which the pieces have gone over an edge that wraps by `time`, each once.
    pub fn rim_crossings(&self, time: f64) -> Vec<Xy> {
        let pairs = self.ways.iter().flat_map(|way| way.legs.windows(2));
        let wraps = pairs.filter(|pair| pair[1].jump == Some(Jump::Wrap) && pair[1].begins < time);
        let mut places = Vec::new();
        for place in wraps.flat_map(|pair| [pair[0].to, pair[1].from]) {
            if !places.contains(&place) {
                places.push(place);
            }
        }
        places
    }

    /// Puts the pieces and the tiles of `context` as they are at `time`.
    #[cfg(feature = "raster")]
    pub fn show(&self, context: &mut crate::paint::PaintContext, board: &Board, time: f64) {
        let changes = self.changes.iter().filter(|change| change.0 <= time);
        context.changed = changes.map(|&(_, place)| place).collect();
        let count = |tile| context.changed.iter().filter(|&&place| board.tile(place) == Some(tile)).count();
        let mut pieces = crate::paint::pieces::Pieces::at_start(board);
        pieces.keys_in_hand = count(Tile::Key).saturating_sub(count(Tile::Door));
        context.stone = Some(Xy::of_tile(board.start()));
        for way in self.ways.iter().take_while(|way| way.legs[0].begins < time) {
            let (at, size) = way.place_at(time);
            pieces.moving = Some(at).filter(|_| time < way.ends());
            pieces.shrunk = Some((way.piece, size));
            match way.piece {
                Piece::MainStone => context.stone = Some(at),
                Piece::Stone(nth) => pieces.stones[nth] = at,
                Piece::Crate(nth) => {
                    pieces.crates[nth] =
                        Some(at).filter(|_| time < way.ends() || way.landing == Landing::Rest);
                }
            }
        }
        (context.pieces, context.rim_crossings) = (pieces, self.rim_crossings(time));
    }
}

impl Way {
    pub fn last_leg(&self) -> &Leg {
        &self.legs[self.legs.len() - 1]
    }

    pub fn ends(&self) -> f64 {
        self.last_leg().ends()
    }

    /// Where its piece is at `time`, and the share of its size that it has. It shrinks into a portal or a fall.
    #[cfg(feature = "raster")]
    fn place_at(&self, time: f64) -> (Xy, f64) {
        let nth = self.legs.partition_point(|leg| leg.begins <= time).max(1) - 1;
        let (leg, half) = (&self.legs[nth], PORTAL_TIME / 2.0);
        let (at, size) = match self.legs.get(nth + 1) {
            Some(next) if time > leg.ends() => {
                let from_halfway = (time - leg.ends() - half) / half;
                (if from_halfway < 0.0 { leg.to } else { next.from }, from_halfway.abs())
            }
            None if matches!(self.landing, Landing::Hole | Landing::OffBoard) => {
                (leg.place_at(time), (0.5 + leg.ends() - time).min(1.0))
            }
            _ => (leg.place_at(time), 1.0),
        };
        (at, size.max(0.2))
    }
}

/// The tile that a piece on `at` faces, on the far side if it stands at the edge.
fn tile_ahead(board: &Board, at: Point, side: Direction) -> Option<Point> {
    let ((down, across), size) = (side.delta(), board.size());
    let (row, col) = (at.row.wrapping_add_signed(down), at.col.wrapping_add_signed(across));
    let is_open = size.contains(Point::new(row, col)) || board.rules().edge == slipmaze::Edge::Wrap;
    let wrapped = |at: usize, len: usize| at.wrapping_add(len) % len;
    (is_open && !board.has_fence(at, side))
        .then(|| Point::new(wrapped(row, size.height()), wrapped(col, size.width())))
}
